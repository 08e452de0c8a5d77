import { existsSync, readdirSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkFixture } from '../../src/index.ts';
import { createBotModuleSource } from '../support/bots.ts';
import { createWorkspace } from '../support/workspace.ts';

const getFixtureStatus = async (workspace, shouldUpdate = false, options = {}) =>
  (await checkFixture(workspace.resolvePath('fixture'), shouldUpdate, options)).status;

describe('--record', () => {
  const FILES = {
    'game.yaml': 'preset: classic\nmoves: A1',
    'invalid.yaml': 'players: [{ name: ann, ships: [A0] }]',
    'moves.csv': 'cell\nB1',
    'order.txt': 'A0 B0 C0',
  };

  test.for([
    ['--config game.yaml --moves moves.csv C1 --letters rows --strict', 1],
    ['--preset royale --view p1 --format ndjson', 0],
    ['--preset solo --strategy player=order.txt --boards', 0],
    ['--config invalid.yaml', 3],
    ['--size 3x3', 3],
  ])('%s records its output as a self-contained fixture', async ([command, exitCode]) => {
    const workspace = createWorkspace(FILES);
    const outcome = await workspace.runCli(`${command} --record fixture`);
    expect(outcome).toMatchObject({ exitCode, stderr: expect.stringContaining('battleship-sim test fixture\n') });
    expect(workspace.readFile('fixture/expected.txt').split(/^--- /m)[0]).toBe(outcome.stdout);
    for (const name of Object.keys(FILES)) rmSync(workspace.resolvePath(name));
    expect(await getFixtureStatus(workspace)).toBe('passed');
  });

  test('records the name of a strategy, not its moves', async () => {
    const workspace = createWorkspace();
    await workspace.runCli('--preset solo --seed 1 --strategy player=density --record fixture');
    workspace.writeFile('fixture/game.yaml', workspace.readFile('fixture/game.yaml').replace('density', 'random'));
    expect(await getFixtureStatus(workspace)).toBe('failed');
  });

  test('rejects a non-empty directory before the game starts', async () => {
    const workspace = createWorkspace({ 'fixture/game.yaml': 'original' });
    expect(await workspace.runCli('F0 --record fixture')).toMatchObject({ exitCode: 2, stdout: '' });
    expect(workspace.readFile('fixture/game.yaml')).toBe('original');
  });

  test('records nothing for a nondeterministic bot', async () => {
    const throwOnSecondRun = "if (existsSync('played')) throw new Error('again'); writeFileSync('played', '');";
    const workspace = createWorkspace({
      'bot.mjs': `import { existsSync, writeFileSync } from 'node:fs';${createBotModuleSource(throwOnSecondRun)}`,
    });
    const { stderr } = await workspace.runCli('--preset solo --strategy player=bot.mjs --record fixture');
    expect(stderr).toContain('Nothing is recorded');
    expect(readdirSync(workspace.resolvePath('fixture'))).toEqual([]);
  });
});

describe('test --bot', () => {
  test('a fixture with a bot passes only with --bot, and fails once the bot changes', async () => {
    const workspace = createWorkspace({ 'bot.js': createBotModuleSource() });
    await workspace.runCli('--preset solo --seed 1 --bot mine=bot.js --strategy player=mine --record fixture');
    const botOptions = { bot: [`mine=${workspace.resolvePath('bot.js')}`] };
    expect(await getFixtureStatus(workspace, true)).toBe('failed');
    expect(await workspace.runCli('test fixture --bot mine=bot.js')).toMatchObject({ exitCode: 0 });
    workspace.writeFile('bot.js', createBotModuleSource('cell++'));
    expect(await getFixtureStatus(workspace, false, botOptions)).toBe('failed');
  });

  test.for(['./bot.js', './bot.js/.', 'bot.js/', 'sub/../bot.js', 'bot.js'])(
    'without --bot, a fixture that names %s runs no code',
    async (name) => {
      const workspace = createWorkspace();
      const markerPath = JSON.stringify(workspace.resolvePath('ran'));
      const markerStatement = `import { writeFileSync } from 'node:fs'; writeFileSync(${markerPath}, '');`;
      workspace.writeFile('fixture/bot.js', markerStatement + createBotModuleSource());
      workspace.writeFile('fixture/game.yaml', `preset: solo\nseed: 1\nplayers: [{ name: ann, strategy: "${name}" }]`);
      expect(await checkFixture(workspace.resolvePath('fixture'), true)).toMatchObject({
        message: 'It records an error (unknown-strategy)',
      });
      expect(existsSync(workspace.resolvePath('ran'))).toBe(false);
    },
  );

  test("resolves a bot path against the working directory, not the fixture's", async () => {
    const workspace = createWorkspace({
      'bot.js': createBotModuleSource(),
      'fixture/bot.js': 'throw new Error("wrong file")',
      'fixture/game.yaml': 'preset: solo\nseed: 1\nplayers: [{ name: ann, strategy: ./bot.js }]',
    });
    await workspace.runCli('test fixture --update --bot ./bot.js');
    expect(workspace.readFile('fixture/expected.txt')).toContain('ann won!');
  });
});
