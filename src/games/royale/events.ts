import type { PowerUp } from './rules.ts';

export interface RoyaleTurn {
  type: 'turn';
  player: string;
  expects: 'place' | 'shot';
  coins: number;
  secondsLeft: number;
}

export interface RoyaleShotEvent {
  type: 'shot';
  player: string;
  /** `cell`, `x` and `y` are absent from the other players' views. */
  cell?: string;
  x?: number;
  y?: number;
  result: 'miss' | 'hit' | 'blocked';
  /** Present if the shot consumed a sweep: whether an opponent's ship is within `sweepRadius`. */
  nearby?: boolean;
  /** False if a shield absorbed the shot, in which case the player may fire at the cell again. */
  recorded?: false;
  /** The player's coin balance after a hit. */
  coins?: number;
}

export type RoyaleEvent =
  | RoyaleShotEvent
  | { type: 'turn'; player: string; first?: true; secondsLeft: number }
  | { type: 'preparation'; secondsLeft: number }
  | { type: 'placed'; player: string; cell: string }
  /** The preparation timed out, and `player` lost `ships` unplaced ships. */
  | { type: 'unplaced'; player: string; ships: number }
  | { type: 'waited'; player?: string; seconds: number }
  /** A `wait` ended partway through a turn or the preparation. */
  | { type: 'clock'; secondsLeft: number }
  | { type: 'timeout'; player: string }
  | { type: 'bought'; player: string; item: PowerUp; cells: string[]; coins: number }
  /** A shot at `cell` destroyed `ships` ships of `player`. */
  | { type: 'lost'; player: string; cell: string; ships: number }
  /** A shield of `player` absorbed a shot. */
  | { type: 'absorbed'; player: string; cell: string }
  /** `player` may fire at `cell` again. */
  | { type: 'reopened'; player: string; cell: string }
  | { type: 'standing'; player: string; score: number; ships: number }
  /** `player` has no ships, and is eliminated. */
  | { type: 'out'; player: string }
  | { type: 'left'; player: string }
  /** `player` entered or left a room. In `from` and `to`, null is the Lobby. */
  | { type: 'moved'; player: string; from: string | null; to: string | null; created?: true }
  | { type: 'started'; player: string; players: string[] };
