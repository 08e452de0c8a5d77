import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { decodeBase64, encodeBase64 } from './base64.ts';

/** The fastest level, because a comparison compresses every game of every bot. */
const COMPRESSION_LEVEL = 1;

/** Returns `value` as JSON, compressed with raw DEFLATE, in base64. */
export function compressJson(value: object): string {
  return encodeBase64(deflateRawSync(JSON.stringify(value), { level: COMPRESSION_LEVEL }));
}

/** The inverse of `compressJson`. Throws if `base64` is damaged. */
export function decompressJson<Value extends object>(base64: string): Value {
  return JSON.parse(inflateRawSync(decodeBase64(base64)).toString());
}
