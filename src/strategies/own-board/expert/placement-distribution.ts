import type { TrackingGrid } from '../tracking-grid.ts';

/** Overlap probabilities are estimates, so they may make a placement improbable but never impossible. */
const MIN_CLEARANCE = 0.001;

/**
 * A probability distribution over one ship's placements. Every array is indexed by
 * `encodePlacement(paddedIndex, isVertical)`: the horizontal entry of a cell is `2 * paddedIndex`, and the vertical one
 * follows it. The hot loops of `expert` compute entries directly, because V8 checks an imported function on every call.
 */
export class PlacementDistribution {
  /** The probability that the ship starts on a cell, in an orientation. */
  readonly probabilities: Float64Array;
  /** The probability that the ship covers a cell, in an orientation. */
  private readonly coverProbabilities: Float64Array;
  // The ship overlaps a line of cells with probability `firstCellTerms[first] + prefixSums[last]`.
  private readonly firstCellTerms: Float64Array;
  private readonly prefixSums: Float64Array;
  private readonly paddedWidth: number;

  constructor(trackingGrid: TrackingGrid) {
    const placementCount = 2 * trackingGrid.cellStates.length;
    this.probabilities = new Float64Array(placementCount);
    this.coverProbabilities = new Float64Array(placementCount);
    this.firstCellTerms = new Float64Array(placementCount);
    this.prefixSums = new Float64Array(placementCount);
    this.paddedWidth = trackingGrid.paddedWidth;
  }

  clear(): void {
    this.probabilities.fill(0);
    this.coverProbabilities.fill(0);
  }

  addPlacement(placement: number, size: number, probability: number): void {
    const { coverProbabilities } = this;
    const entryStep = this.getEntryStep(placement);
    this.probabilities[placement] += probability;
    for (let partIndex = 0; partIndex < size; partIndex++) {
      coverProbabilities[placement + partIndex * entryStep] += probability;
    }
  }

  /** Returns the probability that the ship covers `paddedIndex`, in either orientation. */
  getCoverProbability(paddedIndex: number): number {
    const { coverProbabilities } = this;
    return coverProbabilities[2 * paddedIndex] + coverProbabilities[2 * paddedIndex + 1];
  }

  /** Returns the probability that the ship covers `paddedIndex` horizontally, minus that it does so vertically. */
  getOrientationBias(paddedIndex: number): number {
    const { coverProbabilities } = this;
    return coverProbabilities[2 * paddedIndex] - coverProbabilities[2 * paddedIndex + 1];
  }

  /**
   * Builds the prefix sums that make `getClearance` O(1). The ship overlaps a line of cells if it covers the first
   * cell, starts along the line on a later cell, or crosses the line on a later cell. These events are disjoint, so
   * their probabilities add. `openIndexes` must list every cell that is not `CLEAR`, ascending.
   */
  computeOverlapSums(openIndexes: readonly number[]): void {
    const { probabilities, coverProbabilities, firstCellTerms, prefixSums, paddedWidth } = this;
    prefixSums.fill(0);
    for (let index = 0; index < openIndexes.length; index++) {
      const horizontal = 2 * openIndexes[index];
      const vertical = horizontal + 1;
      const coverProbability = coverProbabilities[horizontal] + coverProbabilities[vertical];
      prefixSums[horizontal] = prefixSums[horizontal - 2] + probabilities[horizontal] + coverProbabilities[vertical];
      prefixSums[vertical] =
        prefixSums[vertical - 2 * paddedWidth] + probabilities[vertical] + coverProbabilities[horizontal];
      firstCellTerms[horizontal] = coverProbability - prefixSums[horizontal];
      firstCellTerms[vertical] = coverProbability - prefixSums[vertical];
    }
  }

  /**
   * Returns the probability that this ship does not overlap another ship of `size` cells at `placement`.
   * `computeOverlapSums` must have been called since the last change.
   */
  getClearance(placement: number, size: number): number {
    const lastEntry = placement + (size - 1) * this.getEntryStep(placement);
    return Math.max(1 - this.firstCellTerms[placement] - this.prefixSums[lastEntry], MIN_CLEARANCE);
  }

  /** Returns the difference between the entries of consecutive cells of `placement`, without a branch. */
  private getEntryStep(placement: number): number {
    return 2 + 2 * (placement & 1) * (this.paddedWidth - 1);
  }
}
