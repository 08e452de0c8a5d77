// Every input must produce a result or a located error. An internal error rejects `render`, which fails the test.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { render } from '../../src/index.ts';
import { createSmallConfig, renderText } from '../support/games.ts';
import { readProjectFile } from '../support/manual.ts';
import { createWorkspace, PROJECT_ROOT } from '../support/workspace.ts';

const TOKENS = [
  ...' \n\r\t,;:#@="\'-.()[]{}|>&*!~_0129XxOTé“\0\ufeff',
  ...[
    'A0',
    'b2',
    'ZZ99',
    '99999999999999999999',
    'H3',
    'V2',
    'hit',
    'undo',
    'wait ',
    'aim ',
    'move ',
    'create ',
    'p1',
    'null',
    '<<: ',
    '- ',
    '---\n',
  ],
  ...[
    '__proto__',
    'constructor',
    '"type":',
    '"x":',
    '"toString"',
    '1e999',
    'ships: ',
    'grid: ',
    'file: ',
    'moves: ',
    'position: ',
    'width: ',
    'player1: ',
    '&a ',
    '*a',
    '!!binary ',
  ],
];
const tokenArbitrary = fc.oneof(
  { arbitrary: fc.constantFrom(...TOKENS), weight: 9 },
  fc.string({ unit: 'grapheme', maxLength: 2 }),
);

/** Generates `sample` with up to four substrings replaced, so that most of the text still parses. */
const createMutationArbitrary = (sample) =>
  fc
    .array(fc.tuple(fc.nat(sample.length), fc.nat(6), fc.array(tokenArbitrary, { maxLength: 3 })), {
      minLength: 1,
      maxLength: 4,
    })
    .map((edits) =>
      edits.reduce(
        (text, [offset, length, tokens]) => text.slice(0, offset) + tokens.join('') + text.slice(offset + length),
        sample,
      ),
    );

const readExample = (name) => readProjectFile(`configs/examples/${name}`).replace(/^#.*\n/gm, '');
const createMovesOptions = (name, file = 'input') => ({ config: `${name}.yaml`, movesFiles: [file] });
const MATRIX =
  'preset: solo\nboard: {rows: 2, columns: 3}\nfleet: [{name: B, size: 2}]\nplayers:\n- name: a\n  grid: [[1, 1, 0], [~, ., "."]]\nmoves:\n- a: A0\n- B0';
const SHIP_FORMS =
  'board: 4x4\nfleet: [{name: Tug, size: 2, count: 3}]\nplayers:\n- name: a\n  ships:\n    Tug: ["0,0,H", [A2, A3], {x: 3, y: 2, direction: down}]';
const GUESSED_KEYS =
  'size: [4, 4]\nfleet: {tug: 2}\nplayer1: {ships: [{name: tug, start: {x: 0, y: 0}, horizontal: true}]}';
const TRANSCRIPT = await renderText({
  ...createMovesOptions('royale-rooms', 'royale-rooms.txt'),
  folder: `${PROJECT_ROOT}/configs/examples`,
  format: 'json',
});
const LAYOUT_FILE_OPTIONS = { config: createSmallConfig({}, { players: [{ name: 'ann', file: 'input' }] }) };
const DECLARED_FILE_OPTIONS = {
  config: createSmallConfig(
    {},
    {
      players: [
        { name: 'ann', file: 'input', fields: ['_', 'x', 'y', 'direction'], codes: { direction: { 1: 'H', 2: 'V' } } },
      ],
    },
  ),
};
const DECLARED_FIELDS =
  'board: 4x4\nfleet: [{name: Tug, size: 2, count: 2}]\nplayers:\n- name: a\n  fields: [type, row, column, direction]\n  codes: {type: {1: Tug}}\n  ships: [1 0 0 H, [1, 2, 0, V]]';

/** Returns the file from which `options` reads the mutated text. */
const getInputFileName = ({ movesFiles, load }) => movesFiles?.[0] ?? load ?? 'input';

test.for([
  ['own-board moves', readExample('duel.txt'), createMovesOptions('duel')],
  ['royale moves', readExample('royale-rooms.txt'), createMovesOptions('royale-rooms')],
  ['skirmish moves', readExample('skirmish.txt'), createMovesOptions('skirmish')],
  ['payloads', readExample('royale-payloads.ndjson'), createMovesOptions('royale-payloads', 'input.ndjson')],
  ['ship lists and grids', readExample('duel.yaml'), { config: 'input' }],
  ['ship maps', SHIP_FORMS, { config: 'input' }],
  ['guessed keys', GUESSED_KEYS, { config: 'input' }],
  ['tables of ships', 'type,x,y,dir\nCruiser,0,0,H\n"Destroyer",E,3,V\n', LAYOUT_FILE_OPTIONS],
  ['labeled grids', ' ;A;B;C;D;E\n0;S;S;S;;\n1;;;;;\n2;;;;;\n3;;;;;S\n4;;;;;S\n', LAYOUT_FILE_OPTIONS],
  ['lines with declared fields', 'id x y dir\na: (0, 0) 1 // c\nb,4,3,2\n', DECLARED_FILE_OPTIONS],
  ['fields and codes', DECLARED_FIELDS, { config: 'input' }],
  ['lines in no known form', '3,h,0,a\n2 3 4 1\n---\n0 0 H 3\n3 4 V 2\n', LAYOUT_FILE_OPTIONS],
  ['trimmed sheets', '// c\nA,B,C,D,E\nS,S,S\n\n\n,,,,S\n,,,,S,\n', LAYOUT_FILE_OPTIONS],
  ['two grids', 'SSS..\n.....\n.....\n....S\n....S\n\n'.repeat(2), LAYOUT_FILE_OPTIONS],
  [
    'moves with declared fields',
    'n,who,r,c,what\n1,p1,2,1,hit\n// c\n2,p1,2,2,sunk\n',
    { ...createMovesOptions('duel'), fields: ['_', 'player', 'row', 'column', 'result'], onNote() {} },
  ],
  ['maps as moves', '[{"player":1,"at":{"x":1,"y":2}},\n{"player":2,"x":0,"y":0}]', createMovesOptions('duel')],
  ['hyphenated moves', 'p1-B2 // c\np1 - C2=sunk\n', createMovesOptions('duel')],
  [
    'matrices in code',
    'B = [[1,1,1,0,0],\n[0,0,0,0,0],[0,0,0,0,0], # c\n[0,0,0,0,"S"],[0,0,0,0,"S"]]',
    LAYOUT_FILE_OPTIONS,
  ],
  ['tables of moves', 'player,cell,result,torpedo\np1,"(2, 1)",hit,no\np1,2C,sunk,\n', createMovesOptions('duel')],
  ['transcripts', TRANSCRIPT, createMovesOptions('royale-rooms')],
  ['matrices', MATRIX, { config: 'input' }],
  ['rules and moves in a config', readExample('recovery.yaml'), { config: 'input' }],
  [
    'board files',
    'X H3 H3 _ _\n_ _ _ _ _\n_ O _ x x\n_ _ _ x X\n_ _ _ x X\n1 16\n',
    { config: createSmallConfig({ shotLimit: 20 }), load: 'input.txt', moves: 'B0' },
  ],
])('mutated %s produce a result or located errors', async ([, sample, options]) => {
  const configFiles = ['duel', 'royale-rooms', 'skirmish', 'royale-payloads'].map((name) => [
    `${name}.yaml`,
    readExample(`${name}.yaml`),
  ]);
  const { directory, writeFile } = createWorkspace(Object.fromEntries(configFiles));
  const file = getInputFileName(options);
  await fc.assert(
    fc.property(createMutationArbitrary(sample), async (text) => {
      writeFile(file, text);
      const { errors, exitCode } = await render({ ...options, folder: directory, seed: 1, boards: true });
      expect(errors.length > 0).toBe(exitCode > 0);
      // `fleet-cannot-fit` concerns the whole game, so it has no line number.
      const errorsWithoutLine = errors.filter(({ code, line }) => !(line >= 1) && code !== 'fleet-cannot-fit');
      expect(errorsWithoutLine).toEqual([]);
    }),
    { numRuns: Number(process.env.RUNS ?? 120) },
  );
});
