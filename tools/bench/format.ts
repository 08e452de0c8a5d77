import type { ResourceUsage } from './workspace.ts';

/** Formats `count` per second to three significant digits. */
export function formatRate(count: number, seconds: number): string {
  return Number((count / seconds).toPrecision(3)).toLocaleString('en-US');
}

export function formatUsage({ seconds, peakMebibytes }: ResourceUsage): string {
  return `${seconds.toFixed(2)} s, ${Math.round(peakMebibytes)} MiB`;
}
