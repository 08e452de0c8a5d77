// In a grid, ships that touch and share a symbol parse as one shape. This module partitions the occupied cells into the
// fleet, so that the hint can show the grid with one letter for each ship.
import { type Board, getCellAt, getCellPoint } from '../core/board.ts';
import { getFleetCellCount, getShipSizes } from '../core/fleet.ts';
import { collectIssues } from '../core/issue.ts';
import { encodePlacement, getShipCells, type ParsedShip } from '../core/layout.ts';
import { formatParsedShip } from '../core/layout-validation.ts';
import { getGameKind } from '../games/kinds.ts';
import type { GridSuggestionContext } from '../input/config/layouts.ts';
import { mapCellsToLetters } from '../input/layout/ship-letters.ts';

const MAX_SEARCH_STEPS = 20_000;
/** One ship for each letter of the alphabet. */
const MAX_SHIP_COUNT = 26;

/** Returns a hint with the grid redrawn, or undefined if no partition of its cells into a valid layout is found. */
export function suggestDistinctLetters(context: GridSuggestionContext): string | undefined {
  const { spec, seat } = context;
  const ships = findFleetPartition(context);
  if (!ships) return undefined;
  const parsedLayout = { player: spec.players[seat].name, ships, isIncomplete: false };
  if (!collectIssues([], () => getGameKind(spec).buildLayout(parsedLayout, spec, seat))) return undefined;
  const shipList = ships.map((ship) => formatParsedShip(spec.board, ship)).join(', ');
  const instruction = `Ships that touch need different letters. If the ships are ${shipList}, write:`;
  return [instruction, ...formatGridRows(ships, spec.board)].join('\n');
}

/**
 * Finds an exact cover of the occupied cells by the fleet's ships, each of one symbol, by backtracking. The first
 * uncovered cell in reading order must be the top or left end of a ship.
 */
function findFleetPartition({ symbols, spec: { board, fleet } }: GridSuggestionContext): ParsedShip[] | undefined {
  const occupiedCells = [...symbols.keys()].filter((cell) => symbols[cell] !== undefined);
  const shipSizes = getShipSizes(fleet).sort((a, b) => b - a);
  if (shipSizes.length > MAX_SHIP_COUNT || occupiedCells.length !== getFleetCellCount(fleet)) return undefined;

  let stepCount = 0;
  /** Returns the cells of each ship in a cover of `uncoveredCells` by `sizes`. */
  const findCover = (uncoveredCells: readonly number[], sizes: readonly number[]): number[][] | undefined => {
    if (sizes.length === 0) return [];
    const [startCell] = uncoveredCells;
    for (const size of new Set(sizes)) {
      for (const isVertical of size > 1 ? [false, true] : [false]) {
        if (++stepCount > MAX_SEARCH_STEPS) return undefined;
        if (!isVertical && getCellPoint(board, startCell).x + size > board.columns) continue;
        const shipCells = getShipCells(board, encodePlacement(startCell, isVertical), size);
        const isCovered = (cell: number): boolean => shipCells.includes(cell) && symbols[cell] === symbols[startCell];
        const remainingCells = uncoveredCells.filter((cell) => !isCovered(cell));
        if (remainingCells.length !== uncoveredCells.length - size) continue;
        const remainingCover = findCover(remainingCells, sizes.toSpliced(sizes.indexOf(size), 1));
        if (remainingCover) return [shipCells, ...remainingCover];
      }
    }
    return undefined;
  };

  return findCover(occupiedCells, shipSizes)?.map((cells) => ({
    from: getCellPoint(board, cells[0]),
    to: getCellPoint(board, cells[cells.length - 1]),
    getLocation: () => undefined,
  }));
}

function formatGridRows(ships: readonly ParsedShip[], board: Board): string[] {
  const lettersByCell = mapCellsToLetters(ships, board);
  return Array.from({ length: board.rows }, (_, y) =>
    Array.from({ length: board.columns }, (_, x) => lettersByCell.get(getCellAt(board, { x, y })) ?? '.').join(' '),
  );
}
