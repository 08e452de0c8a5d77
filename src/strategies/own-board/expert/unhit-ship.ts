import type { TrackingGrid } from '../tracking-grid.ts';
import { PlacementDistribution } from './placement-distribution.ts';

/** The weighted placements of a ship, conditional on its not having been hit. Ships of equal size share an instance. */
export class UnhitShip {
  readonly size: number;
  afloatCount = 0;
  /** The expected number of those `afloatCount` ships that have not been hit. */
  expectedUnhitCount = 0;
  readonly distribution: PlacementDistribution;
  /** By padded index, the probability that the ship covers the cell. Set by `computeHeat`, as is `maxHeat`. */
  readonly heat: Float64Array;
  maxHeat = 0;
  placementCount = 0;
  totalWeight = 0;
  // Parallel arrays with `placementCount` valid entries.
  private readonly placements: Int32Array;
  private readonly weights: Float64Array;

  constructor(trackingGrid: TrackingGrid, size: number) {
    const paddedLength = trackingGrid.cellStates.length;
    this.size = size;
    this.distribution = new PlacementDistribution(trackingGrid);
    this.heat = new Float64Array(paddedLength);
    this.placements = new Int32Array(2 * paddedLength + 1);
    this.weights = new Float64Array(2 * paddedLength);
  }

  /** Lists, with weight 1, every placement whose entry in `unknownRuns` is at least `size`. */
  enumeratePlacements(openIndexes: readonly number[], unknownRuns: Int32Array): void {
    const { placements, size } = this;
    let placementCount = 0;
    for (let index = 0; index < openIndexes.length; index++) {
      const horizontal = 2 * openIndexes[index];
      const vertical = horizontal + 1;
      // Branchless: each placement is always written, but `placementCount` moves past it only if it fits.
      placements[placementCount] = horizontal;
      placementCount += Number(unknownRuns[horizontal] >= size);
      placements[placementCount] = vertical;
      placementCount += Number(unknownRuns[vertical] >= size);
    }
    this.weights.fill(1, 0, placementCount);
    this.placementCount = placementCount;
    this.totalWeight = placementCount;
  }

  /** Multiplies each placement's weight by the probability that `otherCount` other ships all leave it free. */
  applyClearanceWeights(otherDistribution: PlacementDistribution, otherCount = 1): void {
    const { placements, weights, size, placementCount } = this;
    let totalWeight = 0;
    for (let index = 0; index < placementCount; index++) {
      const clearance = otherDistribution.getClearance(placements[index], size);
      let weight = weights[index];
      for (let copy = 0; copy < otherCount; copy++) weight *= clearance;
      weights[index] = weight;
      totalWeight += weight;
    }
    this.totalWeight = totalWeight;
  }

  /** Stores the weights, divided by `totalWeight`, in `distribution`. */
  normalizeWeights(): void {
    const { placements, weights, size, placementCount, distribution } = this;
    const scale = 1 / this.totalWeight;
    distribution.clear();
    for (let index = 0; index < placementCount; index++) {
      distribution.addPlacement(placements[index], size, weights[index] * scale);
    }
  }

  /** Updates `distribution`, `heat` and `maxHeat` from the current weights. */
  computeHeat(openIndexes: readonly number[]): void {
    const { heat, distribution } = this;
    let maxHeat = 0;
    this.normalizeWeights();
    heat.fill(0);
    for (let index = 0; index < openIndexes.length; index++) {
      const paddedIndex = openIndexes[index];
      heat[paddedIndex] = distribution.getCoverProbability(paddedIndex);
      if (heat[paddedIndex] > maxHeat) maxHeat = heat[paddedIndex];
    }
    this.maxHeat = maxHeat;
  }

  /** Returns the number of ships of this size that are afloat, not counting one ship of the size of `ship`. */
  countShipsExcluding(ship: UnhitShip): number {
    return ship === this ? this.afloatCount - 1 : this.afloatCount;
  }
}

/** Returns the probability that the other ships, assumed unhit and independent, leave `placement` of `ship` free. */
export function computeFleetClearance(ships: readonly UnhitShip[], ship: UnhitShip, placement: number): number {
  let fleetClearance = 1;
  for (const otherShip of ships) {
    const otherCount = otherShip.countShipsExcluding(ship);
    if (otherCount <= 0) continue;
    const clearance = otherShip.distribution.getClearance(placement, ship.size);
    for (let copy = 0; copy < otherCount; copy++) fleetClearance *= clearance;
  }
  return fleetClearance;
}
