// Parses the columns of a move table that constrain a shot's expected answer: `hit`, `miss`, `sunk` and `ship`.
import { findNameIndex, suggestName } from '../../core/name-matching.ts';
import { quoteText } from '../../core/text-format.ts';
import { isHitOrSunk } from '../../games/events.ts';
import { type MoveCell, SHOT_RESULTS, type ShotResult } from '../../games/move.ts';
import type { Mutable } from './move-scanner.ts';
import type { MoveColumn, MoveColumns } from './table-header.ts';
import { EMPTY_PATTERN, FALSE_PATTERN, type FieldIssue, removeFormulaEscape, TRUE_PATTERN } from './table-values.ts';

/** A boolean column accepts several results: `hit` is true for both "hit" and "sunk". */
export interface TableMoveCell extends MoveCell {
  /** The results that the shot may get. Unused if `expectedResult` is set. */
  readonly acceptedResults?: readonly ShotResult[];
}

interface BooleanColumn {
  readonly index: number;
  readonly name: MoveColumn;
  /** The results for which the column is true. */
  readonly trueResults: readonly ShotResult[];
}

const TRUE_RESULTS_BY_COLUMN: Partial<Record<MoveColumn, readonly ShotResult[]>> = {
  hit: ['hit', 'sunk'],
  miss: ['miss'],
  sunk: ['sunk'],
};
const HIT_RESULTS = SHOT_RESULTS.filter(isHitOrSunk);
/** A value of the `ship` column that means no ship: `Water`. */
const WATER_PATTERN = /^(?:water|sea|empty)$/i;

export class ExpectationReader {
  private readonly shipTypeNames: readonly string[];
  private readonly booleanColumns: BooleanColumn[] = [];
  private readonly shipColumnIndex: number;

  constructor(columns: MoveColumns, shipTypeNames: readonly string[]) {
    this.shipTypeNames = shipTypeNames;
    this.shipColumnIndex = columns.indexOf('ship');
    for (const [index, name] of columns.entries()) {
      const trueResults = name && TRUE_RESULTS_BY_COLUMN[name];
      if (trueResults) this.booleanColumns.push({ index, name, trueResults });
    }
  }

  /** Adds the expectations in `fields` to `cell`, which already has that of the `result` column. */
  readInto(cell: Mutable<TableMoveCell>, fields: readonly string[]): FieldIssue | undefined {
    for (const { index, name, trueResults } of this.booleanColumns) {
      const value = fields[index] ?? '';
      if (EMPTY_PATTERN.test(value)) continue;
      const results = parseAcceptedResults(value, trueResults);
      if (!results) {
        const message = `Invalid value ${quoteText(value)} in the "${name}" column`;
        return { index, message, hint: 'Write true or false.' };
      }
      if (!narrowAcceptedResults(cell, results)) return createContradictionIssue(index, name, value);
    }
    // `fields[-1]` would be a property lookup by name, which is much slower than an element access.
    const shipValue = this.shipColumnIndex < 0 ? '' : fields[this.shipColumnIndex];
    return shipValue ? this.readExpectedShip(cell, shipValue) : undefined;
  }

  private readExpectedShip(cell: Mutable<TableMoveCell>, value: string): FieldIssue | undefined {
    const index = this.shipColumnIndex;
    const typeName = this.findShipTypeName(value) ?? this.findShipTypeName(removeFormulaEscape(value));
    if (typeName === undefined) {
      if (EMPTY_PATTERN.test(value) || WATER_PATTERN.test(value)) return undefined;
      const hint = suggestName(value, this.shipTypeNames);
      return { index, message: `The fleet has no type ${quoteText(value)}`, hint };
    }
    // The answer to a repeated shot has no type, although a log may name the ship in that cell.
    if (cell.expectedResult === 'repeat') return undefined;
    const hasTypeConflict = cell.expectedShip !== undefined && cell.expectedShip !== typeName;
    if (hasTypeConflict || !narrowAcceptedResults(cell, HIT_RESULTS)) {
      return createContradictionIssue(index, 'ship', value);
    }
    cell.expectedShip = typeName;
    return undefined;
  }

  private findShipTypeName(value: string): string | undefined {
    const { shipTypeNames } = this;
    // Fast path: an exact match avoids the Unicode normalization in `findNameIndex`.
    return shipTypeNames.includes(value) ? value : shipTypeNames[findNameIndex(shipTypeNames, value)];
  }
}

/** Returns the results that a boolean column's `value` accepts. Besides a boolean, `value` may be a result itself. */
function parseAcceptedResults(value: string, trueResults: readonly ShotResult[]): readonly ShotResult[] | undefined {
  if (TRUE_PATTERN.test(value)) return trueResults;
  if (FALSE_PATTERN.test(value)) return SHOT_RESULTS.filter((result) => !trueResults.includes(result));
  const result = SHOT_RESULTS.find((candidate) => candidate === value.toLowerCase());
  return result && [result];
}

/** Intersects the results that `cell` accepts with `results`. Returns false if the intersection is empty. */
function narrowAcceptedResults(cell: Mutable<TableMoveCell>, results: readonly ShotResult[]): boolean {
  if (cell.expectedResult) return results.includes(cell.expectedResult);
  cell.acceptedResults = cell.acceptedResults?.filter((result) => results.includes(result)) ?? results;
  return cell.acceptedResults.length > 0;
}

function createContradictionIssue(index: number, column: MoveColumn, value: string): FieldIssue {
  const message = `${quoteText(value)} in the "${column}" column contradicts another answer in this row`;
  return { index, message, hint: 'Correct one of the two fields.' };
}
