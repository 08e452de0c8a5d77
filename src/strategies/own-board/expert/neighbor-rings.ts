import {
  type Board,
  DIAGONAL_DIRECTIONS,
  getCellAt,
  getCellPoint,
  isOnBoard,
  ORTHOGONAL_DIRECTIONS,
  type Point,
} from '../../../core/board.ts';
import { NO_INDEX } from '../no-index.ts';
import type { TrackingGrid } from '../tracking-grid.ts';

const KNIGHT_MOVES = DIAGONAL_DIRECTIONS.flatMap(({ x, y }) => [
  { x: 2 * x, y },
  { x, y: 2 * y },
]);

/** A precomputed table of each cell's neighbors at one Euclidean distance. */
export class NeighborRing {
  /** `ringSize` padded indexes for each padded index. A neighbor that is off the board is `NO_INDEX`. */
  private readonly neighborIndexes: Int32Array;
  private readonly ringSize: number;

  constructor({ cellStates, paddedIndexByCell }: TrackingGrid, board: Board, offsets: readonly Point[]) {
    this.ringSize = offsets.length;
    this.neighborIndexes = new Int32Array(cellStates.length * this.ringSize).fill(NO_INDEX);
    paddedIndexByCell.forEach((paddedIndex, cell) => {
      const { x, y } = getCellPoint(board, cell);
      offsets.forEach((offset, offsetIndex) => {
        const neighbor = { x: x + offset.x, y: y + offset.y };
        if (!isOnBoard(board, neighbor)) return;
        this.neighborIndexes[paddedIndex * this.ringSize + offsetIndex] = paddedIndexByCell[getCellAt(board, neighbor)];
      });
    });
  }

  /** Returns the mean of `values` over the ring around `paddedIndex`. `values` must be 0 on the padding. */
  computeMean(values: Float64Array, paddedIndex: number): number {
    const { neighborIndexes, ringSize } = this;
    const start = paddedIndex * ringSize;
    let sum = 0;
    for (let index = start; index < start + ringSize; index++) sum += values[neighborIndexes[index]];
    return sum / ringSize;
  }
}

/** Returns the five rings within two rows and two columns of a cell, nearest first. */
export function createNeighborRings(trackingGrid: TrackingGrid, board: Board): NeighborRing[] {
  const offsetsByRing = [
    ORTHOGONAL_DIRECTIONS,
    DIAGONAL_DIRECTIONS,
    scaleOffsets(ORTHOGONAL_DIRECTIONS, 2),
    KNIGHT_MOVES,
    scaleOffsets(DIAGONAL_DIRECTIONS, 2),
  ];
  return offsetsByRing.map((offsets) => new NeighborRing(trackingGrid, board, offsets));
}

function scaleOffsets(offsets: readonly Point[], factor: number): Point[] {
  return offsets.map(({ x, y }) => ({ x: factor * x, y: factor * y }));
}
