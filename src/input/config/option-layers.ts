// Turns the options that describe a game (configs, a save and flags) into config layers.
import { assertNoIssues, collectIssues, type Issue } from '../../core/issue.ts';
import { LIMITS } from '../../core/limits.ts';
import { readSource, type SizeLimit } from '../../fs/read-source.ts';
import { listConfigOverrides } from '../../options/config-overrides.ts';
import type { OptionValues } from '../../options/definition.ts';
import type { GAME_OPTIONS } from '../../options/definitions.ts';
import { isBoardFile } from '../save-format.ts';
import { createSourceText } from '../source-text.ts';
import type { JsonSchema } from './coercion.ts';
import { type ConfigLayer, createValueLayer, getValueAt } from './layer.ts';
import { validateUniqueNames } from './players.ts';
import { CONFIG_SCHEMA, type Config } from './schema.ts';
import { parseWithSchema } from './schema-validation.ts';
import { validateConfig } from './validators.ts';
import { CONFIG_SIZE_LIMIT, parseYamlLayer } from './yaml-layer.ts';

/** The options that describe a game. Except for `folder`, each is the flag of the same name. */
export interface GameOptions extends OptionValues<typeof GAME_OPTIONS> {
  /** Paths of YAML files, YAML texts, or config objects, merged from left to right. The other options override them. */
  config?: string | Config | readonly (string | Config)[] | undefined;
  /** The path of a save to continue. */
  load?: string | undefined;
  /** The base directory of relative paths. Default: the working directory. */
  folder?: string | undefined;
}

export interface OptionLayers {
  /** In merge order: configs, the save, then flags. */
  readonly layers: readonly ConfigLayer<Config>[];
  /** The layer of `--players`. It is separate because it renames players by seat, whereas `layers` merge by name. */
  readonly seatNamesLayer?: ConfigLayer<Config>;
}

/** Any YAML file may be a save until it has been read. `parseYamlLayer` then applies the lower limit of a config. */
const SAVE_SIZE_LIMIT: SizeLimit = { maxBytes: LIMITS.saveBytes, code: 'config-too-large' };

/** Reads and validates each file and flag separately. Throws a `BattleshipError` with the issues of all of them. */
export function loadOptionLayers(options: GameOptions): OptionLayers {
  const { config = [], load, players, folder: baseDirectory } = options;
  const issues: Issue[] = [];
  let preset: unknown;
  const tryLoadLayer = (readLayer: () => ConfigLayer): ConfigLayer<Config> | undefined =>
    collectIssues(issues, () => {
      const layer = readLayer();
      preset = getValueAt(layer.value, ['preset']) ?? preset;
      return parseConfigLayer(layer);
    });

  const layers = [config].flat().map((source) => tryLoadLayer(() => readConfigLayer(source, baseDirectory)));
  if (load !== undefined) layers.push(tryLoadLayer(() => readSaveLayer(load, baseDirectory)));
  for (const override of listConfigOverrides(options)) {
    layers.push(tryLoadLayer(() => createValueLayer(override.config, override.flagText)));
  }
  const seatNamesLayer = players && tryLoadLayer(() => createValueLayer({ players }, `--players ${players.join(',')}`));
  assertNoIssues(issues.map((issue) => addPresetToContext(issue, preset)));
  return { layers: layers.filter((layer) => layer !== undefined), seatNamesLayer };
}

/** The hint for an unknown rule depends on the kind of game, which another layer may select. */
function addPresetToContext(issue: Issue, preset: unknown): Issue {
  if (!issue.suggestionContext) return issue;
  const suggestionContext = { ...issue.suggestionContext, preset };
  return { ...issue, suggestionContext };
}

/** Returns `layer` with its value coerced to a `Config`. Throws a `BattleshipError` if the value is invalid. */
export function parseConfigLayer(layer: ConfigLayer): ConfigLayer<Config> {
  const configLayer = parseWithSchema<Config>(layer, CONFIG_SCHEMA as JsonSchema, validateConfig);
  assertNoIssues(validateUniqueNames(configLayer));
  return configLayer;
}

export function hasConfigOption({ config = [] }: GameOptions): boolean {
  return [config].flat().length > 0;
}

function readConfigLayer(source: string | Config, baseDirectory: string | undefined): ConfigLayer {
  if (typeof source !== 'string') return createValueLayer(source);
  const isYamlText = source.includes('\n') && source.includes(':');
  const file = isYamlText ? { name: 'config', text: source } : readSource(source, SAVE_SIZE_LIMIT, baseDirectory);
  return parseYamlLayer(file);
}

function readSaveLayer(path: string, baseDirectory: string | undefined): ConfigLayer {
  if (!isBoardFile(path)) return parseYamlLayer(readSource(path, SAVE_SIZE_LIMIT, baseDirectory));
  const boardFile = createSourceText(readSource(path, CONFIG_SIZE_LIMIT, baseDirectory));
  return {
    // A board file already includes every shot played, so the empty `moves` overrides the moves of a config.
    value: { position: boardFile.text, moves: [] },
    getLocation: () => boardFile.getLocationAt(0),
    getSourceText: () => boardFile,
  };
}
