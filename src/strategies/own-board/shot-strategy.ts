import type { Random } from '../../core/random.ts';
import type { ShotReport } from '../../games/own-board/board-state.ts';
import type { TrackingGrid } from './tracking-grid.ts';

/** Returned by `chooseShot` when the strategy has no shot left to fire. */
export const NO_SHOT = -1;

/** A board that accepts a run of misses in one call, which avoids a `ShotReport` and two method calls per miss. */
export interface MissBatchTarget {
  /**
   * Fires at `queue[length - 1]`, `queue[length - 2]` and so on, skipping cells already fired at. Stops before the
   * first shot that would hit, or earlier, and returns the remaining length of `queue`. Calls `onConsumed` with each
   * cell that was fired at or skipped.
   */
  fireMisses(queue: Uint16Array, length: number, onConsumed?: (cell: number) => void): number;
}

/**
 * A built-in strategy that fires at one board. The caller calls `chooseShot` once before each `recordShot`, but the
 * recorded shot may differ from the chosen one: a script can override it, and other players can fire at the same board.
 */
export interface ShotStrategy {
  /** Defined if no outcome can change the strategy's shots: after `reset`, every cell in reverse firing order. */
  readonly fixedOrder?: Uint16Array;
  /** Starts a new game. A deterministic strategy does not call `openStream`. */
  reset(openStream: () => Random): void;
  /** Returns the next shot (see `encodeShot`) or `NO_SHOT`. `torpedoCount` is the number of unused torpedoes. */
  chooseShot(torpedoCount: number): number;
  recordShot(report: Readonly<ShotReport>): void;
  /** A fast path, equivalent to calling `chooseShot` and `recordShot` for zero or more shots that all miss. */
  fireMisses?(target: MissBatchTarget): void;
  /**
   * Under `salvo`, is called after each `chooseShot`; the `recordShot` calls follow in order once the volley is
   * complete. A strategy without this method has each shot recorded immediately as a miss, and never sees the outcome.
   */
  recordPendingShot?(cell: number): void;
}

/** A strategy that fires only at `UNKNOWN` cells of its tracking grid, and no torpedoes. Adapters add other rules. */
export interface TrackingStrategy extends ShotStrategy {
  readonly trackingGrid: TrackingGrid;
  /** Whether the strategy handles `tellSinking: false` without a `SinkingInferenceAdapter`. */
  readonly canInferSinkings?: boolean;
}
