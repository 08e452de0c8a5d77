import { existsSync, readdirSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as GameStatus from '../../src/compare/game-status.ts';
import { KeptGameSelector } from '../../src/compare/score/kept-game-selector.ts';
import { LogFilter } from '../../src/compare/score/log-filter.ts';
import { compare, merge } from '../../src/index.ts';
import { createBotModuleSource, LONG_TIMEOUT_OPTIONS } from '../support/bots.ts';
import { createWorkspace } from '../support/workspace.ts';
import { interruptComparison, SMALL_GAME_OPTIONS } from './helpers.ts';

const RUN_OPTIONS = { ...SMALL_GAME_OPTIONS, ...LONG_TIMEOUT_OPTIONS };

/** Both bots fire in row-major order, and print at start-up, before each move and after each game. */
const LOGGING_BOTS = {
  'module.mjs': `
    console.log('start-up');
    export default () => {
      let cell = 0;
      return {
        observe: (event) => event.type === 'result' && console.log('game over'),
        move() {
          process.stdout.write('cell ' + cell + '\\n');
          return { x: cell % 5, y: Math.floor(cell++ / 5) };
        },
      };
    };`,
  'program.mjs': `#!${process.execPath}
    import { createInterface } from 'node:readline';
    console.error('start-up');
    let cell, player;
    for await (const line of createInterface(process.stdin)) {
      const message = JSON.parse(line);
      if (message.type === 'start') [cell, player] = [0, message.you];
      if (message.type === 'result') console.error('game over');
      if (message.type !== 'turn' || message.player !== player) continue;
      console.error('cell ' + cell);
      console.log(JSON.stringify({ x: cell % 5, y: Math.floor(cell++ / 5) }));
    }`,
};

/** Returns the steps in the replay page of `keptGame`, and its log lines without their `[PLAYER] ` prefix. */
function readReplay(workspace, keptGame, outputDirectory = 'out') {
  const page = workspace.readFile(`${outputDirectory}/${keptGame.file.replace('.yaml', '.html')}`);
  const { steps } = JSON.parse(/<script type="application\/json"[^>]*>(.*?)<\/script>/s.exec(page)[1]);
  const logLines = steps.flatMap(({ printed = [] }) => printed).map((line) => line.replace(/^\[\w+\] /, ''));
  return { steps, logLines };
}

/** Plays `bot.js` with the given source, and returns the workspace and the bot's details. */
async function compareBot(source, options) {
  const workspace = createWorkspace({ 'bot.js': source });
  const runOptions = { ...RUN_OPTIONS, strategies: ['bot.js'], games: 1, out: 'out', folder: workspace.directory };
  const { details } = await compare({ ...runOptions, ...options });
  return { workspace, ...details[0] };
}

describe.for([
  { bot: 'module.mjs', against: undefined, firstLoggedCell: 0 },
  { bot: 'module.mjs', against: 'density', firstLoggedCell: 0 },
  { bot: 'program.mjs', against: undefined, firstLoggedCell: 1 },
])('the log of $bot against $against', ({ bot, against, firstLoggedCell }) => {
  test('has the lines of each move, and is the same after a merge and after a resume', async () => {
    const workspace = createWorkspace(LOGGING_BOTS);
    const options = { ...RUN_OPTIONS, strategies: [bot], against, games: 6, luck: 'keep', folder: workspace.directory };
    const { keptGames } = (await compare({ ...options, out: 'out' })).details[0];
    expect(keptGames).toHaveLength(5);
    for (const keptGame of keptGames) {
      const expectedLines = Array.from({ length: keptGame.shots }, (_, cell) => `cell ${cell}`);
      expect(readReplay(workspace, keptGame).logLines).toEqual(expectedLines.slice(firstLoggedCell));
    }

    for (const shard of [1, 2]) await compare({ ...options, shard: `${shard}/2`, out: `${shard}` });
    await interruptComparison({ ...options, out: 'resumed' }, 1);
    await compare({ ...options, out: 'resumed', resume: true });
    workspace.writeFile(bot, 'merge must not run the bot');
    await merge({ shards: ['1', '2'], out: 'merged', folder: workspace.directory });
    const readGames = (directory) =>
      readdirSync(workspace.resolvePath(`${directory}/games`)).map((name) =>
        workspace.readFile(`${directory}/games/${name}`),
      );
    expect(readGames('merged')).toEqual(readGames('out'));
    expect(readGames('resumed')).toEqual(readGames('out'));
  });
});

test('the log of a move and of a game are bounded, but the log before a forfeit is kept', async () => {
  const source = `export default () => {
    let moveCount = 0;
    return { move() { console.log(++moveCount < 20 ? 'x'.repeat(100_000) : 'last words'); return moveCount < 20 ? 'A1' : '?'; } };
  };`;
  const { workspace, keptGames } = await compareBot(source);
  const { logLines } = readReplay(workspace, keptGames[0]);
  expect(logLines.slice(0, 2)).toEqual(['x'.repeat(4000), expect.stringContaining('truncated to 4,000 characters')]);
  expect(logLines.slice(-2)).toEqual([expect.stringContaining('exceeds 32,000 characters'), 'last words']);
  expect(logLines.join('').length).toBeLessThan(33_000);
});

test('the log of a module that exits ends with the lines of its last move', async () => {
  const { workspace, keptGames } = await compareBot(createBotModuleSource('console.log("exiting"); process.exit(3);'));
  const lastStep = readReplay(workspace, keptGames[0]).steps.at(-1);
  expect(lastStep.printed).toEqual([expect.stringMatching(/ exiting$/)]);
  expect(lastStep.lines[0]).toContain('forfeits: crash: exited with code 3');
});

test.for([undefined, 'density'])('the paths in the log of a module against %s are relative', async (against) => {
  const { workspace, keptGames } = await compareBot(createBotModuleSource('console.log(import.meta.url);'), {
    against,
  });
  expect(readReplay(workspace, keptGames[0]).logLines).toEqual(['bot.js']);
});

test('a quiet bot adds no logs to the journal', async () => {
  const { workspace } = await compareBot(createBotModuleSource(), { shard: '1/1' });
  expect(workspace.readFile('out/journal.ndjson')).toMatch(/"saves"/);
  expect(workspace.readFile('out/journal.ndjson')).not.toMatch(/"logs"/);
});

test('a skirmish that is forfeited on the first turn is not played further in its replay', async () => {
  const workspace = createWorkspace();
  const options = { preset: 'skirmish', bot: { bad: () => ({ move: () => '?' }) }, against: 'tracker', games: 1 };
  const { details } = await compare({ ...options, seed: 1, out: 'out', folder: workspace.directory });
  const { steps } = readReplay(workspace, details[0].keptGames[0]);
  expect(steps.slice(1).map(({ lines }) => lines[0])).toEqual([expect.stringContaining('forfeits: unreadable move')]);
});

test('a bot that cannot start has no kept game', async () => {
  const { workspace, keptGames } = await compareBot('export default (', { keepGoing: true });
  expect(keptGames).toBeUndefined();
  expect(existsSync(workspace.resolvePath('out/games'))).toBe(false);
});

test('LogFilter accepts every head-to-head game that is kept', async () => {
  const [columnCount, count] = [4, 6];
  const run = { versus: true, strategies: [{ name: 'a' }, { name: 'b' }] };
  const record = fc.record({
    status: fc.constantFrom(GameStatus.WON, GameStatus.LOST, GameStatus.LOST, GameStatus.FORFEIT),
    hitCount: fc.nat(4),
    reason: fc.constantFrom('crash: x', 'time-out: x'),
  });
  const records = fc.array(record, { minLength: columnCount * count, maxLength: columnCount * count });
  await fc.assert(
    fc.property(records, (rows) => {
      const listValues = (key) => rows.map((row) => row[key]);
      const batch = {
        first: 1,
        count,
        scores: listValues('hitCount'),
        hitCounts: listValues('hitCount'),
        statuses: listValues('status'),
        reasonsByRecord: listValues('reason'),
        savesByRecord: rows.map(() => 'save'),
      };
      const filter = new LogFilter(batch, run);
      const compressedLogsByRecord = rows.map((_, recordIndex) => (filter.addRecord(recordIndex) ? 'log' : undefined));
      const selector = new KeptGameSelector(run);
      selector.addBatch({ ...batch, compressedLogsByRecord }, [0, 1, 2, 3]);
      for (const { recording } of selector.listSavedGames({ isAdjusted: false }))
        expect(recording.compressedLog).toBe('log');
    }),
  );
});
