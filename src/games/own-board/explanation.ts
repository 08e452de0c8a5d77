// The fields that `--explain` adds to a transcript. Probabilities are in [0, 1], rounded to four decimal places.

export interface ShotExplanation {
  /** The probability of a hit, given the results disclosed before the shot. */
  chance: number;
  /** The cell with the highest hit probability. In a tie, the cell that was fired at is preferred. */
  best: string;
  /** The hit probability of `best`. */
  bestChance: number;
  /** Whether `chance` and `bestChance` are estimated rather than computed exactly. */
  estimate: boolean;
  /** Whether the earlier results prove that the shot could not hit. */
  wasted: boolean;
}

/** Totals over one player's explained shots, excluding undone shots. */
export interface ExplanationSummary {
  shots: number;
  hits: number;
  /** The sum of the shots' hit probabilities. */
  expectedHits: number;
  /** The number of shots at a cell with the highest hit probability. */
  bestShots: number;
  wasted: number;
  /** Whether any of the probabilities is an estimate. */
  estimate: boolean;
}
