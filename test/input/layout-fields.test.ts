import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compare, run, validate } from '../../src/index.ts';
import { filterEvents, runGameFiles } from '../support/games.ts';
import { createWorkspace } from '../support/workspace.ts';

const GAME = {
  preset: 'classic',
  board: { rows: 4, columns: 5 },
  fleet: [
    { name: 'Barge', size: 3 },
    { name: 'Tug Boat', size: 2 },
    { name: 'Raft', size: 1 },
  ],
};
const EXPECTED_SHIPS = ['Barge B1-C1-D1', 'Tug Boat E3-E4', 'Raft A4'];

const createConfigText = (layout) =>
  `${Object.entries(GAME)
    .map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`)
    .join('')}players:\n  - { name: ann, ${layout} }\n`;
const runWithFile = (text, keys = '', fileName = 'ann.txt') =>
  runGameFiles({ 'game.yaml': createConfigText(`file: ${fileName}, ${keys}`), [fileName]: text });
/** Returns the ships of the first layout, or the errors if it is invalid. */
const listShips = (transcript) =>
  filterEvents(transcript, 'layout')[0]?.ships.map(({ name, cells }) => `${name} ${cells.join('-')}`) ??
  transcript.errors;

describe('fields and codes', () => {
  test.for([
    ['fields: [size, direction, row, column]', '2,v,3,e\n3,h,1,b\n1,h,4,a'],
    ['fields: "size, row, column, direction"', '3\n4 5\n3 1 B R\n2 4 E U # last\n1 4 A'],
    ['fields: [x, y, direction]', 'Player 1\n4 1 W\n\n// next\n5 3 S\n1 4 N'],
    ['fields: [cell, direction]', 'B1H\nE3V\nA4H'],
    ['fields: [column, row, direction, size]', 'B1H3\nE3V2\nA4H1'],
    ['fields: [x1, y1, x2, y2]', '5 3 5 4\n2 1 4 1\n1 4 1 4'],
    ['fields: [size, start, end]', '3 B1-D1\n2 E3 -> E4\n1 A4 A4'],
    ['fields: [_, cells]', 'x: A4\ny: B1 C1 D1\nz: E3 E4'],
    ['fields: [cell, direction, type]', 'E3 V tug boat\nB1 H Barge\nA4 H Raft'],
    ['fields: [type, row, column, direction]', 'Barge: (1, 2) H\nTug Boat,(3,5),V\n| Raft | 4 | 1 | |'],
    ['fields: [_, cell, direction]', 'Name;Feld;Richtung;\nHMS Ark Royal;B1;H;\n"a;b";E3;V;\nc;A4;;'],
    ['fields: [y, x, direction]', 'x\ty\tdirection\n1\t\t2\tH\n3\t\t5\tV\n4\t\t1\tH'],
    [
      'fields: [type, y, x, direction], codes: { type: { 1: Barge, 2: Tug Boat, r: Raft }, direction: { 0: H, 1: V } }',
      '02,3,5,1\n1,1,2,0\nR,4,1,0',
    ],
    ['fields: [y, x, direction], codes: { direction: { "-": H, "|": V } }', '1 2 -\n3 5 |\n4 1 -'],
    ['codes: { orientation: { true: H, false: V } }', 'size,cell,horizontal\n3,B1,True\n2,E3,False\n1,A4,True'],
    ['fields: [size, x, y, direction]', 'ships = [[3, 2, 1, "H"], [2, 5, 3, "V"], [1, 1, 4, "H"]]'],
  ])('%s reads %j', async ([keys, text]) => {
    expect(listShips(await runWithFile(text, keys))).toEqual(EXPECTED_SHIPS);
  });

  test.for([
    ['fields: [x, y, direction]', '{"Barge": ["2", "1", "h"], "Tug Boat": [[5, 3, "v"]], "Raft": ["1 4"]}'],
    ['fields: [x, y, direction]', '["2 1 H", [[5, 3], "V"], {"at": "A4"}]'],
    ['', '{"fields": ["x", "y", "direction"], "ships": ["2 1 H", "5 3 V", "1 4 V"]}'],
    ['fields: [x, y, direction]', '{"fields": ["y", "x", "direction"], "ships": ["2 1 H", "5 3 V", "1 4 V"]}'],
  ])('%j reads the JSON file %s', async ([keys, text]) => {
    expect(listShips(await runWithFile(text, keys, 'ann.json'))).toEqual(EXPECTED_SHIPS);
  });

  test('every order of the fields gives the same layout', async () => {
    const ships = [
      { type: 7, size: 3, row: 1, column: 2, direction: 1, _: 9 },
      { type: 8, size: 2, row: 3, column: 5, direction: 2, _: 0 },
      { type: 9, size: 1, row: 4, column: 1, direction: 1, _: 3 },
    ];
    const fieldsArbitrary = fc
      .subarray(['type', 'size', '_'])
      .chain((names) => fc.shuffledSubarray([...names, 'row', 'column', 'direction'], { minLength: names.length + 3 }));
    await fc.assert(
      fc.property(fieldsArbitrary, fc.constantFrom(',', ' ', '\t', '; ', ':', '-', '|'), async (fields, delimiter) => {
        const typeCodes = fields.includes('type') ? { type: { 7: 'Barge', 8: 'Tug Boat', 9: 'Raft' } } : {};
        const codes = { ...typeCodes, direction: { 1: 'across', 2: 'down' } };
        const text = ships.map((ship) => fields.map((name) => ship[name]).join(delimiter)).join('\n');
        const transcript = await run({ config: { ...GAME, players: [{ name: 'ann', ships: text, fields, codes }] } });
        expect(listShips(transcript)).toEqual(EXPECTED_SHIPS);
      }),
      { numRuns: Number(process.env.RUNS ?? 60) },
    );
  });

  test.for([
    ['ships: [B1 H], fields: [cell, directon, colum]', 'unknown-name', 'Unknown field "colum"'],
    ['ships: [B1 H], fields: [cell, size, length]', 'duplicate-name', 'two fields for the size'],
    ['ships: [B1 H], fields: [row, direction]', 'wrong-value', 'include a position'],
    ['ships: [B1 H], fields: [cell], codes: { size: { L: 3 } }', 'unknown-name', '"size", but the layout has no such'],
    ['ships: [B1-D1], codes: { type: { 1: Barge } }', 'unknown-name', '"type", but the layout has no such'],
    ['fields: [cell]', 'missing-key', 'has "fields", but no ships'],
    ['grid: [S], fields: [cell]', 'wrong-value', 'has a grid, but'],
    ['ships: [1 2 H 9], fields: [y, x, direction]', 'ship-unreadable', '4 fields, but "fields" names 3'],
    ['ships: ["1,,4,1"], fields: [size, y, x, direction]', 'ship-unreadable', 'column "4" and row ""'],
    ['ships: [1 2 0], fields: [y, x, direction]', 'ship-unreadable', 'unknown direction "0"'],
    ['ships: [L B1 H], fields: [size, cell, direction]', 'ship-unreadable', 'invalid size "L"'],
    ['ships: [1 B1 H], fields: [type, cell, direction]', 'ship-type', 'unknown type "1"'],
    ['ships: [21 H], fields: [cell, direction]', 'ship-unreadable', 'not a cell: "21"'],
    ['ships: [B1 H, E3 V, A4 H, A2 H], fields: [cell, direction]', 'fleet-mismatch', 'one Barge too many'],
  ])('rejects %s', async ([layout, code, message]) => {
    const { errors } = await runGameFiles({ 'game.yaml': createConfigText(layout) });
    expect(errors).toMatchObject([{ code, message: expect.stringContaining(message), line: 5 }]);
  });

  test('a save holds the ships, and needs neither the file nor its fields', async () => {
    const { directory, writeFile } = createWorkspace({
      'game.yaml': createConfigText('file: ann.txt, fields: [x, y, direction]'),
      'ann.txt': '2 1 H\n5 3 V\n1 4 H',
    });
    await run({ folder: directory, config: 'game.yaml', save: 'save.yaml' });
    writeFile('ann.txt', '');
    expect(listShips(await run({ folder: directory, load: 'save.yaml' }))).toEqual(EXPECTED_SHIPS);
  });

  test('every document of --layouts is read with its fields', async () => {
    const formatDocument = (ships) => `fields: [column, row, direction]\nships: [${ships}]\n`;
    const documents = ['"1 1 H", "1 2 H", "1 3 H"', '"3 1 H", "4 2 H", "2 3 H"'].map(formatDocument);
    const { directory, readFile } = createWorkspace({
      'declared.yaml': documents.join('---\n'),
      'plain.yaml': 'ships: [A1-C1, A2-B2, A3]\n---\nships: [C1-E1, D2-E2, B3]\n',
    });
    const options = { folder: directory, config: GAME, strategies: ['hunt'], seed: 1, jobs: 1 };
    await compare({ ...options, layouts: 'declared.yaml', out: 'declared' });
    await compare({ ...options, layouts: 'plain.yaml', out: 'plain' });
    expect(readFile('declared/games.csv')).toBe(readFile('plain/games.csv'));
  });
});

describe('text in no known form', () => {
  test.for([
    ['11,12,13,14\n20,30\n7', 'in no known form: "11,12,13,14". Taken as row, column, row, column, its ends are not'],
    ['1;B1H|E3V\n2;A4|C4|E1', 'in no known form: "1;B1H|E3V"'],
    ['[5,1,1,1,5,5,5,5,5,5,5,5,5,5,1,1,5,5,5,1]', 'column and so on, its cells are not one straight line'],
    ['3 1 B R\n2 3 E D\n1 4 A R\n1 2 A R\n1 2 C R', 'in no known form: "3 1 B R"'],
    ['B1 H\nE3 V\nA4 H', 'Taken as cell, direction, it has neither a type nor a size'],
  ])('%j gets one error, and no drawing of an invented cell', async ([text, message]) => {
    const { directory } = createWorkspace({ 'game.yaml': createConfigText('file: ann.txt'), 'ann.txt': text });
    const { errors, drawing } = await validate({ folder: directory, config: 'game.yaml', boards: true });
    const hint = expect.stringContaining('fields: [');
    expect(errors).toMatchObject([{ code: 'ship-unreadable', message: expect.stringContaining(message), hint }]);
    expect(drawing).not.toContain(' is ');
  });

  test.for([
    ['3 1 B R\n2 3 E D\n1 4 A R', 'size, row, column, direction'],
    ['B1 H\nE3 V\nA4 H', 'cell, direction'],
    ['V 3 5 Tug Boat\nH 1 2 Barge\nH 4 1 Raft', 'direction, row, column, type'],
    ['0 H 1 2\n1 V 3 5\n2 H 4 1', '_, direction, row, column'],
    ['10;B1;D1\n11;E3;E4\n12;A4;A4', '_, cell, cell'],
  ])('the hint for %j has the fields %s, which read it', async ([text, names]) => {
    const declaration = `fields: [${names}]`;
    expect((await runWithFile(text)).errors).toMatchObject([{ hint: expect.stringContaining(declaration) }]);
    expect(listShips(await runWithFile(text, declaration))).toEqual(EXPECTED_SHIPS);
  });

  test('one wrong line among right ones keeps its error code, and hides its consequences', async () => {
    expect((await runWithFile('1 2 1 4\n1 3 2 4\n1 2')).errors).toMatchObject([
      { code: 'ship-not-straight', line: 2, message: expect.stringContaining('Taken as row, column, row, column') },
    ]);
  });

  test('lines that start outside the board are not counted as valid lines', async () => {
    expect((await runWithFile('23,24\n37,47,57\n2 1 2 3')).errors).toMatchObject([
      { message: expect.stringContaining('in no known form') },
    ]);
  });

  test('an ambiguous line gets the fields of both readings', async () => {
    const text = '2,h,2,e\n3,v,1,b\n1,h,4,a';
    const [{ message, hint }, ...otherErrors] = (await runWithFile(text)).errors;
    expect(otherErrors).toEqual([]);
    expect(message).toContain('is H2-I2 as row, column, size, direction, or E2-F2 as size, direction, row, column');
    expect(hint).toContain('fields: [size, direction, row, column] for E2-F2');
  });

  test.for([
    ['B1-D1\nC1-C2\nnowhere', ['ship-unreadable', 'ships-overlap']],
    ['Barge 1 2 H\nTug Boat 1 3 V\nRaft 4 1 H', ['ships-overlap']],
    ['1 2 1 4\n3 5 4 5', ['fleet-mismatch']],
  ])('the errors of %j follow from no guess, and are all reported', async ([text, codes]) => {
    expect((await runWithFile(text)).errors.map(({ code }) => code)).toEqual(codes);
  });

  const GRID = '.SSS.\n.....\n....S\nS...S\n';
  const LABELED_GRID = '  ABCDE\n1 .SSS.\n2 .....\n3 ....S\n4 S...S\n';
  test.for([
    ['', 'B1-D1\nE3-E4\nA4\n=====\nA1-A2\nC1-C3\nE1', 5],
    ['', 'Player 1\nB1 H 3\nE3 V 2\nA4\nPlayer 2\nB1 H 3\nE3 V 2\nA4', 6],
    ['fields: [x, y, direction]', 'ann\n2 1 H\n5 3 V\n1 4 H\nbob\n2 1 H\n5 3 V\n1 4 H', 6],
    ['', `${GRID}-----\n${GRID}`, 6],
    ['', `${GRID}\n${GRID}\n${GRID}`, 6],
    ['', `Ann\n${LABELED_GRID}\nBob\n${LABELED_GRID}`, 8],
  ])('with %j, the second layout of %j starts on line %i', async ([keys, text, line]) => {
    const message = expect.stringMatching(/has (two|several) layouts/);
    expect((await runWithFile(text, keys)).errors).toMatchObject([{ message, line }]);
  });
});

describe('a spreadsheet with a trailing delimiter', () => {
  test('is ambiguous if it has no labels and its first column is empty', async () => {
    const message = expect.stringMatching(/"B" is at B1 if .* trailing delimiter, or at A1 if .* margin/);
    expect((await runWithFile(',B,B,B,,\n,,,,,\n,,,,T,\n,R,,,T,\n')).errors).toMatchObject([
      { code: 'grid-shape', message, line: 1, column: 2 },
    ]);
  });

  test.for([
    ['with a ship in the first column', ',B,B,B,,\n,,,,,\n,,,,T,\nR,,,,T,\n', 'Raft A4'],
    ['with column labels', 'A,B,C,D,E,\n,B,B,B,,\n,,,,,\n,,,,T,\n,R,,,T,\n', 'Raft B4'],
    ['once that delimiter is removed', ',B,B,B\n\n,,,,T\n,R,,,T\n', 'Raft B4'],
  ])('is unambiguous %s', async ([, text, raft]) => {
    expect(listShips(await runWithFile(text))).toEqual(EXPECTED_SHIPS.with(2, raft));
  });
});
