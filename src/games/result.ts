import type { ExplanationSummary } from './own-board/explanation.ts';

export type Status = 'won' | 'lost' | 'draw' | 'unfinished' | 'aborted';

export interface PlayerResult {
  name: string;
  shots: number;
  /** Absent if hidden from the viewer. */
  hits?: number;
  /** The number of ships afloat. In a view, the number that the viewer does not know to be sunk. */
  afloat: number;
  /** The number of unused torpedoes. Absent under `torpedoes: 0`. */
  torpedoes?: number;
  /** Royale only. */
  score?: number;
  /** Royale only, and absent if hidden from the viewer. */
  coins?: number;
  /** Royale only: the rank by score, from 1. Tied players share a rank. */
  rank?: number;
  /** Present with `--explain`. */
  explanation?: ExplanationSummary;
}

export interface Result {
  status: Status;
  winner: string | null;
  players: PlayerResult[];
  /** The number of shots remaining in a partly fired volley. */
  shotsLeft?: number;
  /** The number of moves that were not played because the game had ended. */
  unplayed?: number;
  /** Royale with rooms: the result of each room's game, in the order in which the games started. */
  rooms?: { name: string; result: Result }[];
}
