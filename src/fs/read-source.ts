// Reads and decodes the user's input files, within a size limit.
import { closeSync, openSync, readSync } from 'node:fs';
import type { ErrorCode } from '../core/error-codes.ts';
import { fail, type SourceFile, type SourceLocation } from '../core/issue.ts';
import { MEBIBYTE } from '../core/limits.ts';
import { findSocketDescriptor, retryWhileBlocked } from './descriptors.ts';
import { notifyFileRead } from './overwrite-guard.ts';
import { resolvePath } from './paths.ts';
import { describeSystemError } from './system-error.ts';

export interface SizeLimit {
  readonly maxBytes: number;
  /** The code of the error for a larger input. */
  readonly code: ErrorCode;
}

const CHUNK_BYTES = 65_536;
/** A UTF-16 byte order mark starts with 0xFF or 0xFE. Neither byte occurs in UTF-8. */
const ENCODINGS_BY_FIRST_BYTE: Readonly<Record<number, string>> = { 255: 'utf-16le', 254: 'utf-16be' };

/**
 * Reads the text file `name`, a path as the user typed it, relative to `baseDirectory`. Throws `not-utf8`, `limit.code`
 * or `file-unreadable`. The last is reported at `referenceLocation`, where another file refers to this one.
 */
export function readSource(
  name: string,
  limit: SizeLimit,
  baseDirectory = '.',
  referenceLocation?: SourceLocation,
): SourceFile {
  const path = resolvePath(baseDirectory, name);
  notifyFileRead(path);
  let bytes: Buffer;
  try {
    // One byte more than the limit is enough to detect an oversized file.
    bytes = readFilePrefix(path, limit.maxBytes + 1);
  } catch (error) {
    const message = `Cannot read ${name}: ${describeSystemError(error)}`;
    fail('file-unreadable', message, 'Check the path and its read permission.', referenceLocation);
  }
  return decodeSource(name, bytes, limit);
}

/** Decodes `bytes` as UTF-8, or as UTF-16 after a byte order mark. Throws `not-utf8` or `limit.code`. */
export function decodeSource(name: string, bytes: Uint8Array, limit: SizeLimit): SourceFile {
  assertWithinSizeLimit(name, bytes.length, limit);
  const encoding = ENCODINGS_BY_FIRST_BYTE[bytes[0]] ?? 'utf-8';
  try {
    return { name, text: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
  } catch {
    fail('not-utf8', `${name} is not UTF-8 text`, 'Save it as plain text with the encoding UTF-8.');
  }
}

export function assertWithinSizeLimit(name: string, byteCount: number, limit: SizeLimit): void {
  if (byteCount <= limit.maxBytes) return;
  const message = `${name} is larger than the limit of ${limit.maxBytes / MEBIBYTE} MiB`;
  fail(limit.code, message, 'Reduce its size, or split it into several files.');
}

/**
 * Reads whole chunks until it has at least `minByteCount` bytes or reaches the end of the file. The size cannot be
 * checked in advance, because a pipe or a device has none and may never end.
 * @internal Omitted from the shipped declarations, where `Buffer` would require @types/node.
 */
export function readFilePrefix(path: string, minByteCount: number): Buffer {
  const socketDescriptor = findSocketDescriptor(path);
  const descriptor = socketDescriptor ?? openSync(path, 'r');
  try {
    const chunks: Buffer[] = [];
    let byteCount = 0;
    while (byteCount < minByteCount) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const chunkLength = retryWhileBlocked(() => readSync(descriptor, chunk));
      if (chunkLength === 0) break;
      chunks.push(chunk.subarray(0, chunkLength));
      byteCount += chunkLength;
    }
    return Buffer.concat(chunks);
  } finally {
    if (socketDescriptor === undefined) closeSync(descriptor);
  }
}
