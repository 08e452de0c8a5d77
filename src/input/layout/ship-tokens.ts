// The tokens of a ship's text: cells, numbers, directions, dashes and the words of a type.
import type { Board, Point } from '../../core/board.ts';
import { convertPairToPoint, parseLetterNumberPoint } from '../../core/coordinates.ts';

const SEPARATORS = String.raw`\s,;:|=>()[\]"'`;
const DASHES = '–—-';

const TOKEN_PATTERN = new RegExp(
  [
    String.raw`[a-zA-Z]\d+(?=[a-zA-Z]\d*\b)`, // A cell joined to a direction or a cell: A1 in A1H or A1A5
    String.raw`[a-zA-Z]{1,2}-\d+`, // A hyphenated cell: B-2
    String.raw`[^${SEPARATORS}${DASHES}]+(?:-\p{L}{3,})*`, // Any other word: B2, 3, down, U-boat
    `[${DASHES}]`,
  ].join('|'),
  'gu',
);
/** The `:` of `: A1`. */
const LEADING_SEPARATOR_PATTERN = new RegExp(`^[${SEPARATORS}]`);
/** `-`, `–`, `to`. */
const DASH_PATTERN = new RegExp(`^(?:[${DASHES}]|to)$`, 'i');
/** `3`. */
const NUMBER_PATTERN = /^\d{1,9}$/;
/** `B2`, `B-2`, `B 2`. */
const LETTER_FIRST_CELL_PATTERN = /^([a-z]{1,2})[- ]?(\d{1,9})$/i;
/** `2B`, `2 B`. */
const NUMBER_FIRST_CELL_PATTERN = /^(\d{1,9}) ?([a-z]{1,2})$/i;
/** A word that cannot be a cell, because it starts with three letters or a non-ASCII character: `Tug`, `空母`. */
const TYPE_WORD_PATTERN = /^\p{L}{3}|^\P{ASCII}./u;
/** `10` in `A10`. */
const DIGITS_PATTERN = /\d+/g;
/** `A` in `A10`, `B-` in `B-2`. */
const LETTERS_PATTERN = /[a-z]+-?/gi;

const VERTICAL_PATTERN = /^(?:v|vert|vertical(?:ly)?)$/i;
/** The directions that refer to the board as it is drawn, whatever its axes. */
const SCREEN_DIRECTIONS: readonly { readonly pattern: RegExp; readonly step: Point }[] = [
  { pattern: /^(?:h|horiz|horizontal(?:ly)?|across|r|right|e|east)$/i, step: { x: 1, y: 0 } },
  { pattern: /^(?:l|left|w|west)$/i, step: { x: -1, y: 0 } },
  { pattern: /^(?:d|down|s|south)$/i, step: { x: 0, y: 1 } },
  { pattern: /^(?:u|up|n|north)$/i, step: { x: 0, y: -1 } },
];

export function tokenizeShipText(text: string): string[] {
  return text.match(TOKEN_PATTERN) ?? [];
}

export function startsWithSeparator(text: string): boolean {
  return LEADING_SEPARATOR_PATTERN.test(text);
}

export function isDashToken(token: string): boolean {
  return DASH_PATTERN.test(token);
}

export function isNumberToken(token: string): boolean {
  return NUMBER_PATTERN.test(token);
}

export function isCellToken(token: string): boolean {
  return LETTER_FIRST_CELL_PATTERN.test(token) || NUMBER_FIRST_CELL_PATTERN.test(token);
}

export function isTypeToken(token: string, board: Board): boolean {
  return TYPE_WORD_PATTERN.test(token) && parseDirection(token, board) === undefined;
}

/** Returns the offset from one cell of a ship to the next. `vertical` points toward the later rows. */
export function parseDirection(token: string, board: Board): Point | undefined {
  if (VERTICAL_PATTERN.test(token)) return { x: 0, y: board.upward ? -1 : 1 };
  return SCREEN_DIRECTIONS.find(({ pattern }) => pattern.test(token))?.step;
}

/** Parses a cell of one token, such as `B2`, or of two, such as `B 2` or `2 1`. */
export function parseCellTokens(tokens: readonly string[], board: Board): Point | undefined {
  if (tokens.length === 2 && tokens.every(isNumberToken)) {
    return convertPairToPoint(board, Number(tokens[0]), Number(tokens[1]));
  }
  const text = tokens.join(' ');
  const letterFirstMatch = LETTER_FIRST_CELL_PATTERN.exec(text);
  if (letterFirstMatch) return parseLetterNumberPoint(board, letterFirstMatch[1], letterFirstMatch[2]);
  const numberFirstMatch = NUMBER_FIRST_CELL_PATTERN.exec(text);
  return numberFirstMatch ? parseLetterNumberPoint(board, numberFirstMatch[2], numberFirstMatch[1]) : undefined;
}

/** Returns the name that `fields` has for each of the `tokens` of one cell. */
export function getCellFieldNames(tokens: readonly string[], { letters, pairs }: Board): string[] {
  if (tokens.length === 1) return ['cell'];
  const isColumnFirst = tokens.every(isNumberToken)
    ? pairs === 'x-y'
    : isNumberToken(tokens[0]) === (letters === 'rows');
  return isColumnFirst ? ['column', 'row'] : ['row', 'column'];
}

/** Returns a key that is equal for cells in the same notation: `A1` for `C10` and `B-2`, and `1 1` for `7 4`. */
export function getCellNotationKey(tokens: readonly string[]): string {
  return tokens.join(' ').replace(DIGITS_PATTERN, '1').replace(LETTERS_PATTERN, 'A');
}
