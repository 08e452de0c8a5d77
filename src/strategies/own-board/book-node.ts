// The offsets of one node's fields in `OpeningBook.nodes`. The tree uses the left-child right-sibling representation.

/** The cell that the strategy chooses after the shot history that leads to this node. */
export const SHOT = 0;
/** Encodes the outcome and the ship type that lead here from the parent. */
export const RESULT = 1;
export const NEXT_SIBLING = 2;
/**
 * The first of two child lists: this one for misses and repeats, and the next for hits and sinkings. With separate
 * lists, a lookup seldom visits a sibling, which would be a cache miss.
 */
export const FIRST_CHILD = 3;

export const FIELD_COUNT = 5;
