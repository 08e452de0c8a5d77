// An advisory lock on a directory. Each process creates an empty file `.lock-PID@HOST` and only then looks for the files
// of other processes, so two processes never both acquire the lock.
import { mkdirSync, readdirSync, realpathSync, rmdirSync, rmSync, statSync, utimes, writeFileSync } from 'node:fs';
import { hostname, uptime } from 'node:os';
import { fail } from '../../core/issue.ts';
import { wrapWriteErrors } from '../../fs/destination.ts';
import { joinPath } from '../../fs/paths.ts';

const LOCK_FILE_PATTERN = /^\.lock-(\d+)@(.+)$/;
const HOST_NAME = encodeURIComponent(hostname());
/** A process on another host cannot be probed, so each lock holder updates its file's mtime at this interval. */
const HEARTBEAT_INTERVAL_MS = 2000;
/** A lock from another host is stale after this long without a heartbeat. */
const HEARTBEAT_TIMEOUT_MS = 20_000;

/** Detects a second run in this process, whose lock file would have the same name as that of the first. */
const heldLockPaths = new Set<string>();

/**
 * Locks `directory` until the result is disposed, and deletes stale lock files. Creates the directory if it is missing,
 * and in that case deletes it on disposal if it is empty. Throws `folder-in-use` if another run holds the lock.
 */
export function lockDirectory(directory: string): Disposable {
  const isNewDirectory = wrapWriteErrors(directory, () => mkdirSync(directory, { recursive: true })) !== undefined;
  const lockFileName = `.lock-${process.pid}@${HOST_NAME}`;
  const lockPath = joinPath(realpathSync.native(directory), lockFileName);
  if (heldLockPaths.has(lockPath)) throwLockedError(directory, lockFileName);
  wrapWriteErrors(directory, () => writeFileSync(lockPath, ''));
  heldLockPaths.add(lockPath);

  using lock = new DisposableStack();
  lock.defer(() => {
    heldLockPaths.delete(lockPath);
    rmSync(lockPath, { force: true });
    if (isNewDirectory && readdirSync(directory).length === 0) rmdirSync(directory);
  });
  lock.use(startHeartbeat(lockPath));

  const otherLockFileNames = readdirSync(directory).filter(
    (name) => name !== lockFileName && isLockFile(directory, name),
  );
  for (const fileName of otherLockFileNames) {
    if (isLockHeld(directory, fileName)) throwLockedError(directory, fileName);
    rmSync(joinPath(directory, fileName), { force: true });
  }
  return lock.move();
}

function throwLockedError(directory: string, lockFileName: string): never {
  const hint = `Wait for that run to finish. If it is no longer running, delete ${joinPath(directory, lockFileName)}.`;
  return fail('folder-in-use', `Another run is using ${directory}`, hint);
}

function startHeartbeat(lockPath: string): Disposable {
  const ignoreError = (): void => {};
  return setInterval(() => utimes(lockPath, new Date(), new Date(), ignoreError), HEARTBEAT_INTERVAL_MS).unref();
}

/** A lock file is an empty regular file. Any other file with such a name is the user's, and is never deleted. */
function isLockFile(directory: string, fileName: string): boolean {
  if (!LOCK_FILE_PATTERN.test(fileName)) return false;
  const stats = statSync(joinPath(directory, fileName), { throwIfNoEntry: false });
  return stats?.isFile() === true && stats.size === 0;
}

function isLockHeld(directory: string, lockFileName: string): boolean {
  const [, pid, hostName] = LOCK_FILE_PATTERN.exec(lockFileName) as RegExpExecArray;
  const lastHeartbeatMs = statSync(joinPath(directory, lockFileName), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const ageMs = Date.now() - lastHeartbeatMs;
  if (hostName !== HOST_NAME) return ageMs < HEARTBEAT_TIMEOUT_MS;
  // After a reboot, `pid` may belong to an unrelated process.
  const isFromCurrentBoot = ageMs < uptime() * 1000;
  return isFromCurrentBoot && isProcessRunning(Number(pid));
}

function isProcessRunning(pid: number): boolean {
  try {
    // Signal 0 only checks that the process exists. `EPERM` means that it exists and belongs to another user.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
