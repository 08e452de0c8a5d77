// Wraps `simulateGame` with the optional features of a run. Each is imported on demand, to keep start-up fast.
import type { Issue } from '../core/issue.ts';
import type { ScriptRunner } from '../diagnostics/script-trials.ts';
import { withSuggestions } from '../diagnostics/with-suggestions.ts';
import { isTranscript } from '../input/moves/script.ts';
import type { GameSaver } from './game-saver.ts';
import { Match } from './match.ts';
import type { PlayedGame, TranscriptOptions } from './play-game.ts';
import { addObserver, type GamePlugin, type PreparedRun } from './prepared-game.ts';
import type { RunOptions } from './run-options.ts';
import { hasStrategies, listScriptParts, readMovesFiles } from './run-steps.ts';
import { simulateGame } from './simulate-game.ts';
import type { TranscriptReplay } from './transcript-replay.ts';

export interface RunInput {
  /** Here `movesFiles` omits the transcript, and holds contents instead of paths: a pipe can be read only once. */
  readonly options: RunOptions;
  /** Present if the first moves file is a transcript. */
  readonly replay?: TranscriptReplay;
}

/**
 * Calls `simulateGame`, with transcript replay, script suggestions and saving. `plugin` is applied after those.
 * Throws a `BattleshipError` if the input is invalid.
 */
export async function runGame(
  runOptions: RunOptions,
  transcriptOptions: TranscriptOptions,
  plugin?: GamePlugin,
): Promise<PlayedGame> {
  using saver = await createSaver(runOptions);
  const { options, replay } = await readRunInput(runOptions);

  const scriptRunner = createScriptRunner({ options, replay });
  const plugins: GamePlugin[] = [replay ? replay.plugin : (game) => addScriptSuggester(game, scriptRunner)];
  if (saver) plugins.push(saver.plugin);
  if (plugin) plugins.push(plugin);
  const hooks = { loadedGame: replay?.loadedGame, plugins };
  // Without `await`, `saver` would be disposed before the strategy files are read.
  return await withSuggestions(() => simulateGame(options, transcriptOptions, hooks), scriptRunner);
}

/** Reads the moves files of `options`, and loads the game of the first one if it is a transcript. */
export async function readRunInput(options: RunOptions): Promise<RunInput> {
  const movesFiles = readMovesFiles(options);
  const [firstFile, ...otherFiles] = movesFiles;
  if (!firstFile || !isTranscript(firstFile)) return { options: { ...options, movesFiles } };
  const { loadTranscriptReplay } = await import('./transcript-replay.ts');
  return { options: { ...options, movesFiles: otherFiles }, replay: loadTranscriptReplay(firstFile, options) };
}

async function createSaver(options: RunOptions): Promise<GameSaver | undefined> {
  if (options.save === undefined) return undefined;
  const { GameSaver } = await import('./game-saver.ts');
  return new GameSaver(options.save, options);
}

/** Returns the runner for trials of the script under other configs, or undefined for a replay or a view. */
function createScriptRunner({ options, replay }: RunInput): ScriptRunner | undefined {
  // Whether a script passes under another config could disclose the other players' ships to a viewer.
  if (replay || options.view !== undefined) return undefined;
  return {
    canPlay: (loadedGame) => !hasStrategies(loadedGame, options),
    listScriptParts: (loadedGame) => listScriptParts(loadedGame, options),
    createMatch: (setup) => new Match({ ...setup, strategies: [] }, { handleEvent() {} }),
  };
}

/** Adds a config suggestion if the game fails on an illegal move or a wrong expected result. */
function addScriptSuggester(game: PreparedRun, scriptRunner: ScriptRunner | undefined): PreparedRun {
  const finishGame = async (issues: readonly Issue[], match: Match): Promise<readonly Issue[]> => {
    if (issues.length === 0) return issues;
    const { addScriptSuggestion } = await import('../diagnostics/script-suggestions.ts');
    const loadedGame = { ...game.loadedGame, seed: game.streams.seed };
    return addScriptSuggestion({ issues, result: match.getResult(), loadedGame }, scriptRunner);
  };
  return addObserver(game, { finishGame });
}
