// Writes and reads games.csv, which has one row for each game of each strategy. It can be larger than memory.
import { closeSync, createReadStream, openSync, readSync } from 'node:fs';
import { fail } from '../../core/issue.ts';
import { MEBIBYTE } from '../../core/limits.ts';
import { formatInteger } from '../../core/text-format.ts';
import { AtomicFile } from '../../fs/atomic-file.ts';
import { wrapWriteErrors } from '../../fs/destination.ts';
import { readLines } from '../../fs/read-lines.ts';
import { createCsvEscaper } from '../../output/csv.ts';
import type { Batch } from '../batch.ts';
import type { Comparison } from '../comparison.ts';
import { createGameRowFormatter, formatGamesCsvHeader } from '../report/csv.ts';
import type { Directory } from './directory.ts';
import { GAMES_FILE, JOURNAL_FILE } from './owned-files.ts';

/** The `shots` and `status` columns of one row. */
export interface StoredOutcome {
  readonly shotCount: number;
  readonly status: string;
}

const LINE_FEED = 0x0a;
const HEADER_LINE_COUNT = 1;

/** Writes games.csv. Throws, and commits nothing, unless `batches` contain every game that `comparison` counts. */
export async function writeGamesCsv(
  directory: Directory,
  comparison: Comparison,
  batches: AsyncIterable<Batch>,
  signal?: AbortSignal,
): Promise<void> {
  using file = new AtomicFile(directory.getPath(GAMES_FILE));
  const formatRows = createGameRowFormatter(comparison);
  let rowCount = 0;
  file.write(formatGamesCsvHeader(comparison.run));
  for await (const batch of batches) {
    signal?.throwIfAborted();
    for (const chunk of formatRows(batch)) file.write(chunk);
    rowCount += batch.scores.length;
  }
  const expectedRowCount = getExpectedRowCount(comparison);
  if (rowCount !== expectedRowCount) {
    const message = `${directory.getPath(JOURNAL_FILE)} is damaged: it contains ${formatInteger(rowCount)} of the ${formatInteger(expectedRowCount)} rows of ${GAMES_FILE}`;
    fail('run-mismatch', message, 'Repeat the command with --resume, which plays the missing games.');
  }
  file.commit();
}

/** Whether games.csv, which must exist, has a row for every game that `comparison` counts. */
export function isGamesCsvComplete(directory: Directory, comparison: Comparison): boolean {
  const lineCount = wrapWriteErrors(directory.path, () => countLines(directory.getPath(GAMES_FILE)));
  return lineCount - HEADER_LINE_COUNT >= getExpectedRowCount(comparison);
}

/**
 * Returns the outcome for the first seat of game `gameNumber` between `strategyNames`, which are in seat order. Returns
 * undefined if games.csv does not exist or has no such row.
 */
export async function readGameOutcome(
  directory: Directory,
  gameNumber: number,
  strategyNames: readonly string[],
): Promise<StoredOutcome | undefined> {
  if (!directory.hasFile(GAMES_FILE)) return undefined;
  // A row starts with `game,strategy` in solo play, and with `game,strategy,opponent,seat` head to head.
  const seatFields = strategyNames.length > 1 ? [1] : [];
  const keyFields = [gameNumber, ...strategyNames.map(createCsvEscaper()), ...seatFields];
  const rowPrefix = `${keyFields.join()},`;
  for await (const line of readLines(createReadStream(directory.getPath(GAMES_FILE)))) {
    if (!line.startsWith(rowPrefix)) continue;
    const [shots, _hits, status] = line.slice(rowPrefix.length).split(',');
    return { shotCount: Number(shots), status };
  }
  return undefined;
}

function getExpectedRowCount({ summary }: Comparison): number {
  return summary.map(({ games }) => games).reduce((sum, gameCount) => sum + gameCount, 0);
}

/** Returns the number of LF-terminated lines in the file at `path`, using constant memory. */
function countLines(path: string): number {
  const descriptor = openSync(path, 'r');
  const buffer = Buffer.allocUnsafe(MEBIBYTE);
  let lineCount = 0;
  try {
    for (let length = readSync(descriptor, buffer); length > 0; length = readSync(descriptor, buffer)) {
      for (let offset = 0; offset < length; offset++) {
        if (buffer[offset] === LINE_FEED) lineCount++;
      }
    }
    return lineCount;
  } finally {
    closeSync(descriptor);
  }
}
