// Replays a JSON or NDJSON transcript that is passed as the first moves file.
import { fail, type SourceFile } from '../core/issue.ts';
import type { GameSpec } from '../games/game.ts';
import { type LoadedGame, loadGame } from '../input/config/load.ts';
import { type GameOptions, hasConfigOption } from '../input/config/option-layers.ts';
import { parseScript, type ScriptPart } from '../input/moves/script.ts';
import { parseTranscript, type RecordedGame } from '../input/moves/transcript.ts';
import {
  assertTranscriptHasLayouts,
  extractSeedAndLayouts,
  extractTranscriptConfig,
  extractTranscriptScript,
  markFormerStrategies,
} from '../input/moves/transcript-game.ts';
import { addObserver, type GamePlugin, type PreparedRun } from './prepared-game.ts';
import type { RunOptions } from './run-options.ts';
import { TranscriptVerifier } from './transcript-verifier.ts';

export interface TranscriptReplay {
  /** The recorded game. A transcript holds every move, so its `moves` replace those of a config. */
  readonly loadedGame: LoadedGame;
  /** Verifies the game's events against the transcript. */
  readonly plugin: GamePlugin;
}

/** Returns the replay of the transcript in `source`. Throws a `BattleshipError` if it cannot be replayed. */
export function loadTranscriptReplay(source: SourceFile, options: RunOptions): TranscriptReplay {
  const { load, save } = options;
  if (load !== undefined && save !== undefined) {
    const message = `${source.name} is the transcript of a whole game, so saving would replace the moves of ${load}`;
    fail('usage', message, 'Remove --load or --save.');
  }
  if (options.fields !== undefined) {
    fail('usage', `${source.name} is the transcript of a whole game, not a table`, 'Remove --fields.');
  }
  const recordedGame = parseTranscript(source);
  const configuredGame = loadRecordedConfig(recordedGame, options);
  const loadedGame = { ...configuredGame, spec: markFormerStrategies(configuredGame.spec, recordedGame) };
  return {
    loadedGame: { ...loadedGame, moves: [extractScriptPart(recordedGame, loadedGame.spec)] },
    // `--record` copies `loadedGame.moves` as well as the transcript, so the plugin restores the config's own moves.
    plugin: (game) => prepareReplay({ ...game, loadedGame }, recordedGame),
  };
}

/** Loads the game that `options` name, with the transcript's seed and layouts, or else the transcript's own game. */
function loadRecordedConfig(recordedGame: RecordedGame, options: GameOptions): LoadedGame {
  const hasExplicitGame = hasConfigOption(options) || options.load !== undefined || options.preset !== undefined;
  const game = loadGame(hasExplicitGame ? options : { ...options, config: extractTranscriptConfig(recordedGame) });
  assertTranscriptHasLayouts(recordedGame, hasExplicitGame ? game.spec : undefined);
  return hasExplicitGame ? game.reloadWithChange(extractSeedAndLayouts(recordedGame, game.spec, game.seed)) : game;
}

function prepareReplay(game: PreparedRun, recordedGame: RecordedGame): PreparedRun {
  // If the recorded game drew its layouts or first player, the replay emits the same leading `seed` event.
  if (recordedGame.events[0]?.event.type === 'seed') game.streams.hasCreatedStream = true;
  const verifiedGame = addObserver(game, new TranscriptVerifier(recordedGame));
  if (game.strategies.length === 0) return verifiedGame;
  // The shots that one undo reverts depend on which seats have strategies, so the script is extracted again.
  const scriptParts = game.scriptParts.with(0, extractScriptPart(recordedGame, game.spec));
  return { ...verifiedGame, scriptParts, script: parseScript(scriptParts, game.spec) };
}

function extractScriptPart(recordedGame: RecordedGame, spec: GameSpec): ScriptPart {
  return { sourceText: extractTranscriptScript(recordedGame, spec) };
}
