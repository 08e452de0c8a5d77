import {
  countPlacementsThrough,
  createPaddedIndexTable,
  getPaddedLength,
  getPaddedWidth,
} from '../../core/padded-grid.ts';
import { type ShotReport, UNKNOWN_TYPE } from '../../games/own-board/board-state.ts';
import * as Outcome from '../../games/own-board/outcome.ts';
import type { BoardSetup } from '../../games/own-board/rules.ts';
import * as CellState from './cell-state.ts';
import { NO_INDEX } from './no-index.ts';
import { RemainingFleet } from './remaining-fleet.ts';

/** A sunk ship whose cells are ambiguous, because it fits the surrounding hits in more than one placement. */
interface UnresolvedSinking {
  /** Where the sinking shot landed. */
  readonly paddedIndex: number;
  readonly size: number;
  /** The value of `clock` at the sinking. Only hits with an earlier time can belong to the ship. */
  readonly time: number;
}

/** What a player can deduce about one board from the shots at it, on a padded grid whose padding is `CLEAR`. */
export class TrackingGrid {
  readonly paddedWidth: number;
  readonly paddedIndexByCell: Int32Array;
  readonly cellByPaddedIndex: Int32Array;
  /** The `CellState` at each padded index. */
  readonly cellStates: Uint8Array;
  /** The first `hitCount` entries are the padded indexes whose state is `HIT`, oldest first. */
  readonly hitIndexes: Int32Array;
  hitCount = 0;
  /** By padded index, the size of the ship on a hit if the rules reported its type; otherwise 0. */
  readonly reportedSizes: Uint8Array;
  // The rule `touching` as booleans, which spares the hot loops a string comparison.
  readonly isTouchingForbidden: boolean;
  readonly isDiagonalTouchingForbidden: boolean;
  readonly isSinkingReported: boolean;
  remainingFleet: RemainingFleet;
  readonly unresolvedSinkings: UnresolvedSinking[] = [];
  private readonly initialCellStates: Uint8Array;
  private readonly initialFleet: RemainingFleet;
  private readonly sizeByTypeIndex: readonly number[];
  /** By padded index, the value of `clock` when the hit was recorded. */
  private readonly hitTimes: Int32Array;
  /** A logical clock that advances with each recorded hit. */
  private clock = 0;

  constructor({ board, fleet, rules }: BoardSetup) {
    const paddedLength = getPaddedLength(board);
    this.paddedWidth = getPaddedWidth(board);
    this.paddedIndexByCell = createPaddedIndexTable(board);
    this.cellByPaddedIndex = new Int32Array(paddedLength);
    this.initialCellStates = new Uint8Array(paddedLength).fill(CellState.CLEAR);
    this.paddedIndexByCell.forEach((paddedIndex, cell) => {
      this.cellByPaddedIndex[paddedIndex] = cell;
      this.initialCellStates[paddedIndex] = CellState.UNKNOWN;
    });
    this.cellStates = this.initialCellStates.slice();
    this.hitIndexes = new Int32Array(paddedLength);
    this.reportedSizes = new Uint8Array(paddedLength);
    this.hitTimes = new Int32Array(paddedLength);
    this.isTouchingForbidden = rules.touching !== 'allowed';
    this.isDiagonalTouchingForbidden = rules.touching === 'none';
    this.isSinkingReported = rules.tellSinking;
    this.sizeByTypeIndex = fleet.map(({ size }) => size);
    this.initialFleet = RemainingFleet.createFromFleet(fleet);
    this.remainingFleet = this.initialFleet;
  }

  reset(): void {
    this.cellStates.set(this.initialCellStates);
    this.hitCount = 0;
    this.clock = 0;
    this.remainingFleet = this.initialFleet;
    // Assigning `length` is slow in V8, and the array is nearly always empty already.
    if (this.unresolvedSinkings.length > 0) this.unresolvedSinkings.length = 0;
  }

  /** Records a shot and what follows from it. The report of a sinking must include the ship's type. */
  recordShot(report: Readonly<ShotReport>): void {
    const paddedIndex = this.paddedIndexByCell[report.cell];
    if (report.outcome === Outcome.MISS) this.cellStates[paddedIndex] = CellState.CLEAR;
    else if (report.outcome === Outcome.HIT) this.recordHit(paddedIndex, report.typeIndex);
    else if (report.outcome === Outcome.SUNK) this.recordSinking(paddedIndex, report);
  }

  isUnknown(cell: number): boolean {
    return this.cellStates[this.paddedIndexByCell[cell]] === CellState.UNKNOWN;
  }

  /** Returns whether `paddedIndex` is a hit whose reported ship size, if it has one, equals `size`. */
  isHitMatchingSize(paddedIndex: number, size: number): boolean {
    return this.cellStates[paddedIndex] === CellState.HIT && (this.reportedSizes[paddedIndex] || size) === size;
  }

  /** Copies the hits to the start of `target`, and returns their number. For few hits a loop is faster than `set`. */
  copyHitIndexesTo(target: Int32Array): number {
    for (let hitNumber = 0; hitNumber < this.hitCount; hitNumber++) target[hitNumber] = this.hitIndexes[hitNumber];
    return this.hitCount;
  }

  /** Returns `(x + y) % 2` for the cell at `paddedIndex`. */
  getCheckerboardColor(paddedIndex: number): number {
    return ((paddedIndex % this.paddedWidth) + Math.floor(paddedIndex / this.paddedWidth)) % 2;
  }

  /** Counts the consecutive cells after `paddedIndex` along `step` that are not `CLEAR`, up to `maxLength`. */
  measureOpenRun(paddedIndex: number, step: number, maxLength: number): number {
    let length = 0;
    while (length < maxLength && this.cellStates[paddedIndex + (length + 1) * step] !== CellState.CLEAR) length++;
    return length;
  }

  /** Counts the consecutive cells after `paddedIndex` along `step` that have `cellState`, up to `maxLength`. */
  measureRun(paddedIndex: number, step: number, cellState: CellState.Code, maxLength: number): number {
    let length = 0;
    while (length < maxLength && this.cellStates[paddedIndex + (length + 1) * step] === cellState) length++;
    return length;
  }

  private recordHit(hitIndex: number, typeIndex: number): void {
    // Under `recovery` a cell can be hit more than once.
    if (this.cellStates[hitIndex] === CellState.HIT) return;
    this.cellStates[hitIndex] = CellState.HIT;
    this.hitIndexes[this.hitCount++] = hitIndex;
    this.hitTimes[hitIndex] = this.clock++;
    this.reportedSizes[hitIndex] = typeIndex === UNKNOWN_TYPE ? 0 : this.sizeByTypeIndex[typeIndex];
    if (this.isTouchingForbidden) this.clearAroundHit(hitIndex);
  }

  private clearAroundHit(hitIndex: number): void {
    const { paddedWidth } = this;
    if (this.isDiagonalTouchingForbidden) this.clearDiagonals(hitIndex);
    this.clearSidesOfHitPair(hitIndex, hitIndex - 1, paddedWidth);
    this.clearSidesOfHitPair(hitIndex, hitIndex + 1, paddedWidth);
    this.clearSidesOfHitPair(hitIndex, hitIndex - paddedWidth, 1);
    this.clearSidesOfHitPair(hitIndex, hitIndex + paddedWidth, 1);
  }

  /** If ships may not touch, two adjacent hits are on one ship, so the cells on both sides of them are water. */
  private clearSidesOfHitPair(hitIndex: number, neighborIndex: number, sideStep: number): void {
    if (this.cellStates[neighborIndex] !== CellState.HIT) return;
    this.clearBothSides(hitIndex, sideStep);
    this.clearBothSides(neighborIndex, sideStep);
  }

  private clearDiagonals(paddedIndex: number): void {
    this.clearBothSides(paddedIndex - this.paddedWidth, 1);
    this.clearBothSides(paddedIndex + this.paddedWidth, 1);
  }

  private clearBothSides(paddedIndex: number, step: number): void {
    this.cellStates[paddedIndex - step] = CellState.CLEAR;
    this.cellStates[paddedIndex + step] = CellState.CLEAR;
  }

  private recordSinking(paddedIndex: number, { typeIndex, sunkCells }: Readonly<ShotReport>): void {
    const size = this.sizeByTypeIndex[typeIndex];
    this.remainingFleet = this.remainingFleet.subtractShip(size);
    this.cellStates[paddedIndex] = CellState.CLEAR;
    for (let partIndex = 0; partIndex < sunkCells.length; partIndex++) {
      this.clearSunkCell(this.paddedIndexByCell[sunkCells[partIndex]]);
    }
    if (sunkCells.length === 0 && size > 1) {
      // Fast path: usually every hit belongs to this ship.
      if (this.hitCount === size - 1 && this.unresolvedSinkings.length === 0) this.clearAllHits();
      else this.unresolvedSinkings.push({ paddedIndex, size, time: this.clock });
    }
    if (this.hitCount > 0) this.resolveSinkings();
  }

  /** Clears a cell of a sunk ship, and the neighbors that the touching rule keeps empty. */
  private clearSunkCell(paddedIndex: number): void {
    this.cellStates[paddedIndex] = CellState.CLEAR;
    if (!this.isTouchingForbidden) return;
    this.clearBothSides(paddedIndex, 1);
    this.clearBothSides(paddedIndex, this.paddedWidth);
    if (this.isDiagonalTouchingForbidden) this.clearDiagonals(paddedIndex);
  }

  private clearAllHits(): void {
    for (let hitNumber = 0; hitNumber < this.hitCount; hitNumber++) {
      this.cellStates[this.hitIndexes[hitNumber]] = CellState.CLEAR;
    }
    this.hitCount = 0;
  }

  /** Clears the hits that certainly belong to sunk ships, by constraint propagation over `unresolvedSinkings`. */
  private resolveSinkings(): void {
    const { unresolvedSinkings } = this;
    for (let sinkingIndex = 0; sinkingIndex < unresolvedSinkings.length; sinkingIndex++) {
      if (!this.tryResolveSinking(unresolvedSinkings[sinkingIndex])) continue;
      this.removeSinking(sinkingIndex);
      // The cleared cells may leave an earlier sinking with only one placement, so start again.
      sinkingIndex = -1;
    }
    this.removeClearedHits();
    if (this.hitCount === 0) return;
    // If the unresolved ships account for every remaining hit, their exact placements do not matter.
    const sunkHitCount = unresolvedSinkings.reduce((total, { size }) => total + size - 1, 0);
    if (this.hitCount === sunkHitCount) {
      this.clearAllHits();
      unresolvedSinkings.length = 0;
    }
  }

  /** Avoids `splice`, which V8 does not inline, and which frees the storage that the next `push` needs. */
  private removeSinking(sinkingIndex: number): void {
    const { unresolvedSinkings } = this;
    for (let index = sinkingIndex; index < unresolvedSinkings.length - 1; index++) {
      unresolvedSinkings[index] = unresolvedSinkings[index + 1];
    }
    unresolvedSinkings.pop();
  }

  /** Removes from `hitIndexes` the entries whose state is no longer `HIT`. */
  removeClearedHits(): void {
    const { hitIndexes, cellStates } = this;
    let keptCount = 0;
    for (let hitNumber = 0; hitNumber < this.hitCount; hitNumber++) {
      if (cellStates[hitIndexes[hitNumber]] === CellState.HIT) hitIndexes[keptCount++] = hitIndexes[hitNumber];
    }
    this.hitCount = keptCount;
  }

  /** If the sunk ship has exactly one possible placement, clears its cells and returns true. */
  private tryResolveSinking(sinking: UnresolvedSinking): boolean {
    const { paddedIndex, size } = sinking;
    let placementCount = 0;
    let firstIndex = NO_INDEX;
    let shipStep = 0;
    for (let axis = 0; axis < 2; axis++) {
      const step = axis === 0 ? 1 : this.paddedWidth;
      const runBefore = this.measureSunkRun(sinking, -step);
      const axisPlacementCount = countPlacementsThrough(size, runBefore, this.measureSunkRun(sinking, step));
      if (axisPlacementCount === 0) continue;
      placementCount += axisPlacementCount;
      firstIndex = paddedIndex - runBefore * step;
      shipStep = step;
    }
    if (placementCount !== 1) return false;
    for (let partIndex = 0; partIndex < size; partIndex++) {
      this.cellStates[firstIndex + partIndex * shipStep] = CellState.CLEAR;
    }
    return true;
  }

  /** Counts the consecutive hits along `step` from a sinking shot that can belong to the sunk ship. */
  private measureSunkRun({ paddedIndex, size, time }: UnresolvedSinking, step: number): number {
    let length = 0;
    for (let nextIndex = paddedIndex + step; length < size - 1; nextIndex += step) {
      if (!this.isHitMatchingSize(nextIndex, size) || this.hitTimes[nextIndex] >= time) break;
      length++;
    }
    return length;
  }
}
