import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { HEAT_MAP_GAME_COUNT } from '../../src/compare/batch.ts';
import { createPlan } from '../../src/compare/plan/create-plan.ts';
import { getMatchups } from '../../src/compare/plan/plan.ts';
import { createFastRunnerFactory } from '../../src/compare/play/fast-runner.ts';
import { createMatchRunner } from '../../src/compare/play/match-runner.ts';
import { Notation } from '../../src/input/moves/notation.ts';
import { loadStrategy } from '../../src/runner/strategies/load-strategy.ts';
import { houseRulesArbitrary, resolveRuleConflicts } from '../support/games.ts';
import { createWorkspace } from '../support/workspace.ts';

// The range spans the last heat-map game. Later games record no shots, which enables a faster code path.
const GAME_RANGE = { first: HEAT_MAP_GAME_COUNT - 3, count: 6 };
const STRATEGIES = ['random', 'hunt', 'parity', 'density', 'expert', 'order.txt'];

const configArbitrary = fc.record({
  preset: fc.constant('classic'),
  // Most of these boards are within the bounds where expert differs from density.
  board: fc.record({ rows: fc.integer({ min: 8, max: 9 }), columns: fc.integer({ min: 7, max: 9 }) }),
  fleet: fc
    .array(fc.constantFrom(1, 2, 2, 3, 3, 4), { minLength: 3, maxLength: 4 })
    .map((sizes) => sizes.map((size, index) => ({ name: `Ship${index}`, size }))),
  rules: fc.record({
    placing: fc.constantFrom('random', 'random', 'own'),
    touching: fc.constantFrom('allowed', 'allowed', 'corners', 'none'),
    turns: fc.constantFrom('alternate', 'again-on-hit'),
    nameShip: fc.constantFrom('on-hit', 'on-sinking', 'never'),
    repeatShots: fc.constantFrom('waste', 'ignore', 'error'),
    revealBorder: fc.boolean(),
    shotLimit: fc.option(fc.integer({ min: 10, max: 60 }), { freq: 2 }),
    torpedoes: fc.constantFrom(0, 0, 1, 2),
    recovery: fc.constantFrom(false, false, false, true),
  }),
  first: fc.constantFrom('p1', 'p2', 'random'),
  seed: fc.nat(),
});

/** Returns the script of a firing order. Shots 2 and 11 are torpedoes, as far as `torpedoCount` allows. */
function formatFiringOrder(points, torpedoCount) {
  const lines = points.map(([x, y], index) => {
    const isTorpedo = index % 9 === 1 && index < 9 * torpedoCount;
    return `${isTorpedo ? 'T ' : ''}${'ABCDEFG'[x]}${y + 1}`;
  });
  return lines.join('\n');
}

async function collectResults(runner) {
  const results = [];
  const onResult = (game, seat, { status, shotCount, hitCount, reason, encodedShots }) =>
    results.push({
      game,
      seat,
      status,
      shotCount,
      hitCount,
      reason,
      encodedShots: game <= HEAT_MAP_GAME_COUNT && [...encodedShots.slice(0, shotCount)],
    });
  await runner.playGames(GAME_RANGE, onResult, new AbortController().signal);
  return results;
}

test('the fast runner produces the same results and shots as the match runner, solo and head to head', async () => {
  const { directory, writeFile } = createWorkspace();
  await fc.assert(
    fc.property(
      configArbitrary,
      houseRulesArbitrary,
      fc.shuffledSubarray(STRATEGIES, { minLength: 2, maxLength: 2 }),
      fc.boolean(),
      fc.array(fc.tuple(fc.nat(6), fc.nat(7)), { minLength: 1, maxLength: 150, size: 'max' }),
      async (baseConfig, houseRules, strategies, versus, orderPoints) => {
        const placing = versus ? baseConfig.rules.placing : 'random';
        const rules = resolveRuleConflicts({ ...baseConfig.rules, ...houseRules, placing }, versus ? 2 : 1);
        const config = { ...baseConfig, rules };
        writeFile('order.txt', formatFiringOrder(orderPoints, config.rules.torpedoes));
        const plan = await createPlan({ config, strategies, versus, folder: directory });
        const createFastRunner = createFastRunnerFactory(plan);
        for (const matchup of getMatchups(plan)) {
          const seatedStrategies = matchup.map((strategy) => loadStrategy(plan.strategies[strategy], plan.spec, plan));
          const expected = await collectResults(createMatchRunner(plan, seatedStrategies, new Notation(plan.spec)));
          expect(await collectResults(createFastRunner(matchup))).toEqual(expected);
        }
      },
    ),
  );
});

test('no fast runner is created for an unknown rule or rule value', async () => {
  const plan = await createPlan({ strategies: ['hunt'], seed: 1 });
  const createRunnerWithRules = (ruleOverrides) => {
    const spec = { ...plan.spec, rules: { ...plan.spec.rules, ...ruleOverrides } };
    return createFastRunnerFactory({ ...plan, spec })([0]);
  };
  expect(createRunnerWithRules({})).toBeDefined();
  expect(createRunnerWithRules({ mines: 3 })).toBeUndefined();
  expect(createRunnerWithRules({ turns: 'twice' })).toBeUndefined();
});
