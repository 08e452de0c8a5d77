import type { Board } from '../../../core/board.ts';
import {
  countPlacementsThrough,
  createPaddedIndexTable,
  getMaxPartIndex,
  getMinPartIndex,
  getPaddedLength,
  getPaddedWidth,
} from '../../../core/padded-grid.ts';

// An entry of the grid is `ANY_SHIP`, `NO_SHIP`, or the index of the only ship that may occupy the cell.
const ANY_SHIP = -1;
export const NO_SHIP = -2;
/** The anchor of a ship that has not been hit. Padded index 0 is padding, so it is never a real anchor. */
const NO_ANCHOR = 0;

/**
 * Counts, incrementally and for each ship independently, the placements that cover all of the ship's hits and avoid
 * the cells blocked for it.
 *
 * A ship's "anchor" is the cell of its first hit. From then on all its placements pass through the anchor, so on each
 * axis they form one interval of "start offsets": the signed distance in cells from the anchor to the first cell.
 */
export class PlacementCounter {
  readonly countByShip: Int32Array;
  private readonly sizes: readonly number[];
  private readonly paddedWidth: number;
  /** By padded index. */
  private readonly grid: Int16Array;
  private readonly initialGrid: Int16Array;
  private readonly initialCounts: Int32Array;
  private readonly anchorByShip: Int32Array;
  /** The inclusive bounds of the intervals, indexed by `getIntervalIndex`. */
  private readonly minStartOffsets: Int32Array;
  private readonly maxStartOffsets: Int32Array;

  constructor(board: Board, sizes: readonly number[]) {
    this.sizes = sizes;
    this.paddedWidth = getPaddedWidth(board);
    this.initialGrid = new Int16Array(getPaddedLength(board)).fill(NO_SHIP);
    for (const paddedIndex of createPaddedIndexTable(board)) this.initialGrid[paddedIndex] = ANY_SHIP;
    this.initialCounts = Int32Array.from(sizes, (size) => countEmptyBoardPlacements(board, size));
    this.grid = this.initialGrid.slice();
    this.countByShip = this.initialCounts.slice();
    this.anchorByShip = new Int32Array(sizes.length);
    this.minStartOffsets = new Int32Array(sizes.length * 2);
    this.maxStartOffsets = new Int32Array(sizes.length * 2);
  }

  reset(): void {
    this.grid.set(this.initialGrid);
    this.countByShip.set(this.initialCounts);
    this.anchorByShip.fill(NO_ANCHOR);
  }

  /** Returns whether the cell is blocked for no ship. */
  isOpen(paddedIndex: number): boolean {
    return this.grid[paddedIndex] === ANY_SHIP;
  }

  /** Returns how many of the placements of `ship` cover `paddedIndex`. */
  countCovering(ship: number, paddedIndex: number): number {
    const { paddedWidth } = this;
    const size = this.sizes[ship];
    const anchor = this.anchorByShip[ship];
    if (anchor === NO_ANCHOR) {
      if (!isAvailable(this.grid[paddedIndex], ship)) return 0;
      if (size === 1) return 1;
      return (
        this.countAlongAxis(ship, size, paddedIndex, 1) + this.countAlongAxis(ship, size, paddedIndex, paddedWidth)
      );
    }
    const offset = paddedIndex - anchor;
    if (Math.abs(offset) >= size * paddedWidth) return 0;
    // A cell in another row needs no test here: the horizontal interval ends at the padding.
    const horizontalCount = this.countInInterval(getIntervalIndex(ship, false), size, offset);
    if (offset % paddedWidth !== 0) return horizontalCount;
    return horizontalCount + this.countInInterval(getIntervalIndex(ship, true), size, offset / paddedWidth);
  }

  /** Blocks a cell for every ship except `exemptShip`, which may be `NO_SHIP`. */
  blockCell(paddedIndex: number, exemptShip: number): void {
    const allowedShip = this.grid[paddedIndex];
    if (allowedShip === NO_SHIP || allowedShip === exemptShip) return;
    if (allowedShip === ANY_SHIP) {
      for (let ship = 0; ship < this.sizes.length; ship++) {
        if (ship !== exemptShip) this.removeCovering(ship, paddedIndex);
      }
      this.grid[paddedIndex] = exemptShip;
    } else {
      this.removeCovering(allowedShip, paddedIndex);
      this.grid[paddedIndex] = NO_SHIP;
    }
  }

  /** Keeps only the placements of `ship` that cover `paddedIndex`. */
  recordHit(ship: number, paddedIndex: number): void {
    this.countByShip[ship] = this.countCovering(ship, paddedIndex);
    if (this.anchorByShip[ship] === NO_ANCHOR) {
      this.anchorByShip[ship] = paddedIndex;
      this.initializeInterval(ship, false);
      this.initializeInterval(ship, true);
    } else {
      this.narrowInterval(ship, false, paddedIndex);
      this.narrowInterval(ship, true, paddedIndex);
    }
  }

  private initializeInterval(ship: number, isVertical: boolean): void {
    const size = this.sizes[ship];
    const anchor = this.anchorByShip[ship];
    const step = isVertical ? this.paddedWidth : 1;
    const interval = getIntervalIndex(ship, isVertical);
    this.minStartOffsets[interval] = -getMaxPartIndex(size, measureRun(this.grid, ship, size, anchor, -step));
    this.maxStartOffsets[interval] = -getMinPartIndex(size, measureRun(this.grid, ship, size, anchor, step));
  }

  private narrowInterval(ship: number, isVertical: boolean, hitIndex: number): void {
    const size = this.sizes[ship];
    const step = isVertical ? this.paddedWidth : 1;
    const interval = getIntervalIndex(ship, isVertical);
    const offset = hitIndex - this.anchorByShip[ship];
    // A hit off this axis gets a distance that no placement reaches, which empties the interval.
    const distance = offset % step === 0 ? offset / step : -size;
    this.minStartOffsets[interval] = Math.max(this.minStartOffsets[interval], distance + 1 - size);
    this.maxStartOffsets[interval] = Math.min(this.maxStartOffsets[interval], distance);
  }

  /** Removes the placements of `ship` that cover `paddedIndex`. Call it before the cell is blocked in `grid`. */
  private removeCovering(ship: number, paddedIndex: number): void {
    const coveringCount = this.countCovering(ship, paddedIndex);
    this.countByShip[ship] -= coveringCount;
    if (coveringCount === 0 || this.anchorByShip[ship] === NO_ANCHOR) return;
    const offset = paddedIndex - this.anchorByShip[ship];
    const isVertical = offset % this.paddedWidth === 0;
    const distance = isVertical ? offset / this.paddedWidth : offset;
    const interval = getIntervalIndex(ship, isVertical);
    if (distance > 0) this.maxStartOffsets[interval] = distance - this.sizes[ship];
    else this.minStartOffsets[interval] = distance + 1;
  }

  private countAlongAxis(ship: number, size: number, paddedIndex: number, step: number): number {
    const runBefore = measureRun(this.grid, ship, size, paddedIndex, -step);
    const runAfter = measureRun(this.grid, ship, size, paddedIndex, step);
    return countPlacementsThrough(size, runBefore, runAfter);
  }

  /** Returns how many placements of an interval cover the cell at the signed `distance` from the anchor. */
  private countInInterval(interval: number, size: number, distance: number): number {
    const minStartOffset = Math.max(this.minStartOffsets[interval], distance + 1 - size);
    const maxStartOffset = Math.min(this.maxStartOffsets[interval], distance);
    return Math.max(0, maxStartOffset - minStartOffset + 1);
  }
}

function getIntervalIndex(ship: number, isVertical: boolean): number {
  return ship * 2 + Number(isVertical);
}

function isAvailable(allowedShip: number, ship: number): boolean {
  return allowedShip === ANY_SHIP || allowedShip === ship;
}

/** Returns the number of consecutive cells after `paddedIndex` that are available to `ship`, at most `size - 1`. */
function measureRun(grid: Int16Array, ship: number, size: number, paddedIndex: number, step: number): number {
  let length = 0;
  for (let index = paddedIndex + step; length < size - 1 && isAvailable(grid[index], ship); index += step) length++;
  return length;
}

function countEmptyBoardPlacements({ rows, columns }: Board, size: number): number {
  if (size === 1) return rows * columns;
  return rows * Math.max(0, columns - size + 1) + columns * Math.max(0, rows - size + 1);
}
