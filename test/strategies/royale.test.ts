import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createLineArbitrary,
  createMoveArbitrary,
  createScriptArbitrary,
  SMALL_BOARD,
  SMALL_CELLS,
} from '../games/royale/support.ts';
import { filterEvents, runScript } from '../support/scripted-games.ts';

const priceArbitrary = fc.constantFrom(0, 5, 20);
const rulesArbitrary = fc.record({
  ships: fc.integer({ min: 1, max: 6 }),
  stacking: fc.boolean(),
  startingCoins: fc.constantFrom(0, 7, 1000),
  pointsPerShip: fc.constantFrom(0, 10),
  sweepRadius: fc.nat(9),
  costs: fc.record({ sweep: priceArbitrary, shield: priceArbitrary, move: priceArbitrary, vessel: priceArbitrary }),
});
const createPlayerArbitrary = (name) =>
  fc.record(
    { name: fc.constant(name), strategy: fc.constantFrom('random', 'scout'), ships: fc.constant([]) },
    { requiredKeys: ['name', 'strategy'] },
  );

test('the built-ins finish a game legally under any rules, and place their own ships if they have none', async () => {
  const boardArbitrary = fc.record({ rows: fc.integer({ min: 1, max: 8 }), columns: fc.integer({ min: 6, max: 9 }) });
  const playersArbitrary = fc.tuple(
    createPlayerArbitrary('ann'),
    createPlayerArbitrary('bob'),
    createPlayerArbitrary('cy'),
  );
  await fc.assert(
    fc.property(
      fc.record({ seed: fc.nat(), board: boardArbitrary, rules: rulesArbitrary, players: playersArbitrary }),
      async (config) => {
        const { errors, result } = await runScript({ preset: 'royale', ...config }, []);
        expect([errors, result.status]).toEqual([[], 'won']);
      },
    ),
  );
});

test('the built-ins play legally against a player who shields, moves and buys ships', async () => {
  const scriptArbitrary = createScriptArbitrary(createLineArbitrary(['ann'], createMoveArbitrary(SMALL_CELLS)));
  await fc.assert(
    fc.property(
      fc.nat(),
      rulesArbitrary,
      createPlayerArbitrary('bob'),
      scriptArbitrary,
      async (seed, rules, bob, lines) => {
        const config = { seed, board: SMALL_BOARD, rules: { ...rules, illegalMoves: 'skip' }, players: ['ann', bob] };
        expect((await runScript({ preset: 'royale', ...config }, lines)).errors).toEqual([]);
      },
    ),
  );
});

test('scout immediately targets a cell that a power-up has reopened', async () => {
  const players = [
    { name: 'ann', ships: ['A0'] },
    { name: 'bob', ships: ['J9'], strategy: 'scout' },
  ];
  const config = { preset: 'royale', seed: 1, first: 'bob', rules: { ships: 1, costs: { move: 0 } }, players };
  const [{ cell }] = filterEvents(await runScript(config, []), 'shot');
  expect((await runScript(config, `ann: move A0 ${cell}, B1`)).result.winner).toBe('bob');
});

test('scout clearly beats random', async () => {
  const players = ['random', 'scout'].map((name) => ({ name, strategy: name }));
  const games = await Promise.all(
    Array.from({ length: 100 }, (_, seed) => runScript({ preset: 'royale', seed, players }, [])),
  );
  expect(games.filter(({ result }) => result.winner === 'scout').length).toBeGreaterThan(80);
});
