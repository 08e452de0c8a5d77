// Detects that a run reads a file which it is also asked to write, even through a symbolic or hard link.
import { existsSync, statSync } from 'node:fs';
import { BattleshipError } from '../core/issue.ts';
import { getCanonicalPath } from './paths.ts';

interface ReadWatcher {
  readonly path: string;
  onRead(): void;
}

const watchers = new Set<ReadWatcher>();

/** Must be called before a user's file is read or passed to a bot. `readSource` calls it. */
export function notifyFileRead(path: string): void {
  for (const watcher of watchers) {
    if (isSameFile(watcher.path, path)) watcher.onRead();
  }
}

/** Calls `onRead` on each `notifyFileRead` for the file at `path`, until the returned object is disposed. */
export function watchFileReads(path: string, onRead: () => void): Disposable {
  const watcher = { path, onRead };
  watchers.add(watcher);
  return { [Symbol.dispose]: () => watchers.delete(watcher) };
}

/** Returns whether both paths lead to the same regular file, which need not exist yet. */
export function isSameFile(pathA: string, pathB: string): boolean {
  const identity = getFileIdentity(pathA);
  return identity !== undefined && identity === getFileIdentity(pathB);
}

export function createOverwriteError(flagName: string, path: string): BattleshipError {
  const message = `--${flagName} would overwrite ${path}, which this run also uses`;
  const saveHint = flagName === 'save' ? ' To continue a save and replace it, pass it with --load.' : '';
  return new BattleshipError([{ code: 'usage', message, hint: `Choose another file.${saveHint}` }]);
}

/**
 * Returns the device and inode of a regular file, or the canonical path of a missing one. Returns undefined for a
 * device or a pipe, since writing to one destroys no data.
 */
function getFileIdentity(path: string): string | undefined {
  try {
    const stats = statSync(path, { bigint: true });
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    // `missing/../file` is an existing file as soon as the run creates the directory `missing`.
    const canonicalPath = getCanonicalPath(path);
    return existsSync(canonicalPath) ? getFileIdentity(canonicalPath) : canonicalPath;
  }
}
