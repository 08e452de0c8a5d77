import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { formatInteger } from '../core/text-format.ts';
import { describeSystemError } from '../fs/system-error.ts';
import { type BotFailure, Forfeit } from '../strategies/forfeit.ts';
import type { LineLogger } from '../strategies/strategy.ts';
import { forwardLines } from './forward-lines.ts';
import type { LogBuffer } from './log-buffer.ts';
import type { SpawnedBot } from './spawn.ts';
import { MAX_STACK_LENGTH } from './stack-trace.ts';

/** The time that a process gets to exit after its stdin closes, and that its pipes get to drain after it exits. */
const GRACE_PERIOD_MS = 300;
/** A timeout counts timer ticks and not wall-clock time, so suspending the whole run costs a bot at most one tick. */
export const TICKS_PER_TIMEOUT = 20;
/** JSON allows U+0085, U+2028 and U+2029 unescaped in strings, but some line readers treat them as line breaks. */
const LINE_SEPARATOR_PATTERN = /[\u0085\u2028\u2029]/g;

/** The receivers of what a process prints besides its replies. */
export interface LogReceivers {
  readonly log?: LineLogger;
  readonly logBuffer?: LogBuffer;
}

/** Line-based I/O with one process of a bot, with timeouts and detection of crashes. */
export class BotProcess {
  /** The last `MAX_STACK_LENGTH` characters that the process has logged since the last `writeInput`. */
  recentLog = '';
  private readonly spawnedBot: SpawnedBot;
  private readonly maxBufferSize: number;
  /** Resolves when the process exits or fails to spawn, with a phrase such as `exited with code 1`. */
  private readonly exitDescription: Promise<string>;
  private readonly logsClosed: Promise<unknown>;
  private readonly unreadLines: string[] = [];
  private partialLine = '';
  private failure: BotFailure | undefined;
  /** Resumes the `readLine` that is waiting, if there is one. */
  private wakeReader: (() => void) | undefined;

  /** The bot fails once its unread lines plus the characters of its unfinished line exceed `maxBufferSize`. */
  constructor(spawnedBot: SpawnedBot, maxBufferSize: number, logReceivers: LogReceivers = {}) {
    const { child, replyStream, logStreams } = spawnedBot;
    this.spawnedBot = spawnedBot;
    this.maxBufferSize = maxBufferSize;
    this.exitDescription = once(child, 'exit').then(
      ([code, signal]) => (signal ? `was killed by ${signal}` : `exited with code ${code}`),
      (error) => `could not run ${child.spawnfile}: ${describeSystemError(error)}`,
    );
    // Errors such as EPIPE are ignored, because `detectCrash` reports a dead process with its exit status.
    for (const pipe of child.stdio) pipe?.on('error', () => {});
    replyStream.setEncoding('utf8').on('data', (chunk: string) => this.bufferOutput(chunk));
    for (const stream of logStreams) this.captureLog(stream, logReceivers);
    this.logsClosed = Promise.all(logStreams.map(waitForClose));
    void this.detectCrash();
  }

  get hasUnreadLines(): boolean {
    return this.unreadLines.length > 0;
  }

  /** Writes complete lines of JSON to the stdin of the process. */
  writeInput(jsonLines: string): void {
    this.recentLog = '';
    this.spawnedBot.child.stdin?.write(escapeLineSeparators(jsonLines));
  }

  /**
   * Returns the next line of output, or undefined if none arrives within `timeoutMs`.
   * Throws a `Forfeit` if the process has crashed or overflowed the buffer, and all earlier lines have been read.
   */
  async readLine(timeoutMs: number): Promise<string | undefined> {
    if (!this.hasUnreadLines && !this.failure) await this.waitForOutput(timeoutMs);
    if (!this.hasUnreadLines && this.failure) throw new Forfeit(this.failure);
    return this.unreadLines.shift();
  }

  /** Closes stdin and then kills the process. An idle process first gets `GRACE_PERIOD_MS` to exit by itself. */
  async close(): Promise<void> {
    this.spawnedBot.child.stdin?.end();
    const isIdle = this.wakeReader === undefined;
    if (isIdle) await waitWithinGracePeriod(this.exitDescription);
    await this.kill();
  }

  /** Kills the process group, and reads the rest of the log. */
  async kill(): Promise<void> {
    this.spawnedBot.kill();
    await waitWithinGracePeriod(Promise.all([this.exitDescription, this.logsClosed]));
    for (const pipe of this.spawnedBot.child.stdio) pipe?.destroy();
  }

  private captureLog(stream: Readable, { log, logBuffer }: LogReceivers): void {
    stream.setEncoding('utf8').on('data', (chunk: string) => {
      this.recentLog = (this.recentLog + chunk).slice(-MAX_STACK_LENGTH);
      logBuffer?.append(chunk);
    });
    if (log) forwardLines(stream, log);
  }

  /** Records a `crash` failure once the process exits or closes its reply stream. */
  private async detectCrash(): Promise<void> {
    const endEvents = [waitForClose(this.spawnedBot.replyStream), this.exitDescription];
    await Promise.race(endEvents);
    // The last reply may still be in the pipe at exit. The wait is bounded, since a grandchild can hold the pipe open.
    await waitWithinGracePeriod(Promise.all(endEvents));
    // `race` prefers `exitDescription` if it has already resolved.
    const detail = await Promise.race([this.exitDescription, 'closed its output']);
    this.recordFailure({ kind: 'crash', detail });
  }

  /** Resolves on the next complete line, on a failure, or after `timeoutMs`. */
  private waitForOutput(timeoutMs: number): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>();
    const tickMs = Math.ceil(timeoutMs / TICKS_PER_TIMEOUT);
    let tickCount = 0;
    const timer = setInterval(() => {
      tickCount++;
      if (tickCount === TICKS_PER_TIMEOUT) this.wakeReader?.();
    }, tickMs);
    this.wakeReader = () => {
      clearInterval(timer);
      this.wakeReader = undefined;
      // `setImmediate` lets the event loop poll every pipe first. That delivers a reply that arrived while this thread
      // was busy, and any log output that preceded the reply.
      setImmediate(resolve);
    };
    return promise;
  }

  private bufferOutput(chunk: string): void {
    const lines = (this.partialLine + chunk).split('\n');
    this.partialLine = lines.pop() as string;
    for (const line of lines) this.unreadLines.push(line);
    if (this.partialLine.length + this.unreadLines.length > this.maxBufferSize) {
      this.spawnedBot.replyStream.destroy();
      const limit = formatInteger(this.maxBufferSize);
      const detail = `received more than ${limit} unread lines, or a line of more than ${limit} characters`;
      this.recordFailure({ kind: 'flood of output', detail });
    }
    if (this.hasUnreadLines) this.wakeReader?.();
  }

  private recordFailure(failure: BotFailure): void {
    this.failure ??= failure;
    this.wakeReader?.();
  }
}

function escapeLineSeparators(json: string): string {
  return json.replace(
    LINE_SEPARATOR_PATTERN,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Unlike `once(stream, 'close')`, this does not reject if `stream` emits an error. */
function waitForClose(stream: Readable): Promise<unknown> {
  return new Promise((resolve) => stream.on('close', resolve));
}

function waitWithinGracePeriod(promise: Promise<unknown>): Promise<unknown> {
  return Promise.race([promise, delay(GRACE_PERIOD_MS, undefined, { ref: false })]);
}
