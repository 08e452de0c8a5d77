import type { Board } from '../../core/board.ts';
import { fail } from '../../core/issue.ts';
import { MEBIBYTE } from '../../core/limits.ts';
import type { CellPicture, ReplayStep, StepChange, StepFlag } from '../../pages/replay/recording.ts';

/** Enough for about 250,000 shots. A browser needs many times the size of a recording in memory. */
const MAX_RECORDING_MEBIBYTES = 32;

/** Builds a `Recording` step by step. Completed steps are stored as JSON, which needs far less memory than objects. */
export class RecordingWriter {
  currentStep: ReplayStep = { lines: [], changes: [] };
  readonly stepIndexesByFlag = new Map<StepFlag, Set<number>>();
  private readonly serializedSteps: string[] = [];
  /** The total length of `serializedSteps`, before any `updateStep`. */
  private serializedLength = 0;
  private readonly pictureIndexByJson = new Map<string, number>();
  private elementCount = 0;

  /** The index of `currentStep`. */
  get stepIndex(): number {
    return this.serializedSteps.length;
  }

  get isOverLimit(): boolean {
    return this.serializedLength > MAX_RECORDING_MEBIBYTES * MEBIBYTE;
  }

  /** Completes `currentStep` and starts an empty one. Throws a `usage` issue if that exceeds the size limit. */
  startStep(): void {
    const json = JSON.stringify(this.currentStep);
    this.serializedSteps.push(json);
    this.serializedLength += json.length;
    this.currentStep = { lines: [], changes: [] };
    if (this.isOverLimit) {
      fail(
        'usage',
        `The game is too long for a replay page, which holds ${MAX_RECORDING_MEBIBYTES} MiB`,
        'Use --format text, ndjson or csv, which have no limit.',
      );
    }
  }

  /** Returns a unique DOM id for a room, a board or a text field. Ids are sequential, so they never contain user input. */
  createElementId(): string {
    return `p${this.elementCount++}`;
  }

  addChange(...change: StepChange): void {
    this.currentStep.changes.push(change);
  }

  /** Adds `flag` to the step at `stepIndex`, unless that step has it already. */
  flagStep(stepIndex: number, flag: StepFlag): void {
    const flaggedIndexes = this.stepIndexesByFlag.getOrInsertComputed(flag, () => new Set());
    if (flaggedIndexes.has(stepIndex)) return;
    flaggedIndexes.add(stepIndex);
    this.updateStep(stepIndex, (step) => {
      step.flags = [...(step.flags ?? []), flag];
    });
  }

  /** Lets `update` modify the step at `stepIndex`, which is either `currentStep` or a completed step. */
  updateStep(stepIndex: number, update: (step: ReplayStep) => void): void {
    if (stepIndex === this.stepIndex) {
      update(this.currentStep);
      return;
    }
    const step: ReplayStep = JSON.parse(this.serializedSteps[stepIndex]);
    update(step);
    this.serializedSteps[stepIndex] = JSON.stringify(step);
  }

  /** Returns the index of `picture` in `Recording.pictures`. Equal pictures share one index. */
  registerPicture(picture: CellPicture): number {
    return this.pictureIndexByJson.getOrInsert(JSON.stringify(picture), this.pictureIndexByJson.size);
  }

  /** Returns the `Recording` as JSON, including `currentStep`. */
  serializeRecording({ rows, columns }: Board): string {
    const pictures = [...this.pictureIndexByJson.keys()].join(',');
    const steps = [...this.serializedSteps, JSON.stringify(this.currentStep)].join(',');
    return `{"rows":${rows},"columns":${columns},"pictures":[${pictures}],"steps":[${steps}]}`;
  }
}
