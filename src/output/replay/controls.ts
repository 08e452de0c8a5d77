import { html, type Markup } from '../../pages/markup.ts';
import { STEP_FLAG_LABELS, type StepFlag } from '../../pages/replay/recording.ts';

/** In steps per second. */
const PLAYBACK_SPEEDS = [1, 4, 15, 60, 500];
const DEFAULT_PLAYBACK_SPEED = 4;

/**
 * The SVG path data of each flag's tick, relative to its step, in drawing order. The style sheet's line caps turn the
 * zero-length paths into a square and a dot, so that ticks differ in shape as well as color.
 */
const TICK_PATHS: Record<StepFlag, string> = { mismatch: '.5h0', wasted: '.5h0', sinking: '0v1' };

type StepIndexesByFlag = ReadonlyMap<StepFlag, ReadonlySet<number>>;

/** Returns the playback buttons, and the slider with a tick under each flagged step. */
export function renderControls(lastStepIndex: number, stepIndexesByFlag: StepIndexesByFlag): Markup {
  const ticks = listUsedFlags(stepIndexesByFlag).map((flag) => renderTicks(flag, stepIndexesByFlag));
  // Reserves the width of the longest `STEP / LAST` text, so that the slider keeps its size during playback.
  const positionWidth = 2 * String(lastStepIndex).length + 2;
  return html`<nav class="card controls" aria-label="Playback">
    <button id="start">Start</button><button id="back">Back</button><button id="play">Play</button>
    <button id="step">Step</button><button id="end">End</button>
    <div class="track">
      <input id="slider" type="range" max="${lastStepIndex}" value="0" aria-label="Step">
      <svg id="ticks" viewBox="0 0 ${Math.max(1, lastStepIndex)} 1" preserveAspectRatio="none" aria-hidden="true">
        ${ticks}
      </svg>
    </div>
    <span id="position" style="min-width: ${positionWidth}ch"></span>
    <select id="speed" aria-label="Steps per second">${PLAYBACK_SPEEDS.map(renderSpeedOption)}</select>
  </nav>`;
}

/** Returns the symbol and the label of each flag that occurs in the recording. */
export function renderFlagLegend(stepIndexesByFlag: StepIndexesByFlag): Markup | false {
  const entries = listUsedFlags(stepIndexesByFlag).map(
    (flag) => html`<li><span class="flag ${flag}"></span>${STEP_FLAG_LABELS[flag]}</li>`,
  );
  return entries.length > 0 && html`<ul id="flag-legend" class="legend">${entries}</ul>`;
}

function listUsedFlags(stepIndexesByFlag: StepIndexesByFlag): StepFlag[] {
  return (Object.keys(TICK_PATHS) as StepFlag[]).filter((flag) => stepIndexesByFlag.has(flag));
}

function renderTicks(flag: StepFlag, stepIndexesByFlag: StepIndexesByFlag): Markup {
  const pathData = Array.from(stepIndexesByFlag.get(flag) ?? [], (stepIndex) => `M${stepIndex} ${TICK_PATHS[flag]}`);
  return html`<path class="${flag}" d="${pathData}"><title>${STEP_FLAG_LABELS[flag]}</title></path>`;
}

function renderSpeedOption(speed: number): Markup {
  return html`<option value="${speed}" ${speed === DEFAULT_PLAYBACK_SPEED && 'selected'}>${speed} / s</option>`;
}
