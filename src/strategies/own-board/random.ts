import { getCellCount } from '../../core/board.ts';
import type { Random } from '../../core/random.ts';
import type { ShotReport } from '../../games/own-board/board-state.ts';
import * as Outcome from '../../games/own-board/outcome.ts';
import type { BoardSetup } from '../../games/own-board/rules.ts';
import type { MissBatchTarget, ShotStrategy } from './shot-strategy.ts';

/** `random`, the baseline: fires at a uniformly random open cell, which is one that does not count as fired at. */
export class RandomShotStrategy implements ShotStrategy {
  readonly fixedOrder: Uint16Array | undefined;
  /** The first `openCount` entries are the open cells, shuffled. The last of them is the next shot. */
  private readonly queue: Uint16Array;
  private openCount = 0;
  /** The inverse of `queue`, valid for open cells only. It is built lazily, because most games never need it. */
  private readonly queueIndexByCell: Uint16Array;
  private isIndexBuilt = false;
  private readonly sinkingsCloseCells: boolean;
  private readonly hasRecovery: boolean;
  private random!: Random;

  constructor({ board, rules }: BoardSetup) {
    this.queue = new Uint16Array(getCellCount(board));
    this.queueIndexByCell = new Uint16Array(getCellCount(board));
    this.sinkingsCloseCells = rules.revealBorder || rules.torpedoes > 0;
    this.hasRecovery = rules.recovery;
    this.fixedOrder = this.sinkingsCloseCells || this.hasRecovery ? undefined : this.queue;
  }

  reset(openStream: () => Random): void {
    this.random = openStream();
    this.openCount = this.queue.length;
    this.isIndexBuilt = false;
    this.random.fillPermutation(this.queue, this.openCount);
  }

  chooseShot(): number {
    return this.queue[this.openCount - 1];
  }

  fireMisses(target: MissBatchTarget): void {
    this.openCount = target.fireMisses(this.queue, this.openCount);
  }

  recordShot(report: Readonly<ShotReport>): void {
    if (this.chooseShot() === report.cell) this.openCount--;
    else this.closeCell(report.cell);
    if (this.sinkingsCloseCells && report.outcome === Outcome.SUNK) this.closeDisclosedCells(report);
    if (this.hasRecovery) {
      for (const cell of report.recoveredCells) this.reopenCell(cell);
    }
  }

  /** Inserts `cell` at a random index: one step of the inside-out Fisher-Yates shuffle. */
  private reopenCell(cell: number): void {
    const lastIndex = this.openCount++;
    const queueIndex = this.random.nextIntBelow(this.openCount);
    if (queueIndex < lastIndex) this.setQueueEntry(lastIndex, this.queue[queueIndex]);
    this.setQueueEntry(queueIndex, cell);
  }

  private closeDisclosedCells({ sunkCells, borderCells }: Readonly<ShotReport>): void {
    for (const cell of sunkCells) this.closeCell(cell);
    for (const cell of borderCells) this.closeCell(cell);
  }

  /** Removes `cell` from `queue`, if it is open, by overwriting it with the last open cell. */
  private closeCell(cell: number): void {
    if (!this.isIndexBuilt) this.buildIndex();
    const queueIndex = this.queueIndexByCell[cell];
    const isOpen = queueIndex < this.openCount && this.queue[queueIndex] === cell;
    if (isOpen) this.setQueueEntry(queueIndex, this.queue[--this.openCount]);
  }

  private buildIndex(): void {
    for (let queueIndex = 0; queueIndex < this.openCount; queueIndex++) {
      this.queueIndexByCell[this.queue[queueIndex]] = queueIndex;
    }
    this.isIndexBuilt = true;
  }

  private setQueueEntry(queueIndex: number, cell: number): void {
    this.queue[queueIndex] = cell;
    this.queueIndexByCell[cell] = queueIndex;
  }
}
