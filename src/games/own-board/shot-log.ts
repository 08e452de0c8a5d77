/** The facts about a counted shot that `undo` needs. */
export interface ShotLogEntry {
  readonly shooterSeat: number;
  readonly targetSeat: number;
  readonly cell: number;
  readonly isTorpedo: boolean;
  readonly isHit: boolean;
  readonly isRepeat: boolean;
}

// Each entry is packed into one 31-bit integer, because a million entry objects would take 100 MiB. From high bits to
// low: the cell (16 bits), the shooter's seat and the target's seat (6 bits each, for `LIMITS.playerCount`), 3 flags.
const CELL_SHIFT = 15;
const SHOOTER_SHIFT = 9;
const TARGET_SHIFT = 3;
const SEAT_MASK = 0b111111;
const REPEAT_FLAG = 0b100;
const TORPEDO_FLAG = 0b010;
const HIT_FLAG = 0b001;

/** The counted shots of a game, in the order fired. */
export class ShotLog {
  private readonly packedEntries: number[] = [];

  push(entry: ShotLogEntry): void {
    this.packedEntries.push(packEntry(entry));
  }

  /** Returns the cells of the last `count` shots, oldest first. */
  getLastCells(count: number): number[] {
    return this.packedEntries.slice(this.packedEntries.length - count).map((bits) => unpackEntry(bits).cell);
  }

  /** Removes the last entry that satisfies `predicate` and all later entries, and returns them newest first. */
  popThroughLast(predicate: (entry: ShotLogEntry) => boolean): ShotLogEntry[] {
    const index = this.packedEntries.findLastIndex((bits) => predicate(unpackEntry(bits)));
    return index < 0 ? [] : this.packedEntries.splice(index).reverse().map(unpackEntry);
  }
}

function packEntry({ shooterSeat, targetSeat, cell, isTorpedo, isHit, isRepeat }: ShotLogEntry): number {
  const flags = (isRepeat ? REPEAT_FLAG : 0) | (isTorpedo ? TORPEDO_FLAG : 0) | (isHit ? HIT_FLAG : 0);
  return (cell << CELL_SHIFT) | (shooterSeat << SHOOTER_SHIFT) | (targetSeat << TARGET_SHIFT) | flags;
}

function unpackEntry(bits: number): ShotLogEntry {
  return {
    cell: bits >> CELL_SHIFT,
    shooterSeat: (bits >> SHOOTER_SHIFT) & SEAT_MASK,
    targetSeat: (bits >> TARGET_SHIFT) & SEAT_MASK,
    isRepeat: (bits & REPEAT_FLAG) !== 0,
    isTorpedo: (bits & TORPEDO_FLAG) !== 0,
    isHit: (bits & HIT_FLAG) !== 0,
  };
}
