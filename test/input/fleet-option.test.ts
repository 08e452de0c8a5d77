import { expect, test } from 'vitest';
import { run } from '../../src/index.ts';
import { filterEvents } from '../support/games.ts';

const runWithFleet = (fleet) => run({ preset: 'classic', size: '12x12', seed: 1, fleet });

async function listShips(fleet) {
  const [{ ships }] = filterEvents(await runWithFleet(fleet), 'layout');
  return ships.map(({ name, cells }) => `${name} ${cells.length}`);
}

test.for(['1x5,1x4,2x3,1x2', '1x2,2x3,1x4,1x5', ' 1X5, 1 x 4, 2\u00d73, 1x2 ', '1x5,1x4,1x3,1x3,1x2', '1,1,2,1,0'])(
  '--fleet %s has the sizes of the classic fleet',
  async (fleet) => {
    expect(await listShips(fleet)).toEqual(['Carrier 5', 'Battleship 4', 'Cruiser 3', 'Cruiser 3', 'Destroyer 2']);
  },
);

test('a ship of more than five cells is named by its size', async () => {
  expect(await listShips('1x1,2x7')).toEqual(['Ship7 7', 'Ship7 7', 'Submarine 1']);
});

test('the COUNTxSIZE and count-list forms of a fleet produce the same transcript', async () => {
  const transcript = await runWithFleet('1x5,2x4,1x3,3x2,2x1');
  expect(transcript.errors).toEqual([]);
  expect(transcript).toEqual(await runWithFleet('1,2,1,3,2'));
});

test.for(['5,4,3,3,2', ' 5, 4, 3, 3, 02'])(
  '--fleet %s is ambiguous, and the hint shows both interpretations',
  async (fleet) => {
    const { errors, exitCode } = await runWithFleet(fleet);
    expect(exitCode).toBe(2);
    expect(errors).toMatchObject([{ code: 'usage', message: expect.stringContaining('ambiguous') }]);
    const [sizesSpelling, countsSpelling] = errors[0].hint.match(/\dx\d(,\dx\d)+/g);
    expect((await listShips(sizesSpelling)).map((ship) => ship.at(-1)).join()).toBe('5,4,3,3,2');
    expect((await listShips(countsSpelling)).map((ship) => ship.at(-1)).join('')).toBe('55555444433322211');
  },
);

test.for(['', '1x5,4', '1x5,', 'x5', '1x', '-1x5', '1.5x2', '1x2x3', '4,3,2', '5x1,4x1,3x2,2x1'])(
  '--fleet "%s" is a usage error',
  async (fleet) => {
    expect((await runWithFleet(fleet)).errors).toMatchObject([{ code: 'usage' }]);
  },
);

test.for(['1x0', '0x3', '1x13', '99999999999999999999x1'])('--fleet %s is an invalid fleet', async (fleet) => {
  expect(await runWithFleet(fleet)).toMatchObject({ exitCode: 3 });
});
