import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { run } from '../../../src/index.ts';
import { filterEvents, getErrorCodes, renderScript, runScript } from '../../support/scripted-games.ts';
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

const CONFIG = createRoyaleConfig(['A0 B0', 'D1 J9'], { startingCoins: 10 });
const playText = (config, text) => run({ config, movesFiles: [{ name: 'moves.ndjson', text }] });
const playPayloads = (payloads) => playText(CONFIG, payloads.map((payload) => JSON.stringify(payload)).join('\n'));
const PICK = { type: 'pick', x: 3, y: 1, playerId: 'ann' };

/** Removes what payloads do not record: illegal moves, and the count of unplayed moves. */
const removeUnrecordedData = ({ events, result, rooms, errors }) => ({
  events: events.filter(({ type }) => type !== 'illegal'),
  result: { ...result, unplayed: undefined },
  rooms: rooms?.map(removeUnrecordedData),
  errors,
});

/** Checks that the payloads rendered from the script `lines` replay to the same game. */
async function expectPayloadRoundTrip(config, lines) {
  const { text } = await renderScript(config, lines, { format: 'payloads' });
  const replayed = await playText(config, text);
  const original = await runScript(config, lines);
  expect(removeUnrecordedData(replayed)).toEqual(removeUnrecordedData(original));
}

test('reads x as the column and y as the row, both 0-based for any board origin', async () => {
  const game = await playText({ ...createRoyaleConfig(['A1', 'D2']), board: { origin: 1 } }, JSON.stringify(PICK));
  expect(filterEvents(game, 'shot')).toMatchObject([{ cell: 'D2', result: 'hit' }]);
});

test('accepts result and turn payloads that match the game', async () => {
  const game = await playPayloads([PICK, { ...PICK, type: 'hit' }, { type: 'turn', playerId: 'bob' }]);
  expect([getErrorCodes(game), game.exitCode]).toEqual([[], 0]);
});

test.for([
  ['result', { ...PICK, type: 'miss' }],
  ['cell', { ...PICK, type: 'hit', x: 1, y: 3 }],
  ['player', { ...PICK, type: 'hit', playerId: 'bob' }],
  ['turn', { type: 'turn', playerId: 'ann' }],
])('reports a payload with the wrong %s, and its line number', async ([, payload]) => {
  const game = await playPayloads([PICK, payload]);
  expect([game.errors, game.exitCode]).toMatchObject([[{ code: 'answer-differs', line: 2 }], 1]);
});

test('writes a multishot as one payload followed by two results', async () => {
  const { text } = await renderScript(CONFIG, 'multishot D1 C5', { format: 'payloads' });
  expect(text.trim().split('\n').map(JSON.parse)).toEqual([
    { type: 'turn', playerId: 'ann' },
    { type: 'multishot', x: 3, y: 1, x2: 2, y2: 5, playerId: 'ann' },
    { type: 'hit', x: 3, y: 1, playerId: 'ann' },
    { type: 'miss', x: 2, y: 5, playerId: 'ann' },
    { type: 'turn', playerId: 'bob' },
  ]);
});

test.for([
  ["a multishot ends one room's game", [...TWO_ROOMS_SCRIPT, 'ann: multishot B0 C3', 'cy: D0']],
  ['the player to move leaves a room', ['ann: create north bob: join north cy: join north, start ann: leave']],
])('payloads replay to the same game when %s', ([, lines]) =>
  expectPayloadRoundTrip(createRoyaleConfig(['A0', 'B0', 'C0', 'D0'], { rooms: true, startingCoins: 10 }), lines),
);

test('the payloads of any script replay to the same game', async () => {
  await fc.assert(
    fc.property(
      gameArbitrary,
      fc.boolean(),
      createScriptArbitrary(createLineArbitrary(PLAYER_NAMES, createMoveArbitrary(SMALL_CELLS))),
      (config, hasRooms, lines) => {
        if (hasRooms) return expectPayloadRoundTrip(enableRooms(config), [...TWO_ROOMS_SCRIPT, ...lines]);
        return expectPayloadRoundTrip(config, lines);
      },
    ),
  );
});
