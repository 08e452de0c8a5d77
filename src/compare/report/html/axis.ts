import { scaleLinear } from 'd3-scale';
import { html, type Markup } from '../../../pages/markup.ts';

const TARGET_TICK_COUNT = 4;
/** From this axis maximum upward, labels use SI prefixes, as in `20k`. */
const MIN_VALUE_FOR_SI_PREFIX = 10_000;

/** A horizontal axis. Positions are percentages of the chart's width, so a chart can resize without scaling its text. */
export interface Axis {
  readonly domain: readonly number[];
  formatPosition(value: number): string;
  readonly gridLines: Markup;
  /** The tick labels, drawn just below `y = 0`. */
  readonly labels: Markup;
}

export type AxisUnit = 'shots' | 'rate';

/** Returns an axis whose domain includes all of `values`, extended to round numbers. */
export function createAxis(values: readonly number[], unit: AxisUnit): Axis {
  const min = Math.min(...values);
  const max = Math.max(...values);
  const domain = min === max ? [Math.max(0, min - 1), max + 1] : [min, max];
  const scale = scaleLinear(domain, [0, 100]).nice(TARGET_TICK_COUNT).clamp(true);
  const formatPosition = (value: number): string => `${scale(value).toFixed(2)}%`;
  const formatTick = scale.tickFormat(TARGET_TICK_COUNT, getFormatSpecifier(unit, max));
  const ticks = scale.ticks(TARGET_TICK_COUNT).map((tick) => ({ x: formatPosition(tick), label: formatTick(tick) }));
  return {
    domain: scale.domain(),
    formatPosition,
    gridLines: html`${ticks.map(({ x }) => html`<line class="tick" x1="${x}" x2="${x}" y2="100%"/>`)}`,
    labels: html`${ticks.map(({ x, label }) => html`<text x="${x}" y="16" text-anchor="middle">${label}</text>`)}`,
  };
}

/** Returns the d3-format specifier of the tick labels, or undefined for the default format. */
function getFormatSpecifier(unit: AxisUnit, max: number): string | undefined {
  if (unit === 'rate') return '%';
  return max >= MIN_VALUE_FOR_SI_PREFIX ? '~s' : undefined;
}
