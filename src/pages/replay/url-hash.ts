// Keeps the current step in the URL fragment: `replay.html#12` is step 12, and `replay.html#end` is the last step.

/** Browsers rate-limit `history.replaceState` to a sustained rate of about ten calls per second. */
const THROTTLE_INTERVAL_MS = 110;

let pendingStepIndex: number | undefined;
let isThrottled = false;

/** Returns `Infinity` for `#end`, and 0 for any other fragment that does not start with an integer. */
export function parseStepHash(hash: string): number {
  if (hash === '#end') return Infinity;
  return Number.parseInt(hash.slice(1), 10) || 0;
}

/** Updates the fragment at most once per `THROTTLE_INTERVAL_MS`. The last `stepIndex` is always written. */
export function setStepInHash(stepIndex: number): void {
  pendingStepIndex = stepIndex;
  if (!isThrottled) flushPendingStep();
}

function flushPendingStep(): void {
  const stepIndex = pendingStepIndex;
  pendingStepIndex = undefined;
  isThrottled = false;
  if (stepIndex === undefined || stepIndex === parseStepHash(location.hash)) return;
  history.replaceState(null, '', `#${stepIndex}`);
  isThrottled = true;
  setTimeout(flushPendingStep, THROTTLE_INTERVAL_MS);
}
