import { clampEstimates } from '../score/score-range.ts';
import type { ReportNote } from './bot-notes.ts';
import type { JudgedComparison } from './gates.ts';
import { createReportNotes } from './notes.ts';
import { formatRankingRows } from './ranking-rows.ts';
import { describeRun, type RunField } from './run-description.ts';
import { joinSections } from './text.ts';
import { mapUserText } from './user-text.ts';

const MIN_FENCE_LENGTH = 3;
/** Matches text that is empty, or that starts or ends with a backtick or a space. */
const NEEDS_PADDING_PATTERN = /^[` ]|[` ]$|^$/;

/** Renders the report as GitHub Flavored Markdown, for a job summary or a comment. Failed gates come first. */
export function renderMarkdownReport(unescapedComparison: JudgedComparison): string {
  const comparison = mapUserText(clampEstimates(unescapedComparison), formatCodeSpan);
  return joinSections([
    // A diagnostic is a flat string with strategy names in it, so all of it goes in the code span.
    unescapedComparison.errors.map(({ message, hint }) => `- **Failed:** ${formatCodeSpan(`${message}. ${hint}`)}`),
    formatTable(formatRankingRows(comparison)),
    createReportNotes(comparison).flat().flatMap(formatNote),
    formatRunFields(describeRun(comparison)),
  ]);
}

/** Aligns the first column to the left, and the others to the right. */
function formatTable([headers, ...rows]: readonly string[][]): string[] {
  const delimiterRow = headers.map((_, column) => (column === 0 ? '---' : '--:'));
  return [headers, delimiterRow, ...rows].map(formatTableRow);
}

/** In a table, an unescaped `|` ends the cell even inside a code span. */
function formatTableRow(cells: readonly string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
}

function formatNote({ text, items = [] }: ReportNote): string[] {
  const itemLines = items.flatMap((item) => {
    const traceLines = item.trace === undefined ? [] : formatCodeBlock(item.trace);
    return [`  - ${item.text}`, ...traceLines.map((line) => `    ${line}`)];
  });
  return [`- ${text}`, ...itemLines];
}

/** Ends each line but the last with a backslash, which is a hard line break. */
function formatRunFields(fields: readonly RunField[]): string[] {
  const lines = fields.map(({ label, text }) => `**${label}:** ${text}`);
  return lines.map((line, index) => (index < lines.length - 1 ? `${line}\\` : line));
}

function formatCodeBlock(code: string): string[] {
  const fence = createBacktickDelimiter(code, MIN_FENCE_LENGTH);
  return [fence, ...code.split('\n'), fence];
}

/** GitHub resolves `@name`, `#12` and emoji after backslash escapes, but not inside a code span. */
function formatCodeSpan(text: string): string {
  const delimiter = createBacktickDelimiter(text, 1);
  // CommonMark strips one space from each end. The padding separates a backtick in `text` from `delimiter`.
  const padding = NEEDS_PADDING_PATTERN.test(text) ? ' ' : '';
  return `${delimiter}${padding}${text}${padding}${delimiter}`;
}

/** Returns at least `minLength` backticks, and more than any run in `code`, so that `code` cannot close them. */
function createBacktickDelimiter(code: string, minLength: number): string {
  const backtickRuns: string[] = code.match(/`+/g) ?? [];
  return '`'.repeat(backtickRuns.reduce((length, run) => Math.max(length, run.length + 1), minLength));
}
