import { expect, test } from 'vitest';
import { run } from '../../src/index.ts';
import { getErrorCodes } from '../support/games.ts';

const createPlayerNames = (count) => Array.from({ length: count }, (_, seat) => `p${seat}`);
const createBuoyConfig = (...counts) => ({
  board: { rows: 200, columns: 200 },
  fleet: counts.map((count, type) => ({ name: `Buoy ${type}`, size: 1, count })),
  players: ['ann'],
});

test.for([
  ['board', { preset: 'classic', size: '200x200' }, { preset: 'classic', size: '200x201' }],
  ['fleet', { config: createBuoyConfig(500, 500) }, { config: createBuoyConfig(500, 501) }],
  [
    'players',
    { preset: 'classic', players: createPlayerNames(64) },
    { preset: 'classic', players: createPlayerNames(65) },
  ],
  ['name', { players: ['a'.repeat(64)] }, { players: ['a'.repeat(65)] }],
  ['seed', { seed: '9007199254740991' }, { seed: '9007199254740992' }],
  ['torpedoes', { torpedoes: 10 }, { torpedoes: 11 }],
  ['shots', { rule: ['shotLimit=10000000'] }, { rule: ['shotLimit=10000001'] }],
])('the %s limit accepts its maximum and rejects one more', async ([, optionsAtLimit, optionsOverLimit]) => {
  expect(getErrorCodes(await run(optionsAtLimit))).toEqual([]);
  expect(getErrorCodes(await run(optionsOverLimit))).toEqual(['wrong-value']);
});
