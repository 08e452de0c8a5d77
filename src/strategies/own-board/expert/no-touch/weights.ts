// Trained as docs/expert.md describes. `node tools/expert/no-touch/tune.ts` overwrites this file. Do not edit.

/** Weights in tenths: a row for each `Feature`, and a column for each combination of `Situation` flags. */
export const NO_TOUCH_WEIGHTS: readonly (readonly number[])[] = [
  [0, -149, 45, -313, 77, -240, 38, -570], // HitProbability
  [0, 132, 237, 279, 457, 183, 489, 346], // RelativeHitProbability
  [0, 123, 0, 378, 0, 265, 0, -75], // OneCellHit
  [0, 0, 199, -107, 0, 0, 151, 350], // TwoCellHit
  [0, -162, 34, 288, 34, 598, 260, -272], // Clearance
  [0, -33, 135, -177, 38, -3, 446, -309], // UnknownSides
  [0, -97, -180, 259, -16, -58, 176, 192], // UnknownDiagonals
  [0, -297, -20, 147, -183, 32, 173, -155], // HotSides
  [0, -354, -50, -261, -4, 73, -34, -65], // HotDiagonals
  [0, 0, 11, 491, 94, 305, 40, 802], // BestLink
  [0, 0, -85, 65, -154, -203, -29, -826], // HotLinks
  [0, 526, 152, 167, 93, 157, -119, 74], // Border
  [0, 0, -137, 432, 164, 242, 52, 887], // LinkedBorder
  [0, 208, -123, -198, -45, -46, -163, -596], // DiagonalBorder
  [0, -1, -41, -3, 12, -2, -232, -1], // Checkerboard
];
