// The constants of `BoardState`. Keep this module free of imports: esbuild inlines its constants only then.

/** The `typeIndex` of a report that does not disclose the ship's type. */
export const UNKNOWN_TYPE = -1;

/** The ship ID of a cell without a ship. */
export const WATER = 0;
/** The state of a cell is `(shipId << 1) | FIRED_BIT` once it is fired at, and `shipId << 1` before. */
export const FIRED_BIT = 1;
