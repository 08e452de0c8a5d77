import { getShipSizes } from '../../core/fleet.ts';
import type { Comparison } from '../comparison.ts';
import type { Manifest } from '../plan/manifest.ts';

/** Inclusive bounds on a value. */
interface ValueRange {
  readonly min: number;
  readonly max: number;
}

/** Returns the lowest and highest score of a solo game. At best, each torpedo sinks one of the largest ships. */
function getScoreRange({ config: { fleet, rules }, cap }: Manifest): ValueRange {
  const torpedoCount = 'torpedoes' in rules ? rules.torpedoes : 0;
  const minShotCount = getShipSizes(fleet)
    .sort((a, b) => b - a)
    .reduce((sum, size, index) => sum + (index < torpedoCount ? 1 : size), 0);
  const max = cap + 1;
  return { min: Math.min(minShotCount, max), max };
}

const INTERVAL_COLUMNS = ['ci95_low', 'ci95_high', 'adjusted_ci95_low', 'adjusted_ci95_high'] as const;

/**
 * Returns a copy of `comparison` for display, with intervals and adjusted estimates clamped to the possible scores or
 * differences. The true mean lies in that range, so coverage is not reduced. CSV and JSON are stored formats, and keep
 * the unclamped values.
 */
export function clampEstimates(comparison: Comparison): Comparison {
  if (comparison.versus) return comparison;
  const scoreRange = getScoreRange(comparison.run);
  const differenceRange = { min: scoreRange.min - scoreRange.max, max: scoreRange.max - scoreRange.min };
  return {
    ...comparison,
    summary: comparison.summary.map((row) => clampColumns(row, ['adjusted_mean', ...INTERVAL_COLUMNS], scoreRange)),
    pairs: comparison.pairs.map((row) => clampColumns(row, ['adjusted_diff', ...INTERVAL_COLUMNS], differenceRange)),
  };
}

function clampColumns<Row>(row: Row, columns: readonly (keyof Row)[], { min, max }: ValueRange): Row {
  const clampedEntries = columns.map((column) => {
    const value = row[column];
    return [column, typeof value === 'number' ? Math.min(max, Math.max(min, value)) : value];
  });
  return { ...row, ...Object.fromEntries(clampedEntries) };
}
