import { EventEmitter, once } from 'node:events';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { getShipCount } from '../../core/fleet.ts';
import type { Batch } from '../batch.ts';
import { type GameRange, getMatchups, type Plan } from '../plan/plan.ts';
import { canKeepBotsRunning, createLocalJob, type Job } from './job.ts';
import { createThreadJob } from './thread-job.ts';

/** The batch size adapts so that a batch takes about this long. No result depends on the batch size. */
const TARGET_BATCH_MS = 25;
const MAX_BATCH_GROWTH_FACTOR = 8;
/** Bounds a batch's memory, as the number of elements in its layout and score arrays. */
const MAX_BATCH_ELEMENT_COUNT = 2 ** 16;
/** A batch stores a shot count, a hit count and a status for each game of each matchup. */
const ELEMENTS_PER_RESULT = 3;
/** Amortizes process startup when there are too many bots to keep running between batches. */
const MIN_BATCH_SIZE_WITH_RESTARTS = 50;

/** A worker is slow to start and to warm up, so workers start only if the remaining games would take longer than this. */
const WORKER_THRESHOLD_MS = 300;
/** Before this much time has elapsed, the JIT compiler is still warming up and timings are unreliable. */
const WARM_UP_MS = 100;
/** Workers start regardless of timings if at least this many games remain, summed over all matchups. */
const WORKER_THRESHOLD_GAME_COUNT = 400_000;
/** Requests in flight for each worker, so that a worker stays busy while the main thread plays a batch of its own. */
const WORKER_PIPELINE_DEPTH = 3;

/** Applies backpressure: jobs pause while more than this many batches wait for an earlier, slower one. */
const MAX_BUFFERED_BATCH_COUNT = 256;

export interface BatchConsumer {
  /** Receives the next batch in game order. Returns whether to continue, and must return false after the last game. */
  consumeBatch(batch: Batch): boolean;
  /** Returns the first game count above `playedCount` at which the consumer may stop. No batch extends past it. */
  getNextBoundary(playedCount: number): number;
}

/**
 * Distributes a range of games, in batches, over the main thread and worker threads. The batches finish in any order,
 * and pass through a reorder buffer to the consumer.
 */
export class BatchScheduler implements AsyncDisposable {
  private readonly plan: Plan;
  private readonly maxJobCount: number;
  private readonly consumer: BatchConsumer;
  private readonly matchupCount: number;
  private readonly minBatchSize: number;
  private readonly maxBatchSize: number;
  /** The first job is the main thread's. */
  private readonly jobs: Job[] = [];
  /** Finished batches that wait for an earlier one, keyed by their first game. */
  private readonly reorderBuffer = new Map<number, Batch>();
  /** Emits `flush` after each flush of `reorderBuffer`, and finally `finish` or `error`. */
  private readonly events = new EventEmitter().setMaxListeners(0);
  private readonly startTime = performance.now();
  /** One past the last game. */
  private readonly endGame: number;
  private nextGameToAssign: number;
  private nextGameToConsume: number;
  private isStopped = false;

  constructor(plan: Plan, range: GameRange, maxJobCount: number, consumer: BatchConsumer) {
    this.plan = plan;
    this.maxJobCount = maxJobCount;
    this.consumer = consumer;
    this.matchupCount = getMatchups(plan).length;
    this.minBatchSize = canKeepBotsRunning(plan) ? 1 : MIN_BATCH_SIZE_WITH_RESTARTS;
    const elementsPerGame = getShipCount(plan.spec.fleet) + ELEMENTS_PER_RESULT * this.matchupCount;
    this.maxBatchSize = Math.ceil(MAX_BATCH_ELEMENT_COUNT / elementsPerGame);
    this.endGame = range.first + range.count;
    this.nextGameToAssign = range.first;
    this.nextGameToConsume = range.first;
  }

  /** Resolves when the consumer stops. Rejects if a job or the consumer throws, or `signal` is aborted. */
  async run(signal: AbortSignal | undefined): Promise<void> {
    signal?.throwIfAborted();
    const completion = once(this.events, 'finish', { signal });
    this.startJob(createLocalJob(this.plan), 1);
    await completion;
  }

  /** Closes all jobs concurrently, with their worker threads and bot processes. */
  async [Symbol.asyncDispose](): Promise<void> {
    this.isStopped = true;
    await Promise.all(this.jobs.map((job) => job.close()));
  }

  private startJob(job: Job, pipelineDepth: number): void {
    this.jobs.push(job);
    for (let loopIndex = 0; loopIndex < pipelineDepth; loopIndex++) {
      this.playBatches(job).catch((error) => {
        if (!this.isStopped) this.stop('error', error);
      });
    }
  }

  private stop(event: 'finish' | 'error', error?: unknown): void {
    this.isStopped = true;
    // After an abort, `run` no longer listens, and an `error` event without a listener would throw.
    if (this.events.listenerCount('finish') > 0) this.events.emit(event, error);
  }

  /** Plays one batch after another on `job`, until all games are assigned or the scheduler stops. */
  private async playBatches(job: Job): Promise<void> {
    const isMainThread = job === this.jobs[0];
    // The very first batch is a single game, which quickly reveals a strategy that cannot start.
    let batchSize = isMainThread ? 1 : this.minBatchSize;
    while (this.nextGameToAssign < this.endGame && !this.isStopped) {
      const range = this.assignRange(batchSize);
      const { batch, elapsedMs } = await job.playBatch(range);
      if (this.isStopped) return;
      this.reorderBuffer.set(batch.first, batch);
      this.flushReorderBuffer();
      this.startWorkersIfWorthwhile(elapsedMs / range.count);
      batchSize = this.getNextBatchSize(range.count, elapsedMs);
      // The main thread must also handle signals and the workers' replies.
      if (isMainThread) await yieldToEventLoop();
      while (this.reorderBuffer.size > MAX_BUFFERED_BATCH_COUNT) await once(this.events, 'flush');
    }
  }

  /** Reserves the next games: at most `batchSize`, and at most one job's share of the remaining games. */
  private assignRange(batchSize: number): GameRange {
    const first = this.nextGameToAssign;
    const assignedCount = first - 1;
    const gamesPerJob = Math.ceil((this.endGame - first) / this.jobs.length);
    const gamesToBoundary = this.consumer.getNextBoundary(assignedCount) - assignedCount;
    const count = Math.min(batchSize, gamesPerJob, gamesToBoundary);
    this.nextGameToAssign += count;
    return { first, count };
  }

  private getNextBatchSize(previousSize: number, elapsedMs: number): number {
    const targetSize = (previousSize * TARGET_BATCH_MS) / elapsedMs;
    const cappedSize = Math.min(targetSize, previousSize * MAX_BATCH_GROWTH_FACTOR, this.maxBatchSize);
    return Math.max(Math.floor(cappedSize), this.minBatchSize);
  }

  /** Passes the consumer every buffered batch whose predecessors it has received. */
  private flushReorderBuffer(): void {
    while (!this.isStopped) {
      const batch = this.reorderBuffer.get(this.nextGameToConsume);
      if (!batch) break;
      this.reorderBuffer.delete(batch.first);
      this.nextGameToConsume += batch.count;
      const shouldContinue = this.consumer.consumeBatch(batch);
      if (!shouldContinue) this.stop('finish');
    }
    this.events.emit('flush');
  }

  private startWorkersIfWorthwhile(msPerGame: number): void {
    if (this.jobs.length > 1) return;
    const remainingGameCount = this.endGame - this.nextGameToAssign;
    const hasManyGames = remainingGameCount * this.matchupCount >= WORKER_THRESHOLD_GAME_COUNT;
    const isWarmedUp = performance.now() - this.startTime > WARM_UP_MS;
    const isSlow = isWarmedUp && remainingGameCount * msPerGame > WORKER_THRESHOLD_MS;
    if (!hasManyGames && !isSlow) return;

    // Slow games are not queued, so that no job is idle at the end while another has a backlog.
    const pipelineDepth = msPerGame > TARGET_BATCH_MS ? 1 : WORKER_PIPELINE_DEPTH;
    const jobCount = Math.min(this.maxJobCount, remainingGameCount);
    while (this.jobs.length < jobCount) this.startJob(createThreadJob(this.plan), pipelineDepth);
  }
}
