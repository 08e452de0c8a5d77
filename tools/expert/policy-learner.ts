import { RidgeRegression } from '../../src/compare/score/luck/ridge-regression.ts';
import type { Random } from '../../src/core/random.ts';
import { type CandidateShots, scoreCandidate } from '../../src/strategies/own-board/expert/linear-policy.ts';

const RIDGE_PENALTY = 5;

export interface LearnerOptions {
  readonly situationCount: number;
  /** The weight of each feature before training, in every situation. */
  readonly initialWeights: Float64Array;
  readonly learningRate: number;
  /** The weights shrink by this fraction in each round, which keeps the policy exploring. */
  readonly weightDecay: number;
}

/** A shot that the policy sampled from a shortlist. */
export interface SampledAction {
  readonly candidateIndex: number;
  readonly situation: number;
  /** The shot's features minus their expectation under the policy: the gradient of its log-probability. */
  readonly centeredFeatures: readonly number[];
}

/**
 * Trains a softmax policy over the shortlist by natural policy gradient. Regressing each action's advantage on its
 * centered features yields the natural gradient, which is then added to the weights.
 */
export class PolicyLearner {
  /** Indexed by situation, then by feature. */
  readonly weights: Float64Array[];
  private readonly random: Random;
  private readonly options: LearnerOptions;
  private readonly regressions: RidgeRegression[];

  constructor(random: Random, options: LearnerOptions) {
    this.random = random;
    this.options = options;
    this.weights = Array.from({ length: options.situationCount }, () => options.initialWeights.slice());
    this.regressions = this.weights.map(({ length }) => new RidgeRegression(length, RIDGE_PENALTY));
  }

  sampleAction(candidates: CandidateShots): SampledAction {
    const { features, situation } = candidates;
    const weights = this.weights[situation];
    const featureCount = weights.length;
    const softmaxTerms = computeSoftmaxTerms(candidates, weights);
    const softmaxTotal = softmaxTerms.reduce((sum, term) => sum + term);
    const candidateIndex = this.sampleIndex(softmaxTerms, softmaxTotal);

    const centeredFeatures: number[] = [];
    for (let feature = 0; feature < featureCount; feature++) {
      let weightedSum = 0;
      for (let index = 0; index < softmaxTerms.length; index++) {
        weightedSum += softmaxTerms[index] * features[index * featureCount + feature];
      }
      centeredFeatures.push(features[candidateIndex * featureCount + feature] - weightedSum / softmaxTotal);
    }
    return { candidateIndex, situation, centeredFeatures };
  }

  /** `advantage` is the estimated number of shots that the action saved. */
  addSample({ situation, centeredFeatures }: SampledAction, advantage: number): void {
    this.regressions[situation].addSample(centeredFeatures, advantage);
  }

  /** Takes one gradient step, and discards the samples. */
  updateWeights(): void {
    const { learningRate, weightDecay } = this.options;
    this.weights.forEach((weights, situation) => {
      const gradient = this.regressions[situation].solve();
      weights.set(weights.map((weight, feature) => weight * (1 - weightDecay) + learningRate * gradient[feature]));
      this.regressions[situation].applyForgettingFactor(0);
    });
  }

  /** Returns a random index of `terms`, with probability `terms[index] / total`. */
  private sampleIndex(terms: readonly number[], total: number): number {
    const uniformSample = (this.random.nextInt32() >>> 0) / 2 ** 32;
    let remainder = uniformSample * total;
    let index = 0;
    while (index < terms.length - 1 && remainder >= terms[index]) {
      remainder -= terms[index];
      index++;
    }
    return index;
  }
}

/** Returns the exponential of each candidate's score, scaled so that the highest is 1. */
function computeSoftmaxTerms({ candidateCount, features }: CandidateShots, weights: Float64Array): number[] {
  const terms: number[] = [];
  let maxScore = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < candidateCount; index++) {
    terms.push(scoreCandidate(features, index, weights));
    maxScore = Math.max(maxScore, terms[index]);
  }
  for (let index = 0; index < candidateCount; index++) terms[index] = Math.exp(terms[index] - maxScore);
  return terms;
}
