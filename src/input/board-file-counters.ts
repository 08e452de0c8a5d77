// Parses the optional counter lines of a board file, and validates them against the marks on its board.
import { BattleshipError, type Issue, type SourceLocation } from '../core/issue.ts';
import { formatCount } from '../core/text-format.ts';
import type { OwnBoardSpec } from '../games/own-board/rules.ts';
import type { SavedPosition } from '../games/own-board/saved-position.ts';
import { type SourceText, splitLines } from './source-text.ts';

/** Totals of the marks on the board. */
export interface MarkCounts {
  readonly sunkShipCount: number;
  readonly hitCount: number;
  readonly missCount: number;
  readonly borderCount: number;
}

type Counters = Omit<SavedPosition, 'firedCells'>;
type Rules = OwnBoardSpec['rules'];

/** The status line, `SUNK SHOTS_LEFT`: `1 61`. */
const STATUS_LINE_PATTERN = /^(\d+)\s+(\d+)$/;
/**
 * The counter comment: `# shots 9, hits 4, torpedoes used 1`. It is saved only when the marks do not determine the
 * counters: after a repeat, a torpedo or a recovery.
 */
const COUNTER_COMMENT_PATTERN = /^# shots (\d+), hits (\d+), torpedoes used (\d+)$/;
/** Short, so that a truncated counter comment is reported instead of being ignored. */
const COUNTER_COMMENT_PREFIX = '# s';
/** The `\n` that ends `1 61\n`. */
const FINAL_NEWLINE_PATTERN = /[\r\n]\s*$/;
/** `FINAL_NEWLINE_PATTERN` takes quadratic time on blank lines, so it is applied only to this many final characters. */
const FILE_TAIL_LENGTH = 80;

/** `trailingLines` are the lines after the last row, without comments. Throws `save-invalid` on any inconsistency. */
export function parseCounters(
  file: SourceText,
  trailingLines: readonly SourceText[],
  marks: MarkCounts,
  rules: Rules,
): Counters {
  const lines = splitLines(file);
  const counterComment = lines.find(({ text }) => text.startsWith(COUNTER_COMMENT_PREFIX));
  const statusLine = trailingLines.at(0);
  const counters = counterComment
    ? parseCounterComment(counterComment, marks, rules)
    : { shotCount: marks.hitCount + marks.missCount, hitCount: marks.hitCount, usedTorpedoCount: 0 };
  const { shotLimit } = rules;
  if (shotLimit !== null && counters.shotCount > shotLimit) {
    const message = `${formatCount(counters.shotCount, 'shot')} were fired, but the limit is ${shotLimit}`;
    failAtLine(counterComment ?? statusLine ?? lines[0], message);
  }
  if (!statusLine) return counters;

  const remainingShotCount = parseStatusLine(trailingLines, marks);
  if (shotLimit === null) return counters;
  const shotCount = shotLimit - remainingShotCount;
  const maxHiddenMissCount = counterComment ? 0 : getMaxHiddenMissCount(file, marks);
  if (shotCount < counters.shotCount || shotCount > counters.shotCount + maxHiddenMissCount) {
    const message = `The file has ${remainingShotCount} of ${formatCount(shotLimit, 'shot')} left, but shows ${counters.shotCount} fired`;
    failAtLine(statusLine, message);
  }
  return { ...counters, shotCount };
}

function parseCounterComment(line: SourceText, marks: MarkCounts, rules: Rules): Counters {
  const match = COUNTER_COMMENT_PATTERN.exec(line.text);
  if (!match) failAtLine(line, 'Invalid counters: expected "# shots N, hits N, torpedoes used N"');
  const [shotCount, hitCount, usedTorpedoCount] = match.slice(1).map(Number);
  if (usedTorpedoCount > rules.torpedoes) {
    failAtLine(line, `Invalid counters: torpedoes used (${usedTorpedoCount}) exceeds the limit (${rules.torpedoes})`);
  }
  if (hitCount + marks.missCount > shotCount) {
    failAtLine(line, `Invalid counters: hits (${hitCount}) + misses (${marks.missCount}) exceeds shots (${shotCount})`);
  }
  if (hitCount < marks.sunkShipCount) {
    failAtLine(line, `Invalid counters: sunk ships (${marks.sunkShipCount}) exceeds hits (${hitCount})`);
  }
  return { shotCount, hitCount, usedTorpedoCount };
}

/** Returns `SHOTS_LEFT`. */
function parseStatusLine([statusLine, extraLine]: readonly SourceText[], marks: MarkCounts): number {
  const match = STATUS_LINE_PATTERN.exec(statusLine.text);
  if (!match) failAtLine(statusLine, 'Expected "SUNK SHOTS_LEFT" or the end of the file after the last row');
  if (extraLine) failAtLine(extraLine, 'Expected the end of the file after "SUNK SHOTS_LEFT"');
  const [sunkShipCount, remainingShotCount] = match.slice(1).map(Number);
  if (sunkShipCount !== marks.sunkShipCount) {
    failAtLine(statusLine, `The file counts ${sunkShipCount} sunk, but its board shows ${marks.sunkShipCount}`);
  }
  return remainingShotCount;
}

/**
 * Other programs draw border marks over misses, so a board can show fewer shots than were fired. In a file without a
 * final newline, `SHOTS_LEFT` may have lost digits, so the difference is limited to what the border marks can explain.
 */
function getMaxHiddenMissCount(file: SourceText, marks: MarkCounts): number {
  const hasFinalNewline = FINAL_NEWLINE_PATTERN.test(file.text.slice(-FILE_TAIL_LENGTH));
  return hasFinalNewline ? Number.POSITIVE_INFINITY : marks.borderCount;
}

export function createInvalidSaveIssue(message: string, location: SourceLocation | undefined): Issue {
  const hint = 'Restore the file, and load it with the board, fleet and rules that it was saved with.';
  return { code: 'save-invalid', message, hint, location };
}

function failAtLine(line: SourceText, message: string): never {
  throw new BattleshipError([createInvalidSaveIssue(message, line.getLocationAt(0))]);
}
