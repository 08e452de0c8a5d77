import { describe, expect, test } from 'vitest';
import { run } from '../../../src/index.ts';
import { createSmallConfig, filterEvents, getErrorCodes, getShotResults, renderText } from '../../support/games.ts';

const playSmallGame = (moves, rules, overrides) => run({ config: createSmallConfig(rules, overrides), moves });
const DEFAULT_LAYOUT = ['F0', 'B2-C2', 'E3-H3', 'A4-A6', 'D5-E5', 'H6-J6', 'C7-D7', 'D9', 'F9', 'H9'];

describe('the default duel', () => {
  test('is won by firing at every ship cell', async () => {
    const text = await renderText({ moves: 'F0 B2 C2 E3 F3 G3 H3 A4 A5 D5 E5 A6 H6 I6 J6 C7 D7 D9 F9 H9' });
    expect(text.split('\n').slice(0, 15)).toEqual([
      'Validating P1 configuration: OK',
      'Validating P2 configuration: OK',
      'Starting the game',
      'p1 shoots first',
      'F0 - Battleship destroyed',
      'B2 - Cruiser hit',
      'C2 - Cruiser destroyed',
      'E3 - Submarine hit',
      'F3 - Submarine hit',
      'G3 - Submarine hit',
      'H3 - Submarine destroyed',
      'A4 - Destroyer hit',
      'A5 - Destroyer hit',
      'D5 - Cruiser hit',
      'E5 - Cruiser destroyed',
    ]);
    expect(text).toMatch(/\nH9 - Battleship destroyed\np1 won!\n$/);
  });

  test('aborts when a rotated ship touches another', async () => {
    const players = [
      { name: 'p1', ships: DEFAULT_LAYOUT },
      { name: 'p2', ships: DEFAULT_LAYOUT.with(6, 'C6-C7') },
    ];
    expect(await renderText({ config: { players } })).toBe(
      'Validating P1 configuration: OK\np2 has overlapping ships at D5 position\np2 has overlapping ships at C6 position\nSimulation aborted\n',
    );
  });

  test('sinks a ship hit in any order, but not by repeated shots at one cell', async () => {
    expect(getShotResults(await run({ moves: 'C2 B2' }))).toEqual(['hit', 'sunk']);
    expect(getShotResults(await playSmallGame('A0 A0 A0'))).toEqual(['hit', 'repeat', 'repeat']);
  });

  test('reports an off-board column with its source location', async () => {
    expect(await run({ moves: 'F0 K0' })).toMatchObject({
      exitCode: 4,
      errors: [{ code: 'off-board', file: 'arguments', line: 1, column: 4 }],
    });
  });
});

test.for([
  { rows: 3, columns: 30, ship: 'AB2-AD2', moves: 'AD2 AC2 AB2' },
  { rows: 30, columns: 3, ship: 'C27-C29', moves: 'C29 C28 C27' },
])(
  'sinks a ship in the last cell of a board of $rows rows and $columns columns',
  async ({ rows, columns, ship, moves }) => {
    const { result } = await playSmallGame(
      moves,
      {},
      { board: { rows, columns }, fleet: [{ name: 'Boat', size: 3 }], players: [{ name: 'ann', ships: [ship] }] },
    );
    expect(result).toMatchObject({ status: 'won', players: [{ shots: 3 }] });
  },
);

describe('layouts', () => {
  const checkLayout = (ships, touching) =>
    playSmallGame('', { touching }, { board: { rows: 7, columns: 7 }, players: [{ name: 'ann', ships }] });

  test.for([
    { ship: 'A1-B1', touchingCells: 'B1 C2' },
    { ship: 'F1-G1', touchingCells: 'F1 E2' },
    { ship: 'B3-B4', touchingCells: 'C2 B3' },
    { ship: 'F3-F4', touchingCells: 'E2 F3' },
  ])('accepts $ship diagonal to C2-E2 under touching: corners, but not under none', async ({ ship, touchingCells }) => {
    const { errors } = await checkLayout(['C2-E2', ship], 'none');
    expect(errors.map(({ message }) => /at (\w+)/.exec(message)[1]).join(' ')).toBe(touchingCells);
    expect((await checkLayout(['C2-E2', ship], 'corners')).errors).toEqual([]);
  });

  test('accepts adjacent ships only under touching: allowed, and never overlapping ships', async () => {
    expect(getErrorCodes(await checkLayout(['C2-E2', 'D3-D4'], 'corners'))).toEqual(['ships-touch', 'ships-touch']);
    expect(getErrorCodes(await checkLayout(['C2-E2', 'D3-D4'], 'allowed'))).toEqual([]);
    expect(getErrorCodes(await checkLayout(['C2-E2', 'D2-D3'], 'allowed'))).toEqual(['ships-overlap']);
  });

  test('names the ship that is missing from a fleet', async () => {
    expect((await checkLayout(['C2-E2'], 'none')).errors).toMatchObject([
      { message: 'ann is missing 1 Destroyer (2 cells)' },
    ]);
  });

  test.for(['Destroyer C2-E2', 'Cruser C2-E2'])(
    'reports only a ship-type error for %s, and no fleet mismatch',
    async (ship) => {
      expect(getErrorCodes(await checkLayout([ship, 'A0-B0'], 'none'))).toEqual(['ship-type']);
    },
  );

  test('assigns untyped ships the types that the typed ships do not use', async () => {
    const players = [{ name: 'a', ships: ['A1-C1', 'cruiser A3-C3', 'A5-E5', 'A7-D7', 'B9-A9'] }];
    const [{ ships }] = filterEvents(await run({ config: { preset: 'classic', players } }), 'layout');
    expect(ships.find(({ cells }) => cells[0] === 'A1').name).toBe('Submarine');
  });
});

describe('recovery and torpedoes', () => {
  const rules = { recovery: true, torpedoes: 1 };

  test('a hit on a second ship recovers the first, and the second can then be sunk', async () => {
    const game = await playSmallGame('A0 E3 E4 A0', rules);
    expect(getShotResults(game)).toEqual(['hit', 'hit', 'sunk', 'hit']);
    expect(game.events.slice(-4, -2)).toMatchObject([
      { type: 'shot', cell: 'E3' },
      { type: 'recovered', cells: ['A0'] },
    ]);
  });

  test('a torpedo that misses is spent, and lets the ship recover', async () => {
    const game = await playSmallGame('A0 TC3 TA0', rules);
    expect(filterEvents(game, 'recovered')).toHaveLength(1);
    expect(game.errors).toMatchObject([
      { code: 'no-torpedoes', message: expect.stringContaining('no torpedoes available') },
    ]);
  });

  test('a torpedo on a cell already hit sinks the ship, whose cells then count as fired at', async () => {
    expect(getShotResults(await playSmallGame('A0 T A0 C0', rules))).toEqual(['hit', 'sunk', 'repeat']);
  });
});

describe('undo', () => {
  test('is illegal before the first shot', async () => {
    expect(await playSmallGame('undo')).toMatchObject({ exitCode: 4, errors: [{ code: 'nothing-to-undo' }] });
  });

  test('restores the same state after a second shot and undo', async () => {
    const game = await playSmallGame('A0 B0 undo C0 undo B0 C0');
    expect(getShotResults(game)).toEqual(['hit', 'hit', 'hit', 'hit', 'sunk']);
    expect(game.result.players[0]).toMatchObject({ shots: 3, hits: 3, afloat: 1 });
  });

  test("reverts a strategy's reply together with the last scripted shot", async () => {
    const { result } = await run({ preset: 'classic', seed: 1, strategy: ['p2=density'], moves: 'A1 B1 undo' });
    expect(result.players.map(({ shots }) => shots)).toEqual([1, 1]);
  });
});

test.for([
  { missCount: 45, status: 'won' },
  { missCount: 46, status: 'lost' },
])('a challenge game with $missCount misses before its 20 hits is $status', async ({ missCount, status }) => {
  const ships = ['A0-D0', 'F0-H0', 'A2-C2', 'E2-F2', 'H2-I2', 'A4-B4', 'D4', 'F4', 'H4', 'J4'];
  const misses = Array.from({ length: missCount }, (_, index) => `${5 + Math.floor(index / 10)},${index % 10}`);
  const hits = 'A0 B0 C0 D0 F0 G0 H0 A2 B2 C2 E2 F2 H2 I2 A4 B4 D4 F4 H4 J4';
  const { result } = await run({
    config: { preset: 'challenge', players: [{ name: 'ann', ships }] },
    moves: [...misses, hits],
  });
  expect(result).toMatchObject({ status, players: [{ shots: 65 }] });
});

test('each of 64 players targets the next seat by default', async () => {
  const players = Array.from({ length: 64 }, (_, seat) => `n${seat}`);
  const shots = filterEvents(await run({ preset: 'classic', players, first: 'N63', moves: 'A1 A1' }), 'shot');
  expect(shots).toMatchObject([
    { player: 'n63', target: 'n0' },
    { player: 'n0', target: 'n1' },
  ]);
});

test('undo reports the last of 64 seats and the last cell of a 200x200 board', async () => {
  const players = Array.from({ length: 64 }, (_, seat) => `n${seat}`);
  const game = await run({ preset: 'classic', size: '200x200', players, first: 'n62', moves: 'GR200 GR200 undo undo' });
  expect(filterEvents(game, 'undo')).toMatchObject([
    { shooter: 'n63', target: 'n0', cell: 'GR200' },
    { shooter: 'n62', target: 'n63', cell: 'GR200' },
  ]);
});
