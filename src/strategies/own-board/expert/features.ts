/** The indexes of a candidate shot's feature vector. Most features range from 0 to 1. */
export const Feature = {
  HitProbability: 0,
  /** `HitProbability` as a fraction of the highest on the board. */
  RelativeHitProbability: 1,
  SinkProbability: 2,
  /** How strongly a first hit on this cell would indicate the ship's orientation. */
  OrientationBias: 3,
  /** The fraction of the four orthogonal neighbors that are on the board. */
  OnBoardSides: 4,
  /** The fraction of the four orthogonal neighbors that are hits. */
  HitSides: 5,
  /** The mean first-hit probability of the four orthogonal neighbors, as a fraction of the highest on the board. */
  FirstHitSides: 6,

  // For each of the five neighbor rings (see `createNeighborRings`), the fraction of its cells that are unknown.
  UnknownSides: 7,
  UnknownDiagonals: 8,
  UnknownTwoAway: 9,
  UnknownKnightMoves: 10,
  UnknownFarDiagonals: 11,

  // For each neighbor ring, the mean squared relative heat of the smallest unhit ship.
  HotSides: 12,
  HotDiagonals: 13,
  HotTwoAway: 14,
  HotKnightMoves: 15,
  HotFarDiagonals: 16,

  // One block of `ShipFeature`s for each size class: two cells, three cells, and longer.
  TwoHeat: 17,
  TwoLateFinds: 18,
  TwoLattice: 19,
  TwoPlan: 20,
  ThreeHeat: 21,
  ThreeLateFinds: 22,
  ThreeLattice: 23,
  ThreePlan: 24,
  LongHeat: 25,
  LongLateFinds: 26,
  LongLattice: 27,
} as const;

export const FEATURE_COUNT = Feature.LongLattice + 1;

/** The offsets within a size class's block of features. Each is multiplied by the expected number of unhit ships. */
export const ShipFeature = {
  /** The ship's heat on this cell, as a fraction of its highest heat. */
  Heat: 0,
  /** Like `Heat`, but discounts each placement that a shot at another high-probability cell would find anyway. */
  LateFinds: 1,
  /** See `DiagonalLattices.getRelativeScore`. */
  Lattice: 2,
  /** See `SearchPlan.getShotProbability`. Ships longer than three cells lack this feature. */
  Plan: 3,
} as const;

/** Bit flags for the size classes with an unhit ship, and for a damaged ship. Each combination has its own weights. */
export const Situation = {
  TwoUnhit: 1,
  ThreeUnhit: 2,
  LongUnhit: 4,
  Damaged: 8,
} as const;
export type Situation = (typeof Situation)[keyof typeof Situation];

export const SITUATION_COUNT = 2 * Situation.Damaged;

export interface SizeClass {
  readonly firstFeatureIndex: number;
  readonly situationFlag: Situation;
  readonly hasPlan: boolean;
}

const TWO_CELL_CLASS: SizeClass = {
  firstFeatureIndex: Feature.TwoHeat,
  situationFlag: Situation.TwoUnhit,
  hasPlan: true,
};
const THREE_CELL_CLASS: SizeClass = {
  firstFeatureIndex: Feature.ThreeHeat,
  situationFlag: Situation.ThreeUnhit,
  hasPlan: true,
};
const LONG_CLASS: SizeClass = {
  firstFeatureIndex: Feature.LongHeat,
  situationFlag: Situation.LongUnhit,
  hasPlan: false,
};

export function getSizeClass(size: number): SizeClass {
  if (size === 2) return TWO_CELL_CLASS;
  return size === 3 ? THREE_CELL_CLASS : LONG_CLASS;
}
