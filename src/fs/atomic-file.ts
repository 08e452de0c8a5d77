import { closeSync, fchmodSync, fsyncSync, openSync, renameSync, rmSync, writeSync } from 'node:fs';
import { retryWhileBlocked } from './descriptors.ts';
import { type Destination, prepareDestination, wrapWriteErrors } from './destination.ts';

/** The temporary files of all open `AtomicFile`s. They are deleted if the process exits during a write. */
const openTemporaryPaths = new Set<string>();

/** Replaces the file at `path` with the concatenation of `chunks`. Throws `file-unwritable`. */
export function writeFileAtomically(path: string, chunks: Iterable<string>): void {
  using file = new AtomicFile(path);
  for (const chunk of chunks) file.write(chunk);
  file.commit();
}

/**
 * Writes to a temporary file, which `commit` renames to the destination, so that a reader never sees a partial file.
 * A device, a pipe or an inherited descriptor cannot be replaced, and is written directly.
 * The constructor, `write` and `commit` throw `file-unwritable`.
 */
export class AtomicFile implements Disposable {
  /** The path as the user typed it, for error messages. */
  private readonly path: string;
  private readonly destination: Destination;
  private readonly descriptor: number;
  private isClosed = false;

  constructor(path: string) {
    const destination = prepareDestination(path);
    this.path = path;
    this.destination = destination;
    this.descriptor = wrapWriteErrors(path, () => openDestination(destination, path));
    if (destination.type !== 'file') return;

    registerTemporaryFile(getTemporaryPath(destination.path));
    const { mode } = destination;
    if (mode !== undefined) this.closeOnError(() => fchmodSync(this.descriptor, mode));
  }

  write(text: string): void {
    const bytes = Buffer.from(text);
    this.closeOnError(() => {
      let offset = 0;
      while (offset < bytes.length) offset += retryWhileBlocked(() => writeSync(this.descriptor, bytes, offset));
    });
  }

  /** Replaces the destination with the text written so far, and closes the file. */
  commit(): void {
    const { destination } = this;
    if (destination.type === 'file') {
      this.closeOnError(() => {
        fsyncSync(this.descriptor);
        renameSync(getTemporaryPath(destination.path), destination.path);
      });
    }
    this.close();
  }

  /** Closes the file. Unless `commit` has run, the temporary file is deleted and the destination is unchanged. */
  [Symbol.dispose](): void {
    this.close();
  }

  private closeOnError(operation: () => void): void {
    try {
      wrapWriteErrors(this.path, operation);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  private close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    if (this.destination.type !== 'descriptor') closeSync(this.descriptor);
    if (this.destination.type === 'file') removeTemporaryFile(getTemporaryPath(this.destination.path));
  }
}

/** Returns the descriptor to write to. */
function openDestination(destination: Destination, path: string): number {
  switch (destination.type) {
    case 'file':
      return openSync(getTemporaryPath(destination.path), 'w');
    case 'device':
      return openSync(path, 'w');
    case 'descriptor':
      return destination.descriptor;
  }
}

/** The temporary file is in the directory of `path`, because a rename cannot cross file systems. */
function getTemporaryPath(path: string): string {
  return `${path}.${process.pid}.tmp`;
}

function registerTemporaryFile(temporaryPath: string): void {
  if (openTemporaryPaths.size === 0) process.on('exit', removeAllTemporaryFiles);
  openTemporaryPaths.add(temporaryPath);
}

function removeTemporaryFile(temporaryPath: string): void {
  rmSync(temporaryPath, { force: true });
  openTemporaryPaths.delete(temporaryPath);
  if (openTemporaryPaths.size === 0) process.off('exit', removeAllTemporaryFiles);
}

function removeAllTemporaryFiles(): void {
  for (const temporaryPath of openTemporaryPaths) rmSync(temporaryPath, { force: true });
}
