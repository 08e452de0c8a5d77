// Validates parsed ships against the board, the fleet and the `touching` rule. Transcripts print the `message` of each
// issue, or its `transcriptLine`, so that wording is part of their format.
import { type Board, getCellAt, getCellPoint, getNeighbors, isOnBoard } from './board.ts';
import { formatBoardRange, formatCell, formatPoint } from './coordinates.ts';
import type { ErrorCode } from './error-codes.ts';
import type { Fleet } from './fleet.ts';
import { assertNoIssues, type Issue, type SourceLocation } from './issue.ts';
import {
  CLEARANCE_DIRECTIONS,
  encodePlacement,
  getShipCells,
  type Layout,
  type ParsedShip,
  type TouchingRule,
} from './layout.ts';
import { findNameIndex, suggestName } from './name-matching.ts';
import { formatCount, quoteText } from './text-format.ts';

type ShipEnds = Pick<ParsedShip, 'from' | 'to'>;

/** One player's ships as parsed from user input, before validation. */
export interface ParsedLayout {
  readonly player: string;
  readonly ships: readonly ParsedShip[];
  readonly location?: SourceLocation;
  /** Whether some ships failed to parse. If so, validation does not also report them as missing. */
  readonly isIncomplete: boolean;
}

const OVERLAP_HINT = 'Move one of the ships so that they share no cell.';
const CONTACT_HINTS: Record<TouchingRule, string> = {
  allowed: OVERLAP_HINT,
  corners: 'Under "touching: corners", ships may touch only diagonally. Move one of them.',
  none: 'Under "touching: none", ships must not be adjacent, even diagonally. Move one of them.',
};

/** Returns the legal layout that `parsedLayout` describes. Throws a `BattleshipError` with every issue otherwise. */
export function buildLayout(parsedLayout: ParsedLayout, board: Board, fleet: Fleet, touching: TouchingRule): Layout {
  const { player, ships, isIncomplete } = parsedLayout;
  const straightShips = ships.filter(isStraight);
  const { typeIndexByShip, issues: assignmentIssues } = assignShipTypes(player, straightShips, fleet);
  const issues = [
    ...ships.flatMap((ship) => validateShipGeometry(player, ship, board)),
    ...validateShipContact(player, straightShips, board, touching),
  ];

  const typeIssues = assignmentIssues.filter(({ code }) => code === 'ship-type');
  if (typeIssues.length > 0) {
    // A ship of the wrong type distorts the count of each type, so count mismatches would point at correct ships.
    issues.push(...typeIssues);
  } else {
    issues.push(...assignmentIssues);
    const areAllShipsCounted = !isIncomplete && straightShips.length === ships.length;
    if (areAllShipsCounted) issues.push(...validateFleetCompleteness(parsedLayout, typeIndexByShip.values(), fleet));
  }
  assertNoIssues(issues);

  const getTypeIndex = (ship: ParsedShip): number => typeIndexByShip.get(ship) ?? 0;
  const shipsInFleetOrder = straightShips.toSorted((a, b) => getTypeIndex(a) - getTypeIndex(b));
  return shipsInFleetOrder.map((ship) => encodeParsedShip(ship, board));
}

/** Returns an issue if `ship` is not straight or extends outside the board. */
export function validateShipGeometry(player: string, ship: ParsedShip, board: Board): Issue[] {
  if (!isStraight(ship)) {
    const message = `${player} has a ship that is not straight: ${formatParsedShip(board, ship)}`;
    return [createShipIssue('ship-not-straight', message, 'Put both ends in the same row or the same column.', ship)];
  }
  if (isWithinBoard(ship, board)) return [];
  const message = `${player} has a ship outside the board: ${formatParsedShip(board, ship)}`;
  return [createShipIssue('ship-out-of-bounds', message, `Keep it within ${formatBoardRange(board)}.`, ship)];
}

/** Returns one issue for each cell at which ships overlap or violate `touching`, in ascending order of cell. */
function validateShipContact(
  player: string,
  ships: readonly ParsedShip[],
  board: Board,
  touching: TouchingRule,
): Issue[] {
  const lastShipByCell = new Map<number, ParsedShip>();
  const overlapCells = new Set<number>();
  for (const ship of ships) {
    if (!isWithinBoard(ship, board)) continue;
    for (const cell of getShipCells(board, encodeParsedShip(ship, board), getParsedShipSize(ship))) {
      if (lastShipByCell.has(cell)) overlapCells.add(cell);
      lastShipByCell.set(cell, ship);
    }
  }

  const hasOtherShip = (cell: number, ship: ParsedShip): boolean =>
    overlapCells.has(cell) || (lastShipByCell.has(cell) && lastShipByCell.get(cell) !== ship);
  const isTouchingOtherShip = (cell: number, ship: ParsedShip): boolean =>
    getNeighbors(board, cell, CLEARANCE_DIRECTIONS[touching]).some((neighbor) => hasOtherShip(neighbor, ship));

  return [...lastShipByCell]
    .filter(([cell, ship]) => overlapCells.has(cell) || isTouchingOtherShip(cell, ship))
    .sort(([cellA], [cellB]) => cellA - cellB)
    .map(([cell, ship]) => {
      const isOverlap = overlapCells.has(cell);
      const label = formatCell(board, cell);
      return {
        code: isOverlap ? 'ships-overlap' : 'ships-touch',
        message: `${player} has ${isOverlap ? 'overlapping' : 'touching'} ships at ${label} position`,
        transcriptLine: `${player} has overlapping ships at ${label} position`,
        hint: isOverlap ? OVERLAP_HINT : CONTACT_HINTS[touching],
        location: ship.getLocation(getCellPoint(board, cell)),
      };
    });
}

/**
 * Matches each ship to a type of `fleet`. Ships that name their type are matched first, and each other ship then takes
 * the first remaining type of its size. Returns the matches, and issues for unknown types, wrong sizes and extra ships.
 */
export function assignShipTypes(
  player: string,
  ships: readonly ParsedShip[],
  fleet: Fleet,
): { typeIndexByShip: Map<ParsedShip, number>; issues: Issue[] } {
  const typeNames = fleet.map(({ name }) => name);
  const remainingCounts = fleet.map(({ count }) => count);
  const typeIndexByShip = new Map<ParsedShip, number>();
  const issues: Issue[] = [];
  const typedShips = ships.filter(({ type }) => type !== undefined);
  const untypedShips = ships.filter(({ type }) => type === undefined);

  for (const ship of [...typedShips, ...untypedShips]) {
    const size = getParsedShipSize(ship);
    const typeIndex =
      ship.type === undefined
        ? fleet.findIndex((shipType, index) => shipType.size === size && remainingCounts[index] > 0)
        : findNameIndex(typeNames, ship.type);
    if (typeIndex < 0 && ship.type !== undefined) {
      const message = `${player} has a ship of unknown type ${quoteText(ship.type)}`;
      issues.push(createShipIssue('ship-type', message, suggestName(ship.type, typeNames), ship));
      continue;
    }
    if (typeIndex < 0 || remainingCounts[typeIndex] === 0) {
      const description = typeIndex < 0 ? `ship of ${formatCount(size, 'cell')}` : typeNames[typeIndex];
      const message = `${player} has one ${description} too many`;
      issues.push(createShipIssue('fleet-mismatch', message, formatFleetHint(fleet), ship));
      continue;
    }
    remainingCounts[typeIndex]--;
    typeIndexByShip.set(ship, typeIndex);
    const { name, size: expectedSize } = fleet[typeIndex];
    if (size !== expectedSize) {
      const message = `${player} has a ${name} of ${formatCount(size, 'cell')}`;
      issues.push(createShipIssue('ship-type', message, `A ${name} has ${formatCount(expectedSize, 'cell')}.`, ship));
    }
  }
  return { typeIndexByShip, issues };
}

/** Returns one issue for each type of `fleet` that occurs in `typeIndexes` fewer than `count` times. */
function validateFleetCompleteness(
  { player, location }: ParsedLayout,
  typeIndexes: Iterable<number>,
  fleet: Fleet,
): Issue[] {
  const missingCounts = fleet.map(({ count }) => count);
  for (const typeIndex of typeIndexes) missingCounts[typeIndex]--;
  const issues: Issue[] = [];
  for (const [typeIndex, { name, size }] of fleet.entries()) {
    if (missingCounts[typeIndex] === 0) continue;
    const message = `${player} is missing ${missingCounts[typeIndex]} ${name} (${formatCount(size, 'cell')})`;
    issues.push({ code: 'fleet-mismatch', message, hint: formatFleetHint(fleet), location });
  }
  return issues;
}

/** Returns an issue located at the start of `ship`. */
export function createShipIssue(code: ErrorCode, message: string, hint: string, ship: ParsedShip): Issue {
  return { code, message, hint, location: ship.getLocation(ship.from) };
}

export function getParsedShipSize({ from, to }: ShipEnds): number {
  return Math.abs(to.x - from.x) + Math.abs(to.y - from.y) + 1;
}

/** Returns a range such as `A1-A3`, or a single coordinate for a one-cell ship. */
export function formatParsedShip(board: Board, ship: ShipEnds): string {
  const startLabel = formatPoint(board, ship.from);
  return getParsedShipSize(ship) === 1 ? startLabel : `${startLabel}-${formatPoint(board, ship.to)}`;
}

/** Returns a list such as `Carrier (5 cells), 2 × Destroyer (2 cells)`. A name is user text, and is not inflected. */
export function describeFleet(fleet: Fleet): string {
  return fleet
    .filter(({ count }) => count > 0)
    .map(({ name, size, count }) => {
      const shipType = `${name} (${formatCount(size, 'cell')})`;
      return count === 1 ? shipType : `${count} × ${shipType}`;
    })
    .join(', ');
}

function formatFleetHint(fleet: Fleet): string {
  return `The fleet is ${describeFleet(fleet)}.`;
}

function isStraight({ from, to }: ParsedShip): boolean {
  return from.x === to.x || from.y === to.y;
}

function isWithinBoard({ from, to }: ParsedShip, board: Board): boolean {
  return isOnBoard(board, from) && isOnBoard(board, to);
}

function encodeParsedShip({ from, to }: ParsedShip, board: Board): number {
  const firstCell = Math.min(getCellAt(board, from), getCellAt(board, to));
  return encodePlacement(firstCell, from.y !== to.y);
}
