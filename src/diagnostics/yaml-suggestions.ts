// Each config key has one spelling. For a common alternative, such as `width:` or `player1:`, this module suggests the
// correct YAML, filled in with the user's own values.
import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '../core/json.ts';
import { quoteText } from '../core/text-format.ts';
import { GAME_KINDS, type KindName } from '../games/kinds.ts';
import { getValueAt } from '../input/config/layer.ts';
import { createPresetLayer } from '../input/config/presets.ts';
import { suggestKey, type YamlSuggestionContext } from '../input/config/schema-validation.ts';
import { SHIP_KEY_PATTERNS } from '../input/layout/ship-row.ts';
import { matchHeading } from '../input/table.ts';
import { convertFleetFlagValue } from './corrections/fleet.ts';
import { correctPlayer, listRandomLayoutKeys, PLAYER_KEY_PATTERNS } from './corrections/players.ts';
import { correctRule, correctRules } from './corrections/rules.ts';
import { correctSection, findIntendedPreset, ITEM_KEY_DEPTH } from './corrections/sections.ts';
import { correctShip } from './corrections/ship.ts';
import { endsInRecognizedKey, type YamlMap } from './corrections/yaml-values.ts';
import { formatFlowYaml, formatYamlLine } from './flow-yaml.ts';

/** A correction repeats much of the config, so a config that is longer than this as JSON keeps the general hint. */
const MAX_CONFIG_LENGTH = 5000;
const INSTRUCTION = 'Write this instead:';

/** Returns a hint with the YAML to write instead of the key or value at `path`, if the mistake is a common one. */
export function suggestYamlCorrection({ document, path, preset }: YamlSuggestionContext): string | undefined {
  if (!isRecord(document)) return undefined;
  if (path[0] === 'rules' && path.length === 2) return suggestRule(document, path[1], preset);
  if (JSON.stringify({ ...document, moves: undefined }).length > MAX_CONFIG_LENGTH) return undefined;
  if (path.slice(0, -2).includes('ships')) return suggestShip(document, path);
  return (
    suggestFleetSizes(document, path) ?? suggestPlayerKey(document, path) ?? suggestSection(document, path, preset)
  );
}

/** Returns an instruction if a player has `ships: random`, which is valid in the schema and fails only in a later run. */
export function suggestRandomLayoutRemoval({ document }: YamlSuggestionContext): string | undefined {
  const players = isRecord(document) && Array.isArray(document.players) ? document.players.filter(isRecord) : [];
  const lines = players.flatMap((player) =>
    listRandomLayoutKeys(player).map((key) => formatYamlLine(key, player[key])),
  );
  if (lines.length === 0) return undefined;
  return `Also remove ${[...new Set(lines)].map(quoteText).join(' and ')}: a player without a layout gets a random one.`;
}

function suggestSection(config: YamlMap, path: readonly string[], preset: unknown): string | undefined {
  const sections = correctSection(config, path) ?? {};
  // `correctRules` knows only own-board rules, and would drop those of another kind.
  const hasForeignRules = 'rules' in sections && getKindName(config, preset) !== 'own-board';
  return hasForeignRules ? undefined : formatSections(config, sections);
}

/** Corrects the rule `key`. If it is unknown, suggests only the rules of the kind of game that is being loaded. */
function suggestRule(config: YamlMap, key: string, preset: unknown): string | undefined {
  const kindName = getKindName(config, preset);
  const value = getValueAt(config, ['rules', key]);
  if (kindName === 'own-board' && correctRule(key, value)) {
    return formatSections(config, { rules: correctRules(config) });
  }
  const isKnownRule = Object.values(GAME_KINDS).some(({ ruleSchemas }) => Object.hasOwn(ruleSchemas, key));
  return isKnownRule ? undefined : suggestKey(key, Object.keys(GAME_KINDS[kindName].ruleSchemas));
}

/** Returns the kind of `preset`, or else of a preset that `config` names under another key, or else the default kind. */
function getKindName(config: YamlMap, preset: unknown): KindName {
  const entries: [string, unknown][] = [['preset', preset], ...Object.entries(config)];
  const presetName = entries.map(([key, value]) => findIntendedPreset(key, value)).find(Boolean);
  return presetName ? (createPresetLayer(presetName).value.kind as KindName) : 'own-board';
}

function suggestShip(config: YamlMap, path: readonly string[]): string | undefined {
  const ship = getValueAt(config, path.slice(0, -1));
  const canCorrect = isRecord(ship) && (endsInRecognizedKey(path, SHIP_KEY_PATTERNS) || Object.keys(ship).length === 1);
  const correctedShip = canCorrect ? correctShip(ship) : ship;
  return isSameYaml(correctedShip, ship) ? undefined : `${INSTRUCTION} ${formatFlowYaml(correctedShip)}`;
}

/** Converts a `fleet` that has the syntax of `--fleet` to a list of sizes. */
function suggestFleetSizes(config: YamlMap, [key]: readonly string[]): string | undefined {
  const fleet = key === 'fleet' ? convertFleetFlagValue(config.fleet) : undefined;
  const explanation = 'A config lists the size of each ship. Only --fleet takes counts.';
  return fleet && `${explanation}\n${formatSections(config, { fleet })}`;
}

/** Suggests the correct name for a key of a player, if its value needs no change. */
function suggestPlayerKey(config: YamlMap, path: readonly string[]): string | undefined {
  if (path[0] !== 'players' || path.length !== ITEM_KEY_DEPTH) return undefined;
  const player = getValueAt(config, path.slice(0, -1));
  const key = path[path.length - 1];
  const correctKey = matchHeading(key, PLAYER_KEY_PATTERNS);
  if (!isRecord(player) || !correctKey || correctKey in player || !(key in player)) return undefined;
  const isValueValid = isSameYaml(correctPlayer('', player)[correctKey], player[key]);
  return isValueValid ? `Rename ${quoteText(key)} to "${correctKey}".` : undefined;
}

/** Returns a hint with a line of YAML for each of `sections`, or undefined if `config` already has all of them. */
function formatSections(config: YamlMap, sections: YamlMap): string | undefined {
  const entries = Object.entries(sections);
  if (entries.every(([key, value]) => isSameYaml(value, config[key]))) return undefined;
  const lines = entries.map(([key, value]) => formatYamlLine(key, value));
  return [INSTRUCTION, ...lines].join(lines.length > 1 ? '\n' : ' ');
}

/** The JSON round trip removes the keys of `correctedValue` whose value is undefined. */
function isSameYaml(correctedValue: unknown, originalValue: unknown): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify([correctedValue])), [originalValue]);
}
