import { getCellAt, isOnBoard } from '../../core/board.ts';
import { assertNoIssues } from '../../core/issue.ts';
import type { Layout } from '../../core/layout.ts';
import { createShipIssue, formatParsedShip, type ParsedLayout } from '../../core/layout-validation.ts';
import type { Random } from '../../core/random.ts';
import { formatCount } from '../../core/text-format.ts';
import { createOneCellLayout, validateOneCellShips } from '../one-cell-ships.ts';
import { formatHalfRange, getFirstCellOfHalf, getHalfCellCount, getOwnerSeat, type SkirmishSpec } from './rules.ts';

/** Throws unless `parsedLayout` has exactly `rules.ships` ships, on distinct cells in the half of `seat`. */
export function buildSkirmishLayout(parsedLayout: ParsedLayout, spec: SkirmishSpec, seat: number): Layout {
  const { board, rules } = spec;
  const { player, ships, location, isIncomplete } = parsedLayout;
  const issues = validateOneCellShips(parsedLayout, spec);
  for (const ship of ships) {
    const isInEnemyHalf = isOnBoard(board, ship.from) && getOwnerSeat(board, getCellAt(board, ship.from)) !== seat;
    if (!isInEnemyHalf) continue;
    const message = `${player} has a ship outside its half: ${formatParsedShip(board, ship)}`;
    const hint = `Place the ship on a cell from ${formatHalfRange(board, seat)}.`;
    issues.push(createShipIssue('ship-out-of-bounds', message, hint, ship));
  }
  if (ships.length < rules.ships && !isIncomplete) {
    const message = `${player} is missing ${formatCount(rules.ships - ships.length, 'ship')}`;
    const hint = `List ${formatCount(rules.ships, 'ship')}, or lower the rule "ships".`;
    issues.push({ code: 'fleet-mismatch', message, hint, location });
  }
  assertNoIssues(issues);
  return createOneCellLayout(ships.map(({ from }) => getCellAt(board, from)));
}

export function sampleSkirmishLayout({ board, rules }: SkirmishSpec, seat: number, random: Random): Layout {
  const firstCell = getFirstCellOfHalf(board, seat);
  const offsets = random.sampleDistinct(rules.ships, getHalfCellCount(board));
  return createOneCellLayout(offsets.map((offset) => firstCell + offset));
}
