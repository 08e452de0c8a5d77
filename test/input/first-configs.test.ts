import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { run, validate } from '../../src/index.ts';
import { applyHints, followHints, listErrors } from '../support/hint-editor.ts';

const MAX_FAILED_RUN_COUNT = 2;
const DEFAULT_PRESET_NOTE = 'No preset is set, so the default, duel, applies';
const TWO_TUGS = 'fleet: [2]\nplayers: [{ name: ann, ships: [A1-B1] }, { name: bob, ships: [A1-B1] }]';

test.for([
  ['players: { ann: random, bob: random }', { players: [{ name: 'ann' }, { name: 'bob' }] }],
  ['players: { ann: human, bob: hunt }', { players: [{ name: 'ann' }, { name: 'bob', strategy: 'hunt' }] }],
  ['players: [{ name: ann, placement: random }]', { players: [{ name: 'ann' }] }],
  ['players: { ann: { type: human } }', { players: [{ name: 'ann' }] }],
  ['players: [{ name: ann, color: red }]', { players: [{ name: 'ann' }] }],
  ['fleet: { 3: 1, 2: 2 }', { fleet: [2, 2, 3] }],
  ['fleet: [{ length: 4 }, { name: Tug, length: 2 }]', { fleet: [4, { name: 'Tug', size: 2 }] }],
  ['fleet: [Carrier]', { fleet: [{ name: 'Carrier', size: 5 }] }],
  ['fleet: 5, 4, 3, 3, 2', { fleet: [5, 4, 3, 3, 2] }],
  ['fleet: [0, 1, 2, 0, 1]', { fleet: [4, 3, 3, 1] }],
  ['fleet: 1x4,2x3', { fleet: [4, 3, 3] }],
  ['ships: [4, 3]', { fleet: [4, 3] }],
  ['width: 12\nheight: 9', { board: { rows: 9, columns: 12 } }],
  ['mode: Standard', { preset: 'classic' }],
  ['variant: russian', { preset: 'duel' }],
  ['game: battleship', { preset: 'classic' }],
  ['rules: { allow_touching: no, torpedoes: 1 }', { rules: { touching: 'none', torpedoes: 1 } }],
  ['rules: { no_adjacent_ships: false }', { rules: { touching: 'allowed' } }],
  ['rules: { touching: true, extra_shot_on_hit: false }', { rules: { touching: 'allowed', turns: 'alternate' } }],
  ['rules: { recovery: true }\nmax_shots: 30', { rules: { recovery: true, shotLimit: 30 } }],
  ['rules: { torpedos: 1, weather: fog }', { rules: { torpedoes: 1 } }],
  ['settings: { size: 12, seed: 3 }', { board: { rows: 12, columns: 12 }, seed: 3 }],
  ['options: { torpedoes: 1, salvo: no }', { rules: { torpedoes: 1, salvo: null } }],
  ['players: [ann, bob]\nstart_player: 2', { players: ['ann', 'bob'], first: 'bob' }],
  ['shots: [{ player: p1, x: 1, y: 2 }]', { moves: ['p1: 2,1'] }],
])('applying the hints for %j removes every error', async ([config, expected]) => {
  const correctedInput = applyHints({ config }, await listErrors({ config }));
  expect(parse(correctedInput.config)).toEqual(expected);
  expect(await listErrors(correctedInput)).toEqual([]);
});

test.for([
  {
    name: 'a board under a player',
    config:
      'board: 2x3\nfleet: [2]\nplayers:\n  - name: ann\n    board: |\n      SS.\n      ...\n  - { name: bob, ships: random }',
  },
  {
    name: 'a board under a numbered player',
    config: 'size: 3\nplayer1:\n  board: |\n    SSS\n    ...\n    S..\nplayer2: random',
  },
  {
    name: 'sizes, with ships that have their usual names',
    config:
      'ships: [5, 2]\nplayers: { ann: [Carrier A1-E1, Destroyer I10-J10], bob: [Carrier A1-E1, Destroyer A2-B2] }',
    moves: 'ann: A1\nbob: A1\nann: J10',
  },
  {
    name: 'sizes, with ships that have other names',
    config: 'fleet: { 3: 1, 2: 1 }\nplayers: [{ name: ann, ships: [Ferry A1-C1, Tug A3-B3] }]',
  },
  {
    name: 'the standard game with other ships, and the second player first',
    config:
      'rules: standard\nplayers: { ann: { Destroyer: A1-C1, Patrol: A2-B2 }, bob: { Destroyer: A1-C1, Patrol: J9-J10 } }',
    moves: 'bob A1 hit\nann J10 hit',
  },
  {
    name: 'x before y, and verbs in the moves',
    config: 'game: solo\ngrid: 4\nammo: 6\nships: [{ name: Tug, x: 1, y: 0, length: 2, direction: right }]',
    moves: 'shoot at 2 0 => hit\nshoot at 1 0 => sunk',
  },
  {
    name: 'random ships, and a move that needs other axes',
    config: 'size: 10\nseed: 1\nplayers: [{ name: ann, ships: random }, { name: bob, ships: random }]',
    moves: 'J10',
  },
  { name: 'verbs in moves that need other axes', config: 'size: 10\nseed: 1', moves: 'fire J10' },
  { name: 'maps as moves that need other axes', config: 'size: 10\nseed: 1\nmoves: [{ row: 10, col: 10 }]' },
  {
    name: 'another fleet, and JSON moves that need another rule',
    config: 'size: 4\nplayers: [{ name: ann, ships: [A0-B0] }, { name: bob, ships: [A0-B0] }]',
    moves: '[{"player":"ann","x":1,"y":0},{"player":"bob","x":0,"y":0}]',
  },
])(`a config with $name runs after at most ${MAX_FAILED_RUN_COUNT} failures`, async (input) => {
  const { failedRuns } = await followHints(input, MAX_FAILED_RUN_COUNT + 1);
  expect(failedRuns.length).toBeGreaterThan(0);
  expect(failedRuns.slice(MAX_FAILED_RUN_COUNT)).toEqual([]);
});

test('the hint for a board under a player only renames it', async () => {
  const errors = await listErrors({ config: 'players:\n  - name: ann\n    board: |\n      S.\n      ..' });
  expect(errors.map(({ hint }) => hint)).toEqual(['Rename "board" to "grid".']);
});

describe('moves that are maps', () => {
  const TABLE = '  player,row,col\n  ann,0,1\n  bob,2,3';

  test.for([
    ['{ player: ann, row: 0, col: 1 }, { player: bob, row: 2, col: 3 }', TABLE],
    ['{ player: 1, row: 0, col: 1 }, { player: 2, row: 2, col: 3 }', TABLE],
    ['{ player: 0, at: { row: 0, col: 1 } }, { player: 1, at: { row: 2, col: 3 } }', TABLE],
    ['{ target: B2 }, { target: [2, 3], hit: false }', '  cell,hit\n  B2,\n  "2,3",false'],
    ['{ target: bob, x: 2, y: 3 }', '  target,x,y\n  bob,2,3'],
  ])('%s in a config get one error, whose hint has a valid table', async ([maps, table]) => {
    const input = { config: `${TWO_TUGS}\nmoves: [${maps}]` };
    const errors = await listErrors(input);
    expect(errors).toMatchObject([{ line: 3, hint: `Write the moves as a table, under "moves: |":\n${table}` }]);
    expect(await listErrors(applyHints(input, errors))).toEqual([]);
  });

  test.for([
    '[{"x":1,"y":2},{"x":3,"y":4}]',
    '{"moves":[{"x":1,"y":2},{"x":3,"y":4}]}',
    '{"x":1,"y":2}\n{"x":3,"y":4}\n',
    'shots:\n  - x: 1\n    y: 2\n  - { y: 4, x: 3 }',
  ])('%j in a file get one error', async (moves) => {
    const hint = 'Write the moves as a table, in a .csv file:\n  x,y\n  1,2\n  3,4';
    expect(await listErrors({ config: TWO_TUGS, moves })).toMatchObject([{ code: 'move-unreadable', hint }]);
  });

  test('the hint lists ten moves, and counts the others', async () => {
    const moves = JSON.stringify(Array.from({ length: 12 }, (_, index) => ({ x: index % 10, y: index % 3 })));
    const [{ hint }] = (await validate({ movesFiles: [{ name: 'moves.json', text: moves }] })).errors;
    expect(hint.split('\n').slice(-2)).toEqual(['  9,0', 'Add the rows of 2 more moves.']);
  });

  test('the errors of another part of the script are reported too', async () => {
    const errors = await listErrors({ config: 'moves: [{ x: 1, y: 2 }]', moves: 'nowhere' });
    expect(errors.map(({ file }) => file)).toEqual(['config', 'moves.txt']);
  });

  test('a view does not show the moves', async () => {
    const { errors } = await run({ config: `${TWO_TUGS}\nmoves: [{ x: 1, y: 2 }]`, view: 'ann' });
    expect(errors).toMatchObject([{ code: 'hidden' }]);
  });
});

test.for([
  'fleet: { toString: 1 }',
  'fleet: [{ size: 2, count: { toString: 1 } }]',
  'shots: [{ cell: { toString: 1 } }]',
  'moves: [{ x: 1, y: 2, at: { note: { toString: 1 } } }]',
])('a map in place of a scalar in %j is a located error', async (config) => {
  expect((await listErrors({ config }))[0]).toMatchObject({ file: 'config', line: 1 });
});

test('the hint for a TOML config has an example that needs only its fleet', async () => {
  const [{ hint }] = await listErrors({ config: '[board]\nrows = 6\ntitle = "a: b"' });
  const [instruction, ...exampleLines] = hint.split('\n');
  expect(instruction).toContain('not TOML');
  expect((await followHints({ config: exampleLines.join('\n') }, 2)).failedRuns).toHaveLength(1);
});

describe('without a preset', () => {
  const cases = [
    ['a hit earns another shot', { config: TWO_TUGS, moves: 'ann: A1\nbob: A1' }],
    ['coordinates start at 0', { config: 'seed: 1', moves: 'J10' }],
    ['ships may not touch', { config: 'fleet: [2, 2]\nplayers: [{ name: a, ships: [A1-B1, A2-B2] }]' }],
    ['the fleet has ten ships', { config: 'players: [{ name: a, ships: [A1-E1, A3-D3, A5-C5, A7-C7, A9-B9] }]' }],
  ];

  test.for(cases)('the hint says that under duel %s, and suggests classic', async ([cause, input]) => {
    const errors = await listErrors(input);
    expect(errors[0].hint).toContain(`${DEFAULT_PRESET_NOTE}: ${cause}`);
    expect(errors[0].hint).toContain('with "preset: classic".');
    expect(await listErrors(applyHints(input, errors))).toEqual([]);
  });

  test.for(cases)('"preset: duel" removes the note that %s', async ([, { config, moves }]) => {
    const [{ hint }] = await listErrors({ config: `preset: duel\n${config}`, moves });
    expect(hint).not.toContain(DEFAULT_PRESET_NOTE);
  });

  test.for([
    [`${TWO_TUGS}\nrules: { turns: again-on-hit }`, 'ann: A1\nbob: A1', '"rules: { turns: alternate }"'],
    [TWO_TUGS, 'bob: A1', '"first: bob"'],
  ])('the default is not the cause in %j with the moves %j', async ([config, moves, change]) => {
    const [{ hint }] = await listErrors({ config, moves });
    expect(hint.split('\n')[0]).toBe(`Every move is legal with ${change}.`);
  });

  test.for(['K0', 'A11'])('%s, which is also outside the classic board, gets no note', async (moves) => {
    const [{ hint }] = await listErrors({ config: 'seed: 1', moves });
    expect(hint).toBe('Choose a cell from A0 to J9.');
  });

  test.for([{ view: 'p1' }, { strategy: ['p2=hunt'] }])('the note needs no trial game, as with %j', async (options) => {
    const { errors } = await run({ seed: 1, moves: 'J10', ...options });
    expect(errors[0].hint).toMatch(/^No preset is set.*\nFor the standard game, write "preset: classic"/);
  });
});

test.for([
  [{ config: 'rules: { weather: fog }\n' }, 'touching', 'sweepRadius'],
  [{ config: 'rules: { weather: fog }\n', preset: 'royale' }, 'sweepRadius', 'touching'],
  [{ config: 'preset: skirmish\n', rule: ['weather=fog'] }, 'drift', 'touching'],
])('an unknown rule in %j lists only the rules of that kind of game', async ([options, ownRule, foreignRule]) => {
  const [{ hint }] = (await validate(options)).errors;
  expect(hint).toContain(ownRule);
  expect(hint).not.toContain(foreignRule);
});

test('the preset russian is an error that names duel and solo', async () => {
  expect((await validate({ preset: 'russian' })).errors).toMatchObject([
    { code: 'unknown-name', hint: expect.stringMatching(/duel.*solo.*Russian/) },
  ]);
});

test('a layout that does not match a list of numbers says that they are sizes', async () => {
  const config = 'preset: classic\nfleet: [1, 1, 2, 1, 1]\nplayers: [{ name: a, ships: [A1-E1] }]';
  expect((await listErrors({ config }))[0].hint).toContain('each number in "fleet" is the size of one ship');
});
