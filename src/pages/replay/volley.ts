import type { Highlight, ReplayStep } from './recording.ts';

/** Returns a `volley` highlight for each shot of the volley that contains `stepIndex`, or none outside a volley. */
export function listVolleyHighlights(steps: readonly ReplayStep[], stepIndex: number): Highlight[] {
  const { volleyStartIndex } = steps[stepIndex];
  if (volleyStartIndex === undefined) return [];
  const highlights: Highlight[] = [];
  for (let index = volleyStartIndex; steps[index]?.volleyStartIndex === volleyStartIndex; index++) {
    for (const [, boardId, cell] of steps[index].highlights ?? []) highlights.push(['volley', boardId, cell]);
  }
  return highlights;
}
