import type { SourceLocation } from '../../core/issue.ts';
import { isRecord } from '../../core/json.ts';
import { createSourceText, type SourceText } from '../source-text.ts';

/** The keys and list indexes that lead from the root of a config to one value. */
export type KeyPath = readonly (string | number)[];

/** The source text of one config value. */
export interface ValueText extends SourceText {
  /** The value has no quotes, so YAML may have parsed it as something other than a string. */
  readonly isUnquoted?: boolean;
  /** A `#` follows the value on its line. The user may have meant the comment as part of the value. */
  readonly hasTrailingComment?: boolean;
}

/** One of the sources that a game's config is merged from: a preset, a file or a flag. */
export interface ConfigLayer<Value = unknown> {
  readonly value: Value;
  /** The path of the layer's file. Paths in `value` are relative to its directory. */
  readonly file?: string;
  /** The layer is a save, whose players replace those of earlier layers instead of merging with them. */
  readonly isSave?: boolean;
  /** Returns the location of the value at `path`, or of its key, or else of its nearest ancestor. */
  getLocation(path: KeyPath, part?: 'key'): SourceLocation | undefined;
  getSourceText(path: KeyPath): ValueText;
}

export function getValueAt(root: unknown, path: KeyPath): unknown {
  return path.reduce((parent, key) => (parent as Record<string, unknown> | undefined)?.[key], root);
}

/** Creates a layer with no YAML source. If it comes from a flag, every location is the argument in `flagText`. */
export function createValueLayer<Value>(value: Value, flagText?: string): ConfigLayer<Value> {
  const location =
    flagText === undefined
      ? undefined
      : { source: { name: 'command line', text: flagText }, offset: flagText.indexOf(' ') + 1 };
  return {
    value,
    getLocation: () => location,
    getSourceText: (path) => createSourceText({ name: path.join('.'), text: String(getValueAt(value, path)) }),
  };
}

/** Merges two maps recursively by key. Any other `override`, including a list, replaces `base`. */
export function mergeDeep(base: unknown, override: unknown): unknown {
  if (override === undefined) return base;
  if (!isRecord(base) || !isRecord(override)) return override;
  const keys = new Set([...Object.keys(base), ...Object.keys(override)]);
  return Object.fromEntries([...keys].map((key) => [key, mergeDeep(base[key], override[key])]));
}

/** Returns the last layer that has a value at `path`, which is the value that takes effect. */
export function findDefiningLayer<Value>(
  layers: readonly ConfigLayer<Value>[],
  path: KeyPath,
): ConfigLayer<Value> | undefined {
  return layers.findLast(({ value }) => getValueAt(value, path) !== undefined);
}
