import { stringify } from 'csv-stringify/sync';

export type CsvCell = string | number | null | undefined;

/**
 * Returns one line for each row. A string that a spreadsheet would evaluate as a formula, such as `"-1"`, gets a
 * leading apostrophe, so numeric values must be passed as numbers.
 */
export function formatCsvRows(rows: readonly (readonly CsvCell[])[]): string {
  return stringify(rows as CsvCell[][], { escape_formulas: true });
}

/**
 * Returns a memoized function that escapes one field as `formatCsvRows` does. Large files repeat a few names millions
 * of times, and their other fields are numbers, so callers concatenate rows themselves and escape only the names.
 */
export function createCsvEscaper(): (text: string | undefined) => string {
  const cache = new Map<string, string>();
  const escapeField = (text: string): string => formatCsvRows([[text]]).slice(0, -'\n'.length);
  return (text) => (text ? cache.getOrInsertComputed(text, escapeField) : '');
}
