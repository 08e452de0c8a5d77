// Stored games depend on the rounding of these sums, so the order of their terms must not change.
import {
  ALL_DIRECTIONS,
  type Board,
  DIAGONAL_DIRECTIONS,
  ORTHOGONAL_DIRECTIONS,
  type Point,
} from '../../core/board.ts';
import { createPaddedIndexTable, getPaddedLength, getPaddedWidth } from '../../core/padded-grid.ts';
import type { SkirmishSpec } from '../../games/skirmish/rules.ts';

/** The lower bound of `occupancy`. A miss never excludes a cell, because a ship with no health left takes no damage. */
const MIN_OCCUPANCY = 1e-6;
/** The probability that a ship tries to drift in one given direction. */
const DIRECTION_PROBABILITY = 1 / ALL_DIRECTIONS.length;

/** A histogram filter over one half of the board. Its arrays are padded grids whose padding is always 0. */
export class OccupancyGrid {
  /** The padded index of each cell of the half, in ascending order. */
  readonly paddedIndexes: Int32Array;
  readonly paddedWidth: number;
  readonly paddedLength: number;
  /** 1 for each cell, and 0 for the padding. */
  private readonly cellMask: Uint8Array;
  private readonly hasDrift: boolean;
  /** The offsets from a shell's target to the cells on which it causes damage. */
  private readonly blastOffsets: number[];
  /** The number of adjacent cells within the half. */
  private readonly neighborCounts: Uint8Array;
  /** The expected number of ships on each cell. */
  private readonly occupancy: Float64Array;
  /** `occupancy` after the next drift, unless `isPredictionStale`. */
  private readonly prediction: Float64Array;
  private isPredictionStale = true;

  constructor({ board, rules }: SkirmishSpec) {
    const half: Board = { ...board, rows: board.rows / 2 };
    const getOffset = ({ x, y }: Point): number => y * getPaddedWidth(half) + x;
    const { direct, side, corner } = rules.damage;
    this.paddedIndexes = createPaddedIndexTable(half);
    this.paddedWidth = getPaddedWidth(half);
    this.paddedLength = getPaddedLength(half);
    this.hasDrift = rules.drift;
    this.blastOffsets = [
      ...(direct > 0 ? [0] : []),
      ...(side > 0 ? ORTHOGONAL_DIRECTIONS.map(getOffset) : []),
      ...(corner > 0 ? DIAGONAL_DIRECTIONS.map(getOffset) : []),
    ];
    this.cellMask = new Uint8Array(this.paddedLength);
    this.neighborCounts = new Uint8Array(this.paddedLength);
    const neighborOffsets = ALL_DIRECTIONS.map(getOffset);
    for (const index of this.paddedIndexes) {
      this.cellMask[index] = 1;
      for (const offset of neighborOffsets) this.neighborCounts[index + offset]++;
    }
    this.occupancy = new Float64Array(this.cellMask);
    this.prediction = new Float64Array(this.paddedLength);
    this.normalizeOccupancy(rules.ships);
  }

  /** Returns the padded indexes of the cells on which a shell at `targetIndex` causes damage. */
  getBlastIndexes(targetIndex: number): number[] {
    const blastIndexes: number[] = [];
    for (const offset of this.blastOffsets) {
      if (this.cellMask[targetIndex + offset] === 1) blastIndexes.push(targetIndex + offset);
    }
    return blastIndexes;
  }

  /** Returns the occupancy after one day's drift. The caller must not modify it. */
  predictOccupancy(): Float64Array {
    if (!this.hasDrift) return this.occupancy;
    if (this.isPredictionStale) this.computePrediction();
    this.isPredictionStale = false;
    return this.prediction;
  }

  applyDrift(): void {
    this.occupancy.set(this.predictOccupancy());
    this.isPredictionStale = true;
  }

  /** Applies Bayes' rule to the cells in the blast, treating them as independent. */
  recordShell(targetIndex: number, isHit: boolean): void {
    const { occupancy } = this;
    const blastIndexes = this.getBlastIndexes(targetIndex);
    let missProbability = 1;
    for (const index of blastIndexes) missProbability *= 1 - Math.min(1, occupancy[index]);
    for (const index of blastIndexes)
      occupancy[index] = isHit ? occupancy[index] / (1 - missProbability) : MIN_OCCUPANCY;
    this.isPredictionStale = true;
  }

  /** Scales `occupancy` so that it sums to `shipCount`. */
  normalizeOccupancy(shipCount: number): void {
    const { occupancy, cellMask, paddedLength } = this;
    let total = 0;
    for (let index = 0; index < paddedLength; index++) total += occupancy[index];
    for (let index = 0; index < paddedLength; index++) {
      if (cellMask[index] === 1) occupancy[index] = Math.max(MIN_OCCUPANCY, (occupancy[index] * shipCount) / total);
    }
    this.isPredictionStale = true;
  }

  /** Each ship steps in a random direction, unless that leaves the half. A cell's flows are summed in reading order. */
  private computePrediction(): void {
    const { occupancy, prediction, neighborCounts, cellMask, paddedWidth, paddedLength } = this;
    const getFlow = (index: number): number => occupancy[index] * DIRECTION_PROBABILITY;
    for (let index = 0; index < paddedLength; index++) {
      if (cellMask[index] === 0) continue;
      const above = index - paddedWidth;
      const below = index + paddedWidth;
      let value = occupancy[index] + getFlow(above - 1) + getFlow(above) + getFlow(above + 1) + getFlow(index - 1);
      value -= getFlow(index) * neighborCounts[index];
      prediction[index] = value + getFlow(index + 1) + getFlow(below - 1) + getFlow(below) + getFlow(below + 1);
    }
  }
}
