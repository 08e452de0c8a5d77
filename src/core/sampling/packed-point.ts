// A packed point holds x in the low 16 bits and y in the high 16 bits of one integer, so that one subtraction compares
// both axes (SIMD within a register). Keep this module free of imports: esbuild inlines its constants only then.

/** The packed point (1, 1). */
export const UNIT_MARGIN = 0x0001_0001;
/** One guard bit for each axis, above the largest coordinate. */
export const BOTH_AXES = 0x1000_1000;

export function packPoint(x: number, y: number): number {
  return x | (y << 16);
}

/**
 * Returns the bits of `BOTH_AXES` for the axes on which ships A and B overlap, after A is extended by `margin` in both
 * directions. All arguments are packed points.
 */
export function getOverlappingAxes(startA: number, endA: number, startB: number, endB: number, margin: number): number {
  // A guard bit survives the subtraction only if the difference on its axis is not negative.
  return (BOTH_AXES + margin + endA - startB) & (BOTH_AXES + margin + endB - startA) & BOTH_AXES;
}
