import { describe, expect, test } from 'vitest';
import { compare, generate } from '../../src/index.ts';
import { createBotModuleSource, parseCsvRows, readReportFiles } from '../support/bots.ts';
import { filterEvents } from '../support/games.ts';
import { createWorkspace, runCli } from '../support/workspace.ts';
import { computeMean } from './helpers.ts';

describe('reproducibility', () => {
  test('the report files do not depend on --jobs', async () => {
    const workspace = createWorkspace();
    // A run of this size starts its worker threads immediately.
    for (const jobs of [1, 3])
      await workspace.runCli(`compare --strategies random,parity --games 210000 --seed 4 --jobs ${jobs} --out ${jobs}`);
    expect(readReportFiles(workspace, '3')).toStrictEqual(readReportFiles(workspace, '1'));
  });

  test("a strategy's scores do not depend on the other strategies", async () => {
    const options = { games: 500, seed: 2 };
    const withoutOthers = await compare({ ...options, strategies: ['hunt'] });
    const withOthers = await compare({ ...options, strategies: ['random', 'parity', 'hunt'] });
    expect(withOthers.summary[2]).toEqual(withoutOthers.summary[0]);
    expect(withOthers.details[2]).toEqual(withoutOthers.details[0]);
  });

  test('--replay reproduces a row of games.csv, and its shots pass as a strict script', async () => {
    const workspace = createWorkspace();
    const gameFlags = '--preset challenge --torpedoes 2 --seed 6';
    await workspace.runCli(`compare ${gameFlags} --strategies random,density --games 30 --out out`);
    const layouts = [...generate({ preset: 'challenge', torpedoes: 2, seed: 6, count: 30 })];
    const lastRows = parseCsvRows(workspace.readFile('out/games.csv')).slice(-4);
    for (const { game: gameNumber, strategy, shots, hits, status } of lastRows) {
      const { stdout } = await workspace.runCli(
        `compare ${gameFlags} --strategies ${strategy} --replay ${gameNumber} --format json`,
      );
      const replay = JSON.parse(stdout);
      // A lost game ends at the 65-shot limit of `challenge`, while its row holds the limit plus one.
      expect(replay.result).toMatchObject({ status, players: [{ shots: status === 'won' ? shots : 65, hits }] });
      workspace.writeFile('game.yaml', layouts[gameNumber - 1]);
      const moves = filterEvents(replay, 'shot').map(
        ({ torpedo, cell, result }) => `${torpedo ? 'T' : ''}${cell}=${result}`,
      );
      expect(await workspace.runCli(['--config', 'game.yaml', '--strict', ...moves])).toMatchObject({ exitCode: 0 });
    }
  });
});

describe('scores', () => {
  test('summary.csv and pairs.csv match statistics computed from games.csv', async () => {
    const workspace = createWorkspace();
    await workspace.runCli('compare --strategies hunt,parity --games 40 --seed 8 --out out');
    const games = parseCsvRows(workspace.readFile('out/games.csv'));
    const [hunt, parity] = ['hunt', 'parity'].map((name) =>
      games.filter(({ strategy }) => strategy === name).map(({ shots }) => shots),
    );
    const sortedShots = hunt.toSorted((a, b) => a - b);
    const computeStandardDeviation = (values) => {
      const sampleMean = computeMean(values);
      const squaredDeviations = values.map((value) => (value - sampleMean) ** 2);
      return Math.sqrt((computeMean(squaredDeviations) * 40) / 39);
    };
    // 2.022691 is the 0.975 quantile of Student's t with 39 degrees of freedom.
    const computeMarginOfError = (values) => (2.022691 * computeStandardDeviation(values)) / Math.sqrt(40);
    const approximate = (value) => expect.closeTo(value, 4);
    expect(parseCsvRows(workspace.readFile('out/summary.csv'))[0]).toEqual({
      strategy: 'hunt',
      games: 40,
      finished: 40,
      forfeits: 0,
      mean_shots: approximate(computeMean(hunt)),
      sd: approximate(computeStandardDeviation(hunt)),
      ci95_low: approximate(computeMean(hunt) - computeMarginOfError(hunt)),
      ci95_high: approximate(computeMean(hunt) + computeMarginOfError(hunt)),
      min: sortedShots[0],
      median: (sortedShots[19] + sortedShots[20]) / 2,
      p90: sortedShots[35],
      max: sortedShots[39],
      accuracy: approximate(17 / computeMean(hunt)),
      adjusted_mean: '',
      adjusted_ci95_low: '',
      adjusted_ci95_high: '',
    });
    const differences = hunt.map((shots, game) => shots - parity[game]);
    const countGamesWithSign = (sign) => differences.filter((difference) => Math.sign(difference) === sign).length;
    expect(parseCsvRows(workspace.readFile('out/pairs.csv'))).toMatchObject([
      {
        strategy_a: 'hunt',
        strategy_b: 'parity',
        mean_diff: approximate(computeMean(differences)),
        ci95_low: approximate(computeMean(differences) - computeMarginOfError(differences)),
        a_better: countGamesWithSign(-1),
        b_better: countGamesWithSign(1),
        ties: countGamesWithSign(0),
      },
    ]);
  });

  test('a game that is not won within the shot cap scores the cap plus one', async () => {
    const { summary } = await compare({ strategies: ['density'], rule: ['shotLimit=16'], games: 20, seed: 1 });
    expect(summary[0]).toMatchObject({ finished: 0, forfeits: 0, mean_shots: 17, sd: 0, ci95_low: 17, ci95_high: 17 });
    const withRecovery = await compare({ strategies: ['random'], recovery: true, games: 2, seed: 1 });
    expect(withRecovery.run.cap).toBe(100 * 100);
    expect(withRecovery.summary[0].min).toBeGreaterThan(101);
  });

  test('a heat map excludes forfeited games and their shots', async () => {
    const { directory } = createWorkspace({
      'bot.js': createBotModuleSource('if (start.seed % 4 === 0) return "nonsense";'),
    });
    const { summary, details } = await compare({ strategies: ['bot.js'], games: 12, seed: 1, folder: directory });
    expect(summary[0].forfeits).toBeGreaterThan(0);
    // The bot fires at cell 0 exactly once in each game.
    expect([details[0].mappedGames, details[0].firedAt[0]]).toEqual([summary[0].finished, summary[0].finished]);
  });
});

describe('reports', () => {
  test.for(['--games 1', '--games 1 --versus', '--games 5 --versus', '--games 5 --rule shotLimit=3'])(
    'contain no NaN, Infinity or undefined with %s',
    async (flags) => {
      const workspace = createWorkspace();
      const { stdout, exitCode } = await workspace.runCli(
        `compare --strategies random,density --seed 1 --out out ${flags}`,
      );
      expect(exitCode).toBe(0);
      for (const text of [stdout, ...Object.values(readReportFiles(workspace, 'out'))])
        expect(text).not.toMatch(/NaN|Infinity|undefined/);
    },
  );

  test('escape a name that a spreadsheet would evaluate, but not a negative number', async () => {
    const workspace = createWorkspace({ '=SUM(1,2).txt': 'A1' });
    await workspace.runCli(['compare', '--strategies', 'density', '=SUM(1,2).txt', '--games', '3', '--out', 'out']);
    expect(workspace.readFile('out/pairs.csv')).toMatch(/\ndensity,"'=SUM\(1,2\)\.txt",3,-\d/);
    expect(workspace.readFile('out/games.csv')).toContain(`\n1,"'=SUM(1,2).txt",101,`);
  });

  test('state which differences are significant, and a random seed that reproduces the run', async () => {
    const { stdout } = await runCli('compare --strategies random,density --games 100');
    expect(stdout).toContain('density is better than random');
    const [, seed] = /seed (\d+)/.exec(stdout);
    expect((await runCli(`compare --strategies random,density --games 100 --seed ${seed}`)).stdout).toBe(stdout);
    expect((await runCli('compare --strategies random,hunt --games 50 --seed 1 --fleet 0,0,0,0,1')).stdout).toContain(
      'No clear difference',
    );
  });
});

test.for([
  ['--assert-better density:hunt --max-mean density=46', 0],
  ['--assert-better hunt:density', 1],
  ['--max-mean density=40', 1],
  ['--assert-better density:hunt --games 2', 1],
  ['--assert-better density:hnut', 2],
  ['--max-mean density', 2],
  ['--games 0', 2],
  ['--games 1e3', 2],
  ['--jobs 0', 2],
  ['--resume', 2],
  ['--replay 1', 2],
  ['--strategies hunt', 2],
  ['--strategies densty', 2],
  ['--size 3x3', 3],
])('compare %s exits with code %i', async ([flags, exitCode]) => {
  const result = await runCli(`compare --strategies hunt,density --seed 1 ${flags}`);
  expect(result.exitCode).toBe(exitCode);
  expect(result.stderr).toMatch(exitCode === 0 ? /^$/ : /^error\[[a-z-]+\]/);
});

test('a gate combined with --replay is a usage error', async () => {
  const { exitCode, stderr } = await runCli('compare --strategies hunt --seed 1 --replay 1 --max-mean hunt=1');
  expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringContaining('--max-mean applies') });
});

test('compare() calls onProgress, and rejects with an AbortError when its signal is aborted', async () => {
  const controller = new AbortController();
  const onProgress = (playedCount) => {
    if (playedCount > 1000) controller.abort();
  };
  const comparison = compare({ games: 1e9, jobs: 1, signal: controller.signal, onProgress });
  await expect(comparison).rejects.toMatchObject({ name: 'AbortError' });
});
