import { computeStudentTCdf, computeStudentTQuantile } from '../../core/student-t.ts';
import type { Histogram } from '../comparison.ts';

/** The two-sided significance level of every test. Confidence intervals have coverage `1 - ALPHA`. */
export const ALPHA = 0.05;
/** The win rate under the null hypothesis that two strategies are equally strong. */
export const EVEN_WIN_RATE = 0.5;

/** More than any run can resolve. */
const STATISTIC_DECIMAL_PLACES = 6;
const P_VALUE_SIGNIFICANT_DIGITS = 4;

export interface MeanEstimate {
  readonly mean: number;
  /** The number of independent observations. All the games on one fixed layout count as one. */
  readonly sampleSize: number;
  /** Null if `sampleSize` is below 2. */
  readonly standardError: number | null;
}

export type Interval = readonly [low: number, high: number];

/** An interval as it is stored: both bounds are null if the sample is too small. */
export type NullableInterval = readonly [low: number | null, high: number | null];

/** Returns the half-width of a confidence interval in standard errors, or null if `sampleSize` is too small. */
export type CriticalValueFunction = (sampleSize: number) => number | null;

export const getStudentTCriticalValue: CriticalValueFunction = (sampleSize) =>
  computeStudentTQuantile(1 - ALPHA / 2, sampleSize - 1);

/** Returns undefined if either bound is null. */
export function createInterval(low: number | null, high: number | null): Interval | undefined {
  return low === null || high === null ? undefined : [low, high];
}

export function computeConfidenceInterval(
  { mean, sampleSize, standardError }: MeanEstimate,
  getCriticalValue = getStudentTCriticalValue,
): NullableInterval {
  if (standardError === null) return [null, null];
  const criticalValue = getCriticalValue(sampleSize);
  if (criticalValue === null) return [null, null];
  const halfWidth = criticalValue * standardError;
  return [mean - halfWidth, mean + halfWidth];
}

/**
 * Returns the Wilson score interval of a rate. Unlike Student's interval, it stays within [0, 1] and has a nonzero width
 * at 0 and 1. The effective sample size is the number of independent games that would have the same standard error,
 * capped at `gameCount`.
 */
export function computeWilsonInterval(
  { mean: rate, sampleSize, standardError }: MeanEstimate,
  gameCount: number,
  getCriticalValue = getStudentTCriticalValue,
): NullableInterval {
  if (standardError === null) return [null, null];
  const criticalValue = getCriticalValue(sampleSize);
  if (criticalValue === null) return [null, null];
  const effectiveSampleSize =
    standardError === 0 ? sampleSize : Math.min(gameCount, (rate * (1 - rate)) / standardError ** 2);
  const shrinkage = criticalValue ** 2 / effectiveSampleSize;
  const center = (rate + shrinkage / 2) / (1 + shrinkage);
  const halfWidth = Math.sqrt(shrinkage * rate * (1 - rate) + shrinkage ** 2 / 4) / (1 + shrinkage);
  return [Math.max(0, center - halfWidth), Math.min(1, center + halfWidth)];
}

/** Two-sided Student's t-test against `nullValue`. With zero variance t is undefined, so the sign test is used. */
export function computePValue({ mean, sampleSize, standardError }: MeanEstimate, nullValue: number): number | null {
  if (standardError === null) return null;
  if (standardError === 0) return mean === nullValue ? 1 : 2 ** (1 - sampleSize);
  return 2 * computeStudentTCdf(-Math.abs(mean - nullValue) / standardError, sampleSize - 1);
}

/** The Holm-Bonferroni step-down correction, which controls the family-wise error rate. Nulls are not counted as tests. */
export function applyHolmCorrection(pValues: readonly (number | null)[]): (number | null)[] {
  const sortedEntries = [...pValues.entries()]
    .filter((entry): entry is [number, number] => entry[1] !== null)
    .sort(([, a], [, b]) => a - b);
  const correctedPValues = [...pValues];
  let runningMax = 0;
  for (const [rank, [index, pValue]] of sortedEntries.entries()) {
    runningMax = Math.max(runningMax, Math.min(1, (sortedEntries.length - rank) * pValue));
    correctedPValues[index] = runningMax;
  }
  return correctedPValues;
}

/** Returns the `rank`th lowest score, counting from 1. Throws a `RangeError` if `histogram` has fewer games. */
export function getOrderStatistic(histogram: Histogram, rank: number): number {
  let cumulativeCount = 0;
  for (const [score, gameCount] of histogram) {
    cumulativeCount += gameCount;
    if (cumulativeCount >= rank) return score;
  }
  throw new RangeError(`rank (${rank}) exceeds the histogram's game count (${cumulativeCount})`);
}

/** `gameCount` is the total count in `histogram`. */
export function getMedian(histogram: Histogram, gameCount: number): number {
  const lowerMiddle = getOrderStatistic(histogram, Math.ceil(gameCount / 2));
  const upperMiddle = getOrderStatistic(histogram, Math.floor(gameCount / 2) + 1);
  return (lowerMiddle + upperMiddle) / 2;
}

export function roundStatistic<Value extends number | null>(value: Value): Value {
  if (value === null) return value;
  // Adding 0 turns -0 into 0.
  return (Number(value.toFixed(STATISTIC_DECIMAL_PLACES)) + 0) as Value;
}

/** Rounds to significant digits, so that a very small `pValue` does not become 0. */
export function roundPValue(pValue: number | null): number | null {
  return pValue === null ? null : Number(pValue.toPrecision(P_VALUE_SIGNIFICANT_DIGITS));
}
