import * as fc from 'fast-check';
import { filterEvents } from '../../support/scripted-games.ts';

export const PLAYER_NAMES = ['ann', 'bob', 'cy', 'dee'];
export const TWO_FLEETS = ['A0 B0', 'J9 I9'];
export const THREE_FLEETS = [...TWO_FLEETS, 'E4 F4'];
export const AMPLE_COINS = { startingCoins: 100 };

export const getEventPlayers = (game, type) => filterEvents(game, type).map(({ player }) => player);

/** Returns a config with one player for each of `fleets`, which are written as `'A0 B1'`. ann moves first. */
export function createRoyaleConfig(fleets, rules = {}) {
  const players = fleets.map((fleet, seat) => ({ name: PLAYER_NAMES[seat], ships: fleet.split(' ').filter(Boolean) }));
  const ships = Math.max(1, ...players.map((player) => player.ships.length));
  return { preset: 'royale', first: 'ann', rules: { ships, ...rules }, players };
}

/** Generates any royale move on `cells`, legal or not. */
export function createMoveArbitrary(cells) {
  const cellArbitrary = fc.constantFrom(...cells);
  const oneCellArbitrary = fc.oneof(
    ...['place', 'shield', 'vessel'].map((keyword) => createKeywordArbitrary(keyword, cellArbitrary)),
  );
  const twoCellArbitrary = fc.oneof(
    ...['move', 'multishot'].map((keyword) => createKeywordArbitrary(keyword, cellArbitrary, cellArbitrary)),
  );
  const noCellArbitrary = fc.oneof(
    createKeywordArbitrary('sweep'),
    createKeywordArbitrary('wait', fc.constantFrom(7, 30, 65)),
  );
  return fc.oneof(
    { arbitrary: cellArbitrary, weight: 24 },
    { arbitrary: oneCellArbitrary, weight: 12 },
    { arbitrary: twoCellArbitrary, weight: 12 },
    { arbitrary: noCellArbitrary, weight: 8 },
    { arbitrary: createKeywordArbitrary('leave'), weight: 1 },
  );
}

function createKeywordArbitrary(keyword, ...operandArbitraries) {
  return fc.tuple(...operandArbitraries).map((operands) => [keyword, ...operands].join(' '));
}

/** Generates script lines of the form `NAME: MOVE`. */
export const createLineArbitrary = (names, moveArbitrary) =>
  fc.tuple(fc.constantFrom(...names), moveArbitrary).map((parts) => parts.join(': '));
export const createScriptArbitrary = (lineArbitrary) => fc.array(lineArbitrary, { maxLength: 80, size: 'max' });

export const SMALL_BOARD = { rows: 2, columns: 3 };
export const SMALL_CELLS = ['A0', 'B0', 'C0', 'A1', 'B1', 'C1'];
export const LENIENT_RULES = { startingCoins: 60, illegalMoves: 'skip' };

const rulesArbitrary = fc.record({ ships: fc.integer({ min: 1, max: 3 }), stacking: fc.boolean() });

/** Four players on a small board, where bob must place his ships. */
export const gameArbitrary = fc.tuple(fc.nat(), rulesArbitrary).map(([seed, rules]) => ({
  preset: 'royale',
  seed,
  board: SMALL_BOARD,
  rules: { ...rules, ...LENIENT_RULES },
  players: PLAYER_NAMES.map((name) => (name === 'bob' ? { name, ships: [] } : { name })),
}));

export const enableRooms = (config) => ({ ...config, rules: { ...config.rules, rooms: true } });
export const TWO_ROOMS_SCRIPT = [
  'ann: create north',
  'bob: join north, start',
  'cy: create south',
  'dee: join south, start',
];
