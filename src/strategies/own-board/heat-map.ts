import type { Board } from '../../core/board.ts';
import { createOffHeapArray } from '../../core/off-heap-array.ts';
import { countPlacementsThrough } from '../../core/padded-grid.ts';
import * as CellState from './cell-state.ts';
import {
  DOWN,
  encodeSortKey,
  getHorizontalRuns,
  getKeyPosition,
  getKeyScore,
  getRun,
  getVerticalRuns,
  LEFT,
  packAxisRuns,
  RIGHT,
  replaceRun,
  UP,
} from './heat-map-encoding.ts';
import type { RemainingFleet } from './remaining-fleet.ts';
import type { TrackingGrid } from './tracking-grid.ts';

// While a two-cell ship is afloat, one checkerboard color gets `PARITY_WEIGHT`: that color alone finds the ship.
const BASE_WEIGHT = 5;
const PARITY_WEIGHT = 6;

/**
 * Scores each unknown cell by the number of placements of the remaining ships that cover it.
 *
 * That number depends only on the cell's four runs: how many consecutive unknown cells, including the cell itself,
 * extend left, right, up and down, capped at the largest ship size. A score is therefore two table lookups, and a miss
 * changes only the nearby cells of its row and column.
 */
export class HeatMap {
  private readonly trackingGrid: TrackingGrid;
  private readonly columnCount: number;
  private readonly maxRun: number;
  /** By padded index, the four runs of each unknown cell. */
  private readonly packedRuns: Int32Array;
  private readonly scores: Int32Array;
  /** The sort key of each row's best score when the row was last scanned: an upper bound, as scores only decrease. */
  private readonly sortKeyByRow: Int32Array;
  private readonly bestIndexByRow: Int32Array;
  private readonly uniformWeights: Uint8Array;
  private readonly checkerboardWeights: Uint8Array;
  /** `coverTable[packAxisRuns(runBefore, runAfter)]` is the weighted count of placements along one axis. */
  private coverTable: Int32Array = new Int32Array();
  private readonly coverTableByFleet = new WeakMap<RemainingFleet, Int32Array>();
  private weights: Uint8Array;

  constructor(trackingGrid: TrackingGrid, board: Board) {
    this.trackingGrid = trackingGrid;
    this.columnCount = board.columns;
    this.maxRun = trackingGrid.remainingFleet.maxSize;
    const paddedLength = trackingGrid.cellStates.length;
    this.packedRuns = new Int32Array(paddedLength);
    this.scores = new Int32Array(paddedLength);
    this.sortKeyByRow = createOffHeapArray(new Int32Array(board.rows));
    this.bestIndexByRow = createOffHeapArray(new Int32Array(board.rows));
    this.uniformWeights = new Uint8Array(paddedLength).fill(BASE_WEIGHT);
    this.checkerboardWeights = this.uniformWeights.map((_, paddedIndex) =>
      trackingGrid.getCheckerboardColor(paddedIndex) === 1 ? PARITY_WEIGHT : BASE_WEIGHT,
    );
    this.weights = this.uniformWeights;
  }

  /** Recomputes every score from the tracking grid, in one forward and one backward pass. */
  readonly rebuild = (): void => {
    const { packedRuns, scores } = this;
    const { paddedWidth, remainingFleet, paddedIndexByCell } = this.trackingGrid;
    const coverTable = this.coverTableByFleet.get(remainingFleet) ?? this.buildCoverTable(remainingFleet);
    const weights = remainingFleet.minMultiCellSize === 2 ? this.checkerboardWeights : this.uniformWeights;
    const firstIndex = paddedIndexByCell[0];
    const lastIndex = paddedIndexByCell[paddedIndexByCell.length - 1];
    for (let paddedIndex = firstIndex, leftRun = 0; paddedIndex <= lastIndex; paddedIndex++) {
      const upRun = this.extendRun(paddedIndex, getRun(packedRuns[paddedIndex - paddedWidth], UP));
      leftRun = this.extendRun(paddedIndex, leftRun);
      packedRuns[paddedIndex] = (leftRun << LEFT) | (upRun << UP);
    }
    for (let paddedIndex = lastIndex, rightRun = 0; paddedIndex >= firstIndex; paddedIndex--) {
      const downRun = this.extendRun(paddedIndex, getRun(packedRuns[paddedIndex + paddedWidth], DOWN));
      rightRun = this.extendRun(paddedIndex, rightRun);
      const runs = packedRuns[paddedIndex] | (rightRun << RIGHT) | (downRun << DOWN);
      packedRuns[paddedIndex] = runs;
      scores[paddedIndex] = computeScore(coverTable, runs, weights[paddedIndex]);
    }
    this.coverTable = coverTable;
    this.weights = weights;
    for (let y = 0; y < this.sortKeyByRow.length; y++) this.scanRow(y);
  };

  /** Updates the scores incrementally for a miss that the tracking grid has already recorded. */
  readonly recordMiss = (missIndex: number): void => {
    const { paddedWidth } = this.trackingGrid;
    this.scores[missIndex] = 0;
    this.truncateRuns(RIGHT, missIndex, -1);
    this.truncateRuns(LEFT, missIndex, 1);
    this.truncateRuns(DOWN, missIndex, -paddedWidth);
    this.truncateRuns(UP, missIndex, paddedWidth);
    this.scanRow((((missIndex - 1) / paddedWidth) | 0) - 1);
  };

  /** Returns the padded index with the highest score; among equal scores, the first in reading order. */
  findBestIndex(): number {
    const { sortKeyByRow } = this;
    for (;;) {
      let maxKey = 0;
      for (let y = 0; y < sortKeyByRow.length; y++) maxKey = Math.max(maxKey, sortKeyByRow[y]);
      const bestRow = getKeyPosition(maxKey);
      const bestIndex = this.bestIndexByRow[bestRow];
      // The row's key is stale if its best cell has lost score since the scan.
      if (this.scores[bestIndex] === getKeyScore(maxKey)) return bestIndex;
      this.scanRow(bestRow);
    }
  }

  /** Returns the run of the cell at `paddedIndex`, given that of its neighbor in the same direction. */
  private extendRun(paddedIndex: number, neighborRun: number): number {
    // Branchless: `UNKNOWN` is the lowest state, so the mask has all bits set for it, and none for the others.
    const unknownMask = (this.trackingGrid.cellStates[paddedIndex] - CellState.HIT) >> 31;
    return Math.min((neighborRun + 1) | 0, this.maxRun) & unknownMask;
  }

  /** Walks from `missIndex` by `step`, ends each cell's run in `direction` at the miss, and rescores the cell. */
  private truncateRuns(direction: number, missIndex: number, step: number): void {
    const { packedRuns, scores, coverTable, weights, maxRun } = this;
    const { cellStates } = this.trackingGrid;
    let paddedIndex = missIndex + step;
    for (let distance = 1; distance < maxRun && cellStates[paddedIndex] === CellState.UNKNOWN; distance++) {
      const runs = replaceRun(packedRuns[paddedIndex], direction, distance);
      packedRuns[paddedIndex] = runs;
      scores[paddedIndex] = computeScore(coverTable, runs, weights[paddedIndex]);
      paddedIndex += step;
    }
  }

  /** Finds the best cell of row `y`, and stores it in `sortKeyByRow` and `bestIndexByRow`. */
  private scanRow(y: number): void {
    const { scores, columnCount } = this;
    const rowStart = (y + 1) * this.trackingGrid.paddedWidth + 1;
    let maxKey = 0;
    for (let x = 0; x < columnCount; x++) maxKey = Math.max(maxKey, encodeSortKey(scores[rowStart + x], x));
    this.sortKeyByRow[y] = encodeSortKey(getKeyScore(maxKey), y);
    this.bestIndexByRow[y] = rowStart + getKeyPosition(maxKey);
  }

  private buildCoverTable(remainingFleet: RemainingFleet): Int32Array {
    const { maxRun } = this;
    const coverTable = new Int32Array(packAxisRuns(maxRun, maxRun) + 1);
    remainingFleet.sizes.forEach((size, sizeIndex) => {
      // Both axes count a one-cell ship's single placement, so longer ships count double to compensate.
      const weight = remainingFleet.counts[sizeIndex] * (size === 1 ? 1 : 2);
      for (let runBefore = 1; runBefore <= maxRun; runBefore++) {
        for (let runAfter = 1; runAfter <= maxRun; runAfter++) {
          const placementCount = countPlacementsThrough(size, runBefore - 1, runAfter - 1);
          coverTable[packAxisRuns(runBefore, runAfter)] += weight * placementCount;
        }
      }
    });
    this.coverTableByFleet.set(remainingFleet, coverTable);
    return coverTable;
  }
}

function computeScore(coverTable: Int32Array, packedRuns: number, weight: number): number {
  return Math.imul(coverTable[getHorizontalRuns(packedRuns)] + coverTable[getVerticalRuns(packedRuns)], weight);
}
