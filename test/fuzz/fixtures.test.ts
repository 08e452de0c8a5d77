import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createWorkspace } from '../support/workspace.ts';
import { ENGINE_SOURCE, plantBug } from './support.ts';

const TIMEOUT_FLAG = '--bot-timeout 30000';
const GAME = `preset: classic
first: ann
board: 3x3
fleet: [{ name: Tug, size: 2 }]
players: [{ name: ann, ships: [A1-B1] }, { name: bob, ships: [A1-A2] }]
`;

test('recorded fixtures pass alone and with a correct engine, and fail with the engine that had the bugs', async () => {
  const workspace = createWorkspace({
    'correct.mjs': ENGINE_SOURCE,
    'buggy.mjs': plantBug('return { valid: false }', 'return { valid: true }').replace('x >= 0 && ', ''),
  });
  const runCommand = (command) => workspace.runCli(`${command} ${TIMEOUT_FLAG}`);
  const { stdout, exitCode } = await runCommand(
    'fuzz --engine buggy.mjs --size 5x5 --fleet 1x3,1x2 --games 100 --seed 1 --record bugs --format json',
  );
  expect(exitCode).toBe(1);
  // Ten kinds of defect, and the shot left of the board.
  const directories = JSON.parse(stdout).failures.map(({ kind }) => kind.replaceAll(' ', '-'));
  expect(directories).toHaveLength(11);
  expect(readdirSync(workspace.resolvePath('bugs')).toSorted()).toEqual(directories.toSorted());
  expect(existsSync(workspace.resolvePath('bugs/accepted-corner-contact/requests.ndjson'))).toBe(false);
  expect(workspace.readFile('bugs/miss-instead-of-illegal/requests.ndjson')).toContain('"x":-1');
  expect(workspace.readFile('bugs/miss-instead-of-illegal/expected.txt')).toContain('error[off-board]');

  expect((await runCommand('test bugs')).stdout).toBe('11 passed, 0 failed\n');
  expect((await runCommand('test bugs --engine correct.mjs')).stdout).toMatch(/\n11 passed, 0 failed, 0 skipped\n$/);
  const retest = await runCommand('test bugs --engine buggy.mjs');
  expect(retest).toMatchObject({ exitCode: 1, stdout: expect.stringMatching(/\n0 passed, 11 failed, 0 skipped\n$/) });
  expect((await runCommand('fuzz --engine buggy.mjs --record bugs')).stderr).toContain('error[folder-in-use]');
});

test('test --engine compares scripts, strategies and invalid layouts, and skips the rest with a reason', async () => {
  const workspace = createWorkspace({
    'engine.mjs': plantBug('shots, winner }', 'shots, winner: null }'),
    'fixtures/invalid-layout/game.yaml': GAME.replace('A1-B1', 'C1-D1'),
    'fixtures/invalid-requests/game.yaml': GAME,
    'fixtures/invalid-requests/requests.ndjson': '\n{"protocol":1,"players":[null],"shots":[]}\n',
    'fixtures/out-of-turn/game.yaml': `${GAME}moves: "bob: A1"`,
    'fixtures/royale/game.yaml': 'preset: royale\nseed: 1',
    'fixtures/strategy/game.yaml': 'preset: solo\nseed: 1\nplayers: [{ name: ann, strategy: hunt }]',
    'fixtures/undo/game.yaml': `${GAME}moves: A1 undo`,
    'fixtures/unfinished/game.yaml': `${GAME}moves: A1 C3 quit A2`,
    'fixtures/unseeded/game.yaml': 'preset: solo\nmoves: A1',
    'fixtures/won/game.yaml': `${GAME}moves: A1 C3 A2`,
  });
  const { stdout } = await workspace.runCli(`test --engine engine.mjs --junit report.xml ${TIMEOUT_FLAG}`);
  expect(stdout.match(/^(FAIL|SKIP|\d).*/gm)).toEqual([
    'FAIL fixtures/invalid-requests: Its requests.ndjson is invalid',
    'SKIP fixtures/out-of-turn: The protocol has no shots out of turn',
    'SKIP fixtures/royale: The protocol has no royale games',
    'FAIL fixtures/strategy: wrong winner',
    'SKIP fixtures/undo: The protocol has no move "undo"',
    'SKIP fixtures/unseeded: It uses random numbers without a seed',
    'FAIL fixtures/won: wrong winner',
    '2 passed, 3 failed, 4 skipped',
  ]);
  expect(stdout).toContain('requests.ndjson:2:1: error[wrong-value]');
  expect(workspace.readFile('report.xml')).toMatch(/failures="3".* skipped="4".*<skipped message="The protocol/s);
});

test.for([
  ['test --engine engine.mjs --update', '--update cannot be used with --engine'],
  ['test --engine engine.mjs --junit engine.mjs', 'engine.mjs'],
  ['fuzz', 'requires --engine'],
])('"%s" is a usage error', async ([commandLine, message]) => {
  const workspace = createWorkspace({ 'engine.mjs': ENGINE_SOURCE, 'fixtures/game/game.yaml': GAME });
  expect(await workspace.runCli(commandLine)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
  expect(workspace.readFile('engine.mjs')).toBe(ENGINE_SOURCE);
});
