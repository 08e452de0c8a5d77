import { describe, expect, test } from 'vitest';
import { validate } from '../../src/index.ts';
import { filterEvents, getErrorCodes, runGameFiles } from '../support/games.ts';
import { createWorkspace } from '../support/workspace.ts';

const FLEET = 'fleet: [{ name: Barge, size: 3 }, { name: Tug Boat, size: 2 }]';
const createConfigText = (layout, board = '4x5', fleet = FLEET) =>
  `preset: classic\nboard: ${board}\n${fleet}\nplayers:\n  - name: ann\n    ${layout}\n`;
const runWithShips = (ships, ...rest) => runGameFiles({ 'game.yaml': createConfigText(`ships: ${ships}`, ...rest) });
const runWithLayoutFile = (text, ...rest) =>
  runGameFiles({ 'game.yaml': createConfigText('file: ann.txt', ...rest), 'ann.txt': text });
const formatGridBlock = (...rows) => `grid: |\n${rows.map((row) => `      ${row}\n`).join('')}`;
/** Returns the ships of the first layout, or the errors if it is invalid. */
const listShips = (transcript) =>
  filterEvents(transcript, 'layout')[0]?.ships.map(({ name, cells }) => `${name} ${cells.join('-')}`) ??
  transcript.errors;
const EXPECTED_SHIPS = ['Barge B1-C1-D1', 'Tug Boat E3-E4'];

describe('ship notation', () => {
  test.for([
    '[D1 B1, "3 5:4 5"]',
    '["C1,B1,D1", "(3, 5)-(4, 5)"]',
    '["Barge,B1,H", tug boat E4 north]',
    '[b1 3 h, E3 V 2]',
    '[Barge 1 4 West, "3,5,2,down"]',
    '[B 1 H 3, 3E to 4E]',
    '[3 B1 D1, E3 v Tug Boat]',
    '[B1D1, Tug Boat = E3V]',
    '[B1 -> D1, Tug Boat E3 vertically]',
    '[[B1, C1, D1], [[3, 5], [4, 5]]]',
    '[{ type: Barge, at: B1, direction: across }, { x: 5, y: 4, size: 2, direction: up }]',
    '{ barge: B1 right, Tug Boat: [E3, E4] }',
    '{ Barge: [1, 2, h], Tug Boat: [{ at: [3, 5], direction: V }] }',
    '|\n      Barge: B1-D1\n      E3 E4',
  ])('accepts %s', async (ships) => {
    expect(listShips(await runWithShips(ships))).toEqual(EXPECTED_SHIPS);
  });

  test('"V" extends toward higher row numbers, and "south" toward the bottom of the drawing', async () => {
    const board = '{ rows: 4, columns: 5, upward: true }';
    expect(listShips(await runWithShips('[A1 V 3, E2 south 2]', board))).toEqual(['Barge A3-A2-A1', 'Tug Boat E2-E1']);
  });

  test('a list under a type name is several ships if each item is a complete ship', async () => {
    const fleet = 'fleet: [{ name: Tug, size: 2, count: 2 }, { name: Buoy, size: 1, count: 2 }]';
    expect(listShips(await runWithShips('{ Tug: [A1-B1, A2 H], Buoy: [E1, E2] }', '4x5', fleet))).toEqual([
      'Tug A1-B1',
      'Tug A2-B2',
      'Buoy E1',
      'Buoy E2',
    ]);
  });

  test.for([
    ['B1 D1 E1', 'ship-not-straight'],
    ['B1 B1 C1', 'ship-not-straight'],
    ['B1 H', 'ship-unreadable'],
    ['B1 H 0', 'ship-unreadable'],
    ['"-1 2 H 3"', 'ship-unreadable'],
    ['B1 3', 'ship-unreadable'],
    ['B1 left 3', 'ship-out-of-bounds'],
    ['{ x: 0, y: 1, size: 3, direction: H }', 'ship-out-of-bounds'],
    ['{ at: B1-D1, size: 2 }', 'ship-type'],
    ['Barge B1 H 2', 'ship-type'],
    ['{ type: Barge, at: B1, direction: diagonal }', 'ship-unreadable'],
    ['{ type: Barge, at: Tug Boat B1-D1 }', 'ship-unreadable'],
    ['{ at: B1 H 2, size: 3 }', 'ship-unreadable'],
    ['Ferry B1 H', 'ship-type'],
  ])('rejects %s with %s', async ([ship, code]) => {
    expect(getErrorCodes(await runWithShips(`[${ship}, E3-E4]`))).toEqual([code]);
  });

  test('suggests both interpretations of an ambiguous ship', async () => {
    expect((await runWithShips('[A 3 E 3]')).errors).toMatchObject([{ hint: 'Write A3-E3 or A3-C3.' }]);
  });
});

describe('plain-text layout files', () => {
  test.for([
    '2\n1 2 1 4\n3 5 4 5',
    '# Mine\nBarge,B1,H # long\nTug Boat,E3,V\n',
    'TypeOfShip,Location,HorizOrVer\r\nBarge,B1,H\r\nTug Boat,E3,V\r\n',
    'My fleet\n#;Size;X;Y;Orientation\n1;3;2;1;H\n2;2.0;5;3;V\n;;;;',
    'start row\tstart col\tend row\tend col\n1\tB\t1\tD\n3\tE\t4\tE',
    'name,cells\nBarge,B1,C1,D1\nTug Boat,E3,E4',
    '0,1,1,1,0\n0,0,0,0,0\n0,0,0,0,1\n0,0,0,0,1',
    '-1 1 1 1 -1\n-1 -1 -1 -1 -1\n-1 -1 -1 -1 2\n-1 -1 -1 -1 2',
    ';S;S;S;\n;;;;\n;;;;S\n;;;;S\n',
    '\tS\tS\tS\t\n\t\t\t\t\n\t\t\t\tS\n\t\t\t\tS\n',
    '0,S,S,S,0,,\n0,0,0,0,0,,\n0,0,0,0,S,,\n0,0,0,0,S,,\n,,,,,,',
    '| |S|S|S| |\n| | | | | |\n| | | | |S|\n| | | | |S|',
    '4 5\n+-----+\n|-###-|\n|-----|\n|----#|\n|----#|\n+-----+',
    '# a a a #\n# # # # #\n# # # # z\n# # # # z',
    '# 0 is [water]\nBoard = [\n [0, "S", "S", "S", 0], # top\n [0, 0, 0, 0, 0],\n [0, 0, 0, 0, \'S\'],\n [0, 0, 0, 0, "S"],\n]',
    'int board[4][5] = {{0,1,1,1,0},{0,0,0,0,0},{0,0,0,0,2},{0,0,0,0,2}};',
    '[ ][S][S][S][ ]\n[ ][ ][ ][ ][ ]\n[ ][ ][ ][ ][S]\n[ ][ ][ ][ ][S]\n',
    ',A,B,C,D,E\n1,,S,S,S,\n2,,,,,\n3,,,,,S\n4,,,,,S',
    ',A,B,C,D,E,\n1,,S,S,S,,\n2,,,,,,\n3,,,,,S,\n4,,,,,S,',
    ',A,B,C,D,E\r\n1,,S,S,S\r\n2\r\n3,,,,,S\r\n4,,,,,S\r\n',
    'A;B;C;D;E\n;S;S;S\n\n;;;;S\n;;;;S\n\n',
    ',A,B,C,D,E\n,,S,S,S,\n,,,,,\n,,,,,S\n,,,,,S',
    '\tS\tS\tS\n\n\t\t\t\tS\n\t\t\t\tS\n',
    '//a4\nBarge,B1,H // long\n// C2 C3\nTug Boat,E3,V',
    '// x = ship\n.xxx. // top\n.....\n//\n....x\n....x',
    'Ann\n.///.\n.....\n..../\n..../',
    'start,end,direction\nB1,D1,H\nE3,E4,V',
    'x,y,direction\n2,1,H\n5,3,V',
    'Ann\n  |ABCDE\n  ------\n 1|.SSS. 1\n 2|..... 2\n 3|....S 3\n 4|....S 4',
  ])('accepts %j', async (text) => {
    expect(listShips(await runWithLayoutFile(text))).toEqual(EXPECTED_SHIPS);
  });

  test.for(['A,B,C,D,E\nS,S,S,,\n,,,,S\n,,,,S\n,,,,', 'A,B,C,D,E\nS,S,S\n,,,,S\n,,,,S'])(
    'the header of %j is not a row of ships, although the last row is empty',
    async (text) => {
      expect(listShips(await runWithLayoutFile(text))).toEqual(['Barge A1-B1-C1', 'Tug Boat E2-E3']);
    },
  );

  test('parses lines as ships even if they have the dimensions of the board', async () => {
    expect(listShips(await runWithLayoutFile('A1-C1\nD2-E2', '2x5'))).toEqual(['Barge A1-B1-C1', 'Tug Boat D2-E2']);
  });

  test.for([
    ['a row too many', '_____\n_SSS_\n_____\n____S\n____S', 'grid-shape'],
    ['shots after its grid', '0 1 1 1 0\n0 0 0 0 0\n0 0 0 0 2\n0 0 0 0 2\n1 1\n2 2\n3 3\n4 4\n4 5', 'grid-shape'],
    ['an empty column at each side', ',,S,S,S,,\n,,,,,,\n,,,,,S,\n,,,,,S,', 'grid-shape'],
    ['a labeled grid of another size', '  A B C\n1 S S S\n2 ~ ~ ~\n3 S S ~', 'grid-shape'],
    ['a short row of dots', '.,S,S,S,.\n.,.,.,.\n.,.,.,.,S\n.,.,.,.,S', 'grid-shape'],
    ['a ship right of the last column', 'A,B,C,D,E\n,S,S,S\n\n,,,,,S\n,,,,,S', 'grid-shape'],
    ['a direction that contradicts the ends', 'start,end,direction\nB1,D1,V\nE3,E4,V', 'ship-unreadable'],
    ['a letter for the numbered axis', 'row,col,size,dir\nA,2,3,H\nC,5,2,V', 'ship-unreadable'],
    ['a surplus ship in place of water', '.SSS.\nWWWWW\n....S\n....S', 'fleet-mismatch'],
  ])('rejects a file with %s', async ([, text, code]) => {
    expect(getErrorCodes(await runWithLayoutFile(text))[0]).toBe(code);
  });
});

describe('grid labels', () => {
  const letteredRowsGrid = formatGridBlock('  0 1 2 3 4', 'D . S S S .', 'C . . . . .', 'B . . . . S', 'A . . . . S');

  test('determine the axes for every player, even below an indented header', async () => {
    const transcript = await runGameFiles({
      'game.yaml': `${createConfigText(letteredRowsGrid)}  - { name: bob, ships: [A0-A2, B0-B1] }\n`,
    });
    expect(filterEvents(transcript, 'setup')[0].board).toEqual({
      rows: 4,
      columns: 5,
      origin: 0,
      letters: 'rows',
      upward: true,
    });
    expect(listShips(transcript)).toEqual(['Barge D1-D2-D3', 'Tug Boat B4-A4']);
  });

  test('rejects labels that contradict a flag or another grid', async () => {
    const letteredColumnsGrid = formatGridBlock(
      '  A B C D E',
      '1 . S S S .',
      '2 . . . . .',
      '3 . . . . S',
      '4 . . . . S',
    );
    const { errors } = await runGameFiles({ 'game.yaml': createConfigText(letteredRowsGrid) }, { origin: 1 });
    expect(errors).toMatchObject([{ code: 'wrong-value', message: expect.stringContaining('"origin: 0"'), line: 7 }]);
    const conflictingGrids = await runGameFiles({
      'game.yaml': `${createConfigText(letteredRowsGrid)}  - name: bob\n    ${letteredColumnsGrid}`,
    });
    expect(getErrorCodes(conflictingGrids)).toEqual(['wrong-value', 'wrong-value', 'wrong-value']);
  });

  test('validate shows the inferred axes, the water symbol and each parsed layout', async () => {
    const { directory } = createWorkspace({
      'game.yaml': createConfigText(formatGridBlock('  1 2 3', 'A W S S', 'B W W W'), '2x3'),
    });
    expect(await validate({ folder: directory, config: 'game.yaml', boards: true })).toMatchObject({
      errors: [{ code: 'fleet-mismatch' }],
      drawing:
        'The labels settle origin: 1, letters: rows, upward: false\nann, with "W" as water:\n' +
        '    1 2 3\n  A . A A\n  B . . .\n  A is A2-A3, Tug Boat\n',
    });
  });
});

describe('grid symbols', () => {
  const fleet = 'fleet: [{ name: Cruiser, size: 3 }, { name: Submarine, size: 3 }]';
  const runWithGrid = (...rows) =>
    runGameFiles({
      'game.yaml': createConfigText(formatGridBlock(...rows), `${rows.length}x${rows[0].length}`, fleet),
    });

  test.for([
    ['sss', 'CCC', 'Submarine'],
    ['SSS', 'XXX', 'Submarine'],
    ['XXX', 'CCC', 'Submarine'],
    ['SSS', 'SSS', 'Cruiser'],
  ])('with %s above %s, the upper ship is a %s', async ([upper, lower, type]) => {
    expect(listShips(await runWithGrid(upper, '...', lower))).toContain(`${type} A1-B1-C1`);
  });

  test.for([[['111.', '.111']], [['111111']]])(
    'the hint for the ambiguous grid %j assigns a letter to each ship',
    async ([rows]) => {
      const [{ hint }] = (await runWithGrid(...rows)).errors;
      const suggestedRows = hint
        .split('\n')
        .slice(1)
        .map((row) => row.replaceAll(' ', ''));
      expect(suggestedRows.map((row) => row.replace(/[AB]/g, '1'))).toEqual(rows);
      expect((await runWithGrid(...suggestedRows)).errors).toEqual([]);
    },
  );

  test('every symbol is a ship if the fleet fills the board', async () => {
    expect(listShips(await runGameFiles({ 'game.yaml': createConfigText(formatGridBlock('aaabb'), '1x5') }))).toEqual([
      'Barge A1-B1-C1',
      'Tug Boat D1-E1',
    ]);
  });
});
