// Loads a game: merges the config layers over their preset, and validates the result and its layouts.
import { collectIssues, fail, type Issue, type SourceLocation } from '../../core/issue.ts';
import type { Layout } from '../../core/layout.ts';
import { LIMITS } from '../../core/limits.ts';
import type { GameSpec } from '../../games/game.ts';
import { isGameKind } from '../../games/kinds.ts';
import type { OwnBoardSpec } from '../../games/own-board/rules.ts';
import { parseBoardFile } from '../board-file.ts';
import type { LayoutEntry } from '../layout/layout-source.ts';
import type { ScriptPart } from '../moves/script.ts';
import { joinLines, type SourceText } from '../source-text.ts';
import { DEFAULT_GAME_CONFIG } from './bundled-configs.ts';
import { buildGameSpec } from './game-spec.ts';
import { type ConfigLayer, createValueLayer, findDefiningLayer } from './layer.ts';
import { LayoutError, loadLayouts, type ParsedLayoutSet } from './layouts.ts';
import { type GameOptions, hasConfigOption, loadOptionLayers, type OptionLayers } from './option-layers.ts';
import { getPlayerEntries } from './players.ts';
import { resolvePreset } from './presets.ts';
import type { Config } from './schema.ts';

/** A validated game, with the config values that are not part of its `spec`. */
export interface LoadedGame {
  /** Only the players whose layout is in the config have one. */
  readonly spec: GameSpec;
  readonly seed?: number;
  readonly moves: readonly ScriptPart[];
  /** The board file that `spec.savedPosition` was parsed from. */
  readonly boardFile?: SourceText;
  /** The location of each seat's `strategy` key. */
  readonly strategyLocations: readonly (SourceLocation | undefined)[];
  /** Absent if the game is loaded from a board file. */
  readonly parsedLayouts?: ParsedLayoutSet;
  /** The user's configs and flags, in merge order. */
  readonly layers: readonly ConfigLayer<Config>[];
  /** Returns the game with `change` merged over its config. Throws a `BattleshipError` if the result is invalid. */
  reloadWithChange(change: Config): LoadedGame;
}

export interface LoadDefaults {
  /** The preset to use if the options have neither a config nor a preset. Default: `duel`. */
  readonly preset?: string;
  /** Whether the standard duel, if there is no config, has the layout in `DEFAULT_GAME_CONFIG`, not a random one. */
  readonly shouldUseDefaultLayouts?: boolean;
}

/** The files and flags of a game, parsed once so that `reloadWithChange` reads no file again. */
interface GameSources extends OptionLayers {
  readonly options: GameOptions;
  readonly defaults: LoadDefaults;
}

export const BOARD_FILE_REQUIREMENT = 'A .txt board file holds only a one-player game with "touching: none"';

/** Returns the validated game. Throws a `LayoutError` for invalid layouts, and a `BattleshipError` for other input. */
export function loadGame(options: GameOptions, defaults: LoadDefaults = {}): LoadedGame {
  const sources = { ...loadOptionLayers(options), options, defaults };
  try {
    return buildGame(sources);
  } catch (error) {
    if (!(error instanceof LayoutError)) throw error;
    const reloadWithChange = (change: Config): LoadedGame => buildGame(sources, change);
    throw new LayoutError(error.seats, error.parsedLayouts, { layers: sources.layers, reloadWithChange });
  }
}

function buildGame(sources: GameSources, change?: Config): LoadedGame {
  const layers = change ? [...sources.layers, createValueLayer(change)] : sources.layers;
  const preset = resolvePreset(layers, getFallbackPresetName(layers, sources));
  const { spec, players, seed } = buildGameSpec(preset, { layers, seatNamesLayer: sources.seatNamesLayer });
  const game = {
    seed,
    layers,
    moves: getConfigMoves(layers),
    strategyLocations: players.map(({ strategyLocation }) => strategyLocation),
    reloadWithChange: (nextChange: Config) => buildGame(sources, nextChange),
  };

  const boardFile = findDefiningLayer(layers, ['position'])?.getSourceText(['position']);
  if (boardFile) return { ...game, spec: applyBoardFile(spec, boardFile), boardFile };

  const defaultLayout = findDefaultLayout(spec, preset, sources);
  const layoutEntries = players.map(({ layout }) => layout ?? defaultLayout);
  const explicitBoard = Object.assign({}, ...layers.map(({ value }) => value.board));
  return { ...game, ...loadLayouts(layoutEntries, spec, explicitBoard, sources.options.folder ?? '.') };
}

/** Returns the preset that applies if no layer has a `preset` key. */
function getFallbackPresetName(layers: readonly ConfigLayer<Config>[], { options, defaults }: GameSources): string {
  if (findDefiningLayer(layers, ['position'])) return 'challenge';
  return hasConfigOrSave(options) ? 'duel' : (defaults.preset ?? 'duel');
}

function hasConfigOrSave(options: GameOptions): boolean {
  return hasConfigOption(options) || options.load !== undefined;
}

/** Returns the layout for every seat of a game that has no config, and whose flags leave the board and fleet alone. */
function findDefaultLayout(
  { board }: GameSpec,
  preset: ConfigLayer<Config>,
  { options, defaults }: GameSources,
): LayoutEntry | undefined {
  const hasPresetBoardSize = board.rows === preset.value.board?.rows && board.columns === preset.value.board.columns;
  const isCustomized = hasConfigOrSave(options) || options.preset || options.fleet || !hasPresetBoardSize;
  if (!defaults.shouldUseDefaultLayouts || isCustomized) return undefined;
  // The second player's layout is a grid, which unlike a list of coordinates does not depend on the board's axes.
  const [, secondPlayer] = getPlayerEntries(createValueLayer(DEFAULT_GAME_CONFIG));
  return secondPlayer.layout;
}

function getConfigMoves(layers: readonly ConfigLayer<Config>[]): ScriptPart[] {
  const layer = findDefiningLayer(layers, ['moves']);
  if (!layer) return [];
  const { moves = [] } = layer.value;
  const sourceText =
    typeof moves === 'string'
      ? layer.getSourceText(['moves'])
      : joinLines(moves.map((_, index) => layer.getSourceText(['moves', index])));
  return [{ sourceText, isFromSave: layer.isSave }];
}

/** Returns `spec` with the layout and the saved position that `boardFile` holds. */
function applyBoardFile(spec: GameSpec, boardFile: SourceText): GameSpec {
  if (!fitsBoardFile(spec)) {
    const hint = 'Load it with the preset challenge or solo.';
    fail('wrong-game', BOARD_FILE_REQUIREMENT, hint, boardFile.getLocationAt(0));
  }
  const issues: Issue[] = [];
  const savedGame = collectIssues(issues, () => parseBoardFile(boardFile, spec));
  if (savedGame) return { ...assignLayouts(spec, [savedGame.layout]), savedPosition: savedGame.position };
  const hiddenIssues = issues.slice(0, LIMITS.issueCount).map((issue) => ({ ...issue, visibleTo: [] }));
  throw new LayoutError([{ player: spec.players[0].name, issues: hiddenIssues }]);
}

/** Returns whether `spec` meets `BOARD_FILE_REQUIREMENT`. */
export function fitsBoardFile(spec: GameSpec): spec is OwnBoardSpec {
  return isGameKind(spec, 'own-board') && spec.players.length === 1 && spec.rules.touching === 'none';
}

/** Returns `spec` with each player's layout replaced by `layouts[seat]`. */
export function assignLayouts(spec: GameSpec, layouts: readonly (Layout | undefined)[]): GameSpec {
  return { ...spec, players: spec.players.map((player, seat) => ({ ...player, layout: layouts[seat] })) };
}
