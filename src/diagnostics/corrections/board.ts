import { isRecord } from '../../core/json.ts';
import { matchHeading } from '../../input/table.ts';
import { correctKeys, type KeyPatterns, stringifyScalars, type YamlMap } from './yaml-values.ts';

export const BOARD_KEY_PATTERNS: KeyPatterns = {
  rows: /^(?:board|grid|num)?(?:rows?|height|h)$/,
  columns: /^(?:board|grid|num)?(?:cols?|columns?|width|w)$/,
  size: /^(?:board|grid|field|map)?(?:size|dimensions?)$|^(?:board|grid|field|map)$/,
};

/** Matches `10`, `8x12` and `8,12`. */
const BOARD_SIZE_PATTERN = /^(\d{1,3})(?:\s*[x\u00d7,]\s*(\d{1,3}))?$/i;

/** Returns the `rows` and `columns` in `10`, `8x12`, `[8, 12]`, or a map whose keys match `BOARD_KEY_PATTERNS`. */
export function correctBoardSize(value: unknown): YamlMap | undefined {
  if (isRecord(value)) {
    const sizeKeys = Object.keys(value).filter((key) => matchHeading(key, BOARD_KEY_PATTERNS) === 'size');
    const nestedSizes = sizeKeys.map((key) => correctBoardSize(value[key]));
    const { rows, columns } = Object.assign({}, ...nestedSizes, correctKeys(value, BOARD_KEY_PATTERNS));
    return (rows ?? columns) === undefined ? undefined : { rows, columns };
  }
  const [, rows, columns = rows] = BOARD_SIZE_PATTERN.exec(stringifyScalars(value)) ?? [];
  return rows === undefined ? undefined : { rows: Number(rows), columns: Number(columns) };
}
