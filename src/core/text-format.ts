const MAX_QUOTE_LENGTH = 40;
const THOUSANDS_BOUNDARY_PATTERN = /(?<!\..*)\B(?=(\d{3})+(\.|$))/g;
const WHITESPACE_OR_CONTROL_PATTERN = /[\s\p{Cc}]+/gu;

/** Returns `count` with `noun` in the singular or the regular plural: `1 ship`, `2 ships`. */
export function formatCount(count: number, noun: string): string {
  return `${formatInteger(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/**
 * Adds thousands separators to the integer part: `1,000,000`. It avoids `toLocaleString`, whose first call adds 10% to a
 * short run.
 */
export function formatInteger(value: number): string {
  return String(value).replace(THOUSANDS_BOUNDARY_PATTERN, ',');
}

/** Returns a list such as `a, b or c`. */
export function formatAlternatives(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} or ${items.at(-1)}`;
}

/** Returns user input as a JSON string literal for use in a message, truncated to `MAX_QUOTE_LENGTH` characters. */
export function quoteText(text: string): string {
  return JSON.stringify(truncateText(text, MAX_QUOTE_LENGTH));
}

/** Returns `text`, or its first `maxLength` characters and an ellipsis if it is longer. */
export function truncateText(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength)}…` : text;
}

/** Replaces each run of whitespace and control characters with one space, and trims the result. */
export function collapseWhitespace(text: string): string {
  return text.replace(WHITESPACE_OR_CONTROL_PATTERN, ' ').trim();
}
