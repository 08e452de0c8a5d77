/** The state of a solo game restored from a board file. It has no move history, so its shots cannot be undone. */
export interface SavedPosition {
  /**
   * The distinct cells fired at: misses, then hits on sunk ships, then hits on ships afloat. Replayed in this order, no
   * shot is a repeat or triggers a recovery.
   */
  readonly firedCells: readonly number[];
  readonly shotCount: number;
  readonly hitCount: number;
  readonly usedTorpedoCount: number;
}
