import { RidgeRegression } from '../../../src/compare/score/luck/ridge-regression.ts';
import type { NoTouchPosterior } from '../../../src/strategies/own-board/expert/no-touch/posterior.ts';

const INPUT_COUNT = 7;
const RIDGE_PENALTY = 0.001;
/** The weight that the samples of earlier rounds retain after each round. */
const FORGETTING_FACTOR = 0.9;

/** The linear value model of one remaining fleet. */
interface ValueModel {
  readonly regression: RidgeRegression;
  coefficients: Float64Array;
}

/** The critic's evaluation of the state before a shot in hunt mode. */
export interface StateEvaluation {
  readonly model: ValueModel;
  readonly inputs: readonly number[];
  /** The expected number of shots in the rest of the game. */
  readonly value: number;
}

/** The value function of the actor-critic training, for the games of one config. */
export class NoTouchCritic {
  private readonly posterior: NoTouchPosterior;
  private readonly modelByFleetKey = new Map<number, ValueModel>();

  constructor(posterior: NoTouchPosterior) {
    this.posterior = posterior;
  }

  /** Evaluates the current state. `posterior` must be up to date. */
  evaluateState(): StateEvaluation {
    const model = this.modelByFleetKey.getOrInsertComputed(this.getFleetKey(), () => ({
      regression: new RidgeRegression(INPUT_COUNT, RIDGE_PENALTY),
      coefficients: new Float64Array(INPUT_COUNT),
    }));
    const inputs = this.computeInputs();
    const value = inputs.reduce((sum, input, index) => sum + input * model.coefficients[index], 0);
    return { model, inputs, value };
  }

  addSample({ model, inputs }: StateEvaluation, remainingShotCount: number): void {
    model.regression.addSample(inputs, remainingShotCount);
  }

  fitModels(): void {
    for (const model of this.modelByFleetKey.values()) {
      model.coefficients = model.regression.solve();
      model.regression.applyForgettingFactor(FORGETTING_FACTOR);
    }
  }

  /** Returns a number with one hexadecimal digit for each size: the count of its ships afloat. */
  private getFleetKey(): number {
    const { sizes, counts } = this.posterior.trackingGrid.remainingFleet;
    return sizes.reduce((key, size, sizeIndex) => key + (counts[sizeIndex] << (4 * size)), 0);
  }

  /** Returns the intercept, and measures of how many cells are unknown and how concentrated the ships are on them. */
  private computeInputs(): number[] {
    const { unknownCells, occupancy, trackingGrid } = this.posterior;
    const { paddedIndexes, count, mask } = unknownCells;
    let sidePairCount = 0;
    let diagonalPairCount = 0;
    let squaredCellSum = 0;
    let squaredLinkSum = 0;
    for (let entry = 0; entry < count; entry++) {
      const paddedIndex = paddedIndexes[entry];
      const belowIndex = paddedIndex + trackingGrid.paddedWidth;
      sidePairCount += mask[paddedIndex + 1] + mask[belowIndex];
      diagonalPairCount += mask[belowIndex - 1] + mask[belowIndex + 1];
      squaredCellSum += occupancy.cells[paddedIndex] ** 2;
      squaredLinkSum += occupancy.horizontalLinks[paddedIndex] ** 2 + occupancy.verticalLinks[paddedIndex] ** 2;
    }
    const linkSpread = squaredLinkSum > 0 ? 1 / Math.sqrt(squaredLinkSum) : 0;
    return [1, count, Math.sqrt(count), sidePairCount, diagonalPairCount, 1 / squaredCellSum, linkSpread];
  }
}
