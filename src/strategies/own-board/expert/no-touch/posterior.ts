import type { TrackingGrid } from '../../tracking-grid.ts';
import { ClearanceField } from './clearance-field.ts';
import { Occupancy } from './occupancy.ts';
import { UnknownCells } from './unknown-cells.ts';

const INITIAL_ITERATION_COUNT = 2;

/**
 * Estimates where the ships are if they may not touch and none is damaged, given a uniform prior over layouts. A
 * placement's probability is proportional to its clearance, which in turn depends on the probabilities of the others.
 * One shot changes that fixed point little, so each `update` takes one iteration from the previous estimate.
 */
export class NoTouchPosterior {
  readonly trackingGrid: TrackingGrid;
  readonly unknownCells: UnknownCells;
  readonly field: ClearanceField;
  /** The occupancy of all ships afloat. Its `cells` are the hit probabilities. */
  readonly occupancy: Occupancy;
  // By size and then by first cell, the clearance of each placement, or 0 if it covers a known cell.
  private readonly horizontalWeights: Float64Array[];
  private readonly verticalWeights: Float64Array[];
  /** By size, the factor that makes the weights sum to the number of ships afloat. */
  private readonly scaleBySize: Float64Array;
  // Scratch arrays of `sumOccupancy`, which are all zero between its calls.
  private readonly horizontalTails: Float64Array;
  private readonly verticalTails: Float64Array;

  constructor(trackingGrid: TrackingGrid) {
    const paddedLength = trackingGrid.cellStates.length;
    // `getTwoCellHitProbability` reads size 2 in any fleet.
    const maxSize = Math.max(2, trackingGrid.remainingFleet.maxSize);
    this.trackingGrid = trackingGrid;
    this.unknownCells = new UnknownCells(trackingGrid);
    this.field = new ClearanceField(trackingGrid, this.unknownCells);
    this.occupancy = new Occupancy(paddedLength);
    this.horizontalWeights = Array.from({ length: maxSize + 1 }, () => new Float64Array(paddedLength));
    this.verticalWeights = Array.from({ length: maxSize + 1 }, () => new Float64Array(paddedLength));
    // A one-cell ship has no orientation, and the field already holds its clearance.
    this.horizontalWeights[1] = this.field.cellClearances;
    this.verticalWeights[1] = this.field.cellClearances;
    this.scaleBySize = new Float64Array(maxSize + 1);
    this.horizontalTails = new Float64Array(paddedLength);
    this.verticalTails = new Float64Array(paddedLength);
  }

  /** Starts a new game. `trackingGrid` must have been reset. */
  reset(): void {
    this.unknownCells.reset();
    this.field.reset();
    for (let iteration = 0; iteration < INITIAL_ITERATION_COUNT; iteration++) this.update();
  }

  /** Updates the estimate from `trackingGrid`, which must have no hits. */
  update(): void {
    this.unknownCells.removeKnownCells(this.removeCell);
    this.computeWeights();
    this.sumOccupancy();
    this.field.update(this.occupancy, this.trackingGrid.remainingFleet.countShipsWithMinSize(1));
    this.computeWeights();
    this.sumOccupancy();
  }

  /** Returns the probability, at the last `update`, of a ship of `size` cells from `firstIndex` along `step`. */
  getPlacementProbability(firstIndex: number, step: number, size: number): number {
    const weightsBySize = step === 1 ? this.horizontalWeights : this.verticalWeights;
    return this.scaleBySize[size] * weightsBySize[size][firstIndex];
  }

  getOneCellHitProbability(paddedIndex: number): number {
    return this.scaleBySize[1] * this.field.cellClearances[paddedIndex];
  }

  getTwoCellHitProbability(paddedIndex: number): number {
    const horizontal = this.horizontalWeights[2];
    const vertical = this.verticalWeights[2];
    const horizontalWeight = horizontal[paddedIndex - 1] + horizontal[paddedIndex];
    const verticalWeight = vertical[paddedIndex - this.trackingGrid.paddedWidth] + vertical[paddedIndex];
    return this.scaleBySize[2] * (horizontalWeight + verticalWeight);
  }

  private readonly removeCell = (paddedIndex: number): void => {
    const { paddedWidth } = this.trackingGrid;
    this.occupancy.removeCell(paddedIndex, paddedWidth);
    this.field.occupancy.removeCell(paddedIndex, paddedWidth);
    for (let size = 1; size < this.scaleBySize.length; size++) {
      this.horizontalWeights[size][paddedIndex] = 0;
      this.verticalWeights[size][paddedIndex] = 0;
    }
  };

  private computeWeights(): void {
    const { sizes, counts, maxSize } = this.trackingGrid.remainingFleet;
    this.scaleBySize.fill(0);
    for (let size = 1, sizeIndex = 0; size <= maxSize; size++) {
      const totalWeight = size === 1 ? this.sumCellClearances() : this.extendPlacements(size);
      if (sizes[sizeIndex] === size) this.scaleBySize[size] = counts[sizeIndex++] / totalWeight;
    }
  }

  private sumCellClearances(): number {
    const { paddedIndexes, count } = this.unknownCells;
    const { cellClearances } = this.field;
    let totalWeight = 0;
    for (let entry = 0; entry < count; entry++) totalWeight += cellClearances[paddedIndexes[entry]];
    return totalWeight;
  }

  /** Computes the weights of `size` by prepending a cell to each placement of `size - 1`. Returns their sum. */
  private extendPlacements(size: number): number {
    const { paddedIndexes, count } = this.unknownCells;
    const { horizontalFactors, verticalFactors } = this.field;
    const { paddedWidth } = this.trackingGrid;
    const horizontal = this.horizontalWeights[size];
    const vertical = this.verticalWeights[size];
    const shorterHorizontal = this.horizontalWeights[size - 1];
    const shorterVertical = this.verticalWeights[size - 1];
    let totalWeight = 0;
    for (let entry = 0; entry < count; entry++) {
      const index = paddedIndexes[entry];
      const horizontalWeight = horizontalFactors[index] * shorterHorizontal[index + 1];
      const verticalWeight = verticalFactors[index] * shorterVertical[index + paddedWidth];
      horizontal[index] = horizontalWeight;
      vertical[index] = verticalWeight;
      totalWeight += horizontalWeight + verticalWeight;
    }
    return totalWeight;
  }

  /** Sums the probabilities of the placements into `occupancy`. */
  private sumOccupancy(): void {
    const { cells, horizontalLinks, verticalLinks } = this.occupancy;
    const { horizontalTails, verticalTails } = this;
    const { paddedIndexes, count } = this.unknownCells;
    const { paddedWidth, remainingFleet } = this.trackingGrid;
    const { cellClearances } = this.field;
    horizontalLinks.fill(0);
    verticalLinks.fill(0);
    for (let tailLength = remainingFleet.maxSize; tailLength > 1; tailLength--) this.addTailsToLinks(tailLength);
    const oneCellScale = this.scaleBySize[1];
    for (let entry = count - 1; entry >= 0; entry--) {
      const index = paddedIndexes[entry];
      const continuesProbability = horizontalLinks[index] + verticalLinks[index];
      const endsProbability = horizontalTails[index - 1] + verticalTails[index - paddedWidth];
      cells[index] = continuesProbability + endsProbability + oneCellScale * cellClearances[index];
      horizontalTails[index] = 0;
      verticalTails[index] = 0;
    }
  }

  /**
   * Sets the tail arrays to the probability that the last `tailLength` cells of a ship start at each cell, and adds
   * that to the links. Such a ship starts at the cell, or has a tail of `tailLength + 1` at the cell before it.
   */
  private addTailsToLinks(tailLength: number): void {
    const { horizontalLinks, verticalLinks } = this.occupancy;
    const { horizontalTails, verticalTails } = this;
    const { paddedIndexes, count } = this.unknownCells;
    const { paddedWidth } = this.trackingGrid;
    const horizontal = this.horizontalWeights[tailLength];
    const vertical = this.verticalWeights[tailLength];
    const scale = this.scaleBySize[tailLength];
    // In descending order, the cell before still holds the longer tail.
    for (let entry = count - 1; entry >= 0; entry--) {
      const index = paddedIndexes[entry];
      const horizontalTail = scale * horizontal[index] + horizontalTails[index - 1];
      const verticalTail = scale * vertical[index] + verticalTails[index - paddedWidth];
      horizontalTails[index] = horizontalTail;
      verticalTails[index] = verticalTail;
      horizontalLinks[index] += horizontalTail;
      verticalLinks[index] += verticalTail;
    }
  }
}
