import { existsSync, readdirSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { CONFIG_SCHEMA } from '../../src/index.ts';
import { getPresetNames } from '../../src/input/config/presets.ts';
import { filterEvents } from '../support/games.ts';
import { readProjectFile } from '../support/manual.ts';
import { createWorkspace, runCli, runShell } from '../support/workspace.ts';

test.for([
  ['', 0, /^$/],
  ['--version', 0, /^$/],
  ['run F0 2 1', 0, /^$/],
  ['F0=miss', 1, /answer-differs/],
  ['--sede 1', 2, /Unknown flag --sede\n {2}Did you mean --seed/],
  ['merge a b', 2, /"merge" requires --out/],
  ['--size ten', 2, /ROWSxCOLUMNS/],
  ['--config missing.yaml', 2, /Cannot read missing.yaml: no such file/],
  ['--view nobody', 2, /--view: expected a player.s name, received "nobody"/],
  ['--format payloads', 2, /only royale/],
  ['schema now', 2, /Unexpected argument "now"/],
  ['completion --bash', 2, /^error\[usage\]: Unknown argument: bash/],
  ['validat', 2, /battleship-sim validate/],
  ['--size 300x3', 3, /^command line:1:8: error\[wrong-value\]/],
  ['validate --size 4x4', 3, /cannot fit/],
  ['K0', 4, /^arguments:1:1: error\[off-board\]: .*\n {2}\| K0\n {2}\| \^\n {2}Choose/],
])('"%s" exits %i', async ([command, exitCode, stderr]) => {
  const outcome = await runCli(command);
  expect(outcome).toMatchObject({ exitCode, stderr: expect.stringMatching(stderr) });
  expect(outcome.stderr).not.toMatch(/\n\s+at |\p{Cc}\[/u);
});

test('an internal error reports its source location', async () => {
  // Node's module loader also calls TextDecoder, so the error is limited to the CLI's decoder, which is `fatal`.
  const injectedError = `const { decode } = TextDecoder.prototype;
    TextDecoder.prototype.decode = function (bytes) { return this.fatal ? 42 : decode.call(this, bytes); };`;
  const workspace = createWorkspace({ 'inject.cjs': injectedError });
  const { exitCode, stderr } = await workspace.runCli('--moves inject.cjs', {
    env: { NODE_OPTIONS: '--require ./inject.cjs' },
  });
  expect(exitCode).toBe(70);
  const [, file, line] = /^error\[internal\]: TypeError: .*\n.* \((src\/\S+\.ts):(\d+):\d+\)\n/.exec(stderr);
  expect(readProjectFile(file).split('\n')[line - 1]).toMatch(/text/);
});

test('--moves - reads stdin', async () => {
  expect((await runCli('--moves - C2', { input: 'B2\n' })).stdout).toContain(
    'B2 - Cruiser hit\nC2 - Cruiser destroyed\n',
  );
});

test.for(getPresetNames())('init writes a %s game that plays to its end, and a fixture that passes', async (preset) => {
  const workspace = createWorkspace();
  await workspace.runCli(`init --preset ${preset}`);
  expect((await workspace.runCli('--config game.yaml --moves moves.txt')).stdout).toMatch(/ won!\n/);
  expect(await workspace.runCli('test')).toMatchObject({ exitCode: 0, stdout: '1 passed, 0 failed\n' });
});

test('init overwrites nothing', async () => {
  const workspace = createWorkspace({ 'moves.txt': 'mine' });
  expect(await workspace.runCli('init')).toMatchObject({ exitCode: 2 });
  expect(readdirSync(workspace.directory)).toEqual(['moves.txt']);
});

test('generate prints distinct configs, the first with the layouts of its seed', async () => {
  const workspace = createWorkspace();
  const { stdout } = await workspace.runCli('generate --preset classic --seed 5 --count 3');
  const documents = parseAllDocuments(stdout);
  expect(new Set(documents.map(String)).size).toBe(3);
  workspace.writeFile('game.yaml', String(documents[0]));
  const getLayoutEvents = async (flags) => {
    const { stdout: transcript } = await workspace.runCli(`${flags} --format json`);
    return filterEvents(JSON.parse(transcript), 'layout');
  };
  const expected = await getLayoutEvents('--preset classic --seed 5');
  expect(expected).toHaveLength(2);
  expect(await getLayoutEvents('--config game.yaml --seed 6')).toEqual(expected);
  expect((await workspace.runCli('validate --config game.yaml')).stdout).toBe(
    'Validating P1 configuration: OK\nValidating P2 configuration: OK\n',
  );
});

test('schema prints the schema', async () => {
  expect(JSON.parse((await runCli('schema')).stdout)).toEqual(CONFIG_SCHEMA);
});

test('a closed pipe ends the run without an error, and the save is still written', async () => {
  const workspace = createWorkspace({ 'moves.txt': 'A0 undo\n'.repeat(50_000) });
  for (const command of ['--version', 'generate --count 1000000000', '--moves moves.txt --save save.yaml']) {
    expect(await runShell(`set -o pipefail; SIM ${command} | head -0`, workspace.directory)).toMatchObject({
      exitCode: 0,
      stderr: '',
    });
  }
  expect(workspace.readFile('save.yaml')).toMatch(/# end of save\n$/);
});

describe('the test command', () => {
  const files = { 'fixtures/a/<b>/game.yaml': 'preset: solo\nseed: 1\n', 'fixtures/a/<b>/moves.txt': 'A0 K0' };

  test('fails without expected.txt, writes it with --update, and then passes from any directory', async () => {
    const workspace = createWorkspace(files);
    expect(await workspace.runCli('test')).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining('no expected.txt'),
    });
    expect(await workspace.runCli('test --update --junit report.xml')).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining('UPDATED fixtures/a/<b>: It records an error (off-board)\n'),
    });
    expect(workspace.readFile('report.xml')).not.toContain('<failure');
    const expected = workspace.readFile('fixtures/a/<b>/expected.txt');
    expect(expected).toMatch(/Simulation aborted\n--- stderr\nmoves.txt:1:4: [\s\S]*--- exit 4\n$/);
    workspace.writeFile('fixtures/a/<b>/expected.txt', expected.replaceAll('\n', '\r\n'));
    expect(await runCli(['test', workspace.directory])).toMatchObject({ exitCode: 0 });
  });

  test('shows a diff, and writes it to JUnit XML as text', async () => {
    const workspace = createWorkspace(files);
    await workspace.runCli('test --update');
    workspace.writeFile('fixtures/a/<b>/moves.txt', 'A0');
    expect(await workspace.runCli('test --junit report.xml')).toMatchObject({
      exitCode: 1,
      stdout: expect.stringMatching(/\n@@ .*\n[\s\S]*\n-Simulation aborted\n/),
    });
    expect(workspace.readFile('report.xml')).toMatch(/failures="1"[\s\S]*name="fixtures\/a\/&lt;b&gt;"[\s\S]*<failure/);
  });

  test('fails for a random game without a seed, no fixtures, and a missing game.yaml', async () => {
    const workspace = createWorkspace({ 'fixtures/a/game.yaml': 'preset: solo\n' });
    expect(await workspace.runCli('test --update')).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining('without a seed'),
    });
    expect(existsSync(workspace.resolvePath('fixtures/a/expected.txt'))).toBe(false);
    rmSync(workspace.resolvePath('fixtures/a/game.yaml'));
    expect(await workspace.runCli('test')).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('no-fixtures'),
    });
    workspace.writeFile('fixtures/a/expected.txt', '');
    expect(await workspace.runCli('test')).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining('no game.yaml'),
    });
  });
});
