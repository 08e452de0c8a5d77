import type { ShotResult } from '../move.ts';
import type { ShotExplanation } from './explanation.ts';

export interface OwnBoardTurn {
  type: 'turn';
  player: string;
  expects: 'shot';
  /** The player whose board is fired at, unless the shot names another target. */
  target: string;
  /** The number of unused torpedoes. */
  torpedoes: number;
  /** Under `salvo`: the number of shots remaining in the volley, including the requested one. */
  shotsLeft?: number;
  /** Under `salvo`: the cells that this volley has fired at so far. */
  pending?: string[];
}

export interface OwnBoardShotEvent {
  type: 'shot';
  player: string;
  target: string;
  cell: string;
  x: number;
  y: number;
  result: ShotResult;
  /** The type of the ship that was hit, if `nameShip` discloses it. */
  ship?: string;
  torpedo?: true;
  /** The cells of the ship that sank. */
  cells?: string[];
  /** The cells that `revealBorder` marked as fired at. */
  border?: string[];
  /** False for a repeat under `repeatShots: ignore`, which uses no shot and changes no state. */
  counted?: false;
  /** Present with `--explain`. */
  explanation?: ShotExplanation;
}

export type OwnBoardEvent =
  | OwnBoardShotEvent
  | { type: 'turn'; player: string; first?: true; shotsLeft?: number }
  /** A volley is complete, so the results of its shots may be disclosed. */
  | { type: 'volley'; player: string }
  /** A damaged ship of `target` recovered, and `cells` no longer count as fired at. */
  | { type: 'recovered'; target: string; cells: string[]; ship?: string }
  /** `player` undid the last counted shot, which `shooter` had fired. */
  | { type: 'undo'; player: string; shooter: string; target: string; cell: string }
  /** The game resumes from a board file. `marks` lists shots that reproduce the file's hits and misses. */
  | { type: 'loaded'; marks: OwnBoardShotEvent[]; shots: number; hits: number };
