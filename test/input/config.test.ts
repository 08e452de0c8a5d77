import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { CONFIG_SCHEMA, run, validate } from '../../src/index.ts';
import { getPresetNames } from '../../src/input/config/presets.ts';
import { filterEvents, getErrorCodes, runGameFiles } from '../support/games.ts';
import { readProjectFile } from '../support/manual.ts';

const BASE_CONFIG =
  'preset: solo\nboard: { rows: 3, columns: 4 }\nfleet: [{ name: Boat, size: 2, count: 2 }]\nrules: { touching: allowed }\n';
const createConfigText = (layout) => `${BASE_CONFIG}players:\n  - name: a\n    ${layout}\n`;
const formatLayouts = (transcript) =>
  filterEvents(transcript, 'layout').map(({ ships }) => ships.map(({ cells }) => cells.join('-')).join(' '));

test.for(getPresetNames())('the preset %s matches the published schema and sets every rule', async (name) => {
  const preset = parse(readProjectFile(`configs/${name}.yaml`));
  expect(new Ajv({ allowUnionTypes: true }).validate(CONFIG_SCHEMA, preset)).toBe(true);
  expect((await validate({ preset: name.toUpperCase() })).setting.rules).toEqual(preset.rules);
});

describe('layouts in a config', () => {
  test.for([
    'ships: [A0-B0, C0-C1]',
    'ships: [boat b0-a0, "C 1 - C 0"]',
    'grid: |\n      aab.\n      ..b.\n      ....',
    'grid: |\n      # # * ~\n      0 _ * .\n\n      . . . .',
    'grid: >\n      1120\n      0020\n      0000',
    'grid: ["1120", "0020", "0000"]',
    'grid: [[1, 1, "S", 0], [0, ~, S, _], [., ., ., .]]',
    'file: boards/a.yaml',
  ])('accepts %j', async (layout) => {
    const transcript = await runGameFiles({
      'game.yaml': createConfigText(layout),
      'boards/a.yaml': 'ships: [A0-B0, C0-C1]',
    });
    expect({ cells: formatLayouts(transcript), errors: transcript.errors }).toEqual({
      cells: ['A0-B0 C0-C1'],
      errors: [],
    });
  });

  test.for([
    'grid:\n      - 1120\n      - 0020\n      - 0000',
    'grid:\n      - ##*.\n      - ..*.\n      - ....',
    'grid:\n      - .. ##\n      - aa..\n      - ....',
    'grid:\n      - *..*\n      - ....\n      - ....',
    'ships: [1E3, A0-B0]',
  ])('rejects %j, which YAML would misinterpret', async (layout) => {
    expect((await runGameFiles({ 'game.yaml': createConfigText(layout) })).errors[0]).toMatchObject({
      code: 'yaml-misread',
      hint: expect.stringContaining('quotes'),
    });
  });

  test('locates a grid error at the offending cell', async () => {
    const config = createConfigText('grid: |\n      aa..\n      ..bb\n      ....').replace('allowed', 'none');
    expect((await runGameFiles({ 'game.yaml': config })).errors).toMatchObject([
      { line: 8, column: 8 },
      { line: 9, column: 9 },
    ]);
  });
});

test.for([
  ['CRLF and a BOM', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['CR alone', (text) => text.replaceAll('\n', '\r')],
  ['no-break spaces', (text) => text.replaceAll(': ', ':\u00a0').replaceAll('  ', '\u00a0\u00a0')],
  [
    'other spellings',
    (text) => text.replace('solo', 'SOLO').replace('allowed', 'Allowed, recovery: no').replace('rows: 3', 'rows: "3"'),
  ],
  ['a document marker', (text) => `---\n${text}...\n`],
])('a config with %s produces the same game', async ([, transform]) => {
  const config = `${createConfigText('grid: |\n      aab.\n      ..b.\n      ....')}moves: |\n  A0 # first\n  B0\n`;
  const expected = await runGameFiles({ 'game.yaml': config });
  expect(expected.errors).toEqual([]);
  expect(await runGameFiles({ 'game.yaml': transform(config) })).toEqual(expected);
});

test('reports all errors together, each with its location and the closest valid name', async () => {
  const { errors, exitCode } = await runGameFiles({
    'game.yaml': 'borad: {}\nrules:\n  touching: nome\n  torpedos: 1\nseed: -1\ntouching: none\n',
  });
  expect(exitCode).toBe(3);
  expect(errors.toSorted((a, b) => a.line - b.line)).toMatchObject([
    { code: 'unknown-key', line: 1, column: 1, hint: 'Did you mean "board"?' },
    { code: 'wrong-value', line: 3, column: 13, hint: 'Did you mean "none"?' },
    { code: 'unknown-key', line: 4, column: 3, hint: 'Did you mean "torpedoes"?' },
    { code: 'wrong-value', line: 5, column: 7 },
    { code: 'unknown-key', line: 6, hint: 'It belongs under "rules:".' },
  ]);
});

test('configs merge by key and by name, and flags override them', async () => {
  const files = {
    'game.yaml': `${BASE_CONFIG}first: bob\nplayers: [{ name: ann, ships: [A2-B2, C2-D2] }, bob]\n`,
    'more/ann.yaml':
      'board: { origin: 0 }\nplayers: [{ name: ANN, file: ships.yaml }, { name: cy, ships: [A0-A1, B0-B1] }]\n',
    'more/ships.yaml': 'ships: [A0-B0, C0-D0]\n',
  };
  const transcript = await runGameFiles(files, {
    config: ['game.yaml', 'more/ann.yaml'],
    players: ['x', 'y', 'z'],
    size: '4x4',
    rule: ['shotLimit=9'],
  });
  expect(filterEvents(transcript, 'setup')).toMatchObject([
    { board: { rows: 4 }, rules: { touching: 'allowed', shotLimit: 9 }, players: ['x', 'y', 'z'] },
  ]);
  // The second player's layout is random.
  expect(formatLayouts(transcript).toSpliced(1, 1)).toEqual(['A0-B0 C0-D0', 'A0-A1 B0-B1']);
  expect(filterEvents(transcript, 'turn')).toMatchObject([{ player: 'y' }]);
});

test('--fleet lists counts from size 5 to size 1, and replaces the default layouts', async () => {
  const transcript = await run({ fleet: '1,0,0,0,2', seed: 1 });
  expect(filterEvents(transcript, 'layout')[0].ships.map(({ name, cells }) => `${name} ${cells.length}`)).toEqual([
    'Carrier 5',
    'Submarine 1',
    'Submarine 1',
  ]);
});

test('a generated seed is reported and reproduces the game; a deterministic game has no seed', async () => {
  const original = await run({ preset: 'classic', first: 'random' });
  expect(await run({ preset: 'classic', first: 'random', seed: original.seed })).toEqual(original);
  expect((await run({ moves: 'A0' })).seed).toBeNull();
});

/** Twelve levels of nine aliases each, which expand to 9^12 nodes. */
const ALIAS_BOMB = Array.from(
  { length: 12 },
  (_, level) => `k${level}: &a${level} [${Array(9).fill(level ? `*a${level - 1}` : 'x')}]`,
).join('\n');

test.for([
  ['a side of 201', 'board: { rows: 201 }', 'wrong-value'],
  [
    '1,001 ships',
    'board: { rows: 200, columns: 200 }\nfleet: [{ name: A, size: 1, count: 1000 }, { name: B, size: 1 }]',
    'wrong-value',
  ],
  ['65 players', `players: [${Array.from({ length: 65 }, (_, seat) => `p${seat}`)}]`, 'wrong-value'],
  ['a seed of 2^53', 'seed: 9007199254740992', 'wrong-value'],
  ['100,001 days', 'preset: skirmish\nrules: { days: 100001 }', 'wrong-value'],
  ['a wait of over a day', 'preset: royale\nmoves: [wait 86401]', 'move-unreadable'],
  ['over 4 MiB', `seed: 1\n#${'-'.repeat(4 * 2 ** 20)}`, 'config-too-large'],
  ['an alias bomb', ALIAS_BOMB, 'config-too-large'],
  ['deep nesting', `moves: ${'['.repeat(1e6)}`, 'config-too-large'],
])('rejects a config with %s', async ([, config, code]) => {
  expect(getErrorCodes(await runGameFiles({ 'game.yaml': config }))).toEqual([code]);
});

test('rejects a script of over 32 MiB, even from an infinite file', async () => {
  expect(getErrorCodes(await run({ movesFiles: ['/dev/zero'] }))).toEqual(['script-too-large']);
});
