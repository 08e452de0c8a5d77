// Spawns a bot in its own process group, which is killed however this process ends.
import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import type { Readable } from 'node:stream';
import { resolvePackagePath } from '../package.ts';
import type { ModuleBot, ProgramBot } from './bot.ts';
import { HOST_LOG_FD, HOST_OUTPUT_FD } from './host-protocol.ts';

export interface SpawnedBot {
  readonly child: ChildProcess;
  /** A program's stdout, or a host's `HOST_OUTPUT_FD`. */
  readonly replyStream: Readable;
  /** The other output streams of `child`. */
  readonly logStreams: readonly Readable[];
  /** Kills `child` and the rest of its process group. */
  kill(): void;
}

/** Windows has no process groups. There, Node terminates its child processes when it exits. */
const HAS_PROCESS_GROUPS = process.platform !== 'win32';
const NEW_GROUP_OPTIONS: SpawnOptions = { detached: HAS_PROCESS_GROUPS, windowsHide: true };
/**
 * Blocks on stdin, and then kills process group `$0`. Its stdin is a pipe from this process, which the kernel closes
 * on any exit, including by SIGKILL.
 */
const WATCHDOG_SCRIPT = 'read _; kill -s KILL -- "-$0"';

export function spawnProgram({ command, argv, workingDirectory }: ProgramBot): SpawnedBot {
  const options = { ...NEW_GROUP_OPTIONS, cwd: workingDirectory };
  const child = argv
    ? spawn(argv[0], argv.slice(1), { ...options, env: { ...process.env, PYTHONUNBUFFERED: '1' } })
    : spawn(command, { ...options, shell: true });
  const kill = startWatchdog(child);
  return { child, replyStream: child.stdout as Readable, logStreams: [child.stderr as Readable], kill };
}

/** Spawns a host for `bot`. The module's stdout and stderr are discarded unless `shouldPipeOutput` is set. */
export function spawnHost(bot: ModuleBot, { shouldPipeOutput }: { shouldPipeOutput: boolean }): SpawnedBot {
  const nodeArgs = ['--no-warnings', resolvePackagePath('dist/bot-host.js'), bot.name, bot.path, ...bot.args];
  const outputMode = shouldPipeOutput ? 'pipe' : 'ignore';
  const child = spawn(process.execPath, nodeArgs, {
    ...NEW_GROUP_OPTIONS,
    cwd: bot.workingDirectory,
    stdio: ['pipe', outputMode, outputMode, 'pipe', 'pipe'],
  });
  const kill = startWatchdog(child);
  const logStreams = [child.stdout, child.stderr, child.stdio[HOST_LOG_FD] as Readable].filter(
    (stream) => stream !== null,
  );
  return { child, replyStream: child.stdio[HOST_OUTPUT_FD] as Readable, logStreams, kill };
}

/** Starts `WATCHDOG_SCRIPT` for the process group of `child`. Returns a function that kills both. */
function startWatchdog(child: ChildProcess): () => void {
  const { pid } = child;
  if (!HAS_PROCESS_GROUPS || pid === undefined) return () => child.kill('SIGKILL');
  const watchdog = spawn('/bin/sh', ['-c', WATCHDOG_SCRIPT, `${pid}`], {
    ...NEW_GROUP_OPTIONS,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // On a system without /bin/sh, the bot runs without a watchdog.
  watchdog.on('error', () => {});
  return () => {
    try {
      process.kill(-pid, 'SIGKILL');
    } catch {
      // Every process in the group has already exited.
    }
    watchdog.kill('SIGKILL');
  };
}
