// Finds the ships that a failure depends on. Removing a ship would be a defect in itself, so ships are moved instead.
import { isDeepStrictEqual } from 'node:util';
import { type Board, getCellCount, getCellPoint, type Point } from '../../core/board.ts';
import { createClearanceTest, createLine, isWithinBoard } from '../generate/placements.ts';
import { type EngineRequest, type EngineShip, replaceShips } from '../protocol.ts';
import type { FailurePredicate } from './shrink-shots.ts';

/**
 * A move can add a cause of the failure, as when a dense fleet needs an edge. If a pass then finds no offending ship, the
 * next one prefers the opposite edges.
 */
const MAX_PASS_COUNT = 4;

/** Moves each ship to a position that is unlikely to fail. The offending ships are those whose move ends the failure. */
export async function shrinkLayouts(
  initialRequest: EngineRequest,
  stillFails: FailurePredicate,
): Promise<{ request: EngineRequest; offendingShips: EngineShip[] }> {
  let request = initialRequest;
  const offendingShips = listSurplusShips(request);
  for (let passCount = 0; passCount < MAX_PASS_COUNT && offendingShips.length === 0; passCount++) {
    for (const [seat, { ships }] of request.players.entries()) {
      for (const [shipIndex, ship] of ships.entries()) {
        const candidate = moveShip(request, seat, shipIndex, passCount % 2 === 1);
        if (!candidate) continue;
        if (await stillFails(candidate)) request = candidate;
        else offendingShips.push(ship);
      }
    }
  }
  return { request, offendingShips };
}

/** Returns every ship of each type of which a player has more than the fleet allows. */
function listSurplusShips({ fleet, players }: EngineRequest): EngineShip[] {
  return players.flatMap(({ ships }) =>
    fleet.flatMap(({ name, count }) => {
      const shipsOfType = ships.filter((ship) => ship.name === name);
      return shipsOfType.length > count ? shipsOfType : [];
    }),
  );
}

/** Returns `request` with one ship at another legal position, which touches no ship if possible. */
function moveShip(
  request: EngineRequest,
  seat: number,
  shipIndex: number,
  isReversed: boolean,
): EngineRequest | undefined {
  const { board, fleet, rules, players } = request;
  const { ships } = players[seat];
  const { name, cells } = ships[shipIndex];
  const size = fleet.find((shipType) => shipType.name === name)?.size ?? cells.length;
  const lines = listLines(board, size, isReversed).filter((line) => !isDeepStrictEqual(line, cells));
  const otherShips = ships.toSpliced(shipIndex, 1);
  const line =
    lines.find(createClearanceTest(otherShips, 'none')) ?? lines.find(createClearanceTest(otherShips, rules.touching));
  return line && replaceShips(request, seat, ships.with(shipIndex, { name, cells: line }));
}

/** Returns every position of a ship from the center outward. Ties are horizontal first, in reading order or its reverse. */
function listLines(board: Board, size: number, isReversed: boolean): Point[][] {
  const getPointDistance = ({ x, y }: Point): number =>
    Math.max(Math.abs(x - (board.columns - 1) / 2), Math.abs(y - (board.rows - 1) / 2));
  const getLineDistance = (line: Point[]): number => Math.max(...line.map(getPointDistance));
  const starts = Array.from({ length: getCellCount(board) }, (_, cell) => getCellPoint(board, cell));
  if (isReversed) starts.reverse();
  return [false, true]
    .flatMap((isVertical) => starts.map((start) => createLine(start, size, isVertical)))
    .filter((line) => isWithinBoard(board, line))
    .sort((a, b) => getLineDistance(a) - getLineDistance(b));
}
