// A padded grid stores a board in one array with a border of sentinel entries, so that a scan along a row or column
// stops at the padding and needs no bounds check. Positions in that array are `paddedIndex`es, and a `step` is 1 for
// horizontal or `paddedWidth` for vertical. One column of padding serves as both the left and the right border:
//
//   # # # #
//   # 0 1 2      the cells of a 2×3 board; `paddedWidth` is 4
//   # 3 4 5
//   # # # # #
//
// The second half of this file describes the placements of a ship through one cell. Along one axis they depend only
// on `runBefore` and `runAfter`: the numbers of consecutive cells that the ship may occupy on each side of that cell,
// excluding the cell itself. Callers measure the runs, because each has its own definition of an available cell.
import { type Board, getCellCount } from './board.ts';
import { CLEARANCE_DIRECTIONS, encodePlacement, type TouchingRule } from './layout.ts';

/** Returns the difference between the padded indexes of two vertically adjacent cells. */
export function getPaddedWidth({ columns }: Board): number {
  return columns + 1;
}

/** Returns the length of an array that holds every cell of `board` and its eight neighbors. */
export function getPaddedLength(board: Board): number {
  return getPaddedWidth(board) * (board.rows + 2) + 1;
}

export function getPaddedIndex(board: Board, cell: number): number {
  const y = Math.floor(cell / board.columns);
  return cell + y + getPaddedWidth(board) + 1;
}

/** Returns a lookup table from each cell of `board` to its padded index. */
export function createPaddedIndexTable(board: Board): Int32Array {
  return new Int32Array(getCellCount(board)).map((_, cell) => getPaddedIndex(board, cell));
}

/** Returns the padded offsets from a ship's cell to the cells that no other ship may occupy, starting with 0. */
export function getClearanceOffsets(board: Board, touching: TouchingRule): number[] {
  const paddedWidth = getPaddedWidth(board);
  return [0, ...CLEARANCE_DIRECTIONS[touching].map(({ x, y }) => y * paddedWidth + x)];
}

/**
 * A placement through a cell is identified by `partIndex`: the index, from 0 to `size - 1`, of the ship's part on that
 * cell. Returns the lowest `partIndex` at which the ship fits. Hot loops iterate from here to `getMaxPartIndex`.
 */
export function getMinPartIndex(size: number, runAfter: number): number {
  return Math.max(0, size - 1 - runAfter);
}

/** Returns the highest `partIndex` at which the ship fits. It is below `getMinPartIndex` if no placement fits. */
export function getMaxPartIndex(size: number, runBefore: number): number {
  return Math.min(size - 1, runBefore);
}

/** Returns the number of placements through a cell along one axis. */
export function countPlacementsThrough(size: number, runBefore: number, runAfter: number): number {
  return Math.max(0, getMaxPartIndex(size, runBefore) - getMinPartIndex(size, runAfter) + 1);
}

/**
 * Returns the placements through `paddedIndex`, encoded with padded indexes: horizontal before vertical, each in
 * ascending order of `partIndex`. A one-cell ship is listed once for each orientation.
 * `measureRun(step)` returns the length of the run from `paddedIndex` in the direction `step`, which may be negative.
 */
export function listPlacementsThrough(
  paddedIndex: number,
  size: number,
  paddedWidth: number,
  measureRun: (step: number) => number,
): number[] {
  const placements: number[] = [];
  for (const step of [1, paddedWidth]) {
    const maxPartIndex = getMaxPartIndex(size, measureRun(-step));
    for (let partIndex = getMinPartIndex(size, measureRun(step)); partIndex <= maxPartIndex; partIndex++) {
      placements.push(encodePlacement(paddedIndex - partIndex * step, step === paddedWidth));
    }
  }
  return placements;
}
