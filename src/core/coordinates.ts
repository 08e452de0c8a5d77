// Converts between cells or points and the coordinates that users write, such as `B2`, according to a board's `Axes`.
import { type Board, getCellAt, getCellPoint, type Point } from './board.ts';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ALPHABET_LENGTH = 26;
/** The number of labels from `A` to `ZZ`. */
const LETTER_LABEL_COUNT = ALPHABET_LENGTH * (ALPHABET_LENGTH + 1);
/** The low five bits of an ASCII letter are its one-based position in the alphabet, in either case. */
const LETTER_POSITION_MASK = 0b11111;

/** Returns the spreadsheet-style label of `index`: `A` for 0, `AA` for 26. */
export function formatLetterIndex(index: number): string {
  if (index < ALPHABET_LENGTH) return ALPHABET[index];
  return ALPHABET[Math.floor(index / ALPHABET_LENGTH) - 1] + ALPHABET[index % ALPHABET_LENGTH];
}

/** The inverse of `formatLetterIndex`, for one or two letters in either case. */
function parseLetterIndex(letters: string): number {
  const firstPosition = letters.charCodeAt(0) & LETTER_POSITION_MASK;
  if (letters.length === 1) return firstPosition - 1;
  const secondPosition = letters.charCodeAt(1) & LETTER_POSITION_MASK;
  return firstPosition * ALPHABET_LENGTH + secondPosition - 1;
}

/** Converts `y`, counted from the top, to an index counted from the board's first row. It is its own inverse. */
function orientRow({ rows, upward }: Board, y: number): number {
  return upward ? rows - 1 - y : y;
}

export function formatColumn(board: Board, x: number): string {
  return board.letters === 'rows' ? String(x + board.origin) : formatLetterIndex(x);
}

export function formatRow(board: Board, y: number): string {
  const rowIndex = orientRow(board, y);
  return board.letters === 'rows' ? formatLetterIndex(rowIndex) : String(rowIndex + board.origin);
}

/** Returns the point for the two parts of a coordinate such as `B2`. The point can be outside the board. */
export function parseLetterNumberPoint(board: Board, letters: string, digits: string): Point {
  const letterIndex = parseLetterIndex(letters);
  const numberIndex = Number(digits) - board.origin;
  return board.letters === 'rows'
    ? { x: numberIndex, y: orientRow(board, letterIndex) }
    : { x: letterIndex, y: orientRow(board, numberIndex) };
}

/** Returns the point for a `column` and a `row` that are numbered from `board.origin`. */
export function convertColumnRowToPoint(board: Board, column: number, row: number): Point {
  return { x: column - board.origin, y: orientRow(board, row - board.origin) };
}

/** Returns the point for a numeric coordinate whose order is `board.pairs`. */
export function convertPairToPoint(board: Board, first: number, second: number): Point {
  return board.pairs === 'x-y'
    ? convertColumnRowToPoint(board, first, second)
    : convertColumnRowToPoint(board, second, first);
}

/** Returns a label such as `B2`, or a numeric pair such as `2,-1` if the lettered axis is outside `A` to `ZZ`. */
export function formatPoint(board: Board, { x, y }: Point): string {
  const { origin } = board;
  const rowIndex = orientRow(board, y);
  const letterIndex = board.letters === 'rows' ? rowIndex : x;
  const numberIndex = board.letters === 'rows' ? x : rowIndex;
  if (letterIndex >= 0 && letterIndex < LETTER_LABEL_COUNT) {
    return formatLetterIndex(letterIndex) + (numberIndex + origin);
  }
  return board.pairs === 'x-y' ? `${x + origin},${rowIndex + origin}` : `${rowIndex + origin},${x + origin}`;
}

export function formatCell(board: Board, cell: number): string {
  return formatPoint(board, getCellPoint(board, cell));
}

/** The inverse of `formatCell`. It does not validate `label`, so use it for events and not for user input. */
export function parseCell(board: Board, label: string): number {
  const letterCount = label[1] >= 'A' ? 2 : 1;
  return getCellAt(board, parseLetterNumberPoint(board, label.slice(0, letterCount), label.slice(letterCount)));
}

/** Returns the first and the last coordinate of the board, such as `A1 to J10`. */
export function formatBoardRange(board: Board): string {
  const firstLabel = formatPoint(board, { x: 0, y: orientRow(board, 0) });
  const lastLabel = formatPoint(board, { x: board.columns - 1, y: orientRow(board, board.rows - 1) });
  return `${firstLabel} to ${lastLabel}`;
}
