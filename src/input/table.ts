// Parsing of delimited text, shared by move tables, ship tables and grids.
import type { Board } from '../core/board.ts';
import { convertColumnRowToPoint, formatPoint } from '../core/coordinates.ts';

/** In order of precedence: a field of a semicolon-delimited table may contain commas, but seldom the reverse. */
export const DELIMITERS = ['\t', ';', ',', '|'];

/** In a list of declared fields, the name of a field that is not read. */
export const SKIPPED_FIELD_NAME = '_';

/** `2`, or `2.0` as a data frame writes it. */
const INTEGER_PATTERN = /^\d{1,9}(?:\.0+)?$/;
/** The label of a lettered row or column: `B`, `AA`. */
export const AXIS_LETTERS_PATTERN = /^[a-z]{1,2}$/i;
/** The space and the brackets in `Ship (name)`. */
const NON_ALPHANUMERIC_PATTERN = /[^\p{L}\d]/gu;

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const SPACE = 0x20;
const QUOTE = 0x22;
const TILDE = 0x7e;

export interface TableRow {
  /** Trimmed and unquoted. */
  readonly fields: readonly string[];
  /** The index in the text at which each field starts. */
  readonly fieldOffsets: readonly number[];
}

/** Parses CSV from index `start` on. CSV libraries do not report the offset of each field, which errors need. */
export function* parseTableRows(text: string, delimiter: string, start = 0): Generator<TableRow, undefined> {
  const fieldPattern = createFieldPattern(delimiter);
  let index = start;
  while (index < text.length) {
    const fields: string[] = [];
    const fieldOffsets: number[] = [];
    do {
      const plainEnd = findPlainFieldEnd(text, index, delimiter);
      if (plainEnd !== undefined) {
        fields.push(text.slice(index, plainEnd));
        fieldOffsets.push(index);
        index = plainEnd + 1;
        continue;
      }
      fieldPattern.lastIndex = index;
      const [, padding, quotedValue, unquotedValue] = fieldPattern.exec(text) as RegExpExecArray;
      fields.push(unquotedValue?.trimEnd() ?? quotedValue.replaceAll('""', '"').trim());
      fieldOffsets.push(index + padding.length);
      index = fieldPattern.lastIndex + 1;
    } while (text[index - 1] === delimiter);
    if (text.startsWith('\r\n', index - 1)) index++;
    yield { fields, fieldOffsets };
  }
}

/**
 * The fast path of `parseTableRows`. Returns the index after the field at `start` if that field has only printable
 * ASCII characters other than spaces and quotes, and otherwise undefined.
 */
function findPlainFieldEnd(text: string, start: number, delimiter: string): number | undefined {
  // A space at the start of a field is padding, even if it is also the delimiter.
  if (text[start] === ' ') return undefined;
  const delimiterCode = delimiter.charCodeAt(0);
  for (let index = start; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === delimiterCode || code === LINE_FEED || code === CARRIAGE_RETURN) return index;
    if (code <= SPACE || code === QUOTE || code > TILDE) return undefined;
  }
  return text.length;
}

/**
 * Returns a sticky pattern for one field, such as ` "2,5" ` or ` B2`, which matches at any index. Its groups are the
 * leading padding, a quoted value and an unquoted value.
 */
function createFieldPattern(delimiter: string): RegExp {
  const padding = delimiter === '\t' ? String.raw`[^\S\r\n\t]*` : String.raw`[^\S\r\n]*`;
  const fieldCharacter = String.raw`[^${delimiter}\r\n]`;
  const quotedField = `"((?:[^"]|""){0,9999})"${padding}(?!${fieldCharacter})`;
  return new RegExp(`(${padding})(?:${quotedField}|(${fieldCharacter}*))`, 'y');
}

/** Parses one line. An empty line has no fields. */
export function parseTableRow(line: string, delimiter: string): TableRow {
  return parseTableRows(line, delimiter).next().value ?? { fields: [], fieldOffsets: [] };
}

/** Splits `line` by the first of `DELIMITERS` that it contains, or else by spaces. */
export function splitHeader(line: string): { delimiter: string; fields: readonly string[] } {
  const delimiter = DELIMITERS.find((candidate) => line.includes(candidate)) ?? ' ';
  return { delimiter, fields: parseTableRow(line, delimiter).fields };
}

/** Returns the first key of `patterns` whose pattern matches `heading`, ignoring case, spaces and punctuation. */
export function matchHeading<Key extends string>(
  heading: string,
  patterns: Readonly<Record<Key, RegExp>>,
): Key | undefined {
  const normalizedHeading = removeNonAlphanumeric(heading.toLowerCase());
  return (Object.keys(patterns) as Key[]).find((key) => patterns[key].test(normalizedHeading));
}

/** Returns the names in the value of a `fields` key, which is a list or comma-separated text. */
export function listFieldNames(fields: string | readonly string[]): readonly string[] {
  return typeof fields === 'string' ? fields.split(',').map((name) => name.trim()) : fields;
}

export function removeNonAlphanumeric(text: string): string {
  return text.replace(NON_ALPHANUMERIC_PATTERN, '');
}

export function isIntegerText(field: string): boolean {
  return INTEGER_PATTERN.test(field);
}

/** Why a column field and a row field do not identify a cell. `reason` is a clause for use inside a message. */
export class InvalidCoordinates {
  readonly reason: string;
  readonly hint: string;

  constructor(reason: string, hint: string) {
    this.reason = reason;
    this.hint = hint;
  }
}

/** Combines two fields into a cell label such as `B2`. Each is a number or, on the board's lettered axis, letters. */
export function toCellLabel(board: Board, column: string, row: string): string | InvalidCoordinates {
  const isRowNumeric = isIntegerText(row);
  if (isRowNumeric && isIntegerText(column)) {
    return formatPoint(board, convertColumnRowToPoint(board, Number(column), Number(row)));
  }
  const letters = isRowNumeric ? column : row;
  const digits = isRowNumeric ? row : column;
  if (!isIntegerText(digits) || !AXIS_LETTERS_PATTERN.test(letters)) {
    const hint = 'Write both as integers, or one as a letter.';
    return new InvalidCoordinates('its column and row are not a valid cell', hint);
  }
  const letteredAxis = isRowNumeric ? 'columns' : 'rows';
  if (letteredAxis !== (board.letters ?? 'columns')) {
    const reason = `it uses letters for the ${letteredAxis}, but the board uses numbers`;
    return new InvalidCoordinates(reason, `Write board: { letters: ${letteredAxis} }.`);
  }
  return letters + Number(digits);
}
