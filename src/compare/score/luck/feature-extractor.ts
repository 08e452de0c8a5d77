import { type Board, getCellCount } from '../../../core/board.ts';
import { Feature } from './features.ts';
import { NO_SHIP, PlacementCounter } from './placement-counter.ts';
import { NO_GROUP, SearchLengthModel } from './search-length-model.ts';

// The transforms of the search length, as indexes into `lengthsByScale` and `reductionsByScale`.
const LINEAR_SCALE = 0;
const SQRT_SCALE = 1;
const SQUARED_SCALE = 2;

/**
 * Computes each `Feature` of a shot. Its only inputs are the earlier shots and the ship that each one hit, never a
 * placement, which keeps the control variate unbiased. A "group" is the ships of one size, and a ship is "hidden"
 * until its first hit.
 */
export class FeatureExtractor {
  private readonly sizes: readonly number[];
  private readonly clearanceOffsets: readonly number[];
  private readonly cellCount: number;
  private readonly groupByShip: readonly number[];

  // The state of the game.
  private readonly counter: PlacementCounter;
  private readonly searchModel: SearchLengthModel;
  private readonly hitCountByShip: Int32Array;
  private hiddenShipCount = 0;
  private openCellCount = 0;
  private randomReductionByGroup: readonly number[] = [];

  // The values that `prepareShot` computes for the current shot.
  private targetIndex = 0;
  /** The number and the fraction of a hidden ship's placements that cover the target. */
  private readonly coveringCountByGroup: Int32Array;
  private readonly hitProbabilityByGroup: Float64Array;
  /** By scale and group: the maximum length of the search for a hidden ship if the shot misses. */
  private readonly lengthsByScale: Float64Array[];
  /** By scale and group: the decrease in the expected length of the whole search if the shot finds a ship. */
  private readonly reductionsByScale: Float64Array[];
  private expectedSearchLength = 0;
  private expectedReduction = 0;
  private damagedHitProbability = 0;
  private clearedCellCount = 0;

  /** `clearanceOffsets` is the result of `getClearanceOffsets`. */
  constructor(board: Board, sizes: readonly number[], clearanceOffsets: readonly number[]) {
    this.sizes = sizes;
    this.clearanceOffsets = clearanceOffsets;
    this.cellCount = getCellCount(board);
    this.counter = new PlacementCounter(board, sizes);
    this.searchModel = new SearchLengthModel(sizes);
    const { sizeByGroup } = this.searchModel;
    this.groupByShip = sizes.map((size) => sizeByGroup.indexOf(size));
    this.hitCountByShip = new Int32Array(sizes.length);
    const createGroupArray = (): Float64Array => new Float64Array(sizeByGroup.length);
    this.coveringCountByGroup = new Int32Array(sizeByGroup.length);
    this.hitProbabilityByGroup = createGroupArray();
    this.lengthsByScale = [createGroupArray(), createGroupArray(), createGroupArray()];
    this.reductionsByScale = [createGroupArray(), createGroupArray(), createGroupArray()];
  }

  reset(): void {
    const { searchModel } = this;
    this.counter.reset();
    this.hitCountByShip.fill(0);
    searchModel.hiddenCountByGroup.fill(0);
    for (const group of this.groupByShip) searchModel.hiddenCountByGroup[group]++;
    this.hiddenShipCount = this.sizes.length;
    this.openCellCount = this.cellCount;
    this.randomReductionByGroup = searchModel.getRandomSearchReductions();
  }

  /** Computes the values that the features of all ships share for a shot at `paddedIndex`. */
  readonly prepareShot = (paddedIndex: number): void => {
    const { counter, sizes, hitCountByShip, groupByShip, lengthsByScale } = this;
    this.targetIndex = paddedIndex;
    this.clearedCellCount = 0;
    for (const offset of this.clearanceOffsets) {
      this.clearedCellCount += Number(offset !== 0 && counter.isOpen(paddedIndex + offset));
    }
    this.damagedHitProbability = 0;
    let previousGroup = NO_GROUP;
    for (let ship = 0; ship < sizes.length; ship++) {
      const group = groupByShip[ship];
      const isHidden = hitCountByShip[ship] === 0;
      // The hidden ships of a group have equal counts, so one of them is enough.
      if (hitCountByShip[ship] === sizes[ship] || (isHidden && group === previousGroup)) continue;
      const placementCount = counter.countByShip[ship];
      const coveringCount = counter.countCovering(ship, paddedIndex);
      if (!isHidden) {
        this.damagedHitProbability += coveringCount / placementCount;
        continue;
      }
      // A systematic search eliminates about `size` placements with each shot.
      const searchLength = (placementCount - coveringCount) / sizes[ship];
      this.coveringCountByGroup[group] = coveringCount;
      this.hitProbabilityByGroup[group] = coveringCount / placementCount;
      lengthsByScale[LINEAR_SCALE][group] = searchLength;
      lengthsByScale[SQRT_SCALE][group] = Math.sqrt(searchLength);
      lengthsByScale[SQUARED_SCALE][group] = (searchLength * searchLength) / this.cellCount;
      previousGroup = group;
    }
    this.computeSearchReductions();
  };

  /** Adds each feature of a hit on `ship` by the prepared shot, multiplied by `innovation`, to its entry of `sums`. */
  accumulateFeatures(sums: Float64Array, ship: number, innovation: number): void {
    const isFirstHit = this.hitCountByShip[ship] === 0;
    const otherHiddenCount = this.hiddenShipCount - Number(isFirstHit);
    const remainingSearchTerm = (innovation * otherHiddenCount) / (otherHiddenCount + 1);
    sums[Feature.AnyHit] += innovation;
    if (isFirstHit) this.accumulateFirstHit(sums, ship, innovation, remainingSearchTerm);
    else this.accumulateLaterHit(sums, ship, innovation, remainingSearchTerm);
  }

  /** Records that `paddedIndex` holds `hitShip`, or `NO_SHIP`. Call it at most once for each cell. */
  recordShot(paddedIndex: number, hitShip: number): void {
    if (hitShip === NO_SHIP) {
      this.blockCell(paddedIndex, NO_SHIP);
      return;
    }
    this.counter.recordHit(hitShip, paddedIndex);
    for (const offset of this.clearanceOffsets) this.blockCell(paddedIndex + offset, hitShip);
    this.hitCountByShip[hitShip]++;
    if (this.hitCountByShip[hitShip] > 1) return;
    this.hiddenShipCount--;
    this.searchModel.hiddenCountByGroup[this.groupByShip[hitShip]]--;
    this.randomReductionByGroup = this.searchModel.getRandomSearchReductions();
  }

  private computeSearchReductions(): void {
    const { searchModel, lengthsByScale, reductionsByScale } = this;
    const { hiddenCountByGroup } = searchModel;
    for (let scale = 0; scale < lengthsByScale.length; scale++) {
      const lengths = lengthsByScale[scale];
      const expectedLength = searchModel.computeExpectedMaxLength(lengths, NO_GROUP);
      if (scale === LINEAR_SCALE) this.expectedSearchLength = expectedLength;
      for (let group = 0; group < hiddenCountByGroup.length; group++) {
        reductionsByScale[scale][group] =
          hiddenCountByGroup[group] > 0 ? expectedLength - searchModel.computeExpectedMaxLength(lengths, group) : 0;
      }
    }
    const reductions = reductionsByScale[LINEAR_SCALE];
    this.expectedReduction = 0;
    for (let group = 0; group < hiddenCountByGroup.length; group++) {
      this.expectedReduction += hiddenCountByGroup[group] * this.hitProbabilityByGroup[group] * reductions[group];
    }
  }

  private accumulateFirstHit(sums: Float64Array, ship: number, innovation: number, remainingSearchTerm: number): void {
    const { reductionsByScale, cellCount, openCellCount } = this;
    const group = this.groupByShip[ship];
    const size = this.sizes[ship];
    const reductionTerm = innovation * reductionsByScale[LINEAR_SCALE][group];
    const randomReductionTerm = innovation * this.randomReductionByGroup[group];
    const lengthAfterHitTerm = innovation * this.expectedSearchLength - reductionTerm;
    sums[Feature.FirstHit] += innovation;
    sums[Feature.SearchReduction] += reductionTerm;
    sums[Feature.SqrtSearchReduction] += innovation * reductionsByScale[SQRT_SCALE][group];
    sums[Feature.SquaredSearchReduction] += innovation * reductionsByScale[SQUARED_SCALE][group];
    sums[Feature.ReductionTimesProbability] += reductionTerm * this.hitProbabilityByGroup[group];
    sums[Feature.ReductionOverSize] += reductionTerm / size;
    sums[Feature.ReductionTimesDamagedProbability] += reductionTerm * this.damagedHitProbability;
    sums[Feature.RandomSearchReduction] += randomReductionTerm;
    sums[Feature.RandomSearchReductionInCells] += randomReductionTerm * openCellCount;
    sums[Feature.FirstHitTimesOpenFraction] += (innovation * openCellCount) / cellCount;
    sums[Feature.FirstHitTimesCoverage] += (innovation * this.coveringCountByGroup[group]) / size;
    sums[Feature.FirstHitTimesRemainingSearch] += remainingSearchTerm;
    sums[Feature.FirstHitTimesSizeAndSearch] += (size * lengthAfterHitTerm) / cellCount;
    sums[Feature.FirstHitTimesCleared] += remainingSearchTerm * this.clearedCellCount;
  }

  private accumulateLaterHit(sums: Float64Array, ship: number, innovation: number, remainingSearchTerm: number): void {
    const countAfterHit = this.counter.countCovering(ship, this.targetIndex);
    const countAfterMiss = this.counter.countByShip[ship] - countAfterHit;
    const narrowingTerm = innovation * (Math.sqrt(countAfterMiss) - Math.sqrt(countAfterHit));
    sums[Feature.LaterHitOverSize] += innovation / this.sizes[ship];
    sums[Feature.LaterHitTimesRemainingSearch] += remainingSearchTerm;
    sums[Feature.LaterHitTimesExpectedReduction] += innovation * this.expectedReduction;
    sums[Feature.LaterHitNarrowing] += narrowingTerm;
    sums[Feature.LaterHitNarrowingAtEnd] += this.hiddenShipCount === 0 ? narrowingTerm : 0;
    sums[Feature.LaterHitTimesCleared] += remainingSearchTerm * this.clearedCellCount;
  }

  private blockCell(paddedIndex: number, exemptShip: number): void {
    this.openCellCount -= Number(this.counter.isOpen(paddedIndex));
    this.counter.blockCell(paddedIndex, exemptShip);
  }
}
