// Finds the header of a move table, and maps its headings to columns.
import { findClosestName, suggestName } from '../../core/name-matching.ts';
import { quoteText } from '../../core/text-format.ts';
import type { SourceText } from '../source-text.ts';
import { matchHeading, splitHeader, type TableRow } from '../table.ts';
import { parseFirstMove } from './move-parser.ts';
import type { Notation } from './notation.ts';
import { EMBEDDED_ANSWER_PATTERN, type FieldIssue } from './table-values.ts';

/** The headings of each column, for `matchHeading`. */
const COLUMN_PATTERNS = {
  cell: /^(?:cell|square|coordinates?|coord|position|location|guess)$/, // Coordinate
  x: /^(?:x|col|column)$/, // Col
  y: /^(?:y|row)$/, // Row
  player: /^(?:player|shooter|attacker)(?:name|id)?$/, // player_id
  target: /^(?:target|defender(?:name|id)?)$/, // Defender name
  torpedo: /^torpedo$/, // Torpedo?
  weapon: /^weapon$/, // Weapon
  result: /^(?:expected)?(?:result|outcome|answer|response)$|^expected$/, // expected_outcome
  hit: /^(?:is|was|did)?hit$/, // isHit
  miss: /^(?:is|was)?miss(?:ed)?$/, // Missed
  sunk: /^(?:is|was)?sunk$/, // was_sunk
  ship: /^ship(?:name|type)?$/, // Ship type
  game: /^(?:game|match)(?:id|no|num|number)?$/, // Game No.
};
export type MoveColumn = keyof typeof COLUMN_PATTERNS;
export const MOVE_COLUMNS = Object.keys(COLUMN_PATTERNS) as MoveColumn[];
/** The column of each field of a row, or undefined for a field that is not read. */
export type MoveColumns = readonly (MoveColumn | undefined)[];

/** Logs use `status` and `feedback` for answers, but also for other data, such as an HTTP status. */
const AMBIGUOUS_COLUMN_PATTERNS = { result: /^(?:status|feedback)$/ };
/** An unknown heading is reported if it resembles one of these. */
const SPELL_CHECKED_COLUMNS: readonly MoveColumn[] = ['player', 'target', 'torpedo', 'result'];

const MAX_HEADER_SEARCH_LENGTH = 4000;
const MAX_SAMPLE_ROW_COUNT = 1000;

/** A non-empty line: `x,y,result`. */
const LINE_PATTERN = /[^\r\n]+/g;
/** `# a comment`, but not `#,cell`, whose `#` is a heading. */
const HASH_COMMENT_PATTERN = /^\s*# /;
/** A field that starts like a cell or a number, or has a `#` beside other text: `B2`, `(2`, `#note`. */
const NON_HEADING_PATTERN = /^\W*[a-z]{0,2}\W?\d|.#|#./i;

export interface TableFormat {
  readonly delimiter: string;
  /** The index in the script at which the header starts. Only a table with `declaredColumns` may have none. */
  readonly headerOffset?: number;
  /** The columns of the `fields` option, which override the header. */
  readonly declaredColumns?: MoveColumns;
  /** The index in the script at which the rows start, if that is not directly below the header. */
  readonly rowsOffset?: number;
}

/** Returns undefined if `script` is not a table. Titles and comments may precede the header, but moves may not. */
export function findTableHeader(script: SourceText, notation: Notation): TableFormat | undefined {
  for (const { line, offset } of iterateContentLines(script.text.slice(0, MAX_HEADER_SEARCH_LENGTH), notation)) {
    if (parseFirstMove(line, notation)) return undefined;
    const { delimiter, fields } = splitHeader(line);
    if (isHeaderRow(fields, delimiter)) return { delimiter, headerOffset: offset };
  }
  return undefined;
}

/** Yields each line of `text` that is neither empty nor a comment, with the index at which it starts. */
export function* iterateContentLines(text: string, notation: Notation): Generator<{ line: string; offset: number }> {
  for (const { 0: line, index } of text.matchAll(LINE_PATTERN)) {
    const isComment = HASH_COMMENT_PATTERN.test(line) || notation.isSlashCommentAt(line.trimStart());
    if (!isComment) yield { line, offset: index };
  }
}

/** Returns the column that a name in the `fields` option stands for. There, an ambiguous heading is the result. */
export function matchDeclaredColumn(name: string): MoveColumn | undefined {
  return matchHeading(name, COLUMN_PATTERNS) ?? matchHeading(name, AMBIGUOUS_COLUMN_PATTERNS);
}

export function hasCellColumns(columns: MoveColumns): boolean {
  return columns.includes('cell') || (columns.includes('x') && columns.includes('y'));
}

function isHeaderRow(fields: readonly string[], delimiter: string): boolean {
  const columns = fields.map((heading) => matchHeading(heading, COLUMN_PATTERNS));
  // A title such as "One cell on each line" also contains the name of a column.
  const isProse = delimiter === ' ' && columns.filter(Boolean).length < fields.length / 2;
  return hasCellColumns(columns) && !isProse && !fields.some((field) => NON_HEADING_PATTERN.test(field));
}

/**
 * Returns the column of each heading, or undefined for an unknown heading. Without a `result` heading, an ambiguous one
 * is the `result` column if its first rows contain an answer. `readRows` is called only for that check.
 */
export function resolveColumns(headings: readonly string[], readRows: () => IteratorObject<TableRow>): MoveColumns {
  const columns = headings.map((heading) => matchHeading(heading, COLUMN_PATTERNS));
  if (columns.includes('result')) return columns;
  const resultIndex = headings.findIndex(
    (heading, index) => matchHeading(heading, AMBIGUOUS_COLUMN_PATTERNS) && hasAnswerInColumn(readRows(), index),
  );
  return resultIndex < 0 ? columns : columns.with(resultIndex, 'result');
}

function hasAnswerInColumn(rows: IteratorObject<TableRow>, index: number): boolean {
  return rows.take(MAX_SAMPLE_ROW_COUNT).some(({ fields }) => EMBEDDED_ANSWER_PATTERN.test(fields[index] ?? ''));
}

/** Returns the index of every column in `columns`, with -1 for an absent one. */
export function getColumnIndexes(columns: MoveColumns): Record<MoveColumn, number> {
  const entries = MOVE_COLUMNS.map((column) => [column, columns.indexOf(column)]);
  return Object.fromEntries(entries);
}

/** Returns an issue for the first duplicate or misspelled heading, whose column would otherwise be silently ignored. */
export function findHeadingIssue(headings: readonly string[], columns: MoveColumns): FieldIssue | undefined {
  const absentColumns = SPELL_CHECKED_COLUMNS.filter((column) => !columns.includes(column));
  for (const [index, heading] of headings.entries()) {
    const column = columns[index];
    if (column && columns.indexOf(column) < index) {
      return { index, message: `The table has two "${column}" columns`, hint: 'Rename or remove one of them.' };
    }
    if (!column && findClosestName(heading, absentColumns)) {
      return { index, message: `${quoteText(heading)} is not a column`, hint: suggestName(heading, absentColumns) };
    }
  }
  return undefined;
}
