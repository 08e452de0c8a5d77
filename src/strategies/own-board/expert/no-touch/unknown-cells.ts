import * as CellState from '../../cell-state.ts';
import type { TrackingGrid } from '../../tracking-grid.ts';

/** The `UNKNOWN` cells of a tracking grid, as a list and as a mask. Within a game, cells are only ever removed. */
export class UnknownCells {
  /** The first `count` entries are the unknown cells, ascending. An `entry` is an index into this array. */
  readonly paddedIndexes: Int32Array;
  count = 0;
  /** By padded index: 1 if the cell is unknown, otherwise 0. */
  readonly mask: Float64Array;
  private readonly trackingGrid: TrackingGrid;

  constructor(trackingGrid: TrackingGrid) {
    this.trackingGrid = trackingGrid;
    this.paddedIndexes = new Int32Array(trackingGrid.paddedIndexByCell.length);
    this.mask = new Float64Array(trackingGrid.cellStates.length);
  }

  reset(): void {
    const { paddedIndexByCell } = this.trackingGrid;
    this.paddedIndexes.set(paddedIndexByCell);
    this.count = paddedIndexByCell.length;
    for (let entry = 0; entry < this.count; entry++) this.mask[paddedIndexByCell[entry]] = 1;
  }

  /** Removes the cells that have become known since the last call, and passes each to `onRemoved`. */
  removeKnownCells(onRemoved: (paddedIndex: number) => void): void {
    const { paddedIndexes, count } = this;
    const { cellStates } = this.trackingGrid;
    let keptCount = 0;
    for (let entry = 0; entry < count; entry++) {
      const paddedIndex = paddedIndexes[entry];
      if (cellStates[paddedIndex] === CellState.UNKNOWN) {
        paddedIndexes[keptCount++] = paddedIndex;
      } else {
        this.mask[paddedIndex] = 0;
        onRemoved(paddedIndex);
      }
    }
    this.count = keptCount;
  }
}
