// Fleets and layouts for royale and skirmish, whose ships each occupy one cell and have no type.

import { getCellAt } from '../core/board.ts';
import type { Fleet } from '../core/fleet.ts';
import type { Issue } from '../core/issue.ts';
import { encodePlacement, getFirstCell, type Layout } from '../core/layout.ts';
import {
  createShipIssue,
  formatParsedShip,
  getParsedShipSize,
  type ParsedLayout,
  validateShipGeometry,
} from '../core/layout-validation.ts';
import { formatCount, quoteText } from '../core/text-format.ts';
import type { GameSpecWithRules } from './spec.ts';

interface OneCellRules {
  readonly ships: number;
  /** Whether one player's ships may share a cell. Only royale has this rule. */
  readonly stacking?: boolean;
}

export function createOneCellFleet(rules: OneCellRules): Fleet {
  return [{ name: 'Ship', size: 1, count: rules.ships }];
}

export function createOneCellLayout(cells: readonly number[]): Layout {
  return cells.map((cell) => encodePlacement(cell, false));
}

export function getOneCellLayoutCells(layout: Layout | undefined): number[] {
  return Array.from(layout ?? [], getFirstCell);
}

/** Returns the issues of malformed, off-board, overlapping and excess ships. Missing ships are not reported. */
export function validateOneCellShips(
  { player, ships }: ParsedLayout,
  { board, rules }: GameSpecWithRules<OneCellRules>,
): Issue[] {
  const issues: Issue[] = [];
  const occupiedCells = new Set<number>();
  for (const [index, ship] of ships.entries()) {
    const label = formatParsedShip(board, ship);
    if (getParsedShipSize(ship) > 1 || ship.type !== undefined) {
      const shipText = `${ship.type ?? ''} ${label}`.trim();
      const message = `${player} has a ship that is not a bare cell: ${quoteText(shipText)}`;
      issues.push(createShipIssue('ship-type', message, 'Write each ship as one cell with no type, as in B2.', ship));
      continue;
    }

    const geometryIssues = validateShipGeometry(player, ship, board);
    issues.push(...geometryIssues);
    if (geometryIssues.length > 0) continue;

    const cell = getCellAt(board, ship.from);
    if (!rules.stacking && occupiedCells.has(cell)) {
      const message = `${player} has overlapping ships at ${label} position`;
      issues.push(createShipIssue('ships-overlap', message, 'Place each ship on a different cell.', ship));
    }
    occupiedCells.add(cell);

    const isFirstExcessShip = index === rules.ships;
    if (isFirstExcessShip) {
      const message = `${player} has ${formatCount(ships.length - rules.ships, 'ship')} too many`;
      const hint = `List at most ${formatCount(rules.ships, 'ship')}, or raise the rule "ships".`;
      issues.push(createShipIssue('fleet-mismatch', message, hint, ship));
    }
  }
  return issues;
}
