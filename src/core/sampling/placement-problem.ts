// Area bounds and infeasibility proofs for placing a fleet. They treat it as rectangle packing: a ship's "box" is the
// ship extended by a margin to its right and below, and the "extended board" is larger by the same margin. In a legal
// layout no two boxes overlap.
import { type Board, getCellCount } from '../board.ts';
import type { TouchingRule } from '../layout.ts';
import { formatCount } from '../text-format.ts';

export interface PlacementProblem {
  readonly board: Board;
  /** The size of each ship. The samplers require descending order. */
  readonly sizes: readonly number[];
  readonly touching: TouchingRule;
}

/** Returns the margin of a ship's box. It is 0 under `corners`, where boxes with a margin could legally overlap. */
export function getBoxMargin(touching: TouchingRule): number {
  return touching === 'none' ? 1 : 0;
}

/** Returns the area of the extended board minus the area of the boxes of `sizes`. The result can be negative. */
export function getSpareArea({ board, touching }: PlacementProblem, sizes: readonly number[]): number {
  const margin = getBoxMargin(touching);
  const totalBoxArea = sumBy(sizes, (size) => (size + margin) * (1 + margin));
  return (board.rows + margin) * (board.columns + margin) - totalBoxArea;
}

/** Returns an upper bound on the cells that remain available to a one-cell ship after ships of `sizes` are placed. */
export function getMaxOpenCellCount(problem: PlacementProblem, sizes: readonly number[]): number {
  const spareArea = getSpareArea(problem, sizes);
  if (getBoxMargin(problem.touching) === 0) return spareArea;
  // The 2×2 boxes of n open cells lie within the spare area, and their union is smallest, (√n + 1)², when the cells
  // form a square. This solves (√n + 1)² ≤ `spareArea` for n.
  return spareArea + 1 - Math.ceil(Math.sqrt(4 * spareArea));
}

/** Returns why no layout exists, if a counting argument proves it. `undefined` does not imply that one exists. */
export function findInfeasibilityReason(problem: PlacementProblem): string | undefined {
  const { board, sizes } = problem;
  if (sizes[0] > Math.max(board.rows, board.columns)) {
    return `a ship of ${formatCount(sizes[0], 'cell')} is longer than the board`;
  }
  if (getSpareArea(problem, sizes) < 0 || violatesBlockBound(problem)) return 'the ships need more room than there is';
  if ([...new Set(sizes)].some((size) => violatesColoringBound(problem, size))) return 'no arrangement exists';
  return undefined;
}

/**
 * A pigeonhole bound. Partition the board into blocks that two ships cannot share: 2×2 squares under `none`, and
 * dominoes under `corners`. A ship has at most two cells in a block, so it needs at least `ceil(size / 2)` blocks.
 */
function violatesBlockBound({ board, sizes, touching }: PlacementProblem): boolean {
  if (touching === 'allowed') return false;
  const blockCount =
    touching === 'none' ? Math.ceil(board.rows / 2) * Math.ceil(board.columns / 2) : Math.ceil(getCellCount(board) / 2);
  return sumBy(sizes, (size) => Math.ceil(size / 2)) > blockCount;
}

/**
 * A coloring argument. Color each cell `(x + y) % colorCount`. Any `colorCount` consecutive cells of a ship cover each
 * color once, so the ship needs at least `floor(size / colorCount)` cells of the rarest color.
 */
function violatesColoringBound({ board, sizes }: PlacementProblem, colorCount: number): boolean {
  const cellCountByColor = Array<number>(colorCount).fill(0);
  for (let y = 0; y < board.rows; y++) {
    for (let x = 0; x < board.columns; x++) cellCountByColor[(x + y) % colorCount]++;
  }
  return sumBy(sizes, (size) => Math.floor(size / colorCount)) > Math.min(...cellCountByColor);
}

function sumBy(sizes: readonly number[], getTerm: (size: number) => number): number {
  return sizes.reduce((total, size) => total + getTerm(size), 0);
}
