// The innermost loop of a comparison. Whether a shot hits is unpredictable, so a branch on it would often be
// mispredicted. To avoid that branch, ship IDs start at 1 and water is treated as ship 0, which never sinks: a miss
// then runs the same instructions as a hit.

import { getCellCount } from '../../core/board.ts';
import { getShipSizes, getShipTypeIndexes } from '../../core/fleet.ts';
import { getBorderCells, getFirstCell, getPlacementStride, getShipCells, type Layout } from '../../core/layout.ts';
import { createOffHeapArray } from '../../core/off-heap-array.ts';
import { FIRED_BIT, UNKNOWN_TYPE, WATER } from './board-constants.ts';
import * as Outcome from './outcome.ts';
import { areSunkCellsPublic, type BoardSetup } from './rules.ts';

export { UNKNOWN_TYPE };
export const NO_CELLS: readonly number[] = [];

/** Everything that the rules disclose about a shot, and nothing more: built-in strategies receive this object. */
export interface ShotReport {
  cell: number;
  outcome: Outcome.Code;
  /** Valid after `HIT` or `SUNK`: the index of the ship's type in the fleet, or `UNKNOWN_TYPE` if undisclosed. */
  typeIndex: number;
  /** Valid after `SUNK`: the cells of the ship, or empty if they are not public. */
  sunkCells: readonly number[];
  /** Valid after `SUNK`: the cells that `revealBorder` marked as fired at. */
  borderCells: readonly number[];
  /** The cells that no longer count as fired at, because their ship recovered. */
  recoveredCells: readonly number[];
}

/** The shots fired so far are the first `shotCount` elements of `encodedShots`. */
export interface ShotBuffer {
  readonly encodedShots: Int32Array;
  shotCount: number;
}

/** One fleet on its board, and the effect of shots on it. Single games and comparisons share this class. */
export class BoardState {
  afloatCount = 0;
  private readonly setup: BoardSetup;
  private readonly sizeByShip: Int32Array;
  private readonly typeIndexByShip: Int32Array;
  private readonly placementByShip: Int32Array;
  /** The number of cells not yet hit. The entry for `WATER` is never positive. */
  private readonly intactCountByShip: Int32Array;
  private readonly cellStates: Int16Array;
  /** All zeros. Copying this array into `cellStates` is several times faster than `fill(0)`. */
  private readonly emptyCellStates: Int16Array;
  private readonly hasRecovery: boolean;
  private readonly disclosesTypeOnHit: boolean;
  private readonly disclosesTypeOnSinking: boolean;
  private readonly disclosesSunkCells: boolean;
  /** Under `recovery`, the ID of the ship that the previous shot hit without sinking. Otherwise `WATER`. */
  private damagedShipId = WATER;
  /**
   * A stack of changes for `restoreCheckpoint`. A checkpoint is the pair `afloatCount, ~damagedShipId`, whose second
   * entry is negative. Every other entry is a cell whose `FIRED_BIT` was toggled.
   */
  private readonly undoLog: number[] | undefined;
  private readonly report: ShotReport = {
    cell: 0,
    outcome: Outcome.MISS,
    typeIndex: UNKNOWN_TYPE,
    sunkCells: NO_CELLS,
    borderCells: NO_CELLS,
    recoveredCells: NO_CELLS,
  };

  /** The board is empty until `loadLayout` is called. Checkpoints require `supportsUndo`. */
  constructor(setup: BoardSetup, supportsUndo: boolean) {
    this.setup = setup;
    this.sizeByShip = createOffHeapArray([0, ...getShipSizes(setup.fleet)]);
    this.typeIndexByShip = createOffHeapArray([UNKNOWN_TYPE, ...getShipTypeIndexes(setup.fleet)]);
    this.placementByShip = createOffHeapArray(new Int32Array(this.sizeByShip.length));
    this.intactCountByShip = createOffHeapArray(new Int32Array(this.sizeByShip.length));
    this.emptyCellStates = new Int16Array(getCellCount(setup.board));
    this.cellStates = this.emptyCellStates.slice();
    this.hasRecovery = setup.rules.recovery;
    this.disclosesTypeOnHit = setup.rules.nameShip === 'on-hit';
    this.disclosesTypeOnSinking = setup.rules.nameShip !== 'never';
    this.disclosesSunkCells = areSunkCellsPublic(setup.rules);
    this.undoLog = supportsUndo ? [] : undefined;
  }

  /** Clears the board, and places the layout that starts at `layouts[offset]`. */
  loadLayout(layouts: Layout, offset = 0): void {
    const { sizeByShip, cellStates } = this;
    const { columns } = this.setup.board;
    cellStates.set(this.emptyCellStates);
    this.intactCountByShip[WATER] = 0;
    for (let shipId = 1; shipId < sizeByShip.length; shipId++) {
      const placement = layouts[offset + shipId - 1];
      const size = sizeByShip[shipId];
      const stride = getPlacementStride(placement, columns);
      let cell = getFirstCell(placement);
      for (let index = 0; index < size; index++, cell += stride) cellStates[cell] = shipId << 1;
      this.placementByShip[shipId] = placement;
      this.intactCountByShip[shipId] = size;
    }
    this.afloatCount = sizeByShip.length - 1;
    this.damagedShipId = WATER;
  }

  /** A shot at a cell already fired at is a repeat, unless it is a torpedo and the ship on that cell is afloat. */
  isRepeatShot(cell: number, isTorpedo: boolean): boolean {
    return this.isFiredAt(cell) && !(isTorpedo && this.intactCountByShip[this.getShipIdAt(cell)] > 0);
  }

  /** Fires a counted shot. To avoid allocation, every call overwrites and returns the same report object. */
  fireShot(cell: number, isTorpedo: boolean): Readonly<ShotReport> {
    const { report } = this;
    const state = this.cellStates[cell];
    const shipId = state >> 1;
    report.cell = cell;
    if (isTorpedo && this.intactCountByShip[shipId] > 0) {
      this.markFiredAt(this.getCellsOfShip(shipId));
      this.sinkShip(shipId, isTorpedo);
    } else if ((state & FIRED_BIT) !== 0) {
      report.outcome = Outcome.REPEAT;
    } else {
      this.cellStates[cell] = state | FIRED_BIT;
      this.undoLog?.push(cell);
      // Branchless `shipId === WATER ? MISS : HIT`: the shift spreads the sign bit of `-shipId` into a mask.
      report.outcome = (((WATER - shipId) >> 31) & Outcome.HIT) as Outcome.Code;
      report.typeIndex = this.disclosesTypeOnHit ? this.typeIndexByShip[shipId] : UNKNOWN_TYPE;
      if (--this.intactCountByShip[shipId] === 0) this.sinkShip(shipId, false);
    }
    if (this.hasRecovery) this.applyRecovery(report.outcome >= Outcome.HIT ? shipId : WATER);
    return report;
  }

  /**
   * A fast path of `fireShot` for consecutive misses, which builds no reports and supports neither recovery nor undo.
   * Consumes `queue` backward from index `queueLength - 1`, appending each miss to `buffer` and skipping cells already
   * fired at. Stops before the first hit, or when `buffer` holds `maxShotCount` shots. Returns the new queue length.
   */
  fireMisses(
    queue: Uint16Array,
    queueLength: number,
    buffer: ShotBuffer,
    maxShotCount: number,
    onCellConsumed?: (cell: number) => void,
  ): number {
    const { cellStates } = this;
    const { encodedShots } = buffer;
    let { shotCount } = buffer;
    let remainingCount = queueLength;
    for (; remainingCount > 0 && shotCount < maxShotCount; remainingCount--) {
      const cell = queue[remainingCount - 1];
      const state = cellStates[cell];
      // `unfiredBit` is 0 for a cell already fired at, which masks out its ship and leaves its shot uncounted.
      const unfiredBit = ~state & FIRED_BIT;
      if ((state & -unfiredBit) !== WATER) break;
      cellStates[cell] = state | FIRED_BIT;
      encodedShots[shotCount] = cell;
      shotCount += unfiredBit;
      onCellConsumed?.(cell);
    }
    buffer.shotCount = shotCount;
    return remainingCount;
  }

  /** Returns the index of the first of `cells` that holds a ship. Reads the hidden layout: not for strategies. */
  countLeadingMisses(cells: Uint16Array): number {
    let missCount = 0;
    while (this.getShipIdAt(cells[missCount]) === WATER) missCount++;
    return missCount;
  }

  /** Returns all cells of the ship on `cell`. Reads the hidden layout: not for strategies. */
  getShipCellsAt(cell: number): number[] {
    return this.getCellsOfShip(this.getShipIdAt(cell));
  }

  /** Returns the type index of the ship on `cell`. Reads the hidden layout: not for strategies. */
  getShipTypeIndexAt(cell: number): number {
    return this.typeIndexByShip[this.getShipIdAt(cell)];
  }

  saveCheckpoint(): void {
    this.undoLog?.push(this.afloatCount, ~this.damagedShipId);
  }

  /** Reverts the board to the latest checkpoint, which must exist, and discards that checkpoint. */
  restoreCheckpoint(): void {
    const popEntry = (): number => this.undoLog?.pop() as number;
    let entry = popEntry();
    for (; entry >= 0; entry = popEntry()) this.toggleCell(entry);
    this.damagedShipId = ~entry;
    this.afloatCount = popEntry();
  }

  private sinkShip(shipId: number, isTorpedo: boolean): void {
    const { report } = this;
    const { board, rules } = this.setup;
    this.afloatCount--;
    if (!rules.tellSinking) return;
    report.outcome = Outcome.SUNK;
    report.typeIndex = this.disclosesTypeOnSinking ? this.typeIndexByShip[shipId] : UNKNOWN_TYPE;
    report.sunkCells = isTorpedo || this.disclosesSunkCells ? this.getCellsOfShip(shipId) : NO_CELLS;
    if (rules.revealBorder) {
      report.borderCells = this.markFiredAt(getBorderCells(board, report.sunkCells, rules.touching));
    }
  }

  /** Repairs the damaged ship, unless this shot hit it again. `hitShipId` is `WATER` after a miss or a repeat. */
  private applyRecovery(hitShipId: number): void {
    const { damagedShipId, report } = this;
    report.recoveredCells = NO_CELLS;
    if (damagedShipId !== WATER && damagedShipId !== hitShipId) {
      const hitCells = this.getCellsOfShip(damagedShipId).filter((cell) => this.isFiredAt(cell));
      this.toggleAndLogCells(hitCells);
      report.recoveredCells = hitCells;
    }
    this.damagedShipId = report.outcome === Outcome.HIT ? hitShipId : WATER;
  }

  private getShipIdAt(cell: number): number {
    return this.cellStates[cell] >> 1;
  }

  private isFiredAt(cell: number): boolean {
    return (this.cellStates[cell] & FIRED_BIT) !== 0;
  }

  private getCellsOfShip(shipId: number): number[] {
    return getShipCells(this.setup.board, this.placementByShip[shipId], this.sizeByShip[shipId]);
  }

  /** Marks `cells` as fired at, and returns those that were not marked before. */
  private markFiredAt(cells: readonly number[]): number[] {
    const unfiredCells = cells.filter((cell) => !this.isFiredAt(cell));
    this.toggleAndLogCells(unfiredCells);
    return unfiredCells;
  }

  private toggleAndLogCells(cells: readonly number[]): void {
    for (const cell of cells) this.toggleCell(cell);
    this.undoLog?.push(...cells);
  }

  private toggleCell(cell: number): void {
    this.cellStates[cell] ^= FIRED_BIT;
    this.intactCountByShip[this.getShipIdAt(cell)] += this.isFiredAt(cell) ? -1 : 1;
  }
}
