import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { getShipCells } from '../../src/core/layout.ts';
import { RandomStreamFactory } from '../../src/core/random-stream-factory.ts';
import { LayoutSampler } from '../../src/core/sampling/layout-sampler.ts';
import { computeChiSquareZScore } from '../support/chi-square.ts';
import { generateLayouts } from '../support/games.ts';
import { enumerateLayouts, hasConflict, listPlacements } from './brute-force-layouts.ts';

const CLASSIC_BOARD = { rows: 10, columns: 10 };
const CLASSIC_SIZES = [5, 4, 3, 3, 2];

const repeatSize = (size, count) => Array(count).fill(size);

/** Returns a string that identifies a layout regardless of the order of its ships. */
const getLayoutKey = (ships) => ships.map(String).sort().join(' ');

/** Yields each legal layout once, as the cells of each ship. */
function enumerateDistinctLayouts(board, sizes, touching) {
  const layouts = enumerateLayouts(board, sizes, touching, { areShipsInterchangeable: true });
  return layouts.map((ships) => ships.map(({ cells }) => cells));
}

/** Returns the layouts of games 0 to `count - 1` with seed 1, as the cells of each ship. */
function sampleLayouts({ rows, columns }, sizes, touching, count) {
  const board = { rows, columns, origin: 0 };
  const fleet = sizes.map((size, index) => ({ name: `S${index}`, size, count: 1 }));
  const sampler = new LayoutSampler(board, fleet, touching);
  const random = new RandomStreamFactory(1).createStream('layout', 0);
  return Array.from({ length: count }, (_, game) => {
    random.restart(game);
    return [...sampler.sample(random)].map((placement, shipIndex) => getShipCells(board, placement, sizes[shipIndex]));
  });
}

function expectLegalLayout(board, ships, touching) {
  for (const [shipIndex, cells] of ships.entries()) {
    expect(listPlacements(board, cells.length).map((candidate) => String(candidate.cells))).toContain(String(cells));
    const earlierShips = ships.slice(0, shipIndex);
    expect(earlierShips.filter((earlierCells) => hasConflict(board, cells, earlierCells, touching))).toEqual([]);
  }
}

describe('distribution', () => {
  // `layoutCount` checks the brute-force enumeration itself.
  test.for([
    { rows: 4, columns: 4, sizes: [3, 2], touching: 'allowed', layoutCount: 264 },
    { rows: 5, columns: 5, sizes: [4, 3, 2], touching: 'allowed', layoutCount: 9024 },
    { rows: 4, columns: 4, sizes: [2, 1, 1], touching: 'allowed' },
    { rows: 4, columns: 5, sizes: [3, 2, 1], touching: 'corners' },
    { rows: 5, columns: 5, sizes: [2, 2, 1, 1], touching: 'none' },
    { rows: 3, columns: 7, sizes: [1, 1, 3], touching: 'none' },
    { rows: 5, columns: 5, sizes: [1, 1, 1, 1, 1, 1], touching: 'none' },
  ])(
    'is uniform for sizes $sizes on $rows by $columns with touching $touching',
    ({ sizes, touching, layoutCount, ...board }) => {
      const legalKeys = new Set(enumerateDistinctLayouts(board, sizes, touching).map(getLayoutKey));
      if (layoutCount) expect(legalKeys.size).toBe(layoutCount);
      const sampledKeys = sampleLayouts(board, sizes, touching, legalKeys.size * 15).map(getLayoutKey);
      expect(sampledKeys.filter((key) => !legalKeys.has(key))).toEqual([]);
      expect(Math.abs(computeChiSquareZScore(sampledKeys, legalKeys.size))).toBeLessThan(3.5);
    },
  );

  test.for(['allowed', 'corners', 'none'])(
    'matches rejection sampling on the same stream with touching %s',
    (touching) => {
      const candidatesByShip = CLASSIC_SIZES.map((size) => listPlacements(CLASSIC_BOARD, size));
      const expected = Array.from({ length: 20 }, (_, game) => {
        const random = new RandomStreamFactory(1, game).createStream('layout', 0);
        let ships = [];
        while (ships.length < CLASSIC_SIZES.length) {
          const candidates = candidatesByShip[ships.length];
          const { cells } = candidates[random.nextIntBelow(candidates.length)];
          const isRejected = ships.some((earlierCells) => hasConflict(CLASSIC_BOARD, cells, earlierCells, touching));
          ships = isRejected ? [] : [...ships, cells];
        }
        return ships;
      });
      expect(sampleLayouts(CLASSIC_BOARD, CLASSIC_SIZES, touching, 20)).toEqual(expected);
    },
  );

  test('occupies a corner of classic with probability 0.08, and a center cell with 0.2136', () => {
    const layouts = sampleLayouts(CLASSIC_BOARD, CLASSIC_SIZES, 'allowed', 100_000);
    const occupiedCells = layouts.flat(2);
    const computeOccupancy = (cells) =>
      occupiedCells.filter((cell) => cells.includes(cell)).length / (layouts.length * cells.length);
    expect(Math.abs(computeOccupancy([0, 9, 90, 99]) - 0.08)).toBeLessThan(0.0015);
    expect(Math.abs(computeOccupancy([44, 45, 54, 55]) - 0.2136)).toBeLessThan(0.0025);
  });
});

describe('dense fleets', () => {
  test.for([
    { side: 10, sizes: repeatSize(1, 25), touching: 'none' },
    { side: 10, sizes: repeatSize(5, 20), touching: 'allowed' },
    { side: 10, sizes: repeatSize(1, 50), touching: 'corners' },
    { side: 10, sizes: repeatSize(2, 20), touching: 'none' },
    { side: 7, sizes: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], touching: 'none' },
  ])(
    'samples legal, varying layouts of $sizes.length ships on $side by $side with touching $touching',
    ({ side, sizes, touching }) => {
      const board = { rows: side, columns: side };
      const layouts = sampleLayouts(board, sizes, touching, 8);
      for (const ships of layouts) expectLegalLayout(board, ships, touching);
      expect(new Set(layouts.map(getLayoutKey)).size).toBeGreaterThan(1);
    },
  );

  test.for([
    { count: 26, size: 1, touching: 'none', code: 'fleet-cannot-fit' },
    { count: 21, size: 5, touching: 'allowed', code: 'fleet-cannot-fit' },
    { count: 25, size: 4, touching: 'allowed', code: 'fleet-cannot-fit' },
    { count: 1, size: 11, touching: 'allowed', code: 'fleet-cannot-fit' },
    { count: 17, size: 3, touching: 'corners', code: 'no-layout-found' },
  ])(
    'throws $code for $count ships of size $size on 10x10 with touching $touching',
    ({ count, size, touching, code }) => {
      expect(() => sampleLayouts(CLASSIC_BOARD, repeatSize(size, count), touching, 1)).toThrow(
        expect.objectContaining({ issues: [expect.objectContaining({ code })] }),
      );
    },
  );

  test('rejects a fleet on a small board if and only if no layout exists', () =>
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 4 }),
        fc.integer({ min: 1, max: 4 }),
        fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 5 }),
        fc.constantFrom('allowed', 'corners', 'none'),
        (rows, columns, sizes, touching) => {
          const board = { rows, columns };
          const descendingSizes = sizes.toSorted((a, b) => b - a);
          const hasLayout = !enumerateDistinctLayouts(board, descendingSizes, touching).next().done;
          const sampleLayout = () => sampleLayouts(board, sizes, touching, 1)[0];
          if (hasLayout) expectLegalLayout(board, sampleLayout(), touching);
          else expect(sampleLayout).toThrow('cannot fit');
        },
      ),
    ));
});

// Saves and comparisons store only the seed, so these snapshots must never be updated.
test('a seed generates the same layouts in every release', () => {
  expect(generateLayouts({ preset: 'classic', seed: 42, count: 2 })).toMatchInlineSnapshot(`
    [
      [
        "Carrier G2-G6, Battleship B9-E9, Cruiser A3-A5, Submarine F6-F8, Destroyer B7-B8",
        "Carrier J3-J7, Battleship D8-G8, Cruiser I5-I7, Submarine B5-B7, Destroyer F3-F4",
      ],
      [
        "Carrier D2-D6, Battleship B5-B8, Cruiser I2-I4, Submarine H6-H8, Destroyer I5-J5",
        "Carrier G2-G6, Battleship E7-E10, Cruiser D6-D8, Submarine C3-C5, Destroyer I2-J2",
      ],
    ]
  `);
  expect(generateLayouts({ preset: 'solo', seed: 2 ** 53 - 1 })).toMatchInlineSnapshot(`
    [
      [
        "Battleship D6-D9, Cruiser F7-F9, Cruiser C1-C3, Destroyer A4-A5, Destroyer I8-J8, Destroyer I2-I3, Submarine A7, Submarine J0, Submarine E0, Submarine E4",
      ],
    ]
  `);
  expect(generateLayouts({ preset: 'solo', seed: 0, rule: ['touching=corners'], size: '7x12' })).toMatchInlineSnapshot(`
    [
      [
        "Battleship G6-J6, Cruiser I3-K3, Cruiser C0-E0, Destroyer L4-L5, Destroyer G1-G2, Destroyer B6-C6, Submarine C4, Submarine E3, Submarine G4, Submarine A4",
      ],
    ]
  `);
  expect(generateLayouts({ preset: 'solo', seed: 1, size: '7x7' })).toMatchInlineSnapshot(`
    [
      [
        "Battleship C6-F6, Cruiser A4-C4, Cruiser G2-G4, Destroyer A2-B2, Destroyer D2-E2, Destroyer A0-B0, Submarine A6, Submarine E4, Submarine D0, Submarine G0",
      ],
    ]
  `);
});

test("a seat's layout does not depend on the players' names or number", () => {
  const [twoPlayerLayouts] = generateLayouts({ preset: 'classic', seed: 3 });
  const [threePlayerLayouts] = generateLayouts({ preset: 'classic', seed: 3, players: ['x', 'y', 'z'] });
  expect(threePlayerLayouts.slice(0, 2)).toEqual(twoPlayerLayouts);
  expect(twoPlayerLayouts[0]).not.toBe(twoPlayerLayouts[1]);
});
