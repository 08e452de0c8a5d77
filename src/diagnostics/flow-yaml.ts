import { stringify } from 'yaml';

const ONE_LINE_OPTIONS = {
  collectionStyle: 'flow',
  lineWidth: 0,
  blockQuote: false,
  doubleQuotedAsJSON: true,
  aliasDuplicateObjects: false,
} as const;

/** Returns `key: value` as one line of YAML. */
export function formatYamlLine(key: string, value: unknown): string {
  return `${key}: ${formatFlowYaml(value)}`;
}

/** Returns `value` as one line of flow-style YAML. */
export function formatFlowYaml(value: unknown): string {
  return stringify(value, ONE_LINE_OPTIONS).trim();
}
