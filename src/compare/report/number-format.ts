import type { Interval } from '../score/statistics.ts';

/** Fills a table cell whose statistic is undefined. */
export const MISSING_VALUE = '-';

export function formatDecimal(value: number, decimalPlaces: number): string {
  return value.toFixed(decimalPlaces);
}

export function formatTwoDecimals(value: number): string {
  return formatDecimal(value, 2);
}

/** Formats a `rate` from 0 to 1, for example as `66.0%`. */
export function formatPercent(rate: number, decimalPlaces = 1): string {
  return `${formatDecimal(rate * 100, decimalPlaces)}%`;
}

export function formatSignedInteger(value: number): string {
  const integer = Math.round(value);
  return integer > 0 ? `+${integer}` : `${integer}`;
}

export function formatInterval(interval: Interval | undefined, formatBound: (bound: number) => string): string {
  return interval ? interval.map((bound) => formatBound(bound)).join(' to ') : MISSING_VALUE;
}
