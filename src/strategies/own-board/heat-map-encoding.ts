// The integer encodings of `HeatMap`. Keep this module free of imports: esbuild inlines its constants only then.

// A cell's four runs are the four bytes of one integer. These are the bit offsets of the bytes.
export const LEFT = 0;
export const RIGHT = 8;
export const UP = 16;
export const DOWN = 24;
const RUN_MASK = 0xff;
const AXIS_MASK = 0xffff;

// A sort key packs a score above an inverted position (a column or a row), so that one integer maximum finds the best
// score and, among equal scores, the lowest position.
const POSITION_BITS = 8;
const MAX_POSITION = 0xff;

/** Returns the run in `direction`, which is `LEFT`, `RIGHT`, `UP` or `DOWN`. */
export function getRun(packedRuns: number, direction: number): number {
  return (packedRuns >> direction) & RUN_MASK;
}

/** Returns `packedRuns` with `run` in `direction`. */
export function replaceRun(packedRuns: number, direction: number, run: number): number {
  return (packedRuns & ~(RUN_MASK << direction)) | (run << direction);
}

/** Returns the two runs of one axis as one integer, which `getHorizontalRuns` and `getVerticalRuns` also return. */
export function packAxisRuns(runBefore: number, runAfter: number): number {
  return runBefore | (runAfter << RIGHT);
}

export function getHorizontalRuns(packedRuns: number): number {
  return packedRuns & AXIS_MASK;
}

export function getVerticalRuns(packedRuns: number): number {
  return packedRuns >>> UP;
}

export function encodeSortKey(score: number, position: number): number {
  return (score << POSITION_BITS) | (MAX_POSITION ^ position);
}

export function getKeyScore(sortKey: number): number {
  return sortKey >> POSITION_BITS;
}

export function getKeyPosition(sortKey: number): number {
  return ~sortKey & MAX_POSITION;
}
