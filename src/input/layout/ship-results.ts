// Parses every ship of a list, and collects the issues of those that are invalid.
import type { Issue } from '../../core/issue.ts';
import type { ParsedShip } from '../../core/layout.ts';
import { isShipEnds, type LayoutContext, parseShip, type ShipFields, type ShipIssue } from './ships.ts';

export interface ShipParseResult {
  readonly ships: ParsedShip[];
  readonly issues: Issue[];
  /** `issues` has the one cause of the layout's failure, so `ships` must not be validated. */
  readonly isRejected?: boolean;
}

export type ShipResult = { readonly fields: ShipFields } & (
  | { readonly ship: ParsedShip; readonly issue?: undefined }
  | { readonly ship?: undefined; readonly issue: ShipIssue }
);

/** Returns the ships that can be parsed, and an issue for each of the others. The layout is validated later. */
export function parseShips(shipFields: readonly ShipFields[], context: LayoutContext): ShipParseResult {
  return collectShips(listShipResults(shipFields, context), context);
}

/** Returns the ship or the issue of each of `shipFields`. */
export function listShipResults(shipFields: readonly ShipFields[], context: LayoutContext): ShipResult[] {
  return shipFields.map((fields) => {
    const result = parseShip(fields, context);
    return isShipEnds(result)
      ? { fields, ship: { ...result, getLocation: fields.getLocation } }
      : { fields, issue: result };
  });
}

/** Separates `results` into ships and located issues. */
export function collectShips(results: readonly ShipResult[], { player }: LayoutContext): ShipParseResult {
  const ships: ParsedShip[] = [];
  const issues: Issue[] = [];
  for (const { fields, ship, issue } of results) {
    if (ship) {
      ships.push(ship);
    } else {
      const { code, clause, hint } = issue;
      issues.push({ code, message: `${player} has a ship ${clause}`, hint, location: fields.getLocation() });
    }
  }
  return { ships, issues };
}
