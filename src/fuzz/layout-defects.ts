// Validates the ships of a request with the rules in core/layout-validation.ts, and names the defect that they find.
import type { Board } from '../core/board.ts';
import { formatPoint } from '../core/coordinates.ts';
import { getShipCount } from '../core/fleet.ts';
import { collectIssues, type Issue } from '../core/issue.ts';
import type { Layout, TouchingRule } from '../core/layout.ts';
import { buildLayout, formatParsedShip } from '../core/layout-validation.ts';
import type { BoardSetup } from '../games/own-board/rules.ts';
import { isContiguousLine, isStraightLine } from '../input/layout/ships.ts';
import type { EnginePlayer, EngineShip } from './protocol.ts';

export interface LayoutDefect {
  /** A noun phrase such as `corner contact`. */
  readonly kind: string;
  readonly player: string;
  /** Names the cell of a contact, or the ship type of a wrong count or size. */
  readonly message?: string;
}

/** Returns the layout of `player` if it is legal, and otherwise its first defect. */
export function validateShips(setup: BoardSetup, player: EnginePlayer): Layout | LayoutDefect {
  const brokenShip = player.ships.find(({ cells }) => !isContiguousLine(cells));
  if (brokenShip)
    return { kind: isStraightLine(brokenShip.cells) ? 'ship with a gap' : 'bent ship', player: player.name };
  const issues: Issue[] = [];
  const layout = collectIssues(issues, () => buildPlayerLayout(setup, player, setup.rules.touching));
  if (layout) return layout;
  // Ships that overlap usually touch as well.
  const issue = issues.find(({ code }) => code !== 'ships-touch') ?? issues[0];
  // The message for an off-board ship has labels such as `A-1-D-1`.
  const message = issue.code === 'ship-out-of-bounds' ? undefined : issue.message;
  return { kind: classifyIssue(issue, setup, player), player: player.name, message };
}

export function isLayoutDefect(validation: Layout | LayoutDefect): validation is LayoutDefect {
  return 'kind' in validation;
}

/** Formats `ship` as a config lists it: `Cruiser A1-A3`, or every cell if they are not one line. */
export function formatShip(board: Board, { name, cells }: EngineShip): string {
  if (!isContiguousLine(cells)) return `${name} ${cells.map((cell) => formatPoint(board, cell)).join(' ')}`;
  return `${name} ${formatParsedShip(board, { from: cells[0], to: cells[cells.length - 1] })}`;
}

function buildPlayerLayout({ board, fleet }: BoardSetup, player: EnginePlayer, touching: TouchingRule): Layout {
  const ships = player.ships.map(({ name, cells }) => ({
    type: name,
    from: cells[0],
    to: cells[cells.length - 1],
    getLocation: () => undefined,
  }));
  return buildLayout({ player: player.name, ships, isIncomplete: false }, board, fleet, touching);
}

function classifyIssue({ code }: Issue, setup: BoardSetup, player: EnginePlayer): string {
  switch (code) {
    case 'ship-out-of-bounds':
      return 'ship off the board';
    case 'ship-type':
      return 'ship of the wrong size';
    case 'ships-overlap':
      return 'overlap';
    case 'ships-touch':
      return collectIssues([], () => buildPlayerLayout(setup, player, 'corners')) ? 'corner contact' : 'side contact';
    default: {
      const surplusCount = player.ships.length - getShipCount(setup.fleet);
      if (surplusCount === 0) return 'wrong ship counts';
      return surplusCount > 0 ? 'surplus ship' : 'missing ship';
    }
  }
}
