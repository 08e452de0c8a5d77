import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  BattleshipError,
  checkFixture,
  compare,
  findFixtures,
  generate,
  merge,
  render,
  run,
  validate,
} from '../src/index.ts';

test.for([
  [{ moves: 5 }, 'Invalid option "moves": expected a string or an array of strings, received 5'],
  [{ players: 'ann,bob' }, 'Invalid option "players": expected an array of strings, received "ann,bob"'],
  [{ rule: [7] }, 'Invalid option "rule": expected an array of strings, received an array with items of type number'],
  [{ view: {} }, 'Invalid option "view": expected a string, received an object'],
  [{ format: 'xml' }, 'Invalid option "format": expected text, json, ndjson, csv, html or payloads, received "xml"'],
  [{ onLog: 'log' }, 'Invalid option "onLog": expected a function, received "log"'],
  [{ signal: {} }, 'Invalid option "signal": expected an AbortSignal, received an object'],
  [{ output: 'game.txt' }, 'Unknown option "output"'],
  [{ sede: 1 }, 'Unknown option "sede"'],
  [null, 'Invalid options: expected an object, received null'],
])('every entry point reports a usage error for the options %j', async ([options, message]) => {
  const errors = [{ code: 'usage', message }];
  for (const entryPoint of [run, render, validate]) expect(await entryPoint(options)).toMatchObject({ errors });
  await expect(compare(options)).rejects.toMatchObject({ diagnostics: errors });
  expect(() => [...generate(options)]).toThrow(message);
});

test('merge, checkFixture and findFixtures throw for a missing or invalid argument', async () => {
  await expect(merge({ out: 'out' })).rejects.toThrow(
    'Invalid option "shards": expected an array of strings, received undefined',
  );
  await expect(checkFixture()).rejects.toThrow(BattleshipError);
  expect(() => findFixtures(5)).toThrow(BattleshipError);
});

test('render returns an exit code for any JSON value of an option, and never throws', async () => {
  const optionNames =
    'config preset size fleet players firstResult seed torpedoes recovery rule moves movesFiles strategy view boards';
  await fc.assert(
    fc.property(fc.constantFrom(...optionNames.split(' ')), fc.jsonValue({ maxDepth: 1 }), async (name, value) => {
      expect((await render({ [name]: value })).exitCode).toBeTypeOf('number');
    }),
  );
});

/** Overwrites every nested property of `value` in place, and appends to every array. */
function mutateDeeply(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    mutateDeeply(value[key]);
    value[key] = 3;
  }
  if (Array.isArray(value)) value.push(3);
}

test.for([
  () => run({ moves: 'F0 B2' }),
  () => run({ preset: 'royale', seed: 1 }),
  () => run({ preset: 'skirmish', seed: 1 }),
  () => render({ size: '3x3' }),
  () => run({ config: { players: ['ann', { name: 'bob', ships: ['A0'] }] }, view: 'ann' }),
  () => validate({ preset: 'classic' }),
  () => compare({ strategies: ['hunt'], games: 2, seed: 1 }),
])('mutating a result does not affect the next result (case %#)', async (callLibrary) => {
  const firstResult = await callLibrary();
  const expected = structuredClone(firstResult);
  mutateDeeply(firstResult);
  expect(await callLibrary()).toEqual(expected);
});
