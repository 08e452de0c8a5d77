import type { TrackingGrid } from '../tracking-grid.ts';
import type { UnhitShip } from './unhit-ship.ts';

interface PlanParameters {
  readonly initialSkipProbability: number;
  /** The odds of skipping a cell when shots at other cells would find every placement through it. */
  readonly maxSkipOdds: number;
  /** The fraction of those odds that is lost for each placement that no other shot would find. */
  readonly penalty: number;
}

const TWO_CELL_PARAMETERS: PlanParameters = { initialSkipProbability: 0.4, maxSkipOdds: 4, penalty: 0.8 };
const THREE_CELL_PARAMETERS: PlanParameters = { initialSkipProbability: 0.55, maxSkipOdds: 10, penalty: 0.9 };
const PASS_COUNT = 4;

/**
 * Approximates a minimum hitting set: the fewest shots that find a ship of two or three cells in any placement. The
 * exact set is expensive to compute and not unique, so a mean-field iteration gives each cell a probability of being
 * skipped, which is high where the other cells of its placements are not skipped. The result resembles a lattice that
 * is fitted to the shots so far.
 */
export class SearchPlan {
  private readonly paddedWidth: number;
  /** The plan reads two cells away but the padding is one cell deep, so a `planIndex` is a padded index plus this. */
  private readonly margin: number;
  /** By `planIndex`. 0 where the ship cannot lie. */
  private readonly skipProbabilities: Float64Array;
  /** The padded indexes, one checkerboard color before the other, so that the whole board breaks ties alike. */
  private readonly updateOrder: Int32Array;
  /** Scratch space for the `planIndex` of each cell where the ship can lie. */
  private readonly activePlanIndexes: Int32Array;

  constructor(trackingGrid: TrackingGrid) {
    const { paddedWidth, paddedIndexByCell, cellStates } = trackingGrid;
    this.paddedWidth = paddedWidth;
    this.margin = paddedWidth;
    this.skipProbabilities = new Float64Array(cellStates.length + 2 * this.margin);
    this.updateOrder = paddedIndexByCell.toSorted(
      (a, b) => trackingGrid.getCheckerboardColor(a) - trackingGrid.getCheckerboardColor(b) || a - b,
    );
    this.activePlanIndexes = new Int32Array(paddedIndexByCell.length);
  }

  /** Recomputes the plan for a ship whose `size` is 2 or 3. */
  fitToShip({ size, heat }: UnhitShip): void {
    const { skipProbabilities, updateOrder, activePlanIndexes, margin, paddedWidth } = this;
    const { initialSkipProbability, maxSkipOdds, penalty } = size === 2 ? TWO_CELL_PARAMETERS : THREE_CELL_PARAMETERS;
    let activeCount = 0;
    skipProbabilities.fill(0);
    for (let index = 0; index < updateOrder.length; index++) {
      if (heat[updateOrder[index]] === 0) continue;
      const planIndex = updateOrder[index] + margin;
      activePlanIndexes[activeCount++] = planIndex;
      skipProbabilities[planIndex] = initialSkipProbability;
    }
    for (let pass = 0; pass < PASS_COUNT; pass++) {
      for (let index = 0; index < activeCount; index++) {
        const planIndex = activePlanIndexes[index];
        const horizontalFactor = this.computeSkipFactor(planIndex, 1, size, penalty);
        const verticalFactor = this.computeSkipFactor(planIndex, paddedWidth, size, penalty);
        const skipOdds = maxSkipOdds * horizontalFactor * verticalFactor;
        skipProbabilities[planIndex] = skipOdds / (1 + skipOdds);
      }
    }
  }

  /** Returns the probability that the plan includes a shot at `paddedIndex`, a cell where the ship can lie. */
  getShotProbability(paddedIndex: number): number {
    return 1 - this.skipProbabilities[paddedIndex + this.margin];
  }

  /**
   * Returns the product, over the placements through `planIndex` along `step`, of 1 minus `penalty` times the
   * probability that all the other cells of the placement are skipped.
   */
  private computeSkipFactor(planIndex: number, step: number, size: number, penalty: number): number {
    const { skipProbabilities } = this;
    const penaltyBefore = penalty * skipProbabilities[planIndex - step];
    const penaltyAfter = penalty * skipProbabilities[planIndex + step];
    if (size === 2) return (1 - penaltyBefore) * (1 - penaltyAfter);
    return (
      (1 - penaltyBefore * skipProbabilities[planIndex - 2 * step]) *
      (1 - penaltyBefore * skipProbabilities[planIndex + step]) *
      (1 - penaltyAfter * skipProbabilities[planIndex + 2 * step])
    );
  }
}
