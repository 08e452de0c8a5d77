import * as CellState from '../cell-state.ts';
import type { TrackingGrid } from '../tracking-grid.ts';
import { HitAssignments } from './hit-assignments.ts';
import type { PlacementPredicate } from './hit-placements.ts';
import { UnhitShip } from './unhit-ship.ts';

/**
 * Estimates the probability that each unknown cell holds a ship, given a uniform prior over layouts in which ships may
 * touch. `HitAssignments` enumerates the placements of damaged ships. Unhit ships have too many combinations for that,
 * so each is weighted against the others as if those were placed independently: one step of a mean-field approximation.
 */
export class Posterior {
  readonly trackingGrid: TrackingGrid;
  /** The padded indexes that are not `CLEAR`, ascending. */
  readonly openIndexes: number[] = [];
  /** One entry for each remaining ship size, ascending. */
  ships: readonly UnhitShip[] = [];
  /** By padded index, the probability that a shot hits any ship. */
  readonly hitProbabilities: Float64Array;
  /** By padded index, the probability that a shot hits an unhit ship. */
  readonly firstHitProbabilities: Float64Array;
  readonly hitAssignments: HitAssignments;
  private readonly shipBySize: UnhitShip[] = [];
  /** By placement, the number of consecutive unknown cells from its first cell along its orientation. */
  private readonly unknownRuns: Int32Array;

  constructor(trackingGrid: TrackingGrid, isPlacementAllowed?: PlacementPredicate) {
    this.trackingGrid = trackingGrid;
    this.hitProbabilities = new Float64Array(trackingGrid.cellStates.length);
    this.firstHitProbabilities = new Float64Array(trackingGrid.cellStates.length);
    this.hitAssignments = new HitAssignments(trackingGrid, isPlacementAllowed);
    this.unknownRuns = new Int32Array(2 * trackingGrid.cellStates.length);
    for (const size of trackingGrid.remainingFleet.sizes) this.shipBySize[size] = new UnhitShip(trackingGrid, size);
  }

  /** Recomputes the probabilities from the tracking grid. Returns false if the hits have no assignment, or too many. */
  update(): boolean {
    this.collectOpenIndexes();
    this.measureUnknownRuns();
    this.enumerateUnhitPlacements();
    if (this.hasMultipleShips()) this.applyMutualClearance();
    const hasHits = this.trackingGrid.hitCount > 0;
    if (hasHits) {
      if (!this.hitAssignments.computeProbabilities(this.ships)) return false;
      // A single remaining ship is either damaged or unhit, so it cannot conflict with a damaged ship.
      if (this.hasMultipleShips()) this.applyDamagedClearance();
    }
    this.sumUnhitProbabilities();
    this.hitProbabilities.set(this.firstHitProbabilities);
    if (hasHits) this.addDamagedProbabilities();
    return true;
  }

  private collectOpenIndexes(): void {
    const { openIndexes } = this;
    const { cellStates } = this.trackingGrid;
    let openCount = 0;
    for (let paddedIndex = 0; paddedIndex < cellStates.length; paddedIndex++) {
      if (cellStates[paddedIndex] !== CellState.CLEAR) openIndexes[openCount++] = paddedIndex;
    }
    openIndexes.length = openCount;
  }

  private measureUnknownRuns(): void {
    const { openIndexes, unknownRuns } = this;
    const { cellStates, paddedWidth } = this.trackingGrid;
    unknownRuns.fill(0);
    for (let index = openIndexes.length - 1; index >= 0; index--) {
      const paddedIndex = openIndexes[index];
      if (cellStates[paddedIndex] !== CellState.UNKNOWN) continue;
      const horizontal = 2 * paddedIndex;
      const vertical = horizontal + 1;
      unknownRuns[horizontal] = unknownRuns[horizontal + 2] + 1;
      unknownRuns[vertical] = unknownRuns[vertical + 2 * paddedWidth] + 1;
    }
  }

  private enumerateUnhitPlacements(): void {
    const { sizes, counts } = this.trackingGrid.remainingFleet;
    this.ships = sizes.map((size) => this.shipBySize[size]);
    this.ships.forEach((ship, sizeIndex) => {
      ship.afloatCount = counts[sizeIndex];
      ship.expectedUnhitCount = counts[sizeIndex];
      ship.enumeratePlacements(this.openIndexes, this.unknownRuns);
    });
  }

  private hasMultipleShips(): boolean {
    return this.ships.length > 1 || this.ships[0].afloatCount > 1;
  }

  /** Weights each ship's placements by the probability that the other ships, placed uniformly, leave them free. */
  private applyMutualClearance(): void {
    for (const ship of this.ships) {
      ship.normalizeWeights();
      ship.distribution.computeOverlapSums(this.openIndexes);
    }
    for (const ship of this.ships) {
      for (const otherShip of this.ships) {
        const otherCount = otherShip.countShipsExcluding(ship);
        if (otherCount > 0) ship.applyClearanceWeights(otherShip.distribution, otherCount);
      }
    }
  }

  private applyDamagedClearance(): void {
    const { damagedDistribution } = this.hitAssignments;
    damagedDistribution.computeOverlapSums(this.openIndexes);
    for (const ship of this.ships) ship.applyClearanceWeights(damagedDistribution);
  }

  private sumUnhitProbabilities(): void {
    const { openIndexes, firstHitProbabilities } = this;
    firstHitProbabilities.fill(0);
    for (const ship of this.ships) {
      ship.computeHeat(openIndexes);
      const { expectedUnhitCount, heat } = ship;
      for (let index = 0; index < openIndexes.length; index++) {
        const paddedIndex = openIndexes[index];
        firstHitProbabilities[paddedIndex] += expectedUnhitCount * heat[paddedIndex];
      }
    }
  }

  private addDamagedProbabilities(): void {
    const { cellStates } = this.trackingGrid;
    const { damagedDistribution } = this.hitAssignments;
    for (const paddedIndex of this.openIndexes) {
      if (cellStates[paddedIndex] !== CellState.UNKNOWN) continue;
      this.hitProbabilities[paddedIndex] += damagedDistribution.getCoverProbability(paddedIndex);
    }
  }
}
