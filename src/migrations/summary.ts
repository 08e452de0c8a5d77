// In version 0.1.0, the rows of a solo comparison's summary.json lack the `adjusted_*` columns.

interface StoredSummary {
  versus: boolean;
  run: { removesLuck?: true };
  summary: object[];
  pairs: object[];
}

const NULL_INTERVAL = { adjusted_ci95_low: null, adjusted_ci95_high: null };
const NULL_SUMMARY_COLUMNS = { adjusted_mean: null, ...NULL_INTERVAL };
const NULL_PAIR_COLUMNS = { adjusted_diff: null, ...NULL_INTERVAL, adjusted_p_value: null };

/** Returns `stored` with null `adjusted_*` columns if it is a solo comparison of raw scores, and otherwise unchanged. */
export function migrateSummary<Summary extends StoredSummary>(stored: Summary): Summary {
  if (stored.versus || stored.run.removesLuck) return stored;
  return {
    ...stored,
    summary: stored.summary.map((row) => ({ ...row, ...NULL_SUMMARY_COLUMNS })),
    pairs: stored.pairs.map((row) => ({ ...row, ...NULL_PAIR_COLUMNS })),
  };
}
