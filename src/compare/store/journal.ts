// The journal is an append-only log of a run's batches in game order. Each line is the JSON array `[checksum, batch]`,
// where `batch` is a `SerializedBatch` and `checksum` is the CRC-32 of its JSON text.
import { appendFileSync, createReadStream, existsSync, statSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { getCellCount } from '../../core/board.ts';
import { wrapWriteErrors } from '../../fs/destination.ts';
import { readLines } from '../../fs/read-lines.ts';
import { isLegacyJournalLine, type JournalContext, migrateJournalLine } from '../../migrations/journal.ts';
import type { Batch } from '../batch.ts';
import { getGameRange, type Manifest } from '../plan/manifest.ts';
import { getMatchups } from '../plan/plan.ts';
import { deserializeBatch, type SerializedBatch, serializeBatch } from './serialized-batch.ts';

interface JournalEntry {
  readonly batch: Batch;
  /** The byte offset after the entry's line feed. */
  readonly endOffset: number;
}

export function appendToJournal(path: string, batch: Batch): void {
  const json = JSON.stringify(serializeBatch(batch));
  wrapWriteErrors(path, () => appendFileSync(path, `[${crc32(json)},${json}]\n`));
}

/** Yields the entries before the first line that is truncated, damaged or out of order. A missing file has none. */
export async function* readJournal(path: string, manifest: Manifest): AsyncGenerator<JournalEntry> {
  if (!existsSync(path)) return;
  const fileSize = statSync(path).size;
  const input = createReadStream(path);
  let expectedFirstGame = getGameRange(manifest).first;
  let endOffset = 0;
  try {
    for await (const line of readLines(input)) {
      endOffset += Buffer.byteLength(line) + '\n'.length;
      const isTruncated = endOffset > fileSize;
      if (isTruncated) return;
      const batch = tryParseLine(line.trimEnd(), manifest);
      if (batch?.first !== expectedFirstGame) return;
      expectedFirstGame += batch.count;
      yield { batch, endOffset };
    }
  } finally {
    input.destroy();
  }
}

/** Returns undefined if `line` is damaged. */
function tryParseLine(line: string, manifest: Manifest): Batch | undefined {
  try {
    const serialized = isLegacyJournalLine(line)
      ? migrateJournalLine(line, createJournalContext(manifest))
      : parseChecksummedLine(line);
    return serialized && deserializeBatch(serialized);
  } catch {
    return undefined;
  }
}

function parseChecksummedLine(line: string): SerializedBatch | undefined {
  const [checksum, serialized]: [number, SerializedBatch] = JSON.parse(line);
  const batchJson = line.slice(line.indexOf(',') + 1, -1);
  return checksum === crc32(batchJson) ? serialized : undefined;
}

function createJournalContext(manifest: Manifest): JournalContext {
  const { strategies, config, cap } = manifest;
  return {
    strategyCount: strategies.length,
    strategyIndexByColumn: getMatchups(manifest).flat(),
    cellCount: getCellCount(config.board),
    // `cap` limits turns. In other kinds of game a turn can have many shots, so `cap` does not limit the score.
    maxScore: config.kind === 'own-board' ? cap + 1 : Number.POSITIVE_INFINITY,
  };
}
