import type { Comparison } from '../comparison.ts';

/** Returns the number of games per strategy, or head to head the number of game pairs per pair of strategies. */
export function getPlayedGameCount(comparison: Comparison): number {
  return comparison.versus ? comparison.pairs[0].games / 2 : comparison.summary[0].games;
}
