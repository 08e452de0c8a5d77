import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { CONFIG_SCHEMA, compare, generate, run, validate } from '../../src/index.ts';
import { createSmallConfig, filterEvents, getErrorCodes, runGameFiles } from '../support/games.ts';
import { createWorkspace } from '../support/workspace.ts';

const getHints = async (text) => (await runGameFiles({ 'game.yaml': text })).errors.map(({ hint }) => hint);

test.for([
  ['width: 12\nheight: 8', { board: { rows: 8, columns: 12 } }],
  ['board_size: 7', { board: { rows: 7, columns: 7 } }],
  ['board: [6, 9]', { board: { rows: 6, columns: 9 } }],
  ['board: { size: 6, origin: 1 }', { board: { rows: 6, columns: 6, origin: 1 } }],
  ['fleet: { raft: 1 }', { fleet: [{ name: 'raft', size: 1 }] }],
  ['ships: [{ type: Tug, length: 2, quantity: 3 }]', { fleet: [{ name: 'Tug', size: 2, count: 3 }] }],
  ['player1: Ann\nplayer2: { board: [S.] }', { players: [{ name: 'Ann' }, { name: 'player2', grid: ['S.'] }] }],
  ['players: { ann: [A1-B1] }', { players: [{ name: 'ann', ships: ['A1-B1'] }] }],
  [
    'ships: [{ name: Tug, start: A1, end: B1 }]',
    { players: [{ name: 'p1', ships: [{ type: 'Tug', at: ['A1', 'B1'] }] }] },
  ],
  [
    'players: [{ name: a, ships: [{ row: 1, col: 2, length: 3, horizontal: false }] }]',
    { x: 2, y: 1, size: 3, direction: 'V' },
  ],
  ['players: [{ name: a, ships: [Tug: A1-B1] }]', { type: 'Tug', at: 'A1-B1' }],
  ['grid: { w: 8, h: 6 }', { board: { rows: 6, columns: 8 } }],
  ['fleet: { 4: 2 }', { fleet: [4, 4] }],
  ['rules: classic', { preset: 'classic' }],
  ['game: { seed: 3 }', { seed: 3 }],
  ['players: ann, bob', { players: ['ann', 'bob'] }],
  ['players: [ann: [A1-B1]]', { players: [{ name: 'ann', ships: ['A1-B1'] }] }],
  ['shots: [A1]', { moves: ['A1'] }],
])('suggests the correct YAML for %j', async ([config, expected]) => {
  const [hint] = await getHints(config);
  expect(parse(hint.replace('Write this instead: ', ''))).toEqual(expected);
});

test.for([
  ['players: [{ name: a, shps: [A1] }]', 'ships'],
  ['fleet: [{ name: a, size: 2, cuont: 2 }]', 'count'],
  ['board: { rows: 3, orign: 1 }', 'origin'],
  ['players: [{ name: a, ships: [{ at: A1, tpye: Tug }] }]', 'type'],
])('suggests the closest key for the typo in %j', async ([config, key]) => {
  expect(await getHints(config)).toEqual([`Did you mean "${key}"?`]);
});

test.for([
  ['players: [{ name: a, ships: random }]', 'leave the layout out'],
  ['players: [{ name: a, ships: a.txt }]', '"file: a.txt"'],
  ['moves: -1 -1', 'marks the end'],
  ['moves: \u04101', 'Latin alphabet'],
])('the hint for %j contains %j', async ([config, hint]) => {
  expect((await getHints(config))[0]).toContain(hint);
});

describe('every entry point adds suggestions', () => {
  const config = 'width: 12\nheight: 8';
  const hint = 'Write this instead: board: { rows: 8, columns: 12 }';
  const expected = [{ hint }, { hint }];

  test('validate', async () => {
    expect((await validate({ config })).errors).toMatchObject(expected);
  });

  test.for([
    ['compare', () => compare({ config })],
    ['generate', async () => generate({ config }).next()],
  ])('%s', async ([, callEntryPoint]) => {
    expect(await callEntryPoint().catch((error) => error.diagnostics)).toMatchObject(expected);
  });

  test.for(['generate --config game.yaml', 'compare --layouts game.yaml'])('the command %s', async (command) => {
    const { stderr } = await createWorkspace({ 'game.yaml': config }).runCli(command);
    expect(stderr).toContain(hint);
  });
});

test('rejects a circular alias', async () => {
  expect(getErrorCodes(await runGameFiles({ 'game.yaml': 'board: &a { size: *a }' }))).toEqual(['config-too-large']);
});

test('suggests spaces for a line that is indented with a tab', async () => {
  expect((await getHints('board:\n\trows: 9\n'))[0]).toContain('"  rows: 9"');
});

describe('suggested config changes', () => {
  const formatPlayers = (...ships) => `players: [{ name: ann, ships: [${ships}] }]\n`;
  const TUG_FLEET = 'fleet: [{ name: Tug, size: 2 }]\n';

  test.for([
    [formatPlayers('Carrier A1-E1', 'A3-D3', 'A5-C5', 'A7-C7', 'A9-B9'), '"preset: classic"'],
    [`preset: classic\n${TUG_FLEET}${formatPlayers('A0-B0')}`, '"board: { origin: 0 }"'],
    [
      `preset: classic\nboard: 2x5\n${TUG_FLEET}${formatPlayers('A4-A5')}`,
      '"board: { rows: 2, columns: 5, letters: rows }"',
    ],
    [
      `preset: classic\nboard: 2x5\n${TUG_FLEET}${formatPlayers('4 0 4 1')}`,
      '"board: { rows: 2, columns: 5, pairs: x-y, origin: 0 }"',
    ],
    [formatPlayers('AircraftCarrier A0 H'), '"fleet: [ { name: AircraftCarrier, size: 5 } ]"'],
    [formatPlayers('carrier A0 H', 'Tug A2-B2'), '"fleet: [ { name: carrier, size: 5 }, { name: Tug, size: 2 } ]"'],
  ])('the hint for %j names the change that makes the layout valid', async ([config, change]) => {
    expect((await getHints(config))[0].split('\n')).toContain(`Every layout is valid with ${change}.`);
  });

  test('no fleet is suggested if the size of a ship is unknown', async () => {
    expect((await getHints(formatPlayers('Ferry A0 H', 'Tug A2-B2'))).join()).not.toContain('fleet: [');
  });

  test('a change is suggested only if every expected result matches under it, and not under --view', async () => {
    const getFirstHint = async (moves, options) =>
      (await run({ config: createSmallConfig(), moves, ...options })).errors[0].hint;
    expect(await getFirstHint('1 0=hit 2 0=hit 0 0=sunk')).toMatch(
      /^Every expected result matches with "board: { .*, pairs: x-y }"/,
    );
    expect(await getFirstHint('1 0=hit 2 0=hit 0 0=hit')).toMatch(/^Correct the expected result/);
    expect(await getFirstHint('1 0=hit 2 0=hit 0 0=sunk', { view: 'ann' })).toMatch(/^Correct the expected result/);
    expect(await getFirstHint('0 1=miss')).toMatch(/^Correct the expected result/);
  });
});

test('adjacent ships are reported as touching in the error, and as overlapping in the transcript', async () => {
  const transcript = await run({
    config: createSmallConfig({}, { players: [{ name: 'ann', ships: ['A0-C0', 'D1-E1'] }] }),
  });
  expect(transcript.errors[0].message).toBe('ann has touching ships at C0 position');
  expect(filterEvents(transcript, 'invalid')[0].message).toBe('ann has overlapping ships at C0 position');
});

test('rejects a very long list of moves, and suggests a block scalar', async () => {
  const { errors } = await runGameFiles({ 'game.yaml': `moves: [${'A1,'.repeat(150_000)}A1]` });
  expect(errors).toMatchObject([{ code: 'config-too-large', hint: expect.stringContaining('"moves: |"') }]);
});

describe('the published schema', () => {
  const matchesSchema = new Ajv({ allowUnionTypes: true }).compile(CONFIG_SCHEMA);

  test.for([
    ['preset: Classic\nrules:\nmoves:\n', true],
    ['rules: { touching: NONE, recovery: yes, shotLimit: none, torpedoes: "1" }', true],
    ['board: 10x10', true],
    ['board: { letters: Rows, pairs: x-y, upward: on }', true],
    ['fleet: [{ name: T, size: 2 }]\nplayers: [{ name: a, ships: { T: { x: 1, y: 1, direction: H } } }]', true],
    ['preset: clasic', false],
    ['rules: { touching: nome }', false],
    ['board: large', false],
    ['players: [{ name: a, ships: [{ length: 2 }] }]', false],
  ])('agrees with the runner on %j', async ([text, isValid]) => {
    const { errors } = await runGameFiles({ 'game.yaml': text });
    expect({ schema: matchesSchema(parse(text)), runner: errors.length === 0 }).toEqual({
      schema: isValid,
      runner: isValid,
    });
  });

  test('lists the presets for completion', () => {
    expect(CONFIG_SCHEMA.properties.preset.anyOf[0].enum).toEqual(expect.arrayContaining(['classic', 'royale']));
  });
});
