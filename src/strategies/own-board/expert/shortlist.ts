import type { Board } from '../../../core/board.ts';
import * as CellState from '../cell-state.ts';
import { DiagonalLattices } from './diagonal-lattices.ts';
import { FEATURE_COUNT, Feature, getSizeClass, ShipFeature, Situation } from './features.ts';
import type { CandidateShots } from './linear-policy.ts';
import { createNeighborRings, type NeighborRing } from './neighbor-rings.ts';
import type { Posterior } from './posterior.ts';
import { SearchPlan } from './search-plan.ts';
import type { UnhitShip } from './unhit-ship.ts';

/** A cell is a candidate if its hit probability is at least this fraction of the highest. */
const MIN_RELATIVE_HIT_PROBABILITY = 0.6;
/** Above this, the best cell is the only candidate: it needs a shot anyway, and its outcome is most useful early. */
const NEAR_CERTAIN_HIT_PROBABILITY = 0.97;
/** A ship size counts as unhit in `situation` if its `expectedUnhitCount` exceeds this. */
const LIKELY_UNHIT_COUNT = 0.3;
/** A ship size contributes `ShipFeature`s only if its `expectedUnhitCount` exceeds this. */
const NEGLIGIBLE_UNHIT_COUNT = 0.02;

/** The candidate shots of `expert`, and their feature vectors. */
export class Shortlist implements CandidateShots {
  /** The candidates, ascending. A `candidateIndex` is an index into this array. */
  readonly paddedIndexes: number[] = [];
  /** A row of `FEATURE_COUNT` values for each candidate. Valid only if there are two or more candidates. */
  readonly features: Float64Array;
  /** A combination of `Situation` flags. Valid only if there are two or more candidates. */
  situation = 0;
  private readonly posterior: Posterior;
  private readonly rings: NeighborRing[];
  private readonly searchPlan: SearchPlan;
  private readonly latticesBySize: DiagonalLattices[] = [];
  // The values that `rings` average, by padded index. The masks hold 0 or 1.
  private readonly onBoardMask: Float64Array;
  private readonly unknownMask: Float64Array;
  private readonly hitMask: Float64Array;
  private readonly squaredRelativeHeat: Float64Array;
  private maxHitProbability = 0;
  private maxFirstHitProbability = 0;

  constructor(posterior: Posterior, board: Board) {
    this.posterior = posterior;
    const { trackingGrid } = posterior;
    const paddedLength = trackingGrid.cellStates.length;
    this.features = new Float64Array(trackingGrid.paddedIndexByCell.length * FEATURE_COUNT);
    this.rings = createNeighborRings(trackingGrid, board);
    this.searchPlan = new SearchPlan(trackingGrid);
    for (const size of trackingGrid.remainingFleet.sizes) {
      this.latticesBySize[size] = new DiagonalLattices(trackingGrid, size);
    }
    this.onBoardMask = new Float64Array(paddedLength);
    for (const paddedIndex of trackingGrid.paddedIndexByCell) this.onBoardMask[paddedIndex] = 1;
    this.unknownMask = new Float64Array(paddedLength);
    this.hitMask = new Float64Array(paddedLength);
    this.squaredRelativeHeat = new Float64Array(paddedLength);
  }

  get candidateCount(): number {
    return this.paddedIndexes.length;
  }

  /** Recomputes the candidates and their features from the posterior. */
  update(): void {
    this.selectCandidates();
    const { candidateCount } = this;
    if (candidateCount < 2) return;
    this.situation = this.classifySituation();
    this.features.fill(0, 0, candidateCount * FEATURE_COUNT);
    this.updateRingInputs();
    for (let candidateIndex = 0; candidateIndex < candidateCount; candidateIndex++) {
      this.computeCellFeatures(this.paddedIndexes[candidateIndex], candidateIndex * FEATURE_COUNT);
    }
    for (const ship of this.posterior.ships) {
      if (ship.expectedUnhitCount > NEGLIGIBLE_UNHIT_COUNT) this.addShipFeatures(ship);
    }
  }

  private selectCandidates(): void {
    const { openIndexes, hitProbabilities, firstHitProbabilities } = this.posterior;
    let maxHitProbability = 0;
    // Positive, because features are divided by it.
    let maxFirstHitProbability = Number.EPSILON;
    for (let index = 0; index < openIndexes.length; index++) {
      const paddedIndex = openIndexes[index];
      if (hitProbabilities[paddedIndex] > maxHitProbability) maxHitProbability = hitProbabilities[paddedIndex];
      if (firstHitProbabilities[paddedIndex] > maxFirstHitProbability) {
        maxFirstHitProbability = firstHitProbabilities[paddedIndex];
      }
    }
    this.maxHitProbability = maxHitProbability;
    this.maxFirstHitProbability = maxFirstHitProbability;

    const isNearCertain = maxHitProbability > NEAR_CERTAIN_HIT_PROBABILITY;
    const threshold = isNearCertain ? maxHitProbability : maxHitProbability * MIN_RELATIVE_HIT_PROBABILITY;
    let candidateCount = 0;
    for (let index = 0; index < openIndexes.length; index++) {
      const paddedIndex = openIndexes[index];
      if (hitProbabilities[paddedIndex] >= threshold) this.paddedIndexes[candidateCount++] = paddedIndex;
    }
    this.paddedIndexes.length = isNearCertain ? 1 : candidateCount;
  }

  private classifySituation(): number {
    const { trackingGrid, ships } = this.posterior;
    let situation = trackingGrid.hitCount > 0 ? Situation.Damaged : 0;
    for (const { size, expectedUnhitCount } of ships) {
      if (expectedUnhitCount > LIKELY_UNHIT_COUNT) situation |= getSizeClass(size).situationFlag;
    }
    return situation;
  }

  private updateRingInputs(): void {
    const { trackingGrid, ships, openIndexes } = this.posterior;
    const { unknownMask, hitMask, squaredRelativeHeat } = this;
    unknownMask.fill(0);
    hitMask.fill(0);
    squaredRelativeHeat.fill(0);
    for (let index = 0; index < openIndexes.length; index++) {
      const paddedIndex = openIndexes[index];
      if (trackingGrid.cellStates[paddedIndex] === CellState.HIT) hitMask[paddedIndex] = 1;
      else unknownMask[paddedIndex] = 1;
    }
    const smallestUnhitShip = ships.find(({ expectedUnhitCount }) => expectedUnhitCount > LIKELY_UNHIT_COUNT);
    if (smallestUnhitShip === undefined) return;
    const { heat, maxHeat } = smallestUnhitShip;
    const scale = 1 / (maxHeat * maxHeat);
    for (let index = 0; index < openIndexes.length; index++) {
      const paddedIndex = openIndexes[index];
      squaredRelativeHeat[paddedIndex] = heat[paddedIndex] * heat[paddedIndex] * scale;
    }
  }

  /** Computes the features that do not belong to a size class, into the row at `rowOffset`. */
  private computeCellFeatures(paddedIndex: number, rowOffset: number): void {
    const { trackingGrid, ships, hitProbabilities, firstHitProbabilities, hitAssignments } = this.posterior;
    const { features, rings, maxFirstHitProbability } = this;
    const sideRing = rings[0];
    const sinkProbability = trackingGrid.hitCount > 0 ? hitAssignments.sinkProbabilities[paddedIndex] : 0;
    let orientationBias = 0;
    for (const { expectedUnhitCount, distribution } of ships) {
      orientationBias += expectedUnhitCount * distribution.getOrientationBias(paddedIndex);
    }
    features[rowOffset + Feature.HitProbability] = hitProbabilities[paddedIndex];
    features[rowOffset + Feature.RelativeHitProbability] = hitProbabilities[paddedIndex] / this.maxHitProbability;
    features[rowOffset + Feature.SinkProbability] = sinkProbability;
    features[rowOffset + Feature.OrientationBias] = Math.abs(orientationBias) / maxFirstHitProbability;
    features[rowOffset + Feature.OnBoardSides] = sideRing.computeMean(this.onBoardMask, paddedIndex);
    features[rowOffset + Feature.HitSides] = sideRing.computeMean(this.hitMask, paddedIndex);
    features[rowOffset + Feature.FirstHitSides] =
      sideRing.computeMean(firstHitProbabilities, paddedIndex) / maxFirstHitProbability;
    for (let ringIndex = 0; ringIndex < rings.length; ringIndex++) {
      const ring = rings[ringIndex];
      features[rowOffset + Feature.UnknownSides + ringIndex] = ring.computeMean(this.unknownMask, paddedIndex);
      features[rowOffset + Feature.HotSides + ringIndex] = ring.computeMean(this.squaredRelativeHeat, paddedIndex);
    }
  }

  /** Adds the `ShipFeature`s of `ship` to the block of its size class, for every candidate. */
  private addShipFeatures(ship: UnhitShip): void {
    const { features, paddedIndexes, searchPlan } = this;
    const { size, expectedUnhitCount, heat, maxHeat } = ship;
    const { firstFeatureIndex, hasPlan } = getSizeClass(size);
    const lattices = this.latticesBySize[size];
    lattices.scoreLattices(ship, this.posterior.openIndexes);
    if (hasPlan) searchPlan.fitToShip(ship);
    for (let candidateIndex = 0; candidateIndex < paddedIndexes.length; candidateIndex++) {
      const paddedIndex = paddedIndexes[candidateIndex];
      const blockOffset = candidateIndex * FEATURE_COUNT + firstFeatureIndex;
      const lateFinds = this.sumLateFinds(ship, paddedIndex, false) + this.sumLateFinds(ship, paddedIndex, true);
      features[blockOffset + ShipFeature.Heat] += (expectedUnhitCount * heat[paddedIndex]) / maxHeat;
      features[blockOffset + ShipFeature.LateFinds] += (expectedUnhitCount * lateFinds) / maxHeat;
      features[blockOffset + ShipFeature.Lattice] += expectedUnhitCount * lattices.getRelativeScore(paddedIndex);
      if (hasPlan && heat[paddedIndex] > 0) {
        features[blockOffset + ShipFeature.Plan] = expectedUnhitCount * searchPlan.getShotProbability(paddedIndex);
      }
    }
  }

  /**
   * Sums the probabilities of the placements through `paddedIndex` in one orientation. Each is discounted by the
   * highest relative first-hit probability among its other cells.
   */
  private sumLateFinds({ size, distribution }: UnhitShip, paddedIndex: number, isVertical: boolean): number {
    const { trackingGrid, firstHitProbabilities } = this.posterior;
    const { cellStates, paddedWidth } = trackingGrid;
    const { probabilities } = distribution;
    const { maxFirstHitProbability } = this;
    const step = isVertical ? paddedWidth : 1;
    const orientationOffset = isVertical ? 1 : 0;
    const shipSpan = size * step;
    let sum = 0;
    let maxProbabilityBefore = 0;
    for (let firstIndex = paddedIndex; firstIndex > paddedIndex - shipSpan; firstIndex -= step) {
      if (cellStates[firstIndex] !== CellState.UNKNOWN) break;
      if (firstIndex < paddedIndex && firstHitProbabilities[firstIndex] > maxProbabilityBefore) {
        maxProbabilityBefore = firstHitProbabilities[firstIndex];
      }
      const probability = probabilities[2 * firstIndex + orientationOffset];
      if (probability === 0) continue;
      let maxOtherProbability = maxProbabilityBefore;
      for (let otherIndex = paddedIndex + step; otherIndex < firstIndex + shipSpan; otherIndex += step) {
        if (firstHitProbabilities[otherIndex] > maxOtherProbability) {
          maxOtherProbability = firstHitProbabilities[otherIndex];
        }
      }
      sum += probability * (1 - maxOtherProbability / maxFirstHitProbability);
    }
    return sum;
  }
}
