import { describe, expect, test } from 'vitest';
import { getCellCount } from '../../src/core/board.ts';
import { encodePlacement, getShipCells } from '../../src/core/layout.ts';
import { RandomStreamFactory } from '../../src/core/random-stream-factory.ts';
import { BoardState } from '../../src/games/own-board/board-state.ts';
import type { BoardSetup } from '../../src/games/own-board/rules.ts';
import { compare } from '../../src/index.ts';
import { DensityStrategy } from '../../src/strategies/own-board/density.ts';
import { createExpertOrDensity, ExpertStrategy } from '../../src/strategies/own-board/expert/expert.ts';
import { FEATURE_COUNT, SITUATION_COUNT } from '../../src/strategies/own-board/expert/features.ts';
import { EXPERT_WEIGHTS } from '../../src/strategies/own-board/expert/weights.ts';
import { computeMean, createSetup, enumerateLayouts, playToEnd, sampleLayouts } from './expert-support.ts';

const CLASSIC_SIZES = [5, 4, 3, 3, 2];

/** Returns a board after `shots`, and an expert that has recorded those shots without choosing them. */
function createGameAfterShots(
  setup: BoardSetup,
  layout: number[],
  shots: number[],
): { expert: ExpertStrategy; boardState: BoardState } {
  const expert = new ExpertStrategy(setup);
  const boardState = new BoardState(setup, false);
  boardState.loadLayout(layout);
  expert.reset();
  for (const cell of shots) expert.recordShot(boardState.fireShot(cell, false));
  return { expert, boardState };
}

function getShotResult({ rules }: BoardSetup, layout: number[][], shots: number[], turn: number): string {
  const ship = layout.findIndex((cells) => cells.includes(shots[turn]));
  if (ship < 0) return 'miss';
  if (layout[ship].every((cell) => shots.slice(0, turn + 1).includes(cell))) return `sunk ${ship}`;
  return rules.nameShip === 'on-hit' ? `hit ${ship}` : 'hit';
}

/** Returns the expert's largest error in hit probability, against the layouts that are consistent with `shots`. */
function computeMaxError(
  setup: BoardSetup,
  layout: number[],
  shots: number[],
  layouts = enumerateLayouts(setup),
): number {
  const actualLayout = setup.fleet.map(({ size }, ship) => getShipCells(setup.board, layout[ship], size));
  const results = shots.map((_, turn) => getShotResult(setup, actualLayout, shots, turn));
  const consistentLayouts = layouts.filter((candidate) =>
    results.every((result, turn) => getShotResult(setup, candidate, shots, turn) === result),
  );
  const { posterior, trackingGrid } = createGameAfterShots(setup, layout, shots).expert;
  expect(posterior.update()).toBe(true);
  const errors = [...trackingGrid.paddedIndexByCell].map((paddedIndex, cell) => {
    const coveringLayouts = consistentLayouts.filter((candidate) => candidate.some((ship) => ship.includes(cell)));
    return shots.includes(cell)
      ? 0
      : Math.abs(posterior.hitProbabilities[paddedIndex] - coveringLayouts.length / consistentLayouts.length);
  });
  return Math.max(...errors);
}

describe('the hit probability', () => {
  const placeHorizontally = (cell: number): number => encodePlacement(cell, false);

  test('is exact for two ships that have not been hit', () => {
    expect(
      computeMaxError(createSetup(4, 5, [3, 2]), [placeHorizontally(0), placeHorizontally(18)], [7, 11, 13]),
    ).toBeLessThan(1e-12);
  });

  test('is exact for the last ship, when a sunk ship could be either of two pairs of hits', () => {
    expect(
      computeMaxError(createSetup(5, 5, [4, 2]), [placeHorizontally(6), placeHorizontally(11)], [7, 11, 12]),
    ).toBeLessThan(1e-12);
  });

  test('does not attribute a later hit to a ship that has already sunk', () => {
    const verticalShip = encodePlacement(3, true);
    expect(
      computeMaxError(createSetup(5, 5, [4, 2]), [verticalShip, placeHorizontally(11)], [8, 11, 12, 13]),
    ).toBeLessThan(1e-12);
    expect(
      computeMaxError(createSetup(5, 5, [4, 2]), [placeHorizontally(5), placeHorizontally(11)], [7, 11, 12, 6]),
    ).toBeLessThan(1e-12);
  });

  test.each(['on-sinking', 'on-hit'] as const)('is close in the middle of a game, with ships named %s', (nameShip) => {
    const setup = createSetup(6, 6, [4, 3, 2], { nameShip });
    const layouts = enumerateLayouts(setup);
    const errors = sampleLayouts(setup, 15).map((layout) => {
      const shots = playToEnd(createGameAfterShots(setup, layout, []));
      return computeMaxError(setup, layout, shots.slice(0, shots.length / 2), layouts);
    });
    // The bound is loose because the posterior treats ships as independent, which is least accurate on a crowded board.
    expect(computeMean(errors)).toBeLessThan(0.08);
  });
});

describe('expert', () => {
  test.each([
    ['classic', createSetup(10, 10, CLASSIC_SIZES)],
    ['named hits', createSetup(10, 10, CLASSIC_SIZES, { nameShip: 'on-hit' })],
    ['a wide board', createSetup(8, 12, [6, 3, 3, 2])],
    ['a full board', createSetup(3, 4, [4, 4, 2, 2])],
    ['one column', createSetup(20, 1, [4, 3, 2])],
  ])('finishes a game after a random opening: %s', (_, setup) => {
    const cellCount = getCellCount(setup.board);
    const random = new RandomStreamFactory(7).createStream('strategy');
    for (const layout of sampleLayouts(setup, 40)) {
      const opening = random.sampleDistinct(random.nextIntBelow(cellCount), cellCount);
      expect(playToEnd(createGameAfterShots(setup, layout, opening)).length).toBeLessThanOrEqual(
        cellCount - opening.length,
      );
    }
  });

  test('fires next to a hit when the hits have too many assignments to enumerate', () => {
    const setup = createSetup(20, 20, [5, 5, 4, 4, 3, 3]);
    const hits = [105, 113, 205, 213, 305, 313];
    const layout = hits.map((cell) => encodePlacement(cell, false));
    const { expert } = createGameAfterShots(setup, layout, hits);
    expect(expert.posterior.update()).toBe(false);
    expect(hits.flatMap((cell) => [cell - 1, cell + 1, cell - 20, cell + 20])).toContain(expert.chooseShot());
  });

  test('plays a game identically regardless of earlier games', () => {
    const setup = createSetup(10, 10, CLASSIC_SIZES);
    const layouts = sampleLayouts(setup, 60);
    const game = createGameAfterShots(setup, layouts[0], []);
    const games = layouts.map((layout) => {
      game.boardState.loadLayout(layout);
      game.expert.reset();
      return playToEnd(game);
    });
    expect(layouts.slice(-30).map((layout) => playToEnd(createGameAfterShots(setup, layout, [])))).toEqual(
      games.slice(-30),
    );
  });

  test('needs clearly fewer shots than density on the same layouts', async () => {
    const { summary, pairs } = await compare({
      strategies: ['expert', 'density'],
      games: 200,
      seed: 1,
      jobs: 1,
      luck: 'remove',
    });
    expect(summary[0].adjusted_mean).toBeLessThan(summary[1].adjusted_mean);
    expect(pairs[0].adjusted_p_value).toBeLessThan(0.01);
  });

  test('has a weight for every feature in every situation', () => {
    expect(EXPERT_WEIGHTS.map((row) => row.length)).toEqual(Array(FEATURE_COUNT).fill(SITUATION_COUNT));
  });

  test('falls back to density for unsupported boards and rules', () => {
    expect(createExpertOrDensity(createSetup(10, 10, CLASSIC_SIZES))).toBeInstanceOf(ExpertStrategy);
    expect(createExpertOrDensity(createSetup(6, 6, CLASSIC_SIZES))).toBeInstanceOf(DensityStrategy);
    expect(createExpertOrDensity(createSetup(10, 10, CLASSIC_SIZES, { touching: 'none', salvo: 3 }))).toBeInstanceOf(
      DensityStrategy,
    );
    expect(createExpertOrDensity(createSetup(200, 200, CLASSIC_SIZES))).toBeInstanceOf(DensityStrategy);
  });
});
