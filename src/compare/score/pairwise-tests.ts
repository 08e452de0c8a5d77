// Interprets the rows of `Comparison.pairs` as tests of significance and of equivalence.
import { normalQuantile } from '../../core/student-t.ts';
import type { Comparison, SoloPair, VersusPair } from '../comparison.ts';
import { rankStrategies } from './ranking.ts';
import { ALPHA, createInterval, EVEN_WIN_RATE, type Interval } from './statistics.ts';

/** With more strategies than this, `listPairwiseTests` defaults to neighbors in the ranking. */
const MAX_STRATEGY_COUNT_FOR_ALL_PAIRS = 5;
/** The statistical power that `estimateSampleSizeFactor` aims for. */
const TARGET_POWER = 0.8;
const DEFAULT_MARGIN_SHOTS = 0.1;
const DEFAULT_MARGIN_PERCENTAGE_POINTS = 1;

/** The advantage of `leader` over `trailer`. */
interface PairEffect {
  readonly leader: string;
  readonly trailer: string;
  /** The mean number of shots that `leader` saves per game, or its win rate head to head. */
  readonly estimate: number;
  readonly interval: Interval | undefined;
  /** The value of `estimate` under the null hypothesis of no difference. */
  readonly nullValue: number;
  readonly pValue: number | null;
  /** Whether `estimate`, `interval` and `pValue` are adjusted for luck. */
  readonly isAdjusted: boolean;
}

/** The test of one pair, oriented so that `leader` is the strategy with the better estimate. */
export interface PairwiseTestResult extends PairEffect {
  readonly isNullOutsideInterval: boolean;
  /** Whether `pValue` is below `ALPHA` and `interval` excludes `nullValue`. */
  readonly isSignificant: boolean;
  /** The equivalence test: whether all of `interval` is within the margin of `nullValue`. */
  readonly isWithinMargin: boolean;
}

/** Takes two strategy names in either order. Returns undefined if the pair was not compared. */
export type PairwiseTestLookup = (nameA: string, nameB: string) => PairwiseTestResult | undefined;

/** Returns the test of each strategy against the `--against` opponent, or else against those ranked below it. */
export function listPairwiseTests(
  comparison: Comparison,
  { maxRankDistance = getDefaultRankDistance(comparison) } = {},
): PairwiseTestResult[] {
  const { against } = comparison.run;
  const rankedNames = rankStrategies(comparison).map(({ strategy }) => strategy);
  const findTest = createPairwiseTestLookup(comparison);
  const listOpponents = (rank: number): string[] =>
    against === undefined
      ? rankedNames.slice(rank + 1, rank + 1 + maxRankDistance)
      : [comparison.summary[against].strategy];
  return rankedNames
    .flatMap((name, rank) => listOpponents(rank).map((opponent) => findTest(name, opponent)))
    .filter((test) => test !== undefined);
}

function getDefaultRankDistance({ summary }: Comparison): number {
  return summary.length > MAX_STRATEGY_COUNT_FOR_ALL_PAIRS ? 1 : summary.length;
}

export function createPairwiseTestLookup(comparison: Comparison): PairwiseTestLookup {
  const margin = getRunMargin(comparison);
  const pairIndexByNames = new Map(comparison.summary.map(({ strategy }) => [strategy, new Map<string, number>()]));
  for (const [index, pair] of comparison.pairs.entries()) {
    pairIndexByNames.get(pair.strategy_a)?.set(pair.strategy_b, index);
  }
  return (nameA, nameB) => {
    const index = pairIndexByNames.get(nameA)?.get(nameB) ?? pairIndexByNames.get(nameB)?.get(nameA);
    if (index === undefined) return undefined;
    const effect = comparison.versus
      ? getVersusEffect(comparison.pairs[index])
      : getSoloEffect(comparison.pairs[index]);
    return testEffect(effect, margin);
  };
}

/** Whether `test` shows neither a significant difference nor equivalence. */
export function isInconclusive({ isSignificant, isWithinMargin }: PairwiseTestResult): boolean {
  return !isSignificant && !isWithinMargin;
}

/** Converts the `--margin` option, or its default, to the unit of the estimates: shots, or a win rate from 0 to 1. */
export function getEquivalenceMargin(versus: boolean, marginOption: number | undefined): number {
  return versus ? (marginOption ?? DEFAULT_MARGIN_PERCENTAGE_POINTS) / 100 : (marginOption ?? DEFAULT_MARGIN_SHOTS);
}

/** Returns the equivalence margin of a run's verdicts and stopping rule. */
export function getRunMargin({ versus, run }: Comparison): number {
  return getEquivalenceMargin(versus, run.stopEarly?.margin);
}

/**
 * Power analysis by the normal approximation, with the Bonferroni correction. Returns the factor by which the sample
 * must grow to show either significance or equivalence with `TARGET_POWER`, if `estimate` is the true effect.
 */
export function estimateSampleSizeFactor(
  { estimate, nullValue }: PairwiseTestResult,
  [low, high]: Interval,
  comparison: Comparison,
): number {
  const effectSize = estimate - nullValue;
  const detectableDistance = Math.max(effectSize, getRunMargin(comparison) - effectSize);
  const correctedZ = normalQuantile(1 - ALPHA / 2 / comparison.pairs.length);
  // Only the intervals of `--stop-early` are already corrected for multiple comparisons.
  const intervalZ = comparison.run.stopEarly ? correctedZ : normalQuantile(1 - ALPHA / 2);
  const standardError = (high - low) / 2 / intervalZ;
  return ((standardError * (correctedZ + normalQuantile(TARGET_POWER))) / detectableDistance) ** 2;
}

/** Swaps `leader` and `trailer`, and reflects `estimate` and `interval` about `nullValue`. */
export function reversePair(effect: PairEffect): PairEffect {
  const { leader, trailer, estimate, interval, nullValue } = effect;
  const reflectValue = (value: number): number => 2 * nullValue - value;
  return {
    ...effect,
    leader: trailer,
    trailer: leader,
    estimate: reflectValue(estimate),
    interval: interval && [reflectValue(interval[1]), reflectValue(interval[0])],
  };
}

function getSoloEffect(pair: SoloPair): PairEffect {
  const isAdjusted = pair.adjusted_diff !== null;
  // A difference is the score of `strategy_a` minus that of `strategy_b`, so it is positive when `strategy_b` leads.
  const effect = {
    leader: pair.strategy_b,
    trailer: pair.strategy_a,
    estimate: pair.adjusted_diff ?? pair.mean_diff,
    interval: isAdjusted
      ? createInterval(pair.adjusted_ci95_low, pair.adjusted_ci95_high)
      : createInterval(pair.ci95_low, pair.ci95_high),
    nullValue: 0,
    pValue: isAdjusted ? pair.adjusted_p_value : pair.p_value,
    isAdjusted,
  };
  return effect.estimate > 0 ? effect : reversePair(effect);
}

function getVersusEffect(pair: VersusPair): PairEffect {
  const effect = {
    leader: pair.strategy_a,
    trailer: pair.strategy_b,
    estimate: pair.win_rate,
    interval: createInterval(pair.ci95_low, pair.ci95_high),
    nullValue: EVEN_WIN_RATE,
    pValue: pair.p_value,
    isAdjusted: false,
  };
  return effect.estimate >= EVEN_WIN_RATE ? effect : reversePair(effect);
}

function testEffect(effect: PairEffect, margin: number): PairwiseTestResult {
  const { interval, nullValue, pValue } = effect;
  const [low, high] = interval ?? [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
  const isNullOutsideInterval = low > nullValue;
  return {
    ...effect,
    isNullOutsideInterval,
    isSignificant: isNullOutsideInterval && pValue !== null && pValue < ALPHA,
    isWithinMargin: low > nullValue - margin && high < nullValue + margin,
  };
}
