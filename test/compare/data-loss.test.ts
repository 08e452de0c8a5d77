import { cpSync, existsSync, globSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { compare, merge } from '../../src/index.ts';
import { createBotModuleSource, parseCsvRows } from '../support/bots.ts';
import { createWorkspace } from '../support/workspace.ts';
import { expectError, SMALL_GAME_OPTIONS } from './helpers.ts';

const RUN_OPTIONS = { ...SMALL_GAME_OPTIONS, seed: 1, games: 2, botTimeout: 30_000, out: 'out' };
const KEPT_SAVE = 'out/games/1-bot.js-game-1.yaml';

function createComparisonWorkspace(files = {}) {
  const workspace = createWorkspace({ 'bot.js': createBotModuleSource(), ...files });
  const runComparison = (options = {}) =>
    compare({ ...RUN_OPTIONS, strategies: ['bot.js'], folder: workspace.directory, ...options });
  return { ...workspace, runComparison };
}

describe("the user's files in the output directory", () => {
  test('survive a first run, a forced run and a merge, even when named like kept games', async () => {
    const layoutsPath = 'out/games/2026-10-03-game-1.yaml';
    const userFiles = {
      [layoutsPath]: 'ships: [A1-C1, A3-B3]\n',
      'out/games/1-bot.js-game-99.html': 'user data',
      'out/.lock-1@notes': 'user data',
    };
    const workspace = createComparisonWorkspace(userFiles);
    await workspace.runComparison({ layouts: layoutsPath });
    await workspace.runComparison({ strategies: ['hunt'], force: true });
    await workspace.runComparison({ strategies: ['parity'], shard: '1/1', out: 'shard' });
    await merge({ shards: ['shard'], out: 'out', force: true, folder: workspace.directory });
    for (const [path, text] of Object.entries(userFiles)) expect(workspace.readFile(path)).toBe(text);
    expect(readdirSync(workspace.resolvePath('out/games'))).toHaveLength(2);
  });

  test.for(['summary.csv', 'run.json', 'timing.csv', 'games.csv.1.tmp'])(
    'are not replaced by --force without a stored run: %s',
    async (fileName) => {
      const workspace = createComparisonWorkspace({ [`out/${fileName}`]: 'user data' });
      await expectError(workspace.runComparison({ force: true }), 'folder-in-use', fileName);
      expect(workspace.readFile(`out/${fileName}`)).toBe('user data');
    },
  );

  test('are not replaced by a timing.csv when the stored run had no bots', async () => {
    const workspace = createComparisonWorkspace();
    await workspace.runComparison({ strategies: ['hunt'] });
    workspace.writeFile('out/timing.csv', 'user data');
    await workspace.runComparison({ strategies: ['parity'], force: true });
    await expectError(workspace.runComparison({ force: true }), 'folder-in-use', 'timing.csv');
    expect(workspace.readFile('out/timing.csv')).toBe('user data');
  });

  test.for([KEPT_SAVE, KEPT_SAVE.replace('yaml', 'html')])('are not overwritten by a kept game: %s', async (path) => {
    const workspace = createComparisonWorkspace({ [path]: 'user data' });
    await expectError(workspace.runComparison(), 'folder-in-use', path);
    expect(workspace.readFile(path)).toBe('user data');
    rmSync(workspace.resolvePath(path));
    const notes = [];
    await workspace.runComparison({ resume: true, onNote: (note) => notes.push(note) });
    expect(notes).toEqual([expect.stringContaining('Nothing was played')]);
    expect(readdirSync(workspace.resolvePath('out/games'))).toHaveLength(4);
  });

  test('are not deleted by --force when a kept game is an input of the new run', async () => {
    const workspace = createComparisonWorkspace();
    await workspace.runComparison();
    await expectError(workspace.runComparison({ layouts: KEPT_SAVE, force: true }), 'folder-in-use', 'is an input');
    expect(existsSync(workspace.resolvePath(KEPT_SAVE))).toBe(true);
  });
});

const TEST_DIRECTORY = resolve(import.meta.dirname, '..');
const STORED_MANIFESTS = globSync('stored*/comparisons/**/run.json', { cwd: TEST_DIRECTORY });

test("--force replaces each stored run of 0.1.0 and 0.2.0, and keeps the user's file", async () => {
  expect(STORED_MANIFESTS).not.toEqual([]);
  for (const manifestPath of STORED_MANIFESTS) {
    const workspace = createComparisonWorkspace({ 'out/games/2026-10-03-game-1.yaml': 'user data' });
    cpSync(resolve(TEST_DIRECTORY, dirname(manifestPath)), workspace.resolvePath('out'), { recursive: true });
    await workspace.runComparison({ strategies: ['hunt'], force: true });
    expect(readdirSync(workspace.resolvePath('out/games')), manifestPath).toEqual(['2026-10-03-game-1.yaml']);
  }
});

test('a run killed before summary.json resumes over its own kept games', async () => {
  const workspace = createComparisonWorkspace();
  await workspace.runComparison({ shard: '1/1' });
  const summary = workspace.readFile('out/summary.json');
  rmSync(workspace.resolvePath('out/summary.json'));
  await workspace.runComparison({ shard: '1/1', resume: true });
  expect(workspace.readFile('out/summary.json')).toBe(summary);
});

test('--force replaces a finished run whose run.json is damaged', async () => {
  const workspace = createComparisonWorkspace();
  await workspace.runComparison();
  workspace.writeFile('out/run.json', '{');
  await workspace.runComparison({ strategies: ['hunt'], force: true });
  expect(readdirSync(workspace.resolvePath('out/games'))).toEqual([]);
});

test('summary.json cannot list a file outside games/ for deletion', async () => {
  const workspace = createComparisonWorkspace({ '1-a-game-1.yaml': 'user data', 'out/games/1-a/notes.txt': '' });
  await workspace.runComparison();
  const traversalPath = 'games/1-a/../../../1-a-game-1.yaml';
  workspace.writeFile(
    'out/summary.json',
    workspace.readFile('out/summary.json').replace('games/1-bot.js-game-1.yaml', traversalPath),
  );
  await workspace.runComparison({ strategies: ['hunt'], force: true });
  expect(workspace.readFile('1-a-game-1.yaml')).toBe('user data');
});

test.for(['journal.ndjson', 'pairs.csv'])('--resume does not write through a symbolic link at %s', async (fileName) => {
  const workspace = createComparisonWorkspace({ 'target.txt': 'user data' });
  const options = { strategies: ['hunt'], shard: '1/1' };
  await workspace.runComparison(options);
  rmSync(workspace.resolvePath(`out/${fileName}`));
  symlinkSync(workspace.resolvePath('target.txt'), workspace.resolvePath(`out/${fileName}`));
  await expectError(workspace.runComparison({ ...options, resume: true }), 'folder-in-use', 'symbolic link');
  expect(workspace.readFile('target.txt')).toBe('user data');
});

describe('a directory path with .. after a symbolic link', () => {
  function createLinkedWorkspace(files = {}) {
    const workspace = createComparisonWorkspace({ 'real/child/notes.txt': '', ...files });
    symlinkSync(workspace.resolvePath('real/child'), workspace.resolvePath('link'));
    return workspace;
  }

  test("is resolved from the link's target by compare and merge", async () => {
    const workspace = createLinkedWorkspace();
    await workspace.runComparison({ shard: '1/1', out: 'link/../shard' });
    expect(await workspace.runCli('merge link/../shard --out link/../merged')).toMatchObject({ exitCode: 0 });
    expect(parseCsvRows(workspace.readFile('real/merged/games.csv'))).toHaveLength(RUN_OPTIONS.games);
    expect(readdirSync(workspace.resolvePath('real/merged/games'))).toHaveLength(2 * RUN_OPTIONS.games);
    expect(['shard', 'merged'].filter((name) => existsSync(workspace.resolvePath(name)))).toEqual([]);
    expect((await workspace.runCli('merge real/shard --out link/../shard --force')).stderr).toContain(
      'is one of the shards',
    );
  });

  test('does not let --record overwrite a non-empty directory', async () => {
    const workspace = createLinkedWorkspace({ 'used/game.yaml': 'user data' });
    const command = '--preset classic --strategy p1=hunt --strategy p2=hunt --seed 1 --record';
    expect(await workspace.runCli(`${command} link/../used`)).toMatchObject({ exitCode: 0 });
    expect(existsSync(workspace.resolvePath('real/used/game.yaml'))).toBe(true);
    expect((await workspace.runCli(`${command} missing/../used`)).stderr).toContain('folder-in-use');
    expect(workspace.readFile('used/game.yaml')).toBe('user data');
  });
});

describe('games.csv', () => {
  test('has every row when errors and names contain U+2028 and U+2029, after a merge too', async () => {
    const name = 'a\u2028b.js';
    const workspace = createComparisonWorkspace({
      [name]: createBotModuleSource('throw new Error("a\\u2028b\\u2029c");'),
    });
    await workspace.runComparison({ strategies: [name, 'hunt'], games: 4, shard: '1/1' });
    await merge({ shards: ['out'], out: 'merged', folder: workspace.directory });
    for (const directory of ['out', 'merged']) {
      expect(parseCsvRows(workspace.readFile(`${directory}/games.csv`)).map(({ game }) => game)).toEqual([
        1, 1, 2, 2, 3, 3, 4, 4,
      ]);
    }
    workspace.writeFile(name, createBotModuleSource());
    const { stderr } = await workspace.runCli(['compare', name, '--out', 'out', '--replay', '2']);
    expect(stderr).toContain('had the status forfeit');
  });

  test('is not written, and the journal is kept, if the journal is damaged during the run', async () => {
    const workspace = createComparisonWorkspace();
    const options = { strategies: ['hunt'], games: 40 };
    const truncateJournal = (playedCount) => {
      if (playedCount === 40)
        workspace.writeFile('out/journal.ndjson', workspace.readFile('out/journal.ndjson').slice(0, -5));
    };
    await expectError(
      workspace.runComparison({ ...options, onProgress: truncateJournal }),
      'run-mismatch',
      'of the 40 rows',
    );
    expect(readdirSync(workspace.resolvePath('out')).filter((name) => !name.endsWith('.tmp'))).toEqual([
      'journal.ndjson',
      'run.json',
    ]);
    await workspace.runComparison({ ...options, resume: true });
    expect(parseCsvRows(workspace.readFile('out/games.csv'))).toHaveLength(40);
  });

  test.for([false, true])('with missing rows is completed by --resume (versus: %s)', async (versus) => {
    const workspace = createComparisonWorkspace();
    const options = { strategies: ['hunt', 'parity'], games: 20, versus };
    await workspace.runComparison(options);
    const completeCsv = workspace.readFile('out/games.csv');
    workspace.writeFile('out/games.csv', completeCsv.replace(/.*\n$/, ''));
    await workspace.runComparison({ ...options, resume: true });
    expect(workspace.readFile('out/games.csv')).toBe(completeCsv);
  });
});
