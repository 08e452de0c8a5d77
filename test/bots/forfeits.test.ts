import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { compare, run } from '../../src/index.ts';
import { createBotModuleSource, getMockBotCommand, LONG_TIMEOUT_OPTIONS, parseCsvRows } from '../support/bots.ts';
import { createWorkspace } from '../support/workspace.ts';

/** Only a bot that is expected to time out gets a short timeout, so that load cannot change the kind of failure. */
const getBotTimeout = (reason) => (String(reason).includes('time-out') ? 100 : 30_000);
async function expectForfeits(options, reason) {
  const { summary, details } = await compare({
    ...LONG_TIMEOUT_OPTIONS,
    games: 2,
    botTimeout: getBotTimeout(reason),
    ...options,
  });
  // A game without repeats takes at most 100 shots, and a forfeit scores one more.
  expect(summary[0]).toMatchObject({ finished: 0, forfeits: 2, min: 101, accuracy: 0 });
  expect(details[0].forfeits.map((forfeit) => forfeit.reason)).toEqual([expect.stringMatching(reason)]);
}

describe('bot failures', () => {
  test.for([
    ['silence', /^time-out: no move within 100 ms/],
    ['loop', /^time-out/],
    ['crash', /^crash: exited with code 7; stderr: out of rum$/],
    ['nonsense', /^unreadable move: "ahoy"/],
    ['illegal', /^illegal move Z99: Z99 is outside the board/],
    ['undo', /may not "undo"/],
    ['quit', /may not "quit"/],
    ['twice', /^flood of output/],
    ['flood', /^flood of output/],
    ['chatty', /^unreadable move: "thinking"/],
  ])('a program forfeits in the failure mode %s', ([mode, reason]) =>
    expectForfeits({ bot: [`mock=${getMockBotCommand(mode)}`] }, reason),
  );

  test.for([
    ['for (;;);', /^time-out/],
    ['for (;;) console.log("A1");', /^time-out/],
    ['return new Promise(() => setInterval(() => {}, 100));', /^time-out/],
    ['throw new Error("out of rum");', /^crash: Error: out of rum$/],
    ['return Promise.reject(new Error("later"));', /^crash: Error: later$/],
    ['process.exit(7);', /^crash: exited with code 7/],
    ['return;', /^unreadable move/],
    ['return { x: 0.5, y: 0 };', /^unreadable move/],
    ['return "undo";', /may not "undo"/],
    ['return "T A5";', /no torpedoes available/],
  ])('a module forfeits if move() runs: %s', ([statement, reason]) =>
    expectForfeits(
      { strategies: ['bot.js'], folder: createWorkspace({ 'bot.js': createBotModuleSource(statement) }).directory },
      reason,
    ),
  );

  test.for([() => {}, () => ({}), async () => ({ move: () => 'A1' })])(
    'a function forfeits if it returns no player: %s',
    (mine) => expectForfeits({ bot: { mine } }, /^crash: .*must return an object with a move method/),
  );

  test('endless repeats forfeit if they are ignored, and reach the shot cap otherwise', async () => {
    const bot = [`mock=${getMockBotCommand('repeat')}`];
    await expectForfeits({ bot, rule: ['repeatShots=ignore'] }, /^endless repeats/);
    expect((await compare({ ...LONG_TIMEOUT_OPTIONS, games: 2, bot })).summary[0]).toMatchObject({
      finished: 0,
      min: 101,
    });
  });

  test.for(['crash', 'impostor', 'repeat'])(
    'a program in the failure mode %s loses every head-to-head game',
    async (mode) => {
      const { summary } = await compare({
        ...LONG_TIMEOUT_OPTIONS,
        games: 2,
        versus: true,
        strategies: ['random'],
        bot: [`mock=${getMockBotCommand(mode)}`],
      });
      expect(summary).toMatchObject([{ wins: 4 }, { wins: 0, draws: 0, losses: 4 }]);
    },
  );

  test('a failure forfeits only the game in which it occurs', async () => {
    const workspace = createWorkspace({
      'flaky.js': createBotModuleSource('if (start.seed % 3 === 0) process.exit(1);'),
    });
    const bot = [`honest=${getMockBotCommand()}`, `sometimes=${getMockBotCommand('sometimes')}`];
    // The board is small because every game kept in the output directory is explained, which is slow.
    const game = { size: '4x4', fleet: '0,0,1,1,0' };
    await compare({
      ...LONG_TIMEOUT_OPTIONS,
      ...game,
      games: 12,
      bot,
      strategies: ['flaky.js'],
      folder: workspace.directory,
      out: 'out',
    });
    const rows = parseCsvRows(workspace.readFile('out/games.csv'));
    const getRows = (name) => rows.filter(({ strategy }) => strategy === name);
    // A forfeit scores the 16 cells of the board plus one.
    for (const name of ['sometimes', 'flaky.js']) {
      expect(new Set(getRows(name).map(({ status }) => status))).toEqual(new Set(['won', 'forfeit']));
      for (const { game, status, shots } of getRows(name))
        expect(shots).toBe(status === 'won' ? getRows('honest')[game - 1].shots : 17);
    }
  });

  test('a forfeit aborts a single game with an error', async () => {
    const { result, errors, exitCode } = await run({
      ...LONG_TIMEOUT_OPTIONS,
      strategy: ['p1=mock'],
      preset: 'solo',
      players: ['p1'],
      bot: [`mock=${getMockBotCommand('crash')}`],
    });
    expect({ result, errors, exitCode }).toMatchObject({
      result: { status: 'aborted' },
      errors: [{ code: 'forfeit' }],
      exitCode: 4,
    });
  });
});

describe('a strategy that cannot start', () => {
  const files = { 'syntax.js': 'export default (', 'no-export.js': 'export const x = 1;', 'order.txt': 'A1 ahoy' };
  const BROKEN_STRATEGIES = [
    ['syntax.js', 2],
    ['no-export.js', 2],
    ['missing.js', 2],
    ['order.txt', 4],
    ['--bot=a=./no-such-program', 2],
    ['--bot=b=false', 2],
  ];

  test.for(BROKEN_STRATEGIES)('%s stops the run, and writes nothing', async ([strategy, exitCode]) => {
    const workspace = createWorkspace(files);
    expect(await workspace.runCli(`compare ${strategy} --strategies hunt --out out`)).toMatchObject({
      exitCode,
      stdout: '',
    });
    expect(existsSync(workspace.resolvePath('out'))).toBe(false);
  });

  test('wins no game head to head, even against another that is broken', async () => {
    const options = {
      ...LONG_TIMEOUT_OPTIONS,
      games: 2,
      versus: true,
      keepGoing: true,
      folder: createWorkspace(files).directory,
    };
    const { summary, pairs } = await compare({ ...options, strategies: ['syntax.js', 'missing.js'], bot: ['b=false'] });
    expect(summary).toHaveLength(3);
    expect(pairs).toHaveLength(3);
    for (const row of summary) expect(row).toMatchObject({ wins: 0, forfeits: 8, win_rate: 0 });
    for (const pair of pairs) expect(pair).toMatchObject({ a_wins: 0, b_wins: 0 });
  });

  test('forfeits all its games with --keep-going', async () => {
    const { stdout } = await createWorkspace(files).runCli(
      `compare ${BROKEN_STRATEGIES.map(([name]) => name).join(' ')} --strategies hunt --keep-going --games 20 --format csv`,
    );
    expect(parseCsvRows(stdout).map(({ forfeits }) => forfeits)).toEqual([0, ...BROKEN_STRATEGIES.map(() => 20)]);
  });
});
