// Whether a `FiringOrderStrategy` has fired at a cell.
export const OPEN = 0;
/** Counts as fired at, because a sinking disclosed the cell. */
export const DISCLOSED = 1;
export const FIRED = 2;
