// In version 0.1.0, a journal line is a JSON object without a checksum, which has separate arrays for each column (one
// seat of one matchup). The current format concatenates the columns, and sums the heat maps by strategy.
import { decodeBase64, encodeBase64 } from '../core/base64.ts';

/** Every string but the `reasons` is a typed array in base64. */
interface LegacyColumn {
  shots: string;
  hits: string;
  statuses: string;
  /** Keyed by the game's index within the batch. */
  reasons: Record<number, string>;
  firedAt?: string;
}

interface LegacyBatch {
  first: number;
  count: number;
  columns: LegacyColumn[];
}

/** The keys of the current format that version 0.1.0 has data for. */
interface MigratedBatch {
  first: number;
  count: number;
  shots: string;
  hits: string;
  statuses: string;
  reasons: Record<number, string>;
  firedAt: string;
}

/** The properties of the run that the journal belongs to. */
export interface JournalContext {
  readonly strategyCount: number;
  readonly strategyIndexByColumn: readonly number[];
  readonly cellCount: number;
  readonly maxScore: number;
}

// The values that version 0.1.0 used.
const MAX_STATUS_CODE = 4;
const HEAT_MAP_GAME_COUNT = 10_000;

export function isLegacyJournalLine(line: string): boolean {
  return line.startsWith('{');
}

/**
 * Converts a journal line of version 0.1.0 to the current serialized batch. The line has no checksum, so its values are
 * range-checked instead. Returns undefined if one is out of range, and throws if the line is malformed.
 */
export function migrateJournalLine(line: string, context: JournalContext): MigratedBatch | undefined {
  const batch: LegacyBatch = JSON.parse(line);
  const { first, count, columns } = batch;
  const recordCount = count * context.strategyIndexByColumn.length;
  const concatenateColumns = (key: 'shots' | 'hits' | 'statuses'): ArrayBuffer =>
    decodeBase64(...columns.map((column) => column[key]));
  const scores = new Int32Array(concatenateColumns('shots'), 0, recordCount);
  const hitCounts = new Int32Array(concatenateColumns('hits'), 0, recordCount);
  const statuses = new Uint8Array(concatenateColumns('statuses'), 0, recordCount);

  const isInRange = (score: number, recordIndex: number): boolean =>
    hitCounts[recordIndex] >= 0 &&
    hitCounts[recordIndex] <= score &&
    score <= context.maxScore &&
    statuses[recordIndex] <= MAX_STATUS_CODE;
  if (!scores.every(isInRange)) return undefined;

  return {
    first,
    count,
    shots: encodeBase64(scores),
    hits: encodeBase64(hitCounts),
    statuses: encodeBase64(statuses),
    reasons: mergeReasons(batch),
    firedAt: encodeBase64(mergeHeatMaps(batch, context)),
  };
}

/** Returns the reasons of all columns, keyed by record index. */
function mergeReasons({ count, columns }: LegacyBatch): Record<number, string> {
  const reasons: Record<number, string> = {};
  for (const [columnIndex, column] of columns.entries()) {
    for (const [gameIndex, reason] of Object.entries(column.reasons)) {
      reasons[columnIndex * count + Number(gameIndex)] = reason;
    }
  }
  return reasons;
}

/** Returns one heat map for each strategy, concatenated: the sum of the heat maps of that strategy's columns. */
function mergeHeatMaps({ first, columns }: LegacyBatch, context: JournalContext): Int32Array {
  const { strategyCount, strategyIndexByColumn, cellCount } = context;
  const heatMaps = new Int32Array(first <= HEAT_MAP_GAME_COUNT ? strategyCount * cellCount : 0);
  for (const [columnIndex, { firedAt = '' }] of columns.entries()) {
    const offset = strategyIndexByColumn[columnIndex] * cellCount;
    const columnHeatMap = new Int32Array(decodeBase64(firedAt));
    for (const [cell, shotCount] of columnHeatMap.entries()) heatMaps[offset + cell] += shotCount;
  }
  return heatMaps;
}
