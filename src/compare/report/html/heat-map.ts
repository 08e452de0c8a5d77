import type { Board } from '../../../core/board.ts';
import { formatCount } from '../../../core/text-format.ts';
import { renderBoardSvg } from '../../../pages/grid.ts';
import { html, type Markup } from '../../../pages/markup.ts';
import type { Details } from '../../comparison.ts';

/** A board with more cells than this on a side is downsampled into square blocks of cells. */
const MAX_BLOCKS_PER_SIDE = 40;
const MAX_LABELS_PER_SIDE = 16;
const SHADE_COUNT = 16;
const MAX_LEGEND_DECIMAL_PLACES = 6;
/** The sampling noise of a map spans about 5 standard errors, so it covers at most a sixth of a scale this wide. */
const MIN_SCALE_STANDARD_ERRORS = 30;

interface Block {
  readonly pathData: string;
  /** Shots per game, averaged over the block's cells. */
  readonly shotRate: number;
}

/** Renders a strategy's shots per game at each cell. Each map has its own color scale. */
export function renderHeatMap(
  { strategy, firedAt, mappedGames }: Details,
  board: Board,
  { showsGameCount }: { showsGameCount: boolean },
): Markup {
  const shotRateByCell = firedAt.map((shotCount) => shotCount / mappedGames);
  const blocks = createBlocks(shotRateByCell, board);
  const blockRates = blocks.map(({ shotRate }) => shotRate);
  const samplesPerBlock = mappedGames * getBlockSize(board) ** 2;
  const [minRate, maxRate] = getScaleDomain(blockRates, samplesPerBlock);
  const pathDataByShade = Array<string>(SHADE_COUNT).fill('');
  for (const { pathData, shotRate } of blocks) pathDataByShade[getShade(shotRate, minRate, maxRate)] += pathData;
  return html`<figure>
    <figcaption>${strategy}${showsGameCount && ` (${formatCount(mappedGames, 'game')})`}</figcaption>
    ${renderBoardSvg(board, `Shot heat map of ${strategy}`, MAX_LABELS_PER_SIDE, renderShadedPaths(pathDataByShade))}
    ${renderLegend(minRate, maxRate)}
  </figure>`;
}

/** Returns the range of `shotRates`, extended toward 0 if it is so narrow that sampling noise would look like a pattern. */
function getScaleDomain(shotRates: readonly number[], sampleCount: number): [minRate: number, maxRate: number] {
  const maxRate = Math.max(...shotRates);
  const meanRate = Math.min(1, shotRates.reduce((sum, rate) => sum + rate) / shotRates.length);
  const standardError = Math.sqrt((meanRate * (1 - meanRate)) / sampleCount);
  const minRate = Math.min(...shotRates, maxRate - MIN_SCALE_STANDARD_ERRORS * standardError);
  return [Math.max(0, minRate), maxRate];
}

function getBlockSize({ rows, columns }: Board): number {
  return Math.ceil(Math.max(rows, columns) / MAX_BLOCKS_PER_SIDE);
}

function createBlocks(shotRateByCell: readonly number[], board: Board): Block[] {
  const { rows, columns } = board;
  const blockSize = getBlockSize(board);
  const blocks: Block[] = [];
  for (let startY = 0; startY < rows; startY += blockSize) {
    for (let startX = 0; startX < columns; startX += blockSize) {
      const width = Math.min(blockSize, columns - startX);
      const height = Math.min(blockSize, rows - startY);
      let rateSum = 0;
      for (let y = startY; y < startY + height; y++) {
        for (let x = startX; x < startX + width; x++) rateSum += shotRateByCell[y * columns + x];
      }
      const pathData = createRectanglePath(startX, startY, width, height);
      blocks.push({ pathData, shotRate: rateSum / (width * height) });
    }
  }
  return blocks;
}

/** Returns an index below `SHADE_COUNT`. A uniform map gets the middle shade. */
function getShade(shotRate: number, minRate: number, maxRate: number): number {
  const fraction = maxRate === minRate ? 0.5 : (shotRate - minRate) / (maxRate - minRate);
  return Math.round(fraction * (SHADE_COUNT - 1));
}

function renderLegend(minRate: number, maxRate: number): Markup {
  const decimalPlaces = getDecimalPlaces(maxRate - minRate);
  const swatches = Array.from({ length: SHADE_COUNT }, (_, shade) => createRectanglePath(shade, 0, 1, 1));
  return html`<div class="key">
    <span>${minRate.toFixed(decimalPlaces)}</span>
    <svg viewBox="0 0 ${SHADE_COUNT} 1" preserveAspectRatio="none">${renderShadedPaths(swatches)}</svg>
    <span>${maxRate.toFixed(decimalPlaces)}</span>
  </div>`;
}

/** Returns enough decimal places to show two significant digits of `range`, so that the legend's labels differ. */
function getDecimalPlaces(range: number): number {
  if (range === 0) return 2;
  return Math.max(0, Math.min(MAX_LEGEND_DECIMAL_PLACES, 1 - Math.floor(Math.log10(range))));
}

/** Renders one `<path>` for each shade in use, which is much smaller than one element for each cell. */
function renderShadedPaths(pathDataByShade: readonly string[]): Markup {
  const paths = pathDataByShade.map((pathData, shade) => {
    const heatPercentage = Math.round((shade / (SHADE_COUNT - 1)) * 100);
    return pathData !== '' && html`<path class="heat" style="--heat:${heatPercentage}%" d="${pathData}"/>`;
  });
  return html`${paths}`;
}

function createRectanglePath(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h-${width}z`;
}
