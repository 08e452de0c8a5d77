import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { encodePlacement } from '../../src/core/layout.ts';
import { BoardState } from '../../src/games/own-board/board-state.ts';
import { compare } from '../../src/index.ts';
import { DensityStrategy } from '../../src/strategies/own-board/density.ts';
import { selectExpertMethod } from '../../src/strategies/own-board/expert/bounds.ts';
import { FEATURE_COUNT, SITUATION_COUNT } from '../../src/strategies/own-board/expert/no-touch/features.ts';
import { NoTouchExpertStrategy } from '../../src/strategies/own-board/expert/no-touch/strategy.ts';
import { NO_TOUCH_WEIGHTS } from '../../src/strategies/own-board/expert/no-touch/weights.ts';
import { computeMean, createSetup, enumerateLayouts, playToEnd, sampleLayouts } from './expert-support.ts';

const SOLO_SIZES = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];
const SOLO_SETUP = createSetup(10, 10, SOLO_SIZES, { touching: 'none' });

/** Returns a board after `shots`, and an expert that has recorded those shots without choosing them. */
function createGameAfterShots(setup, layout, shots, expert = new NoTouchExpertStrategy(setup)) {
  const boardState = new BoardState(setup, false);
  boardState.loadLayout(layout);
  expert.reset();
  for (const cell of shots) {
    if (boardState.afloatCount === 0) break;
    expert.recordShot(boardState.fireShot(cell, false));
  }
  return { expert, boardState };
}

/** Returns the converged estimate of each cell's hit probability after `misses`, and the value by brute force. */
function computeHitProbabilities(setup, misses) {
  const layouts = enumerateLayouts(setup).filter((ships) => !ships.flat().some((cell) => misses.includes(cell)));
  const layout = layouts[0].map(([first, second]) => encodePlacement(first, second - first > 1));
  const { posterior, trackingGrid } = createGameAfterShots(setup, layout, misses).expert;
  for (let iteration = 0; iteration < 30; iteration++) posterior.update();
  const exact = Array(trackingGrid.paddedIndexByCell.length).fill(0);
  for (const cell of layouts.flat(2)) exact[cell] += 1 / layouts.length;
  return { exact, estimates: Array.from(trackingGrid.paddedIndexByCell, (index) => posterior.occupancy.cells[index]) };
}

describe.for(['none', 'corners'])('the hit probability under touching: %s', (touching) => {
  test('is exact for a fleet of one ship', () => {
    const { exact, estimates } = computeHitProbabilities(createSetup(4, 5, [3], { touching }), [7, 11]);
    expect(estimates).toEqual(exact.map((probability) => expect.closeTo(probability, 12)));
  });

  test('has less than half the error of an estimate that ignores conflicts between ships', () => {
    const sizes = [3, 2, 2, 1];
    const misses = [7, 13, 16];
    const { exact, estimates } = computeHitProbabilities(createSetup(5, 5, sizes, { touching }), misses);
    const exactByShip = sizes.map((size) => computeHitProbabilities(createSetup(5, 5, [size]), misses).exact);
    const independentEstimates = exact.map((_, cell) => exactByShip.reduce((sum, ship) => sum + ship[cell], 0));
    const computeError = (values) => computeMean(values.map((value, cell) => Math.abs(value - exact[cell])));
    expect(computeError(estimates)).toBeLessThan(computeError(independentEstimates) / 2);
  });
});

test('finishes a game without a repeated shot after any opening', async () => {
  const games = [
    SOLO_SETUP,
    createSetup(10, 10, SOLO_SIZES, { touching: 'corners', nameShip: 'on-hit' }),
    createSetup(10, 10, [6, 5, 2], { touching: 'none', revealBorder: true }),
    createSetup(10, 10, [1, 1, 1, 1, 1], { touching: 'corners' }),
    createSetup(100, 1, [4, 3, 3, 1], { touching: 'none' }),
  ].flatMap((setup) => sampleLayouts(setup, 10).map((layout) => ({ setup, layout })));
  const openings = fc.uniqueArray(fc.nat(99), { maxLength: 70, size: 'max' });
  await fc.assert(
    fc.property(fc.constantFrom(...games), openings, ({ setup, layout }, opening) => {
      const shots = playToEnd(createGameAfterShots(setup, layout, opening));
      expect(shots.filter((cell) => opening.includes(cell))).toEqual([]);
    }),
  );
});

test('continues a hit on the axis along which more placements fit', () => {
  // The misses leave a row of five cells and a column of three through the hit at cell 22.
  const setup = createSetup(10, 10, [3], { touching: 'none' });
  const { expert } = createGameAfterShots(setup, [encodePlacement(21, false)], [2, 42, 22]);
  expect([21, 23]).toContain(expert.chooseShot());
});

test('searches like density until its torpedoes are used', () => {
  const setup = createSetup(10, 10, SOLO_SIZES, { touching: 'none', torpedoes: 6 });
  for (const layout of sampleLayouts(setup, 10)) {
    const { expert, boardState } = createGameAfterShots(setup, layout, []);
    const density = new DensityStrategy(setup);
    while (density.trackingGrid.remainingFleet.maxSize > 1) {
      const cell = density.chooseShot();
      expect(expert.chooseShot()).toBe(cell);
      const report = boardState.fireShot(cell, true);
      for (const strategy of [expert, density]) strategy.recordShot(report);
    }
  }
});

test('plays a game identically regardless of earlier games', () => {
  const expert = new NoTouchExpertStrategy(SOLO_SETUP);
  for (const layout of sampleLayouts(SOLO_SETUP, 10)) {
    const expectedShots = playToEnd(createGameAfterShots(SOLO_SETUP, layout, []));
    expect(playToEnd(createGameAfterShots(SOLO_SETUP, layout, [], expert))).toEqual(expectedShots);
  }
});

test('needs significantly fewer shots than density on solo', async () => {
  const { pairs } = await compare({ preset: 'solo', strategies: ['expert', 'density'], games: 300, seed: 1, jobs: 1 });
  expect(pairs[0].ci95_high).toBeLessThan(0);
});

test('has a weight for every feature in every situation', () => {
  expect(NO_TOUCH_WEIGHTS.map((row) => row.length)).toEqual(Array(FEATURE_COUNT).fill(SITUATION_COUNT));
});

test.for([
  ['solo', 'no-touch', SOLO_SETUP],
  ['corners', 'no-touch', createSetup(10, 10, SOLO_SIZES, { touching: 'corners' })],
  ['touching ships', 'density', createSetup(10, 10, SOLO_SIZES)],
  ['salvo', 'density', createSetup(10, 10, SOLO_SIZES, { touching: 'none', salvo: 3 })],
  ['unreported sinkings', 'density', createSetup(10, 10, SOLO_SIZES, { touching: 'none', tellSinking: false })],
  ['a sparse board', 'density', createSetup(14, 14, SOLO_SIZES, { touching: 'none' })],
  ['few ships', 'density', createSetup(9, 9, [5, 4, 3, 3, 2], { touching: 'none' })],
  ['only one-cell ships', 'density', createSetup(10, 10, Array(14).fill(1), { touching: 'none' })],
  [
    'corners and a single one-cell ship',
    'density',
    createSetup(10, 10, [5, 4, 4, 3, 3, 2, 2, 1], { touching: 'corners' }),
  ],
  ['a crowded board', 'density', createSetup(7, 7, SOLO_SIZES, { touching: 'none' })],
])('with %s, the method is %s', ([, method, setup]) => {
  expect(selectExpertMethod(setup)).toBe(method);
});
