import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  filterEvents,
  getErrorCodes,
  getLayoutLabels,
  getPlayerValues,
  runScript,
} from '../../support/scripted-games.ts';
import {
  createLineArbitrary,
  createMoveArbitrary,
  createRoyaleConfig,
  createScriptArbitrary,
  enableRooms,
  gameArbitrary,
  PLAYER_NAMES,
  SMALL_CELLS,
  TWO_ROOMS_SCRIPT,
} from './support.ts';

const config = createRoyaleConfig(['A0', 'B0', 'C0', 'D0'], { rooms: true });

/** Returns the status of the whole run, followed by the status of each room. */
const listStatuses = ({ result, rooms }) => [result.status, ...rooms.map((room) => room.result.status)];

test('seats members in join order, and matches room names case-insensitively', async () => {
  const lines = ['cy: create North', 'dee: join north', 'bob: join NORTH', 'dee: leave, join north, start'];
  const { rooms } = await runScript(config, lines);
  expect(rooms.map(({ name }) => name)).toEqual(['North']);
  expect(getPlayerValues(rooms[0], 'name')).toEqual(['cy', 'bob', 'dee']);
  expect(filterEvents(rooms[0], 'turn')).toMatchObject([{ player: 'cy' }]);
});

test.for([
  ['create north', 'name-needed'],
  ['ann: A0', 'bad-room'],
  ['ann: start', 'bad-room'],
  ['ann: join north', 'bad-room'],
  ['ann: create Lobby', 'bad-room'],
  ['ann: create north, start', 'bad-room'],
  ['ann: create north, B0', 'bad-room'],
  ['ann: create north, create south', 'bad-room'],
  ['ann: create north bob: create NORTH', 'bad-room'],
  ['ann: create north bob: join north, start, start', 'bad-room'],
  ['ann: create north bob: join north, start cy: join north', 'bad-room'],
  ['ann: create north bob: join north, start\nwait 5', 'name-needed'],
])('rejects %j with %s', async ([line, code]) => {
  const game = await runScript(config, line);
  expect([getErrorCodes(game), game.result.status]).toEqual([[code], 'aborted']);
});

test('leaving a room resigns its game, and lets the player join another room', async () => {
  const lines = ['cy: create south', ...TWO_ROOMS_SCRIPT.slice(0, 2), 'ann: leave, join south, start'];
  const game = await runScript(config, lines);
  expect(game.rooms.map(({ name, result }) => [name, result.winner])).toEqual([
    ['north', 'bob'],
    ['south', null],
  ]);
  expect(getPlayerValues(game, 'afloat'), "each player's latest game").toEqual([1, 1, 1, 0]);
});

test.for([
  ['no room', [], ['unfinished']],
  ['one room won', [...TWO_ROOMS_SCRIPT.slice(0, 2), 'ann: B0'], ['won', 'won']],
  ['one of two won', [...TWO_ROOMS_SCRIPT, 'ann: B0'], ['unfinished', 'won', 'unfinished']],
  ['both won', [...TWO_ROOMS_SCRIPT, 'ann: B0', 'cy: D0'], ['draw', 'won', 'won']],
  ['an illegal move in a game', [...TWO_ROOMS_SCRIPT, 'bob: A0', 'ann: B0', 'cy: D0'], ['aborted', 'aborted', 'won']],
  [
    'an illegal move before a game',
    ['ann: create north, start', ...TWO_ROOMS_SCRIPT.slice(2), 'cy: D0'],
    ['aborted', 'won'],
  ],
  ['an illegal move after a game', [...TWO_ROOMS_SCRIPT, 'ann: B0, join south', 'cy: D0'], ['aborted', 'won', 'won']],
  ['an illegal move in the Lobby', [...TWO_ROOMS_SCRIPT.slice(2), 'ann: B0', 'cy: D0'], ['aborted', 'unfinished']],
])('reports the status of the run and of each room with %s', async ([, lines, statuses]) => {
  expect(listStatuses(await runScript(config, lines))).toEqual(statuses);
});

test('moves in a room that has ended are not played', async () => {
  const game = await runScript(config, [...TWO_ROOMS_SCRIPT, 'ann: B0, C3, start', 'cy: D0']);
  expect([game.result.unplayed, game.exitCode]).toEqual([2, 0]);
});

test("a room's random layouts depend on the seed and the room's name, not on its members", async () => {
  const getRoomLayouts = async (line) =>
    getLayoutLabels((await runScript({ preset: 'royale', seed: 1, rules: { rooms: true } }, line)).rooms[0]);
  const northLayouts = await getRoomLayouts('p1: create north p2: join north, start');
  expect(await getRoomLayouts('p4: create North p3: join north, start')).toEqual(northLayouts);
  expect(await getRoomLayouts('p1: create south p2: join south, start')).not.toEqual(northLayouts);
});

test("moves in one room affect neither another room's game nor its players' views", async () => {
  const moveArbitrary = fc.oneof(
    { arbitrary: createMoveArbitrary(SMALL_CELLS), weight: 20 },
    fc.constantFrom('start', 'create west'),
  );
  const scriptArbitrary = createScriptArbitrary(createLineArbitrary(PLAYER_NAMES, moveArbitrary));
  const illegalMovesArbitrary = fc.constantFrom('skip', 'abort');
  await fc.assert(
    fc.property(gameArbitrary, illegalMovesArbitrary, scriptArbitrary, async (baseConfig, illegalMoves, script) => {
      const config = enableRooms({ ...baseConfig, rules: { ...baseConfig.rules, illegalMoves } });
      // A player who leaves returns to the Lobby, where an illegal move under `abort` ends the whole run.
      const moveLines = illegalMoves === 'skip' ? script : script.filter((line) => !line.endsWith('leave'));
      const allLines = [...TWO_ROOMS_SCRIPT, ...moveLines];
      const southLines = allLines.filter((line) => /^(cy|dee)/.test(line));

      const playSouthRoom = async (lines) =>
        (await runScript(config, lines)).rooms.find(({ name }) => name === 'south');
      expect(await playSouthRoom(allLines)).toEqual(await playSouthRoom(southLines));
      const listVisibleRooms = async (lines) => (await runScript(config, lines, { view: 'cy' })).rooms;
      expect(await listVisibleRooms(allLines)).toEqual(await listVisibleRooms(southLines));
    }),
  );
});
