/**
 * The indexes of a candidate shot's feature vector. Except for `HitProbability` and `Clearance`, each probability is a
 * fraction of the highest hit probability on the board. A cell's border is the unknown neighbors that the touching
 * rule would clear if the cell held a ship.
 */
export const Feature = {
  HitProbability: 0,
  RelativeHitProbability: 1,
  /** The probability of a hit on a ship of one cell. */
  OneCellHit: 2,
  /** The probability of a hit on a ship of two cells. */
  TwoCellHit: 3,
  /** The probability that no ship covers or touches the cell, so that no sinking would clear it without a shot. */
  Clearance: 4,

  // The fraction of the four orthogonal or diagonal neighbors that are unknown.
  UnknownSides: 5,
  UnknownDiagonals: 6,
  // Their mean hit probability.
  HotSides: 7,
  HotDiagonals: 8,

  /** The highest probability among the cell's four links. A ship whose direction is clear sinks with few misses. */
  BestLink: 9,
  /** Sums each link's probability times the hit probability of its other cell, where a shot would find the same ship. */
  HotLinks: 10,

  /** The hit probability times the size of the cell's border. */
  Border: 11,
  /** Sums each link's probability times the size of the border of its other cell. */
  LinkedBorder: 12,
  /** The mean size of the borders of the four diagonal neighbors. */
  DiagonalBorder: 13,

  /** The cell's color, 0 or 1. One color suffices to find every ship of two or more cells. */
  Checkerboard: 14,
} as const;

export const FEATURE_COUNT = Feature.Checkerboard + 1;

/** Bit flags for the size classes with a ship afloat. Each combination has its own weights. */
export const Situation = {
  OneAfloat: 1,
  TwoAfloat: 2,
  LongAfloat: 4,
} as const;

export const SITUATION_COUNT = 2 * Situation.LongAfloat;

/** Returns the combination of `Situation` flags for the ship `sizes` that are afloat. */
export function classifySituation(sizes: readonly number[]): number {
  let situation = 0;
  for (const size of sizes) {
    if (size === 1) situation |= Situation.OneAfloat;
    else situation |= size === 2 ? Situation.TwoAfloat : Situation.LongAfloat;
  }
  return situation;
}
