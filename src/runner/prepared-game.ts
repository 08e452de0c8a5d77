import type { Issue } from '../core/issue.ts';
import type { GameEvent } from '../games/events.ts';
import type { Move } from '../games/move.ts';
import type { LoadedGame } from '../input/config/load.ts';
import type { ScriptPart } from '../input/moves/script.ts';
import type { Match, MatchSetup } from './match.ts';

/** Receives every move and event of a game, unfiltered by any view. */
export interface GameObserver {
  recordMove?(move: Move, player: string | undefined): void;
  recordEvent?(event: GameEvent): void;
  /** Called once `match` has ended. Returns the issues to report instead of `issues`. */
  finishGame(issues: readonly Issue[], match: Match): readonly Issue[] | Promise<readonly Issue[]>;
}

/** A validated game that is ready to play. */
export interface PreparedGame extends MatchSetup {
  /** The user supplied the seed, so the output includes it even if the game uses no random stream. */
  readonly hasExplicitSeed: boolean;
  readonly observers?: readonly GameObserver[];
}

/** A game prepared from `RunOptions`, with the input that it was prepared from. */
export interface PreparedRun extends PreparedGame {
  /** The game before random layouts were drawn and strategies were resolved. */
  readonly loadedGame: LoadedGame;
  /** The source text of `script`. */
  readonly scriptParts: readonly ScriptPart[];
}

/** Returns the game to play instead of `game`, typically with one more observer. May throw to prevent the game. */
export type GamePlugin = (game: PreparedRun) => PreparedRun;

export function addObserver(game: PreparedRun, observer: GameObserver): PreparedRun {
  return { ...game, observers: [...(game.observers ?? []), observer] };
}

/** Returns the seed that outputs and saves record, or undefined if it was neither supplied nor used. */
export function getRecordedSeed({ streams, hasExplicitSeed }: PreparedGame): number | undefined {
  return hasExplicitSeed || streams.hasCreatedStream ? streams.seed : undefined;
}
