// The stored form of a `Batch`. The keys of the serialized types are a file format, and must never be renamed.
import { decodeBase64, encodeBase64 } from '../../core/base64.ts';
import { compressJson, decompressJson } from '../../core/compressed-json.ts';
import type { MoveTimes } from '../../strategies/move-times.ts';
import type { Batch } from '../batch.ts';

export interface SerializedBatch {
  first: number;
  count: number;
  /** An `Int32Array` in base64. */
  shots: string;
  /** An `Int32Array` in base64. */
  hits: string;
  /** A `Uint8Array` in base64. */
  statuses: string;
  reasons: Record<number, string>;
  /** An `Int32Array` in base64. */
  firedAt: string;
  /** A `Float32Array` in base64. */
  measures?: string;
  /** A JSON object of save texts, compressed with raw DEFLATE, in base64. */
  saves?: string;
  /** Each value is a `GameLog`, encoded like `saves`. */
  logs?: Record<number, string>;
  times?: Record<number, SerializedMoveTimes>;
}

interface SerializedMoveTimes {
  moves: number;
  totalMs: number;
  longestMs: number;
}

export function serializeBatch(batch: Batch): SerializedBatch {
  return {
    first: batch.first,
    count: batch.count,
    shots: encodeBase64(batch.scores),
    hits: encodeBase64(batch.hitCounts),
    statuses: encodeBase64(batch.statuses),
    reasons: batch.reasonsByRecord,
    firedAt: encodeBase64(batch.heatMaps),
    measures: batch.luckMeasures && encodeBase64(batch.luckMeasures),
    saves: batch.savesByRecord && compressJson(batch.savesByRecord),
    logs: batch.compressedLogsByRecord,
    times: batch.moveTimesByStrategy && mapValues(batch.moveTimesByStrategy, serializeMoveTimes),
  };
}

/** Throws if an array or the saves cannot be decoded. */
export function deserializeBatch(serialized: SerializedBatch): Batch {
  return {
    first: serialized.first,
    count: serialized.count,
    scores: new Int32Array(decodeBase64(serialized.shots)),
    hitCounts: new Int32Array(decodeBase64(serialized.hits)),
    statuses: new Uint8Array(decodeBase64(serialized.statuses)),
    reasonsByRecord: serialized.reasons,
    heatMaps: new Int32Array(decodeBase64(serialized.firedAt)),
    luckMeasures: serialized.measures === undefined ? undefined : new Float32Array(decodeBase64(serialized.measures)),
    savesByRecord: serialized.saves === undefined ? undefined : decompressJson(serialized.saves),
    compressedLogsByRecord: serialized.logs,
    moveTimesByStrategy: serialized.times && mapValues(serialized.times, deserializeMoveTimes),
  };
}

function serializeMoveTimes(moveTimes: MoveTimes): SerializedMoveTimes {
  return { moves: moveTimes.moves, totalMs: moveTimes.totalMs, longestMs: moveTimes.longestMs };
}

function deserializeMoveTimes(serialized: SerializedMoveTimes): MoveTimes {
  return { moves: serialized.moves, totalMs: serialized.totalMs, longestMs: serialized.longestMs };
}

function mapValues<From, To>(record: Record<number, From>, convert: (value: From) => To): Record<number, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, convert(value)]));
}
