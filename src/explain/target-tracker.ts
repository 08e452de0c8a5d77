import { parseCell } from '../core/coordinates.ts';
import type { OwnBoardShotEvent } from '../games/own-board/events.ts';
import type { BoardSetup } from '../games/own-board/rules.ts';
import { convertEventToReport } from '../games/own-board/shot-events.ts';
import type { CandidatePlacement, ReportedShot } from './evidence.ts';
import { ProbabilityModel } from './probability-model.ts';

/** Probabilities closer than this are tied: they can differ only by floating-point summation order. */
export const TIE_TOLERANCE = 1e-9;

export interface ShotForecast {
  /** For each cell, the probability that the next shot hits if it is fired there. */
  readonly hitProbabilities: Float64Array;
  /** The cell with the highest probability. Ties go to the lowest cell. */
  readonly bestCell: number;
  readonly isEstimate: boolean;
}

interface TrackedShot extends ReportedShot {
  /** The value of `disclosedCount` when the shot was fired, which an undo restores. */
  readonly previousDisclosedCount: number;
}

/** The shots at one player's board, and the forecast that follows from those whose results have been disclosed. */
export class TargetTracker {
  private readonly setup: BoardSetup;
  private readonly candidates: readonly CandidatePlacement[];
  private readonly shots: TrackedShot[] = [];
  /** The results of the first `disclosedCount` of `shots` have been disclosed. */
  private disclosedCount = 0;
  /** Updated lazily. It cannot remove a shot, so an undo discards it and the next forecast replays `shots`. */
  private model: ProbabilityModel | undefined;

  constructor(setup: BoardSetup, candidates: readonly CandidatePlacement[]) {
    this.setup = setup;
    this.candidates = candidates;
  }

  /** Adds a shot. Forecasts ignore its result until `discloseResults` is called. */
  addShot(shot: OwnBoardShotEvent): void {
    this.shots.push({
      ...convertEventToReport(this.setup, shot),
      isTorpedo: shot.torpedo === true,
      previousDisclosedCount: this.disclosedCount,
    });
  }

  discloseResults(): void {
    this.disclosedCount = this.shots.length;
  }

  /** Records that the cells with these `labels` recovered as a result of the last shot. */
  recordRecovery(labels: readonly string[]): void {
    this.shots[this.shots.length - 1].recoveredCells = labels.map((label) => parseCell(this.setup.board, label));
  }

  undoShot(): void {
    this.disclosedCount = this.shots.pop()?.previousDisclosedCount ?? 0;
    if (this.model && this.model.shotCount > this.disclosedCount) this.model = undefined;
  }

  /** Returns the forecast for the next shot. Unlike a normal shot, a torpedo can hit a cell that was already hit. */
  computeForecast({ isTorpedo = false } = {}): ShotForecast {
    const { afloatProbabilities, firedMask, isEstimate } = this.updateModel().cellProbabilities;
    const hitProbabilities = afloatProbabilities.map((probability, cell) =>
      firedMask[cell] === 1 && !isTorpedo ? 0 : probability,
    );
    for (const { cell } of this.shots.slice(this.disclosedCount)) hitProbabilities[cell] = 0;
    const bestThreshold = Math.max(...hitProbabilities) - TIE_TOLERANCE;
    const bestCell = hitProbabilities.findIndex((probability) => probability >= bestThreshold);
    return { hitProbabilities, bestCell, isEstimate };
  }

  /** Returns `model` after recording every disclosed shot in it. */
  private updateModel(): ProbabilityModel {
    this.model ??= new ProbabilityModel(this.setup, this.candidates);
    while (this.model.shotCount < this.disclosedCount) this.model.recordShot(this.shots[this.model.shotCount]);
    return this.model;
  }
}
