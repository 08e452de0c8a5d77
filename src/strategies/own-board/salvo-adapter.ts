import type { Random } from '../../core/random.ts';
import type { ShotReport } from '../../games/own-board/board-state.ts';
import * as Outcome from '../../games/own-board/outcome.ts';
import { createOutcomeReport } from '../../games/own-board/shot-events.ts';
import * as CellState from './cell-state.ts';
import { NO_INDEX } from './no-index.ts';
import type { TrackingStrategy } from './shot-strategy.ts';
import type { TrackingGrid } from './tracking-grid.ts';

/** A single hit has no direction, so it is not a line. */
const MIN_LINE_LENGTH = 2;

/**
 * Adapts a tracking strategy to `salvo`. Each pending shot is provisionally recorded as a miss, so the next shot of the
 * volley goes to placements that the pending shots do not cover. The real outcomes then overwrite those misses.
 */
export class SalvoAdapter implements TrackingStrategy {
  readonly trackingGrid: TrackingGrid;
  private readonly strategy: TrackingStrategy;
  /** By cell: 1 if fired at, otherwise 0. */
  private readonly firedMask: Uint8Array;
  /** Overwritten for each pending shot, to avoid allocation. */
  private readonly missReport = createOutcomeReport(0, Outcome.MISS);
  private isMidVolley = false;
  /** The first `savedHitCount` entries are the hits at the start of the volley. They are saved only if any is hidden. */
  private readonly savedHitIndexes: Int32Array;
  private savedHitCount = 0;
  /** No padded index below this one is `UNKNOWN`. A cell never becomes unknown again, so it only increases. */
  private minUnknownIndex = 0;

  constructor(strategy: TrackingStrategy) {
    this.strategy = strategy;
    this.trackingGrid = strategy.trackingGrid;
    this.firedMask = new Uint8Array(this.trackingGrid.paddedIndexByCell.length);
    this.savedHitIndexes = new Int32Array(this.trackingGrid.hitIndexes.length);
  }

  reset(openStream: () => Random): void {
    this.strategy.reset(openStream);
    this.firedMask.fill(0);
    this.isMidVolley = false;
    this.savedHitCount = 0;
    this.minUnknownIndex = 0;
  }

  chooseShot(): number {
    const { trackingGrid, strategy } = this;
    if (!this.isMidVolley) return strategy.chooseShot(0);
    // A volley must be completed even if its provisional misses leave no room for a ship. The fallback is then the
    // first unknown cell, or else the first cell not fired at.
    const firstUnknownIndex = this.findFirstUnknownIndex();
    if (firstUnknownIndex === NO_INDEX) return this.firedMask.indexOf(0);
    const cell = strategy.chooseShot(0);
    return trackingGrid.isUnknown(cell) ? cell : trackingGrid.cellByPaddedIndex[firstUnknownIndex];
  }

  recordPendingShot(cell: number): void {
    const { trackingGrid } = this;
    this.firedMask[cell] = 1;
    this.isMidVolley = true;
    if (!trackingGrid.isUnknown(cell)) return;
    this.missReport.cell = cell;
    this.strategy.recordShot(this.missReport);
    if (trackingGrid.hitCount < MIN_LINE_LENGTH) return;
    const shotIndex = trackingGrid.paddedIndexByCell[cell];
    this.hideEnclosedLine(shotIndex, 1);
    this.hideEnclosedLine(shotIndex, -1);
    this.hideEnclosedLine(shotIndex, trackingGrid.paddedWidth);
    this.hideEnclosedLine(shotIndex, -trackingGrid.paddedWidth);
  }

  recordShot(report: Readonly<ShotReport>): void {
    if (this.savedHitCount > 0) this.restoreSavedHits();
    this.isMidVolley = false;
    // `recordPendingShot` has already recorded the shot as a miss.
    if (report.outcome !== Outcome.MISS) this.strategy.recordShot(report);
  }

  /** Returns the lowest padded index that is `UNKNOWN`, or `NO_INDEX`. */
  private findFirstUnknownIndex(): number {
    const { cellStates } = this.trackingGrid;
    for (; this.minUnknownIndex < cellStates.length; this.minUnknownIndex++) {
      if (cellStates[this.minUnknownIndex] === CellState.UNKNOWN) return this.minUnknownIndex;
    }
    return NO_INDEX;
  }

  /**
   * If the pending shot at `shotIndex` closed the last open end of a line of hits along `step`, hides that line for the
   * rest of the volley. The ship probably continues at one end, but the strategy would now fire along its sides.
   */
  private hideEnclosedLine(shotIndex: number, step: number): void {
    const { trackingGrid } = this;
    const { cellStates } = trackingGrid;
    const lineLength = trackingGrid.measureRun(shotIndex, step, CellState.HIT, trackingGrid.hitCount);
    if (lineLength < MIN_LINE_LENGTH || cellStates[shotIndex + (lineLength + 1) * step] === CellState.UNKNOWN) return;
    if (this.savedHitCount === 0) this.savedHitCount = trackingGrid.copyHitIndexesTo(this.savedHitIndexes);
    for (let distance = 1; distance <= lineLength; distance++) {
      cellStates[shotIndex + distance * step] = CellState.CLEAR;
    }
    trackingGrid.removeClearedHits();
  }

  private restoreSavedHits(): void {
    const { trackingGrid, savedHitIndexes, savedHitCount } = this;
    for (let hitNumber = 0; hitNumber < savedHitCount; hitNumber++) {
      trackingGrid.hitIndexes[hitNumber] = savedHitIndexes[hitNumber];
      trackingGrid.cellStates[savedHitIndexes[hitNumber]] = CellState.HIT;
    }
    trackingGrid.hitCount = savedHitCount;
    this.savedHitCount = 0;
  }
}
