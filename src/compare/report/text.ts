import { replaceControlCharacters } from '../../core/control-characters.ts';
import { formatCount } from '../../core/text-format.ts';
import type { Comparison, Histogram, SoloComparison } from '../comparison.ts';
import { rankStrategies } from '../score/ranking.ts';
import { clampEstimates } from '../score/score-range.ts';
import type { ReportNote } from './bot-notes.ts';
import { createReportNotes } from './notes.ts';
import { formatRankingRows } from './ranking-rows.ts';
import { describeRun } from './run-description.ts';

const SPARKLINE_BARS = ' ▁▂▃▄▅▆▇█';
const MAX_SPARKLINE_BIN_COUNT = 20;
const COLUMN_SEPARATOR = '  ';

export function renderTextReport(unclampedComparison: Comparison): string {
  const comparison = clampEstimates(unclampedComparison);
  return joinSections([
    formatRunDescription(comparison),
    formatRankingTable(comparison),
    ...createReportNotes(comparison).map((notes) => notes.flatMap(formatNote)),
  ]);
}

/** Returns only the ranking table, which is all that an interrupted run prints. */
export function renderRankingTable(comparison: Comparison): string {
  return joinSections([formatRankingTable(clampEstimates(comparison))]);
}

/** Joins the non-empty `sections` with blank lines, replacing the control characters inside each line. */
export function joinSections(sections: readonly (readonly string[])[]): string {
  const paragraphs = sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(replaceControlCharacters).join('\n'));
  return `${paragraphs.join('\n\n')}\n`;
}

function formatRunDescription(comparison: Comparison): string[] {
  const fields = describeRun(comparison);
  const labelWidth = Math.max(...fields.map(({ label }) => `${label}:`.length));
  return fields.map(({ label, text }) => `${`${label}:`.padEnd(labelWidth)} ${text}`);
}

function formatRankingTable(comparison: Comparison): string[] {
  const lines = alignColumns(formatRankingRows(comparison));
  if (comparison.versus) return lines;
  const sparklineCells = formatSparklineColumn(comparison);
  return lines.map((line, index) => `${line}${COLUMN_SEPARATOR}${sparklineCells[index]}`.trimEnd());
}

/** Aligns the first column to the left, and the others to the right. */
function alignColumns(rows: readonly string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const padCell = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(padCell).join(COLUMN_SEPARATOR));
}

/** Returns a header, then each strategy's score histogram in ranking order. All the histograms share one axis. */
function formatSparklineColumn(comparison: SoloComparison): string[] {
  const minScore = Math.min(...comparison.summary.map(({ min }) => min));
  const maxScore = Math.max(...comparison.summary.map(({ max }) => max));
  const sparklines = rankStrategies(comparison).map(({ strategyIndex }) =>
    formatSparkline(comparison.details[strategyIndex].histogram, minScore, maxScore),
  );
  const header = minScore === maxScore ? formatCount(maxScore, 'shot') : `${minScore} to ${maxScore} shots`;
  return [header, ...sparklines];
}

function formatSparkline(histogram: Histogram, minScore: number, maxScore: number): string {
  // An integer width puts the same number of possible scores in each bin.
  const binWidth = Math.ceil((maxScore - minScore + 1) / MAX_SPARKLINE_BIN_COUNT);
  const getBinIndex = (score: number): number => Math.floor((score - minScore) / binWidth);
  const binCounts = Array<number>(getBinIndex(maxScore) + 1).fill(0);
  for (const [score, gameCount] of histogram) binCounts[getBinIndex(score)] += gameCount;
  const maxCount = Math.max(...binCounts);
  return binCounts.map((count) => SPARKLINE_BARS[Math.ceil((count / maxCount) * (SPARKLINE_BARS.length - 1))]).join('');
}

function formatNote({ text, items = [] }: ReportNote): string[] {
  const itemLines = items.flatMap((item) => {
    const traceLines = item.trace?.split('\n') ?? [];
    return [`  ${item.text}`, ...traceLines.map((line) => `    ${line}`)];
  });
  return [text, ...itemLines];
}
