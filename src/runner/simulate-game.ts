// The main job. Commands and the library reach it through `runGame`, which adds saves, replays and suggestions.
import type { LoadedGame } from '../input/config/load.ts';
import { type PlayedGame, playGame, type TranscriptOptions } from './play-game.ts';
import type { GamePlugin, PreparedRun } from './prepared-game.ts';
import type { RunOptions } from './run-options.ts';
import { loadConfig, loadStrategies, parseMoves, resolveLayouts } from './run-steps.ts';
import { addTableNotes } from './table-notes.ts';

export interface SimulationHooks {
  /** A game to use instead of the one that the options describe. */
  readonly loadedGame?: LoadedGame;
  /** Applied in order, once all input is known to be valid. */
  readonly plugins?: readonly GamePlugin[];
}

/**
 * Plays the game that `options` describe, and streams its events to `transcriptOptions.renderer`. Throws a
 * `BattleshipError`, before any event is rendered, if the input is invalid.
 */
export async function simulateGame(
  options: RunOptions,
  transcriptOptions: TranscriptOptions,
  hooks: SimulationHooks = {},
): Promise<PlayedGame> {
  const loadedGame = hooks.loadedGame ?? loadConfig(options);
  const moves = parseMoves(loadedGame, options);
  const layouts = resolveLayouts(loadedGame);
  const strategies = await loadStrategies({ ...loadedGame, spec: layouts.spec }, options);

  let game: PreparedRun = { loadedGame, ...moves, ...layouts, ...strategies, isStrict: options.strict };
  // A note counts every player's answers, and quotes a file that the viewer may not know.
  if (options.onNote && options.view === undefined) game = addTableNotes(game, options.onNote);
  for (const applyPlugin of hooks.plugins ?? []) game = applyPlugin(game);
  return playGame(game, transcriptOptions);
}
