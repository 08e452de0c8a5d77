import { formatInteger } from '../../../core/text-format.ts';
import { html, type Markup } from '../../../pages/markup.ts';
import { renderTable } from '../../../pages/page.ts';
import type { Comparison } from '../../comparison.ts';
import { rankStrategies } from '../../score/ranking.ts';
import { formatRankingRows } from '../ranking-rows.ts';

/** Renders the ranking rows with added columns for rank and forfeits. Tied strategies share a rank. */
export function renderRankingTable(comparison: Comparison): Markup {
  const [headers, ...cellsByPosition] = formatRankingRows(comparison);
  const ranking = rankStrategies(comparison);
  const rows = ranking.map(({ sortKey, strategyIndex }, position) => {
    const rank = ranking.findIndex((entry) => entry.sortKey === sortKey) + 1;
    const { forfeits } = comparison.summary[strategyIndex];
    const forfeitCell = forfeits === 0 ? 0 : html`<strong>${formatInteger(forfeits)}</strong>`;
    return [rank, ...cellsByPosition[position], forfeitCell];
  });
  return renderTable([['rank', ...headers, 'forfeits'], ...rows], 'ranking', 1);
}
