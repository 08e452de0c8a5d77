import type { GameEvent } from '../events.ts';
import { getOneCellLayoutCells } from '../one-cell-ships.ts';
import type { PlayerSpec } from '../spec.ts';
import type { RoyaleRules } from './rules.ts';

/** The state of one player in a royale game. */
export class RoyalePlayer {
  readonly name: string;
  coins: number;
  /** The number of ships still to be placed during preparation. */
  unplacedCount: number;
  /** Has entries only for occupied cells. A count exceeds 1 only under `stacking`. */
  readonly shipCountByCell = new Map<number, number>();
  readonly shieldedCells = new Set<number>();
  /** The cells that this player has fired at and may not fire at again. */
  readonly firedCells = new Set<number>();
  afloatCount = 0;
  score = 0;
  shotCount = 0;
  hitCount = 0;
  /** Whether the player has bought a sweep, which their next miss consumes. */
  hasPendingSweep = false;

  constructor({ name, layout }: PlayerSpec, rules: RoyaleRules) {
    const cells = getOneCellLayoutCells(layout);
    this.name = name;
    this.coins = rules.startingCoins;
    this.unplacedCount = rules.ships - cells.length;
    for (const cell of cells) this.addShip(cell);
  }

  get isActive(): boolean {
    return this.afloatCount + this.unplacedCount > 0;
  }

  addShip(cell: number): void {
    this.shipCountByCell.set(cell, (this.shipCountByCell.get(cell) ?? 0) + 1);
    this.afloatCount++;
  }

  removeShips(cell: number, count: number): void {
    const remainingCount = (this.shipCountByCell.get(cell) ?? 0) - count;
    if (remainingCount > 0) this.shipCountByCell.set(cell, remainingCount);
    else this.shipCountByCell.delete(cell);
    this.afloatCount -= count;
  }

  leaveGame(): void {
    this.shipCountByCell.clear();
    this.afloatCount = 0;
    this.unplacedCount = 0;
  }

  createStandingEvent(): GameEvent {
    return { type: 'standing', player: this.name, score: this.score, ships: this.afloatCount };
  }
}
