// What a strategy knows about one cell of its opponent's board.
export const UNKNOWN = 0;
/** A hit on a ship that is afloat, or that has not been distinguished from a sunk ship. */
export const HIT = 1;
/** Holds no ship that is afloat: water, a sunk ship, or the padding around the board. */
export const CLEAR = 2;

export type Code = typeof UNKNOWN | typeof HIT | typeof CLEAR;
