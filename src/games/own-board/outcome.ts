// The outcome of a shot as an integer. Hot loops rely on these values: `outcome >> 1` is 1 for `HIT` and `SUNK`, and 0
// otherwise.

export const MISS = 0;
export const REPEAT = 1;
export const HIT = 2;
export const SUNK = 3;

export type Code = typeof MISS | typeof REPEAT | typeof HIT | typeof SUNK;
