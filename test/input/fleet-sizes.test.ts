import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getShipSizes } from '../../src/core/fleet.ts';
import { buildFleet } from '../../src/core/fleet-names.ts';
import { describeFleet } from '../../src/core/layout-validation.ts';
import { validate } from '../../src/index.ts';

const loadFleet = async (options) => (await validate(options)).setting.fleet;

test('the classic sizes are the classic fleet', async () => {
  expect(await loadFleet({ config: 'fleet: [5, 4, 3, 3, 2]\n' })).toEqual(await loadFleet({ preset: 'classic' }));
});

test.for([
  ['[4, 3, 3, 2, 2, 1]', 'Battleship (4 cells), 2 × Cruiser (3 cells), 2 × Destroyer (2 cells), Submarine (1 cell)'],
  ['[2, 6, "2"]', '2 × Destroyer (2 cells), Ship6 (6 cells)'],
  ['[3, 3, 3]', '3 × Cruiser (3 cells)'],
  ['[3, 3, { name: submarine, size: 2 }]', '2 × Cruiser (3 cells), submarine (2 cells)'],
  ['[{ name: cruiser, size: 2 }, 3]', 'cruiser (2 cells), Cruiser-3 (3 cells)'],
])('fleet: %s is %s', async ([sizes, expected]) => {
  expect(describeFleet(await loadFleet({ config: `fleet: ${sizes}\n` }))).toBe(expected);
});

test('the same numbers are sizes in a config, and counts in the fleet option', async () => {
  const fleet = [1, 1, 2, 1, 1];
  expect(getShipSizes(await loadFleet({ config: { fleet } }))).toEqual([1, 1, 1, 1, 2]);
  expect(getShipSizes(await loadFleet({ fleet }))).toEqual([5, 4, 3, 3, 2, 1]);
});

test('a fleet has one ship for each size in its list, and unique names', async () => {
  const namedTypes = ['Cruiser', 'submarine', 'Cruiser-3', 'Ship6'].map((name) => ({ name, size: 2 }));
  const sizeLists = fc.array(fc.integer({ min: 1, max: 6 }));
  await fc.assert(
    fc.property(sizeLists, fc.subarray(namedTypes), (sizes, types) => {
      const fleet = buildFleet([...sizes, ...types]);
      expect(getShipSizes(fleet).sort()).toEqual([...sizes, ...types.map(({ size }) => size)].sort());
      expect(new Set(fleet.map(({ name }) => name.toLowerCase())).size).toBe(fleet.length);
    }),
  );
});
