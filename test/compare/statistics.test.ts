import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UNCLUSTERED } from '../../src/compare/plan/manifest.ts';
import { BradleyTerryModel, convertWinRateToElo } from '../../src/compare/score/elo.ts';
import { MeanAccumulator } from '../../src/compare/score/mean-accumulator.ts';
import {
  applyHolmCorrection,
  computeConfidenceInterval,
  computePValue,
  computeWilsonInterval,
  getOrderStatistic,
} from '../../src/compare/score/statistics.ts';
import { compare } from '../../src/index.ts';
import { computeMean } from './helpers.ts';

/** The 0.975 quantile of Student's t by degrees of freedom, from a published table. */
const T_QUANTILES = { 2: 4.302653, 7: 2.364624, 9: 2.262157 };

function accumulateValues(values, clusterByLayout = []) {
  const accumulator = new MeanAccumulator(clusterByLayout);
  accumulator.addValues(1, Int32Array.from(values));
  return accumulator;
}

/** Returns `{ a, b, rate }` for each pair of strategy indexes with `b < a`. */
function createRoundRobin(strategyCount, getWinRate) {
  const pairWinRates = [];
  for (let a = 0; a < strategyCount; a++) {
    for (let b = 0; b < a; b++) pairWinRates.push({ a, b, rate: getWinRate(a, b) });
  }
  return pairWinRates;
}

describe('MeanAccumulator', () => {
  test('computes the standard deviation and confidence interval of a sample', () => {
    // The mean is 5, and the squared deviations sum to 32.
    const accumulator = accumulateValues([2, 4, 4, 4, 5, 5, 7, 9]);
    const margin = T_QUANTILES[7] * Math.sqrt(32 / 7 / 8);
    expect(accumulator.getStandardDeviation()).toBeCloseTo(Math.sqrt(32 / 7), 12);
    expect(computeConfidenceInterval(accumulator.getEstimate())).toEqual([
      expect.closeTo(5 - margin, 5),
      expect.closeTo(5 + margin, 5),
    ]);
  });

  test('treats the games of one fixed layout as one cluster', () => {
    // The three layouts have means of 11, 20 and 32, whose squared deviations from 21 sum to 222.
    const margin = T_QUANTILES[2] * Math.sqrt(222 / 2 / 3);
    const estimate = accumulateValues([10, 19, 30, 12, 21, 34], [0, 1, 2]).getEstimate();
    expect(computeConfidenceInterval(estimate)).toEqual([
      expect.closeTo(21 - margin, 4),
      expect.closeTo(21 + margin, 4),
    ]);
    expect(accumulateValues([10, 19, 30], [0, 0, 0]).getEstimate()).toMatchObject({
      sampleSize: 1,
      standardError: null,
    });
  });

  test('treats each game with a random layout as its own cluster', () => {
    // The mean is 20. The two unclustered games deviate by 10 each, and the deviations of the other two sum to 0.
    const estimate = accumulateValues([10, 19, 30, 21], [UNCLUSTERED, 1]).getEstimate();
    expect(estimate).toEqual({
      mean: 20,
      sampleSize: 3,
      standardError: expect.closeTo(Math.sqrt((200 * 3) / 2) / 4, 9),
    });
  });
});

describe('p-values', () => {
  test('match the closed form for two degrees of freedom', () => {
    const t = 3 / Math.sqrt(7 / 3);
    expect(computePValue(accumulateValues([1, 2, 6]).getEstimate(), 0)).toBeCloseTo(1 - t / Math.sqrt(2 + t * t), 10);
  });

  test('fall back to the sign test for a sample with no variance', () => {
    expect(computePValue(accumulateValues([3, 3, 3, 3]).getEstimate(), 0)).toBe(2 / 16);
    expect(computePValue(accumulateValues([0, 0, 0]).getEstimate(), 0)).toBe(1);
    expect(computePValue(accumulateValues([3]).getEstimate(), 0)).toBeNull();
  });

  test('are multiplied by the number of remaining tests, and kept monotonic, by the Holm correction', () => {
    expect(applyHolmCorrection([0.04, null, 0.01, 0.03, 0.5])).toEqual([0.09, null, 0.04, 0.09, 0.5]);
  });
});

describe('Elo ratings', () => {
  test('a win rate of 1 has a finite rating and an interval of nonzero width', () => {
    const [low, high] = computeWilsonInterval({ mean: 1, sampleSize: 10, standardError: 0 }, 20);
    expect(low).toBeCloseTo(10 / (10 + T_QUANTILES[9] ** 2), 5);
    expect(high).toBeCloseTo(1, 12);
    expect(convertWinRateToElo(10 / 11)).toBeCloseTo(400, 9);
    expect(convertWinRateToElo(1)).toBeCloseTo(400 * Math.log10(1999), 9);
  });

  test('the Bradley-Terry fit recovers the ratings that generated the win rates', () =>
    fc.assert(
      fc.property(fc.array(fc.integer({ min: -200, max: 200 }), { minLength: 2, maxLength: 6 }), (trueRatings) => {
        const getWinRate = (a, b) => 1 / (1 + 10 ** ((trueRatings[b] - trueRatings[a]) / 400));
        const { ratings } = new BradleyTerryModel(trueRatings.length, createRoundRobin(trueRatings.length, getWinRate));
        const meanRating = computeMean(trueRatings);
        // The model's virtual draws shift a rating in this range by less than one point.
        for (const [index, trueRating] of trueRatings.entries()) {
          expect(Math.abs(ratings[index] - (trueRating - meanRating))).toBeLessThan(1);
        }
      }),
    ));

  test('ratings are ordered by points, even with win rates of 0 or 1 and with cycles', () =>
    fc.assert(
      fc.property(fc.array(fc.constantFrom(0, 0.25, 0.5, 0.75, 1), { minLength: 10, maxLength: 10 }), (rates) => {
        const pairWinRates = createRoundRobin(5, () => rates.pop());
        const points = [0, 0, 0, 0, 0];
        for (const { a, b, rate } of pairWinRates) {
          points[a] += rate;
          points[b] += 1 - rate;
        }
        const { ratings } = new BradleyTerryModel(5, pairWinRates);
        for (const { a, b } of pairWinRates) {
          // Adding 0 converts -0 to 0, which `toBe` distinguishes.
          expect(Math.sign(Math.round(ratings[a] - ratings[b])) + 0).toBe(Math.sign(points[a] - points[b]));
        }
      }),
    ));

  test('the rating of a strategy that never wins does not depend on the game count', async () => {
    const options = { versus: true, strategies: ['random', 'parity', 'density'], seed: 1 };
    const shortRun = await compare({ ...options, games: 100 });
    const longRun = await compare({ ...options, games: 1000 });
    expect([shortRun.summary[0].wins, longRun.summary[0].wins]).toEqual([0, 0]);
    expect(Math.abs(shortRun.summary[0].elo - longRun.summary[0].elo)).toBeLessThan(10);
  });
});

test('getOrderStatistic returns the score at each rank of a histogram', () => {
  const histogram = [
    [5, 2],
    [7, 1],
    [9, 1],
  ];
  expect([1, 2, 3, 4].map((rank) => getOrderStatistic(histogram, rank))).toEqual([5, 5, 7, 9]);
});

test('95% confidence intervals of a mean score and a win rate have their nominal coverage', async () => {
  const config = { preset: 'classic', board: { rows: 4, columns: 4 }, fleet: [{ name: 'Boat', size: 2 }] };
  // The expected position of the last of k ship cells in a random order of n cells is k(n + 1) / (k + 1).
  const trueMeanScore = (2 * 17) / 3;
  const coveredCounts = { shots: 0, winRate: 0 };
  const isCovered = (value, { ci95_low, ci95_high }) => ci95_low <= value && value <= ci95_high;
  const runCount = 400;
  for (let seed = 0; seed < runCount; seed++) {
    const { summary } = await compare({ config, strategies: ['random'], games: 200, seed });
    if (isCovered(trueMeanScore, summary[0])) coveredCounts.shots++;
    // With one ship of size 1, hunt is equivalent to random, so the true win rate is 0.5.
    const { pairs } = await compare({
      config: { ...config, fleet: [{ name: 'Raft', size: 1 }] },
      strategies: ['random', 'hunt'],
      versus: true,
      games: 30,
      seed,
    });
    if (isCovered(0.5, pairs[0])) coveredCounts.winRate++;
  }
  // Three standard errors of a 95% rate over 400 runs is 3.3 points.
  for (const count of Object.values(coveredCounts)) expect(Math.abs(count / runCount - 0.95)).toBeLessThan(0.033);
});
