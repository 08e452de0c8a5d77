// Converts the values of one row of a ship table to `ShipFields`. A header or `fields` gives each value its key.
import { findNameIndex, normalizeName, suggestName } from '../../core/name-matching.ts';
import { formatAlternatives, quoteText } from '../../core/text-format.ts';
import { InvalidCoordinates, isIntegerText, matchHeading, toCellLabel } from '../table.ts';
import { isShipText } from './ship-text.ts';
import { parseDirection } from './ship-tokens.ts';
import type { LayoutContext, ShipIssue, ShipValues } from './ships.ts';

/** The synonyms of each key of a ship, for `matchHeading`. The first match takes precedence. */
export const SHIP_KEY_PATTERNS = {
  size: /size|len/, // Ship length
  direction: /dir|orient|horiz|vert|heading|facing|axis/, // Orientation
  x: /^(?:start|end|from|to)?(?:x|col(?:umn)?)(?:start|end|pos|coord)?\d?$/, // start_col, x2
  y: /^(?:start|end|from|to)?(?:y|row)(?:start|end|pos|coord)?\d?$/, // rowEnd, y1
  at: /^(?:at|from|to|bow|stern)$|start|end|loc|pos|cell|coord|square/, // from, Location
  type: /^(?:ship)?(?:type|name|class|kind)|^ship$/, // Ship name
};
export type ShipKey = keyof typeof SHIP_KEY_PATTERNS;
/** The key of each field of a row, or undefined for a field that is not read. */
export type ShipKeys = readonly (ShipKey | undefined)[];
/** For each key, the translation of each code that its fields may contain. */
export type Codes = ReadonlyMap<ShipKey | undefined, ReadonlyMap<string, string>>;

export interface RowFormat {
  readonly keys: ShipKeys;
  readonly codes: Codes | undefined;
}

/** A number or one character, which stands for a type and is not a misspelling of one: `1`, `C`. */
const TYPE_CODE_PATTERN = /^(?:\d+|.)$/u;

export function matchShipKeys(names: readonly string[]): ShipKeys {
  return names.map((name) => matchHeading(name, SHIP_KEY_PATTERNS));
}

export function hasPositionKeys(keys: ShipKeys): boolean {
  return keys.includes('x') ? keys.includes('y') : keys.includes('at');
}

/** An empty or missing value is omitted. The result has an `issue` if a value is invalid for its key. */
export function parseShipRow(
  values: readonly string[],
  { keys, codes }: RowFormat,
  context: LayoutContext,
): ShipValues {
  // Fields after the last key are more cells, as in `Tug,A1,A2` under the header `type,cells`.
  const getKey = (index: number): ShipKey | undefined => (index < keys.length ? keys[index] : 'at');
  const getValues = (key: ShipKey): string[] =>
    values
      .filter((value, index) => value !== '' && getKey(index) === key)
      .map((value) => translateCode(value, codes?.get(key)))
      .filter((value) => value !== '');
  const rows = getValues('y');
  const [size] = getValues('size');
  const ship = {
    at: getValues('at').join(' '),
    columnRowPairs: getValues('x').map((column, index) => [column, rows[index] ?? ''] as const),
    type: getValues('type')[0],
    size: size === undefined ? undefined : Number(size),
    direction: getValues('direction')[0],
  };
  return { ...ship, issue: findPositionIssue(ship, context) ?? findValueIssue(ship, size, context) };
}

/** Returns `value` if it is not a code. An exact match is preferred to one that differs in case or in leading zeros. */
function translateCode(value: string, translations: ReadonlyMap<string, string> | undefined): string {
  if (!translations) return value;
  const normalizeCode = (code: string): string => (isIntegerText(code) ? String(Number(code)) : normalizeName(code));
  const normalizedValue = normalizeCode(value);
  const findSimilarEntry = (): [string, string] | undefined =>
    translations.entries().find(([code]) => normalizeCode(code) === normalizedValue);
  return translations.get(value) ?? findSimilarEntry()?.[1] ?? value;
}

function findPositionIssue({ at, columnRowPairs = [] }: ShipValues, context: LayoutContext): ShipIssue | undefined {
  const { board, fleet } = context;
  for (const [column, row] of columnRowPairs) {
    const label = toCellLabel(board, column, row);
    if (!(label instanceof InvalidCoordinates)) continue;
    const clause = `in column ${quoteText(column)} and row ${quoteText(row)} that cannot be read: ${label.reason}`;
    return { code: 'ship-unreadable', clause, hint: label.hint };
  }
  if (columnRowPairs.length > 0 || isShipText(at, board, fleet)) return undefined;
  const clause = at === '' ? 'with no position' : `whose position is not a cell: ${quoteText(at)}`;
  return { code: 'ship-unreadable', clause, hint: 'Write a cell such as B2, or correct the names of the fields.' };
}

function findValueIssue(ship: ShipValues, sizeText: string | undefined, context: LayoutContext): ShipIssue | undefined {
  const { type, direction } = ship;
  const typeNames = context.fleet.map(({ name }) => name);
  if (sizeText !== undefined && (!isIntegerText(sizeText) || ship.size === 0)) {
    const hint = `Write a number of cells. ${formatCodesHint('size', sizeText, '2')}`;
    return { code: 'ship-unreadable', clause: `of invalid size ${quoteText(sizeText)}`, hint };
  }
  if (direction !== undefined && !parseDirection(direction, context.board)) {
    const directions = formatAlternatives(['across', 'down', 'left', 'up', 'H', 'V', 'a point of the compass']);
    const hint = `Use ${directions}. ${formatCodesHint('direction', direction, 'across')}`;
    return { code: 'ship-unreadable', clause: `with unknown direction ${quoteText(direction)}`, hint };
  }
  if (type !== undefined && TYPE_CODE_PATTERN.test(type) && findNameIndex(typeNames, type) < 0) {
    const hint = `${suggestName(type, typeNames)} ${formatCodesHint('type', type, quoteText(typeNames[0] ?? ''))}`;
    return { code: 'ship-type', clause: `of unknown type ${quoteText(type)}`, hint };
  }
  return undefined;
}

function formatCodesHint(key: ShipKey, code: string, exampleValue: string): string {
  return `To translate it, add a code, as in codes: { ${key}: { ${quoteText(code)}: ${exampleValue} } }`;
}
