import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RandomStreamFactory } from '../../src/core/random-stream-factory.ts';
import { resolveRandomLayouts } from '../../src/games/kinds.ts';
import { BoardState } from '../../src/games/own-board/board-state.ts';
import { compare, run } from '../../src/index.ts';
import { loadGame } from '../../src/input/config/load.ts';
import { DensityStrategy } from '../../src/strategies/own-board/density.ts';
import { SHOT_STRATEGY_FACTORIES } from '../../src/strategies/own-board/shot-strategies.ts';
import { filterEvents, houseRulesArbitrary, resolveRuleConflicts } from '../support/games.ts';
import { createWorkspace } from '../support/workspace.ts';
import { BASIC_STRATEGIES, INFORMED_STRATEGIES } from './strategy-names.ts';

const getShots = (transcript) => filterEvents(transcript, 'shot');

const gameArbitrary = fc.record({
  board: fc.record({ rows: fc.integer({ min: 6, max: 9 }), columns: fc.integer({ min: 6, max: 9 }) }),
  fleet: fc
    .array(fc.integer({ min: 1, max: 4 }), { minLength: 2, maxLength: 4 })
    .map((sizes) => sizes.map((size, index) => ({ name: `Ship${index}`, size }))),
  rules: fc.record({
    touching: fc.constantFrom('allowed', 'allowed', 'corners', 'none'),
    turns: fc.constantFrom('alternate', 'again-on-hit'),
    nameShip: fc.constantFrom('on-hit', 'on-sinking'),
    revealBorder: fc.boolean(),
    torpedoes: fc.constantFrom(0, 0, 1, 2),
    recovery: fc.boolean(),
    repeatShots: fc.constant('error'),
  }),
  seed: fc.nat(),
});

describe('under the house rules', () => {
  const shotsArbitrary = fc.array(fc.tuple(fc.nat(1), fc.nat(5), fc.nat(5)), { maxLength: 30 });

  test('every strategy plays legally to the end, even after scripted shots for its seat', () =>
    fc.assert(
      fc.property(
        gameArbitrary,
        houseRulesArbitrary,
        fc.constantFrom('on-hit', 'on-sinking', 'never', 'never'),
        fc.array(fc.constantFrom(...Object.keys(SHOT_STRATEGY_FACTORIES)), { minLength: 1, maxLength: 3 }),
        shotsArbitrary,
        async (game, houseRules, nameShip, strategies, shots) => {
          const rules = resolveRuleConflicts(
            { ...game.rules, ...houseRules, nameShip, illegalMoves: 'skip' },
            strategies.length,
          );
          fc.pre(!(rules.recovery && strategies.includes('random')));
          const players = strategies.map((strategy, seat) => ({ name: `p${seat}`, strategy }));
          const moves = shots.map(([shooter, row, column]) => `p${shooter % players.length}: ${row},${column}`);
          const { result, errors } = await run({ config: { ...game, rules, players, moves } });
          expect(errors).toEqual([]);
          expect(rules.equalTurns ? ['won', 'draw'] : ['won']).toContain(result.status);
        },
      ),
      { numRuns: 400 },
    ));

  test.for([
    ['salvo=5', 56],
    ['nameShip=never', 48],
    ['tellSinking=false', 53],
  ])('density beats parity clearly under %s, and needs under %i shots', async ([rule, maxShots]) => {
    const options = { strategies: ['density', 'parity'], rule: [rule], games: 400, seed: 1, jobs: 1 };
    const [density, parity] = (await compare(options)).summary;
    expect(density.ci95_high).toBeLessThan(Math.min(maxShots, parity.ci95_low));
  });
});

describe('under any rules', () => {
  test('every strategy plays legally, and all but random always win', () =>
    fc.assert(
      fc.property(gameArbitrary, fc.constantFrom(...BASIC_STRATEGIES), async (game, strategy) => {
        const { result, errors } = await run({ config: { ...game, players: [{ name: 'a', strategy }] } });
        expect(errors).toEqual([]);
        if (strategy !== 'random' || !game.rules.recovery) expect(result.status).toBe('won');
      }),
      { numRuns: 600 },
    ));

  test('strategies continue on boards that others have fired at, and after scripted shots', () =>
    fc.assert(
      fc.property(
        gameArbitrary,
        fc.array(fc.constantFrom(...INFORMED_STRATEGIES), { minLength: 3, maxLength: 4 }),
        fc.array(fc.tuple(fc.nat(3), fc.nat(5), fc.nat(5), fc.nat(3), fc.boolean()), { maxLength: 40 }),
        async (game, strategies, shots) => {
          const players = strategies.map((strategy, seat) => ({ name: `p${seat}`, strategy }));
          const getPlayerName = (index) => `p${index % players.length}`;
          const moves = shots.map(
            ([shooter, row, column, target, torpedo]) =>
              `${getPlayerName(shooter)}: ${torpedo ? 'T ' : ''}${row},${column}@${getPlayerName(target)}`,
          );
          const { result, errors } = await run({
            config: { ...game, rules: { ...game.rules, illegalMoves: 'skip' }, players, moves },
          });
          expect(errors).toEqual([]);
          expect(result.status).toBe('won');
        },
      ),
      { numRuns: 200 },
    ));

  test('random repeats no shot when it takes over a board on which ships have recovered', async () => {
    const players = ['a', 'b', 'c'].map((name) => ({ name, strategy: 'random' }));
    for (let seed = 0; seed < 30; seed++) {
      const options = { size: '5x5', fleet: '0,0,1,1,0', recovery: true, rule: ['repeatShots=error'], seed };
      expect((await run({ config: { preset: 'classic', players }, ...options })).errors).toEqual([]);
    }
  });

  test('the fast loop and the runner give the same scores', () =>
    fc.assert(
      fc.property(
        gameArbitrary,
        fc.constantFrom(...BASIC_STRATEGIES),
        fc.constantFrom(null, 25),
        async (game, strategy, shotLimit) => {
          const config = { ...game, rules: { ...game.rules, shotLimit }, players: ['a'] };
          const {
            summary,
            run: { cap },
          } = await compare({ config, strategies: [strategy], games: 1 });
          const { status, players } = (await run({ config, strategy: [`a=${strategy}`] })).result;
          expect(summary[0].mean_shots).toBe(status === 'won' ? players[0].shots : cap + 1);
          expect(summary[0].accuracy).toBeCloseTo(players[0].hits / summary[0].mean_shots, 5);
        },
      ),
    ));

  test('the opening book changes no shot', () =>
    fc.assert(
      fc.property(gameArbitrary, (game) => {
        const { spec } = loadGame({ config: { ...game, rules: { ...game.rules, torpedoes: 0, recovery: false } } });
        const [withBook, withoutBook] = [SHOT_STRATEGY_FACTORIES.density(spec), new DensityStrategy(spec)];
        const boardState = new BoardState(spec, false);
        // Each of ten layouts is played three times, so that later games read the book entries of earlier ones.
        for (let gameNumber = 1; gameNumber <= 30; gameNumber++) {
          const streams = new RandomStreamFactory(game.seed, 1 + (gameNumber % 10));
          boardState.loadLayout(resolveRandomLayouts(spec, streams).players[0].layout);
          for (const strategy of [withBook, withoutBook]) strategy.reset();
          while (boardState.afloatCount > 0) {
            const cell = withoutBook.chooseShot();
            expect(withBook.chooseShot()).toBe(cell);
            const report = boardState.fireShot(cell, false);
            for (const strategy of [withBook, withoutBook]) strategy.recordShot(report);
          }
        }
      }),
      { numRuns: 30 },
    ));
});

test.for(Object.keys(SHOT_STRATEGY_FACTORIES))(
  '%s fires the same shots at two layouts until the results differ',
  async (strategy) => {
    const playLayout = async (ships) =>
      getShots(
        await run({ config: { preset: 'classic', seed: 6, players: [{ name: 'a', ships, strategy }] }, view: 'a' }),
      );
    const sharedShips = ['A1-E1', 'J2-J5', 'C4-C6', 'E8-G8'];
    const [firstShots, secondShots] = [
      await playLayout([...sharedShips, 'A9-A10']),
      await playLayout([...sharedShips, 'I10-J10']),
    ];
    const firstDifferenceIndex = firstShots.findIndex(
      ({ result, ship }, index) => result !== secondShots[index].result || ship !== secondShots[index].ship,
    );
    expect(firstDifferenceIndex).toBeGreaterThan(3);
    expect(firstShots.slice(0, firstDifferenceIndex + 1).map(({ cell }) => cell)).toEqual(
      secondShots.slice(0, firstDifferenceIndex + 1).map(({ cell }) => cell),
    );
  },
);

/** Returns, for each cell, the number of single-ship placements that cover it and avoid `misses`. */
function countPlacementsByCell({ board: { rows, columns }, fleet }, misses) {
  const isOpen = ([x, y]) => x < columns && y < rows && !misses.some((miss) => miss.x === x && miss.y === y);
  const counts = Array(rows * columns).fill(0);
  for (const { size } of fleet) {
    for (let cell = 0; cell < counts.length; cell++) {
      const startX = cell % columns;
      const startY = Math.floor(cell / columns);
      const horizontal = Array.from({ length: size }, (_, offset) => [startX + offset, startY]);
      const vertical = Array.from({ length: size }, (_, offset) => [startX, startY + offset]);
      const openPlacements = [horizontal, vertical].filter((points) => points.every(isOpen));
      for (const [x, y] of openPlacements.flat()) counts[y * columns + x]++;
    }
  }
  return counts;
}

test('before its first hit, density fires at a cell that the most placements cover', async () => {
  const config = {
    preset: 'classic',
    seed: 3,
    board: { rows: 7, columns: 12 },
    fleet: [
      { name: 'A', size: 4 },
      { name: 'B', size: 3 },
    ],
  };
  const shots = getShots(
    await run({ config: { ...config, players: [{ name: 'a', ships: ['A1-D1', 'L5-L7'], strategy: 'density' }] } }),
  );
  const misses = shots.slice(
    0,
    shots.findIndex(({ result }) => result !== 'miss'),
  );
  expect(misses.length).toBeGreaterThan(5);
  for (const [index, { x, y }] of misses.entries()) {
    const placementCounts = countPlacementsByCell(config, misses.slice(0, index));
    expect(placementCounts[y * config.board.columns + x]).toBe(Math.max(...placementCounts));
  }
});

test('parity searches one checkerboard color for a two-cell ship', async () => {
  const config = {
    preset: 'classic',
    seed: 1,
    fleet: [{ name: 'A', size: 2 }],
    players: [{ name: 'a', ships: ['A1-B1'], strategy: 'parity' }],
  };
  const shots = getShots(await run({ config }));
  const searchShots = shots.slice(0, shots.findIndex(({ result }) => result === 'hit') + 1);
  expect(searchShots.length).toBeGreaterThan(5);
  expect(new Set(searchShots.map(({ x, y }) => (x + y) % 2)).size).toBe(1);
});

test('memory does not grow with the square of the seats', async () => {
  // 30 seats fire 100,000 shots. A separate shot history for each seat would take over 300 MiB.
  const players = Array.from({ length: 30 }, (_, seat) => ({ name: `p${seat}`, strategy: 'random' }));
  const { runCli } = createWorkspace({ 'game.yaml': JSON.stringify({ preset: 'classic', seed: 1, players }) });
  const { stdout } = await runCli('--config game.yaml --size 60x60', {
    env: { NODE_OPTIONS: '--max-old-space-size=64' },
  });
  expect(stdout.slice(-20)).toMatch(/won!\n$/);
});

test('a strategy makes the same moves after an undo', async () => {
  const playMoves = (moves) => run({ preset: 'classic', seed: 9, strategy: ['p2=hunt'], moves });
  const [withoutUndo, withUndo] = [await playMoves('A1 B2 C3'), await playMoves('A1 J10 J9 undo undo B2 C3')];
  expect(getShots(withUndo).slice(-4)).toEqual(getShots(withoutUndo).slice(-4));
  expect(withUndo.result).toEqual(withoutUndo.result);
});
