import type { Comparison, SoloSummary, VersusSummary } from '../comparison.ts';
import { createInterval, type Interval } from './statistics.ts';

export interface RankingEntry {
  readonly strategy: string;
  /** The strategy's index in `Comparison.summary` and `Comparison.details`. */
  readonly strategyIndex: number;
  /** The mean score, or the win rate head to head. */
  readonly estimate: number;
  readonly interval: Interval | undefined;
  /** Whether `estimate` and `interval` are adjusted for luck. */
  readonly isAdjusted: boolean;
  /** The value that the ranking is sorted by, ascending. Equal values share a rank. */
  readonly sortKey: number;
}

/** Returns the strategies best first: by `estimate`, or by Elo if `isRankedByElo`. Fewer forfeits break a tie. */
export function rankStrategies(comparison: Comparison): RankingEntry[] {
  const sortColumn = isRankedByElo(comparison) ? 'elo' : 'win_rate';
  const entries = comparison.versus
    ? comparison.summary.map((row, index) => createVersusRankingEntry(row, index, sortColumn))
    : comparison.summary.map(createSoloRankingEntry);
  const getForfeitCount = ({ strategyIndex }: RankingEntry): number => comparison.summary[strategyIndex].forfeits;
  return entries.sort((a, b) => a.sortKey - b.sortKey || getForfeitCount(a) - getForfeitCount(b));
}

/** Under `--against`, win rates are not comparable: the opponent plays every strategy, and the rest play only one. */
export function isRankedByElo({ run }: Comparison): boolean {
  return run.against !== undefined;
}

/** Uses the adjusted mean if `row` has one, and the raw mean otherwise. */
export function createSoloRankingEntry(row: SoloSummary, strategyIndex: number): RankingEntry {
  const isAdjusted = row.adjusted_mean !== null;
  const estimate = row.adjusted_mean ?? row.mean_shots;
  const interval = isAdjusted
    ? createInterval(row.adjusted_ci95_low, row.adjusted_ci95_high)
    : createInterval(row.ci95_low, row.ci95_high);
  return { strategy: row.strategy, strategyIndex, estimate, interval, isAdjusted, sortKey: estimate };
}

function createVersusRankingEntry(
  row: VersusSummary,
  strategyIndex: number,
  sortColumn: 'elo' | 'win_rate',
): RankingEntry {
  return {
    strategy: row.strategy,
    strategyIndex,
    estimate: row.win_rate,
    interval: createInterval(row.ci95_low, row.ci95_high),
    isAdjusted: false,
    sortKey: -row[sortColumn],
  };
}
