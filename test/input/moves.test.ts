import { describe, expect, test } from 'vitest';
import { run } from '../../src/index.ts';
import { filterEvents, getErrorCodes, runGameFiles } from '../support/games.ts';

const runMovesText = (text, options) =>
  run({ preset: 'solo', seed: 1, torpedoes: 4, movesFiles: [{ name: 'moves.txt', text }], ...options });
const formatShots = (transcript) =>
  filterEvents(transcript, 'shot')
    .map(({ torpedo, cell }) => `${torpedo ? 'T' : ''}${cell}`)
    .join(' ');

test.for([
  'B2 C7',
  'b2 c7',
  'B-2 C-7',
  'B 2 C 7',
  '2 1\n7 2',
  '2,1;7,2',
  'B2,C7',
  'B2;C7;',
  'B2\tC7',
  '\ufeffB2\r\n\r\nC7\r\n',
  'B2\rC7',
  '"B2","C7"',
  '"2,1"\n"7,2"',
  '"B","2"\n"C","7"',
  '1. B2\n2. C7',
  '1) 2 1\n2) 7 2',
  '1.B2 2.C7',
  '# A1\nB2 # A2\nC7#A3',
  'B2\u00a0C7',
  '“B2” ‘C7’',
  'player: B2 C7',
  '"PLAYER": B2\nPlayer:C7',
  '"player: B2","player: C7"',
  'B02 C07',
  'B2@player C7',
  '(2, 1) (7,2)',
  '[(2, 1), (7, 2)]',
  '[2,1][7,2]',
  '2,B;7,C;',
  '2B 7c',
  '2 B\n7 C',
  'player B2\n"Player" 7,2',
  '1. player,B2\n2. player,C7',
  'cell\nB2\nC7',
  'x,y\n1,2\n2,7',
  'Row;Column\r\n2;1\r\n;\r\n7;2',
  'row col\n2  B\n7  C',
  'Shots of game 1\n\n#\tPlayer\tCell\tNote\n1\tplayer\tB2\t"two\nlines"\n2\t\t7,2',
  'x,y,cell\n9,9,B2\n9,9,"(7, 2)"',
  '# x,y\n2,1\n7,2',
  '| cell | note |\n|:---|---|\n| B2 | |\n| C7 | |',
  '# x y\n2 1\n7 2',
  '# each cell\nB2\nC7',
])('parses %j as B2 then C7', async (text) => {
  const transcript = await runMovesText(text);
  expect({ shots: formatShots(transcript), errors: transcript.errors }).toEqual({ shots: 'B2 C7', errors: [] });
});

test.for([
  ['T B2', 'TB2'],
  ['tb2', 'TB2'],
  ['T 2 1', 'TB2'],
  ['T,2,1', 'TB2'],
  ['T2', 'T2'],
  ['T 2', 'T2'],
  ['T 2 T 3', 'T2 T3'],
  ['T 2 E 3', 'T2 E3'],
  ['T,2,T,B3', 'T2 TB3'],
  ['T (2, 1) T 3C T 4,D', 'TB2 TC3 TD4'],
  ['cell,torpedo\nB2,TRUE\nC3,no', 'TB2 C3'],
  ['TT2', 'TT2'],
  ['T T2', 'TT2'],
  ['AA7', 'AA7'],
  ['A10 b7', 'A10 B7'],
])('on a 30x30 board, parses %j as %s', async ([text, shots]) => {
  expect(formatShots(await runMovesText(text, { size: '30x30' }))).toBe(shots);
});

test('a config may list its moves as pairs', async () => {
  expect(formatShots(await runGameFiles({ 'game.yaml': 'moves: [[2, 1], [7, 2]]' }))).toBe('B2 C7');
});

test('numeric coordinates count from the origin', async () => {
  expect(filterEvents(await runMovesText('A10 1 1 10 10', { preset: 'classic' }), 'shot')).toMatchObject([
    { x: 0, y: 9 },
    { x: 0, y: 0 },
    { x: 9, y: 9 },
  ]);
  expect(getErrorCodes(await runMovesText('0 0', { preset: 'classic' }))).toEqual(['off-board']);
});

test.for([
  ['B2 ahoy', 1, 4],
  ['B2\n2\n1', 2, 1],
  ['1,B2', 1, 1],
  ['B2 (2, 1, 3)', 1, 4],
  ['B2 player', 1, 4],
  ['B2 1.5', 1, 4],
  ['B2C3', 1, 1],
  ['B2=hot', 1, 3],
  ['B2\nzed: C3', 2, 1],
  ['B2@zed', 1, 4],
  ['B2 T', 1, 4],
  ['B2 sweep', 1, 4],
  ['B2 -1 2', 1, 4],
  ['B2 constructor', 1, 4],
  ['cell,reslt\nB2,hit', 1, 6],
  ['x,y,row\n1,2,3', 1, 5],
  ['cell,result\nB2,hot', 2, 4],
  ['cell,player\nB2,zed', 2, 4],
  ['cell,torpedo\nB2,2', 2, 4],
  ['cell,note\nB2 C3', 2, 1],
  ['note,cell\na,2,1', 2, 5],
  ['x,y\n1', 2, 1],
  ['row,column\nB,2', 2, 3],
])('rejects %j at %i:%i before any move', async ([text, line, column]) => {
  const { errors, events, exitCode } = await runMovesText(text);
  expect({ error: errors[0], events, exitCode }).toMatchObject({
    error: { code: 'move-unreadable', file: 'moves.txt', line, column },
    events: [],
    exitCode: 4,
  });
});

test('a player prefix applies to the rest of its line, and may contain spaces', async () => {
  const players = ['Ann Lee', 'O\'Neil "x"'];
  const transcript = await runMovesText('"ann lee": A1\nB1\nAnn Lee: C1 D1', {
    preset: 'classic',
    players,
    rule: ['illegalMoves=skip'],
  });
  expect(filterEvents(transcript, 'shot').map(({ player }) => player)).toEqual([...players, players[0]]);
  expect(filterEvents(transcript, 'illegal')).toMatchObject([{ code: 'out-of-turn', move: 'D1' }]);
});

describe('a player prefix without a colon', () => {
  const runOnBoard = (text, size) => runMovesText(text, { preset: 'classic', size, torpedoes: 0 });

  test('is a name if it resembles a cell that is outside the board', async () => {
    expect(formatShots(await runOnBoard('p1 A1\np2 B2 p1 C3', '10x10'))).toBe('A1 B2 C3');
    expect(getErrorCodes(await runOnBoard('p2 A1', '10x10'))).toEqual(['out-of-turn']);
    expect(getErrorCodes(await runOnBoard('A1 P2 B2', '10x10'))).toEqual(['off-board']);
  });

  test('is a cell on a wide board, and ambiguous if every line starts with one', async () => {
    expect(formatShots(await runOnBoard('P1 A1\nB2 P2', '20x20'))).toBe('P1 A1 B2 P2');
    expect((await runOnBoard('# A game\np1 A1\np2 B2', '20x20')).errors).toMatchObject([
      { message: expect.stringContaining('is ambiguous'), hint: expect.stringContaining('"p1:"'), line: 2 },
    ]);
  });
});

test.for(['B2 miss\nC2,hit', 'cell;result\nB2;MISS\nC2;hit', 'cell,expected\nB2,miss\nC2,hit'])(
  'checks the expected results in %j',
  async (text) => {
    expect((await run({ movesFiles: [{ name: 'moves', text }] })).errors).toMatchObject([
      { message: 'B2: the script expects "miss", but the rules give "hit"' },
      { message: 'C2: the script expects "hit", but the rules give "sunk"' },
    ]);
  },
);

test.for(['T B2', 'C3@p4'])('royale rejects %s', async (moves) => {
  expect(getErrorCodes(await run({ preset: 'royale', seed: 1, moves }))).toEqual(['move-unreadable']);
});

test('UTF-16 with a byte order mark is read, in either byte order', async () => {
  const bytes = Buffer.from('\ufeffB2\r\nC7', 'utf16le');
  for (const moves of [bytes, Buffer.from(bytes).swap16()]) {
    expect(formatShots(await runGameFiles({ 'game.yaml': 'preset: solo', 'moves.txt': moves }))).toBe('B2 C7');
  }
});

test("the config's moves come first, then files, then arguments", async () => {
  expect(formatShots(await runMovesText('C3', { config: { moves: ['A1', 'T B2'] }, moves: ['4', '3'] }))).toBe(
    'A1 TB2 C3 D4',
  );
});

describe('expectations', () => {
  test.for([
    ['A0=hit B0=SUNK:patrol boat A2=sunk:Raft', undefined],
    ['A0 B0=sunk:"Patrol Boat"@ann', undefined],
    ['A2=sunk:Patrol Boat', 'A2: the script expects "sunk" (Patrol Boat), but the rules give "sunk" (Raft)'],
    ['A0=hit:Raft', 'A0: the script expects "hit" (Raft), but the rules give "hit" (type not disclosed)'],
    ['A2=sunk:Rafts', 'The fleet has no type "Rafts"'],
    ['A2=sunk:', 'The fleet has no type ""'],
  ])('%s checks the type of the ship', async ([moves, message]) => {
    const config = {
      preset: 'classic',
      board: { origin: 0 },
      fleet: [
        { name: 'Patrol Boat', size: 2 },
        { name: 'Raft', size: 1 },
      ],
      players: [{ name: 'ann', ships: ['A0-B0', 'A2'] }],
    };
    expect((await run({ config, moves })).errors).toMatchObject(message ? [{ message }] : []);
  });

  test('reports each mismatch with its location, and continues the game', async () => {
    const transcript = await run({ moves: 'F0=sunk B2=miss C2=hit A0=miss' });
    expect(transcript).toMatchObject({ exitCode: 1, errors: [{ code: 'answer-differs', column: 12 }, { column: 20 }] });
    expect(filterEvents(transcript, 'shot')).toHaveLength(4);
  });

  test.for([
    ['A0', 'strict-unfinished'],
    ['B0 A0 A0', 'strict-unplayed'],
    ['K9 B0', 'strict-illegal'],
  ])('--strict fails %j', async ([moves, code]) => {
    const config = {
      preset: 'solo',
      fleet: [{ name: 'Raft', size: 1 }],
      rules: { illegalMoves: 'skip' },
      players: [{ name: 'a', ships: ['B0'] }],
    };
    expect(await run({ config, moves })).toMatchObject({ exitCode: 0, errors: [] });
    expect(await run({ config, moves, strict: true })).toMatchObject({ exitCode: 1, errors: [{ code }] });
  });
});

test('player names before the moves get a hint about --players and --first', async () => {
  for (const moves of [
    ['p1', 'p2', 'p1', 'F0'],
    ['ann', 'bob', 'bob', 'F0'],
  ]) {
    expect((await run({ moves })).errors).toMatchObject([
      { code: 'usage', hint: expect.stringMatching(/--players .* --first/) },
    ]);
  }
});

test('accepts a script of 1,000,000 moves, and rejects one more', async () => {
  expect((await runMovesText(`quit ${'A1 '.repeat(999_999)}`)).result.unplayed).toBe(999_999);
  expect(getErrorCodes(await runMovesText('A1 '.repeat(1_000_001)))).toEqual(['script-too-large']);
});

test.for(['game.yaml', 'demo/moves.txt'])('%s passed as a move gets a hint to use a flag', async (file) => {
  expect((await run({ moves: file })).errors).toMatchObject([{ hint: expect.stringContaining('--config') }]);
});
