// Fits the coefficients of the control variate that meter.ts describes, online and separately for each strategy.
// The coefficients for a game are fitted only to earlier games, so its luck has a mean of zero however poor the fit.
//
// The regression predicts the residual of a fixed linear predictor that was fitted to `density` offline (weights.ts),
// so the ridge penalty shrinks the estimate toward that predictor. During the warm-up there are too few games to fit
// every feature, and the only inputs are the two fixed predictors, of `density` and of `hunt`.
import type { Batch } from '../../batch.ts';
import type { Manifest } from '../../plan/manifest.ts';
import { Feature } from './features.ts';
import { MEASURE_COUNT, VARIANCE_INDEX } from './meter.ts';
import { RidgeRegression } from './ridge-regression.ts';
import { NON_TOUCHING_WEIGHTS, type PredictorWeights, TOUCHING_WEIGHTS } from './weights.ts';

const WARM_UP_GAME_COUNT = 500;
/** The number of games between fits after the warm-up. During the warm-up, every game is followed by a fit. */
const REFIT_INTERVAL = 100;
/** The constant last input of each regression. It is large so that the penalty barely shrinks the intercept. */
const INTERCEPT_INPUT = 1000;
/** The two fixed predictors and the intercept. */
const WARM_UP_INPUT_COUNT = 3;
const WARM_UP_PENALTY = 16;
const FULL_PENALTY = 1;
/** The false positive rate of the two-sided test in `isLayoutLeakDetected`. */
const LEAK_TEST_ALPHA = 1e-6;

/** Returns one adjuster for each strategy of `manifest`, or none if the run reports raw scores. */
export function createLuckAdjusters({ removesLuck, strategies, config }: Manifest): LuckAdjuster[] {
  const { rules } = config;
  if (!removesLuck || !('touching' in rules)) return [];
  const weights = rules.touching === 'allowed' ? TOUCHING_WEIGHTS : NON_TOUCHING_WEIGHTS;
  return strategies.map((_, column) => new LuckAdjuster(column, weights));
}

/** Converts the measures of one strategy's games to luck: the number of shots that chance saved in each game. */
export class LuckAdjuster {
  /** The strategy's column in each `Batch`. */
  private readonly column: number;
  private readonly weights: PredictorWeights;
  private readonly warmUpRegression = new RidgeRegression(WARM_UP_INPUT_COUNT, WARM_UP_PENALTY);
  private readonly fullRegression = new RidgeRegression(Feature.Count + 1, FULL_PENALTY);
  private readonly warmUpInputs = new Float64Array(WARM_UP_INPUT_COUNT).fill(INTERCEPT_INPUT);
  private readonly fullInputs = new Float64Array(Feature.Count + 1).fill(INTERCEPT_INPUT);
  private coefficients: Float64Array = new Float64Array(WARM_UP_INPUT_COUNT);
  private gameCount = 0;
  // A game's innovation is its hit count minus its expected hit count. These are the sums, over all games, of the
  // innovation, of its square, and of its predicted variance.
  private innovationSum = 0;
  private squaredInnovationSum = 0;
  private predictedVariance = 0;

  constructor(column: number, weights: PredictorWeights) {
    this.column = column;
    this.weights = weights;
  }

  /**
   * Whether the strategy's hits deviate from their probabilities by more than Bernstein's inequality allows at
   * `LEAK_TEST_ALPHA`, which indicates that it has access to the layouts.
   */
  get isLayoutLeakDetected(): boolean {
    const observedVariance = this.squaredInnovationSum - this.innovationSum ** 2 / this.gameCount;
    const variance = Math.max(this.predictedVariance, observedVariance);
    const logTerm = Math.log(2 / LEAK_TEST_ALPHA);
    return Math.abs(this.innovationSum) > Math.sqrt(2 * variance * logTerm) + (2 / 3) * logTerm;
  }

  /** Returns the luck of each game of a batch, and updates the fit. Pass each batch once, in order of game number. */
  estimateLuck({ count, scores, luckMeasures }: Batch): Float64Array {
    const luckByGame = new Float64Array(count);
    for (let index = 0; index < count; index++) {
      const record = this.column * count + index;
      const gameMeasures = (luckMeasures as Float32Array).subarray(
        record * MEASURE_COUNT,
        (record + 1) * MEASURE_COUNT,
      );
      const baseline = this.loadInputs(gameMeasures);
      luckByGame[index] = -this.predictExcessShots(baseline);
      this.updateLeakTest(gameMeasures);
      this.updateFit(scores[record] - baseline);
    }
    return luckByGame;
  }

  /** Sets the inputs of both regressions from one game, and returns the baseline: the predictor of `density`. */
  private loadInputs(measures: Float32Array): number {
    const { warmUpInputs, fullInputs, weights } = this;
    let densityPrediction = 0;
    let huntPrediction = 0;
    for (let feature = 0; feature < Feature.Count; feature++) {
      fullInputs[feature] = measures[feature];
      densityPrediction += weights[feature][0] * measures[feature];
      huntPrediction += weights[feature][1] * measures[feature];
    }
    warmUpInputs[0] = densityPrediction;
    warmUpInputs[1] = huntPrediction;
    return densityPrediction;
  }

  /** Returns the number of shots that chance added. The intercept is omitted, because its mean is not zero. */
  private predictExcessShots(baseline: number): number {
    const inputs = this.gameCount < WARM_UP_GAME_COUNT ? this.warmUpInputs : this.fullInputs;
    let excessShots = baseline;
    for (let index = 0; index < inputs.length - 1; index++) excessShots += this.coefficients[index] * inputs[index];
    return excessShots;
  }

  private updateLeakTest(measures: Float32Array): void {
    this.innovationSum += measures[Feature.AnyHit];
    this.squaredInnovationSum += measures[Feature.AnyHit] ** 2;
    this.predictedVariance += measures[VARIANCE_INDEX];
  }

  private updateFit(residual: number): void {
    this.fullRegression.addSample(this.fullInputs, residual);
    this.gameCount++;
    if (this.gameCount < WARM_UP_GAME_COUNT) {
      this.warmUpRegression.addSample(this.warmUpInputs, residual);
      this.coefficients = this.warmUpRegression.solve();
    } else if (this.gameCount % REFIT_INTERVAL === 0) {
      this.coefficients = this.fullRegression.solve();
    }
  }
}
