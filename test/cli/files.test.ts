import { chmodSync, existsSync, linkSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { render, run } from '../../src/index.ts';
import { createBotModuleSource } from '../support/bots.ts';
import { createWorkspace, runShell } from '../support/workspace.ts';

describe('overwrite protection for input files', () => {
  const FILES = {
    'game.yaml':
      'preset: solo\nfleet: [{ name: Raft, size: 1 }]\nplayers: [{ name: ann, file: ann.yaml, strategy: order.txt }]',
    'ann.yaml': 'ships: [B0]',
    'order.txt': 'A0 B0',
    'moves.txt': 'A1',
    'bot.js': createBotModuleSource(),
    'bot.sh': 'echo B0',
    'broken.yaml': 'players: [{ name: ann, file: ann.yaml }',
    'fixtures/a/game.yaml': 'seed: 1\nplayers: [{ name: ann, file: ann.txt }',
    'fixtures/a/ann.txt': 'B0',
    'fixtures/a/expected.txt': 'original',
  };

  function expectFilesUnchanged(workspace) {
    expect(Object.fromEntries(Object.keys(FILES).map((name) => [name, workspace.readFile(name)]))).toEqual(FILES);
  }

  test.for(['game.yaml', 'ann.yaml', 'order.txt', 'moves.txt', 'symlink', 'hard-link'])(
    'the save option does not overwrite %s',
    async (save) => {
      const workspace = createWorkspace(FILES);
      symlinkSync('ann.yaml', workspace.resolvePath('symlink'));
      linkSync(workspace.resolvePath('ann.yaml'), workspace.resolvePath('hard-link'));
      const { errors } = await run({
        folder: workspace.directory,
        config: 'game.yaml',
        movesFiles: ['moves.txt'],
        save,
      });
      expect(errors).toMatchObject([{ code: 'usage', message: expect.stringContaining('would overwrite') }]);
      expectFilesUnchanged(workspace);
    },
  );

  test.for([
    '--config game.yaml --output ann.yaml',
    // A firing order is read after the config and the moves, so the guard must still be active then.
    '--config game.yaml --save order.txt',
    '--preset solo --strategy player=order.txt --save order.txt',
    '--config game.yaml --strategy ann=./bot.js --save bot.js',
    '--config game.yaml --bot "b=sh bot.sh" --strategy ann=b --save bot.sh',
    '--config missing.yaml --strategy ann=./bot.js --output bot.js',
    '--preset solo --moves - --save moves.txt < moves.txt',
    '--save new.yaml --output ./new.yaml',
    'compare --bot "b=sh bot.sh" --games 1 --output bot.sh',
    'compare --bot b=bot.js --config missing.yaml --replay 1 --output bot.js',
    'compare --games 1 --out out --output out/games.csv',
    'test --junit fixtures/a/game.yaml --update',
    'test --junit fixtures/a/expected.txt',
    'test --junit fixtures/a/ann.txt',
  ])('rejects %s', async (command) => {
    const workspace = createWorkspace(FILES);
    expect(await runShell(`SIM ${command}`, workspace.directory)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('would overwrite'),
    });
    expectFilesUnchanged(workspace);
  });

  test.for(['--config broken.yaml --output ann.yaml', '--config game.yaml --output order.txt typo'])(
    'keeps the file with %s, which fails before reading it',
    async (command) => {
      const workspace = createWorkspace(FILES);
      expect((await workspace.runCli(command)).stderr).toContain('was not overwritten');
      expectFilesUnchanged(workspace);
    },
  );
});

test.for(['text', 'json', 'ndjson', 'csv', 'html'])(
  'a run that fails replaces an earlier %s output',
  async (format) => {
    const [earlier, failed] = await Promise.all(['A1', 'typo'].map((moves) => render({ format, moves })));
    const workspace = createWorkspace({ out: earlier.text });
    await workspace.runCli(`--format ${format} --output out typo`);
    expect(workspace.readFile('out')).toBe(failed.text);
  },
);

describe('output files', () => {
  test.for(['--save', '--output'])('a write error in %s leaves the existing file unchanged', async (flag) => {
    const workspace = createWorkspace({ 'moves.txt': 'A0 undo\n'.repeat(5000), 'old.yaml': 'original' });
    const outcome = await runShell(
      `trap '' XFSZ; ulimit -f 8; SIM --moves moves.txt ${flag} old.yaml > /dev/null`,
      workspace.directory,
    );
    expect(outcome).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('Cannot write old.yaml') });
    expect(workspace.readFile('old.yaml')).toBe('original');
    expect(readdirSync(workspace.directory)).toEqual(['moves.txt', 'old.yaml']);
  });

  test('writes through a symlink, and keeps the permissions of its target', async () => {
    const workspace = createWorkspace({ 'real.txt': '' });
    chmodSync(workspace.resolvePath('real.txt'), 0o600);
    symlinkSync('real.txt', workspace.resolvePath('link.txt'));
    await workspace.runCli('--output link.txt F0');
    expect(workspace.readFile('real.txt')).toContain('F0 - Battleship destroyed');
    expect(statSync(workspace.resolvePath('real.txt')).mode & 0o777).toBe(0o600);
  });

  test('creates missing directories, including those behind a dangling symlink', async () => {
    const workspace = createWorkspace();
    symlinkSync('b/c/out.txt', workspace.resolvePath('link'));
    await workspace.runCli('--output link --save a/save.yaml F0');
    expect(lstatSync(workspace.resolvePath('link')).isSymbolicLink()).toBe(true);
    expect(workspace.readFile('b/c/out.txt')).toContain('F0 - Battleship destroyed');
    expect(workspace.readFile('a/save.yaml')).toContain('p1: F0');
  });

  test('an unwritable path fails before the game starts', async () => {
    const { directory } = createWorkspace({ file: '' });
    for (const save of ['file/save.yaml', '.']) {
      expect(await run({ folder: directory, save })).toMatchObject({
        events: [],
        errors: [{ code: 'file-unwritable' }],
      });
    }
  });

  test('appends to a descriptor that the shell redirected', async () => {
    const workspace = createWorkspace({ log: 'before\n', saves: 'before\n' });
    await runShell(
      '{ SIM --output /dev/stdout --save /dev/fd/3 F0 3>> saves; echo after; } >> log',
      workspace.directory,
    );
    expect(workspace.readFile('log')).toMatch(/^before\n.*\nafter\n$/s);
    expect(workspace.readFile('log')).toContain('F0 - Battleship destroyed');
    expect(workspace.readFile('saves')).toMatch(/^before\n.*# end of save\n$/s);
  });

  test('rejects --save -, and creates no file named -', async () => {
    const workspace = createWorkspace();
    expect((await workspace.runCli('--save - F0')).exitCode).toBe(2);
    expect(existsSync(workspace.resolvePath('-'))).toBe(false);
  });

  test('SIGINT leaves the existing file unchanged, and no temporary file', async () => {
    const workspace = createWorkspace({ 'out.txt': 'original' });
    const subprocess = workspace.runCli(
      '--preset solo --size 200x200 --view player --strategy player=expert --output out.txt',
    );
    // The second directory entry is the temporary file.
    await vi.waitUntil(() => readdirSync(workspace.directory).length > 1, { timeout: 60_000, interval: 5 });
    subprocess.kill('SIGINT');
    expect(await subprocess).toMatchObject({ signal: 'SIGINT' });
    expect(readdirSync(workspace.directory)).toEqual(['out.txt']);
    expect(workspace.readFile('out.txt')).toBe('original');
  });
});
