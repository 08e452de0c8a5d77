// The cells of the ranking table, which the text, Markdown and HTML reports share.
import { formatInteger } from '../../core/text-format.ts';
import type { Comparison, SoloComparison, VersusComparison } from '../comparison.ts';
import { rankStrategies } from '../score/ranking.ts';
import { createInterval } from '../score/statistics.ts';
import {
  formatInterval,
  formatPercent,
  formatSignedInteger,
  formatTwoDecimals,
  MISSING_VALUE,
} from './number-format.ts';

/** Returns a header row, followed by one row for each strategy in the order of `rankStrategies`. */
export function formatRankingRows(comparison: Comparison): string[][] {
  return comparison.versus ? formatVersusRows(comparison) : formatSoloRows(comparison);
}

function formatSoloRows(comparison: SoloComparison): string[][] {
  const { removesLuck } = comparison.run;
  const meanHeaders = removesLuck ? ['mean', 'adjusted'] : ['mean'];
  const rows = rankStrategies(comparison).map(({ strategyIndex, interval }) => {
    const row = comparison.summary[strategyIndex];
    const means = removesLuck ? [row.mean_shots, row.adjusted_mean] : [row.mean_shots];
    return [
      row.strategy,
      ...means.map(formatNullableStatistic),
      formatInterval(interval, formatTwoDecimals),
      formatNullableStatistic(row.sd),
      ...[row.min, row.median, row.p90, row.max].map(String),
      formatInteger(row.finished),
    ];
  });
  return [['strategy', ...meanHeaders, '95% interval', 'sd', 'min', 'median', 'p90', 'max', 'won'], ...rows];
}

function formatVersusRows(comparison: VersusComparison): string[][] {
  const rows = rankStrategies(comparison).map(({ strategyIndex, interval }) => {
    const row = comparison.summary[strategyIndex];
    return [
      row.strategy,
      ...[row.wins, row.draws, row.losses].map(formatInteger),
      formatPercent(row.win_rate),
      formatInterval(interval, formatPercent),
      formatSignedInteger(row.elo),
      formatInterval(createInterval(row.elo_ci95_low, row.elo_ci95_high), formatSignedInteger),
    ];
  });
  return [['strategy', 'wins', 'draws', 'losses', 'win rate', '95% interval', 'Elo', '95% interval'], ...rows];
}

function formatNullableStatistic(value: number | null): string {
  return value === null ? MISSING_VALUE : formatTwoDecimals(value);
}
