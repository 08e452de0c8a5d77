// Random choices, and positions of one ship as lists of points. A proposal may be off the board or touch other ships.
import { type Board, isOnBoard, type Point } from '../../core/board.ts';
import { CLEARANCE_DIRECTIONS, type TouchingRule } from '../../core/layout.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Random } from '../../core/random.ts';
import type { EngineShip } from '../protocol.ts';

const MAX_PROPOSAL_COUNT = 100;
const KEY_ROW_STRIDE = 4 * LIMITS.boardSide;

/** `items` must not be empty. */
export function chooseItem<Item>(random: Random, items: readonly Item[]): Item {
  return items[random.nextIntBelow(items.length)];
}

export function drawBoolean(random: Random, percentChance = 50): boolean {
  return random.nextIntBelow(100) < percentChance;
}

export function createLine({ x, y }: Point, size: number, isVertical: boolean): Point[] {
  return Array.from({ length: size }, (_, index) => (isVertical ? { x, y: y + index } : { x: x + index, y }));
}

export function translatePoint({ x, y }: Point, offset: Point, distance = 1): Point {
  return { x: x + offset.x * distance, y: y + offset.y * distance };
}

export function isWithinBoard(board: Board, cells: readonly Point[]): boolean {
  return cells.every((cell) => isOnBoard(board, cell));
}

/** Returns a uniformly random line, which is within `board` if that orientation fits. */
export function proposeLine(random: Random, board: Board, size: number, isVertical = drawBoolean(random)): Point[] {
  const xCount = board.columns - (isVertical ? 0 : size - 1);
  const yCount = board.rows - (isVertical ? size - 1 : 0);
  const start = { x: random.nextIntBelow(Math.max(1, xCount)), y: random.nextIntBelow(Math.max(1, yCount)) };
  return createLine(start, size, isVertical);
}

/** Returns a random line that contains the point at `offset` from a random cell of `neighbor`. */
export function proposeLineNear(random: Random, neighbor: EngineShip, offset: Point, size: number): Point[] {
  const { x, y } = translatePoint(chooseItem(random, neighbor.cells), offset);
  const anchorIndex = random.nextIntBelow(size);
  const isVertical = drawBoolean(random);
  return createLine(isVertical ? { x, y: y - anchorIndex } : { x: x - anchorIndex, y }, size, isVertical);
}

/** Moves `line` in `direction` until it reaches the edge, or the corner if `direction` is diagonal. */
export function moveToEdge(board: Board, line: readonly Point[], direction: Point): Point[] {
  const [first, last] = [line[0], line[line.length - 1]];
  const xDistance = direction.x < 0 ? first.x : board.columns - 1 - last.x;
  const yDistance = direction.y < 0 ? first.y : board.rows - 1 - last.y;
  return line.map((cell) => translatePoint(cell, { x: direction.x * xDistance, y: direction.y * yDistance }));
}

/** Yields `MAX_PROPOSAL_COUNT` results of `proposeCells`. */
export function* iterateProposals(proposeCells: () => Point[]): Generator<Point[]> {
  for (let proposalCount = 0; proposalCount < MAX_PROPOSAL_COUNT; proposalCount++) yield proposeCells();
}

/** Returns a predicate for whether a ship's cells keep the distance that `touching` requires from `otherShips`. */
export function createClearanceTest(
  otherShips: readonly EngineShip[],
  touching: TouchingRule,
): (cells: readonly Point[]) => boolean {
  const blockedKeys = new Set<number>();
  for (const point of otherShips.flatMap(({ cells }) => cells)) {
    blockedKeys.add(getPointKey(point));
    for (const offset of CLEARANCE_DIRECTIONS[touching]) blockedKeys.add(getPointKey(translatePoint(point, offset)));
  }
  return (cells) => !cells.some((point) => blockedKeys.has(getPointKey(point)));
}

/** Unlike a cell index, the key is also unique for a point that is off the board by up to a ship's length. */
function getPointKey({ x, y }: Point): number {
  return y * KEY_ROW_STRIDE + x;
}
