import { getElementById } from './dom.ts';
import type { Timeline } from './timeline.ts';

const STEPS_PER_PAGE_KEY = 10;
/** Animation frames stop while the tab is hidden. This cap keeps playback from skipping ahead when they resume. */
const MAX_ELAPSED_SECONDS = 1;

/** Handles the buttons, the slider and the keyboard, and runs automatic playback. */
export class PlaybackControls {
  private readonly timeline: Timeline;
  private readonly showStep: (stepIndex: number) => void;
  private readonly slider = getElementById<HTMLInputElement>('slider');
  private readonly speedSelect = getElementById<HTMLSelectElement>('speed');
  /** The id of the pending animation frame. Undefined while playback is paused. */
  private animationFrameId: number | undefined;

  /** `showStep` must seek `timeline` to `stepIndex`, which may be out of range, and update the page. */
  constructor(timeline: Timeline, showStep: (stepIndex: number) => void) {
    this.timeline = timeline;
    this.showStep = showStep;
    this.addPointerListeners();
    this.addKeyboardListener();
  }

  /** Pauses playback, and shows the step nearest to `stepIndex`. */
  jumpToStep(stepIndex: number): void {
    this.pausePlayback();
    this.seekToStep(stepIndex);
  }

  private addPointerListeners(): void {
    const actionsByButtonId = {
      start: () => this.jumpByOffset(-Infinity),
      back: () => this.jumpByOffset(-1),
      play: () => this.togglePlayback(),
      step: () => this.jumpByOffset(1),
      end: () => this.jumpByOffset(Infinity),
    };
    for (const [id, action] of Object.entries(actionsByButtonId)) getElementById(id).addEventListener('click', action);
    this.slider.addEventListener('input', () => this.jumpToStep(this.slider.valueAsNumber));
    // A clicked button must lose the focus, or Space would press it again. Keyboard activation has `clickCount` 0.
    document.addEventListener('click', ({ target, detail: clickCount }) => {
      if (clickCount > 0 && target instanceof HTMLButtonElement) target.blur();
    });
  }

  private addKeyboardListener(): void {
    // ArrowUp and ArrowDown are unbound, so that they still operate `speedSelect`.
    const actionsByKey: Record<string, () => void> = {
      Home: () => this.jumpByOffset(-Infinity),
      PageUp: () => this.jumpByOffset(-STEPS_PER_PAGE_KEY),
      ArrowLeft: () => this.jumpByOffset(-1),
      ' ': () => this.togglePlayback(),
      ArrowRight: () => this.jumpByOffset(1),
      PageDown: () => this.jumpByOffset(STEPS_PER_PAGE_KEY),
      End: () => this.jumpByOffset(Infinity),
    };
    document.addEventListener('keydown', (event) => {
      const action = actionsByKey[event.key];
      if (!action || isReservedByBrowser(event)) return;
      event.preventDefault();
      action();
    });
  }

  private jumpByOffset(stepOffset: number): void {
    this.jumpToStep(this.timeline.stepIndex + stepOffset);
  }

  private seekToStep(targetIndex: number): void {
    this.showStep(targetIndex);
    const { stepIndex, lastStepIndex } = this.timeline;
    this.slider.valueAsNumber = stepIndex;
    getElementById('position').textContent = `${stepIndex} / ${lastStepIndex}`;
  }

  private togglePlayback(): void {
    if (this.animationFrameId === undefined) this.startPlayback();
    else this.pausePlayback();
  }

  private startPlayback(): void {
    const { timeline } = this;
    if (timeline.isAtEnd) this.seekToStep(0);
    let lastStepTime = performance.now();
    const handleFrame = (frameTime: number): void => {
      const elapsedSeconds = Math.min(MAX_ELAPSED_SECONDS, (frameTime - lastStepTime) / 1000);
      const dueStepCount = Math.floor(elapsedSeconds * Number(this.speedSelect.value));
      if (dueStepCount > 0) {
        lastStepTime = frameTime;
        this.seekToStep(timeline.stepIndex + dueStepCount);
      }
      if (timeline.isAtEnd) this.pausePlayback();
      else this.animationFrameId = requestAnimationFrame(handleFrame);
    };
    this.animationFrameId = requestAnimationFrame(handleFrame);
    getElementById('play').textContent = 'Pause';
  }

  private pausePlayback(): void {
    if (this.animationFrameId !== undefined) cancelAnimationFrame(this.animationFrameId);
    this.animationFrameId = undefined;
    getElementById('play').textContent = 'Play';
  }
}

/** Returns true for a browser shortcut, and for Space on a focused button, which presses that button. */
function isReservedByBrowser({ key, target, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return altKey || ctrlKey || metaKey || (key === ' ' && target instanceof HTMLButtonElement);
}
