// Buffered output to stdout or to a file.
import { setImmediate } from 'node:timers/promises';
import { fail } from '../core/issue.ts';
import { AtomicFile } from '../fs/atomic-file.ts';
import { parseDescriptorPath } from '../fs/descriptors.ts';
import { prepareDestination } from '../fs/destination.ts';
import { describeSystemError } from '../fs/system-error.ts';
import { registerSignalHandlers } from './terminal.ts';

const BUFFER_LENGTH = 65_536;
const FLUSH_INTERVAL_MS = 100;
const STDOUT_DESCRIPTOR = 1;

/** The process that reads stdout has closed the pipe, as `| head` does. */
export class OutputClosedError extends Error {}

interface StdoutOptions {
  /**
   * Once the reader closes the pipe, a flush discards its text instead of throwing `OutputClosedError`. This is for a
   * command that must still write files or report its exit code.
   */
  readonly ignoreClosedPipe?: boolean;
}

interface OutputTarget {
  write(text: string): Promise<void>;
  /** Called after the last write, unless a write failed. */
  commit?(): void;
}

/** Buffers text for an `OutputTarget`, so that a transcript does not cost one system call for each line. */
export class OutputSink {
  private readonly target: OutputTarget;
  private buffer = '';
  private hasFailed = false;
  private lastYieldTimeMs = Date.now();

  constructor(target: OutputTarget) {
    this.target = target;
  }

  readonly write = (text: string): void => {
    this.buffer += text;
  };

  /**
   * Returns a promise that flushes `buffer`, once it reaches `BUFFER_LENGTH` or `FLUSH_INTERVAL_MS` has passed.
   * Awaiting the promise bounds memory use when the reader is slow, and lets signal handlers run.
   */
  readonly applyBackpressure = (): Promise<void> | undefined => {
    const isFlushDue = this.buffer.length >= BUFFER_LENGTH || Date.now() - this.lastYieldTimeMs > FLUSH_INTERVAL_MS;
    return isFlushDue ? this.flushAndYield() : undefined;
  };

  /** Rejects on the first failed write only. Later text is discarded, so that the output never has a gap. */
  async flush(): Promise<void> {
    const text = this.buffer;
    this.buffer = '';
    if (this.hasFailed) return;
    try {
      await this.target.write(text);
    } catch (error) {
      this.hasFailed = true;
      throw error;
    }
  }

  /** Writes `finalText`, flushes, and commits the output unless a write has failed. */
  async close(finalText = ''): Promise<void> {
    this.write(finalText);
    await this.flush();
    if (!this.hasFailed) this.target.commit?.();
  }

  private async flushAndYield(): Promise<void> {
    if (this.buffer !== '') await this.flush();
    await setImmediate();
    this.lastYieldTimeMs = Date.now();
  }
}

/** Returns a sink for the value of `--output`. Throws `file-unwritable` at once if `path` cannot be written. */
export async function openOutputSink(path: string | undefined, options: StdoutOptions = {}): Promise<OutputSink> {
  const isStdout = path === undefined || path === '-' || parseDescriptorPath(path) === STDOUT_DESCRIPTOR;
  return isStdout ? createStdoutSink(options) : createFileSink(path);
}

export function createStdoutSink({ ignoreClosedPipe }: StdoutOptions = {}): OutputSink {
  let isPipeClosed = false;
  // `writeStdout` handles errors. Without a listener, Node would also raise them as uncaught exceptions.
  process.stdout.on('error', () => {});
  return new OutputSink({
    async write(text) {
      if (!isPipeClosed) isPipeClosed = (await writeStdout(text)) === 'pipe-closed';
      if (isPipeClosed && !ignoreClosedPipe) throw new OutputClosedError();
    },
  });
}

async function writeStdout(text: string): Promise<'written' | 'pipe-closed'> {
  const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) => {
    process.stdout.write(text, resolve);
  });
  if (!error) return 'written';
  if (error.code === 'EPIPE') return 'pipe-closed';
  const hint = 'Check the file or device that stdout is redirected to.';
  fail('file-unwritable', `Cannot write to stdout: ${describeSystemError(error)}`, hint);
}

/**
 * The file is opened by the first write. Until then there is no temporary file to delete, so a signal can keep its
 * default action, which ends the process even while the event loop is blocked.
 */
function createFileSink(path: string): OutputSink {
  const usesTemporaryFile = prepareDestination(path).type === 'file';
  let file: AtomicFile | undefined;
  return new OutputSink({
    async write(text) {
      if (!file) {
        if (usesTemporaryFile) registerSignalHandlers();
        file = new AtomicFile(path);
      }
      file.write(text);
    },
    commit: () => file?.commit(),
  });
}
