// The standard normal distribution, and Student's t distribution for an integer number of degrees of freedom.
import { createRequire } from 'node:module';

type CephesModule = Record<'incbet' | 'ndtr' | 'ndtri' | 'stdtri', (...args: number[]) => number>;

// Only the CommonJS build of `cephes` initializes its WebAssembly synchronously.
const {
  incbet: computeIncompleteBeta,
  ndtr: normalCdf,
  ndtri: normalQuantile,
  stdtri: searchStudentTQuantile,
}: CephesModule = createRequire(import.meta.url)('cephes');

/** With more degrees of freedom than this, the root search in Cephes's `stdtri` fails in the far tails. */
const MAX_SEARCH_DEGREES_OF_FREEDOM = 200;

export { normalCdf, normalQuantile };

/** Returns P(T ≤ `t`) for `df` degrees of freedom. */
export function computeStudentTCdf(t: number, df: number): number {
  // The two forms are equivalent. Each is used where its last argument is not near 1, which would lose precision.
  const tailProbability =
    Math.abs(t) > 1
      ? computeIncompleteBeta(df / 2, 0.5, df / (df + t * t)) / 2
      : (1 - computeIncompleteBeta(0.5, df / 2, (t * t) / (df + t * t))) / 2;
  return t < 0 ? tailProbability : 1 - tailProbability;
}

/** Returns the `t` for which P(T ≤ `t`) equals `probability`, for `df` degrees of freedom. */
export function computeStudentTQuantile(probability: number, df: number): number {
  if (df <= MAX_SEARCH_DEGREES_OF_FREEDOM) return searchStudentTQuantile(df, probability);
  // The Cornish-Fisher expansion in powers of 1 / `df`: Abramowitz and Stegun, formula 26.7.5.
  const z = normalQuantile(probability);
  const coefficients = [
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
    (79 * z ** 9 + 776 * z ** 7 + 1482 * z ** 5 - 1920 * z ** 3 - 945 * z) / 92_160,
  ];
  return coefficients.reduce((sum, coefficient, index) => sum + coefficient / df ** (index + 1), z);
}
