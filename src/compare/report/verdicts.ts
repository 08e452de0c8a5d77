// Formats pairwise test results as sentences.
import { formatCount } from '../../core/text-format.ts';
import type { Comparison } from '../comparison.ts';
import { UNCLUSTERED } from '../plan/manifest.ts';
import {
  estimateSampleSizeFactor,
  isInconclusive,
  listPairwiseTests,
  type PairwiseTestResult,
} from '../score/pairwise-tests.ts';
import { ALPHA, type Interval } from '../score/statistics.ts';
import { formatDecimal, formatInterval, formatPercent, formatTwoDecimals } from './number-format.ts';
import { getPlayedGameCount } from './sample-size.ts';
import { formatMargin } from './stop-reason.ts';

const MIN_DISPLAYED_P_VALUE = 0.001;
/** The precision of the stored statistics. */
const MAX_DECIMAL_PLACES = 6;
/** A suggested sample size is at least this multiple of the current one. */
const MIN_SAMPLE_SIZE_FACTOR = 1.5;

/** Returns the tests that a report prints. A strategy that forfeited every game is excluded from them. */
export function listReportedTests(comparison: Comparison): PairwiseTestResult[] {
  const excludedRows = comparison.summary.filter(({ forfeits, games }) => forfeits === games);
  const excludedNames = new Set(excludedRows.map(({ strategy }) => strategy));
  return listPairwiseTests(comparison).filter(
    ({ leader, trailer }) => !excludedNames.has(leader) && !excludedNames.has(trailer),
  );
}

/** Returns one line for each of `tests`, and a last line that suggests `--stop-early` if more games would help. */
export function formatVerdicts(tests: readonly PairwiseTestResult[], comparison: Comparison): string[] {
  const lines = tests.map((test) => formatVerdict(test, comparison));
  const needsMoreGames = tests.some((test) => test.interval !== undefined && isInconclusive(test));
  if (needsMoreGames && !comparison.run.stopEarly) {
    lines.push('--stop-early plays only as many games as a verdict needs.');
  }
  return lines;
}

export function formatVerdict(test: PairwiseTestResult, comparison: Comparison): string {
  const { leader, trailer, estimate, interval, pValue } = test;
  const { versus, run } = comparison;
  const isExactTie = !versus && estimate === 0 && (interval === undefined || interval[1] === 0);
  if (isExactTie) return `${leader} and ${trailer} have the same mean${formatAdjustmentSuffix(test)}.`;

  const effect = describeEffect(test, versus);
  if (!interval || pValue === null) {
    const sample = run.stopEarly ? 'so few games' : 'one layout';
    return `Cannot test ${leader} against ${trailer} on ${sample}: ${leader} has ${effect}.`;
  }

  const formatEstimate = versus ? formatPercent : formatDecimal;
  const bounds = formatInterval(interval, (bound) =>
    formatDistinctly(bound, test.nullValue, formatEstimate, versus ? 1 : 2),
  );
  const evidence = `95% CI: ${bounds}; ${formatPValue(pValue)}`;
  if (test.isSignificant) return `${leader} is better than ${trailer}: ${effect} (${evidence}).`;
  return [
    `No clear difference between ${leader} and ${trailer}: ${leader} has ${effect} (${evidence}).`,
    ...describeDisagreement(test, pValue, comparison),
    test.isWithinMargin ? describeEquivalence(comparison) : suggestSampleSize(test, interval, comparison),
  ].join(' ');
}

/** Returns the advantage of `test.leader` as a noun phrase, such as `4.82 fewer shots per game`. */
export function describeEffect(test: PairwiseTestResult, versus: boolean): string {
  if (versus) return `a win rate of ${formatPercent(test.estimate)}`;
  return `${formatTwoDecimals(test.estimate)} fewer shots per game${formatAdjustmentSuffix(test)}`;
}

export function formatAdjustmentSuffix({ isAdjusted }: { readonly isAdjusted: boolean }): string {
  return isAdjusted ? ', adjusted for luck' : '';
}

function formatPValue(pValue: number): string {
  if (pValue < MIN_DISPLAYED_P_VALUE) return `p < ${MIN_DISPLAYED_P_VALUE}`;
  return `p = ${formatDistinctly(pValue, ALPHA, formatDecimal, 3)}`;
}

/** Formats `value` with enough decimal places to show on which side of `threshold` it lies, which decides a verdict. */
function formatDistinctly(
  value: number,
  threshold: number,
  formatValue: (value: number, decimalPlaces: number) => string,
  minDecimalPlaces: number,
): string {
  for (let decimalPlaces = minDecimalPlaces; decimalPlaces <= MAX_DECIMAL_PLACES; decimalPlaces++) {
    const text = formatValue(value, decimalPlaces);
    if (Number.parseFloat(text) !== Number.parseFloat(formatValue(threshold, decimalPlaces))) return text;
  }
  return formatValue(threshold, minDecimalPlaces);
}

/** For a `test` that is not significant, returns an explanation if either its interval or `pValue` shows a difference. */
function describeDisagreement(test: PairwiseTestResult, pValue: number, comparison: Comparison): string[] {
  const { pairs, run, versus } = comparison;
  if (test.isNullOutsideInterval && pairs.length > 1 && !run.stopEarly) {
    return [`The p-value is corrected for ${formatCount(pairs.length, 'comparison')}, and the interval is not.`];
  }
  const nullValue = versus ? '50%' : '0';
  if (test.isNullOutsideInterval) {
    return [`The interval excludes ${nullValue}, but a significant difference also needs p < ${ALPHA}.`];
  }
  if (pValue < ALPHA) {
    return [
      `The p-value is below ${ALPHA}, but a significant difference also needs an interval that excludes ${nullValue}.`,
    ];
  }
  return [];
}

function describeEquivalence(comparison: Comparison): string {
  return `Any difference is under ${formatMargin(comparison)}.`;
}

function suggestSampleSize(test: PairwiseTestResult, interval: Interval, comparison: Comparison): string {
  const { sampleSize, unitName } = describeSample(comparison);
  const factor = Math.max(MIN_SAMPLE_SIZE_FACTOR, estimateSampleSizeFactor(test, interval, comparison));
  const requiredSize = Math.ceil(Number((sampleSize * factor).toPrecision(2)));
  return `A conclusive result needs about ${formatCount(requiredSize, unitName)}.`;
}

/** Replaying a fixed layout adds no independent observation, so a run on fixed layouts is measured in layouts. */
function describeSample(comparison: Comparison): { sampleSize: number; unitName: string } {
  const gameCount = getPlayedGameCount(comparison);
  const layoutCount = new Set(comparison.run.layouts?.units.filter((cluster) => cluster !== UNCLUSTERED)).size;
  if (layoutCount > 0) return { sampleSize: Math.min(gameCount, layoutCount), unitName: 'layout' };
  return { sampleSize: gameCount, unitName: comparison.versus ? 'game pair' : 'game' };
}
