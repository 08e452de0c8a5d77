import { getElementById, scrollIntoPane } from './dom.ts';
import { type ReplayStep, STEP_FLAG_LABELS, type StepFlag } from './recording.ts';

/** The maximum number of entries in the DOM, which keeps a long game as responsive as a short one. */
const WINDOW_SIZE = 500;

/** The numbered list of steps. It renders a window of `WINDOW_SIZE` entries, which follows the selected step. */
export class StepLog {
  private readonly steps: readonly ReplayStep[];
  private readonly list = getElementById('entries');
  private windowStartIndex = 0;
  private selectedIndex = 0;

  constructor(steps: readonly ReplayStep[], onEntryClick: (stepIndex: number) => void) {
    this.steps = steps;
    this.list.addEventListener('click', ({ target, detail: clickCount }) => {
      const entry = (target as Element).closest('li');
      if (!entry || clickCount > 1) return;
      // Selecting the entry first makes `selectStep` a no-op, so the log does not scroll under the pointer.
      this.markSelectedEntry(entry.value);
      onEntryClick(entry.value);
    });
    getElementById('earlier').addEventListener('click', () => this.moveWindowTo(this.windowStartIndex));
    getElementById('later').addEventListener('click', () => this.moveWindowTo(this.windowEndIndex - 1));
    this.renderWindowAround(0);
  }

  /** The index after the last rendered step. */
  private get windowEndIndex(): number {
    return Math.min(this.steps.length, this.windowStartIndex + WINDOW_SIZE);
  }

  /** Marks the entry of `stepIndex` as current, and scrolls to it. */
  selectStep(stepIndex: number): void {
    if (stepIndex === this.selectedIndex) return;
    if (!this.findEntry(stepIndex)) this.renderWindowAround(stepIndex);
    this.markSelectedEntry(stepIndex);
    this.scrollToEntry(stepIndex);
  }

  /** Centers the window on `stepIndex`, without changing the selection. */
  private moveWindowTo(stepIndex: number): void {
    this.renderWindowAround(stepIndex);
    this.scrollToEntry(stepIndex);
  }

  private renderWindowAround(stepIndex: number): void {
    this.windowStartIndex = Math.max(0, stepIndex - WINDOW_SIZE / 2);
    const { steps, windowStartIndex, windowEndIndex } = this;
    const windowSteps = steps.slice(windowStartIndex, windowEndIndex);
    this.list.replaceChildren(...windowSteps.map((step, offset) => drawEntry(step, windowStartIndex + offset)));
    this.markSelectedEntry(this.selectedIndex);
    updatePagingButton('earlier', windowStartIndex);
    updatePagingButton('later', steps.length - windowEndIndex);
  }

  private markSelectedEntry(stepIndex: number): void {
    this.findEntry(this.selectedIndex)?.removeAttribute('aria-current');
    this.findEntry(stepIndex)?.setAttribute('aria-current', 'step');
    this.selectedIndex = stepIndex;
  }

  private scrollToEntry(stepIndex: number): void {
    scrollIntoPane(this.findEntry(stepIndex) as Element, getElementById('log'));
  }

  /** Returns undefined if `stepIndex` is outside the window. */
  private findEntry(stepIndex: number): Element | undefined {
    return this.list.children[stepIndex - this.windowStartIndex];
  }
}

/** Returns an element with the lines of a step, followed by the output of bots during that step. */
export function drawStepText({ lines, printed }: ReplayStep): HTMLElement {
  const container = document.createElement('div');
  container.textContent = lines.map((line) => line.trim()).join('\n');
  if (printed) {
    const botLog = document.createElement('pre');
    botLog.textContent = printed.join('\n');
    container.append(botLog);
  }
  return container;
}

function drawEntry(step: ReplayStep, stepIndex: number): Element {
  const entry = document.createElement('li');
  entry.value = stepIndex;
  if (step.volleyStartIndex !== undefined) entry.classList.add('in-volley');
  if (step.heading !== undefined) entry.append(drawHeading(step.heading));
  entry.append(drawStepText(step), ...(step.flags ?? []).map(drawFlag));
  return entry;
}

function drawHeading(text: string): Element {
  const heading = document.createElement('h3');
  heading.textContent = text;
  return heading;
}

function drawFlag(flag: StepFlag): Element {
  const symbol = document.createElement('span');
  symbol.className = `flag ${flag}`;
  symbol.title = STEP_FLAG_LABELS[flag];
  return symbol;
}

function updatePagingButton(direction: 'earlier' | 'later', omittedStepCount: number): void {
  const button = getElementById(direction);
  const noun = omittedStepCount === 1 ? 'step' : 'steps';
  button.textContent = `${omittedStepCount.toLocaleString('en')} ${direction} ${noun}`;
  button.hidden = omittedStepCount === 0;
}
