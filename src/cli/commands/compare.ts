import { setFlagsFromString } from 'node:v8';
import { compare } from '../../compare/compare.ts';
import type { ProgressTracker } from '../../compare/progress-tracker.ts';
import { RUN_FILES } from '../../compare/store/owned-files.ts';
import { fail } from '../../core/issue.ts';
import { joinPath } from '../../fs/paths.ts';
import type { CommandOptions } from '../flags.ts';
import { guardAgainstOverwrite } from '../output-guard.ts';
import { openOutputSink } from '../output-sink.ts';
import { printComparison, printStandings, type ReportFormat } from '../print-comparison.ts';
import { createProgressBar, type ProgressBar } from '../progress-bar.ts';
import { printNote, registerSignalHandlers } from '../terminal.ts';

type CompareFlags = CommandOptions<'compare'>;

/** With its default limits V8 inlines only part of a strategy into the shot loop, and `hunt` takes about 30% longer. */
const V8_INLINING_FLAGS = '--max-inlined-bytecode-size=1000 --max-inlined-bytecode-size-cumulative=5000';

export default async function runCompareCommand(flags: CompareFlags): Promise<number> {
  guardAgainstOverwrite('output', flags.output, listInputArguments(flags));
  if (flags.replay !== undefined) {
    const { replayGame } = await import('../replay-game.ts');
    return replayGame(flags, flags.replay);
  }
  const format = resolveReportFormat(flags);
  setFlagsFromString(V8_INLINING_FLAGS);

  const progressBar = await createProgressBar(flags);
  const sink = await openOutputSink(flags.output, { ignoreClosedPipe: true });
  const comparison = await compareInterruptibly(flags, progressBar);
  // The CSV report has no column for a generated seed.
  if (format === 'csv' && flags.seed === undefined) printNote(`Seed: ${comparison.run.seed}`);
  return printComparison(comparison, { format, sink, outputDirectory: flags.out });
}

/** Returns the arguments that may name a file that the comparison reads, and the paths of the files in `--out`. */
function listInputArguments(flags: CompareFlags): (string | undefined)[] {
  const { config, strategies, positionalArgs, bot, layouts, out } = flags;
  const storedPaths = out === undefined ? [] : RUN_FILES.map((fileName) => joinPath(out, fileName));
  return [config, strategies, positionalArgs, bot, layouts, storedPaths].flat();
}

/** Throws `usage` if `flags` has a format or another flag that applies only to the transcript of one game. */
function resolveReportFormat({ format = 'text', view, boards, explain }: CompareFlags): ReportFormat {
  if (format === 'ndjson' || format === 'payloads' || view !== undefined || boards || explain) {
    const message = '--view, --boards, --explain and the formats ndjson and payloads require --replay';
    fail('usage', message, 'Add --replay K to print the transcript of game K.');
  }
  return format;
}

/** Runs the comparison. A signal aborts it, waits until it has stored its games, prints their standings, and exits. */
async function compareInterruptibly(flags: CompareFlags, progressBar: ProgressBar): ReturnType<typeof compare> {
  const { strategies = [], positionalArgs, ...options } = flags;
  const abortController = new AbortController();
  const settlement = Promise.withResolvers<void>();
  let latestProgress: ProgressTracker | undefined;
  const observeProgress = (progress: ProgressTracker): void => {
    latestProgress = progress;
    if (!abortController.signal.aborted) progressBar.update(progress);
  };
  registerSignalHandlers(async () => {
    abortController.abort();
    progressBar.stop();
    const resumeHint = flags.out === undefined ? '' : ' Finished games are saved: add --resume to continue.';
    printNote(`Interrupted.${resumeHint}`);
    await settlement.promise;
    if (latestProgress) printStandings(latestProgress);
  });
  try {
    return await compare(
      {
        ...options,
        strategies: [...strategies, ...positionalArgs],
        signal: abortController.signal,
        onNote: printNote,
      },
      observeProgress,
    );
  } finally {
    progressBar.stop();
    settlement.resolve();
    // After a signal, the handler ends the process. Never settling keeps the abort error from being reported first.
    if (abortController.signal.aborted) await new Promise(() => {});
  }
}
