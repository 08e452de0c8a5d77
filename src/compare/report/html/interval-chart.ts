import { html, type Markup } from '../../../pages/markup.ts';
import type { Interval } from '../../score/statistics.ts';
import { formatPercent, formatTwoDecimals } from '../number-format.ts';
import { type Axis, type AxisUnit, createAxis } from './axis.ts';

interface IntervalChartRow {
  readonly label: string;
  readonly value: number;
  readonly interval: Interval | undefined;
  /** Whether the dot is drawn without a fill. */
  readonly isHollow?: boolean;
}

/** Renders a forest plot: a dot and an error bar for each row, on one axis, with a dashed line at `referenceValue`. */
export function renderIntervalChart(
  rows: readonly IntervalChartRow[],
  unit: AxisUnit,
  referenceValue?: number,
): Markup {
  const plottedValues = rows.flatMap(({ value, interval = [] }) => [value, ...interval]);
  if (referenceValue !== undefined) plottedValues.push(referenceValue);
  const axis = createAxis(unit === 'rate' ? [0, 1] : plottedValues, unit);
  const formatValue = unit === 'rate' ? formatPercent : formatTwoDecimals;
  const referenceLine = referenceValue !== undefined && renderReferenceLine(referenceValue, axis);
  const renderRow = ({ label, value, interval, isHollow }: IntervalChartRow): Markup =>
    html`<div class="interval-row"><span>${label}</span><b>${formatValue(value)}</b>
      <svg class="chart" aria-hidden="true">
        ${axis.gridLines}${referenceLine}
        <svg y="50%" overflow="visible" class="estimate ${isHollow && 'unclear'}">
          ${interval && renderErrorBar(interval, axis)}<circle cx="${axis.formatPosition(value)}" r="4"/>
        </svg>
      </svg></div>`;
  return html`<div class="intervals">
    ${rows.map(renderRow)}<svg class="chart" height="22" aria-hidden="true">${axis.labels}</svg>
  </div>`;
}

function renderReferenceLine(value: number, { formatPosition }: Axis): Markup {
  const x = formatPosition(value);
  return html`<line class="reference" x1="${x}" x2="${x}" y2="100%"/>`;
}

function renderErrorBar(interval: Interval, { formatPosition }: Axis): Markup {
  const [lowX, highX] = interval.map(formatPosition);
  return html`<line x1="${lowX}" x2="${highX}"/>
    ${[lowX, highX].map((x) => html`<line x1="${x}" x2="${x}" y1="-6" y2="6"/>`)}`;
}
