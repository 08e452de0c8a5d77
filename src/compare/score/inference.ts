import type { Manifest } from '../plan/manifest.ts';
import {
  ALPHA,
  applyHolmCorrection,
  type CriticalValueFunction,
  computePValue,
  getStudentTCriticalValue,
  type MeanEstimate,
} from './statistics.ts';

/** The procedure that turns a run's estimates into confidence intervals and p-values. */
export interface InferenceMethod {
  readonly getStrategyCriticalValue: CriticalValueFunction;
  readonly getPairCriticalValue: CriticalValueFunction;
  /** Tests each pair's estimate against a true mean of `nullValue`, and corrects for multiple comparisons. */
  computePValues(estimates: readonly MeanEstimate[], nullValue: number): (number | null)[];
}

/** The variance of the normal prior on the standardized effect size. It is tuned for runs of a few hundred games. */
const EFFECT_SIZE_VARIANCE = 0.02;

/** Student's t-test with the Holm correction. Valid only if the sample size is fixed in advance. */
const FIXED_SAMPLE_METHOD: InferenceMethod = {
  getStrategyCriticalValue: getStudentTCriticalValue,
  getPairCriticalValue: getStudentTCriticalValue,
  computePValues: (estimates, nullValue) =>
    applyHolmCorrection(estimates.map((estimate) => computePValue(estimate, nullValue))),
};

export function createInferenceMethod({ stopEarly }: Manifest, pairCount: number): InferenceMethod {
  return stopEarly ? createSequentialMethod(pairCount) : FIXED_SAMPLE_METHOD;
}

/**
 * The sequential t-test with a normal mixture (a mixture SPRT), with the Bonferroni correction over `pairCount` pairs.
 * The test is anytime-valid: its error rate holds for any number of interim analyses.
 */
function createSequentialMethod(pairCount: number): InferenceMethod {
  return {
    getStrategyCriticalValue: (sampleSize) => getSequentialCriticalValue(sampleSize, ALPHA),
    getPairCriticalValue: (sampleSize) => getSequentialCriticalValue(sampleSize, ALPHA / pairCount),
    computePValues: (estimates, nullValue) =>
      estimates.map((estimate) => {
        const pValue = computeSequentialPValue(estimate, nullValue);
        return pValue === null ? null : Math.min(1, pValue * pairCount);
      }),
  };
}

/** Returns the reciprocal of the mixture likelihood ratio, which is an anytime-valid p-value by Ville's inequality. */
function computeSequentialPValue({ mean, sampleSize, standardError }: MeanEstimate, nullValue: number): number | null {
  if (standardError === null) return null;
  const varianceInflation = 1 + sampleSize * EFFECT_SIZE_VARIANCE;
  // The first branch avoids 0 / 0 for a sample with no variance.
  const tStatistic = mean === nullValue ? 0 : (mean - nullValue) / standardError;
  // The sum of squares about `mean`, as a fraction of the sum of squares about `nullValue`.
  const residualFraction = 1 / (1 + tStatistic ** 2 / (sampleSize - 1));
  const varianceRatio = residualFraction + (1 - residualFraction) / varianceInflation;
  return Math.sqrt(varianceInflation) * varianceRatio ** (sampleSize / 2);
}

/** Returns the t statistic at which `computeSequentialPValue` equals `alpha`, or null if `sampleSize` is too small. */
function getSequentialCriticalValue(sampleSize: number, alpha: number): number | null {
  const varianceInflation = 1 + sampleSize * EFFECT_SIZE_VARIANCE;
  const varianceRatio = (alpha / Math.sqrt(varianceInflation)) ** (2 / sampleSize);
  if (varianceRatio <= 1 / varianceInflation) return null;
  return Math.sqrt(((sampleSize - 1) * (1 - varianceRatio)) / (varianceRatio - 1 / varianceInflation));
}
