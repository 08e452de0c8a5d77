import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { BattleshipError, type Issue } from '../../core/issue.ts';
import { resolvePackagePath } from '../../package.ts';
import type { GameRange, Plan } from '../plan/plan.ts';
import type { Job, TimedBatch } from './job.ts';

export type WorkerRequest = GameRange | 'close';
/** The worker sends one reply for each range, in request order. */
export type WorkerReply = TimedBatch | { readonly issues: readonly Issue[] };

/** The time that a worker has to stop its bots and exit. It is then terminated, which also ends its bots. */
const CLOSE_TIMEOUT_MS = 700;

/** Returns a job that plays in a new worker thread. `playBatch` may be called again before it resolves. */
export function createThreadJob(plan: Plan): Job {
  const worker = new Worker(resolvePackagePath('dist/worker.js'), { workerData: plan, execArgv: [] });
  const sendRequest = (request: WorkerRequest): void => worker.postMessage(request);
  const pendingBatches: PromiseWithResolvers<TimedBatch>[] = [];
  // `once` rejects if the worker emits `error` before it exits.
  const workerExit = once(worker, 'exit').catch((error) => {
    for (const { reject } of pendingBatches) reject(error);
  });
  worker.on('message', (reply: WorkerReply) => {
    const pendingBatch = pendingBatches.shift();
    if ('issues' in reply) pendingBatch?.reject(new BattleshipError(reply.issues));
    else pendingBatch?.resolve(reply);
  });

  return {
    playBatch(range) {
      const pendingBatch = Promise.withResolvers<TimedBatch>();
      pendingBatches.push(pendingBatch);
      sendRequest(range);
      return pendingBatch.promise;
    },
    async close() {
      sendRequest('close');
      await Promise.race([workerExit, delay(CLOSE_TIMEOUT_MS, undefined, { ref: false })]);
      await worker.terminate();
    },
  };
}
