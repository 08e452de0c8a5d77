export type HealthCause = 'shells' | 'restock' | 'reef' | 'mend' | 'decay';

export interface SkirmishTurn {
  type: 'turn';
  player: string;
  expects: 'aim';
  /** The number of the day on which the aimed cannons fire. */
  day: number;
  /** The maximum number of cells to aim at: one per ship afloat. */
  cannons: number;
}

export type SkirmishEvent =
  | { type: 'shot'; player: string; target: string; cell: string; x: number; y: number; result: 'miss' | 'hit' }
  | { type: 'aimed'; player: string; cells: string[] }
  /** A day started. */
  | { type: 'dawn'; day: number }
  | { type: 'drifted'; player: string; from: string; cell: string }
  /** The health of the ship on `cell` changed to `health`. For a restock, `from` is the cell of the donor ship. */
  | { type: 'health'; player: string; cell: string; cause: HealthCause; health: number; from?: string }
  | { type: 'sank'; player: string; cell: string }
  /** `player` lost ships on this day, and has `ships` remaining. */
  | { type: 'afloat'; player: string; ships: number }
  /** A day ended. `ships` lists the ships still afloat. */
  | { type: 'day'; day: number; ships: { player: string; cell: string; health: number }[] };
