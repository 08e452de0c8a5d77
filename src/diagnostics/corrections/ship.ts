import { isRecord } from '../../core/json.ts';
import { SHIP_KEY_PATTERNS } from '../../input/layout/ship-row.ts';
import { matchHeading } from '../../input/table.ts';
import { correctKeys, type YamlMap } from './yaml-values.ts';

const VERTICAL_KEY_PATTERN = /vert/i;

/** Returns `ship` with the schema's keys, if it is a map. Returns any other value unchanged. */
export function correctShip(ship: unknown): unknown {
  if (!isRecord(ship)) return ship;
  const entries = Object.entries(ship);
  if (entries.length === 1 && !matchHeading(entries[0][0], SHIP_KEY_PATTERNS)) {
    // The only key is the ship's type, as in `Cruiser: A1-A3`.
    const [[type, position]] = entries;
    return { type, at: position };
  }
  const { at: _at, ...fields } = correctKeys(ship, SHIP_KEY_PATTERNS);
  if (typeof fields.direction === 'boolean') {
    // The direction is a flag, as in `horizontal: true` or `vertical: false`.
    const [flagKey, flagValue] = entries.find(([, value]) => typeof value === 'boolean') ?? [];
    fields.direction = VERTICAL_KEY_PATTERN.test(`${flagKey}`) === flagValue ? 'V' : 'H';
  }
  const positions = entries.filter(([key]) => matchHeading(key, SHIP_KEY_PATTERNS) === 'at').map(([, value]) => value);
  return { type: fields.type, ...correctPosition(positions), ...fields };
}

/** Merges the values of keys such as `start` and `end` into one `at`, and unnests `position: {x, y}`. */
function correctPosition(positions: readonly unknown[]): YamlMap {
  if (positions.length > 1) return { at: positions };
  const [position] = positions;
  return isRecord(position) ? correctKeys(position, SHIP_KEY_PATTERNS) : { at: position };
}
