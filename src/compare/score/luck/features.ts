/**
 * The indexes of the features that predict how many shots a hit on one ship would save. `FeatureExtractor` computes
 * them. The indexes are a stored format: journals hold each game's measures in this order.
 *
 * The "search" is the hunt for the ships not yet hit, as `SearchLengthModel` estimates it. Three factors recur:
 * - Reduction: the decrease in the expected length of a systematic search when this ship is found.
 * - RemainingSearch: `n / (n + 1)`, where `n` other ships have not been hit.
 * - Cleared: the number of open neighbors that a hit would rule out for other ships under the `touching` rule.
 */
export const Feature = {
  /** The constant 1, so that this measure is the plain sum of the innovations. */
  AnyHit: 0,

  // These are nonzero only for a ship that has not been hit.
  FirstHit: 1,
  SearchReduction: 2,
  /** The reduction computed from the square roots of the search lengths, and from their squares. */
  SqrtSearchReduction: 3,
  SquaredSearchReduction: 4,
  /** The reduction times the fraction of this ship's placements that cover the target. */
  ReductionTimesProbability: 5,
  ReductionOverSize: 6,
  /** The reduction times the probability that the shot hits a damaged ship. */
  ReductionTimesDamagedProbability: 7,
  /** The reduction for a search by random shots, as a fraction of the open cells and as a number of cells. */
  RandomSearchReduction: 8,
  RandomSearchReductionInCells: 9,
  FirstHitTimesOpenFraction: 10,
  /** The number of this ship's placements that cover the target, divided by its size. */
  FirstHitTimesCoverage: 11,
  FirstHitTimesRemainingSearch: 12,
  /** The ship's size times the expected search length after it is found, divided by the number of cells. */
  FirstHitTimesSizeAndSearch: 13,
  FirstHitTimesCleared: 14,

  // These are nonzero only for a damaged ship.
  LaterHitOverSize: 15,
  LaterHitTimesRemainingSearch: 16,
  /** The expected reduction from finding another ship with this shot. */
  LaterHitTimesExpectedReduction: 17,
  /** The square root of the ship's placement count after a miss, minus that after a hit. */
  LaterHitNarrowing: 18,
  /** Equal to `LaterHitNarrowing` once every ship has been hit, and 0 before. */
  LaterHitNarrowingAtEnd: 19,
  LaterHitTimesCleared: 20,

  Count: 21,
} as const;
