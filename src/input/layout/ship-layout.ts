import { isOnBoard } from '../../core/board.ts';
import type { ParsedShip } from '../../core/layout.ts';
import { findRepeatedFleetIssue } from './multiple-layouts.ts';
import { collectShips, listShipResults, type ShipParseResult } from './ship-results.ts';
import { isStraightLine, type LayoutContext, type ShipFields } from './ships.ts';
import { findUnknownFormIssue } from './unknown-form.ts';

/** Parses the ships of a whole layout. Text that holds two layouts, or is in no known form, gets only that issue. */
export function parseShipLayout(shipFields: readonly ShipFields[], context: LayoutContext): ShipParseResult {
  const results = listShipResults(shipFields, context);
  const { ships, issues } = collectShips(results, context);
  if (shipFields.some(({ line }) => line === undefined)) return { ships, issues };

  const repeatedFleetIssue = findRepeatedFleetIssue(results, context);
  if (repeatedFleetIssue) return { ships: [], issues: [repeatedFleetIssue], isRejected: true };

  const hasInferredFields = shipFields.every(({ columnRowPairs, issue }) => !columnRowPairs && !issue);
  const unknownFormIssue = hasInferredFields ? findUnknownFormIssue(results, context) : undefined;
  if (!unknownFormIssue) return { ships, issues };
  // Ships that all lie on the board may be right, and the fleet wrong. Any others would be drawn at invented cells.
  const isDrawable = ({ from, to }: ParsedShip): boolean =>
    isOnBoard(context.board, from) && isOnBoard(context.board, to) && isStraightLine([from, to]);
  const areShipsPlausible = issues.length === 0 && ships.every(isDrawable);
  return { ships: areShipsPlausible ? ships : [], issues: [unknownFormIssue], isRejected: true };
}
