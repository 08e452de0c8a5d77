import { getFirstCell, getPlacementStride } from '../../../core/layout.ts';
import type { TrackingGrid } from '../tracking-grid.ts';
import { type HitPlacement, listHitPlacements, listSunkPlacements, type PlacementPredicate } from './hit-placements.ts';
import { PlacementDistribution } from './placement-distribution.ts';
import type { UnhitShip } from './unhit-ship.ts';

/** Sufficient for the hits of one strategy. The scattered hits of several players can have millions of assignments. */
const MAX_STEP_COUNT = 50_000;

/**
 * Enumerates the assignments of the tracking grid's hits by backtracking. An assignment is a set of non-overlapping
 * placements of sunk and damaged ships that covers every hit. Its weight estimates the number of complete layouts that
 * contain it.
 */
export class HitAssignments {
  /** The placement probabilities of all the damaged ships, summed. */
  readonly damagedDistribution: PlacementDistribution;
  /** For each unknown cell, by padded index, the probability that a shot there sinks a ship. */
  readonly sinkProbabilities: Float64Array;
  private readonly trackingGrid: TrackingGrid;
  private readonly isPlacementAllowed: PlacementPredicate | undefined;
  /** The possible placements of each unresolved sunk ship, keyed by the padded index of the sinking shot. */
  private readonly sunkPlacementsByIndex = new Map<number, number[]>();
  /** By padded index: 1 if the partial assignment covers the cell, otherwise 0. */
  private readonly occupiedMask: Uint8Array;
  /** The number of ships afloat that the partial assignment has not placed. */
  private readonly unplacedCountBySize: Int32Array;
  private ships: readonly UnhitShip[] = [];
  /** Parallel to `trackingGrid.hitIndexes`: the result of `listHitPlacements` for each hit. */
  private candidatesByHit: HitPlacement[][] = [];
  private remainingStepCount = 0;

  constructor(trackingGrid: TrackingGrid, isPlacementAllowed?: PlacementPredicate) {
    this.trackingGrid = trackingGrid;
    this.isPlacementAllowed = isPlacementAllowed;
    this.damagedDistribution = new PlacementDistribution(trackingGrid);
    this.sinkProbabilities = new Float64Array(trackingGrid.cellStates.length);
    this.occupiedMask = new Uint8Array(trackingGrid.cellStates.length);
    this.unplacedCountBySize = new Int32Array(trackingGrid.remainingFleet.maxSize + 1);
  }

  /** Must be called immediately after the tracking grid records a sinking at `paddedIndex`. */
  recordSinking(paddedIndex: number): void {
    const sinking = this.trackingGrid.unresolvedSinkings.at(-1);
    if (sinking?.paddedIndex !== paddedIndex) return;
    this.sunkPlacementsByIndex.set(paddedIndex, listSunkPlacements(this.trackingGrid, paddedIndex, sinking.size));
  }

  /**
   * Computes `damagedDistribution`, `sinkProbabilities` and each ship's `expectedUnhitCount`. Returns false if there is
   * no assignment, or if the enumeration exceeds `MAX_STEP_COUNT`.
   */
  computeProbabilities(ships: readonly UnhitShip[]): boolean {
    const { trackingGrid } = this;
    this.ships = ships;
    this.candidatesByHit = [];
    for (let hitNumber = 0; hitNumber < trackingGrid.hitCount; hitNumber++) {
      this.candidatesByHit.push(listHitPlacements(trackingGrid, ships, hitNumber, this.isPlacementAllowed));
    }
    this.remainingStepCount = MAX_STEP_COUNT;
    // Iterative deepening on the number of damaged ships. Each additional one makes an assignment far less probable,
    // so the final pass allows only one more than the minimum.
    let minDamagedCount = 1;
    while (minDamagedCount < trackingGrid.hitCount && this.sumAssignments(minDamagedCount) === 0) minDamagedCount++;
    const totalWeight = this.sumAssignments(minDamagedCount + 1);
    if (totalWeight === 0 || this.remainingStepCount < 0) return false;

    this.damagedDistribution.clear();
    this.sinkProbabilities.fill(0);
    for (const ship of ships) ship.expectedUnhitCount /= totalWeight;
    for (const candidates of this.candidatesByHit) {
      for (const candidate of candidates) this.addProbability(candidate, candidate.assignmentWeight / totalWeight);
    }
    return true;
  }

  private addProbability({ ship, placement, hitCount }: HitPlacement, probability: number): void {
    if (probability === 0) return;
    this.damagedDistribution.addPlacement(placement, ship.size, probability);
    if (hitCount < ship.size - 1) return;
    const step = getPlacementStride(placement, this.trackingGrid.paddedWidth);
    for (let partIndex = 0; partIndex < ship.size; partIndex++) {
      this.sinkProbabilities[getFirstCell(placement) + partIndex * step] += probability;
    }
  }

  /**
   * Returns the total weight of the assignments with at most `maxDamagedCount` damaged ships. Also leaves unnormalized
   * sums in each candidate's `assignmentWeight` and each ship's `expectedUnhitCount`.
   */
  private sumAssignments(maxDamagedCount: number): number {
    for (const candidates of this.candidatesByHit) {
      for (const candidate of candidates) candidate.assignmentWeight = 0;
    }
    for (const ship of this.ships) {
      ship.expectedUnhitCount = 0;
      this.unplacedCountBySize[ship.size] = ship.afloatCount;
    }
    return this.placeSunkShips(0, this.trackingGrid.hitCount, maxDamagedCount);
  }

  /** Recursively tries each placement of the sunk ships from `sinkingIndex` on. Returns the total weight. */
  private placeSunkShips(sinkingIndex: number, uncoveredHitCount: number, maxDamagedCount: number): number {
    const { unresolvedSinkings } = this.trackingGrid;
    if (sinkingIndex === unresolvedSinkings.length)
      return this.placeDamagedShips(0, uncoveredHitCount, maxDamagedCount, 1);
    const { paddedIndex, size } = unresolvedSinkings[sinkingIndex];
    let totalWeight = 0;
    for (const placement of this.sunkPlacementsByIndex.get(paddedIndex) ?? []) {
      if (!this.canBeSunkShip(placement, size) || !this.tryOccupy(placement, size)) continue;
      totalWeight += this.placeSunkShips(sinkingIndex + 1, uncoveredHitCount - (size - 1), maxDamagedCount);
      this.setOccupied(placement, size, 0);
    }
    return totalWeight;
  }

  /** Recursively tries each placement that covers the oldest uncovered hit. Returns the total weight. */
  private placeDamagedShips(
    firstHitNumber: number,
    uncoveredHitCount: number,
    maxDamagedCount: number,
    partialWeight: number,
  ): number {
    if (uncoveredHitCount === 0) return this.completeAssignment(partialWeight);
    const { unplacedCountBySize } = this;
    let hitNumber = firstHitNumber;
    while (this.occupiedMask[this.trackingGrid.hitIndexes[hitNumber]] === 1) hitNumber++;
    let totalWeight = 0;
    for (const candidate of this.candidatesByHit[hitNumber]) {
      const { size } = candidate.ship;
      const unplacedCount = unplacedCountBySize[size];
      if (unplacedCount === 0) continue;
      // The last damaged ship allowed must cover all the remaining hits.
      if (maxDamagedCount === 1 && candidate.hitCount < uncoveredHitCount) continue;
      if (!this.tryOccupy(candidate.placement, size)) continue;
      unplacedCountBySize[size]--;
      const branchWeight = this.placeDamagedShips(
        hitNumber + 1,
        uncoveredHitCount - candidate.hitCount,
        maxDamagedCount - 1,
        partialWeight * unplacedCount * candidate.weight,
      );
      unplacedCountBySize[size]++;
      this.setOccupied(candidate.placement, size, 0);
      candidate.assignmentWeight += branchWeight;
      totalWeight += branchWeight;
    }
    return totalWeight;
  }

  /** Returns the weight of a complete assignment: `partialWeight` times the `totalWeight` of every unplaced ship. */
  private completeAssignment(partialWeight: number): number {
    const { ships, unplacedCountBySize } = this;
    let weight = partialWeight;
    for (const ship of ships) {
      for (let copy = 0; copy < unplacedCountBySize[ship.size]; copy++) weight *= ship.totalWeight;
    }
    for (const ship of ships) ship.expectedUnhitCount += weight * unplacedCountBySize[ship.size];
    return weight;
  }

  /** Returns whether `placement` still covers `size - 1` matching hits. The cell of the sinking shot is `CLEAR`. */
  private canBeSunkShip(placement: number, size: number): boolean {
    const { trackingGrid } = this;
    const step = getPlacementStride(placement, trackingGrid.paddedWidth);
    let hitCount = 0;
    for (let partIndex = 0; partIndex < size; partIndex++) {
      if (trackingGrid.isHitMatchingSize(getFirstCell(placement) + partIndex * step, size)) hitCount++;
    }
    return hitCount === size - 1;
  }

  /** Spends one step and occupies the cells of `placement`. Returns false if one is occupied or no step remains. */
  private tryOccupy(placement: number, size: number): boolean {
    this.remainingStepCount--;
    if (this.remainingStepCount < 0) return false;
    const step = getPlacementStride(placement, this.trackingGrid.paddedWidth);
    for (let partIndex = 0; partIndex < size; partIndex++) {
      if (this.occupiedMask[getFirstCell(placement) + partIndex * step] === 1) return false;
    }
    this.setOccupied(placement, size, 1);
    return true;
  }

  private setOccupied(placement: number, size: number, value: 0 | 1): void {
    const step = getPlacementStride(placement, this.trackingGrid.paddedWidth);
    for (let partIndex = 0; partIndex < size; partIndex++) {
      this.occupiedMask[getFirstCell(placement) + partIndex * step] = value;
    }
  }
}
