import { existsSync, readdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { getCanonicalPath, getRelativePath, joinPath, resolvePath } from '../../src/fs/paths.ts';
import { run } from '../../src/index.ts';
import { createBotModuleSource } from '../support/bots.ts';
import { createWorkspace } from '../support/workspace.ts';

const RAFT_CONFIG = 'preset: solo\nseed: 1\nboard: 2x2\nfleet: [{ name: Raft, size: 1 }]\n';
const SMALL_COMPARISON = 'compare --size 3x3 --fleet 1x2 --games 4 --seed 1 --jobs 1';

/** `link` points to `real/inner`, so `link/..` is `real`, whereas its lexical parent is the workspace itself. */
function createLinkedWorkspace(files = {}) {
  const workspace = createWorkspace({ 'real/inner/.keep': '', ...files });
  symlinkSync('real/inner', workspace.resolvePath('link'));
  return workspace;
}

/** Returns the system's own resolution of `path`, or undefined if it has none. */
function tryRealpath(path) {
  return existsSync(path) ? realpathSync.native(path) : undefined;
}

test('resolvePath, joinPath and getCanonicalPath agree with realpath(3)', async () => {
  const workspace = createLinkedWorkspace({ file: '', 'real/file': '' });
  symlinkSync('../../link/..', workspace.resolvePath('real/inner/link'));
  symlinkSync('missing', workspace.resolvePath('real/link'));
  const segmentsArbitrary = fc.array(fc.constantFrom('..', '..', '..', 'link', 'real', 'inner', 'file', 'missing'));
  await fc.assert(
    fc.property(segmentsArbitrary, (segments) => {
      const path = [workspace.directory, ...segments].join('/');
      const expected = tryRealpath(path);
      expect(tryRealpath(resolvePath(workspace.directory, ...segments))).toBe(expected);
      expect(tryRealpath(joinPath(workspace.directory, ...segments))).toBe(expected);
      if (expected === undefined) return;
      expect(getCanonicalPath(path)).toBe(expected);
      const linkPath = workspace.resolvePath('link');
      expect(tryRealpath(`${linkPath}/${getRelativePath(linkPath, path)}`)).toBe(expected);
    }),
    { numRuns: 2000 },
  );
});

describe('link/../x is read from the parent of the target', () => {
  const FILES = {
    'real/game.yaml': `${RAFT_CONFIG}players: [{ name: ann, file: ann.yaml }]`,
    'real/ann.yaml': 'ships: [B0]',
    'real/moves.txt': 'B0',
    'real/bot.js': createBotModuleSource(),
    'real/inner/game.yaml': `${RAFT_CONFIG}players: [{ name: ann, file: ../ann.yaml, strategy: ../moves.txt }]`,
  };

  test.for([
    '--config link/../game.yaml --moves link/../moves.txt',
    '--load link/../game.yaml B0',
    '--config link/game.yaml',
    '--config link/../inner/game.yaml',
    '--config real/game.yaml --strategy ann=link/../moves.txt',
  ])('by %s', async (command) => {
    const workspace = createLinkedWorkspace({ ...FILES, 'game.yaml': '[', 'ann.yaml': '[', 'moves.txt': '[' });
    expect(await workspace.runCli(command)).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/B0.*Raft/) });
  });

  test("by the library's folder option", async () => {
    const workspace = createLinkedWorkspace(FILES);
    const { errors } = await run({
      folder: workspace.resolvePath('link'),
      config: '../game.yaml',
      moves: 'B0',
      save: '../s.yaml',
    });
    expect(errors).toEqual([]);
    expect(workspace.readFile('real/s.yaml')).toContain('B0');
  });

  test.for([
    '--strategy ann=link/../bot.js',
    '--bot link/../bot.js --strategy ann=link/../bot.js',
    '--bot b=link/../bot.js --strategy ann=b',
  ])('by %s', async (flags) => {
    const workspace = createLinkedWorkspace({ ...FILES, 'bot.js': 'throw new Error("wrong file");' });
    const outcome = await workspace.runCli(`--config real/game.yaml ${flags}`);
    expect(outcome).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/B0.*Raft/) });
  });
});

describe('link/../x is written to the parent of the target', () => {
  test.for([
    ['--output link/../x F0', 'x'],
    ['--save link/../x F0', 'x'],
    ['--output link/../new/x F0', 'new/x'],
    ['init link/../x', 'x/fixtures/first-game/expected.txt'],
    ['--record link/../x F0', 'x/expected.txt'],
    [`${SMALL_COMPARISON} --strategies random,hunt --out link/../x`, 'x/games.csv'],
  ])('by %s', async ([command, file]) => {
    const workspace = createLinkedWorkspace();
    expect(await workspace.runCli(command)).toMatchObject({ exitCode: 0 });
    expect(workspace.readFile(`real/${file}`)).not.toBe('');
    expect(readdirSync(workspace.directory)).toEqual(['link', 'real']);
  });

  test('by test --update and --junit', async () => {
    const workspace = createLinkedWorkspace({ 'real/x/a/game.yaml': RAFT_CONFIG });
    expect(await workspace.runCli('test link/../x --update --junit link/../report.xml')).toMatchObject({ exitCode: 0 });
    expect(readdirSync(workspace.resolvePath('real/x/a'))).toEqual(['expected.txt', 'game.yaml']);
    expect(workspace.readFile('real/report.xml')).toContain('name="link/../x/a"');
  });

  test('by merge', async () => {
    const workspace = createLinkedWorkspace();
    for (const shard of [1, 2]) await workspace.runCli(`${SMALL_COMPARISON} --shard ${shard}/2 --out real/${shard}`);
    expect(await workspace.runCli('merge link/../1 link/../2 --out link/../x')).toMatchObject({ exitCode: 0 });
    expect(JSON.parse(workspace.readFile('real/x/run.json'))).toMatchObject({ games: 4 });
    expect(readdirSync(workspace.directory)).toEqual(['link', 'real']);
  });

  test('through a link whose own target has link/..', async () => {
    const workspace = createLinkedWorkspace();
    symlinkSync('link/../x', workspace.resolvePath('output'));
    await workspace.runCli('--output output F0');
    expect(readFileSync(workspace.resolvePath('output'), 'utf8')).toContain('F0 - Battleship destroyed');
  });
});

test.for([
  ['--moves moves.txt --output missing/../moves.txt', 'would overwrite'],
  ['--moves real/moves.txt --output link/../moves.txt', 'would overwrite'],
  ['--save link/new.yaml --output real/inner/new.yaml', 'would overwrite'],
  ['--output missing/../moves.txt', 'Cannot write missing/../moves.txt: no such file or directory'],
  ['--output moves.txt/../x', 'Cannot write moves.txt/../x: not a directory'],
  ['--moves missing/../moves.txt', 'Cannot read missing/../moves.txt: no such file or directory'],
  ['--output cycle', 'Cannot write cycle: too many symbolic links'],
])('%s fails and changes no file', async ([command, message]) => {
  const workspace = createLinkedWorkspace({ 'moves.txt': 'A0', 'real/moves.txt': 'A1' });
  symlinkSync('cycle', workspace.resolvePath('cycle'));
  expect(await workspace.runCli(command)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
  expect([workspace.readFile('moves.txt'), workspace.readFile('real/moves.txt')]).toEqual(['A0', 'A1']);
  expect(readdirSync(workspace.directory)).toEqual(['cycle', 'link', 'moves.txt', 'real']);
});

describe('a save in a symlinked directory finds its firing order', () => {
  test('under either name of the directory', async () => {
    const workspace = createLinkedWorkspace({ 'game.yaml': RAFT_CONFIG, 'order.txt': 'A0 B0 A1 B1' });
    await workspace.runCli('--config game.yaml --strategy player=order.txt --save link/save.yaml');
    expect(workspace.readFile('link/save.yaml')).toContain('./../../order.txt');
    for (const directory of ['link', 'real/inner']) {
      expect(await workspace.runCli(`--load ${directory}/save.yaml`)).toMatchObject({ exitCode: 0, stderr: '' });
    }
  });

  test('by the lexical path that 0.2.0 wrote', async () => {
    const save = `${RAFT_CONFIG}players: [{ name: ann, strategy: ./../order.txt }]`;
    const workspace = createLinkedWorkspace({ 'real/inner/save.yaml': save, 'order.txt': 'A0 B0 A1 B1' });
    expect(await workspace.runCli('--load link/save.yaml')).toMatchObject({ exitCode: 0, stderr: '' });
  });
});
