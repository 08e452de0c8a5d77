// Paths that name an inherited file descriptor, such as `/dev/stderr`. Linux cannot open such a path if the descriptor
// is a socket, as it is under systemd or Node's `child_process`, so the descriptor itself is used.
import { lstatSync, readlinkSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { resolvePath } from './paths.ts';

/** Indexed by descriptor. */
const STANDARD_STREAM_PATHS = ['/dev/stdin', '/dev/stdout', '/dev/stderr'];
const DESCRIPTOR_PATH_PATTERN = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/;
const RETRY_DELAY_MS = 1;

/** Returns 1 for `/dev/stdout`, 3 for `/dev/fd/3` and so on, or undefined if `path` does not name a descriptor. */
export function parseDescriptorPath(path: string): number | undefined {
  if (STANDARD_STREAM_PATHS.includes(path)) return STANDARD_STREAM_PATHS.indexOf(path);
  const match = DESCRIPTOR_PATH_PATTERN.exec(path);
  return match ? Number(match[1]) : undefined;
}

/**
 * Follows the symbolic links in the last segment of `path`. Unlike `realpath`, it follows a dangling link, and it stops
 * at a path that names a descriptor.
 */
export function resolveSymlinks(path: string): string {
  if (parseDescriptorPath(path) !== undefined) return path;
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return resolveSymlinks(resolvePath(dirname(path), readlinkSync(path)));
}

/** Returns the descriptor that `path` names, directly or through links, if that descriptor is a socket. */
export function findSocketDescriptor(path: string): number | undefined {
  const isSocket = statSync(path, { throwIfNoEntry: false })?.isSocket();
  return isSocket ? parseDescriptorPath(resolveSymlinks(resolvePath(path))) : undefined;
}

/** Repeats a read or write while it fails with EAGAIN: an inherited descriptor may be in non-blocking mode. */
export function retryWhileBlocked(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      sleepSync(RETRY_DELAY_MS);
    }
  }
}

function sleepSync(durationMs: number): void {
  // Nothing notifies this buffer, so the wait always ends by timeout.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)), 0, 0, durationMs);
}
