// The `fields` option: declares the columns of a move table, instead of a header or in spite of one.
import { fail } from '../../core/issue.ts';
import { suggestName } from '../../core/name-matching.ts';
import { quoteText } from '../../core/text-format.ts';
import type { SourceText } from '../source-text.ts';
import { DELIMITERS, parseTableRow, SKIPPED_FIELD_NAME, splitHeader } from '../table.ts';
import { parseFirstMove } from './move-parser.ts';
import type { Notation } from './notation.ts';
import {
  findTableHeader,
  hasCellColumns,
  iterateContentLines,
  MOVE_COLUMNS,
  type MoveColumns,
  matchDeclaredColumn,
  type TableFormat,
} from './table-header.ts';
import { ANSWER_PATTERN } from './table-values.ts';

/** Declared columns also allow the delimiters that are too common inside fields to be detected in a header. */
const DECLARED_DELIMITERS = [...DELIMITERS, ' ', ':', '-'];
const EXAMPLE_HINT = `For example: --fields ${SKIPPED_FIELD_NAME},player,cell,result.`;
const MAX_PREAMBLE_LINE_COUNT = 20;
const DIGIT_PATTERN = /\d/;
const LETTER_PATTERN = /\p{L}/u;

/** Returns the column of each of `fieldNames`. Throws `usage` if one is unknown or repeated, or none is the cell. */
export function parseFieldsOption(fieldNames: readonly string[]): MoveColumns {
  const columns = fieldNames.map(matchDeclaredColumn);
  for (const [index, name] of fieldNames.entries()) {
    const column = columns[index];
    if (!column && name !== SKIPPED_FIELD_NAME) {
      const hint = `${suggestName(name, MOVE_COLUMNS)} Write ${SKIPPED_FIELD_NAME} to skip a field.`;
      fail('usage', `Invalid --fields: expected the name of a column, received ${quoteText(name)}`, hint);
    }
    if (column && columns.indexOf(column) < index) {
      const hint = `Replace one of them with ${SKIPPED_FIELD_NAME}.`;
      fail('usage', `Invalid --fields: two fields are the column "${column}"`, hint);
    }
  }
  if (hasCellColumns(columns)) return columns;
  const expected = '"cell", "x" and "y", or "row" and "column"';
  const message = `Invalid --fields: expected ${expected}, received ${quoteText(fieldNames.join(','))}`;
  return fail('usage', message, EXAMPLE_HINT);
}

/** Returns the format of a table with `columns`. Its rows start at the first line with a move, below any header. */
export function findDeclaredTable(script: SourceText, notation: Notation, columns: MoveColumns): TableFormat {
  const recognizedHeaderOffset = findTableHeader(script, notation)?.headerOffset ?? -1;
  let firstLineFormat: TableFormat | undefined;
  let headerOffset: number | undefined;
  for (const { line, offset } of iterateContentLines(script.text, notation).take(MAX_PREAMBLE_LINE_COUNT)) {
    const delimiter = selectDelimiter(line, columns.length);
    const { fields } = parseTableRow(line, delimiter);
    if (offset > recognizedHeaderOffset && hasMoveData(fields, columns, notation)) {
      return { delimiter, headerOffset, rowsOffset: offset, declaredColumns: columns };
    }
    const isHeader = fields.length >= columns.length && LETTER_PATTERN.test(line);
    if (isHeader) headerOffset = offset;
    firstLineFormat ??= { delimiter, headerOffset, declaredColumns: columns };
  }
  // No line has a move, so every line but a header is parsed as a row, and reported.
  return firstLineFormat ?? { delimiter: DELIMITERS[0], declaredColumns: columns };
}

/** Returns the first delimiter that splits `line` into `fieldCount` fields, or else the one that a header would use. */
function selectDelimiter(line: string, fieldCount: number): string {
  const hasFieldCount = (delimiter: string): boolean => {
    const { fields } = parseTableRow(line, delimiter);
    return fields.length >= fieldCount && fields.slice(fieldCount).every((field) => field === '');
  };
  return DECLARED_DELIMITERS.find(hasFieldCount) ?? splitHeader(line).delimiter;
}

/** One valid field suffices, so that a first move with a typo is reported, and not skipped as a title or a header. */
function hasMoveData(fields: readonly string[], columns: MoveColumns, notation: Notation): boolean {
  const hasAllFields = fields.length >= columns.length;
  return fields.some((field, index) => {
    const column = columns[index];
    if (parseFirstMove(field, notation)) return true;
    if (column === 'player') return notation.findPlayerName(field) !== undefined;
    if (column === 'result') return ANSWER_PATTERN.test(field);
    const isCellField = column === 'cell' || column === 'x' || column === 'y';
    return isCellField && hasAllFields && DIGIT_PATTERN.test(field);
  });
}
