import type { Board } from '../core/board.ts';
import { formatColumn, formatRow } from '../core/coordinates.ts';
import { html, type Markup, type MarkupContent } from './markup.ts';

/**
 * Returns an SVG with the row and column labels of `board` around `content`, in which each cell is a unit square. If a
 * side has more than `maxLabelsPerSide` cells, only every n-th row and column is labeled, in a larger font.
 */
export function renderBoardSvg(
  board: Board,
  description: string,
  maxLabelsPerSide: number,
  content: MarkupContent,
): Markup {
  const { rows, columns } = board;
  const labelStride = Math.ceil(Math.max(rows, columns) / maxLabelsPerSide);
  const fontSize = labelStride * 0.45;
  const leftMargin = labelStride + 0.1;
  const topMargin = labelStride * 0.8;
  const trailingMargin = labelStride / 4;
  const width = columns + leftMargin + trailingMargin;
  const height = rows + topMargin + trailingMargin;
  const viewBox = [-leftMargin, -topMargin, width, height].map((value) => value.toFixed(2)).join(' ');

  const columnLabels = listLabeledIndexes(columns, labelStride).map(
    (x) => html`<text x="${x + 0.5}" y="${-topMargin / 2}">${formatColumn(board, x)}</text>`,
  );
  const rowLabels = listLabeledIndexes(rows, labelStride).map(
    (y) => html`<text x="${-leftMargin / 2}" y="${y + 0.5}">${formatRow(board, y)}</text>`,
  );
  return html`<svg class="grid" viewBox="${viewBox}" role="img" aria-label="${description}">
    <g class="coordinates" font-size="${fontSize}">
      ${columnLabels}
      ${rowLabels}
    </g>
    ${content}
  </svg>`;
}

function listLabeledIndexes(sideLength: number, labelStride: number): number[] {
  return Array.from({ length: Math.ceil(sideLength / labelStride) }, (_, index) => index * labelStride);
}
