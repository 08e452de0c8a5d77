import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameArbitrary } from '../games/skirmish/support.ts';
import { runScript } from '../support/scripted-games.ts';

const createPlayers = (green, blue) => [
  { name: 'green', strategy: green },
  { name: 'blue', strategy: blue },
];

test('the built-ins finish a game legally under any rules', async () => {
  const strategyArbitrary = fc.constantFrom('tracker', 'random');
  await fc.assert(
    fc.property(gameArbitrary, strategyArbitrary, strategyArbitrary, async (config, green, blue) => {
      const { errors, result } = await runScript({ ...config, players: createPlayers(green, blue) }, []);
      expect([errors, result.status]).toEqual([[], expect.stringMatching(/^(won|draw)$/)]);
    }),
  );
});

test.for([
  ['green', createPlayers('tracker', 'random')],
  ['blue', createPlayers('random', 'tracker')],
])('tracker clearly beats random as %s', async ([trackerName, players]) => {
  const games = await Promise.all(
    Array.from({ length: 60 }, (_, seed) => runScript({ preset: 'skirmish', seed, players }, [])),
  );
  expect(games.filter(({ result }) => result.winner === trackerName).length).toBeGreaterThan(45);
});
