// Luck is a control variate for a game's shot count: a quantity with a mean of exactly zero that is strongly correlated
// with the score, so that subtracting it lowers the variance and adds no bias. The construction follows AIVAT.
//
// 1. Condition on the shots so far and on the true placements of the other ships. Layouts are uniform, so a ship's
//    remaining placements are equally likely, and the probability `p` that the next shot hits it is a ratio of counts.
// 2. The innovation `hit - p`, where `hit` is 0 or 1, is therefore a martingale difference: its conditional mean is
//    zero. So is its product with any feature that does not depend on that ship's placement (feature-extractor.ts).
// 3. `LuckMeter` sums those products over the shots and ships of a game, with one sum for each feature.
// 4. `LuckAdjuster` combines the sums into a number of shots, with coefficients fitted by regression.
import { getCellCount } from '../../../core/board.ts';
import { getShipSizes } from '../../../core/fleet.ts';
import { getFirstCell, getPlacementStride } from '../../../core/layout.ts';
import { createPaddedIndexTable, getClearanceOffsets } from '../../../core/padded-grid.ts';
import type { BoardSetup } from '../../../games/own-board/rules.ts';
import { getShotCell, isTorpedoShot } from '../../../strategies/own-board/shot-encoding.ts';
import { FeatureExtractor } from './feature-extractor.ts';
import { Feature } from './features.ts';
import { NO_SHIP, PlacementCounter } from './placement-counter.ts';

/** A game's measures are one sum for each `Feature`, followed by the sum of the innovations' variances, `p(1 - p)`. */
export const VARIANCE_INDEX = Feature.Count;
export const MEASURE_COUNT = VARIANCE_INDEX + 1;

/** Replays finished games to compute their measures. One instance reuses its buffers for any number of games. */
export class LuckMeter {
  private readonly columnCount: number;
  private readonly sizes: readonly number[];
  private readonly paddedIndexByCell: Int32Array;
  private readonly clearanceOffsets: readonly number[];
  private readonly measures: Float64Array = new Float64Array(MEASURE_COUNT);
  /** The index of the ship on each cell, or `NO_SHIP`. */
  private readonly shipByCell: Int16Array;
  private readonly revealedMask: Uint8Array;
  private readonly unrevealedCountByShip: Int32Array;
  /** Conditioned on the true placements of the other ships. Using its counts in a feature would bias the result. */
  private readonly conditionalCounter: PlacementCounter;
  private readonly featureExtractor: FeatureExtractor;

  constructor({ board, fleet, rules }: BoardSetup) {
    this.columnCount = board.columns;
    this.sizes = getShipSizes(fleet);
    this.paddedIndexByCell = createPaddedIndexTable(board);
    this.clearanceOffsets = getClearanceOffsets(board, rules.touching);
    this.shipByCell = new Int16Array(getCellCount(board));
    this.revealedMask = new Uint8Array(getCellCount(board));
    this.unrevealedCountByShip = new Int32Array(this.sizes.length);
    this.conditionalCounter = new PlacementCounter(board, this.sizes);
    this.featureExtractor = new FeatureExtractor(board, this.sizes, this.clearanceOffsets);
  }

  /**
   * Returns the measures of the game in which the first `shotCount` of `encodedShots` were fired at the layout that
   * starts at `layouts[offset]`. The next call overwrites the returned array.
   */
  readonly measureGame = (
    layouts: ArrayLike<number>,
    offset: number,
    encodedShots: ArrayLike<number>,
    shotCount: number,
  ): Float64Array => {
    this.startGame(layouts, offset);
    for (let shotIndex = 0; shotIndex < shotCount; shotIndex++) {
      const shot = encodedShots[shotIndex];
      const cell = getShotCell(shot);
      const hitShip = this.shipByCell[cell];
      this.accumulateInnovations(this.paddedIndexByCell[cell], hitShip);
      if (isTorpedoShot(shot) && hitShip !== NO_SHIP) this.revealShip(hitShip, layouts[offset + hitShip]);
      else this.revealCell(cell);
    }
    return this.measures;
  };

  private startGame(layouts: ArrayLike<number>, offset: number): void {
    this.measures.fill(0);
    this.shipByCell.fill(NO_SHIP);
    this.revealedMask.fill(0);
    this.unrevealedCountByShip.set(this.sizes);
    this.conditionalCounter.reset();
    this.featureExtractor.reset();
    for (let ship = 0; ship < this.sizes.length; ship++) this.placeShip(ship, layouts[offset + ship]);
  }

  private placeShip(ship: number, placement: number): void {
    const stride = getPlacementStride(placement, this.columnCount);
    for (let partIndex = 0; partIndex < this.sizes[ship]; partIndex++) {
      const cell = getFirstCell(placement) + partIndex * stride;
      this.shipByCell[cell] = ship;
      for (const offset of this.clearanceOffsets) {
        this.conditionalCounter.blockCell(this.paddedIndexByCell[cell] + offset, ship);
      }
    }
  }

  /** Adds the terms of one shot to `measures`. `hitShip` is the ship on the target cell, or `NO_SHIP`. */
  private accumulateInnovations(paddedIndex: number, hitShip: number): void {
    const { measures, conditionalCounter, featureExtractor, unrevealedCountByShip } = this;
    featureExtractor.prepareShot(paddedIndex);
    for (let ship = 0; ship < unrevealedCountByShip.length; ship++) {
      if (unrevealedCountByShip[ship] === 0) continue;
      const probability = conditionalCounter.countCovering(ship, paddedIndex) / conditionalCounter.countByShip[ship];
      if (probability === 0 || probability === 1) continue;
      featureExtractor.accumulateFeatures(measures, ship, Number(ship === hitShip) - probability);
      measures[VARIANCE_INDEX] += probability * (1 - probability);
    }
  }

  private revealShip(ship: number, placement: number): void {
    const stride = getPlacementStride(placement, this.columnCount);
    for (let partIndex = 0; partIndex < this.sizes[ship]; partIndex++) {
      this.revealCell(getFirstCell(placement) + partIndex * stride);
    }
  }

  /** A cell is revealed only once: under `recovery` it can be hit again, but that adds no information. */
  private revealCell(cell: number): void {
    if (this.revealedMask[cell]) return;
    const ship = this.shipByCell[cell];
    const paddedIndex = this.paddedIndexByCell[cell];
    this.revealedMask[cell] = 1;
    this.conditionalCounter.blockCell(paddedIndex, ship);
    this.featureExtractor.recordShot(paddedIndex, ship);
    if (ship === NO_SHIP) return;
    this.conditionalCounter.recordHit(ship, paddedIndex);
    this.unrevealedCountByShip[ship]--;
  }
}
