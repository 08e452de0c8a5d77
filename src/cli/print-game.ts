import { fail } from '../core/issue.ts';
import { createRenderer, type TranscriptFormat } from '../output/formats.ts';
import type { PreparedGame } from '../runner/prepared-game.ts';
import { type GameTask, type RunResult, renderOutcome } from '../runner/render-outcome.ts';
import { canOverwriteUnreadInput } from './output-guard.ts';
import { openOutputSink } from './output-sink.ts';
import { printToStderr, registerSignalHandlers, reportErrors } from './terminal.ts';

export interface TranscriptFlags {
  readonly format?: TranscriptFormat;
  readonly output?: string;
  readonly view?: string;
  readonly boards?: boolean;
  readonly explain?: boolean;
  readonly save?: string;
  readonly record?: string;
}

const FORMATS_WITHOUT_SEED: readonly TranscriptFormat[] = ['csv', 'payloads'];

/** Runs `task`, streaming its transcript to stdout or `flags.output`, and prints its errors to stderr. */
export async function printGame(flags: TranscriptFlags, task: GameTask): Promise<RunResult> {
  const { format = 'text', output, view, explain, save, record } = flags;
  // A run that writes a save or a fixture must finish even if the reader of stdout exits.
  const sink = await openOutputSink(output, { ignoreClosedPipe: save !== undefined || record !== undefined });
  const renderer = await createRenderer(format, sink.write, flags);

  let hasStarted = false;
  let hasBots = false;
  const onStart = ({ spec, strategies }: PreparedGame): void => {
    if (format === 'payloads' && spec.kind !== 'royale') {
      fail('usage', '--format payloads writes only royale games', 'Use --format ndjson.');
    }
    // A signal handler runs on the event loop, so an earlier one would delay Ctrl-C while a large input is parsed.
    if (save !== undefined) registerSignalHandlers();
    hasBots = strategies.some((strategy) => strategy?.setLogger);
    hasStarted = true;
  };
  const onLog = (botName: string, line: string): void => printToStderr(`[${botName}] ${line}\n`);
  // Flushing after each move keeps the transcript in order with the bots' log lines on a terminal.
  const applyBackpressure = (): Promise<void> | undefined => (hasBots ? sink.flush() : sink.applyBackpressure());
  const result = await renderOutcome({ renderer, view, explain, onStart, onLog, applyBackpressure }, task);

  try {
    if (hasStarted || output === undefined || !canOverwriteUnreadInput(output)) await sink.close();
    else printToStderr(`${output} was not overwritten, because the game did not start.\n`);
  } finally {
    reportResult(result, format);
  }
  return result;
}

function reportResult({ errors, exitCode, seed, seedDrawn }: RunResult, format: TranscriptFormat): void {
  if (seedDrawn && seed !== null && FORMATS_WITHOUT_SEED.includes(format)) printToStderr(`Seed: ${seed}\n`);
  reportErrors(errors);
  // If stdout was closed, an `OutputClosedError` ends the command before it can return this exit code.
  process.exitCode = exitCode;
}
