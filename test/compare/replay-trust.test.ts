import { existsSync } from 'node:fs';
import { crc32, deflateRawSync, inflateRawSync } from 'node:zlib';
import { join } from 'shlex';
import { expect, test } from 'vitest';
import { compare, merge } from '../../src/index.ts';
import { createBotModuleSource, getMockBotCommand } from '../support/bots.ts';
import { createWorkspace, runShell } from '../support/workspace.ts';
import { SMALL_GAME_OPTIONS } from './helpers.ts';

const RUN_OPTIONS = { ...SMALL_GAME_OPTIONS, seed: 1, games: 2, botTimeout: 30_000 };
const BASE_COMMAND = 'battleship-sim compare --size 5x5 --fleet 0,0,1,1,0 --seed 1 --games 2';
/** marker.js creates the file `executed` when it is loaded. */
const FILES = {
  'marker.js': `import { writeFileSync } from 'node:fs'; writeFileSync('executed', '');${createBotModuleSource()}`,
  'bot.js': createBotModuleSource(),
  'players.yaml': 'preset: classic\nplayers: [{ name: p1, strategy: ./marker.js }, { name: p2, strategy: hunt }]',
};

/** Returns a workspace with a finished run in `out`, whose run.json has `manifestChanges` applied. */
async function createStoredRun(manifestChanges, options = {}) {
  const workspace = createWorkspace(FILES);
  await compare({ ...RUN_OPTIONS, strategies: ['hunt'], out: 'out', folder: workspace.directory, ...options });
  const manifest = JSON.parse(workspace.readFile('out/run.json'));
  workspace.writeFile('out/run.json', JSON.stringify({ ...manifest, ...manifestChanges }));
  return workspace;
}

test.for([
  ['a shell command', '--bot "mine=touch executed" --strategies mine', ''],
  ['a command whose name is on the command line', '--bot "mine=touch executed" --strategies mine', '--strategies mine'],
  ['a command bound to a built-in name', '--bot "hunt=touch executed" --strategies hunt', '--strategies hunt'],
  ['a command bound to a trusted path', '--bot "bot.js=touch executed" --strategies bot.js', 'bot.js'],
  ['a path in --strategies', '--strategies marker.js', ''],
  ['a positional path', 'marker.js', ''],
  ['a path in --bot', '--bot marker.js --strategies marker.js', ''],
  ['a path in --against', '--strategies bot.js --against marker.js', 'bot.js'],
  ['a bot in a config', '--versus --config players.yaml --bot marker.js', ''],
])('--replay does not run %s from run.json', async ([, storedFlags, commandLineFlags]) => {
  const workspace = await createStoredRun({ command: `${BASE_COMMAND} ${storedFlags}` });
  const { exitCode, stderr } = await workspace.runCli(`compare --out out --replay 1 ${commandLineFlags}`);
  expect(existsSync(workspace.resolvePath('executed'))).toBe(false);
  expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringContaining('cannot load code') });
});

test('the command in the error replays the game, with a path and a NAME=COMMAND bot', async () => {
  const options = { strategies: ['./bot.js'], bot: [`mine=${getMockBotCommand()}`], versus: true };
  const workspace = await createStoredRun({}, options);
  const { stderr } = await workspace.runCli('compare --out out --replay 2');
  const [, flags] = /run: battleship-sim (.*)/.exec(stderr);
  expect(flags).toBe(
    `compare --out out --replay 2 --bot ./bot.js --bot ${join([`mine=${getMockBotCommand().trim()}`])}`,
  );
  const replay = await runShell(`SIM ${flags} --format json`, workspace.directory);
  expect(replay).toMatchObject({ exitCode: 0, stderr: '' });
  expect(JSON.parse(replay.stdout).result.status).toBe('won');
});

test('a built-in replays without naming the bots of its run', async () => {
  const workspace = await createStoredRun({
    command: `${BASE_COMMAND} --bot "mine=touch executed" --strategies hunt,mine`,
  });
  expect(await workspace.runCli('compare --out out --replay 1 --strategies hunt')).toMatchObject({
    exitCode: 0,
    stderr: '',
  });
  expect(existsSync(workspace.resolvePath('executed'))).toBe(false);
});

test('a stored command with control characters is not offered for copying', async () => {
  const workspace = await createStoredRun({ command: `${BASE_COMMAND} --bot 'mine=touch executed #\r\u001b[2Kok'` });
  const { stderr } = await workspace.runCli('compare --out out --replay 1');
  expect(stderr).toContain('--replay 1 --bot NAME=COMMAND\n');
});

test.for([null, 'battleship-sim compare "'])('the stored command %j is an input error', async (command) => {
  const workspace = await createStoredRun({ command });
  expect((await workspace.runCli('compare --out out --replay 1')).stderr).toContain('error[run-mismatch]');
});

test('merge and --resume run no bot that run.json or a save in the journal names', async () => {
  const options = { strategies: ['bot.js'], shard: '1/1' };
  const workspace = await createStoredRun({ command: `${BASE_COMMAND} --bot marker.js` }, options);
  const addStrategy = (line) => {
    const [, batch] = JSON.parse(line);
    const saves = inflateRawSync(Buffer.from(batch.saves, 'base64')).toString();
    const changedSaves = saves.replaceAll(
      'name: p1\\n',
      `name: p1\\n    strategy: ${workspace.resolvePath('marker.js')}\\n`,
    );
    const json = JSON.stringify({ ...batch, saves: deflateRawSync(changedSaves).toString('base64') });
    return `[${crc32(json)},${json}]`;
  };
  workspace.writeFile('out/journal.ndjson', workspace.readFile('out/journal.ndjson').replace(/.+/g, addStrategy));
  await merge({ shards: ['out'], out: 'merged', folder: workspace.directory });
  await compare({ ...RUN_OPTIONS, ...options, out: 'out', resume: true, folder: workspace.directory });
  for (const directory of ['merged', 'out']) {
    // The save that names the bot is kept, but its replay is refused, so it has no page.
    expect(workspace.readFile(`${directory}/games/1-bot.js-game-1.yaml`)).toContain('marker.js');
    expect(existsSync(workspace.resolvePath(`${directory}/games/1-bot.js-game-1.html`))).toBe(false);
  }
  expect(existsSync(workspace.resolvePath('executed'))).toBe(false);
});
