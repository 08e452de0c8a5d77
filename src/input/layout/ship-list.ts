// Converts the value of a config's `ships` key to one `ShipFields` for each ship.
import { isRecord } from '../../core/json.ts';
import { LIMITS } from '../../core/limits.ts';
import { normalizeName } from '../../core/name-matching.ts';
import { type ConfigLayer, getValueAt, type KeyPath } from '../config/layer.ts';
import type { ShipObject } from '../config/schema.ts';
import { splitLines } from '../source-text.ts';
import { DeclaredLineParser } from './declared-lines.ts';
import type { FieldDeclaration } from './field-declaration.ts';
import { parseShipLines } from './ship-table.ts';
import { parseShipText } from './ship-text.ts';
import type { LayoutContext, ShipFields, ShipValues } from './ships.ts';

/**
 * The value at `path` is a list, a map from types to ships, or a block of text with a ship on each line. Throws a
 * `BattleshipError` if `declaration` has unusable `codes`.
 */
export function extractShipFields(
  layer: ConfigLayer,
  path: KeyPath,
  declaration: FieldDeclaration,
  context: LayoutContext,
): ShipFields[] {
  const ships = getValueAt(layer.value, path);
  if (typeof ships === 'string') return parseShipLines(splitLines(layer.getSourceText(path)), declaration, context);
  const { keys, codes } = declaration;
  declaration.assertCodesApplyTo(keys ?? []);
  const parser = keys && new DeclaredLineParser({ keys, codes }, context);
  const extractShip = (...shipPath: KeyPath): ShipFields => {
    const ship = getValueAt(ships, shipPath);
    const values = parser && !isRecord(ship) ? parseDeclaredItem(ship, parser) : convertToShipFields(ship);
    return { ...values, getLocation: () => layer.getLocation([...path, ...shipPath]) };
  };
  if (Array.isArray(ships)) {
    return ships.map((_, index) => (parser ? { ...extractShip(index), fleetIndex: index } : extractShip(index)));
  }
  return Object.entries(ships as object).flatMap(([type, value]) => {
    const isList = parser ? isListOfDeclaredShips(value, parser) : isListOfShips(value, type, context);
    if (!isList) return [{ ...extractShip(type), type }];
    return (value as unknown[]).map((_, index) => ({ ...extractShip(type, index), type }));
  });
}

/** Each item of a list is one field. If that does not fit, as in `[[1, 2], H]` for three fields, the list is flattened. */
function parseDeclaredItem(item: unknown, parser: DeclaredLineParser): ShipValues {
  if (!Array.isArray(item)) return parser.parseLine(String(item).slice(0, LIMITS.shipTextLength));
  const ship = parser.parseValues(item.map(flattenToText));
  return ship.issue && item.some(Array.isArray) ? parser.parseValues(item.flat(2).map(flattenToText)) : ship;
}

/** Distinguishes several ships, as in `Tug: [[1, 2, H], 3 4 V]`, from the fields of one, as in `Tug: [1, 2, H]`. */
function isListOfDeclaredShips(value: unknown, parser: DeclaredLineParser): boolean {
  if (!Array.isArray(value)) return false;
  const isShip = (item: unknown): boolean => isRecord(item) || !parseDeclaredItem(item, parser).issue;
  const hasSeveralFields = (item: unknown): boolean => parser.countFields(flattenToText(item)) > 1;
  return isShip(value) ? value.every((item) => isShip(item) && hasSeveralFields(item)) : value.some(isShip);
}

function convertToShipFields(ship: unknown): ShipValues {
  if (!isRecord(ship)) return { at: flattenToText(ship) };
  const { at = '', x, y, ...otherFields } = ship as ShipObject;
  const hasCoordinates = x !== undefined || y !== undefined;
  return { ...otherFields, at: flattenToText(at), columnRowPairs: hasCoordinates ? [[String(x), String(y)]] : [] };
}

/** Joins the items of a list with spaces, so that `[A1, H, 3]` is parsed like `A1 H 3`. */
function flattenToText(value: unknown): string {
  if (Array.isArray(value)) return value.map(flattenToText).join(' ');
  return isRecord(value) ? '{…}' : String(value);
}

/** Distinguishes several ships, as in `Tug: [A1-A2, C1-C2]`, from the parts of one ship, as in `Tug: [A1, A2]`. */
function isListOfShips(value: unknown, type: string, { board, fleet }: LayoutContext): value is unknown[] {
  const isOneCellType = fleet.some(({ name, size }) => size === 1 && normalizeName(name) === normalizeName(type));
  const isCompleteShip = (item: unknown): boolean => {
    if (isRecord(item)) return true;
    const interpretations = parseShipText(flattenToText(item), board, fleet);
    return interpretations.some(({ cells, step }) => isOneCellType || cells.length > 1 || step !== undefined);
  };
  return Array.isArray(value) && value.every(isCompleteShip);
}
