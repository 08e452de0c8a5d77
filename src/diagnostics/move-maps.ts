// Moves that are written as YAML or JSON maps, such as `{player: ann, row: 1, col: 2}`, are not a script. This module
// converts them to a move table for a hint. Unlike a coordinate pair, a table does not depend on the board's `pairs`.
import { collectIssues } from '../core/issue.ts';
import { isRecord, tryParseJson } from '../core/json.ts';
import { findNameIndex } from '../core/name-matching.ts';
import { formatCount } from '../core/text-format.ts';
import { findDefiningLayer } from '../input/config/layer.ts';
import type { LoadedGame } from '../input/config/load.ts';
import { parseYamlLayer } from '../input/config/yaml-layer.ts';
import type { ScriptPart } from '../input/moves/script.ts';
import { hasCellColumns, matchDeclaredColumn } from '../input/moves/table-header.ts';
import { isIntegerText, matchHeading } from '../input/table.ts';
import { formatCsvRows } from '../output/csv.ts';
import { MOVE_KEY_PATTERNS } from './corrections/moves.ts';
import { stringifyScalars, type YamlMap } from './corrections/yaml-values.ts';

const MAX_LISTED_MOVE_COUNT = 10;
/** Bounds the size of the table, which has a field for every key of any move. */
const MAX_KEY_COUNT = 20;
/** The first key of a map in a list: `{"x":`, `- row:`. */
const MAP_START_PATTERN = /(?:\{|- )\s*["']?\w+["']?\s*:/;

export interface MoveTable {
  /** The table, as a replacement for the part that has the maps. */
  readonly part: ScriptPart;
  /** Completes the sentence "Write …", and continues with the first lines of the table. */
  readonly instruction: string;
}

/** Returns the moves of `part` as a table, or undefined unless they are maps with the keys of a cell. */
export function convertMoveMaps(part: ScriptPart, loadedGame: LoadedGame): MoveTable | undefined {
  if (loadedGame.spec.kind !== 'own-board' || part.declaredColumns) return undefined;
  const isInConfig = loadedGame.moves.includes(part);
  const moves = isInConfig ? findDefiningLayer(loadedGame.layers, ['moves'])?.value.moves : parseMoveList(part);
  if (!Array.isArray(moves) || !moves.every(isRecord)) return undefined;
  const playerNames = loadedGame.spec.players.map(({ name }) => name);
  const lines = formatTableLines(moves.map(flattenMove), playerNames);
  if (!lines) return undefined;
  const sourceText = { text: lines.join('\n'), getLocationAt: () => part.sourceText.getLocationAt(0) };
  return { part: { sourceText }, instruction: formatInstruction(lines, isInConfig) };
}

/** Returns the list in a file of JSON lines, or of YAML or JSON. It may be the value of a top-level key. */
function parseMoveList({ sourceText: { text }, isPayloadFormat }: ScriptPart): unknown[] | undefined {
  if (!MAP_START_PATTERN.test(text)) return undefined;
  const lineValues = isPayloadFormat ? text.trim().split('\n').map(tryParseJson) : [];
  if (lineValues.some((value) => isRecord(value) && 'type' in value)) return undefined;
  const document = tryParseJson(text) ?? collectIssues([], () => parseYamlLayer({ name: 'moves', text }).value);
  const candidates = isRecord(document) ? Object.values(document) : [document];
  const lists = candidates.filter((candidate) => Array.isArray(candidate));
  return lists.length === 1 ? lists[0] : lineValues;
}

/** Replaces each nested map, as in `position: {x: 1, y: 2}`, with its entries. */
function flattenMove(move: YamlMap): YamlMap {
  const entries = Object.entries(move).flatMap((entry) => (isRecord(entry[1]) ? Object.entries(entry[1]) : [entry]));
  return Object.fromEntries(entries);
}

/** Returns a header and a row for each of `moves`, or undefined if the first move has no keys for a cell. */
function formatTableLines(moves: readonly YamlMap[], playerNames: readonly string[]): string[] | undefined {
  const keys = [...new Set(moves.flatMap(Object.keys))];
  const headings = correctHeadings(keys);
  const firstMoveHeadings = headings.slice(0, Object.keys(moves[0] ?? {}).length);
  if (keys.length > MAX_KEY_COUNT || !hasCellColumns(firstMoveHeadings.map(matchDeclaredColumn))) return undefined;
  const columns = keys.map((key, index) => {
    const values = moves.map((move) => stringifyScalars(move[key] ?? ''));
    return matchDeclaredColumn(headings[index]) === 'player' ? replacePlayerNumbers(values, playerNames) : values;
  });
  const rows = moves.map((_, moveIndex) => columns.map((values) => values[moveIndex]));
  return [headings, ...rows].map((fields) => formatCsvRows([fields]).trimEnd());
}

/** Without other columns for a cell, a key such as `at` or `target` is the cell. */
function correctHeadings(keys: readonly string[]): readonly string[] {
  if (hasCellColumns(keys.map(matchDeclaredColumn))) return keys;
  return keys.map((key) => (matchHeading(key, MOVE_KEY_PATTERNS) === 'cell' ? 'cell' : key));
}

/** The numbers count from 1, unless one of them is 0. A value that is a player's name is kept. */
function replacePlayerNumbers(values: readonly string[], playerNames: readonly string[]): string[] {
  const firstNumber = values.includes('0') ? 0 : 1;
  return values.map((value) => {
    const isNumber = isIntegerText(value) && findNameIndex(playerNames, value) < 0;
    return isNumber ? (playerNames[Number(value) - firstNumber] ?? value) : value;
  });
}

function formatInstruction([header, ...rows]: readonly string[], isInConfig: boolean): string {
  const lines = [header, ...rows.slice(0, MAX_LISTED_MOVE_COUNT)].map((line) => `  ${line}`);
  const omittedCount = rows.length - MAX_LISTED_MOVE_COUNT;
  if (omittedCount > 0) lines.push(`Add the rows of ${formatCount(omittedCount, 'more move')}.`);
  const destination = isInConfig ? 'under "moves: |"' : 'in a .csv file';
  return [`the moves as a table, ${destination}:`, ...lines].join('\n');
}
