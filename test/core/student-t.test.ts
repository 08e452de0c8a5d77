import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { computeStudentTCdf, computeStudentTQuantile } from '../../src/core/student-t.ts';

test('the CDF matches the closed forms for one and two degrees of freedom', async () => {
  await fc.assert(
    fc.property(fc.double({ min: -1000, max: 1000, noNaN: true }), (t) => {
      expect(computeStudentTCdf(t, 1)).toBeCloseTo(0.5 + Math.atan(t) / Math.PI, 10);
      expect(computeStudentTCdf(t, 2)).toBeCloseTo(0.5 + t / (2 * Math.sqrt(2 + t * t)), 10);
    }),
  );
});

test.for([
  { degreesOfFreedom: 10, expected: 2.228139 },
  { degreesOfFreedom: 120, expected: 1.97993 },
  { degreesOfFreedom: 1000, expected: 1.962339 },
  { degreesOfFreedom: 2e9, expected: 1.959964 },
])(
  'the 0.975 quantile for $degreesOfFreedom degrees of freedom matches the published tables',
  ({ degreesOfFreedom, expected }) => {
    expect(computeStudentTQuantile(0.975, degreesOfFreedom)).toBeCloseTo(expected, 5);
  },
);

test('the quantile inverts the CDF for probabilities down to 1e-12 and up to 2^31 degrees of freedom', async () => {
  await fc.assert(
    fc.property(fc.double({ min: -12, max: -0.5, noNaN: true }), fc.nat(31), (log10Probability, log2Degrees) => {
      const probability = 10 ** log10Probability;
      const degreesOfFreedom = 2 ** log2Degrees;
      const quantile = computeStudentTQuantile(probability, degreesOfFreedom);
      expect(computeStudentTCdf(quantile, degreesOfFreedom) / probability).toBeCloseTo(1, 4);
    }),
  );
});
