import { NO_CELL, type ReplayStep, type StepChange } from './recording.ts';

/** As a picture index or a percentage, this value clears the cell. */
const EMPTY_VALUE = -1;

/** Seeks forward and backward through a recording, in time proportional to the number of steps passed. */
export class Timeline {
  /** The index of the last applied step, or -1 before the first `seek`. */
  stepIndex = -1;
  private readonly steps: readonly ReplayStep[];
  /** For each step, the changes that undo it. */
  private readonly undoChangesByStep: StepChange[][];

  constructor(steps: readonly ReplayStep[]) {
    this.steps = steps;
    this.undoChangesByStep = computeUndoChanges(steps);
  }

  get lastStepIndex(): number {
    return this.steps.length - 1;
  }

  get isAtEnd(): boolean {
    return this.stepIndex === this.lastStepIndex;
  }

  /** Moves to the step nearest to `requestedIndex`. Returns the net changes: one for each affected cell or field. */
  seek(requestedIndex: number): StepChange[] {
    const targetIndex = Math.max(0, Math.min(this.lastStepIndex, requestedIndex));
    const changesByKey = new Map<string, StepChange>();
    const mergeChanges = (changes: readonly StepChange[]): void => {
      for (const change of changes) changesByKey.set(getTargetKey(change), change);
    };
    while (this.stepIndex < targetIndex) {
      this.stepIndex++;
      mergeChanges(this.steps[this.stepIndex].changes);
    }
    while (this.stepIndex > targetIndex) {
      mergeChanges(this.undoChangesByStep[this.stepIndex]);
      this.stepIndex--;
    }
    return [...changesByKey.values()];
  }
}

/** A change is undone by repeating the previous change to the same target. */
function computeUndoChanges(steps: readonly ReplayStep[]): StepChange[][] {
  const lastChangeByKey = new Map<string, StepChange>();
  const undoChangesByStep: StepChange[][] = [];
  for (const { changes } of steps) {
    const undoChanges: StepChange[] = [];
    for (const change of changes) {
      const key = getTargetKey(change);
      undoChanges.push(lastChangeByKey.get(key) ?? createClearingChange(change));
      lastChangeByKey.set(key, change);
    }
    undoChangesByStep.push(undoChanges.reverse());
  }
  return undoChangesByStep;
}

/** Returns a key that identifies the cell or field that a change assigns to. */
function getTargetKey([type, elementId, cell]: StepChange): string {
  return `${type} ${elementId} ${cell}`;
}

/** Returns the change that resets the same target to its state before step 0. */
function createClearingChange([type, elementId, cell]: StepChange): StepChange {
  if (type === 'text') return [type, elementId, 0, ''];
  if (type === 'best') return [type, elementId, 0, NO_CELL];
  return [type, elementId, cell, EMPTY_VALUE];
}
