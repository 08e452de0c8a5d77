import { formatCount } from '../../../core/text-format.ts';
import { html, type Markup, type MarkupContent } from '../../../pages/markup.ts';
import { renderTable } from '../../../pages/page.ts';
import type { VersusComparison } from '../../comparison.ts';
import { createPairwiseTestLookup } from '../../score/pairwise-tests.ts';
import { rankStrategies } from '../../score/ranking.ts';
import { EVEN_WIN_RATE } from '../../score/statistics.ts';
import { formatPercent } from '../number-format.ts';
import { formatVerdict } from '../verdicts.ts';

/** With more columns than this, headers are numbers and rates are integers, so that about 25 columns fit a screen. */
const MAX_NAMED_COLUMN_COUNT = 6;
/** With more strategies than this, a verdict tooltip in every cell would add megabytes to the page. */
const MAX_STRATEGY_COUNT_FOR_TOOLTIPS = 50;
/** A cell's color intensity, in percent, per unit of win rate away from `EVEN_WIN_RATE`. */
const HEAT_PER_WIN_RATE = 90;

const LEADER_STYLE = { className: 'ahead', arrow: '▲' };
const TRAILER_STYLE = { className: 'behind', arrow: '▼' };

/** Renders a table of the win rate of each row's strategy against each column's strategy. */
export function renderWinMatrix(comparison: VersusComparison): Markup {
  const { against } = comparison.run;
  const rowNames = rankStrategies(comparison).map(({ strategy }) => strategy);
  const columnNames = against === undefined ? rowNames : [comparison.summary[against].strategy];
  const isDense = columnNames.length > MAX_NAMED_COLUMN_COUNT;
  const hasTooltips = rowNames.length <= MAX_STRATEGY_COUNT_FOR_TOOLTIPS;
  const findTest = createPairwiseTestLookup(comparison);

  const renderCell = (rowName: string, columnName: string): MarkupContent => {
    const test = findTest(rowName, columnName);
    if (!test) return '–';
    const isLeader = rowName === test.leader;
    const { className, arrow } = isLeader ? LEADER_STYLE : TRAILER_STYLE;
    const winRate = isLeader ? test.estimate : 1 - test.estimate;
    const label = isDense ? Math.round(100 * winRate) : formatPercent(winRate);
    const heatPercentage = Math.round((test.estimate - EVEN_WIN_RATE) * HEAT_PER_WIN_RATE);
    const tooltip = hasTooltips && formatVerdict(test, comparison);
    return html`<span class="rate ${className}" style="--heat:${heatPercentage}%" title="${tooltip}"
      >${label}${test.isSignificant && html`<small>${arrow}</small>`}</span>`;
  };

  const headers = isDense
    ? ['win rate (%)', ...columnNames.map((name, index) => html`<span title="${name}">${index + 1}</span>`)]
    : ['strategy', ...columnNames];
  const rows = rowNames.map((rowName, index) => [
    isDense ? `${index + 1}. ${rowName}` : rowName,
    ...columnNames.map((columnName) => renderCell(rowName, columnName)),
  ]);
  return html`<div class="win-matrix ${isDense && 'dense'}" style="--columns:${columnNames.length}">
    <p class="scroll-hint">Scroll sideways for all ${formatCount(columnNames.length, 'column')} →</p>
    ${renderTable([headers, ...rows], 'matrix')}
  </div>`;
}
