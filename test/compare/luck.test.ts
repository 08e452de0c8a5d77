import { describe, expect, test, vi } from 'vitest';
import { createPlan } from '../../src/compare/plan/create-plan.ts';
import { createMatchRunner } from '../../src/compare/play/match-runner.ts';
import { Feature } from '../../src/compare/score/luck/features.ts';
import { LuckMeter } from '../../src/compare/score/luck/meter.ts';
import { compare, merge } from '../../src/index.ts';
import { Notation } from '../../src/input/moves/notation.ts';
import { loadStrategy } from '../../src/runner/strategies/load-strategy.ts';
import { enumerateLayouts } from '../core/brute-force-layouts.ts';
import { createBotModuleSource, parseCsvRows, readReportFiles } from '../support/bots.ts';
import { createWorkspace } from '../support/workspace.ts';
import { computeMean, createCheatingBot, interruptComparison } from './helpers.ts';

/** Returns the ratio of the raw variance to the adjusted variance, from the widths of the two intervals. */
function computeVarianceReduction(row) {
  const rawWidth = row.ci95_high - row.ci95_low;
  const adjustedWidth = row.adjusted_ci95_high - row.adjusted_ci95_low;
  return (rawWidth / adjustedWidth) ** 2;
}

test.for([
  [{}, [3, 2]],
  [{ touching: 'none' }, [2, 2, 1]],
  [{ touching: 'corners', revealBorder: true }, [3, 1]],
  [{ nameShip: 'on-hit', repeatShots: 'ignore' }, [2, 2]],
  [{ nameShip: 'never', shotLimit: 6 }, [3, 2]],
  [{ torpedoes: 1 }, [3, 2]],
  [{ recovery: true, shotLimit: 30 }, [3, 2]],
  [{ salvo: 3 }, [3, 2]],
  [{ revealShip: true, nameShip: 'never' }, [3, 2]],
  [{ tellSinking: false, turns: 'again-on-hit', illegalMoves: 'lose-turn' }, [3, 2]],
])('every luck feature has a mean of zero over all layouts, under %j', async ([rules, sizes]) => {
  const board = { rows: 3, columns: 4 };
  const config = { preset: 'classic', board, rules, fleet: sizes.map((size, ship) => ({ name: `S${ship}`, size })) };
  const { directory } = createWorkspace({ 'order.txt': 'B2 C2 B2 A1 D3 C1 B3 A2 D1 B1' });
  const strategies = ['random', 'hunt', 'density', 'order.txt'];
  const plan = await createPlan({ config, strategies, seed: 1, luck: 'remove', folder: directory });
  expect(plan.shouldRemoveLuck).toBe(true);
  const meter = new LuckMeter(plan.spec);
  for (const strategy of plan.strategies) {
    const seatedStrategies = [loadStrategy(strategy, plan.spec, plan)];
    const measuresByGame = [];
    for (const ships of enumerateLayouts(board, sizes, rules.touching ?? 'allowed')) {
      const layout = ships.map(({ placement }) => placement);
      const runner = createMatchRunner({ ...plan, layouts: [[layout]] }, seatedStrategies, new Notation(plan.spec));
      const onResult = (_game, _seat, { encodedShots, shotCount }) =>
        measuresByGame.push([...meter.measureGame(layout, 0, encodedShots, shotCount)]);
      await runner.playGames({ first: 1, count: 1 }, onResult, new AbortController().signal);
    }
    // Measures that are all zero would pass the assertions below.
    expect(computeMean(measuresByGame.map((measures) => Math.abs(measures[Feature.AnyHit])))).toBeGreaterThan(0.1);
    for (let feature = 0; feature < Feature.Count; feature++) {
      const featureMean = computeMean(measuresByGame.map((measures) => measures[feature]));
      expect(featureMean, `${strategy.name} ${Object.keys(Feature)[feature]}`).toBeCloseTo(0, 10);
    }
  }
});

test('adjustment reduces the variance at least 20-fold, and does not increase it for random', async () => {
  const { summary } = await compare({ luck: 'remove', games: 2000, seed: 2, jobs: 1 });
  const [random, hunt, parity, density] = summary.map(computeVarianceReduction);
  expect(random).toBeGreaterThan(0.98);
  expect(Math.min(hunt, parity)).toBeGreaterThan(20);
  expect(density).toBeGreaterThan(50);
  // The expected position of the last of k ship cells in a random order of n cells is k(n + 1) / (k + 1).
  expect(Math.abs(summary[0].adjusted_mean - (17 * 101) / 18)).toBeLessThan(0.35);
});

test('adjusted 95% confidence intervals have their nominal coverage', async () => {
  // A firing order in reading order scores the index of the last ship cell, plus one.
  const board = { rows: 4, columns: 4 };
  const scores = Array.from(
    enumerateLayouts(board, [3, 2], 'allowed'),
    (ships) => Math.max(...ships.flatMap(({ cells }) => cells)) + 1,
  );
  const trueMean = computeMean(scores);
  const { directory } = createWorkspace({ 'rows.txt': 'A1 B1 C1 D1 A2 B2 C2 D2 A3 B3 C3 D3 A4 B4 C4 D4' });
  const options = {
    size: '4x4',
    fleet: '0,0,1,1,0',
    strategies: ['rows.txt'],
    luck: 'remove',
    games: 100,
    folder: directory,
  };
  const runCount = 300;
  let coveredCount = 0;
  for (let seed = 0; seed < runCount; seed++) {
    const [row] = (await compare({ ...options, seed })).summary;
    if (row.adjusted_ci95_low <= trueMean && trueMean <= row.adjusted_ci95_high) coveredCount++;
  }
  // Three standard errors of a 95% rate over 300 runs is 3.8 points.
  expect(Math.abs(coveredCount / runCount - 0.95)).toBeLessThan(0.038);
});

test("a game's luck depends on neither --games nor sharding, and games.csv matches the adjusted statistics", async () => {
  const workspace = createWorkspace();
  const options = { strategies: ['hunt', 'density'], luck: 'remove', games: 700, seed: 3, folder: workspace.directory };
  const { summary, pairs } = await compare({ ...options, out: 'whole' });
  await compare({ ...options, games: 620, out: 'fewer' });
  expect(workspace.readFile('whole/games.csv').startsWith(workspace.readFile('fewer/games.csv'))).toBe(true);
  for (const shard of [1, 2]) await compare({ ...options, shard: `${shard}/2`, out: `${shard}` });
  await merge({ shards: ['1', '2'], out: 'merged', folder: workspace.directory });
  expect(readReportFiles(workspace, 'merged')).toStrictEqual(readReportFiles(workspace, 'whole'));

  const rows = parseCsvRows(workspace.readFile('whole/games.csv'));
  const [hunt, density] = options.strategies.map((name) =>
    computeMean(rows.filter(({ strategy }) => strategy === name).map(({ shots, luck }) => shots + luck)),
  );
  expect(summary[0].adjusted_mean).toBeCloseTo(hunt, 5);
  expect(pairs[0].adjusted_diff).toBeCloseTo(hunt - density, 5);
});

describe('fallback to raw scores', () => {
  test('applies to a strategy that forfeits, and to its pairs', async () => {
    const workspace = createWorkspace({
      'bot.js': createBotModuleSource('if (start.seed % 8 === 0) return "nonsense";'),
    });
    const options = {
      strategies: ['bot.js', 'hunt', 'parity'],
      games: 16,
      seed: 1,
      folder: workspace.directory,
      out: 'out',
    };
    const { summary, pairs } = await compare(options);
    expect(summary.map((row) => [row.forfeits > 0, row.adjusted_mean === null])).toEqual([
      [true, true],
      [false, false],
      [false, false],
    ]);
    expect(pairs.map((pair) => pair.adjusted_p_value === null)).toEqual([true, true, false]);
    for (const { strategy, luck } of parseCsvRows(workspace.readFile('out/games.csv'))) {
      expect(luck).toEqual(strategy === 'bot.js' ? '' : expect.any(Number));
    }
  });

  test('applies to a strategy that wins no game, whose adjusted mean could exceed the worst score', async () => {
    const repeatFirstCell = () => ({ move: () => 'A1' });
    const { summary } = await compare({ strategies: [repeatFirstCell], games: 20, seed: 1 });
    expect(summary[0]).toMatchObject({ forfeits: 0, mean_shots: 101, adjusted_mean: null });
  });

  test('applies to a bot that knows the layouts, and the report says why', async () => {
    const game = { preset: 'classic', players: ['a'], seed: 4 };
    const workspace = createWorkspace();
    const bot = { cheat: createCheatingBot(game, 10) };
    const { summary, details } = await compare({ ...game, bot, games: 10, folder: workspace.directory, out: 'out' });
    expect(details[0].knowsShips).toBe(true);
    expect(summary[0]).toMatchObject({ mean_shots: 17, adjusted_mean: null });
    expect(workspace.readFile('out/report.html')).toContain('cheat knows where the ships are');
  });

  test('does not treat a strategy with rare hits as knowing the layouts', async () => {
    const options = { strategies: ['density'], size: '60x60', rule: ['shotLimit=1'], luck: 'remove', games: 30 };
    expect((await compare({ ...options, seed: 1 })).details[0].knowsShips).toBeUndefined();
  });

  test.for([
    [{ versus: true }, 'head to head'],
    [
      { config: { preset: 'classic', players: [{ name: 'a', ships: ['A1-E1', 'A2-D2', 'A3-C3', 'A4-C4', 'A5-B5'] }] } },
      'given',
    ],
    [{ preset: 'solo', size: '9x9', fleet: '0,0,0,0,25' }, 'packed'],
  ])('applies under %j, with a note that explains why', async ([options, expectedReason]) => {
    const onNote = vi.fn();
    const { run } = await compare({ strategies: ['hunt', 'parity'], luck: 'remove', games: 2, onNote, ...options });
    expect(run.removesLuck).toBeUndefined();
    expect(onNote).toHaveBeenCalledWith(expect.stringContaining(expectedReason));
  });
});

test('a resumed run keeps its original --luck setting', async () => {
  const options = {
    strategies: ['hunt'],
    games: 20,
    seed: 1,
    folder: createWorkspace().directory,
    out: 'out',
    resume: true,
  };
  await interruptComparison({ ...options, luck: 'remove' }, 1);
  await expect(compare({ ...options, luck: 'keep' })).rejects.toThrow('started with --luck remove');
  const { run, summary } = await compare(options);
  expect(run.removesLuck).toBe(true);
  expect(summary[0].adjusted_mean).toBeGreaterThan(17);
});
