import type { GameOptions } from '../input/config/option-layers.ts';
import type { BotLogCallback } from './bot-logs.ts';
import type { StrategyOptions } from './strategies/seat-strategies.ts';

export interface RunOptions extends GameOptions, StrategyOptions {
  /** Scripts to play after the config's own moves. Each is a path, or a `text` with a `name` for error messages. */
  movesFiles?: readonly (string | { name: string; text: string })[] | undefined;
  /** Moves to play last. Like the command's arguments, they are joined into one line. */
  moves?: string | readonly string[] | undefined;
  /** The columns of each of `movesFiles` or, if there are none, of the other moves. `_` skips a column. */
  fields?: readonly string[] | undefined;
  /** The name of a player. The transcript then includes only what that player may know. */
  view?: string | undefined;
  /** Adds each shot's hit probability, and the cell with the highest probability, to the transcript. */
  explain?: boolean | undefined;
  /** Reports illegal moves, unplayed moves and an unfinished game as errors. */
  strict?: boolean | undefined;
  onLog?: BotLogCallback | undefined;
  /** Receives a note on each move table: how many answers were checked, and which columns were ignored. */
  onNote?: ((note: string) => void) | undefined;
  /** The path to save the game to: as a board file if it ends in `.txt`, otherwise as a config. */
  save?: string | undefined;
}
