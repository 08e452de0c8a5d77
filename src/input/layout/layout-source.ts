// Reads a player's layout from a config, or from the file that the config names, and classifies it by its syntax as a
// grid or a list of ships.
import { dirname, isAbsolute, sep } from 'node:path';
import { findShipType } from '../../core/fleet.ts';
import { fail, type SourceFile, type SourceLocation } from '../../core/issue.ts';
import { isRecord } from '../../core/json.ts';
import { joinPathFrom } from '../../fs/paths.ts';
import { readSource } from '../../fs/read-source.ts';
import { type ConfigLayer, getValueAt, type KeyPath } from '../config/layer.ts';
import { LAYOUT_FILE_SCHEMA, type LayoutFile } from '../config/schema.ts';
import { parseWithSchema } from '../config/schema-validation.ts';
import { validateLayoutFile } from '../config/validators.ts';
import { CONFIG_SIZE_LIMIT, parseYamlLayer } from '../config/yaml-layer.ts';
import { createSourceText } from '../source-text.ts';
import { EMPTY_DECLARATION, type FieldDeclaration, readFieldDeclaration } from './field-declaration.ts';
import { type GridRow, type SymbolGrid, splitGrid, tokenizeGridRow } from './grid-rows.ts';
import { splitGridText } from './grid-text.ts';
import { extractShipFields } from './ship-list.ts';
import { isShipText } from './ship-text.ts';
import type { LayoutContext } from './ships.ts';
import { type GridOrShips, parseTextLayout } from './text-layout.ts';

const LAYOUT_KEYS = ['ships', 'grid', 'file'] as const;
const DECLARATION_KEYS = ['fields', 'codes'] as const;

/** A `ships` or `grid` key at the start of a line or of a flow map: `grid:`, `{ "ships":`. */
const LAYOUT_KEY_PATTERN = /(?:^[ \t]*|\{\s*)["']?(?:ships|grid)["']?\s*:/m;
/** `ann.yaml`, `ann.yml`, `ann.json`. */
const YAML_FILE_NAME_PATTERN = /\.(?:ya?ml|json)$/i;
/** The start of a two-dimensional array: `[[0`, but not `[[[0`. */
const MATRIX_START_PATTERN = /^\s*\[\s*\[\s*[^\s[]/;

/** Identifies the map in a config layer that has a player's `ships`, `grid` or `file` key. */
export interface LayoutEntry {
  readonly layer: ConfigLayer;
  readonly path: KeyPath;
}

/** A layout whose coordinates are not yet resolved, because the labels of any player's grid may change the axes. */
export type LayoutSource = GridOrShips & { readonly location: SourceLocation | undefined };

type LayoutMap = LayoutFile & { readonly file?: string };

/** A config may be loaded several times, but its layout files must be read only once, since one may be a pipe. */
const layoutFileCache = new WeakMap<LayoutMap, SourceFile>();

/** `fields` or `codes` alone counts too, so that it is reported and not replaced by a random layout. */
export function hasLayout({ layer, path }: LayoutEntry): boolean {
  return [...LAYOUT_KEYS, ...DECLARATION_KEYS].some((key) => getValueAt(layer.value, [...path, key]) !== undefined);
}

/**
 * Throws unless `entry` has exactly one of `LAYOUT_KEYS`, or if its file cannot be read or violates the schema. In a
 * layout file, `playerDeclaration` overrides the file's own `fields` and `codes`.
 */
export function readLayoutSource(
  entry: LayoutEntry,
  context: LayoutContext,
  baseDirectory: string,
  playerDeclaration = EMPTY_DECLARATION,
): LayoutSource {
  const { layer } = entry;
  const layoutMap = getValueAt(layer.value, entry.path) as LayoutMap;
  const valuePath = [...entry.path, getLayoutKey(layoutMap, entry, context.player)];
  const declaration = readFieldDeclaration(layer, entry.path, playerDeclaration);

  if (layoutMap.file !== undefined) {
    const fileName = resolveFileName(layoutMap.file, layer, baseDirectory);
    const source = layoutFileCache.getOrInsertComputed(layoutMap, () =>
      readSource(fileName, CONFIG_SIZE_LIMIT, baseDirectory, layer.getLocation(valuePath)),
    );
    return parseLayoutFile(source, declaration, context, baseDirectory);
  }
  const location = layer.getLocation(valuePath, 'key');
  if (layoutMap.grid !== undefined) {
    if (declaration.keys || declaration.codes) {
      const message = `${context.player} has a grid, but "fields" and "codes" describe a list of ships`;
      fail('wrong-value', message, 'Remove them, or rename "grid" to "ships".', location);
    }
    return { location, grid: parseGridValue(layoutMap.grid, layer, valuePath, context) };
  }
  return {
    location,
    getShipFields: (resolvedContext) => extractShipFields(layer, valuePath, declaration, resolvedContext),
  };
}

function getLayoutKey(layoutMap: LayoutMap, { layer, path }: LayoutEntry, player: string): string {
  const [key, secondKey] = LAYOUT_KEYS.filter((candidate) => layoutMap[candidate] !== undefined);
  if (!key) {
    const declarationKey = DECLARATION_KEYS.find((candidate) => layoutMap[candidate] !== undefined);
    if (declarationKey) {
      const location = layer.getLocation([...path, declarationKey], 'key');
      fail(
        'missing-key',
        `${player} has "${declarationKey}", but no ships`,
        'Add "file:" or "ships:" beside it.',
        location,
      );
    }
    fail('missing-key', `${player} has a file with no layout`, 'Add "ships:" or "grid:".', layer.getLocation(path));
  }
  if (secondKey) {
    const location = layer.getLocation([...path, secondKey], 'key');
    fail('wrong-value', `${player} has both "${key}" and "${secondKey}"`, 'Keep one of them.', location);
  }
  return key;
}

/** Resolves `file` against the config file that names it. The result has forward slashes on every platform. */
function resolveFileName(file: string, layer: ConfigLayer, baseDirectory: string): string {
  const filePath = isAbsolute(file) ? file : joinPathFrom(baseDirectory, dirname(layer.file ?? ''), file);
  return filePath.replaceAll(sep, '/');
}

function parseLayoutFile(
  source: SourceFile,
  declaration: FieldDeclaration,
  context: LayoutContext,
  baseDirectory: string,
): LayoutSource {
  if (!isYamlLayout(source)) {
    return { location: { source, offset: 0 }, ...parseTextLayout(createSourceText(source), declaration, context) };
  }
  const fileLayer = parseYamlLayer(source);
  const isDeclaredList = declaration.keys !== undefined && Array.isArray(fileLayer.value);
  const rawLayer = addLayoutKey(fileLayer, isDeclaredList ? 'ships' : inferLayoutKey(fileLayer.value, context));
  const layer = parseWithSchema(rawLayer, LAYOUT_FILE_SCHEMA, validateLayoutFile);
  return readLayoutSource({ layer, path: [] }, context, baseDirectory, declaration);
}

/** An empty file counts as YAML, which reports the missing key. A bare matrix is parsed as text, whatever its name. */
function isYamlLayout({ name, text }: SourceFile): boolean {
  if (LAYOUT_KEY_PATTERN.test(text) || text.trim() === '') return true;
  return YAML_FILE_NAME_PATTERN.test(name) && !MATRIX_START_PATTERN.test(text);
}

/** Nests the value of a layout file under `key`, which is undefined if the file does not omit it. */
function addLayoutKey(layer: ConfigLayer, key: 'ships' | 'grid' | undefined): ConfigLayer {
  if (key === undefined) return layer;
  return {
    value: { [key]: layer.value },
    getLocation: (path, part) => layer.getLocation(path.slice(1), part),
    getSourceText: (path) => layer.getSourceText(path.slice(1)),
  };
}

/**
 * A list is a grid if it has an item for each row, and one of them is a string that is not a ship. Any other list, and
 * a map with a ship type among its keys, holds ships.
 */
function inferLayoutKey(value: unknown, { board, fleet }: LayoutContext): 'ships' | 'grid' | undefined {
  if (Array.isArray(value)) {
    const isGridRow = (item: unknown): boolean => typeof item === 'string' && !isShipText(item, board, fleet);
    return value.length === board.rows && value.some(isGridRow) ? 'grid' : 'ships';
  }
  const hasTypeKey = isRecord(value) && Object.keys(value).some((key) => findShipType(fleet, key));
  return hasTypeKey ? 'ships' : undefined;
}

/** Parses the value of a `grid` key: a block of text, or a list whose rows are strings or lists of cells. */
function parseGridValue(
  grid: NonNullable<LayoutFile['grid']>,
  layer: ConfigLayer,
  path: KeyPath,
  context: LayoutContext,
): SymbolGrid {
  if (typeof grid === 'string') return splitGridText(layer.getSourceText(path), context);
  const lines = grid.map((_, y) => layer.getSourceText([...path, y]));
  if (grid.every((row) => typeof row === 'string')) return splitGrid(lines, context.board);
  const rows = grid.map((row, y) =>
    typeof row === 'string' ? tokenizeGridRow(lines[y]) : parseCellList(row, layer, [...path, y]),
  );
  return { rows, labels: [] };
}

/** Uses the source text of each cell, because YAML may have converted its value to a number or to null. */
function parseCellList(row: readonly unknown[], layer: ConfigLayer, rowPath: KeyPath): GridRow {
  const cells = row.map((_, x) => {
    const { text, getLocationAt } = layer.getSourceText([...rowPath, x]);
    return { symbol: text.trim(), location: getLocationAt(0) };
  });
  return { cells, location: layer.getLocation(rowPath) };
}
