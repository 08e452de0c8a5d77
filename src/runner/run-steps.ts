// The steps of `simulateGame` that precede the first move. Each throws a `BattleshipError` if its input is invalid.
import { collectIssues, type Issue, type SourceFile } from '../core/issue.ts';
import { RandomStreamFactory } from '../core/random-stream-factory.ts';
import { readSource } from '../fs/read-source.ts';
import { resolveRandomLayouts } from '../games/kinds.ts';
import { type LoadedGame, loadGame } from '../input/config/load.ts';
import type { GameOptions } from '../input/config/option-layers.ts';
import { parseFieldsOption } from '../input/moves/declared-table.ts';
import { assertNoLeadingNames } from '../input/moves/leading-names.ts';
import { Notation } from '../input/moves/notation.ts';
import {
  assertCsvHasLayouts,
  createScriptPart,
  parseScript,
  SCRIPT_SIZE_LIMIT,
  type ScriptPart,
} from '../input/moves/script.ts';
import { ScriptError } from '../input/moves/script-error.ts';
import type { PreparedRun } from './prepared-game.ts';
import type { RunOptions } from './run-options.ts';

/** Merges and validates the configs, the save and the flags in `options`. */
export function loadConfig(options: GameOptions): LoadedGame {
  return loadGame(options, { shouldUseDefaultLayouts: true });
}

/** Parses the parts of `listScriptParts` into one script. Throws a `ScriptError` if they cannot be parsed. */
export function parseMoves(
  loadedGame: LoadedGame,
  options: RunOptions,
): Pick<PreparedRun, 'notation' | 'script' | 'scriptParts'> {
  const { spec, seed } = loadedGame;
  const notation = new Notation(spec);
  assertNoLeadingNames(listMoveArguments(options), notation);
  const scriptParts = listScriptParts(loadedGame, options);
  const issues: Issue[] = [];
  const script = collectIssues(issues, () => parseScript(scriptParts, spec));
  if (!script) throw new ScriptError(issues, loadedGame, scriptParts);
  if (seed === undefined) assertCsvHasLayouts(scriptParts, notation);
  return { notation, script, scriptParts };
}

/** Returns the config's moves, then `options.movesFiles`, then `options.moves`, without parsing them. */
export function listScriptParts({ moves: configParts }: LoadedGame, options: RunOptions): readonly ScriptPart[] {
  const fileParts = readMovesFiles(options).map(createScriptPart);
  const argumentsPart = createScriptPart({ name: 'arguments', text: listMoveArguments(options).join(' ') });
  return declareColumns([...configParts, ...fileParts, argumentsPart], fileParts, options.fields);
}

function listMoveArguments({ moves = [] }: RunOptions): string[] {
  return [moves].flat();
}

/** Applies `fieldNames` to `fileParts` or, if there are none, to the other `parts` that the user wrote. */
function declareColumns(
  parts: readonly ScriptPart[],
  fileParts: readonly ScriptPart[],
  fieldNames: readonly string[] | undefined,
): readonly ScriptPart[] {
  if (fieldNames === undefined) return parts;
  const declaredColumns = parseFieldsOption(fieldNames);
  const tableParts =
    fileParts.length > 0 ? fileParts : parts.filter(({ isFromSave, sourceText }) => !isFromSave && sourceText.text);
  return parts.map((part) => (tableParts.includes(part) ? { ...part, declaredColumns } : part));
}

/** Returns `movesFiles` with each path replaced by its file's contents. */
export function readMovesFiles({ movesFiles = [], folder }: RunOptions): SourceFile[] {
  return movesFiles.map((file) => (typeof file === 'string' ? readSource(file, SCRIPT_SIZE_LIMIT, folder) : file));
}

/** Creates the game's random streams, and draws a layout for each player whose config has none. */
export function resolveLayouts({ spec, seed }: LoadedGame): Pick<PreparedRun, 'spec' | 'streams' | 'hasExplicitSeed'> {
  const streams = new RandomStreamFactory(seed, spec.gameNumber);
  return { spec: resolveRandomLayouts(spec, streams), streams, hasExplicitSeed: seed !== undefined };
}

/** Loads each seat's strategy. `strategies` is empty if neither the config nor `options` mention one. */
export async function loadStrategies(
  loadedGame: LoadedGame,
  options: RunOptions,
): Promise<Pick<PreparedRun, 'spec' | 'strategies'>> {
  const { spec } = loadedGame;
  if (!hasStrategies(loadedGame, options)) return { spec, strategies: [] };
  // Imported on demand, because most runs have no strategy and start faster without this code.
  const { loadSeatStrategies } = await import('./strategies/seat-strategies.ts');
  return loadSeatStrategies(loadedGame, options);
}

/** Returns whether the config or `options` mention a strategy. */
export function hasStrategies({ spec }: LoadedGame, options: RunOptions): boolean {
  return spec.players.some(({ strategy }) => strategy !== undefined) || Boolean(options.strategy || options.bot);
}
