import { formatCount, formatInteger } from '../../core/text-format.ts';
import type { Comparison } from '../comparison.ts';
import { isRankingConclusive, listInconclusiveTests } from '../score/early-stopping.ts';
import { getRunMargin, listPairwiseTests } from '../score/pairwise-tests.ts';
import { getPlayedGameCount } from './sample-size.ts';

/** Returns a sentence on when and why a `--stop-early` run ended, or undefined for any other run. */
export function describeStopReason(comparison: Comparison): string | undefined {
  const { run, versus } = comparison;
  if (!run.stopEarly) return undefined;
  const playedCount = getPlayedGameCount(comparison);
  const maximum = formatCount(run.games, versus ? 'game pair' : 'game');
  const isConclusive = isRankingConclusive(comparison);
  const state = isConclusive ? describeConclusiveState(comparison) : describeInconclusiveState(comparison);
  if (playedCount === run.games) return `Stopped at the maximum of ${maximum}, where ${state}.`;
  return `Stopped after ${formatInteger(playedCount)} of at most ${maximum}, ${isConclusive ? 'because' : 'although'} ${state}.`;
}

/** Returns the equivalence margin with its unit, such as `0.1 shots` or `1 percentage point`. */
export function formatMargin(comparison: Comparison): string {
  const margin = getRunMargin(comparison);
  // `toPrecision` removes the floating-point error of the multiplication.
  return comparison.versus
    ? formatCount(Number((100 * margin).toPrecision(10)), 'percentage point')
    : formatCount(margin, 'shot');
}

function describeConclusiveState(comparison: Comparison): string {
  const margin = `the margin of ${formatMargin(comparison)}`;
  if (comparison.summary.length === 1) return `the mean is known to within ${margin}`;
  const tests = listPairwiseTests(comparison, { maxRankDistance: 1 });
  const equivalentCount = tests.filter(({ isSignificant }) => !isSignificant).length;
  const subject = describeTestedDifferences(comparison);
  if (equivalentCount === 0) return `${subject} is significant`;
  if (equivalentCount === tests.length) return `${subject} is within ${margin}`;
  return `${subject} is either significant or within ${margin}`;
}

function describeInconclusiveState(comparison: Comparison): string {
  const margin = `the margin of ${formatMargin(comparison)}`;
  if (comparison.summary.length === 1) return `the mean is not yet known to within ${margin}`;
  const inconclusiveCount = listInconclusiveTests(comparison).length;
  const subject = `${formatCount(inconclusiveCount, 'difference')} ${inconclusiveCount === 1 ? 'is' : 'are'}`;
  return `the ranking is inconclusive: ${subject} neither significant nor within ${margin}`;
}

function describeTestedDifferences({ summary, run }: Comparison): string {
  if (summary.length === 2) return 'the difference';
  if (run.against === undefined) return 'each difference between neighbors in the ranking';
  return `each difference from ${summary[run.against].strategy}`;
}
