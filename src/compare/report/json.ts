import type { Comparison } from '../comparison.ts';

/** Omits `timing`, so that the same run always produces the same JSON. */
export function formatComparisonJson({ timing, ...comparison }: Comparison): string {
  return `${JSON.stringify(comparison)}\n`;
}
