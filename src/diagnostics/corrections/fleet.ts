import { type Fleet, findShipType, getShipSizes, type ShipType } from '../../core/fleet.ts';
import { buildFleet } from '../../core/fleet-names.ts';
import { collectIssues } from '../../core/issue.ts';
import { isRecord } from '../../core/json.ts';
import { normalizeName } from '../../core/name-matching.ts';
import { createPresetLayer } from '../../input/config/presets.ts';
import { SHIP_KEY_PATTERNS } from '../../input/layout/ship-row.ts';
import { isIntegerText, matchHeading } from '../../input/table.ts';
import { parseFleetOption } from '../../options/fleet-option.ts';
import { correctKeys, type KeyPatterns, stringifyScalars, type YamlMap } from './yaml-values.ts';

export const SHIP_TYPE_KEY_PATTERNS: KeyPatterns = {
  name: SHIP_KEY_PATTERNS.type,
  size: SHIP_KEY_PATTERNS.size,
  count: /count|quantity|qty|amount|^num/,
};

/** Matches `5` and `Carrier 5`. */
const SHIP_TYPE_PATTERN = /^(?:(\D{3,}?)[\s:,]+)?(\d+)$/;
/** Matches the values of `--fleet` that cannot be sizes: they have a count of 0, or an entry such as `2x3`. */
const FLEET_FLAG_PATTERN = /\b0\b|\d\s*[x\u00d7]\s*\d/i;
const POSITION_KEYS = ['at', 'x', 'y'];
/** Limits how often one size is repeated in a suggested list. */
const MAX_SUGGESTED_SHIP_COUNT = 20;

/**
 * Returns the fleet in `{carrier: 5}`, `{4: 1}` (a count for each size), `[Carrier 5]`, `[Carrier]`, `5, 4`, or a list
 * of maps with misspelled keys. Returns undefined for any other value, including ships with positions, which are a layout.
 */
export function correctFleet(value: unknown): unknown[] | undefined {
  const items = typeof value === 'string' ? value.split(',').map((item) => item.trim()) : [value].flat();
  const shipTypes = isRecord(value)
    ? Object.entries(value).map(([key, item]) => correctShipType(item, key))
    : items.map((item) => correctShipType(item));
  if (shipTypes.length === 0 || !shipTypes.every((shipType) => shipType !== undefined)) return undefined;
  return convertToFleetItems(shipTypes);
}

/** Returns the size of each ship if `value` has the syntax of `--fleet`, and cannot be a list of sizes. */
export function convertFleetFlagValue(value: unknown): unknown[] | undefined {
  const text = stringifyScalars(value);
  const shipTypes = FLEET_FLAG_PATTERN.test(text) ? collectIssues([], () => parseFleetOption(text)) : undefined;
  const isShort = shipTypes?.every(({ count }) => count <= MAX_SUGGESTED_SHIP_COUNT);
  return shipTypes && isShort ? getShipSizes(shipTypes) : undefined;
}

/** Returns the type in the `classic` preset that has `name`, if there is one. */
function findClassicShipType(name: string): ShipType | undefined {
  return findShipType(buildClassicFleet(), name);
}

/** Returns the type in the `classic` preset whose name ends `name`, as `Carrier` ends `Aircraft_Carrier`. */
export function findClassicTypeBySuffix(name: string): ShipType | undefined {
  return buildClassicFleet().find((shipType) => normalizeName(name).endsWith(normalizeName(shipType.name)));
}

function buildClassicFleet(): Fleet {
  return buildFleet(createPresetLayer('classic').value.fleet ?? []);
}

/** Replaces each type that has no name with its size, once for each ship, so that no name needs to be invented. */
function convertToFleetItems(shipTypes: readonly YamlMap[]): unknown[] | undefined {
  const items: unknown[] = [];
  for (const shipType of shipTypes) {
    const { name, size, count = 1 } = shipType;
    if (typeof count === 'object') return undefined;
    if (name !== undefined) items.push(shipType);
    else if (Number(count) <= MAX_SUGGESTED_SHIP_COUNT)
      items.push(...Array.from({ length: Number(count) }, () => size));
    else return undefined;
  }
  return items;
}

/** `parentKey` is the map key under which `item` appears, if any: a name, or a size if `item` is a count. */
function correctShipType(item: unknown, parentKey?: string): YamlMap | undefined {
  if (!isRecord(item)) {
    const [, label = parentKey, number] = SHIP_TYPE_PATTERN.exec(stringifyScalars(item)) ?? [];
    if (number === undefined) {
      const classicType = typeof item === 'string' ? findClassicShipType(item) : undefined;
      return classicType && { name: item, size: classicType.size };
    }
    if (isIntegerText(label ?? '')) return { size: Number(label), count: Number(number) };
    return { name: label, size: Number(number) };
  }
  const keys = Object.keys(item);
  if (keys.some((key) => POSITION_KEYS.includes(matchHeading(key, SHIP_KEY_PATTERNS) ?? ''))) return undefined;
  const shipType = { name: parentKey, ...correctKeys(item, SHIP_TYPE_KEY_PATTERNS) };
  if ('size' in shipType) return shipType;
  return keys.length === 1 ? correctShipType(item[keys[0]], keys[0]) : undefined;
}
