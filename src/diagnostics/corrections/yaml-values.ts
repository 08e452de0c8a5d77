// Helpers for the corrections in this directory, which convert common invalid YAML into the form that the schema accepts.
import { isRecord } from '../../core/json.ts';
import { matchHeading } from '../../input/table.ts';

export type YamlMap = Record<string, unknown>;
/** For each correct key, a pattern that matches its alternative spellings, as normalized by `matchHeading`. */
export type KeyPatterns = Readonly<Record<string, RegExp>>;

/** Returns `map` with each key replaced by its correct spelling. Keys that match none of `patterns` are dropped. */
export function correctKeys(map: YamlMap, patterns: KeyPatterns): YamlMap {
  const correctedMap: YamlMap = {};
  for (const [key, value] of Object.entries(map)) {
    const correctKey = matchHeading(key, patterns);
    if (correctKey) correctedMap[correctKey] = value;
  }
  return correctedMap;
}

export function getEntries(value: unknown): [string, unknown][] {
  return isRecord(value) ? Object.entries(value) : [];
}

/** Returns a scalar as text, and a list of scalars joined by commas. Returns an empty string for a map or a nested list. */
export function stringifyScalars(value: unknown): string {
  const isNested = Array.isArray(value) && value.some((item) => typeof item === 'object');
  return isNested || isRecord(value) ? '' : `${value}`;
}

export function endsInRecognizedKey(path: readonly string[], patterns: KeyPatterns): boolean {
  return matchHeading(path[path.length - 1], patterns) !== undefined;
}
