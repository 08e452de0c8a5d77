// How a game ended for one seat. The journal stores these codes, so their values must not change.
export const WON = 0;
export const LOST = 1;
export const DRAW = 2;
export const UNFINISHED = 3;
export const FORFEIT = 4;

export type Code = typeof WON | typeof LOST | typeof DRAW | typeof UNFINISHED | typeof FORFEIT;
