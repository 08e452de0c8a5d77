// The default game is a duel in which p2 has a Cruiser at B2-C2, a Battleship at F0, and water at A0 and A1.
import { expect, test } from 'vitest';
import { run } from '../../src/index.ts';
import { createSmallConfig, filterEvents } from '../support/games.ts';

const runTable = (text, options) => run({ movesFiles: [{ name: 'moves.csv', text }], ...options });

test.for([
  [
    'cell,hit\nB2,false\nA0,true',
    [
      'B2: the script expects "miss", but the rules give "hit"',
      'A0: the script expects "hit" or "sunk", but the rules give "miss"',
    ],
  ],
  ['cell,Is Hit\nB2,0', ['B2: the script expects "miss", but the rules give "hit"']],
  ['cell,hit\nB2,miss', ['B2: the script expects "miss", but the rules give "hit"']],
  ['cell,miss\nB2,yes', ['B2: the script expects "miss", but the rules give "hit"']],
  [
    'cell,hit,sunk\nB2,1,1\nC2,1,0',
    [
      'B2: the script expects "sunk", but the rules give "hit"',
      'C2: the script expects "hit", but the rules give "sunk"',
    ],
  ],
  ['cell,status\nB2,miss', ['B2: the script expects "miss", but the rules give "hit"']],
  ['cell,status,feedback\nB2,200,MISS', ['B2: the script expects "miss", but the rules give "hit"']],
  [
    'cell,result,ship\nB2,hit,Submarine',
    ['B2: the script expects "hit" (Submarine), but the rules give "hit" (Cruiser)'],
  ],
  ['cell,ship\nA0,Cruiser', ['A0: the script expects "hit" (Cruiser) or "sunk" (Cruiser), but the rules give "miss"']],
])('the mismatched results in %j exit 1', async ([text, messages]) => {
  expect(await runTable(text)).toMatchObject({
    exitCode: 1,
    errors: messages.map((message, index) => ({ code: 'answer-differs', message, line: index + 2 })),
  });
});

test.for([
  'cell,hit\nB2,true\nC2,TRUE\nA0,false',
  'cell,hit,sunk,ship\nB2,1,0,cruiser\nC2,1,1,Cruiser\nA0,0,0,none',
  'cell,result,hit,ship\nB2,hit,,\nC2,sunk,yes,Cruiser\nA0,miss,no,water',
  'cell,feedback\nB2,\nC2,sunk\nA0,miss',
  'game,attacker,defender,weapon,cell\n7,p1,p2,shot,B2\n7,p1,p2,,C2\n,p1,p2,normal,A0',
  'turn,time,status,valid,cell\n1,10:00,ok,true,B2\n2,10:01,ok,true,C2\n3,10:02,ok,true,A0',
  'cell,note,action\nB2,hit,fire\nC2,lucky,fire\nA0,,fire',
])('%j plays three shots and exits 0', async (text) => {
  const transcript = await runTable(text);
  expect(transcript).toMatchObject({ exitCode: 0, errors: [] });
  expect(filterEvents(transcript, 'shot').map(({ cell }) => cell)).toEqual(['B2', 'C2', 'A0']);
});

test('the attacker column names the shooter', async () => {
  expect((await runTable('attacker,cell\np1,B2\np2,C2')).errors).toMatchObject([{ code: 'out-of-turn', line: 3 }]);
});

test('the weapon column fires a torpedo', async () => {
  const transcript = await runTable('cell,weapon\nB2,Torpedo', { torpedoes: 1 });
  expect(filterEvents(transcript, 'shot')).toMatchObject([{ torpedo: true, result: 'sunk' }]);
});

test('an expected ship type that the rules do not disclose gets a hint about nameShip', async () => {
  expect((await runTable('cell,result,ship\nA0,hit,Cruiser', { config: createSmallConfig() })).errors).toMatchObject([
    { code: 'answer-differs', hint: expect.stringContaining('nameShip') },
  ]);
});

test('turn numbers are ignored when players have numeric names', async () => {
  const transcript = await runTable('turn,cell\n1,A1\n2,B2', { preset: 'classic', seed: 1, players: ['1', '2'] });
  expect(transcript).toMatchObject({ exitCode: 0, result: { players: [{ shots: 1 }, { shots: 1 }] } });
});

test.for([
  ['cell,verdict\nB2,miss\nC2,\nA0,Hit!', 1, 6, '"verdict" is not read, but its values are all answers'],
  ['cell,result,status\nB2,hit,miss', 1, 13, '"status" is not read, but its values are all answers'],
  ['side,cell\np1,B2\nP2,C2', 1, 1, '"side" is not read, but its values are all players\' names'],
  ['cell,type\nB2,shot\nC2,torpedo', 1, 6, '"type" is not read, but its values are all weapons'],
  ['game,cell\n1,B2\n2,C2\n3,A0', 3, 1, '"game" has more than one value: "1" and "2"'],
  ['cell,status\nB2,hot\nC2,sunk', 2, 4, '"hot" is not an answer'],
  ['cell,hit\nB2,2', 2, 4, 'Invalid value "2" in the "hit" column'],
  ['cell,weapon\nB2,nuke', 2, 4, 'Unknown weapon "nuke"'],
  ['cell,result,ship\nB2,hit,Raft', 2, 8, 'no type "Raft"'],
  ['cell,result,ship\nA0,miss,Cruiser', 2, 9, '"Cruiser" in the "ship" column contradicts'],
  ['cell,result,hit\nB2,hit,false', 2, 8, '"false" in the "hit" column contradicts'],
])('%j is rejected at %i:%i before any move', async ([text, line, column, message]) => {
  expect(await runTable(text)).toMatchObject({
    exitCode: 4,
    events: [],
    errors: [{ code: 'move-unreadable', line, column, message: expect.stringContaining(message) }],
  });
});
