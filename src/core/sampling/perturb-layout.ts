// Randomizes a layout from `PackingSearch`, whose ships are concentrated at the top left. After a random reflection it
// runs a Metropolis chain: each ship in turn proposes a move, which is accepted if the layout stays legal. The chain
// has a fixed length and may not reach every layout, so the result is only approximately uniform.
import { ALL_DIRECTIONS, type Board, getCellAt, getCellPoint, isOnBoard, type Point } from '../board.ts';
import { encodePlacement, getFirstCell, getPlacementStride, isVerticalPlacement } from '../layout.ts';
import { getPaddedIndex, getPaddedLength, getPaddedWidth } from '../padded-grid.ts';
import type { Random } from '../random.ts';
import { getBlockedOffsets, type PlacementTable } from './placement-table.ts';

/** Each sweep proposes one move for every ship. Sweeps alternate between uniform redraws and one-cell shifts. */
const SWEEP_COUNT = 100;

/** Modifies the legal layout `placements` in place. `tables` has the placement table of each of its ships. */
export function perturbLayout(
  board: Board,
  tables: readonly PlacementTable[],
  placements: Int32Array,
  random: Random,
): void {
  reflectRandomly(board, tables, placements, random);
  const occupancy = new OccupancyGrid(board);
  for (let ship = 0; ship < tables.length; ship++) occupancy.addShip(tables[ship], placements[ship]);

  for (let sweep = 0; sweep < SWEEP_COUNT; sweep++) {
    for (let ship = 0; ship < tables.length; ship++) {
      const table = tables[ship];
      const proposal =
        sweep % 2 === 0
          ? table.placements[random.nextIntBelow(table.placements.length)]
          : proposeShift(board, table.size, placements[ship], random);
      occupancy.removeShip(table, placements[ship]);
      if (occupancy.canPlace(table, proposal)) placements[ship] = proposal;
      occupancy.addShip(table, placements[ship]);
    }
  }
}

/** Reflects the whole layout on each axis with probability 1/2. */
function reflectRandomly(
  board: Board,
  tables: readonly PlacementTable[],
  placements: Int32Array,
  random: Random,
): void {
  const reflectsX = random.nextIntBelow(2) === 1;
  const reflectsY = random.nextIntBelow(2) === 1;
  for (const [ship, { size }] of tables.entries()) {
    const isVertical = isVerticalPlacement(placements[ship]);
    const start = getCellPoint(board, getFirstCell(placements[ship]));
    const end = getEndPoint(start, size, isVertical);
    const x = reflectsX ? board.columns - 1 - end.x : start.x;
    const y = reflectsY ? board.rows - 1 - end.y : start.y;
    placements[ship] = encodePlacement(getCellAt(board, { x, y }), isVertical);
  }
}

/** Returns `placement` moved one cell in a random direction, or unchanged if the ship would leave the board. */
function proposeShift(board: Board, size: number, placement: number, random: Random): number {
  const direction = ALL_DIRECTIONS[random.nextIntBelow(ALL_DIRECTIONS.length)];
  const { x, y } = getCellPoint(board, getFirstCell(placement));
  const start = { x: x + direction.x, y: y + direction.y };
  const isVertical = isVerticalPlacement(placement);
  if (!isOnBoard(board, start) || !isOnBoard(board, getEndPoint(start, size, isVertical))) return placement;
  return encodePlacement(getCellAt(board, start), isVertical);
}

function getEndPoint({ x, y }: Point, size: number, isVertical: boolean): Point {
  return isVertical ? { x, y: y + size - 1 } : { x: x + size - 1, y };
}

/** Counts, for each cell, the ships that occupy it or require it to be empty. */
class OccupancyGrid {
  private readonly board: Board;
  /** By padded index. */
  private readonly blockerCounts: Int32Array;

  constructor(board: Board) {
    this.board = board;
    this.blockerCounts = new Int32Array(getPaddedLength(board));
  }

  canPlace({ size }: PlacementTable, placement: number): boolean {
    const firstIndex = getPaddedIndex(this.board, getFirstCell(placement));
    const step = getPlacementStride(placement, getPaddedWidth(this.board));
    for (let partIndex = 0; partIndex < size; partIndex++) {
      if (this.blockerCounts[firstIndex + partIndex * step] > 0) return false;
    }
    return true;
  }

  addShip(table: PlacementTable, placement: number): void {
    this.updateCounts(table, placement, 1);
  }

  removeShip(table: PlacementTable, placement: number): void {
    this.updateCounts(table, placement, -1);
  }

  private updateCounts(table: PlacementTable, placement: number, delta: number): void {
    const firstIndex = getPaddedIndex(this.board, getFirstCell(placement));
    for (const offset of getBlockedOffsets(table, placement)) this.blockerCounts[firstIndex + offset] += delta;
  }
}
