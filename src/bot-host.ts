// The entry point of the process that hosts a bot module, so that a module that hangs, exits or prints affects only
// its own game. Usage: `node bot-host.js NAME PATH [ARGS...]`. bots/host-protocol.ts defines the messages.
import {
  dispatchGameMessage,
  loadBotModule,
  sendResponse,
  setUpHostProcess,
  startRecordingTurnLogs,
} from './bots/host.ts';
import type { HostRequest } from './bots/host-protocol.ts';
import type { Plan } from './compare/plan/plan.ts';
import type { HostedBatchPlayer } from './compare/play/hosted-batch-player.ts';
import { readLines } from './fs/read-lines.ts';

setUpHostProcess();
const [name, path, ...args] = process.argv.slice(2);
const bot = await loadBotModule(name, path, args);
sendResponse({ type: 'ready' });

let batchPlayer: HostedBatchPlayer | undefined;
for await (const line of readLines(process.stdin)) {
  const request: HostRequest<Plan> = JSON.parse(line);
  switch (request.type) {
    case 'record-log':
      startRecordingTurnLogs();
      break;
    case 'configure': {
      // Imported on demand, because a host that only relays moves starts faster without the game engine.
      const { HostedBatchPlayer } = await import('./compare/play/hosted-batch-player.ts');
      batchPlayer = new HostedBatchPlayer(bot, request);
      break;
    }
    case 'batch':
      if (!batchPlayer) throw new Error('Protocol error: received "batch" before "configure"');
      await batchPlayer.playGames(request);
      break;
    default:
      await dispatchGameMessage(bot, request);
  }
}
// The module may have timers or handles that would keep the process alive.
process.exit();
