// Converts one row of a move table to a move.
import type { SourceLocation } from '../../core/issue.ts';
import { quoteText } from '../../core/text-format.ts';
import type { Move } from '../../games/move.ts';
import type { SourceText } from '../source-text.ts';
import { InvalidCoordinates, SKIPPED_FIELD_NAME, type TableRow, toCellLabel } from '../table.ts';
import { MoveParser } from './move-parser.ts';
import type { Mutable } from './move-scanner.ts';
import type { Notation } from './notation.ts';
import { createUnknownPlayerIssue, SyntaxIssue } from './syntax-issue.ts';
import { ExpectationReader, type TableMoveCell } from './table-expectations.ts';
import { getColumnIndexes, type MoveColumn, type MoveColumns } from './table-header.ts';
import {
  DEFAULT_WEAPON_PATTERN,
  EMPTY_PATTERN,
  FALSE_PATTERN,
  type FieldIssue,
  removeFormulaEscape,
  TORPEDO_PATTERN,
  TRUE_PATTERN,
} from './table-values.ts';

export class TableRowParser {
  private readonly sourceText: SourceText;
  private readonly notation: Notation;
  private readonly columnCount: number;
  /** -1 for a column that the table does not have. */
  private readonly columnIndexes: Readonly<Record<MoveColumn, number>>;
  private readonly expectationReader: ExpectationReader;

  constructor(sourceText: SourceText, notation: Notation, columns: MoveColumns) {
    this.sourceText = sourceText;
    this.notation = notation;
    this.columnCount = columns.length;
    this.columnIndexes = getColumnIndexes(columns);
    this.expectationReader = new ExpectationReader(columns, notation.shipTypeNames);
  }

  /** Returns the move in `row`, or the row's first issue. */
  parseRow(row: TableRow): Move | SyntaxIssue {
    const surplusIndex = row.fields.findIndex((field, index) => index >= this.columnCount && field !== '');
    if (surplusIndex >= 0) {
      const hint = `Put a cell such as "2,5" in quotes, or name each field in --fields, with ${SKIPPED_FIELD_NAME} for one to skip.`;
      return this.locateIssue(row, { index: surplusIndex, message: 'This field has no heading', hint });
    }
    const move = this.parseCellAndResult(row);
    if (move instanceof SyntaxIssue) return move;
    const issue =
      this.readPlayerName(row, 'player', move) ??
      this.readPlayerName(row, 'target', move) ??
      this.readWeapon(row, move) ??
      this.readExpectations(row, move);
    return issue ?? move;
  }

  locateIssue(row: TableRow, { index, message, hint }: FieldIssue): SyntaxIssue {
    return new SyntaxIssue(message, hint, this.getFieldLocation(row, index));
  }

  /** Joins the two fields as `B2=hit` and parses that with `MoveParser`, so that a table accepts every notation. */
  private parseCellAndResult(row: TableRow): Mutable<Move> | SyntaxIssue {
    const cellColumn = this.columnIndexes.cell >= 0 ? 'cell' : 'x';
    const cellText =
      cellColumn === 'cell'
        ? this.getField(row, 'cell')
        : toCellLabel(this.notation.board, this.getField(row, 'x'), this.getField(row, 'y'));
    if (cellText instanceof InvalidCoordinates) {
      return this.createIssue(row, 'x', `This row is not a move: ${cellText.reason}`, cellText.hint);
    }
    const resultText = this.getField(row, 'result');
    const moveText: SourceText = {
      text: cellText && resultText ? `${cellText}=${resultText}` : cellText,
      getLocationAt: (index) =>
        this.getFieldLocation(row, this.columnIndexes[index < cellText.length ? cellColumn : 'result']),
    };
    const parser = new MoveParser(moveText, this.notation);
    const move = parser.next();
    if (move instanceof SyntaxIssue) return move;
    if (move && !parser.next()) return move;
    const message = `${quoteText(`${cellText} ${resultText}`.trim())} is not one shot`;
    return this.createIssue(row, cellColumn, message, 'Give each row one cell, and at most one answer.');
  }

  private readPlayerName(row: TableRow, column: 'player' | 'target', move: Mutable<Move>): SyntaxIssue | undefined {
    const { notation } = this;
    const value = this.getField(row, column);
    if (value === '') return undefined;
    move[column] = notation.findPlayerName(value) ?? notation.findPlayerName(removeFormulaEscape(value));
    if (move[column] !== undefined) return undefined;
    const location = this.getFieldLocation(row, this.columnIndexes[column]);
    return createUnknownPlayerIssue(value, notation.playerNames, location);
  }

  private readWeapon(row: TableRow, move: Mutable<Move>): SyntaxIssue | undefined {
    if (this.columnIndexes.torpedo < 0 && this.columnIndexes.weapon < 0) return undefined;
    const torpedoValue = this.getField(row, 'torpedo');
    if (TRUE_PATTERN.test(torpedoValue) || TORPEDO_PATTERN.test(torpedoValue)) {
      move.torpedo = true;
    } else if (!FALSE_PATTERN.test(torpedoValue) && !EMPTY_PATTERN.test(torpedoValue)) {
      const message = `Invalid value ${quoteText(torpedoValue)} in the "torpedo" column`;
      return this.createIssue(row, 'torpedo', message, 'Write true or false.');
    }
    const weaponValue = this.getField(row, 'weapon');
    if (TORPEDO_PATTERN.test(weaponValue)) {
      move.torpedo = true;
    } else if (!DEFAULT_WEAPON_PATTERN.test(weaponValue) && !EMPTY_PATTERN.test(weaponValue)) {
      return this.createIssue(row, 'weapon', `Unknown weapon ${quoteText(weaponValue)}`, 'Write shot or torpedo.');
    }
    return undefined;
  }

  private readExpectations(row: TableRow, move: Move): SyntaxIssue | undefined {
    const cell: Mutable<TableMoveCell> | undefined = move.cells[0];
    if (!cell) return undefined;
    const issue = this.expectationReader.readInto(cell, row.fields);
    // A mismatch is reported at `cell.location`, which only the `result` column sets.
    if (cell.acceptedResults) cell.location ??= move.location;
    return issue && this.locateIssue(row, issue);
  }

  /** Returns an empty string if the table has no such column, or `row` is too short. */
  private getField({ fields }: TableRow, column: MoveColumn): string {
    const index = this.columnIndexes[column];
    return index < 0 ? '' : (fields[index] ?? '');
  }

  /** Falls back to the start of the row if the field does not exist. */
  private getFieldLocation({ fieldOffsets }: TableRow, index: number): SourceLocation | undefined {
    return this.sourceText.getLocationAt(fieldOffsets[index] ?? fieldOffsets[0]);
  }

  private createIssue(row: TableRow, column: MoveColumn, message: string, hint: string): SyntaxIssue {
    return this.locateIssue(row, { index: this.columnIndexes[column], message, hint });
  }
}
