// Classifies an output path, and checks that it is writable.
import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import { fail } from '../core/issue.ts';
import { findSocketDescriptor, parseDescriptorPath, resolveSymlinks } from './descriptors.ts';
import { resolvePath } from './paths.ts';
import { describeSystemError } from './system-error.ts';

const TRAILING_SEPARATOR_PATTERN = /[\\/]$/;

/** What an output path refers to, once symbolic links are resolved. */
export type Destination =
  /** A regular file. `mode` is undefined if the file does not exist yet. */
  | { readonly type: 'file'; readonly path: string; readonly mode?: number }
  /** A device or a pipe, which cannot be replaced. */
  | { readonly type: 'device' }
  /** A file or a socket that the parent process has opened, as in `--output /dev/stdout >> log`. */
  | { readonly type: 'descriptor'; readonly descriptor: number };

/**
 * Creates the missing parent directories of `path`, and throws `file-unwritable` if `path` cannot be written.
 * Call it before computing the output, so that a long run does not fail at its end.
 */
export function prepareDestination(path: string): Destination {
  return wrapWriteErrors(path, () => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory() || TRAILING_SEPARATOR_PATTERN.test(path)) throw new Error('it is a directory');
    const socketDescriptor = findSocketDescriptor(path);
    if (socketDescriptor !== undefined) return { type: 'descriptor', descriptor: socketDescriptor };
    if (stats && !stats.isFile()) return { type: 'device' };
    const targetPath = resolveSymlinks(resolvePath(path));
    const descriptor = parseDescriptorPath(targetPath);
    if (descriptor !== undefined) return { type: 'descriptor', descriptor };

    // `resolvePath` retains `..` after a missing directory. Such a path fails in a shell, so no directory is created.
    if (!targetPath.split(sep).includes('..')) mkdirSync(dirname(targetPath), { recursive: true });
    accessSync(dirname(targetPath), constants.W_OK);
    // The rename of an atomic write ignores the permissions of the file that it replaces, so they are checked here.
    if (stats) accessSync(targetPath, constants.W_OK);
    return { type: 'file', path: targetPath, mode: stats?.mode };
  });
}

/** Returns the result of `operation`, and rethrows any error as `file-unwritable` for `path`. */
export function wrapWriteErrors<Result>(path: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    const hint = 'Check the path, its write permission and the free disk space.';
    fail('file-unwritable', `Cannot write ${path}: ${describeSystemError(error)}`, hint);
  }
}
