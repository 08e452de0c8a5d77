// Parses a script that is a table with one move in each row (docs/moves.md), and validates the table as a whole.
import { quoteText } from '../../core/text-format.ts';
import type { Move } from '../../games/move.ts';
import type { SourceText } from '../source-text.ts';
import { parseTableRows, type TableRow } from '../table.ts';
import { isExportedCsv, OmissionDetector } from './exported-csv.ts';
import type { Notation } from './notation.ts';
import type { SyntaxIssue } from './syntax-issue.ts';
import { findHeadingIssue, type MoveColumns, resolveColumns, type TableFormat } from './table-header.ts';
import { TableRowParser } from './table-row-parser.ts';
import type { FieldIssue } from './table-values.ts';
import { UnreadColumnDetector } from './unread-columns.ts';

/** The first field of a comment or of a Markdown code fence: `# note`, `#`, three backticks. */
const COMMENT_START_PATTERN = /^(?:#(?:\s|$)|```)/;
/** A field of the row that underlines a header: `---`, `:---:`, `===`. */
const UNDERLINE_PATTERN = /^[-:+= ]{3,}$/;

const EMPTY_HEADER: TableRow = { fields: [], fieldOffsets: [] };

export class TableParser {
  private readonly notation: Notation;
  private readonly rows: Generator<TableRow, undefined>;
  private readonly header: TableRow;
  private readonly columns: MoveColumns;
  private readonly rowParser: TableRowParser;
  private readonly unreadColumnDetector: UnreadColumnDetector;
  /** Set only for the output of `--format csv`. */
  private readonly omissionDetector: OmissionDetector | undefined;
  /** -1 if the table has no `game` column. */
  private readonly gameColumnIndex: number;
  private firstGameId = '';
  /** The first call to `next` returns this. */
  private pendingHeaderIssue: FieldIssue | undefined;

  constructor(sourceText: SourceText, notation: Notation, format: TableFormat) {
    const { delimiter, headerOffset, rowsOffset, declaredColumns } = format;
    const readRows = (offset?: number): Generator<TableRow, undefined> =>
      parseTableRows(sourceText.text, delimiter, offset);
    const rowsFromHeader = readRows(headerOffset);
    this.header = headerOffset === undefined ? EMPTY_HEADER : (rowsFromHeader.next().value as TableRow);
    this.rows = rowsOffset === undefined ? rowsFromHeader : readRows(rowsOffset);
    const headings = this.header.fields;
    const columns = declaredColumns ?? resolveColumns(headings, () => readRows(headerOffset).drop(1));
    this.notation = notation;
    this.columns = columns;
    this.rowParser = new TableRowParser(sourceText, notation, columns);
    this.gameColumnIndex = columns.indexOf('game');
    this.omissionDetector = isExportedCsv(headings) ? new OmissionDetector(headings, notation.spec) : undefined;

    // The `best` column of `--explain` is exempt, because a cell such as P1 is spelled like a player's name.
    const exemptHeading = this.isExportedCsv ? 'best' : undefined;
    const unreadIndexes = [...headings.keys()].filter((index) => !columns[index] && headings[index] !== exemptHeading);
    this.unreadColumnDetector = new UnreadColumnDetector(declaredColumns ? [] : unreadIndexes, notation);
    const headingIssue = declaredColumns ? undefined : findHeadingIssue(headings, columns);
    this.pendingHeaderIssue = headingIssue ?? this.stopAtOmission(this.omissionDetector?.findGameKindOmission());
  }

  /** Whether the table is the output of `--format csv`. */
  get isExportedCsv(): boolean {
    return this.omissionDetector !== undefined;
  }

  /** Returns the quoted heading of each column whose values are not used, or its number if it has no heading. */
  listIgnoredColumns(): string[] {
    const { columns } = this;
    const hasCellColumn = columns.includes('cell');
    const isIgnored = (index: number): boolean =>
      columns[index] === undefined || (hasCellColumn && (columns[index] === 'x' || columns[index] === 'y'));
    return [...columns.keys()].filter(isIgnored).map((index) => this.formatColumn(index));
  }

  /** Returns the next move or issue, or undefined at the end. Issues about unread columns follow the last row. */
  next(): Move | SyntaxIssue | undefined {
    const { header, rowParser, pendingHeaderIssue } = this;
    if (pendingHeaderIssue) {
      this.pendingHeaderIssue = undefined;
      return rowParser.locateIssue(header, pendingHeaderIssue);
    }
    const row = this.readDataRow();
    if (!row) {
      const columnIssue = this.unreadColumnDetector.takeIssue(header.fields, this.columns);
      return columnIssue && rowParser.locateIssue(header, columnIssue);
    }
    this.unreadColumnDetector.addRow(row);
    const fatalIssue = this.stopAtOmission(this.omissionDetector?.findRowOmission(row)) ?? this.stopAtSecondGame(row);
    return fatalIssue ? rowParser.locateIssue(row, fatalIssue) : rowParser.parseRow(row);
  }

  private formatColumn(index: number): string {
    const heading = this.header.fields[index];
    return heading ? quoteText(heading) : `#${index + 1}`;
  }

  private readDataRow(): TableRow | undefined {
    let row = this.rows.next().value;
    while (row && !isDataRow(row, this.notation)) row = this.rows.next().value;
    return row;
  }

  /** If `omittedMoves` is defined, discards the remaining rows and returns an issue. */
  private stopAtOmission(omittedMoves: string | undefined): FieldIssue | undefined {
    if (omittedMoves === undefined) return undefined;
    this.rows.return(undefined);
    const message = `This CSV cannot be replayed: it does not record ${omittedMoves}`;
    return { index: 0, message, hint: 'Write the game with --format json and no --view, and give that to --moves.' };
  }

  /** If the row has a new value in the `game` column, discards the remaining rows and returns an issue. */
  private stopAtSecondGame({ fields }: TableRow): FieldIssue | undefined {
    const index = this.gameColumnIndex;
    if (index < 0 || !fields[index]) return undefined;
    const gameId = fields[index];
    this.firstGameId ||= gameId;
    if (gameId === this.firstGameId) return undefined;
    this.rows.return(undefined);
    const heading = this.formatColumn(index);
    const message = `The column ${heading} has more than one value: ${quoteText(this.firstGameId)} and ${quoteText(gameId)}`;
    return { index, message, hint: 'A run plays one game. Put each game in a file of its own.' };
  }
}

/** False for a comment, a blank row or the underline of the header. A row such as `#1,B2` is data. */
function isDataRow({ fields }: TableRow, notation: Notation): boolean {
  const [firstField] = fields;
  const isComment =
    COMMENT_START_PATTERN.test(firstField) ||
    notation.isSlashCommentAt(firstField) ||
    (fields.length === 1 && firstField.startsWith('#'));
  return !isComment && fields.some((field) => field !== '' && !UNDERLINE_PATTERN.test(field));
}
