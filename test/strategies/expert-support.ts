import { RandomStreamFactory } from '../../src/core/random-stream-factory.ts';
import { LayoutSampler } from '../../src/core/sampling/layout-sampler.ts';
import * as Outcome from '../../src/games/own-board/outcome.ts';
import type { BoardSetup, OwnBoardRules } from '../../src/games/own-board/rules.ts';

export function createSetup(
  rows: number,
  columns: number,
  sizes: number[],
  rules: Partial<OwnBoardRules> = {},
): BoardSetup {
  return {
    board: { rows, columns, origin: 0 },
    fleet: sizes.map((size, ship) => ({ name: `Ship ${ship}`, size, count: 1 })),
    rules: {
      touching: 'allowed',
      turns: 'alternate',
      nameShip: 'on-sinking',
      repeatShots: 'waste',
      revealBorder: false,
      shotLimit: null,
      torpedoes: 0,
      recovery: false,
      illegalMoves: 'abort',
      salvo: null,
      equalTurns: false,
      tellSinking: true,
      ...rules,
    },
  };
}

export function computeMean(values: number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

export function sampleLayouts({ board, fleet, rules }: BoardSetup, count: number): number[][] {
  const sampler = new LayoutSampler(board, fleet, rules.touching);
  const random = new RandomStreamFactory(7).createStream('layout');
  return Array.from({ length: count }, () => [...sampler.sample(random)]);
}

/** Plays until every ship is sunk, and returns the cells that the expert fired at. Throws on a repeated shot. */
export function playToEnd({ expert, boardState }): number[] {
  const shots: number[] = [];
  while (boardState.afloatCount > 0) {
    const report = boardState.fireShot(expert.chooseShot(), false);
    if (report.outcome === Outcome.REPEAT) throw new Error(`Fired twice at cell ${report.cell}`);
    expert.recordShot(report);
    shots.push(report.cell);
  }
  return shots;
}

/** Returns every layout by brute force, as the cells of each ship. */
export function enumerateLayouts({ board: { rows, columns }, fleet, rules }: BoardSetup): number[][][] {
  const maxSquaredDistance = { allowed: 0, corners: 1, none: 2 }[rules.touching];
  const areInConflict = (a: number, b: number): boolean =>
    ((a % columns) - (b % columns)) ** 2 + (Math.floor(a / columns) - Math.floor(b / columns)) ** 2 <=
    maxSquaredDistance;
  let layouts: number[][][] = [[]];
  for (const { size } of fleet) {
    const ships: number[][] = [];
    for (let cell = 0; cell < rows * columns; cell++) {
      const getLineCells = (step: number): number[] =>
        Array.from({ length: size }, (_, offset) => cell + offset * step);
      if ((cell % columns) + size <= columns) ships.push(getLineCells(1));
      if (size > 1 && Math.floor(cell / columns) + size <= rows) ships.push(getLineCells(columns));
    }
    layouts = layouts.flatMap((layout) => {
      const occupiedCells = layout.flat();
      return ships
        .filter((ship) => ship.every((cell) => occupiedCells.every((other) => !areInConflict(cell, other))))
        .map((ship) => [...layout, ship]);
    });
  }
  return layouts;
}
