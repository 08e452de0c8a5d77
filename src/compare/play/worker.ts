// The entry point of a worker thread, whose `workerData` is the `Plan`. See `createThreadJob` for the other side.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { BattleshipError } from '../../core/issue.ts';
import type { GameRange } from '../plan/plan.ts';
import { createLocalJob } from './job.ts';
import type { WorkerReply, WorkerRequest } from './thread-job.ts';

const port = parentPort as MessagePort;
const job = createLocalJob(workerData);
/** Ranges are chained on this promise, so that they are played one at a time and the replies are in request order. */
let queue: Promise<void> = Promise.resolve();

port.on('message', (request: WorkerRequest) => {
  if (request === 'close') void job.close().then(() => process.exit());
  else queue = queue.then(async () => port.postMessage(await playRange(request)));
});

async function playRange(range: GameRange): Promise<WorkerReply> {
  try {
    return await job.playBatch(range);
  } catch (error) {
    // An error loses its class when it is sent to another thread, so the issues are sent as data.
    if (error instanceof BattleshipError) return { issues: error.issues };
    throw error;
  }
}
