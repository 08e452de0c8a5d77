import { isRecord } from '../../core/json.ts';
import { findClosestName } from '../../core/name-matching.ts';
import { OWN_BOARD_RULE_SCHEMAS } from '../../games/own-board/rules.ts';
import { coerceValue } from '../../input/config/coercion.ts';
import { matchHeading } from '../../input/table.ts';
import { getEntries, type KeyPatterns, type YamlMap } from './yaml-values.ts';

export const RULE_NAMES = Object.keys(OWN_BOARD_RULE_SCHEMAS);
const RULE_KEY_PATTERNS: KeyPatterns = {
  touching: /touch|adjacen/,
  turns: /(?:extra|bonus|another)(?:turn|shot)|again|(?:continue|keepturn)onhit/,
  shotLimit: /^(?:max(?:imum)?(?:shots|turns|moves|guesses|attempts)|(?:shot|turn|move)limit|ammo)$/,
  salvo: /^salvo(?:mode)?$|^shotsperturn$/,
};
/** The values for `true` and `false` of the rules that are often written as switches. */
const SWITCH_VALUES: Readonly<Record<string, { on: unknown; off: unknown }>> = {
  touching: { on: 'allowed', off: 'none' },
  turns: { on: 'again-on-hit', off: 'alternate' },
  salvo: { on: 'ships', off: null },
};
/** Matches a key such as `no_touching` or `shipsCannotTouch`, whose `true` turns the rule off. */
const NEGATED_KEY_PATTERN = /^no|not|forbid|disallow|prevent/i;

/**
 * Returns the own-board rule that `key: value` stands for, as in `allow_touching: false` or `max_shots: 10`. Returns
 * undefined if there is none, or if the key and the value need no correction.
 */
export function correctRule(key: string, value: unknown): [rule: string, value: unknown] | undefined {
  const rule = matchHeading(key, RULE_KEY_PATTERNS);
  if (rule === undefined || isRecord(value) || Array.isArray(value)) return undefined;
  const switchValue = coerceValue(value, { type: 'boolean' });
  if (typeof switchValue !== 'boolean') return rule === key ? undefined : [rule, value];
  const values = SWITCH_VALUES[rule];
  const isOn = NEGATED_KEY_PATTERN.test(key) ? !switchValue : switchValue;
  return values && [rule, isOn ? values.on : values.off];
}

/**
 * Returns the `rules` of `config`, corrected and joined by the rules at its top level. A misspelled rule gets its
 * closest name. Any other unknown rule is dropped, since it has an error of its own.
 */
export function correctRules(config: YamlMap): YamlMap {
  const topLevelRules = Object.entries(config).map(([key, value]) => correctRule(key, value));
  const nestedRules = getEntries(config.rules).map(([key, value]) => {
    const closestName = findClosestName(key, RULE_NAMES);
    return correctRule(key, value) ?? (closestName === undefined ? undefined : [closestName, value]);
  });
  return Object.fromEntries([...nestedRules, ...topLevelRules].filter((entry) => entry !== undefined));
}
