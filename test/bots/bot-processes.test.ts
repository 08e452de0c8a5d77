// Tests when a bot's process is restarted, and which failures and time are attributed to the bot.
import { setTimeout as delay } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { compare, merge, run } from '../../src/index.ts';
import {
  createBotModuleSource,
  getMockBotCommand,
  LONG_TIMEOUT_OPTIONS,
  parseCsvRows,
  ROW_MAJOR_ORDER,
  readReportFiles,
} from '../support/bots.ts';
import { createWorkspace } from '../support/workspace.ts';
import { expectEqualScores } from './support.ts';

const FS_MODULE = "process.getBuiltinModule('fs')";
const SOLO_OPTIONS = { preset: 'solo', seed: 1, botTimeout: 30_000, strategy: ['player=mine'] };
// This run waits for the full startup timeout, so it starts here and overlaps the other tests.
const unresponsiveBotRun = run({ ...SOLO_OPTIONS, botTimeout: 1, bot: ['mine=cat > /dev/null'] });
const createResultHandlerBot = (statement) =>
  createBotModuleSource().replace('move()', `observe({ type }) { if (type === 'result') { ${statement} } }, move()`);

test.for([false, true])('a failure after the result event forfeits no game (versus: %s)', async (versus) => {
  const { directory } = createWorkspace({
    'order.txt': ROW_MAJOR_ORDER,
    'throws.js': createResultHandlerBot('throw new Error("late");'),
    'exits.js': createResultHandlerBot('process.exit(1);'),
  });
  const bot = ['then-exit', 'then-throw', 'then-print', 'then-move'].map(
    (mode) => `${mode}=${getMockBotCommand(mode)}`,
  );
  const options = versus
    ? { strategies: ['throws.js', 'exits.js'] }
    : { strategies: ['order.txt', 'throws.js', 'exits.js'], bot };
  const { details } = await compare({ ...LONG_TIMEOUT_OPTIONS, games: 2, folder: directory, versus, ...options });
  expectEqualScores(details, versus ? 2 : 7);
  expect(details[0].forfeits).toEqual([]);
});

test('a module restarts after a failure, with its imports reloaded', async () => {
  const { directory } = createWorkspace({
    'count.cjs': 'module.exports = { games: 0 };',
    'bot.js': `import count from './count.cjs';${createBotModuleSource('if (++count.games > 1) throw new Error("worn out");')}`,
  });
  const { summary } = await compare({ ...LONG_TIMEOUT_OPTIONS, games: 6, folder: directory, strategies: ['bot.js'] });
  expect(summary[0]).toMatchObject({ finished: 3, forfeits: 3 });
});

test("a module's first move has the startup timeout", async () => {
  const slowFirstMove = 'async move() { isReady ??= await new Promise((resolve) => setTimeout(resolve, 600, true));';
  const slowStartingBot = `let isReady; ${createBotModuleSource().replace('move() {', slowFirstMove)}`;
  // The game has one move, so no later move can time out on a busy machine.
  const { directory } = createWorkspace({ 'bot.js': slowStartingBot });
  const options = { seed: 1, botTimeout: 400, rule: ['shotLimit=1'], folder: directory, bot: ['mine=./bot.js'] };
  const [{ summary }, { exitCode }] = await Promise.all([
    compare({ ...options, games: 1 }),
    run({ ...SOLO_OPTIONS, ...options }),
  ]);
  expect({ forfeits: summary[0].forfeits, exitCode }).toEqual({ forfeits: 0, exitCode: 0 });
});

test('suspending and resuming the whole run causes no timeout', async () => {
  const suspendBothProcesses = `
    ${FS_MODULE}.writeFileSync('pid', String(process.pid));
    process.kill(process.ppid, 'SIGSTOP');
    process.kill(process.pid, 'SIGSTOP');`;
  const workspace = createWorkspace({ 'bot.js': createBotModuleSource(suspendBothProcesses) });
  const subprocess = workspace.runCli('compare bot.js --games 1 --bot-timeout 500 --format csv');
  const pid = await vi.waitFor(() => Number(workspace.readFile('pid')) || expect.fail(), 60_000);
  await delay(800);
  subprocess.kill('SIGCONT');
  await delay(50);
  process.kill(pid, 'SIGCONT');
  expect(parseCsvRows((await subprocess).stdout)).toMatchObject([{ finished: 1 }]);
});

test('no process plays the same layout twice', async () => {
  const [layoutA, layoutB] = ['A1-B1', 'A2-B2'].map((ship) => `ships: [${ship}]`);
  const workspace = createWorkspace({
    'layouts.yaml': [layoutA, layoutB, layoutA].join('\n---\n'),
    'bot.js': createResultHandlerBot(`${FS_MODULE}.appendFileSync('pids', process.pid + '\\n');`),
  });
  const game = { preset: 'classic', size: '3x3', fleet: '0,0,0,1,0', layouts: 'layouts.yaml' };
  await compare({ ...LONG_TIMEOUT_OPTIONS, ...game, games: 5, folder: workspace.directory, strategies: ['bot.js'] });
  const pids = workspace.readFile('pids').trim().split('\n');
  // The games use the layouts A, B, A, A, B. A new process starts whenever a layout would repeat.
  expect(pids.map((pid) => pids.indexOf(pid))).toEqual([0, 0, 2, 3, 3]);
});

describe('a bot that makes no legal move in games 1 to 10', () => {
  const createConstantReplyCommand = (logPath, reply) =>
    `while read -r line; do case $line in *expects*) echo >> ${logPath}; echo ${reply};; esac; done`;

  test('forfeits the remaining games without playing, with the same reports for any jobs or shards', async () => {
    const workspace = createWorkspace();
    const options = {
      ...LONG_TIMEOUT_OPTIONS,
      games: 40,
      folder: workspace.directory,
      bot: [`dead=${createConstantReplyCommand('asked.log', 'ahoy')}`],
    };
    const notes = [];
    const { details } = await compare({ ...options, out: 'whole', onNote: (note) => notes.push(note) });
    expect(workspace.readFile('asked.log')).toHaveLength(10);
    expect(notes).toEqual(['Trying games 2 to 10 for the bots that made no legal move in game 1: dead']);
    expect(details[0].forfeits).toMatchObject([
      { kind: 'unreadable move', games: 10, firstGame: 1 },
      { kind: 'not played', games: 30, firstGame: 11 },
    ]);
    for (const shard of [1, 2]) await compare({ ...options, jobs: 3, shard: `${shard}/2`, out: `s${shard}` });
    await merge({ shards: ['s1', 's2'], out: 'merged', folder: workspace.directory });
    expect(readReportFiles(workspace, 'merged')).toEqual(readReportFiles(workspace, 'whole'));
  });

  test('wins nothing against another such bot', async () => {
    const bot = [
      `a=${createConstantReplyCommand('/dev/null', 'ahoy')}`,
      `b=${createConstantReplyCommand('/dev/null', 'Z99')}`,
    ];
    const { summary } = await compare({ ...LONG_TIMEOUT_OPTIONS, games: 12, versus: true, bot });
    expect(summary).toMatchObject([0, 1].map(() => ({ wins: 0, forfeits: 24 })));
  });

  test('includes a bot whose illegal moves only lose its turns', async () => {
    const options = { seed: 1, games: 12, versus: true, strategies: ['random'], rule: ['illegalMoves=lose-turn'] };
    const { details } = await compare({ ...options, bot: { wild: () => ({ move: () => 'Z99' }) } });
    expect(details[1].forfeits.map(({ kind }) => kind)).toEqual(['illegal move', 'not played']);
  });

  test('excludes a bot whose first legal move is in game 10', async () => {
    const seeds = [];
    const recordSeed = ({ seed }) => {
      seeds.push(seed);
      return { move: () => 'ahoy' };
    };
    await compare({ seed: 1, games: 10, bot: { mine: recordSeed } });
    // The bot recognizes game 10 by its seed, and sends an invalid reply in every other game.
    const replyLegally = `sh -c '${createConstantReplyCommand('/dev/null', 'A1')}'`;
    const command = `read -r start; case $start in *'"seed":${seeds[9]},'*) exec ${replyLegally};; esac; echo ahoy`;
    const { details } = await compare({ ...LONG_TIMEOUT_OPTIONS, games: 11, bot: [`mine=${command}`] });
    expect(details[0].forfeits.map(({ kind }) => kind)).not.toContain('not played');
  });
});

test('the timeout error for a program that never replies suggests flushing its output', async () => {
  expect((await unresponsiveBotRun).errors[0].message).toMatch(/time-out: no move within 3000 ms.*flush/);
});

describe('bot logs', () => {
  const FILES = {
    'bot.js': `import { sink } from './deep/sink.js';${createBotModuleSource('console.log("third"); console.error("move"); sink();')}`,
    'deep/sink.js': 'export function sink() {\n  throw new Error("out of rum");\n}',
  };
  const STACK = 'Error: out of rum\n    at sink (deep/sink.js:2:9)\n    at Object.move (bot.js:6:';

  test('a single game writes them to stderr in order, prefixed with the bot name, with the stack of a crash', async () => {
    const { all, stdout } = await createWorkspace(FILES).runCli(
      '--preset solo --seed 1 --strategy player=./bot.js --bot-timeout 30000',
      { all: true },
    );
    const expectedLog = `third\nmove\n${STACK}`.replace(/^/gm, '[./bot.js] ');
    expect(all).toContain(expectedLog);
    expect(stdout).not.toContain('third');
  });

  test("the HTML replay includes them, except in another player's view", async () => {
    const workspace = createWorkspace(FILES);
    const game =
      '--preset classic --players a,b --seed 1 --strategy a=./bot.js --strategy b=random --bot-timeout 30000 --format html';
    const [fullView, opponentView] = await Promise.all([workspace.runCli(game), workspace.runCli(`${game} --view b`)]);
    expect(fullView.stdout).toContain('third');
    expect(opponentView.stdout).toContain('<html');
    expect(opponentView.stdout + opponentView.stderr).not.toContain('third');
  });

  test('are truncated at about 1 MiB', async () => {
    let logLength = 0;
    await run({
      ...SOLO_OPTIONS,
      bot: ['mine=yes | head -c 3000000 >&2; echo quit; cat'],
      onLog: (_, line) => {
        logLength += line.length + 1;
      },
    });
    expect(logLength / 2 ** 20).toBeCloseTo(1, 0);
  });

  test('a comparison reports the stack, groups forfeits by kind, and writes times only to timing.csv', async () => {
    const workspace = createWorkspace({ ...FILES, 'wild.js': createBotModuleSource('return "Z" + start.seed % 90;') });
    const { stdout } = await workspace.runCli(
      'compare bot.js wild.js --strategies hunt --games 3 --seed 1 --bot-timeout 30000 --out out',
    );
    expect(stdout).toContain('bot.js forfeited 3 games');
    expect(stdout.replace(/^ {4}/gm, '')).toContain(STACK);
    expect(stdout.match(/: illegal move/g)).toHaveLength(1);
    expect(parseCsvRows(workspace.readFile('out/games.csv'))[1].reason).toBe('crash: Error: out of rum');
    expect(parseCsvRows(workspace.readFile('out/timing.csv')).map(({ strategy }) => strategy)).toEqual([
      'bot.js',
      'wild.js',
    ]);
    expect(workspace.readFile('out/summary.json')).not.toMatch(/_ms/);
  });
});

test('move times are reported only for bots, and exclude startup', async () => {
  const sleep100Ms = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);';
  const { directory } = createWorkspace({ 'bot.js': createBotModuleSource(sleep100Ms) });
  const { timing, summary } = await compare({
    ...LONG_TIMEOUT_OPTIONS,
    games: 2,
    folder: directory,
    strategies: ['hunt', 'bot.js'],
  });
  const [{ strategy, moves, mean_ms, longest_ms }] = timing;
  expect({ strategy, moves }).toEqual({ strategy: 'bot.js', moves: 2 * summary[1].mean_shots - 1 });
  expect(longest_ms).toBeGreaterThanOrEqual(99);
  expect(mean_ms * moves).toBeGreaterThanOrEqual(198);
});
