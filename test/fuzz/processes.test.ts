import { expect, test } from 'vitest';
import { fuzz } from '../../src/index.ts';
import { createWorkspace } from '../support/workspace.ts';
import { ENGINE_SOURCE, injectBeforeShot, listKinds, plantBug } from './support.ts';

const OPTIONS = { seed: 1, games: 8, preset: 'solo', size: '3x3', fleet: '1x2', botTimeout: 30_000 };

function fuzzModule(source, options = {}) {
  const { directory } = createWorkspace({ 'engine.mjs': source });
  return fuzz({ ...OPTIONS, ...options, folder: directory, engine: 'engine.mjs' });
}

test('a module may log to the console', async () => {
  const source = plantBug('const { board,', "console.log('log'); const { board,");
  expect(await fuzzModule(source, { games: 3 })).toMatchObject({ games: 3, failures: [] });
});

test('the run continues after a crash, whose report has the stack', async () => {
  const workspace = createWorkspace({ 'engine.mjs': injectBeforeShot('if (shot.x + shot.y === 4) null.cells') });
  const { exitCode, stdout } = await workspace.runCli(
    'fuzz --engine engine.mjs --preset solo --size 3x3 --fleet 1x2 --games 8 --seed 1 --bot-timeout 30000',
  );
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/^FAIL crash with TypeError .*\n {2}1 +C2 +player .*at playGame \(engine.mjs:\d+.*\n8 games/s);
});

test('state that is kept between games is shrunk to one shot, and its fixture plays the game twice', async () => {
  const source = plantBug('firedKeys: new Set()', 'firedKeys: (globalThis.firedKeys ??= new Set())');
  const workspace = createWorkspace({ 'engine.mjs': source });
  const flags = '--engine engine.mjs --bot-timeout 30000';
  const { stdout } = await workspace.runCli(
    `fuzz ${flags} --preset solo --size 3x3 --fleet 1x2 --games 4 --seed 1 --record bugs --format json`,
  );
  expect(JSON.parse(stdout).failures).toMatchObject([
    { kind: 'state kept between games', request: { shots: { length: 1 } } },
  ]);
  expect((await workspace.runCli(`test bugs ${flags}`)).stdout).toContain('0 passed, 1 failed');
});

test('no game starts after five timeouts', async () => {
  // The shell starts quickly, which keeps the timeouts after each restart short.
  const engine = `read request; echo '{}'; sleep 60`;
  const result = await fuzz({ ...OPTIONS, games: 500, botTimeout: 50, engine });
  expect(result.stopped).toBe('5 games timed out');
  expect(result.games).toBeLessThanOrEqual(10);
});

test.for([
  ['text', 'while read request; do echo Welcome; done'],
  ['two lines', `while read request; do printf '{}\\n{}\\n'; done`],
])('an engine that always prints %s is stopped after 20 games', async ([, engine]) => {
  const result = await fuzz({ ...OPTIONS, games: 500, engine });
  expect(result.games).toBe(20);
  expect(listKinds(result)).toEqual(['unreadable reply']);
});

test('a line that never ends is an unreadable reply', async () => {
  expect(listKinds(await fuzz({ ...OPTIONS, games: 1, engine: 'cat /dev/zero' }))).toEqual(['unreadable reply']);
});

test("the report replaces the control characters in an engine's reply", async () => {
  const workspace = createWorkspace({ 'engine.mjs': plantBug('= shooter.name', "= '\\u001b[2J'") });
  const { stdout } = await workspace.runCli('fuzz --engine engine.mjs --games 2 --seed 1 --bot-timeout 30000');
  expect(stdout).toContain('\ufffd[2J');
  expect(stdout).not.toContain('\u001b');
});

test.for([
  ['./missing.py', 'file-unreadable'],
  ['no-such-command --flag', 'bot-unstartable'],
  ['program.mjs', 'bot-unstartable'],
])('the engine %s is the error %s', async ([engine, code]) => {
  const { directory } = createWorkspace({ 'program.mjs': ENGINE_SOURCE.replace('export default ', '') });
  await expect(fuzz({ ...OPTIONS, folder: directory, engine })).rejects.toMatchObject({ diagnostics: [{ code }] });
});
