// The host's side of the protocol in host-protocol.ts. This code runs only in a host process.
import { Console } from 'node:console';
import { writeFileSync } from 'node:fs';
import { Forfeit } from '../strategies/forfeit.ts';
import type { Strategy } from '../strategies/strategy.ts';
import { FunctionStrategy } from './function-strategy.ts';
import { type GameMessage, HOST_LOG_FD, HOST_OUTPUT_FD, type HostResponse } from './host-protocol.ts';
import { importDefaultFunction } from './import-bot.ts';
import { createCrashFailure } from './stack-trace.ts';

/** Node's default of 10 would cut off a deep stack before the bot's own `move`. */
const MAX_STACK_FRAME_COUNT = 100;

/** Whether the module is computing the reply to a turn that the parent sent. */
let isTurnInProgress = false;

/** Writes `response` synchronously, so that the parent receives it even if the module then hangs or exits. */
export function sendResponse(response: HostResponse): void {
  writeFileSync(HOST_OUTPUT_FD, `${JSON.stringify(response)}\n`);
}

/** Redirects the console to stderr, and turns any uncaught error into a `failure` response and an exit. */
export function setUpHostProcess(): void {
  // A single stream keeps the output of `console.log` and `console.error` in order.
  globalThis.console = new Console(process.stderr);
  Error.stackTraceLimit = MAX_STACK_FRAME_COUNT;
  process.on('uncaughtException', (error) => {
    sendResponse({ type: 'failure', failure: createCrashFailure(error, writeLogLine) });
    process.exit(1);
  });
}

/** Passes all later writes to `process.stdout` and `process.stderr` to `onText`, instead of writing them. */
export function redirectOutput(onText: (text: string) => void): void {
  const writeChunk = (chunk: string | Uint8Array, ...encodingAndCallback: unknown[]): boolean => {
    onText(typeof chunk === 'string' ? chunk : Buffer.from(chunk).toString());
    const callback = encodingAndCallback.at(-1);
    if (typeof callback === 'function') callback(null);
    return true;
  };
  process.stdout.write = writeChunk;
  process.stderr.write = writeChunk;
}

/** Handles a `RecordLogRequest`. */
export function startRecordingTurnLogs(): void {
  redirectOutput((text) => {
    if (isTurnInProgress) writeFileSync(HOST_LOG_FD, text);
  });
}

/** Imports the bot module at `path`. Throws if it fails to load, or if its default export is not a function. */
export async function loadBotModule(name: string, path: string, args: readonly string[]): Promise<FunctionStrategy> {
  const bot = new FunctionStrategy(await importDefaultFunction<Strategy>(path), name, args);
  bot.setLogger(writeLogLine);
  return bot;
}

/** Passes `message` to `bot`. If it is the bot's turn, responds with its `reply` or `failure`. */
export async function dispatchGameMessage(bot: FunctionStrategy, message: GameMessage): Promise<void> {
  if (message.type === 'start') {
    bot.startFromMessage(message);
    return;
  }
  if (!('expects' in message)) {
    bot.observe(message);
    return;
  }
  isTurnInProgress = true;
  try {
    const reply = await (message.expects === 'fleet' ? bot.place(message) : bot.move(message));
    sendResponse({ type: 'reply', reply });
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    sendResponse({ type: 'failure', failure: error.failure });
  } finally {
    isTurnInProgress = false;
  }
}

function writeLogLine(line: string): void {
  process.stderr.write(`${line}\n`);
}
