import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { run } from '../../src/index.ts';
import { filterEvents, formatScriptMove, shotArbitrary } from '../support/games.ts';
import { computeExactProbabilities } from './brute-force.ts';

// Small boards are always counted exactly. To test the estimators on them, `mode` restricts `countLayouts`:
// - 'full' runs both of its passes.
// - 'pruning only' keeps the pruned candidates, and discards the exact probabilities.
// - 'disabled' skips both passes.
const layoutCounting = vi.hoisted(() => ({ mode: 'full' }));
vi.mock('../../src/explain/layout-count.ts', async (importOriginal) => {
  const { countLayouts } = await importOriginal();
  return {
    countLayouts(evidence) {
      if (layoutCounting.mode === 'full') return countLayouts(evidence);
      if (layoutCounting.mode === 'pruning only') return { candidates: countLayouts(evidence).candidates };
      return { candidates: evidence.candidates };
    },
  };
});

const FLEETS = [
  [
    { name: 'Long', size: 3 },
    { name: 'Short', size: 2 },
  ],
  [
    { name: 'One', size: 2 },
    { name: 'Other', size: 2 },
  ],
  [
    { name: 'Twin', size: 2, count: 2 },
    { name: 'Dot', size: 1 },
  ],
];

const rulesArbitrary = fc
  .tuple(
    fc.record({
      touching: fc.constantFrom('allowed', 'allowed', 'corners', 'none'),
      nameShip: fc.constantFrom('on-hit', 'on-sinking', 'never'),
      repeatShots: fc.constantFrom('waste', 'ignore'),
      illegalMoves: fc.constantFrom('skip', 'lose-turn'),
    }),
    // The rules of these two groups cannot be combined.
    fc.oneof(
      fc.record({ torpedoes: fc.nat(2), recovery: fc.boolean(), revealBorder: fc.boolean(), revealShip: fc.boolean() }),
      fc.record({ salvo: fc.constantFrom(null, 2, 3), tellSinking: fc.boolean() }),
    ),
  )
  .map(([commonRules, exclusiveRules]) => ({ ...commonRules, ...exclusiveRules }));

const gameArbitrary = fc.record({
  rules: rulesArbitrary,
  fleet: fc.constantFrom(...FLEETS),
  seed: fc.nat(),
  shots: fc.array(shotArbitrary, { minLength: 30, maxLength: 30 }),
});

/** Returns the cell index of a label such as `B2` on the 3x4 board, whose rows are numbered from 0. */
const parseCell = ([column, row]) => 4 * Number(row) + 'ABCD'.indexOf(column);

/** Plays `shots` on a 3x4 board, and returns each shot's explanation together with the brute-force probabilities. */
async function explainShots({ shots, ...game }, countingMode) {
  layoutCounting.mode = countingMode;
  const config = { preset: 'solo', board: { rows: 3, columns: 4 }, ...game };
  const moves = shots.map(({ x, y, torpedo }) => formatScriptMove({ x: x % 4, y: y % 3, torpedo }, []));
  const { events, errors } = await run({ config, moves, explain: true });
  expect(errors).toEqual([]);
  return computeExactProbabilities(events, 'player').map(({ shot: { explanation }, cell, probabilities }) => ({
    ...explanation,
    exactProbability: probabilities[cell],
    exactProbabilityOfBest: probabilities[parseCell(explanation.best)],
    maxExactProbability: Math.max(...probabilities),
  }));
}

test('exact probabilities match brute-force enumeration under any rules', () =>
  fc.assert(
    fc.property(gameArbitrary, async (game) => {
      for (const shot of await explainShots(game, 'full')) {
        expect(shot).toMatchObject({ estimate: false, wasted: shot.exactProbability === 0 });
        const errors = [
          shot.chance - shot.exactProbability,
          shot.bestChance - shot.maxExactProbability,
          shot.exactProbabilityOfBest - shot.maxExactProbability,
        ];
        expect(Math.max(...errors.map(Math.abs))).toBeLessThanOrEqual(0.0001);
      }
    }),
  ));

describe('estimated probabilities', () => {
  test.for(['pruning only', 'disabled'])(
    'are flagged as estimates, and are 0 or 1 only when certain, with layout counting %s',
    (countingMode) =>
      fc.assert(
        fc.property(gameArbitrary, async (game) => {
          for (const { estimate, wasted, chance, exactProbability } of await explainShots(game, countingMode)) {
            expect([estimate, wasted]).toEqual([true, chance === 0]);
            if (chance === 0 || chance === 1) expect(exactProbability).toBe(chance);
            else expect(Math.abs(chance - 0.5)).toBeLessThan(0.5);
          }
        }),
      ),
  );

  test.for([
    // The fraction of the 15,046,987,768 layouts of `classic` that occupy the cell.
    ['A1', 0.08],
    ['E5', 0.2136],
  ])(
    'are within 0.005 of the exact probability for a first shot at %s in classic',
    async ([moves, exactProbability]) => {
      layoutCounting.mode = 'full';
      const [{ explanation }] = filterEvents(await run({ preset: 'classic', seed: 1, moves, explain: true }), 'shot');
      expect(explanation.estimate).toBe(true);
      expect(Math.abs(explanation.chance - exactProbability)).toBeLessThan(0.005);
    },
  );

  test.for(['allowed', 'corners', 'none'])('have a mean error below 0.02 on 5x5 with touching %s', async (touching) => {
    layoutCounting.mode = 'pruning only';
    const config = { preset: 'solo', board: { rows: 5, columns: 5 }, fleet: FLEETS[0], rules: { touching }, seed: 1 };
    const { events } = await run({ config, strategy: ['player=random'], explain: true });
    const errors = computeExactProbabilities(events, 'player').map(
      ({ shot, cell, probabilities }) => shot.explanation.chance - probabilities[cell],
    );
    expect(errors.reduce((sum, error) => sum + Math.abs(error), 0) / errors.length).toBeLessThan(0.02);
  });

  test('are within 0.05 of the exact probabilities on a dense board with many damaged ships', async () => {
    const explainGame = async (countingMode) => {
      layoutCounting.mode = countingMode;
      const transcript = await run({ preset: 'solo', seed: 2, strategy: ['player=random'], explain: true });
      return filterEvents(transcript, 'shot').map(({ explanation }) => explanation);
    };
    const withCounting = await explainGame('full');
    const withoutCounting = await explainGame('pruning only');
    const errors = [];
    for (const [index, { estimate, chance }] of withCounting.entries()) {
      if (!estimate) errors.push(Math.abs(chance - withoutCounting[index].chance));
    }
    expect(errors.length).toBeGreaterThan(20);
    expect(Math.max(...errors)).toBeLessThan(0.05);
  });

  // The next two tests require `ExpertEstimator`. Its fallback, importance sampling with 1,000 layouts, has a standard
  // error of more than 0.01 per cell on these boards, and its noise is not symmetric.
  // `ExpertEstimator` approximates unhit ships as independent, which matters most when hits do not name their ship.
  test.for([
    ['on-hit', 0.01],
    ['on-sinking', 0.01],
    ['never', 0.02],
  ])(
    'on 6x6, with touching allowed and nameShip %s, are all within %f of the exact probabilities',
    async ([nameShip, tolerance]) => {
      layoutCounting.mode = 'pruning only';
      const rules = { touching: 'allowed', nameShip };
      const errors = [];
      for (const seed of [1, 2, 3]) {
        const config = { preset: 'solo', board: { rows: 6, columns: 6 }, fleet: FLEETS[0], rules, seed };
        const { events } = await run({ config, strategy: ['player=hunt'], explain: true });
        for (const { shot, cell, probabilities } of computeExactProbabilities(events, 'player')) {
          expect(shot.explanation.estimate).toBe(true);
          errors.push(Math.abs(shot.explanation.chance - probabilities[cell]));
        }
      }
      // Each of the three games has at least five hits.
      expect(errors.length).toBeGreaterThanOrEqual(15);
      expect(Math.max(...errors)).toBeLessThan(tolerance);
    },
  );

  test.for(['A1 J1 A10 J10', 'E5 F5 E6 F6', 'B1 I1 A2 J2 A9 J9 B10 I10'])(
    'are equal for the symmetric first shots %s in classic',
    async (cells) => {
      layoutCounting.mode = 'full';
      const explanations = [];
      for (const moves of cells.split(' ')) {
        const [shot] = filterEvents(await run({ preset: 'classic', seed: 1, moves, explain: true }), 'shot');
        explanations.push(shot.explanation);
      }
      for (const explanation of explanations) {
        expect(explanation).toMatchObject({ estimate: true, chance: explanations[0].chance });
      }
    },
  );
});
