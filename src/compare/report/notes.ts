// The notes that a report prints below its ranking table.
import { formatCount, formatInteger } from '../../core/text-format.ts';
import { formatShotCapReason } from '../../runner/match.ts';
import type { Comparison } from '../comparison.ts';
import { describeDensityFallbacks } from '../plan/expert-play.ts';
import { isRankedByElo, rankStrategies } from '../score/ranking.ts';
import { createForfeitNotes, createKeptGameNotes, type ReportNote } from './bot-notes.ts';
import { describeStopReason } from './stop-reason.ts';
import { formatVerdicts, listReportedTests } from './verdicts.ts';

/** Returns the notes grouped into paragraphs. A paragraph may be empty. */
export function createReportNotes(comparison: Comparison): ReportNote[][] {
  const createNote = (text: string): ReportNote => ({ text });
  const stopReason = describeStopReason(comparison);
  return [
    stopReason === undefined ? [] : [createNote(stopReason)],
    describeEloOrder(comparison).map(createNote),
    describeDensityFallbacks(comparison.run).map(createNote),
    formatVerdicts(listReportedTests(comparison), comparison).map(createNote),
    describeUnadjustedStrategies(comparison).map(createNote),
    describeUnfinishedGames(comparison).map(createNote),
    createForfeitNotes(comparison),
    createKeptGameNotes(comparison),
  ];
}

/** Returns a sentence that explains why the ranking is sorted by Elo, or no sentence if it is not. */
export function describeEloOrder(comparison: Comparison): string[] {
  if (!isRankedByElo(comparison)) return [];
  const opponent = comparison.summary[comparison.run.against as number].strategy;
  return [
    `The order is by Elo, because the win rates are not comparable: ${opponent} played every other strategy, and the others played only ${opponent}.`,
  ];
}

/** Returns a sentence for each strategy that has solo games which it neither won nor forfeited, in ranking order. */
export function describeUnfinishedGames(comparison: Comparison): string[] {
  if (comparison.versus) return [];
  return rankStrategies(comparison).flatMap(({ strategyIndex }) => {
    const { strategy, games, finished, forfeits } = comparison.summary[strategyIndex];
    const unfinishedCount = games - finished - forfeits;
    if (unfinishedCount === 0) return [];
    const fraction = `${formatInteger(unfinishedCount)} of ${formatCount(games, 'game')}`;
    return `${strategy}: ${fraction} ${formatShotCapReason(comparison.run.cap)}.`;
  });
}

/** Returns sentences that explain why some strategies have raw scores in a run that adjusts for luck. */
export function describeUnadjustedStrategies({ run, details }: Comparison): string[] {
  const sentences = details
    .filter(({ knowsShips }) => knowsShips)
    .map(
      ({ strategy }) =>
        `${strategy} knows where the ships are: its hit count is inconsistent with chance (p < 0.000001). Its scores are not adjusted.`,
    );
  if (run.removesLuck && details.some(({ forfeits }) => forfeits.length > 0)) {
    sentences.push('Raw scores are used for a strategy that forfeited, and for every pair that includes it.');
  }
  return sentences;
}
