// Splits the lines of a grid into cells. Of the possible tokenizations, the board's dimensions select one. The fleet is
// never consulted, so an invalid layout cannot change how a grid is parsed.
import type { Board } from '../../core/board.ts';
import type { SourceLocation } from '../../core/issue.ts';
import { LIMITS } from '../../core/limits.ts';
import type { ValueText } from '../config/layer.ts';
import { extractMatches, type SourceText } from '../source-text.ts';
import { DELIMITERS, parseTableRow } from '../table.ts';
import { removeDecorations } from './grid-decorations.ts';
import { type AxisLabels, extractLabels } from './grid-labels.ts';

export interface GridCell {
  readonly symbol: string;
  readonly location: SourceLocation | undefined;
}

export interface GridRow {
  readonly cells: readonly GridCell[];
  readonly location: SourceLocation | undefined;
  /** A YAML comment follows the row, and may have been intended as more cells. */
  readonly hasTrailingComment?: boolean;
}

export interface SymbolGrid {
  readonly rows: readonly GridRow[];
  readonly labels: readonly AxisLabels[];
  /** Empty cells were appended to the rows, so their length is no evidence that the text is a grid. */
  readonly isPadded?: boolean;
  /** The empty first column of `rows` is either water or a margin, so the position of every ship is ambiguous. */
  readonly hasAmbiguousMargin?: boolean;
}

/** A cell of one character, with any combining marks or variation selectors: `S`, `⚓️`. */
const CHARACTER_CELL_PATTERN = /\S\p{M}*/gu;
/** A cell of any length, delimited by whitespace: `-1`. */
const WORD_CELL_PATTERN = /\S+/g;
/** Two adjacent non-space characters: `-1` in `0 -1 0`. */
const MULTI_CHARACTER_WORD_PATTERN = /\S\S/;
/** An untrimmed line with a tab or a visible character: `  . S .`, `\t\tS`. */
const GRID_LINE_PATTERN = /^[^\S\r\n\t]*[\S\t].*/gm;

/** The allowance for titles, labels and outer borders. */
const MAX_DECORATION_LINE_COUNT = 20;
const MAX_CHARACTERS_PER_CELL = 100;

/** Returns the non-blank lines, untrimmed: a leading tab may delimit an empty cell. */
export function splitGridLines(sourceText: SourceText): SourceText[] {
  return extractMatches(sourceText, GRID_LINE_PATTERN);
}

/** Returns the first tokenization of `lines` that has the shape of `board`, or else the closest one. */
export function splitGrid(lines: readonly ValueText[], board: Board): SymbolGrid {
  const truncatedLines = truncateLines(lines, board);
  const plainGrid = { rows: truncatedLines.filter(hasContent).map((line) => tokenizeGridRow(line)), labels: [] };
  if (hasBoardShape(plainGrid, board)) return plainGrid;

  const contentLines = removeDecorations(truncatedLines, board);
  const { lines: unlabeledLines, labels, hasHeader } = extractLabels(contentLines, board);
  const unlabeledGrids = listTokenizations(contentLines, board).map((rows) => ({ rows, labels: [] }));
  const labeledGrids = listTokenizations(unlabeledLines, board).map((rows) => ({ rows, labels }));
  // A header above rows without labels also fits as a row of ships, if the last row is dropped as empty padding.
  const [preferredGrids, otherGrids] = hasHeader ? [labeledGrids, unlabeledGrids] : [unlabeledGrids, labeledGrids];
  const candidates: SymbolGrid[] = [...preferredGrids, ...otherGrids, plainGrid];
  const errorCounts = candidates.map((grid) => countShapeErrors(grid, board));
  return candidates[errorCounts.indexOf(Math.min(...errorCounts))];
}

export function hasBoardShape(grid: SymbolGrid, board: Board): boolean {
  return countShapeErrors(grid, board) === 0;
}

/** Returns a row with a cell for each match of `cellPattern`. */
export function tokenizeGridRow(line: ValueText, cellPattern = CHARACTER_CELL_PATTERN): GridRow {
  const cells: GridCell[] = [];
  for (const { 0: symbol, index } of line.text.matchAll(cellPattern)) {
    cells.push({ symbol, location: line.getLocationAt(index) });
    // One surplus cell is enough to report that the row is too long.
    if (cells.length > LIMITS.boardSide) break;
  }
  return { cells, location: cells[0]?.location ?? line.getLocationAt(0), hasTrailingComment: line.hasTrailingComment };
}

/** Bounds the work on oversized input. A valid grid fits, even with row labels and a border after every row. */
export function truncateLines(lines: readonly ValueText[], board: Board): ValueText[] {
  const maxLineCount = 2 * board.rows + MAX_DECORATION_LINE_COUNT;
  const maxLineLength = (board.columns + 1) * MAX_CHARACTERS_PER_CELL;
  return lines.slice(0, maxLineCount).map((line) => ({ ...line, text: line.text.slice(0, maxLineLength) }));
}

/** Counts the rows that are missing, surplus, or of the wrong length. */
function countShapeErrors({ rows }: SymbolGrid, board: Board): number {
  return Math.abs(rows.length - board.rows) + rows.filter(({ cells }) => cells.length !== board.columns).length;
}

function hasContent({ text }: ValueText): boolean {
  return text.trim() !== '';
}

/** Returns the plausible ways to split `lines`, in order of precedence: by a delimiter, by character, by word. */
function listTokenizations(lines: readonly ValueText[], board: Board): GridRow[][] {
  const isMajority = (predicate: (line: ValueText) => boolean): boolean =>
    lines.filter(predicate).length > lines.length / 2;
  const delimiters = DELIMITERS.filter((delimiter) => isMajority(({ text }) => text.includes(delimiter)));
  const cellPatterns = [CHARACTER_CELL_PATTERN];
  if (isMajority(({ text }) => MULTI_CHARACTER_WORD_PATTERN.test(text))) cellPatterns.push(WORD_CELL_PATTERN);
  const linesWithoutBars = lines.filter(hasContent).map((line) => ({ ...line, text: line.text.replaceAll('|', ' ') }));
  return [
    ...delimiters.map((delimiter) => splitDelimitedRows(lines, delimiter, board)),
    ...cellPatterns.map((cellPattern) => linesWithoutBars.map((line) => tokenizeGridRow(line, cellPattern))),
  ];
}

/** Splits `lines` as CSV, and drops the empty rows and columns that surround the grid. */
function splitDelimitedRows(lines: readonly ValueText[], delimiter: string, board: Board): GridRow[] {
  // A line of only tabs is a row of empty cells.
  const rowLines = delimiter === '\t' ? lines : lines.filter(hasContent);
  const rows = rowLines.map((line) => splitDelimitedCells(line, delimiter));
  const { start, end } = findColumnRange(rows, delimiter, board);
  const rowCount = getUnpaddedLength(rows.length, board.rows, (y) => rows[y].every(isEmptyCell));
  return rows.slice(0, rowCount).map((cells) => {
    // Surplus cells with content are kept, so that they are reported.
    const hasSurplusContent = !cells.slice(end).every(isEmptyCell);
    return { cells: cells.slice(start, hasSurplusContent ? cells.length : end), location: cells[0]?.location };
  });
}

export function splitDelimitedCells(line: ValueText, delimiter: string): GridCell[] {
  const { fields, fieldOffsets } = parseTableRow(line.text, delimiter);
  return fields.map((symbol, x) => ({ symbol, location: line.getLocationAt(fieldOffsets[x]) }));
}

/** Returns the range of fields that are cells. The outer bars of `| . | S |` produce an empty field on each side. */
function findColumnRange(rows: readonly GridCell[][], delimiter: string, board: Board): { start: number; end: number } {
  const isEmptyColumn = (x: number): boolean => rows.every((cells) => isEmptyCell(cells[x]));
  const fieldCount = Math.max(...rows.map((cells) => cells.length));
  if (delimiter !== '|') return { start: 0, end: getUnpaddedLength(fieldCount, board.columns, isEmptyColumn) };
  const hasOuterBars = fieldCount === board.columns + 2 && isEmptyColumn(0);
  const start = hasOuterBars ? 1 : 0;
  return { start, end: start + board.columns };
}

/**
 * Returns `length` without the empty rows or columns that spreadsheets append, down to `expectedLength`. If the first
 * one is empty too, the padding could be at either end, so nothing is removed.
 */
function getUnpaddedLength(length: number, expectedLength: number, isEmpty: (index: number) => boolean): number {
  let unpaddedLength = length;
  while (unpaddedLength > expectedLength && !isEmpty(0) && isEmpty(unpaddedLength - 1)) unpaddedLength--;
  return unpaddedLength;
}

export function isEmptyCell(cell: GridCell | undefined): boolean {
  return !cell?.symbol;
}
