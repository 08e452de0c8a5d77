import { availableParallelism } from 'node:os';
import { fail } from '../core/issue.ts';
import { assertCountInRange, LIMITS } from '../core/limits.ts';
import { generateSeed } from '../core/random-stream-factory.ts';
import { formatCount, formatInteger } from '../core/text-format.ts';
import type { Batch } from './batch.ts';
import type { Comparison } from './comparison.ts';
import { createPlan, type PlanOptions } from './plan/create-plan.ts';
import { restoreExpertPlay } from './plan/expert-play.ts';
import { createManifest, type Manifest } from './plan/manifest.ts';
import type { Plan } from './plan/plan.ts';
import { BatchScheduler } from './play/batch-scheduler.ts';
import { probeBots } from './play/probe-bots.ts';
import { ProgressTracker } from './progress-tracker.ts';
import type { Gate } from './report/gate-checks.ts';
import { evaluateGates, type GateOptions, type JudgedComparison, parseGates } from './report/gates.ts';
import { lockDirectory } from './store/lock.ts';
import { OutputDirectory } from './store/output-directory.ts';

export interface CompareOptions extends PlanOptions, GateOptions {
  /** The maximum number of games played in parallel. Defaults to the number of cores. */
  jobs?: number | undefined;
  /** The output directory. Without one, no file is written. */
  out?: string | undefined;
  resume?: boolean | undefined;
  force?: boolean | undefined;
  /** `I/N` plays only the Ith of N equal ranges of the games, counting from 1. */
  shard?: string | undefined;
  /** With `stopEarly`, `interimStatus` describes a pair or gate that the latest interim analysis left undecided. */
  onProgress?: ((playedCount: number, gameCount: number, interimStatus?: string) => void) | undefined;
  /** Receives messages that are not part of the report, such as the number of games that a resume recovered. */
  onNote?: ((note: string) => void) | undefined;
  signal?: AbortSignal | undefined;
}

/** Called whenever `onProgress` is, with the run's whole state. It is not part of the library's options. */
export type ProgressObserver = (progress: ProgressTracker) => void;

interface Run {
  readonly plan: Plan;
  readonly manifest: Manifest;
  readonly gates: readonly Gate[];
  readonly options: CompareOptions;
  readonly observeProgress: ProgressObserver | undefined;
}

/**
 * Plays every strategy on the same games, and returns their scores and the failed gates. Rejects with a
 * `BattleshipError` if an option or input is invalid, or the output directory cannot be used.
 */
export async function compare(
  options: CompareOptions = {},
  observeProgress?: ProgressObserver,
): Promise<JudgedComparison> {
  assertCompatibleOptions(options);
  const directory = options.out === undefined ? undefined : new OutputDirectory(options.out, options.folder);
  const storedManifest = options.resume ? directory?.readManifest() : undefined;
  const plan = await planRun(options, storedManifest);
  const manifest = createManifest(plan, options);
  const gates = parseGates(options, manifest);

  const run = { plan, manifest, gates, options, observeProgress };
  const comparison = directory ? await runInDirectory(run, directory) : await runInMemory(run);
  return evaluateGates(comparison, gates);
}

function assertCompatibleOptions({ jobs, out, resume, shard, stopEarly }: CompareOptions): void {
  assertCountInRange('jobs', jobs, LIMITS.jobCount);
  if (out === undefined && (resume || shard !== undefined)) {
    fail('usage', `${resume ? '--resume' : '--shard'} requires an output directory`, 'Add --out DIRECTORY.');
  }
  if (shard !== undefined && stopEarly) {
    const message = 'A shard cannot stop early, because the stopping rule needs the results of all shards';
    fail('usage', message, 'Remove --shard or --stop-early.');
  }
}

/** Creates the plan. When resuming, `storedManifest` supplies the play of `expert`, and the default seed and `luck`. */
async function planRun(options: CompareOptions, storedManifest: Manifest | undefined): Promise<Plan> {
  const storedLuck = storedManifest && getLuckOption(storedManifest);
  const getDefaultSeed = (): number => {
    if (storedManifest) return storedManifest.seed;
    if (options.shard !== undefined) fail('usage', '--shard requires a seed', 'Pass the same --seed to every shard.');
    return generateSeed();
  };
  const plan = await createPlan({ ...options, luck: options.luck ?? storedLuck }, getDefaultSeed);

  if (storedLuck && options.luck && plan.shouldRemoveLuck !== (storedLuck === 'remove')) {
    const message = `The run in ${options.out} was started with --luck ${storedLuck}`;
    fail('run-mismatch', message, 'Resume it without --luck.');
  }
  const functionStrategy = plan.strategies.find(({ type }) => type === 'function');
  if (options.resume && functionStrategy) {
    const message = `The run cannot be resumed: ${functionStrategy.name} is a function, so changes to its code cannot be detected`;
    fail('usage', message, "Move the function to a module, and pass the module's path.");
  }
  return restoreExpertPlay(plan, storedManifest);
}

function getLuckOption({ removesLuck }: Manifest): 'remove' | 'keep' {
  return removesLuck ? 'remove' : 'keep';
}

async function runInMemory(run: Run): Promise<Comparison> {
  const progress = new ProgressTracker(run.manifest, run.gates);
  await playRemainingGames(run, progress, (batch) => progress.addBatch(batch));
  return progress.aggregator.buildComparison();
}

/** Starts or resumes the run in `directory`: appends each batch to the journal, and then writes the reports. */
async function runInDirectory(run: Run, directory: OutputDirectory): Promise<Comparison> {
  const { options } = run;
  using _lock = lockDirectory(directory.path);
  directory.assertCanWriteRun(run.manifest, options);
  // Read again, because another process may have replaced the manifest before the lock was acquired.
  const storedManifest = options.resume ? directory.readManifest() : undefined;
  // A resumed run retains its stored `version` and `command`. `layouts.units` is derived data, and is recomputed.
  const manifest = { ...run.manifest, ...storedManifest, layouts: run.manifest.layouts };

  // `merge` reads a shard's journal and not its reports, so a shard is finished only if its journal is complete.
  const finishedComparison = storedManifest && !manifest.shard && directory.readFinishedComparison(manifest);
  if (finishedComparison) {
    options.onNote?.(formatAlreadyFinishedNote(directory));
    directory.removeIntermediateFiles(manifest);
    return finishedComparison;
  }

  const progress = new ProgressTracker(manifest, run.gates);
  if (storedManifest) {
    await directory.recoverJournal(manifest, (batch) => {
      options.signal?.throwIfAborted();
      progress.addBatch(batch);
    });
    options.onNote?.(progress.isFinished ? formatAlreadyFinishedNote(directory) : formatResumeNote(progress));
  }
  await playRemainingGames(run, progress, (batch) => {
    // Deferred until the first batch, so that a run that fails to start leaves the directory unchanged.
    if (progress.playedCount === 0) directory.initializeRun(manifest);
    progress.addBatch(batch);
    directory.appendBatch(batch);
  });
  return directory.writeResults(progress.aggregator, directory.readBatches(manifest), options.signal);
}

/** Plays until `progress.isFinished`. `recordBatch` receives the batches in game order, and must update `progress`. */
async function playRemainingGames(
  run: Run,
  progress: ProgressTracker,
  recordBatch: (batch: Batch) => void,
): Promise<void> {
  const { plan, options } = run;
  const { jobs = availableParallelism(), onNote, signal } = options;
  reportProgress(progress, run);
  if (progress.isFinished) return;

  const probedPlan = await probeBots(plan, jobs, signal, onNote);
  // A function cannot be sent to a worker thread.
  const maxJobCount = probedPlan.strategies.some(({ type }) => type === 'function') ? 1 : jobs;
  await using scheduler = new BatchScheduler(probedPlan, progress.getRemainingRange(), maxJobCount, {
    getNextBoundary: (playedCount) => progress.getNextAnalysisGameCount(playedCount),
    consumeBatch(batch) {
      recordBatch(batch);
      reportProgress(progress, run);
      return !progress.isFinished;
    },
  });
  await scheduler.run(signal);
}

function reportProgress(progress: ProgressTracker, { options, observeProgress }: Run): void {
  observeProgress?.(progress);
  const { onProgress } = options;
  const { playedCount, gameCount, interimStatus } = progress;
  if (interimStatus === undefined) onProgress?.(playedCount, gameCount);
  else onProgress?.(playedCount, gameCount, interimStatus);
}

function formatResumeNote({ playedCount, gameCount }: ProgressTracker): string {
  return `Resuming after ${formatInteger(playedCount)} of ${formatCount(gameCount, 'game')}.`;
}

function formatAlreadyFinishedNote({ path }: OutputDirectory): string {
  return `Nothing was played: ${path} already contains every game of this run.`;
}
