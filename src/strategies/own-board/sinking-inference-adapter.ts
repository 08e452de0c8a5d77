import type { Random } from '../../core/random.ts';
import type { ShotReport } from '../../games/own-board/board-state.ts';
import * as Outcome from '../../games/own-board/outcome.ts';
import type { BoardSetup } from '../../games/own-board/rules.ts';
import { createOutcomeReport } from '../../games/own-board/shot-events.ts';
import { HitLines } from './hit-lines.ts';
import type { RemainingFleet } from './remaining-fleet.ts';
import type { TrackingStrategy } from './shot-strategy.ts';
import type { TrackingGrid } from './tracking-grid.ts';

/** The assumption that the hits at `hitIndexes` are a sunk ship of `size` cells. */
interface InferredSinking {
  readonly hitIndexes: readonly number[];
  readonly size: number;
}

/**
 * Adapts a tracking strategy to `nameShip: never` (the size of a sunk ship is not reported) and `tellSinking: false`
 * (the sinking itself is not reported). The adapter infers the missing information heuristically and passes it on as an
 * ordinary sinking. If later shots conflict with an inference, it is retracted and its cells become hits again.
 */
export class SinkingInferenceAdapter implements TrackingStrategy {
  readonly trackingGrid: TrackingGrid;
  private readonly strategy: TrackingStrategy;
  private readonly setup: BoardSetup;
  private inferences: InferredSinking[] = [];
  /** The remaining fleet without any inference: only sinkings that disclosed their cells are subtracted. */
  private fleetWithoutInferences!: RemainingFleet;
  /** Set for the rest of the game once the inferences have left no room for a ship. */
  private isInferenceDisabled = false;
  private isMidVolley = false;
  private readonly hitLines: HitLines;
  /** By padded index: 1 if the cell has been part of an inference in this game, otherwise 0. */
  private readonly inferredMask: Uint8Array;
  /** Scratch space for `inferSinkingsFromLines`, whose inferences remove hits from the tracking grid's own list. */
  private readonly scannedHitIndexes: Int32Array;

  constructor(strategy: TrackingStrategy, setup: BoardSetup) {
    this.strategy = strategy;
    this.setup = setup;
    this.trackingGrid = strategy.trackingGrid;
    this.hitLines = new HitLines(this.trackingGrid);
    this.inferredMask = new Uint8Array(this.trackingGrid.cellStates.length);
    this.scannedHitIndexes = new Int32Array(this.trackingGrid.hitIndexes.length);
  }

  reset(openStream: () => Random): void {
    this.strategy.reset(openStream);
    this.inferences = [];
    this.inferredMask.fill(0);
    this.fleetWithoutInferences = this.trackingGrid.remainingFleet;
    this.isInferenceDisabled = false;
    this.isMidVolley = false;
  }

  chooseShot(): number {
    const { trackingGrid, strategy } = this;
    if (this.isMidVolley || this.isInferenceDisabled) return strategy.chooseShot(0);
    if (!trackingGrid.isSinkingReported && trackingGrid.hitCount > 0) this.inferSinkingsFromLines();
    if (trackingGrid.remainingFleet.maxSize > 0) {
      const cell = strategy.chooseShot(0);
      if (trackingGrid.isUnknown(cell)) return cell;
    }
    // The game continues although no ship or no placement seems to remain, so an inference is wrong.
    this.isInferenceDisabled = true;
    this.retractInferences(() => true);
    return strategy.chooseShot(0);
  }

  recordPendingShot(cell: number): void {
    this.isMidVolley = true;
    this.strategy.recordPendingShot?.(cell);
  }

  recordShot(report: Readonly<ShotReport>): void {
    const shotIndex = this.trackingGrid.paddedIndexByCell[report.cell];
    this.isMidVolley = false;
    if (report.outcome === Outcome.SUNK) {
      if (report.sunkCells.length > 0) this.recordDisclosedSinking(report);
      else this.inferSunkShip(shotIndex);
      return;
    }
    if (report.outcome === Outcome.HIT && !this.trackingGrid.isSinkingReported) {
      this.hitLines.reportedTypes[shotIndex] = report.typeIndex;
      this.retractInferencesAdjacentTo(shotIndex);
    }
    this.strategy.recordShot(report);
  }

  /** Records a sinking whose `sunkCells` are known. Their number is the ship's size, so nothing is inferred. */
  private recordDisclosedSinking(report: Readonly<ShotReport>): void {
    const size = report.sunkCells.length;
    const isSizeRemaining = this.trackingGrid.remainingFleet.hasShipOfSize(size);
    if (!isSizeRemaining) this.retractInferences((inference) => inference.size === size);
    this.fleetWithoutInferences = this.fleetWithoutInferences.subtractShip(size);
    this.strategy.recordShot({ ...report, typeIndex: this.getTypeIndexForSize(size) });
  }

  /** Assumes that the ship sunk at `shotIndex` is the largest remaining one that fits the longer line of hits there. */
  private inferSunkShip(shotIndex: number): void {
    const { trackingGrid } = this;
    this.strategy.recordShot(createOutcomeReport(trackingGrid.cellByPaddedIndex[shotIndex], Outcome.HIT));
    const { sizes } = trackingGrid.remainingFleet;
    if (this.isInferenceDisabled || sizes.length === 0) return;
    const step = this.hitLines.findLongerAxis(shotIndex);
    const lineLength = this.hitLines.measureLine(shotIndex, step);
    const size = sizes.findLast((candidateSize) => candidateSize <= lineLength) ?? sizes[0];
    this.addInference({ hitIndexes: this.hitLines.listNearestHits(shotIndex, step, size), size });
  }

  private inferSinkingsFromLines(): void {
    const { trackingGrid, scannedHitIndexes } = this;
    const hitCount = trackingGrid.copyHitIndexesTo(scannedHitIndexes);
    for (let hitNumber = 0; hitNumber < hitCount; hitNumber++) {
      this.inferSinkingFromLine(scannedHitIndexes[hitNumber], 1);
      this.inferSinkingFromLine(scannedHitIndexes[hitNumber], trackingGrid.paddedWidth);
    }
  }

  private inferSinkingFromLine(firstIndex: number, step: number): void {
    const size = this.hitLines.measureSunkLine(firstIndex, step);
    if (size > 0) this.addInference({ hitIndexes: this.hitLines.listNearestHits(firstIndex, step, size), size });
  }

  private addInference(inference: InferredSinking): void {
    const sunkCells = inference.hitIndexes.map((hitIndex) => this.trackingGrid.cellByPaddedIndex[hitIndex]);
    this.inferences.push(inference);
    for (const hitIndex of inference.hitIndexes) this.inferredMask[hitIndex] = 1;
    const report = createOutcomeReport(sunkCells[0], Outcome.SUNK);
    report.typeIndex = this.getTypeIndexForSize(inference.size);
    report.sunkCells = sunkCells;
    this.strategy.recordShot(report);
  }

  /** A new hit next to an inferred ship may belong to that ship, which would then still have been afloat. */
  private retractInferencesAdjacentTo(shotIndex: number): void {
    const { paddedWidth } = this.trackingGrid;
    if (!this.hasInferredNeighbor(shotIndex, 1) && !this.hasInferredNeighbor(shotIndex, paddedWidth)) return;
    const isAdjacent = (hitIndex: number): boolean => {
      const offset = Math.abs(hitIndex - shotIndex);
      return offset === 1 || offset === paddedWidth;
    };
    this.retractInferences(({ hitIndexes }) => hitIndexes.some(isAdjacent));
  }

  private hasInferredNeighbor(paddedIndex: number, step: number): boolean {
    return this.inferredMask[paddedIndex - step] === 1 || this.inferredMask[paddedIndex + step] === 1;
  }

  private retractInferences(shouldRetract: (inference: InferredSinking) => boolean): void {
    const { trackingGrid } = this;
    const retractedInferences = this.inferences.filter(shouldRetract);
    if (retractedInferences.length === 0) return;
    this.inferences = this.inferences.filter((inference) => !shouldRetract(inference));
    trackingGrid.remainingFleet = this.inferences.reduce(
      (remainingFleet, { size }) => remainingFleet.subtractShip(size),
      this.fleetWithoutInferences,
    );
    for (const { hitIndexes } of retractedInferences) {
      for (const hitIndex of hitIndexes) this.restoreHit(hitIndex);
    }
  }

  private restoreHit(hitIndex: number): void {
    const report = createOutcomeReport(this.trackingGrid.cellByPaddedIndex[hitIndex], Outcome.HIT);
    report.typeIndex = this.hitLines.reportedTypes[hitIndex];
    this.strategy.recordShot(report);
  }

  /** Returns the first ship type of `size` cells. Any would do: a tracking grid reads only the size of a type. */
  private getTypeIndexForSize(size: number): number {
    return this.setup.fleet.findIndex((shipType) => shipType.size === size);
  }
}
