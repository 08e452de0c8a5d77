import type { ProgressTracker } from '../compare/progress-tracker.ts';
import { formatTiming } from '../compare/report/bot-notes.ts';
import { formatSummaryCsv } from '../compare/report/csv.ts';
import type { JudgedComparison } from '../compare/report/gates.ts';
import { renderHtmlReport } from '../compare/report/html.ts';
import { formatComparisonJson } from '../compare/report/json.ts';
import { renderMarkdownReport } from '../compare/report/markdown.ts';
import { renderRankingTable, renderTextReport } from '../compare/report/text.ts';
import { formatCount, formatInteger } from '../core/text-format.ts';
import type { OutputSink } from './output-sink.ts';
import { printToStderr, reportErrors } from './terminal.ts';

const RENDERERS_BY_FORMAT = {
  text: renderTextReport,
  csv: formatSummaryCsv,
  json: formatComparisonJson,
  html: renderHtmlReport,
  markdown: renderMarkdownReport,
};

export type ReportFormat = keyof typeof RENDERERS_BY_FORMAT;

interface PrintOptions {
  readonly format: ReportFormat;
  readonly sink: OutputSink;
  readonly outputDirectory?: string;
}

/** Writes the report to `sink` and closes it. Prints the errors of failed gates, and returns the exit code. */
export async function printComparison(
  comparison: JudgedComparison,
  { format, sink, outputDirectory }: PrintOptions,
): Promise<number> {
  await sink.close(RENDERERS_BY_FORMAT[format](comparison));
  // Timings vary between runs, so they go to stderr and the report stays reproducible.
  if (format === 'text' && comparison.timing) printToStderr(`\n${comparison.timing.map(formatTiming).join('\n')}\n`);
  if (outputDirectory !== undefined && process.stderr.isTTY) {
    printToStderr(`\nThe CSV files and report.html are in ${outputDirectory}\n`);
  }
  return reportErrors(comparison.errors);
}

/**
 * Prints the ranking and the forfeits of an unfinished run to stderr, unless it has played no game. There is no verdict,
 * because a test is invalid if the user chooses when to stop.
 */
export function printStandings(progress: ProgressTracker): void {
  const { playedCount, gameCount, aggregator } = progress;
  if (playedCount === 0) return;
  const heading = `Standings after ${formatInteger(playedCount)} of ${formatCount(gameCount, 'game')}:`;
  printToStderr(`\n${heading}\n${renderRankingTable(aggregator.buildComparison())}`);
  for (const { strategyName, forfeitCount } of progress.listForfeits()) {
    printToStderr(`${strategyName} forfeited ${formatCount(forfeitCount, 'game')}.\n`);
  }
}
