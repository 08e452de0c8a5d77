// The default game is a duel in which p2 has a Cruiser at B2-C2, and water at A0 and A1.
import { describe, expect, test } from 'vitest';
import { checkFixture, run } from '../../src/index.ts';
import { filterEvents } from '../support/games.ts';
import { createWorkspace } from '../support/workspace.ts';

const runTable = (text, fields, options) =>
  run({ movesFiles: [{ name: 'moves.csv', text }], fields: fields?.split(','), ...options });
const listShots = (transcript) => filterEvents(transcript, 'shot').map(({ player, cell }) => `${player} ${cell}`);
const EXPECTED_SHOTS = ['p1 B2', 'p1 C2', 'p1 A0'];

describe('the fields option', () => {
  test.for([
    ['player,cell,result', 'p1,B2,hit\np1,C2,sunk\np1,A0,miss'],
    ['_,result,y,x', '1;hit;2;1;\n2;sunk;2;2;\n3;miss;0;0;'],
    ['player,cell,status', 'p1  2,1  hit\np1  2,2  sunk\np1  0,0  miss'],
    ['player,cell,result', 'p1-B2-hit\np1-C2-sunk\np1-A0-miss'],
    ['column,row,hit', '// log\nB:2:1\nC:2:1\n// last\nA:0:0'],
    ['player,cell,result', 'Game 1\nSpieler,Feld,Ergebnis\np1,B2,hit\np1,C2,sunk\np1,A0,miss'],
    ['row,column,_', 'x,y,result\n2,1,miss\n2,2,miss\n0,0,hit'],
    ['cell', 'B2\nC2\nA0'],
  ])('%s reads %j', async ([fields, text]) => {
    const transcript = await runTable(text, fields);
    expect(transcript.errors).toEqual([]);
    expect(listShots(transcript)).toEqual(EXPECTED_SHOTS);
  });

  test.for([
    ['player,cell,result', 'p1,B2,miss', 'answer-differs', 1],
    ['player,cell', 'p1,BB\np1,C2', 'move-unreadable', 1],
    ['cell,result', 'B2,hit,10:00', 'move-unreadable', 1],
    ['player,cell', 'who,where\nsomeone,somewhere', 'move-unreadable', 2],
    ['player,cel', 'p1,B2', 'usage', undefined],
    ['cell,result,expected', 'B2,hit,hit', 'usage', undefined],
    ['player,row', 'p1,2', 'usage', undefined],
  ])('%s rejects %j with %s', async ([fields, text, code, line]) => {
    const { errors } = await runTable(text, fields);
    expect(errors.map((error) => [error.code, error.line])).toEqual([[code, line]]);
  });

  test('applies to the other moves only if there is no file', async () => {
    expect(listShots(await run({ moves: '2,1\n2,2\n0,0', fields: ['y', 'x'], pairs: 'x-y' }))).toEqual(EXPECTED_SHOTS);
    expect(listShots(await runTable('hit,B2', 'result,cell', { moves: 'C2 A0' }))).toEqual(EXPECTED_SHOTS);
  });

  test('the hint for unread columns has the value that reads them', async () => {
    const text = 'turn,side,cell,verdict\n1,p1,B2,hit\n2,p1,C2,miss';
    const { errors } = await runTable(text);
    const [firstValue, secondValue] = errors.map(({ hint }) => hint.split('--fields ')[1]);
    expect([firstValue, secondValue]).toEqual(['_,player,cell,result', '_,player,cell,result']);
    expect((await runTable(text, firstValue)).errors).toMatchObject([{ code: 'answer-differs', line: 3 }]);
  });

  test('a recorded fixture keeps it for the table, and not for the config or the arguments', async () => {
    const { runCli, readFile, resolvePath } = createWorkspace({
      'game.yaml': 'preset: solo\nseed: 1\nmoves: A0 A1',
      'log.txt': '2 1 x\n2 2 x\n',
    });
    const { stderr } = await runCli('--config game.yaml --moves log.txt --fields y,x,_ --record fixture A2 A3');
    expect(stderr).toContain('log.txt: checked 0 answers; ignored 1 column: #3\n');
    const expectedText = readFile('fixture/expected.txt');
    expect(expectedText.match(/^\w\d(?= - )/gm)).toEqual(['A0', 'A1', 'B2', 'C2', 'A2', 'A3']);
    expect(expectedText).not.toContain('checked');
    expect(await checkFixture(resolvePath('fixture'))).toMatchObject({ status: 'passed' });
  });
});

describe('the note on a table', () => {
  const listNotes = async (text, options) => {
    const notes = [];
    await runTable(text, undefined, { ...options, onNote: (note) => notes.push(note) });
    return notes;
  };
  const TABLE = 'turn,cell,x,y,result\n1,B2,1,2,hit\n2,C2,2,2,\n3,A0,0,0,hit';

  test('counts the answers of the table and lists its ignored columns', async () => {
    expect(await listNotes(TABLE, { moves: 'A1=miss' })).toEqual([
      'moves.csv: checked 2 answers; ignored 3 columns: "turn", "x", "y"',
    ]);
  });

  test('does not count the answers after an illegal move', async () => {
    expect(await listNotes('cell,hit\nB2,1\nZ9,0\nC2,1', { rule: ['illegalMoves=abort'] })).toEqual([
      'moves.csv: checked 1 answer; ignored 0 columns',
    ]);
  });

  test('is omitted under a view, and for a script that is not a table', async () => {
    expect(await listNotes(TABLE, { view: 'p1' })).toEqual([]);
    expect(await listNotes('B2=hit')).toEqual([]);
  });
});

describe('scripts', () => {
  test.for([
    'p1-B2\np1 - C2 sunk\nP1-0,0',
    '//note: B3\nB2 // C3\nC2=sunk//C4\nA0//',
    '// log\ncell,result\nB2,hit\n//C3,hit\nC2,sunk\nA0,miss',
  ])('accept %j', async (text) => {
    const transcript = await runTable(text);
    expect(transcript.errors).toEqual([]);
    expect(listShots(transcript)).toEqual(EXPECTED_SHOTS);
  });

  test('a name may contain a hyphen or start with slashes', async () => {
    const options = { players: ['a', 'a-b', '//c'], preset: 'classic', seed: 1 };
    const transcript = await runTable('a-B2@a-b\na-b B3@a\n//c: B4@a\na-B5@a-b\na-b-B6@a', undefined, options);
    expect(listShots(transcript)).toEqual(['a B2', 'a-b B3', '//c B4', 'a B5', 'a-b B6']);
  });

  test.for([
    ['player,cell\n//c,B2\n// note\nb,B3', undefined],
    ['//c,B2\n// note\nb,B3', 'player,cell'],
  ])('the row of a player whose name starts with slashes is not a comment in %j', async ([text, fields]) => {
    const transcript = await runTable(text, fields, { players: ['//c', 'b'], preset: 'classic', seed: 1 });
    expect(listShots(transcript)).toEqual(['//c B2', 'b B3']);
  });

  test('a minus sign after a name is not a hyphen', async () => {
    expect((await runTable('p1 -1 2')).errors[0]).toMatchObject({ code: 'move-unreadable' });
  });
});
