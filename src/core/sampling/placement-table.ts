import { getCellAt } from '../board.ts';
import { encodePlacement } from '../layout.ts';
import { getClearanceOffsets, getPaddedIndex, getPaddedWidth } from '../padded-grid.ts';
import { packPoint } from './packed-point.ts';
import type { PlacementProblem } from './placement-problem.ts';

/**
 * Every placement of a ship of one size on the empty board, as parallel arrays indexed by `placementIndex`: horizontal
 * placements in ascending order, then vertical ones. The layout that a seed produces depends on this order.
 */
export interface PlacementTable {
  readonly size: number;
  readonly placements: Int32Array;
  readonly firstPaddedIndexes: Int32Array;
  /** The first and the last cell of each placement, in the encoding of `packPoint`. */
  readonly packedStartPoints: Int32Array;
  readonly packedEndPoints: Int32Array;
  /** The padded offsets from the ship's first cell to each cell that no other ship may occupy, by orientation. */
  readonly blockedOffsets: readonly [horizontal: Int32Array, vertical: Int32Array];
}

/** Returns a table for each of `problem.sizes`. Ships of equal size share one table object. */
export function buildPlacementTables(problem: PlacementProblem): PlacementTable[] {
  const tableBySize = new Map<number, PlacementTable>();
  return problem.sizes.map((size) => tableBySize.getOrInsertComputed(size, () => buildPlacementTable(problem, size)));
}

/** Returns the entry of `table.blockedOffsets` for the orientation of `placement`. */
export function getBlockedOffsets(table: PlacementTable, placement: number): Int32Array {
  return table.blockedOffsets[placement & 1];
}

function buildPlacementTable(problem: PlacementProblem, size: number): PlacementTable {
  const { board } = problem;
  const placements: number[] = [];
  const firstPaddedIndexes: number[] = [];
  const packedStartPoints: number[] = [];
  const packedEndPoints: number[] = [];
  const orientations = size === 1 ? [false] : [false, true];
  for (const isVertical of orientations) {
    const shipWidth = isVertical ? 1 : size;
    const shipHeight = isVertical ? size : 1;
    for (let y = 0; y + shipHeight <= board.rows; y++) {
      for (let x = 0; x + shipWidth <= board.columns; x++) {
        const firstCell = getCellAt(board, { x, y });
        placements.push(encodePlacement(firstCell, isVertical));
        firstPaddedIndexes.push(getPaddedIndex(board, firstCell));
        packedStartPoints.push(packPoint(x, y));
        packedEndPoints.push(packPoint(x + shipWidth - 1, y + shipHeight - 1));
      }
    }
  }
  return {
    size,
    placements: Int32Array.from(placements),
    firstPaddedIndexes: Int32Array.from(firstPaddedIndexes),
    packedStartPoints: Int32Array.from(packedStartPoints),
    packedEndPoints: Int32Array.from(packedEndPoints),
    blockedOffsets: [
      computeBlockedOffsets(problem, size, 1),
      computeBlockedOffsets(problem, size, getPaddedWidth(board)),
    ],
  };
}

function computeBlockedOffsets({ board, touching }: PlacementProblem, size: number, step: number): Int32Array {
  const clearanceOffsets = getClearanceOffsets(board, touching);
  const blockedOffsets = new Set<number>();
  for (let partIndex = 0; partIndex < size; partIndex++) {
    for (const offset of clearanceOffsets) blockedOffsets.add(partIndex * step + offset);
  }
  return Int32Array.from(blockedOffsets);
}
