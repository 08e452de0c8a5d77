import type { GameEvent, PublicGameConfig } from '../../games/events.ts';
import type { Result } from '../../games/result.ts';
import type { Canvas } from '../canvas.ts';
import type { RunMetadata } from '../renderer.ts';

/** Draws the events of one game on a `Canvas`. */
export interface Painter {
  /** Updates the canvas. Returns the name of the board that `--boards` prints after `event`, if any. */
  paintEvent(event: GameEvent): string | undefined;
  /** Updates the canvas with whatever `result` discloses beyond the events. */
  paintResult?(result: Result): void;
}

/** Converts the events of one kind of game to text and drawings. A presenter depends on events, not on game logic. */
export interface Presenter {
  /** Returns the transcript line of an event that is specific to this kind of game, if it has one. */
  formatEvent(event: GameEvent, publicConfig: PublicGameConfig): string | undefined;
  /** Returns the last lines of a game's transcript, which include `outcomeLine` (such as `p1 won!`). */
  formatClosingLines(outcomeLine: string, result: Result, publicConfig: PublicGameConfig): string[];
  /** Returns a painter for one game, or for one room of a royale game. Only the replay passes `metadata`. */
  createPainter(publicConfig: PublicGameConfig, canvas: Canvas, metadata?: RunMetadata): Painter;
  /** Whether `turn` events have lines that name the player, in which case the lines of shots omit the name. */
  readonly hasTurnLines: boolean;
  /** Whether text boards show the ships. */
  readonly shouldShowShips: boolean;
}
