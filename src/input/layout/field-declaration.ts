// Reads and validates the `fields` and `codes` keys of a layout (docs/layouts.md).
import { fail } from '../../core/issue.ts';
import { suggestName } from '../../core/name-matching.ts';
import { quoteText } from '../../core/text-format.ts';
import { type ConfigLayer, getValueAt, type KeyPath } from '../config/layer.ts';
import type { LayoutFile } from '../config/schema.ts';
import { listFieldNames, matchHeading, SKIPPED_FIELD_NAME } from '../table.ts';
import { type Codes, hasPositionKeys, SHIP_KEY_PATTERNS, type ShipKey, type ShipKeys } from './ship-row.ts';

const FIELD_NAMES = ['type', 'size', 'direction', 'row', 'column', 'x', 'y', 'cell', 'cells', 'start', 'end'];
/** A line may have several cells, rows and columns, but only one of each of these. */
const SINGLE_KEYS: readonly ShipKey[] = ['type', 'size', 'direction'];

/** What a layout declares about its lines. */
export interface FieldDeclaration {
  /** Undefined if the layout has no `fields`. */
  readonly keys?: ShipKeys;
  readonly codes?: Codes;
  /** Throws a `BattleshipError` if `codes` translates a field that is not one of `keys`. */
  assertCodesApplyTo(keys: ShipKeys): void;
}

export const EMPTY_DECLARATION: FieldDeclaration = { assertCodesApplyTo() {} };

/**
 * Returns the declaration of the map at `path`, in which `playerDeclaration` overrides each key. Throws a
 * `BattleshipError` if a name is unknown or repeated, or if the fields do not include a position.
 */
export function readFieldDeclaration(
  layer: ConfigLayer,
  path: KeyPath,
  playerDeclaration: FieldDeclaration,
): FieldDeclaration {
  const { fields, codes } = getValueAt(layer.value, path) as LayoutFile;
  const keys = fields === undefined ? undefined : parseFields(listFieldNames(fields), layer, [...path, 'fields']);
  const usesOwnCodes = codes !== undefined && playerDeclaration.codes === undefined;
  const codeDeclaration = usesOwnCodes ? parseCodes(codes, layer, [...path, 'codes']) : playerDeclaration;
  return { ...codeDeclaration, keys: playerDeclaration.keys ?? keys };
}

function parseFields(names: readonly string[], layer: ConfigLayer, path: KeyPath): ShipKeys {
  const keys: (ShipKey | undefined)[] = [];
  for (const [index, name] of names.entries()) {
    const location = layer.getLocation([...path, index]);
    const key = matchHeading(name, SHIP_KEY_PATTERNS);
    if (!key && name !== SKIPPED_FIELD_NAME) {
      const hint = `${suggestName(name, FIELD_NAMES)} Write ${SKIPPED_FIELD_NAME} to skip a field.`;
      fail('unknown-name', `Unknown field ${quoteText(name)} in "fields"`, hint, location);
    }
    if (key && SINGLE_KEYS.includes(key) && keys.includes(key)) {
      const hint = `Replace one of them with ${SKIPPED_FIELD_NAME}.`;
      fail('duplicate-name', `"fields" has two fields for the ${key} of a ship`, hint, location);
    }
    keys.push(key);
  }
  const countKey = (key: ShipKey): number => keys.filter((candidate) => candidate === key).length;
  if (hasPositionKeys(keys) && countKey('x') === countKey('y')) return keys;
  const message = `Expected "fields" to include a position, received ${quoteText(names.join(', '))}`;
  return fail('wrong-value', message, 'Include "cell", or one "row" for each "column".', layer.getLocation(path));
}

function parseCodes(codesByName: object, layer: ConfigLayer, path: KeyPath): FieldDeclaration {
  const codes = new Map<ShipKey | undefined, Map<string, string>>();
  for (const [name, values] of Object.entries(codesByName)) {
    const entries = Object.entries(values as object).map(([code, value]) => [code, String(value)] as const);
    codes.set(matchHeading(name, SHIP_KEY_PATTERNS), new Map(entries));
  }
  const assertCodesApplyTo = (keys: ShipKeys): void => {
    for (const name of Object.keys(codesByName)) {
      const key = matchHeading(name, SHIP_KEY_PATTERNS);
      if (key && keys.includes(key)) continue;
      const message = `"codes" translates ${quoteText(name)}, but the layout has no such field`;
      const hint = key ? 'Name that field in "fields".' : suggestName(name, FIELD_NAMES);
      fail('unknown-name', message, hint, layer.getLocation([...path, name], 'key'));
    }
  };
  return { codes, assertCodesApplyTo };
}
