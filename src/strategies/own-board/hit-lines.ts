import { UNKNOWN_TYPE } from '../../games/own-board/board-state.ts';
import * as CellState from './cell-state.ts';
import type { TrackingGrid } from './tracking-grid.ts';

/**
 * Measures the lines of hits on a tracking grid. A line is a run of consecutive hits with the same reported ship type,
 * and is passed as its first padded index, its step and its length, so that a test allocates nothing.
 */
export class HitLines {
  /** By padded index, the reported ship type of each hit. The caller records it. */
  readonly reportedTypes: Int16Array;
  private readonly trackingGrid: TrackingGrid;

  constructor(trackingGrid: TrackingGrid) {
    this.trackingGrid = trackingGrid;
    this.reportedTypes = new Int16Array(trackingGrid.cellStates.length).fill(UNKNOWN_TYPE);
  }

  /** Returns the number of hits that follow `hitIndex` in its line along `step`. */
  countHitsAfter(hitIndex: number, step: number): number {
    let hitCount = 0;
    while (this.isInLineWith(hitIndex, hitIndex + (hitCount + 1) * step)) hitCount++;
    return hitCount;
  }

  /** Returns the length of the line along `step` that starts at `paddedIndex` if it is probably a sunk ship, or else 0. */
  measureSunkLine(paddedIndex: number, step: number): number {
    const isHit = this.trackingGrid.cellStates[paddedIndex] === CellState.HIT;
    if (!isHit || this.isInLineWith(paddedIndex, paddedIndex - step)) return 0;
    const length = 1 + this.countHitsAfter(paddedIndex, step);
    return this.isProbablySunk(paddedIndex, step, length) ? length : 0;
  }

  /** Returns the step of the longer line through `hitIndex`. In a tie, it is the horizontal one. */
  findLongerAxis(hitIndex: number): number {
    const { paddedWidth } = this.trackingGrid;
    return this.measureLine(hitIndex, 1) >= this.measureLine(hitIndex, paddedWidth) ? 1 : paddedWidth;
  }

  /** Returns the length of the line through `hitIndex` along `step`. */
  measureLine(hitIndex: number, step: number): number {
    return this.countHitsAfter(hitIndex, -step) + 1 + this.countHitsAfter(hitIndex, step);
  }

  /** Returns up to `maxCount` hits of the line through `hitIndex`, ordered by distance from it and then ascending. */
  listNearestHits(hitIndex: number, step: number, maxCount: number): number[] {
    const countBefore = this.countHitsAfter(hitIndex, -step);
    const countAfter = this.countHitsAfter(hitIndex, step);
    const hitCount = Math.min(maxCount, countBefore + 1 + countAfter);
    const hitIndexes = [hitIndex];
    for (let distance = 1; hitIndexes.length < hitCount; distance++) {
      if (distance <= countBefore) hitIndexes.push(hitIndex - distance * step);
      if (distance <= countAfter && hitIndexes.length < hitCount) hitIndexes.push(hitIndex + distance * step);
    }
    return hitIndexes;
  }

  private isInLineWith(hitIndex: number, paddedIndex: number): boolean {
    const isHit = this.trackingGrid.cellStates[paddedIndex] === CellState.HIT;
    return isHit && this.reportedTypes[paddedIndex] === this.reportedTypes[hitIndex];
  }

  /** Returns whether a line has the size of a remaining ship and cannot be part of a longer one. */
  private isProbablySunk(firstIndex: number, step: number, length: number): boolean {
    const { cellStates, reportedSizes, remainingFleet } = this.trackingGrid;
    if (!remainingFleet.hasShipOfSize(length)) return false;
    if (reportedSizes[firstIndex] > 0) return reportedSizes[firstIndex] === length;
    const lastIndex = firstIndex + (length - 1) * step;
    const hasOpenEnd =
      cellStates[firstIndex - step] === CellState.UNKNOWN || cellStates[lastIndex + step] === CellState.UNKNOWN;
    if (hasOpenEnd && length < remainingFleet.maxSize) return false;
    // One or two hits may belong to ships that run across the line, unless a hit is clear on both sides.
    return length > 2 || this.isClearOnBothSides(firstIndex, step) || this.isClearOnBothSides(lastIndex, step);
  }

  private isClearOnBothSides(hitIndex: number, lineStep: number): boolean {
    const { cellStates, paddedWidth } = this.trackingGrid;
    const sideStep = lineStep === 1 ? paddedWidth : 1;
    return cellStates[hitIndex - sideStep] === CellState.CLEAR && cellStates[hitIndex + sideStep] === CellState.CLEAR;
  }
}
