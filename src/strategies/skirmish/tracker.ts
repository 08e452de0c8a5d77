import { getCellAt, type Point } from '../../core/board.ts';
import { formatCell } from '../../core/coordinates.ts';
import type { Turn } from '../../games/game.ts';
import { getFirstCellOfHalf, type SkirmishSpec } from '../../games/skirmish/rules.ts';
import type { Observation, Player, Reply } from '../strategy.ts';
import { OccupancyGrid } from './occupancy-grid.ts';

/** Each aimed shell multiplies the weights of the cells in its blast by this, so that a day's shells spread out. */
const WEIGHT_DECAY_PER_SHELL = 0.2;
/** A shell changes the weights within 1 cell of its target, and therefore the expected damage within 2. */
const AFFECTED_RADIUS = 2;

/**
 * `tracker`: a histogram filter over the enemy half. It predicts the ships' drift each day, updates on each shell's
 * result, and aims each cannon greedily at the highest expected damage.
 */
export class TrackerPlayer implements Player {
  private readonly spec: SkirmishSpec;
  private readonly name: string;
  private readonly firstEnemyCell: number;
  private readonly grid: OccupancyGrid;
  /** By padded index: the predicted occupancy, decayed by the shells that have been aimed this turn. */
  private readonly weights: Float64Array;
  /** By row of the half: the highest expected damage, and the first column that has it. */
  private readonly maxDamageByRow: Float64Array;
  private readonly bestColumnByRow: Int32Array;
  private enemyShipCount: number;

  constructor(spec: SkirmishSpec, seat: number) {
    const { board, rules, players } = spec;
    this.spec = spec;
    this.name = players[seat].name;
    this.firstEnemyCell = getFirstCellOfHalf(board, 1 - seat);
    this.grid = new OccupancyGrid(spec);
    this.weights = new Float64Array(this.grid.paddedLength);
    this.maxDamageByRow = new Float64Array(board.rows / 2);
    this.bestColumnByRow = new Int32Array(board.rows / 2);
    this.enemyShipCount = rules.ships;
  }

  observe(event: Observation): void {
    const { grid } = this;
    if (event.type === 'dawn') grid.applyDrift();
    if (event.type === 'shot') grid.recordShell(this.getPaddedIndex(event as Point), event.result === 'hit');
    if (event.type === 'afloat' && event.player !== this.name) this.enemyShipCount = event.ships;
    if (event.type === 'day') grid.normalizeOccupancy(this.enemyShipCount);
  }

  move({ cannons }: Turn<'skirmish'>): Reply {
    const { grid, weights, maxDamageByRow } = this;
    const { board } = this.spec;
    weights.set(grid.predictOccupancy());
    this.scoreRows(0, maxDamageByRow.length - 1);
    let reply = 'aim';
    for (let cannon = 0; cannon < cannons; cannon++) {
      const row = this.findBestRow();
      const halfCell = getCellAt(board, { x: this.bestColumnByRow[row], y: row });
      reply += ` ${formatCell(board, this.firstEnemyCell + halfCell)}`;
      for (const index of grid.getBlastIndexes(grid.paddedIndexes[halfCell])) weights[index] *= WEIGHT_DECAY_PER_SHELL;
      this.scoreRows(Math.max(0, row - AFFECTED_RADIUS), Math.min(maxDamageByRow.length - 1, row + AFFECTED_RADIUS));
    }
    return reply;
  }

  /** `point` must be in the enemy half. */
  private getPaddedIndex(point: Point): number {
    return this.grid.paddedIndexes[getCellAt(this.spec.board, point) - this.firstEnemyCell];
  }

  /** Returns the first row with the highest expected damage. */
  private findBestRow(): number {
    const { maxDamageByRow } = this;
    let bestRow = 0;
    for (let row = 1; row < maxDamageByRow.length; row++) {
      if (maxDamageByRow[row] > maxDamageByRow[bestRow]) bestRow = row;
    }
    return bestRow;
  }

  /** Updates `maxDamageByRow` and `bestColumnByRow` from `firstRow` to `lastRow` inclusive. */
  private scoreRows(firstRow: number, lastRow: number): void {
    const { columns } = this.spec.board;
    for (let row = firstRow; row <= lastRow; row++) {
      const firstIndex = this.grid.paddedIndexes[row * columns];
      let maxDamage = 0;
      let bestColumn = 0;
      for (let column = 0; column < columns; column++) {
        const damage = this.computeExpectedDamage(firstIndex + column);
        if (damage <= maxDamage) continue;
        maxDamage = damage;
        bestColumn = column;
      }
      this.maxDamageByRow[row] = maxDamage;
      this.bestColumnByRow[row] = bestColumn;
    }
  }

  /** Stored games depend on the rounding of this sum, so the order of its terms must not change. */
  private computeExpectedDamage(index: number): number {
    const { weights } = this;
    const { direct, side, corner } = this.spec.rules.damage;
    const above = index - this.grid.paddedWidth;
    const below = index + this.grid.paddedWidth;
    return (
      direct * weights[index] +
      side * weights[above] +
      side * weights[index - 1] +
      side * weights[index + 1] +
      side * weights[below] +
      corner * weights[above - 1] +
      corner * weights[above + 1] +
      corner * weights[below - 1] +
      corner * weights[below + 1]
    );
  }
}
