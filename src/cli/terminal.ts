// Text styles, stderr output and signal handling for the commands.
import { constants } from 'node:os';
import { styleText } from 'node:util';
import { replaceControlCharactersInLines } from '../core/control-characters.ts';
import { type ExitCode, getExitCode } from '../core/error-codes.ts';
import type { Diagnostic } from '../core/issue.ts';
import { formatDiagnostics, type TextStyler } from '../output/diagnostics.ts';

/** By shell convention, the exit code after a signal is this value plus the signal's number. */
const SIGNAL_EXIT_CODE_BASE = 128;

/**
 * Styles text only if `stream` is a TTY, `NO_COLOR` is empty or unset, and `TERM` is not `dumb`.
 * The default check of `styleText` differs: `FORCE_COLOR` makes it write escape sequences to a pipe.
 */
export function createTextStyler(stream: NodeJS.WriteStream): TextStyler {
  const supportsColor = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  return (style, text) => (supportsColor ? styleText(style, text, { validateStream: false }) : text);
}

/** Writes `text` to stderr. It may quote a file name or a bot's log, so its control characters are replaced. */
export function printToStderr(text: string): void {
  writeStderr(replaceControlCharactersInLines(text));
}

export function printNote(line: string): void {
  printToStderr(`${line}\n`);
}

function writeStderr(text: string): void {
  // A failed write to stderr cannot be reported anywhere, and must not change the exit code.
  if (process.stderr.listenerCount('error') === 0) process.stderr.on('error', () => {});
  process.stderr.write(text);
}

/** Prints `errors` to stderr, and returns their exit code, which is 0 if there are none. */
export function reportErrors(errors: readonly Diagnostic[]): ExitCode {
  if (errors.length > 0) writeStderr(formatDiagnostics(errors, createTextStyler(process.stderr)));
  return getExitCode(errors);
}

/** On SIGINT, SIGTERM or SIGHUP, runs `cleanUp` and then re-raises the signal. Temporary files are deleted on exit. */
export function registerSignalHandlers(cleanUp: () => unknown = () => {}): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, async () => {
      await cleanUp();
      exitWithSignal(signal);
    });
  }
}

/**
 * Runs the `exit` listeners, then terminates by `signal`: a shell stops a loop only if its child was killed by SIGINT.
 * The exit code applies where a signal cannot do that, on Windows and as PID 1.
 */
function exitWithSignal(signal: NodeJS.Signals): never {
  if (process.platform !== 'win32') {
    process.once('exit', () => {
      process.removeAllListeners(signal);
      process.kill(process.pid, signal);
    });
  }
  process.exit(SIGNAL_EXIT_CODE_BASE + constants.signals[signal]);
}
