import type { BotFailure } from './forfeit.ts';

/**
 * The time that a bot spent on its moves. The first move of each process includes start-up and is not recorded, unless
 * it times out. The journal stores these keys.
 */
export interface MoveTimes {
  moves: number;
  totalMs: number;
  longestMs: number;
}

export function createMoveTimes(): MoveTimes {
  return { moves: 0, totalMs: 0, longestMs: 0 };
}

export function recordMoveTime(moveTimes: MoveTimes, elapsedMs: number): void {
  mergeMoveTimes(moveTimes, { moves: 1, totalMs: elapsedMs, longestMs: elapsedMs });
}

/** If `failure` is a timeout, records the unanswered move as having taken the whole time limit. */
export function recordTimedOutMove(moveTimes: MoveTimes, failure: BotFailure): void {
  if (failure.timeoutMs !== undefined) recordMoveTime(moveTimes, failure.timeoutMs);
}

/** Adds `source` to `target` in place. */
export function mergeMoveTimes(target: MoveTimes, source: MoveTimes): void {
  target.moves += source.moves;
  target.totalMs += source.totalMs;
  target.longestMs = Math.max(target.longestMs, source.longestMs);
}
