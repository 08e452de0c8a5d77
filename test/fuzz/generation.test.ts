import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuzz } from '../../src/index.ts';
import playGame from './engine.mjs';

/** Returns the requests that `fuzz` sends to a correct engine, each with that engine's reply. */
async function collectGames(options) {
  const games = [];
  const engine = (request) => {
    games.push({ request, reply: playGame(request) });
    return games.at(-1).reply;
  };
  expect((await fuzz({ seed: 1, games: 60, ...options, engine })).failures).toEqual([]);
  return games;
}

const listResults = (games) => new Set(games.flatMap(({ reply }) => reply.shots ?? []).map(({ result }) => result));

test.for(['classic', 'duel', 'solo', 'challenge'])('%s has games with each verdict and result', async (preset) => {
  const games = await collectGames({ preset });
  expect(games).toHaveLength(60);
  expect(new Set(games.map(({ reply }) => reply.valid))).toEqual(new Set([true, false]));
  expect(listResults(games)).toEqual(new Set(['miss', 'hit', 'sunk', 'repeat', 'illegal']));
});

test('a correct engine passes on any board and fleet', async () => {
  const gameOptions = fc.record({
    seed: fc.nat(),
    size: fc.constantFrom('1x9', '9x1', '4x4', '5x8'),
    fleet: fc.constantFrom('1x1', '1x4', '2x1', '1x3,1x1', '2x2'),
    rule: fc.constantFrom(['touching=allowed'], ['touching=corners'], ['touching=none']),
    first: fc.constantFrom('p1', 'p2', 'random'),
    upward: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(gameOptions, async (options) => {
      await collectGames(options);
    }),
    { numRuns: 10 },
  );
});

test('a request omits the ship types whose count is 0', async () => {
  const [{ request }] = await collectGames({ preset: 'solo', games: 1 });
  expect(request.fleet.map(({ count }) => count)).toEqual([1, 2, 3, 4]);
});

test('a game depends only on the seed and its number', async () => {
  const games = await collectGames({ games: 20 });
  expect(await collectGames({ games: 10 })).toEqual(games.slice(0, 10));
  expect(await collectGames({ games: 20, seed: 2 })).not.toEqual(games);
});

test('skip leaves out each category, and no other', async () => {
  const legalGames = await collectGames({ games: 40, skip: ['invalid-layouts'] });
  expect(legalGames.every(({ reply }) => reply.valid)).toBe(true);
  expect(listResults(legalGames).size).toBe(5);
  const withoutRepeats = await collectGames({ preset: 'challenge', skip: ['repeats'] });
  expect(listResults(withoutRepeats)).toEqual(new Set(['miss', 'hit', 'sunk', 'illegal']));
  const withoutIllegalShots = await collectGames({ skip: ['illegal-shots'] });
  expect(listResults(withoutIllegalShots)).toEqual(new Set(['miss', 'hit', 'sunk', 'repeat']));
});

test.for([
  [{ skip: ['repeat'] }, 'Invalid --skip'],
  [{ preset: 'royale' }, 'only own-board games'],
  [{ games: 0 }, 'Invalid --games'],
  [{ engine: undefined }, 'Invalid option "engine"'],
])('the options %j are a usage error', async ([options, message]) => {
  const expectedDiagnostic = { code: 'usage', message: expect.stringContaining(message) };
  await expect(fuzz({ engine: playGame, ...options })).rejects.toMatchObject({ diagnostics: [expectedDiagnostic] });
});
