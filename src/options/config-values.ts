// Converts the options whose syntax differs from that of the config key they set. The config's schema validates the result.
import { parseAssignment } from './assignment.ts';
import { rejectFlagValue } from './invalid-flag.ts';

export const BOARD_SIZE_PATTERN = /^\s*(\d+)\s*[xX\u00d7]\s*(\d+)\s*$/;

/** Converts `8x12` to `{ rows: '8', columns: '12' }`. Returns undefined if `size` has another format. */
export function parseBoardSize(size: string): { rows: string; columns: string } | undefined {
  const [, rows, columns] = BOARD_SIZE_PATTERN.exec(size) ?? [];
  return rows ? { rows, columns } : undefined;
}

export function parseSizeOption(text: string): object {
  return parseBoardSize(text) ?? rejectFlagValue('--size', 'ROWSxCOLUMNS', text, 'For example: --size 8x12.');
}

/** Converts `NAME=VALUE` to a map of one rule. A dotted name, such as `prices.shield`, selects a nested key. */
export function parseRuleOption(text: string): unknown {
  const rule = parseAssignment(text);
  if (!rule || /\s/.test(rule.name)) {
    rejectFlagValue('--rule', 'NAME=VALUE', text, 'For example: --rule touching=none.');
  }
  return createNestedValue(rule.name.split('.'), rule.value);
}

/** `createNestedValue(['a', 'b'], 1)` returns `{ a: { b: 1 } }`. */
export function createNestedValue(path: readonly string[], value: unknown): unknown {
  return path.reduceRight((nested, key) => ({ [key]: nested }), value);
}
