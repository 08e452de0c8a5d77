import { curveStepAfter, line } from 'd3-shape';
import { html, type Markup } from '../../../pages/markup.ts';
import type { Details, Histogram } from '../../comparison.ts';
import { type Axis, createAxis } from './axis.ts';

/** The number of `series-N` classes in `report.css`. Further strategies go in further charts, with the same axis. */
const MAX_CURVES_PER_CHART = 6;
/** Points are rounded to integers in a square view box of this size, which bounds the length of a curve's path. */
const VIEW_BOX_SIZE = 400;
const GRID_LINE_PERCENTAGES = [0, 25, 50, 75, 100];

/** Renders each strategy's empirical cumulative distribution function of shots to win. A score above `cap` is no win. */
export function renderCdfCharts(strategies: readonly Details[], cap: number): Markup[] {
  const maxWinningScores = strategies.map(({ histogram }) => histogram.findLast(([score]) => score <= cap)?.[0] ?? cap);
  const axis = createAxis([0, ...maxWinningScores], 'shots');
  const charts: Markup[] = [];
  for (let start = 0; start < strategies.length; start += MAX_CURVES_PER_CHART) {
    charts.push(renderChart(strategies.slice(start, start + MAX_CURVES_PER_CHART), axis, cap));
  }
  return charts;
}

function renderChart(strategies: readonly Details[], { domain, gridLines, labels }: Axis, cap: number): Markup {
  const curves = strategies.map(({ histogram }, seriesIndex) =>
    renderCurve(createCdfPath(histogram, domain[1], cap), seriesIndex),
  );
  return html`<ul class="legend">${strategies.map(renderLegendItem)}</ul>
    <div class="curves"><svg class="chart" height="240" role="img" aria-label="Games won, by shots fired">
      ${gridLines}${GRID_LINE_PERCENTAGES.map(renderHorizontalGridLine)}
      <svg y="100%" overflow="visible">${labels}<text x="50%" y="36" text-anchor="middle">shots</text></svg>
      <svg viewBox="0 0 ${VIEW_BOX_SIZE} ${VIEW_BOX_SIZE}" preserveAspectRatio="none" overflow="visible">
        ${curves}
      </svg>
    </svg></div>`;
}

function renderCurve(pathData: string, seriesIndex: number): Markup {
  return html`<path class="curve series-${seriesIndex}" d="${pathData}"/>`;
}

function renderLegendItem({ strategy }: Details, seriesIndex: number): Markup {
  return html`<li><svg width="32" height="8" aria-hidden="true">${renderCurve('M0 4H32', seriesIndex)}</svg>${strategy}</li>`;
}

function renderHorizontalGridLine(percentage: number): Markup {
  const y = `${100 - percentage}%`;
  return html`<line class="tick" x2="100%" y1="${y}" y2="${y}"/>
    <text x="-6" y="${y}" dy="4" text-anchor="end">${percentage}%</text>`;
}

/** Returns the SVG path data of a step curve that ends at `cap` or `axisMax`, whichever is lower. */
function createCdfPath(histogram: Histogram, axisMax: number, cap: number): string {
  const totalGameCount = histogram.reduce((sum, [, gameCount]) => sum + gameCount, 0);
  const getX = (score: number): number => Math.round((score / axisMax) * VIEW_BOX_SIZE);
  const getY = (winCount: number): number => Math.round((1 - winCount / totalGameCount) * VIEW_BOX_SIZE);
  // Where several scores round to one x, the last overwrites the others.
  const yByX = new Map([[0, VIEW_BOX_SIZE]]);
  let winCount = 0;
  for (const [score, gameCount] of histogram) {
    if (score > cap) break;
    winCount += gameCount;
    yByX.set(getX(score), getY(winCount));
  }
  yByX.set(getX(Math.min(axisMax, cap)), getY(winCount));
  return line().curve(curveStepAfter)([...yByX]) as string;
}
