import { type Board, getCellAt, getCellCount, getCellPoint, type Point } from '../../core/board.ts';
import { parseCell } from '../../core/coordinates.ts';
import type { Random } from '../../core/random.ts';
import type { Turn } from '../../games/game.ts';
import type { Observation, Player, Reply } from '../strategy.ts';
import { CandidatePool } from './candidate-pool.ts';

/** Lower than the priority of any cell that may be picked. */
const RECORDED_PRIORITY = -1;

/** Royale's `random`: places its ships at random, picks any cell that the rules allow, and buys no power-ups. */
export class RandomRoyalePlayer implements Player {
  protected readonly board: Board;
  protected readonly name: string;
  /** The cells that `pickCell` draws from. Recorded cells are removed lazily, and an empty pool is refilled. */
  protected readonly candidatePool: CandidatePool;
  private readonly random: Random;
  /** The player's record: 1 for each cell that it has picked and may not pick again. */
  protected readonly recordedMask: Uint8Array;
  private readonly shipCells = new Set<number>();

  constructor(board: Board, name: string, random: Random) {
    this.board = board;
    this.name = name;
    this.random = random;
    this.candidatePool = new CandidatePool(getCellCount(board));
    this.recordedMask = new Uint8Array(getCellCount(board));
  }

  observe(event: Observation): void {
    switch (event.type) {
      case 'layout':
        // Under `rooms`, one player can take part in several consecutive games.
        this.resetGame();
        for (const { cells } of event.ships) this.shipCells.add(this.parseLabel(cells[0]));
        break;
      case 'placed':
        this.shipCells.add(this.parseLabel(event.cell));
        break;
      case 'shot':
        if (event.cell && event.recorded !== false) this.setRecorded(getCellAt(this.board, event as Point), true);
        break;
      case 'reopened':
        this.setRecorded(this.parseLabel(event.cell), false);
        this.candidatePool.clear();
        break;
    }
  }

  move({ expects }: Turn<'royale'>): Reply {
    return getCellPoint(this.board, expects === 'place' ? this.choosePlacementCell() : this.pickCell());
  }

  /** Every cell must have the same weight when this is called. */
  protected resetGame(): void {
    this.recordedMask.fill(0);
    this.shipCells.clear();
    this.candidatePool.reset(this.getWeight(0));
  }

  /** `candidatePool` is refilled with the unrecorded cells that have the highest weight. */
  protected getWeight(_cell: number): number {
    return 0;
  }

  /** Must be called whenever `getWeight(cell)` changes. */
  protected updatePriority(cell: number): void {
    this.candidatePool.setPriority(cell, this.recordedMask[cell] ? RECORDED_PRIORITY : this.getWeight(cell));
  }

  protected refillPool(): void {
    this.candidatePool.refill();
  }

  /** Returns a random unrecorded cell of `candidatePool`. The cell stays in the pool: a shield may block the pick. */
  protected pickCell(): number {
    const { candidatePool } = this;
    for (;;) {
      if (candidatePool.size === 0) this.refillPool();
      const poolIndex = this.random.nextIntBelow(candidatePool.size);
      const cell = candidatePool.getCell(poolIndex);
      if (!this.recordedMask[cell]) return cell;
      candidatePool.removeAt(poolIndex);
    }
  }

  protected parseLabel(label: string): number {
    return parseCell(this.board, label);
  }

  private setRecorded(cell: number, isRecorded: boolean): void {
    this.recordedMask[cell] = Number(isRecorded);
    this.updatePriority(cell);
  }

  /** Returns a random cell that has none of this player's ships, or any cell if every cell has one. */
  private choosePlacementCell(): number {
    const cellCount = getCellCount(this.board);
    for (;;) {
      const cell = this.random.nextIntBelow(cellCount);
      if (!this.shipCells.has(cell) || this.shipCells.size === cellCount) return cell;
    }
  }
}
