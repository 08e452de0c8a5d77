// The schedule of interim analyses under `--stop-early`, and the stopping rule.
import type { Comparison } from '../comparison.ts';
import { getRunMargin, isInconclusive, listPairwiseTests, type PairwiseTestResult } from './pairwise-tests.ts';
import { rankStrategies } from './ranking.ts';

const FIRST_INTERIM_SAMPLE_SIZE = 100;

/**
 * Returns the game count of the first interim analysis after `playedCount` games. Each step of the schedule adds 10%,
 * rounded up to a multiple of 10.
 */
export function getNextInterimSampleSize(playedCount: number): number {
  let sampleSize = FIRST_INTERIM_SAMPLE_SIZE;
  while (sampleSize <= playedCount) sampleSize += 10 * Math.ceil(sampleSize / 100);
  return sampleSize;
}

/** Returns the inconclusive tests between neighbors in the ranking, or against the `--against` opponent. */
export function listInconclusiveTests(comparison: Comparison): PairwiseTestResult[] {
  return listPairwiseTests(comparison, { maxRankDistance: 1 }).filter(isInconclusive);
}

/** Whether no test is inconclusive. With a single strategy: whether its interval's half-width is below the margin. */
export function isRankingConclusive(comparison: Comparison): boolean {
  if (comparison.summary.length > 1) return listInconclusiveTests(comparison).length === 0;
  const [{ estimate, interval }] = rankStrategies(comparison);
  return interval !== undefined && interval[1] - estimate < getRunMargin(comparison);
}
