import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { compare, merge, run } from '../../src/index.ts';
import { createBotModuleSource, parseCsvRows } from '../support/bots.ts';
import { createWorkspace } from '../support/workspace.ts';
import { SMALL_GAME_OPTIONS } from './helpers.ts';

const RUN_OPTIONS = { ...SMALL_GAME_OPTIONS, seed: 1 };

/** A bot that uses `Math.random`, so that its games cannot be reproduced from the seed. */
function fireUnseeded({ board: { rows, columns } }) {
  const remainingCells = Array.from({ length: rows * columns }, (_, cell) => cell);
  return {
    move() {
      const [cell] = remainingCells.splice(Math.floor(Math.random() * remainingCells.length), 1);
      return { x: cell % columns, y: Math.floor(cell / columns) };
    },
  };
}

/** Returns `[fileName, text]` for each file in `directory`. */
const readDirectoryFiles = (workspace, directory) =>
  readdirSync(workspace.resolvePath(directory)).map((fileName) => [
    fileName,
    workspace.readFile(`${directory}/${fileName}`),
  ]);

test("a bot's five worst games by adjusted score are saved as played, and linked from the report", async () => {
  const workspace = createWorkspace();
  const { directory } = workspace;
  const { details } = await compare({
    ...RUN_OPTIONS,
    strategies: [fireUnseeded, 'hunt'],
    games: 30,
    out: 'out',
    folder: directory,
  });
  const rows = parseCsvRows(workspace.readFile('out/games.csv')).filter(({ strategy }) => strategy === 'fireUnseeded');
  const getAdjustedScore = ({ shots, luck }) => shots + luck;
  const worstRows = rows.toSorted((a, b) => getAdjustedScore(b) - getAdjustedScore(a)).slice(0, 5);
  expect(details[0].keptGames).toMatchObject(worstRows.map(({ game, shots }) => ({ game, shots })));
  expect(details[1].keptGames).toBeUndefined();
  for (const { file, shots } of details[0].keptGames) {
    expect((await run({ load: `out/${file}`, folder: directory })).result).toMatchObject({
      status: 'won',
      players: [{ shots }],
    });
    const pagePath = file.replace('.yaml', '.html');
    expect(workspace.readFile('out/report.html')).toContain(`href="${pagePath}"`);
    expect(workspace.readFile(`out/${pagePath}`)).toContain('fireUnseeded');
  }
});

test('the first forfeit of each kind is saved up to its last move, even if the bot process exited', async () => {
  const failureStatement = 'if (start.seed % 5 === 0) process.exit(3); if (start.seed % 5 === 1) return "nonsense";';
  const workspace = createWorkspace({ 'bot.js': createBotModuleSource(failureStatement) });
  const { directory } = workspace;
  const { details } = await compare({
    ...RUN_OPTIONS,
    strategies: ['bot.js'],
    games: 8,
    out: 'out',
    folder: directory,
  });
  const forfeits = details[0].keptGames.filter(({ forfeit }) => forfeit);
  expect(forfeits).toHaveLength(2);
  expect(forfeits).toMatchObject(
    details[0].forfeits.map(({ kind, firstGame }) => ({ forfeit: kind, game: firstGame })),
  );
  for (const { file } of forfeits)
    expect(workspace.readFile(`out/${file}`)).toContain('moves: |\n  p1: A1\n  p1: B1\n# end');
});

test('a head-to-head kept game is one that the bot did not win, and loads with the random streams of its game number', async () => {
  const workspace = createWorkspace();
  const aimOnly = () => ({ move: () => 'aim' });
  const options = {
    preset: 'skirmish',
    strategies: [aimOnly, 'tracker'],
    games: 3,
    seed: 1,
    folder: workspace.directory,
  };
  const { details } = await compare({ ...options, out: 'out' });
  const rows = parseCsvRows(workspace.readFile('out/games.csv'));
  expect(details[0].keptGames.some(({ game }) => game > 1)).toBe(true);
  for (const { game, seat, file } of details[0].keptGames) {
    expect(workspace.readFile('out/report.html')).toContain(`game ${game} in seat ${seat} against tracker`);
    const { shots, hits, status } = rows.find(
      (row) => row.game === game && row.seat === seat && row.strategy === 'aimOnly',
    );
    const { result } = await run({ load: `out/${file}`, folder: workspace.directory });
    expect(status).not.toBe('won');
    expect(result.players[seat - 1]).toMatchObject({ shots, hits });
  }
});

test("merged shards keep the games of an unsharded run, and --force deletes those but not the user's files", async () => {
  const workspace = createWorkspace({ 'bot.js': createBotModuleSource() });
  const options = { ...RUN_OPTIONS, strategies: ['bot.js'], games: 20, folder: workspace.directory };
  await compare({ ...options, out: 'whole' });
  for (const shard of [1, 2]) await compare({ ...options, shard: `${shard}/2`, out: `${shard}` });
  await merge({ shards: ['1', '2'], out: 'merged', folder: workspace.directory });
  expect(readDirectoryFiles(workspace, 'whole/games')).toHaveLength(10);
  expect(readDirectoryFiles(workspace, 'merged/games')).toEqual(readDirectoryFiles(workspace, 'whole/games'));
  workspace.writeFile('whole/games/mine.yaml', 'mine');
  await compare({ ...options, strategies: ['hunt'], out: 'whole', force: true });
  expect(readDirectoryFiles(workspace, 'whole/games')).toEqual([['mine.yaml', 'mine']]);
});

describe('--replay with --out', () => {
  test('loads the stored run and its bot, and reports a score that differs', async () => {
    const workspace = createWorkspace({ 'bot.js': createBotModuleSource() });
    await workspace.runCli('compare bot.js --strategies hunt --size 5x5 --fleet 0,0,1,1,0 --games 3 --out out');
    const { shots } = parseCsvRows(workspace.readFile('out/games.csv')).find(
      (row) => row.game === 2 && row.strategy === 'bot.js',
    );
    const replay = await workspace.runCli('compare bot.js --out out --replay 2');
    expect(replay).toMatchObject({ stderr: '', stdout: expect.stringContaining(`Total shots: ${shots}\n`) });
    workspace.writeFile('bot.js', createBotModuleSource('if (!start.wasted) { start.wasted = true; return "A1"; }'));
    expect((await workspace.runCli('compare --out out --replay 2 --bot bot.js')).stderr).toBe(
      `This replay differs from the run, where bot.js won in ${shots} shots: the code of bot.js has changed.\n`,
    );
  });

  test('rejects a changed config, and a directory without a stored run', async () => {
    const workspace = createWorkspace({ 'game.yaml': 'preset: classic' });
    await compare({ config: 'game.yaml', strategies: ['hunt'], games: 3, out: 'out', folder: workspace.directory });
    workspace.writeFile('game.yaml', 'preset: solo');
    expect((await workspace.runCli('compare --out out --replay 2')).stderr).toContain('run-mismatch');
    expect((await workspace.runCli('compare --out none --replay 2')).stderr).toContain(
      '--replay requires a stored run',
    );
    expect(existsSync(workspace.resolvePath('none'))).toBe(false);
  });
});
