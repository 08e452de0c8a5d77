import type { TrackingGrid } from '../../tracking-grid.ts';
import { Occupancy } from './occupancy.ts';
import type { UnknownCells } from './unknown-cells.ts';

/** The fraction of the way that each update moves toward the new estimate. Much higher values oscillate. */
const DAMPING_FACTOR = 0.35;
/** Occupancies are estimates, so they may make a placement improbable but never impossible. */
const MIN_VACANCY = 0.05;

/**
 * Estimates the clearance of every placement: the probability that no other ship overlaps or touches it.
 *
 * The estimate is the cluster variation (Kikuchi) approximation. A cluster is a group of cells that at most one ship
 * can enter: a pair of adjacent cells, or under `touching: none` also a 2×2 block. Its vacancy, the probability that no
 * ship does, follows exactly from the occupancy. A placement's clearance is the product of the vacancies of the
 * clusters that it enters, corrected by inclusion-exclusion for the ships that are in several of those clusters.
 *
 * That product has one factor for each cell of the placement: `cellClearances` for the last cell, and
 * `horizontalFactors` or `verticalFactors` for the others. All arrays are indexed by padded index.
 */
export class ClearanceField {
  readonly cellClearances: Float64Array;
  readonly horizontalFactors: Float64Array;
  readonly verticalFactors: Float64Array;
  /** The occupancy of the other ships, from the point of view of any one ship. */
  readonly occupancy: Occupancy;
  private readonly trackingGrid: TrackingGrid;
  private readonly unknownCells: UnknownCells;
  // The vacancy of each cluster, stored at its top left cell.
  private readonly horizontalPairs: Float64Array;
  private readonly verticalPairs: Float64Array;
  private readonly blocks: Float64Array;

  constructor(trackingGrid: TrackingGrid, unknownCells: UnknownCells) {
    const paddedLength = trackingGrid.cellStates.length;
    this.trackingGrid = trackingGrid;
    this.unknownCells = unknownCells;
    this.cellClearances = new Float64Array(paddedLength);
    this.horizontalFactors = new Float64Array(paddedLength);
    this.verticalFactors = new Float64Array(paddedLength);
    this.occupancy = new Occupancy(paddedLength);
    this.horizontalPairs = new Float64Array(paddedLength);
    this.verticalPairs = new Float64Array(paddedLength);
    this.blocks = new Float64Array(paddedLength);
  }

  /** Makes the clearance of every placement on the board 1. `unknownCells` must have been reset. */
  reset(): void {
    this.occupancy.clear();
    this.cellClearances.set(this.unknownCells.mask);
    this.horizontalFactors.fill(1);
    this.verticalFactors.fill(1);
  }

  /** Moves the field toward `fleetOccupancy`, which is that of all `shipCount` ships afloat. */
  update(fleetOccupancy: Occupancy, shipCount: number): void {
    this.blendOccupancy(fleetOccupancy, shipCount);
    this.computeVacancies();
    if (this.trackingGrid.isDiagonalTouchingForbidden) this.computeFactorsFromBlocks();
    else this.computeFactorsFromPairs();
  }

  private blendOccupancy(fleetOccupancy: Occupancy, shipCount: number): void {
    const { cells, horizontalLinks, verticalLinks } = this.occupancy;
    const { cells: newCells, horizontalLinks: newHorizontalLinks, verticalLinks: newVerticalLinks } = fleetOccupancy;
    const { paddedIndexes, count } = this.unknownCells;
    const oldWeight = 1 - DAMPING_FACTOR;
    // A ship does not conflict with itself.
    const newWeight = (DAMPING_FACTOR * (shipCount - 1)) / shipCount;
    for (let entry = 0; entry < count; entry++) {
      const index = paddedIndexes[entry];
      cells[index] = oldWeight * cells[index] + newWeight * newCells[index];
      horizontalLinks[index] = oldWeight * horizontalLinks[index] + newWeight * newHorizontalLinks[index];
      verticalLinks[index] = oldWeight * verticalLinks[index] + newWeight * newVerticalLinks[index];
    }
  }

  /** A ship that enters a cluster covers one more cell than links in it, so the cluster's occupancy is cells − links. */
  private computeVacancies(): void {
    const { horizontalPairs, verticalPairs, blocks } = this;
    const { cells, horizontalLinks, verticalLinks } = this.occupancy;
    const { paddedWidth } = this.trackingGrid;
    const endIndex = cells.length - paddedWidth - 1;
    let leftColumn = 0;
    for (let index = 0; index < endIndex; index++) {
      const below = index + paddedWidth;
      const rightColumn = cells[index + 1] + cells[below + 1] - verticalLinks[index + 1];
      horizontalPairs[index] = getVacancy(cells[index] + cells[index + 1] - horizontalLinks[index]);
      verticalPairs[index] = getVacancy(leftColumn);
      blocks[index] = getVacancy(leftColumn + rightColumn - horizontalLinks[index] - horizontalLinks[below]);
      leftColumn = rightColumn;
    }
  }

  /** For `touching: none`. A cell is in four blocks, which overlap in four pairs, which overlap in the cell. */
  private computeFactorsFromBlocks(): void {
    const { horizontalPairs, verticalPairs, blocks, cellClearances, horizontalFactors, verticalFactors } = this;
    const { cells } = this.occupancy;
    const { paddedIndexes, count } = this.unknownCells;
    const { paddedWidth } = this.trackingGrid;
    for (let entry = 0; entry < count; entry++) {
      const index = paddedIndexes[entry];
      const above = index - paddedWidth;
      const leftBlocks = blocks[above - 1] * blocks[index - 1];
      const upperBlocks = blocks[above - 1] * blocks[above];
      const overlapCorrection = getVacancy(cells[index]) / this.multiplyPairVacancies(index);
      cellClearances[index] = overlapCorrection * leftBlocks * blocks[above] * blocks[index];
      // These omit the two blocks and the pair that the ship's next cell also has.
      horizontalFactors[index] = overlapCorrection * leftBlocks * horizontalPairs[index];
      verticalFactors[index] = overlapCorrection * upperBlocks * verticalPairs[index];
    }
  }

  /** For `touching: corners`. A cell is in four pairs, which overlap in the cell. */
  private computeFactorsFromPairs(): void {
    const { horizontalPairs, verticalPairs, cellClearances, horizontalFactors, verticalFactors } = this;
    const { cells, horizontalLinks, verticalLinks } = this.occupancy;
    const { paddedIndexes, count } = this.unknownCells;
    const { paddedWidth } = this.trackingGrid;
    for (let entry = 0; entry < count; entry++) {
      const index = paddedIndexes[entry];
      const cellVacancy = getVacancy(cells[index]);
      const clearance = this.multiplyPairVacancies(index) / (cellVacancy * cellVacancy * cellVacancy);
      cellClearances[index] = clearance;
      // These omit the ships that also touch the next cell: those in the shared pair, and those parallel to it.
      const rowsBeside =
        getVacancy(horizontalLinks[index - paddedWidth]) * getVacancy(horizontalLinks[index + paddedWidth]);
      const columnsBeside = getVacancy(verticalLinks[index - 1]) * getVacancy(verticalLinks[index + 1]);
      horizontalFactors[index] = clearance / (horizontalPairs[index] * rowsBeside);
      verticalFactors[index] = clearance / (verticalPairs[index] * columnsBeside);
    }
  }

  /** Returns the product of the vacancies of the four pairs that contain the cell at `index`. */
  private multiplyPairVacancies(index: number): number {
    const { horizontalPairs, verticalPairs } = this;
    const above = index - this.trackingGrid.paddedWidth;
    return horizontalPairs[index - 1] * horizontalPairs[index] * verticalPairs[above] * verticalPairs[index];
  }
}

function getVacancy(occupancy: number): number {
  return Math.max(1 - occupancy, MIN_VACANCY);
}
