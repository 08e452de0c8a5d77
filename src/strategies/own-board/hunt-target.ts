import type { Random } from '../../core/random.ts';
import type { ShotReport } from '../../games/own-board/board-state.ts';
import type { BoardSetup } from '../../games/own-board/rules.ts';
import * as CellState from './cell-state.ts';
import { NO_INDEX } from './no-index.ts';
import type { MissBatchTarget, TrackingStrategy } from './shot-strategy.ts';
import { TrackingGrid } from './tracking-grid.ts';

/**
 * `hunt` and `parity`, the hunt/target algorithm. Hunt mode fires at random until a shot hits; target mode then fires
 * next to the hits until the ship sinks.
 *
 * Hunt mode draws from a lattice: every `period`-th diagonal, which a ship of `period` or more cells must cross. With
 * `usesParity` the period is the smallest remaining ship size above 1. Otherwise it is 1, which is the whole board.
 */
export class HuntTargetStrategy implements TrackingStrategy {
  readonly trackingGrid: TrackingGrid;
  private readonly columnCount: number;
  private readonly usesParity: boolean;
  /** The padded indexes of the current lattice. */
  private lattice: Uint16Array = new Uint16Array();
  /** Shuffled indexes into `lattice`. The first `queueLength` have not been drawn, but their cells may be known. */
  private readonly queue: Uint16Array;
  private queueLength = 0;
  private period = 0;
  private readonly latticesByPeriod: Uint16Array[][] = [];
  private random!: Random;

  constructor(setup: BoardSetup, { usesParity }: { usesParity: boolean }) {
    this.columnCount = setup.board.columns;
    this.usesParity = usesParity;
    this.trackingGrid = new TrackingGrid(setup);
    this.queue = new Uint16Array(this.trackingGrid.paddedIndexByCell.length);
  }

  reset(openStream: () => Random): void {
    this.random = openStream();
    this.trackingGrid.reset();
    this.period = this.getRequiredPeriod();
    this.fillQueue(this.getLattices()[this.random.nextIntBelow(this.period)]);
  }

  chooseShot(): number {
    const { trackingGrid } = this;
    const targetIndex = trackingGrid.hitCount > 0 ? this.findLineExtension() || this.findHitNeighbor() : NO_INDEX;
    return trackingGrid.cellByPaddedIndex[targetIndex || this.drawHuntIndex()];
  }

  fireMisses(target: MissBatchTarget): void {
    const { queue, trackingGrid, queueLength } = this;
    // `target` expects a queue of cells, which requires period 1. It skips only the cells already fired at, whereas a
    // touching rule also clears cells on the tracking grid without a shot.
    if (trackingGrid.hitCount > 0 || this.usesParity || trackingGrid.isTouchingForbidden) return;
    this.queueLength = target.fireMisses(queue, queueLength, this.markClear);
  }

  recordShot(report: Readonly<ShotReport>): void {
    this.trackingGrid.recordShot(report);
  }

  private readonly markClear = (cell: number): void => {
    this.trackingGrid.cellStates[this.trackingGrid.paddedIndexByCell[cell]] = CellState.CLEAR;
  };

  private drawHuntIndex(): number {
    if (this.period !== this.getRequiredPeriod()) this.switchLattice(this.getRequiredPeriod());
    for (;;) {
      // The queue can run out if drawn cells were never fired at, because a script or another player fired instead.
      // It also runs out after a wrong inference about a sinking. Each shot then shuffles a lattice and the whole board,
      // which is slow on a large board, but the games that a seed produces depend on those random draws.
      if (this.queueLength === 0) this.switchLattice(1);
      const paddedIndex = this.lattice[this.queue[--this.queueLength]];
      if (this.isHuntCandidate(paddedIndex)) return paddedIndex;
    }
  }

  private getRequiredPeriod(): number {
    return this.usesParity ? this.trackingGrid.remainingFleet.minMultiCellSize : 1;
  }

  private isHuntCandidate(paddedIndex: number): boolean {
    const { trackingGrid, period } = this;
    if (trackingGrid.cellStates[paddedIndex] !== CellState.UNKNOWN) return false;
    if (period === 1) return true;
    return this.canFitShip(paddedIndex, 1, period) || this.canFitShip(paddedIndex, trackingGrid.paddedWidth, period);
  }

  /** Returns whether a ship of `size` cells can cover `paddedIndex` along `step`. */
  private canFitShip(paddedIndex: number, step: number, size: number): boolean {
    const runAfter = this.trackingGrid.measureOpenRun(paddedIndex, step, size - 1);
    const runBefore = this.trackingGrid.measureOpenRun(paddedIndex, -step, size - 1 - runAfter);
    return runBefore + runAfter === size - 1;
  }

  /** Switches to the lattice of `period` that has the fewest unknown cells. */
  private switchLattice(period: number): void {
    const { cellStates } = this.trackingGrid;
    this.period = period;
    const lattices = this.getLattices();
    if (lattices.length === 1) {
      this.fillQueue(lattices[0]);
      return;
    }
    let bestLattice = lattices[0];
    let minUnknownCount = Number.POSITIVE_INFINITY;
    for (const lattice of lattices) {
      let unknownCount = 0;
      for (let index = 0; index < lattice.length; index++) {
        unknownCount += Number(cellStates[lattice[index]] === CellState.UNKNOWN);
      }
      if (unknownCount >= minUnknownCount) continue;
      minUnknownCount = unknownCount;
      bestLattice = lattice;
    }
    this.fillQueue(bestLattice);
  }

  private fillQueue(lattice: Uint16Array): void {
    this.lattice = lattice;
    this.queueLength = lattice.length;
    this.random.fillPermutation(this.queue, lattice.length);
  }

  private getLattices(): Uint16Array[] {
    const { period } = this;
    this.latticesByPeriod[period] ??= createLattices(this.trackingGrid, this.columnCount, period);
    return this.latticesByPeriod[period];
  }

  /** Returns an unknown cell that extends a line of two or more hits, preferring recent hits, or `NO_INDEX`. */
  private findLineExtension(): number {
    const { hitIndexes, hitCount, paddedWidth } = this.trackingGrid;
    for (let hitNumber = hitCount - 1; hitNumber > 0; hitNumber--) {
      const hitIndex = hitIndexes[hitNumber];
      const endIndex = this.findOpenEnd(hitIndex, 1) || this.findOpenEnd(hitIndex, paddedWidth);
      if (endIndex !== NO_INDEX) return endIndex;
    }
    return NO_INDEX;
  }

  private findOpenEnd(hitIndex: number, step: number): number {
    const { cellStates, reportedSizes } = this.trackingGrid;
    const size = reportedSizes[hitIndex];
    let afterIndex = hitIndex + step;
    let beforeIndex = hitIndex - step;
    while (cellStates[afterIndex] === CellState.HIT && reportedSizes[afterIndex] === size) afterIndex += step;
    while (cellStates[beforeIndex] === CellState.HIT && reportedSizes[beforeIndex] === size) beforeIndex -= step;
    const isSingleHit = afterIndex - beforeIndex === 2 * step;
    if (isSingleHit) return NO_INDEX;
    if (cellStates[afterIndex] === CellState.UNKNOWN) return afterIndex;
    return cellStates[beforeIndex] === CellState.UNKNOWN ? beforeIndex : NO_INDEX;
  }

  /** Returns an unknown neighbor of a hit, on an axis along which the ship fits, or `NO_INDEX`. */
  private findHitNeighbor(): number {
    const { hitIndexes, hitCount, paddedWidth, reportedSizes, remainingFleet } = this.trackingGrid;
    let neighborIndex = NO_INDEX;
    for (let hitNumber = 0; hitNumber < hitCount && neighborIndex === NO_INDEX; hitNumber++) {
      const hitIndex = hitIndexes[hitNumber];
      const size = reportedSizes[hitIndex] || remainingFleet.minMultiCellSize;
      neighborIndex = this.findNeighbor(hitIndex, 1, size) || this.findNeighbor(hitIndex, paddedWidth, size);
    }
    return neighborIndex;
  }

  private findNeighbor(hitIndex: number, step: number, size: number): number {
    const { cellStates } = this.trackingGrid;
    const neighborIndex = cellStates[hitIndex + step] === CellState.UNKNOWN ? hitIndex + step : hitIndex - step;
    if (cellStates[neighborIndex] !== CellState.UNKNOWN) return NO_INDEX;
    return size <= 2 || this.canFitShip(hitIndex, step, size) ? neighborIndex : NO_INDEX;
  }
}

/** Partitions the board's padded indexes into `period` lattices, by `(x + y) % period`. */
function createLattices({ paddedIndexByCell }: TrackingGrid, columnCount: number, period: number): Uint16Array[] {
  const lattices = Array.from({ length: period }, (): number[] => []);
  paddedIndexByCell.forEach((paddedIndex, cell) => {
    const diagonal = (cell % columnCount) + Math.floor(cell / columnCount);
    lattices[diagonal % period].push(paddedIndex);
  });
  return lattices.map((paddedIndexes) => Uint16Array.from(paddedIndexes));
}
