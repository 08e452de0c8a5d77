export interface Assignment {
  readonly name: string;
  readonly value: string;
}

/**
 * Splits `NAME=VALUE` and trims both parts. Returns `undefined` if `text` has no `=` or either part is empty.
 * With `separator: 'first'` the value may contain `=`; with `'last'` the name may.
 */
export function parseAssignment(text: string, separator: 'first' | 'last' = 'first'): Assignment | undefined {
  const separatorIndex = separator === 'first' ? text.indexOf('=') : text.lastIndexOf('=');
  if (separatorIndex < 0) return undefined;
  const name = text.slice(0, separatorIndex).trim();
  const value = text.slice(separatorIndex + 1).trim();
  return name && value ? { name, value } : undefined;
}
