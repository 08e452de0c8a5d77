// The condition that each gate checks. `gates.ts` creates the gates from the options.

import type { Issue } from '../../core/issue.ts';
import { formatCount } from '../../core/text-format.ts';
import type { Comparison, SoloComparison } from '../comparison.ts';
import { createPairwiseTestLookup, type PairwiseTestResult, reversePair } from '../score/pairwise-tests.ts';
import { createSoloRankingEntry, type RankingEntry } from '../score/ranking.ts';
import { clampEstimates } from '../score/score-range.ts';
import { formatInterval, formatTwoDecimals } from './number-format.ts';
import { formatAdjustmentSuffix, formatVerdicts } from './verdicts.ts';

const MAX_MEAN_HINT = 'Improve the strategy, or raise --max-mean.';

export interface Gate {
  /** The strategies whose results the gate checks. */
  readonly strategyNames: readonly string[];
  /** Returns the failure, if `comparison` does not pass. */
  findFailure(comparison: Comparison): Issue | undefined;
  /** Whether `comparison` has enough games for `--stop-early` to stop. Absent if the gate uses no estimate. */
  isDecided?(comparison: Comparison): boolean;
}

export type StrategyPair = readonly [candidate: string, baseline: string];

/** `undecided` means that the interval is consistent with both outcomes. The gate then fails. */
type Outcome = 'passed' | 'failed' | 'undecided';

/** `--assert-better`: a superiority test. */
export function createBetterGate(pair: StrategyPair): Gate {
  const [candidate, baseline] = pair;
  return createPairGate(pair, `better than ${baseline}`, ({ isSignificant, isWithinMargin, leader }) => {
    if (isSignificant) return leader === candidate ? 'passed' : 'failed';
    return isWithinMargin ? 'failed' : 'undecided';
  });
}

/** `--assert-not-worse`: a non-inferiority test with `margin`. */
export function createNotWorseGate(pair: StrategyPair, margin: number): Gate {
  const [candidate, baseline] = pair;
  return createPairGate(pair, `no worse than ${baseline}, to within the margin`, (test) => {
    const { interval } = test.leader === candidate ? test : reversePair(test);
    const threshold = test.nullValue - margin;
    if (!interval) return 'undecided';
    if (interval[0] > threshold) return 'passed';
    return interval[1] <= threshold ? 'failed' : 'undecided';
  });
}

function createPairGate(pair: StrategyPair, claim: string, getOutcome: (test: PairwiseTestResult) => Outcome): Gate {
  const [candidate, baseline] = pair;
  const getTest = (comparison: Comparison): PairwiseTestResult =>
    createPairwiseTestLookup(comparison)(candidate, baseline) as PairwiseTestResult;
  return {
    strategyNames: pair,
    isDecided: (comparison) => getOutcome(getTest(comparison)) !== 'undecided',
    findFailure(comparison) {
      const message = `${candidate} was not shown to be ${claim}`;
      const { forfeits, games } = comparison.summary[getStrategyIndex(comparison, baseline)];
      if (forfeits === games) {
        return createFailure(message, `${baseline} forfeited every game, so there is no baseline to compare with.`);
      }
      if (getOutcome(getTest(comparison)) === 'passed') return undefined;
      const clampedComparison = clampEstimates(comparison);
      return createFailure(message, formatVerdicts([getTest(clampedComparison)], clampedComparison).join(' '));
    },
  };
}

/** `--max-mean` over a fixed number of games: compares the raw mean with `maxMean`. */
export function createMeanGate(strategy: string, maxMean: number): Gate {
  return {
    strategyNames: [strategy],
    findFailure(comparison) {
      const mean = (comparison as SoloComparison).summary[getStrategyIndex(comparison, strategy)].mean_shots;
      if (mean <= maxMean) return undefined;
      return createFailure(
        `${strategy} averages ${formatCount(mean, 'shot')}, which exceeds --max-mean ${maxMean}`,
        MAX_MEAN_HINT,
      );
    },
  };
}

/** `--max-mean` under `--stop-early`: the ranking's sequential interval decides both when to stop and the outcome. */
export function createSequentialMeanGate(strategy: string, maxMean: number): Gate {
  const getRankingEntry = (comparison: Comparison): RankingEntry => {
    const index = getStrategyIndex(comparison, strategy);
    return createSoloRankingEntry((comparison as SoloComparison).summary[index], index);
  };
  const getOutcome = (comparison: Comparison): Outcome => {
    const { interval } = getRankingEntry(comparison);
    if (!interval) return 'undecided';
    if (interval[1] <= maxMean) return 'passed';
    return interval[0] > maxMean ? 'failed' : 'undecided';
  };
  return {
    strategyNames: [strategy],
    isDecided: (comparison) => getOutcome(comparison) !== 'undecided',
    findFailure(comparison) {
      const outcome = getOutcome(comparison);
      if (outcome === 'passed') return undefined;
      const mean = formatMean(getRankingEntry(clampEstimates(comparison)));
      if (outcome === 'failed') {
        return createFailure(`${strategy} averages ${mean}, which exceeds --max-mean ${maxMean}`, MAX_MEAN_HINT);
      }
      const hint = `Its mean is ${mean}. Run more games, or raise --max-mean.`;
      return createFailure(`${strategy} was not shown to average at most ${formatCount(maxMean, 'shot')}`, hint);
    },
  };
}

function formatMean(entry: RankingEntry): string {
  const { estimate, interval } = entry;
  const bounds = interval ? ` (95% CI: ${formatInterval(interval, formatTwoDecimals)})` : '';
  return `${formatTwoDecimals(estimate)} shots${formatAdjustmentSuffix(entry)}${bounds}`;
}

export function createForfeitGate(strategy: string, maxForfeits = 0): Gate {
  return {
    strategyNames: [strategy],
    findFailure(comparison) {
      const { forfeits } = comparison.summary[getStrategyIndex(comparison, strategy)];
      if (forfeits <= maxForfeits) return undefined;
      const hint = `A gate requires at most ${formatCount(maxForfeits, 'forfeit')} from each strategy that it names. Fix ${strategy}, or pass --max-forfeits ${forfeits}.`;
      return createFailure(`${strategy} forfeited ${formatCount(forfeits, 'game')}`, hint);
    },
  };
}

/** Fails if the hit count of `strategy` is inconsistent with chance, which implies access to the hidden layouts. */
export function createHiddenLayoutGate(strategy: string): Gate {
  return {
    strategyNames: [strategy],
    findFailure(comparison) {
      if (!comparison.details[getStrategyIndex(comparison, strategy)].knowsShips) return undefined;
      const hint =
        'Its hit count is inconsistent with chance (p < 0.000001). Check that it reads neither the seed nor the layouts.';
      return createFailure(`${strategy} knows where the ships are, so its scores are invalid`, hint);
    },
  };
}

function getStrategyIndex({ summary }: Comparison, strategy: string): number {
  return summary.findIndex((row) => row.strategy === strategy);
}

function createFailure(message: string, hint: string): Issue {
  return { code: 'gate-failed', message, hint };
}
