// The text that `--explain` adds to a transcript.
import { formatCount, formatInteger } from '../core/text-format.ts';
import type { GameEvent } from '../games/events.ts';
import type { ExplanationSummary } from '../games/own-board/explanation.ts';
import type { Result } from '../games/result.ts';

/** Returns the suffix of an explained shot's line, such as ` [chance 8.0%; best E5, 21.4%]`; otherwise `''`. */
export function formatShotExplanation(event: GameEvent): string {
  if (event.type !== 'shot' || !event.explanation) return '';
  const { chance: probability, best: bestCell, bestChance: bestProbability, estimate, wasted } = event.explanation;
  if (bestProbability === 0) return ' [wasted; no cell could hit]';

  // A second decimal distinguishes two probabilities that would otherwise round to the same text.
  const isAmbiguous =
    probability !== bestProbability && formatPercent(probability, 1) === formatPercent(bestProbability, 1);
  const formatProbability = (value: number): string => {
    if (value === 1) return '100%';
    return `${estimate ? 'about ' : ''}${formatPercent(value, isAmbiguous ? 2 : 1)}`;
  };

  const shotText = wasted ? 'wasted' : `chance ${formatProbability(probability)}`;
  if (bestCell === event.cell) return ` [${shotText}, the best]`;
  return ` [${shotText}; best ${bestCell}, ${formatProbability(bestProbability)}]`;
}

/** Returns one line for each player who has at least one explained shot. */
export function formatExplanationSummaries({ players }: Result): string[] {
  const lines: string[] = [];
  for (const { name, explanation } of players) {
    if (explanation?.shots) lines.push(`${name}: ${formatSummary(explanation)}`);
  }
  return lines;
}

function formatSummary({ shots, hits, expectedHits, bestShots, wasted, estimate }: ExplanationSummary): string {
  const shotQuality = `${formatInteger(bestShots)} at a best cell, ${formatInteger(wasted)} wasted`;
  const expectation = `${estimate ? 'about ' : ''}${expectedHits.toFixed(1)} expected`;
  return `${formatCount(shots, 'shot')}, ${shotQuality}; ${formatCount(hits, 'hit')}, against ${expectation}`;
}

/** Uses two decimals within 0.1% of either bound, where one decimal could round `probability` to 0% or 100%. */
function formatPercent(probability: number, decimalCount: number): string {
  const isNearBound = probability < 0.001 || probability > 0.999;
  return `${(100 * probability).toFixed(isNearBound ? 2 : decimalCount)}%`;
}
