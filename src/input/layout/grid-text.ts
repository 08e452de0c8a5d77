// Splits the text of a grid, including the forms that need its comments removed or its empty cells restored.
import { type Board, getCellCount } from '../../core/board.ts';
import { formatCell } from '../../core/coordinates.ts';
import { fail } from '../../core/issue.ts';
import { quoteText } from '../../core/text-format.ts';
import { extractMatches, type SourceText } from '../source-text.ts';
import { parseTableRow } from '../table.ts';
import { STANDARD_WATER_SYMBOLS } from './grid.ts';
import { removeDecorations } from './grid-decorations.ts';
import { extractLabels, isColumnHeader } from './grid-labels.ts';
import {
  type GridCell,
  type GridRow,
  hasBoardShape,
  isEmptyCell,
  type SymbolGrid,
  splitDelimitedCells,
  splitGrid,
  splitGridLines,
  truncateLines,
} from './grid-rows.ts';
import { assertSingleGrid } from './multiple-layouts.ts';
import type { LayoutContext } from './ships.ts';

const SHEET_DELIMITERS = ['\t', ';', ','];
/** Any line, even an empty one, without its line break. */
const LINE_PATTERN = /(?<=^|\n|\r(?!\n))[^\r\n]*/g;
/** `// note` on a line of its own, or after a space. */
const COMMENT_PATTERN = /(?:^| )\/\/.*/;
const COMMENT_LINE_PATTERN = /^\s*\/\//;
const ALPHANUMERIC_PATTERN = /[\p{L}\d]/u;

/** Returns the first form of `text` that has the board's shape, or else the closest. Throws if it holds two grids. */
export function splitGridText(text: SourceText, context: LayoutContext): SymbolGrid {
  const { board } = context;
  const lines = splitGridLines(text);
  // A slash is also a valid symbol, so comments are removed only from a grid that does not fit with them.
  const grid = splitGrid(lines, board);
  if (hasBoardShape(grid, board)) return grid;
  const uncommentedLines = text.text.includes('//') ? removeComments(lines) : lines;
  const uncommentedGrid = uncommentedLines === lines ? grid : splitGrid(uncommentedLines, board);
  if (hasBoardShape(uncommentedGrid, board)) return uncommentedGrid;
  assertSingleGrid(uncommentedLines, context);
  return splitSheet(removeComments(extractMatches(text, LINE_PATTERN)), board) ?? uncommentedGrid;
}

/** Throws `grid-shape`, with both readings of its first occupied cell, if `grid` has an ambiguous margin. */
export function assertUnambiguousMargin(grid: SymbolGrid, { board, player }: LayoutContext): void {
  if (!grid.hasAmbiguousMargin) return;
  const cells = grid.rows.flatMap((row) => row.cells);
  const cell = cells.findIndex((candidate) => !isEmptyCell(candidate));
  const { symbol, location } = cells[cell];
  const message =
    `${player} has a grid that is ambiguous: ${quoteText(symbol)} is at ${formatCell(board, cell)} if the rows have a ` +
    `trailing delimiter, or at ${formatCell(board, cell - 1)} if the empty first column is a margin`;
  const hint = `Remove the trailing delimiter or the margin, so that no row has more than ${board.columns} fields.`;
  fail('grid-shape', message, hint, location);
}

function removeComments(lines: readonly SourceText[]): SourceText[] {
  return lines
    .filter(({ text }) => !COMMENT_LINE_PATTERN.test(text))
    .map((line) => ({ ...line, text: line.text.replace(COMMENT_PATTERN, '') }));
}

/**
 * Splits a spreadsheet's export, in which water is an empty cell, and a row may have too few or too many empty cells at
 * its end. Returns undefined if `allLines` are not such a sheet of the board's size.
 */
function splitSheet(allLines: readonly SourceText[], board: Board): SymbolGrid | undefined {
  const lines = removeDecorations(truncateLines(allLines, board), board);
  const delimiter = SHEET_DELIMITERS.find((candidate) => lines.some(({ text }) => text.includes(candidate)));
  if (delimiter === undefined) return undefined;
  const firstLine = lines.find(({ text }) => ALPHANUMERIC_PATTERN.test(text));
  const header = firstLine && isColumnHeader(firstLine, board) ? firstLine : undefined;
  const sheetLines = header ? padLines(lines.slice(lines.indexOf(header)), board.rows + 1) : lines;
  const { lines: rowLines, labels, hasRowLabels } = extractLabels(sheetLines, board);

  const cellsByRow = rowLines.map((line) => splitDelimitedCells(line, delimiter));
  // Without row labels, a header such as `,A,B,C` means that the grid starts in the second column.
  const start = header && !hasRowLabels ? countLeadingEmptyFields(header, delimiter) : 0;
  const isOnBoard = (x: number, y: number): boolean => y < board.rows && x >= start && x < start + board.columns;
  const fitsBoard = cellsByRow.every((cells, y) => cells.every((cell, x) => isOnBoard(x, y) || isEmptyCell(cell)));
  if (!fitsBoard || !hasEmptyWater(cellsByRow, header !== undefined, board)) return undefined;
  if (labels.length === 0 && !hasUnambiguousOrigin(cellsByRow, board)) return undefined;
  const rows = rowLines.slice(0, board.rows).map((line, y) => createRow(cellsByRow[y].slice(start), line, board));
  const hasAmbiguousMargin = labels.length === 0 && canHaveLeftMargin(cellsByRow, board);
  return { rows, labels, isPadded: true, hasAmbiguousMargin };
}

/** Appends the empty rows that a spreadsheet omits at the end of its export. */
function padLines(lines: readonly SourceText[], minLineCount: number): SourceText[] {
  const emptyLine = { ...lines[lines.length - 1], text: '' };
  return Array.from({ length: Math.max(lines.length, minLineCount) }, (_, index) => lines[index] ?? { ...emptyLine });
}

function countLeadingEmptyFields({ text }: SourceText, delimiter: string): number {
  return parseTableRow(text, delimiter).fields.findIndex((field) => field !== '');
}

/** A short row of a grid with any other water symbol is a mistake, and a list of ships has no empty cell before a value. */
function hasEmptyWater(cellsByRow: readonly GridCell[][], hasHeader: boolean, board: Board): boolean {
  const symbols = cellsByRow.flat().flatMap(({ symbol }) => symbol || []);
  if (symbols.some((symbol) => STANDARD_WATER_SYMBOLS.has(symbol))) return false;
  const hasGap = cellsByRow.some((cells) => cells.some((cell, x) => isEmptyCell(cell) && !isEmptyCell(cells[x + 1])));
  return hasGap || (hasHeader && symbols.length <= getCellCount(board) / 2);
}

/** Without labels, more than a trailing delimiter or blank lines could also be a margin above or left of the grid. */
function hasUnambiguousOrigin(cellsByRow: readonly GridCell[][], board: Board): boolean {
  const hasMargin = (cells: readonly GridCell[], y: number): boolean =>
    cells.length > (y < board.rows ? board.columns + 1 : 1);
  return cellsByRow.length >= board.rows && !cellsByRow.some(hasMargin);
}

/** If the first column is empty, the surplus field of a row could be at either end. */
function canHaveLeftMargin(cellsByRow: readonly GridCell[][], { columns }: Board): boolean {
  return cellsByRow.some(({ length }) => length > columns) && cellsByRow.every(([firstCell]) => isEmptyCell(firstCell));
}

function createRow(cells: readonly GridCell[], line: SourceText, { columns }: Board): GridRow {
  const location = line.getLocationAt(0);
  return { cells: Array.from({ length: columns }, (_, x) => cells[x] ?? { symbol: '', location }), location };
}
