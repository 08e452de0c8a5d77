import type { SeatResult } from '../batch.ts';
import type { GameRange } from '../plan/plan.ts';

/** Receives one seat's result of one game. It must not retain `result`, because a runner may reuse the object. */
export type SeatResultCallback = (gameNumber: number, seat: number, result: SeatResult) => void;

/** Plays ranges of games in one matchup. */
export interface BatchRunner {
  playGames(range: GameRange, onResult: SeatResultCallback, signal: AbortSignal): void | Promise<void>;
  /** Stops the runner's bot processes. A later call of `playGames` starts new ones. */
  close?(): Promise<unknown>;
}
