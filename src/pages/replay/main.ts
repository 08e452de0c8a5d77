// The entry point of the replay page's script, which runs in the browser.

import { BoardsPane } from './boards-pane.ts';
import { PlaybackControls } from './controls.ts';
import { getElementById } from './dom.ts';
import { drawLegend } from './legend.ts';
import { RECORDING_ID, type Recording } from './recording.ts';
import { updateStandings } from './standings.ts';
import { drawStepText, StepLog } from './step-log.ts';
import { Timeline } from './timeline.ts';
import { parseStepHash, setStepInHash } from './url-hash.ts';
import { listVolleyHighlights } from './volley.ts';

const recording: Recording = JSON.parse(getElementById(RECORDING_ID).textContent);
getElementById('legend').append(...drawLegend(recording));

const timeline = new Timeline(recording.steps);
const boardsPane = new BoardsPane(recording);
const stepLog = new StepLog(recording.steps, (stepIndex) => controls.jumpToStep(stepIndex));
const controls = new PlaybackControls(timeline, showStep);

// `location.hash` may be stale here: a throttled `setStepInHash` can run between the navigation and its event.
window.addEventListener('hashchange', ({ newURL }) => controls.jumpToStep(parseStepHash(new URL(newURL).hash)));
controls.jumpToStep(parseStepHash(location.hash));

/** Seeks to the step nearest to `targetIndex`, and updates each part of the page except the controls. */
function showStep(targetIndex: number): void {
  const changes = timeline.seek(targetIndex);
  const { stepIndex } = timeline;
  const step = recording.steps[stepIndex];
  updateStandings(stepIndex, changes, step.roomId);
  boardsPane.applyChanges(changes, [...listVolleyHighlights(recording.steps, stepIndex), ...(step.highlights ?? [])]);
  boardsPane.scrollToStep(step);
  stepLog.selectStep(stepIndex);
  getElementById('now').replaceChildren(drawStepText(step));
  setStepInHash(stepIndex);
}
