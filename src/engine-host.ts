// The entry point of the process that hosts an engine module, and implements the engine protocol for it. An exception
// ends the process with its stack on stderr, as in any other program. Usage: `node engine-host.js PATH [ARGS...]`.
import { Console } from 'node:console';
import { importDefaultFunction } from './bots/import-bot.ts';
import { createCrashFailure } from './bots/stack-trace.ts';
import { readLines } from './fs/read-lines.ts';
import type { EngineFunction } from './fuzz/protocol.ts';

// stdout carries the replies, so the module's logs go to stderr.
globalThis.console = new Console(process.stderr);
process.on('uncaughtException', (error) => {
  createCrashFailure(error, console.error);
  process.exit(1);
});

const playGame = await importDefaultFunction<EngineFunction>(process.argv[2]);
for await (const line of readLines(process.stdin)) {
  const reply = await playGame(JSON.parse(line));
  process.stdout.write(`${JSON.stringify(reply ?? null)}\n`);
}
// The module may have timers or handles that would keep the process alive.
process.exit();
