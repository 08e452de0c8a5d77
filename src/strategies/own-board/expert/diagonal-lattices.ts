import type { TrackingGrid } from '../tracking-grid.ts';
import type { UnhitShip } from './unhit-ship.ts';

/**
 * The `2 * size` diagonal lattices of one ship size: every `size`-th diagonal, rising or falling. Each lattice crosses
 * every placement exactly once, so all have the same total heat. The best lattice concentrates that heat in the fewest
 * cells, which the sum of squares measures.
 */
export class DiagonalLattices {
  // By padded index, the numbers of the two lattices that contain the cell.
  private readonly risingLattices: Uint16Array;
  private readonly fallingLattices: Uint16Array;
  /** By lattice number, the sum of the squared heat of its cells. */
  private readonly scores: Float64Array;
  private maxScore = 0;

  constructor({ cellStates, paddedWidth }: TrackingGrid, size: number) {
    this.risingLattices = new Uint16Array(cellStates.length);
    this.fallingLattices = new Uint16Array(cellStates.length);
    for (let paddedIndex = 0; paddedIndex < cellStates.length; paddedIndex++) {
      const x = paddedIndex % paddedWidth;
      const y = Math.floor(paddedIndex / paddedWidth);
      this.risingLattices[paddedIndex] = (y + x) % size;
      // `(size - 1) * x` is congruent to `-x`, and keeps the remainder non-negative.
      this.fallingLattices[paddedIndex] = size + ((y + (size - 1) * x) % size);
    }
    this.scores = new Float64Array(2 * size);
  }

  scoreLattices({ heat }: UnhitShip, openIndexes: readonly number[]): void {
    const { risingLattices, fallingLattices, scores } = this;
    scores.fill(0);
    for (let index = 0; index < openIndexes.length; index++) {
      const paddedIndex = openIndexes[index];
      const squaredHeat = heat[paddedIndex] * heat[paddedIndex];
      scores[risingLattices[paddedIndex]] += squaredHeat;
      scores[fallingLattices[paddedIndex]] += squaredHeat;
    }
    this.maxScore = 0;
    for (let lattice = 0; lattice < scores.length; lattice++) this.maxScore = Math.max(this.maxScore, scores[lattice]);
  }

  /** Returns the score of the better lattice through `paddedIndex`, as a fraction of the best score of all. */
  getRelativeScore(paddedIndex: number): number {
    const risingScore = this.scores[this.risingLattices[paddedIndex]];
    const fallingScore = this.scores[this.fallingLattices[paddedIndex]];
    return Math.max(risingScore, fallingScore) / this.maxScore;
  }
}
