import { beforeAll, describe, expect, test } from 'vitest';
import { compare } from '../../src/index.ts';
import { BASIC_STRATEGIES, INFORMED_STRATEGIES } from './strategy-names.ts';

/** Returns the mean shots of each strategy of a comparison, by name. */
async function getMeanShots(options) {
  const { summary } = await compare({ seed: 1, jobs: 1, ...options });
  return Object.fromEntries(summary.map((row) => [row.strategy, row.mean_shots]));
}

test('on classic, random averages 17 × 101 / 18 shots, and the others match their documented means', async () => {
  const [random, hunt, parity, density] = (
    await compare({ strategies: BASIC_STRATEGIES, games: 40_000, seed: 1, jobs: 1 })
  ).summary;
  expect(random.ci95_low).toBeLessThan((17 * 101) / 18);
  expect(random.ci95_high).toBeGreaterThan((17 * 101) / 18);
  expect(hunt.ci95_low).toBeLessThan(59.8);
  expect(parity.ci95_high).toBeLessThan(50.9);
  expect(density.ci95_low).toBeLessThan(44.2);
  // A mean below this bound would indicate that the strategy can read the layout.
  expect(density.ci95_low).toBeGreaterThan(43.5);
});

describe('compared with the default rules', () => {
  const options = { strategies: INFORMED_STRATEGIES, games: 10_000 };
  let baselineMeans: Record<string, number>;
  beforeAll(async () => {
    baselineMeans = await getMeanShots(options);
  });

  test.for([['touching=none'], ['nameShip=on-hit'], ['torpedoes=2']])(
    '%s lowers the mean shots of every informed strategy',
    async (rule) => {
      const means = await getMeanShots({ ...options, rule });
      for (const strategy of INFORMED_STRATEGIES)
        expect(means[strategy], strategy).toBeLessThan(baselineMeans[strategy]);
    },
  );
});

test('the scores for a fixed seed never change, because stored results depend on them', async () => {
  expect(await getMeanShots({ strategies: ['expert'], games: 100 })).toMatchInlineSnapshot(`
    {
      "expert": 43.59,
    }
  `);
  expect(await getMeanShots({ strategies: ['expert'], games: 100, preset: 'solo' })).toMatchInlineSnapshot(`
    {
      "expert": 55.05,
    }
  `);
  expect(await getMeanShots({ strategies: BASIC_STRATEGIES, games: 1000 })).toMatchInlineSnapshot(`
    {
      "density": 44.265,
      "hunt": 60.041,
      "parity": 49.3,
      "random": 95.283,
    }
  `);
  expect(
    await getMeanShots({ strategies: BASIC_STRATEGIES, games: 100, preset: 'solo', torpedoes: 2, recovery: true }),
  ).toMatchInlineSnapshot(`
    {
      "density": 55.41,
      "hunt": 57.4,
      "parity": 57.11,
      "random": 288.15,
    }
  `);
});

// All runners share the adapters for these rules, so only stored scores detect a change. These are from 0.2.0.
test.for([
  { rule: ['nameShip=never'], expected: { parity: 52.695, density: 46.285 } },
  { rule: ['tellSinking=false'], expected: { parity: 58.725, density: 50.995 } },
  { rule: ['salvo=4'], expected: { parity: 57.62, density: 51.48 } },
  { rule: ['salvo=3', 'tellSinking=false'], expected: { parity: 61.95, density: 55.035 } },
])('the scores for a fixed seed never change under $rule', async ({ rule, expected }) => {
  expect(await getMeanShots({ strategies: ['parity', 'density'], games: 200, rule })).toEqual(expected);
});
