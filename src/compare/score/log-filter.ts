import { getForfeitKind } from '../../strategies/forfeit.ts';
import type { Batch } from '../batch.ts';
import * as GameStatus from '../game-status.ts';
import { MAX_WORST_GAME_COUNT } from './kept-game-selector.ts';

/**
 * Rejects the logs of one strategy's games that `KeptGameSelector` cannot select, which keeps the batch of a large round
 * robin small. Ties are accepted, so that the selected games have their logs in any order of records.
 */
export class LogFilter {
  private readonly batch: Batch;
  private readonly isVersus: boolean;
  private readonly firstGameIndexByForfeitKind = new Map<string, number>();
  /** In ascending order. */
  private lowestHitCounts: number[] = [];

  constructor(batch: Batch, { versus }: { versus: boolean }) {
    this.batch = batch;
    this.isVersus = versus;
  }

  /** Returns whether the record can be kept, given the records that were added before it. */
  addRecord(recordIndex: number): boolean {
    const { count, statuses, hitCounts, reasonsByRecord } = this.batch;
    const status = statuses[recordIndex];
    if (status === GameStatus.FORFEIT) return this.addForfeit(reasonsByRecord[recordIndex], recordIndex % count);
    // A solo game's adjusted score is unknown until all earlier games are scored.
    if (!this.isVersus) return true;
    return status !== GameStatus.WON && this.addHitCount(hitCounts[recordIndex]);
  }

  private addForfeit(reason: string, gameIndex: number): boolean {
    const kind = getForfeitKind(reason);
    if (gameIndex > this.firstGameIndexByForfeitKind.getOrInsert(kind, gameIndex)) return false;
    this.firstGameIndexByForfeitKind.set(kind, gameIndex);
    return true;
  }

  private addHitCount(hitCount: number): boolean {
    this.lowestHitCounts = [...this.lowestHitCounts, hitCount].sort((a, b) => a - b).slice(0, MAX_WORST_GAME_COUNT);
    return this.lowestHitCounts.includes(hitCount);
  }
}
