// Builds a failure's `detail` and `stack` from the error that a bot threw, or from what it wrote to stderr.
import { sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { collapseWhitespace } from '../core/text-format.ts';
import { resolvePackagePath } from '../package.ts';
import type { BotFailure } from '../strategies/forfeit.ts';
import type { LineLogger } from '../strategies/strategy.ts';

export const MAX_STACK_LENGTH = 8192;
const MAX_SUMMARY_LENGTH = 200;

const FRAME_PATTERN = /^\s+at /;
/** Matches a frame in Node's own modules or in a native function. */
const RUNTIME_FRAME_PATTERN = /\bnode:|\(<anonymous>\)/;
/** Matches an unindented line that names an error, such as the last line of a Python traceback. */
const ERROR_LINE_PATTERN = /^(?!\s).*(error|exception)/i;
/** The code of this package, and of jiti, whether that is installed next to this package or inside it. */
const INTERNAL_DIRECTORIES = ['dist/', 'src/', '../jiti/', 'node_modules/jiti/'].map((path) =>
  resolvePackagePath(path),
);

/** Returns the `crash` failure for the `error` that a bot threw, and logs its stack without internal frames. */
export function createCrashFailure(error: unknown, log: LineLogger | undefined): BotFailure {
  const lines = formatError(error)
    .split('\n')
    .filter((line) => !isInternalFrame(line))
    .map((line) => stripDirectoryPrefix(process.cwd(), line));
  for (const line of lines) log?.(line);

  const firstFrameIndex = lines.findIndex((line) => FRAME_PATTERN.test(line));
  const hasFrames = firstFrameIndex >= 0;
  const messageLines = hasFrames ? lines.slice(0, firstFrameIndex) : lines;
  return {
    kind: 'crash',
    detail: collapseWhitespace(messageLines.join(' ')).slice(0, MAX_SUMMARY_LENGTH),
    stack: hasFrames ? lines.join('\n').slice(0, MAX_STACK_LENGTH) : undefined,
  };
}

/** Returns `failure` with a summary of a program's `stderr` in its `detail`. A crash also gets it as `stack`. */
export function attachStderr(failure: BotFailure, stderr: string, workingDirectory: string): BotFailure {
  const text = stripDirectoryPrefix(workingDirectory, stderr.trim());
  if (!text) return failure;
  const detail = `${failure.detail}; stderr: ${summarizeStderr(text)}`;
  const isStackTrace = failure.kind === 'crash' && text.includes('\n');
  return isStackTrace ? { ...failure, detail, stack: text } : { ...failure, detail };
}

/** Returns the stack of `error`. Falls back to `inspect`, which also handles a `cause` and values of any type. */
function formatError(error: unknown): string {
  if (error instanceof Error && error.cause === undefined && error.stack) return error.stack;
  return inspect(error);
}

function isInternalFrame(line: string): boolean {
  if (!FRAME_PATTERN.test(line)) return false;
  return RUNTIME_FRAME_PATTERN.test(line) || INTERNAL_DIRECTORIES.some((directory) => line.includes(directory));
}

/** Returns the last line of `stderr` that names an error, or else the end of `stderr`, as one short line. */
function summarizeStderr(stderr: string): string {
  const errorLine = stderr.split('\n').findLast((line) => ERROR_LINE_PATTERN.test(line));
  if (errorLine) return collapseWhitespace(errorLine).slice(0, MAX_SUMMARY_LENGTH);
  return collapseWhitespace(stderr).slice(-MAX_SUMMARY_LENGTH);
}

/** Makes the paths and file URLs in `text` relative to `directory`, so that reports do not depend on the machine. */
export function stripDirectoryPrefix(directory: string, text: string): string {
  const isRootDirectory = directory.endsWith(sep);
  if (isRootDirectory || text === '') return text;
  return text.replaceAll(`${pathToFileURL(directory)}/`, '').replaceAll(directory + sep, '');
}
