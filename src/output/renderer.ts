import type { Diagnostic } from '../core/issue.ts';
import type { GameEvent } from '../games/events.ts';
import type { Result } from '../games/result.ts';

/** Converts the events of one run to one transcript format. `createRenderer` selects the implementation. */
export interface Renderer {
  /** Called before the game is played. Not called if the run fails earlier. */
  open?(metadata: RunMetadata): void;
  renderEvent(event: GameEvent): void;
  /**
   * Called for each line that a bot prints, before the events of the move that the bot is computing. `rawLine` can
   * contain control characters.
   */
  renderBotLog?(player: string, rawLine: string): void;
  /**
   * Called under `--explain`. `probabilities[cell]` is the hit probability of the next shot at `target`'s board, and
   * is highest at `bestCell`.
   */
  renderProbabilities?(target: string, probabilities: Float64Array, bestCell: number): void;
  /** Called in a view when the viewer fires at `cellLabel`, and the `shot` event is withheld until the volley ends. */
  noteWithheldShot?(cellLabel: string): void;
  /**
   * Called after the last event, for each shot whose result differs from the one that the script expects. `shotIndex`
   * counts the `shot` events that `renderEvent` has received, from 0.
   */
  renderMismatch?(shotIndex: number, message: string): void;
  /** Called last, even if the run fails. */
  end(outcome: RunOutcome): void;
}

/** The details of a run that its events do not contain. */
export interface RunMetadata {
  /** Indexed by seat. Undefined for a player without a strategy. */
  readonly strategyNames: readonly (string | undefined)[];
  /** The game's number in a comparison. */
  readonly gameNumber?: number;
  /** The player of `--view`. */
  readonly viewer?: string;
  /** The number of torpedoes that were fired before the board file that the game resumes from was saved. */
  readonly usedTorpedoCount?: number;
  /** Why the game is unfinished, such as `Not won within 100 shots`. The replay page shows it as the outcome. */
  readonly unfinishedReason?: string;
}

export interface RunOutcome {
  /** Null if the run neither specified nor needed a seed, and always null under `--view`. */
  seed: number | null;
  result: Result;
  errors: Diagnostic[];
}

export type TextWriter = (text: string) => void;
