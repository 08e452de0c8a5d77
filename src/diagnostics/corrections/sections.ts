// Selects the correction for an invalid top-level key, or for an invalid key or value inside one.
import { isRecord } from '../../core/json.ts';
import { findNameIndex } from '../../core/name-matching.ts';
import { mergeDeep } from '../../input/config/layer.ts';
import { findEquivalentPreset, getPresetNames } from '../../input/config/presets.ts';
import { matchHeading } from '../../input/table.ts';
import { BOARD_KEY_PATTERNS, correctBoardSize } from './board.ts';
import { correctFleet, SHIP_TYPE_KEY_PATTERNS } from './fleet.ts';
import { correctMoves } from './moves.ts';
import { correctPlayers, NUMBERED_PLAYER_PATTERN, PLAYER_KEY_PATTERNS } from './players.ts';
import { correctRule, correctRules, RULE_NAMES } from './rules.ts';
import { endsInRecognizedKey, type KeyPatterns, type YamlMap } from './yaml-values.ts';

/** The length of a path to a key of a list item, such as `fleet[0].size`. */
export const ITEM_KEY_DEPTH = 3;
const PLAYER_SECTION_KEYS = ['players', 'ships', 'grid', 'file'];
const TOP_LEVEL_KEY_PATTERNS: KeyPatterns = {
  moves: /^(?:shots|guesses|attacks|turns)$/,
  first: /^(?:first|start)/,
  seed: /seed$/,
  preset: /^(?:game|mode|gamemode|variant|ruleset)$/,
};
/** Matches the keys under which a user may nest top-level keys. */
const WRAPPER_KEY_PATTERN = /^(?:game|settings|config|options|setup)$/i;

/** Returns the top-level entries to write instead of the key `path[0]` of `config`, if the mistake is a common one. */
export function correctSection(config: YamlMap, path: readonly string[]): YamlMap | undefined {
  const [key] = path;
  const value = config[key];
  if (WRAPPER_KEY_PATTERN.test(key) && isRecord(value)) return unnestEntries(config, key, value);
  const preset = findIntendedPreset(key, value);
  if (preset) return { preset };
  if (matchHeading(key, BOARD_KEY_PATTERNS) && correctBoardSize({ [key]: value })) return correctBoard(config, path);
  const fleet = key === 'fleet' || key === 'ships' ? correctFleet(value) : undefined;
  if (fleet) return isCorrectable(path, SHIP_TYPE_KEY_PATTERNS) ? { fleet } : undefined;
  if (NUMBERED_PLAYER_PATTERN.test(key) || PLAYER_SECTION_KEYS.includes(key)) {
    const players = isCorrectable(path, PLAYER_KEY_PATTERNS) ? correctPlayers(config) : [];
    return players.length > 0 ? { players } : undefined;
  }
  if (path.length > 1) return undefined;
  return correctRule(key, value) ? { rules: correctRules(config) } : correctRenamedKey(config, key);
}

/** Returns the preset that `value` names, as in `mode: solo` or `rules: standard`. */
export function findIntendedPreset(key: string, value: unknown): string | undefined {
  if (typeof value !== 'string' || NUMBERED_PLAYER_PATTERN.test(key)) return undefined;
  const presetNames = getPresetNames();
  const canNameGame = key === 'rules' || key === 'fleet' || matchHeading(key, TOP_LEVEL_KEY_PATTERNS) === 'preset';
  const equivalentPreset = canNameGame ? findEquivalentPreset(value)?.preset : undefined;
  return presetNames[findNameIndex(presetNames, value)] ?? equivalentPreset;
}

/** Returns the entries of `nestedConfig`, each corrected as if it were at the top level of `config`. */
function unnestEntries(config: YamlMap, wrapperKey: string, nestedConfig: YamlMap): YamlMap {
  const flatConfig = { ...config, [wrapperKey]: undefined, ...nestedConfig };
  const sections = Object.entries(nestedConfig).map(([key, value]) => {
    const entry = { [key]: value };
    return (
      correctSection(flatConfig, [key]) ??
      (RULE_NAMES.includes(key) ? { rules: { ...correctRules(flatConfig), ...entry } } : entry)
    );
  });
  return sections.reduce<unknown>(mergeDeep, {}) as YamlMap;
}

/** Returns false if `path` ends in an unrecognized item key: probably a typo, which a correction would drop. */
function isCorrectable(path: readonly string[], itemKeyPatterns: KeyPatterns): boolean {
  return path.length < ITEM_KEY_DEPTH || endsInRecognizedKey(path, itemKeyPatterns);
}

function correctBoard(config: YamlMap, path: readonly string[]): YamlMap | undefined {
  if (path.length > 1) {
    const isValidKey = ['rows', 'columns'].includes(path[path.length - 1]);
    if (isValidKey || !endsInRecognizedKey(path, BOARD_KEY_PATTERNS)) return undefined;
  }
  const { origin, letters, pairs, upward }: YamlMap = isRecord(config.board) ? config.board : {};
  return { board: { ...correctBoardSize(config), origin, letters, pairs, upward } };
}

function correctRenamedKey(config: YamlMap, key: string): YamlMap | undefined {
  const value = config[key];
  const correctKey = matchHeading(key, TOP_LEVEL_KEY_PATTERNS);
  if (correctKey === 'moves') return { moves: correctMoves(value, config) };
  if (correctKey === 'first' && typeof value === 'number') return { first: getPlayerName(config, value) };
  // `findIntendedPreset` has found no preset in `value`, so the key is not merely misnamed.
  return correctKey === undefined || correctKey === 'preset' ? undefined : { [correctKey]: value };
}

/** `playerNumber` counts from 1, but 0 can only mean the first player too. */
function getPlayerName(config: YamlMap, playerNumber: number): unknown {
  const seat = Math.max(0, playerNumber - 1);
  const player = correctPlayers(config)[seat] ?? `p${seat + 1}`;
  return isRecord(player) ? player.name : player;
}
