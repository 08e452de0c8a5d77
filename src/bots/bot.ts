// Plain-data descriptions of the bots that run in a separate process, and the limits that apply to them.
import { assertCountInRange, LIMITS } from '../core/limits.ts';

const DEFAULT_BOT_TIMEOUT_MS = 1000;

/** SHA-256 hashes that detect a change to a bot's code between two runs. `run.json` stores these keys. */
export interface CodeHashes {
  /** The hash of the files that the user named. Absent if the bot's command names no file. */
  readonly hash?: string;
  /** The hash of the bot's other files, such as those that the named files import. */
  readonly importsHash: string;
}

interface BotBase extends CodeHashes {
  readonly name: string;
  readonly workingDirectory: string;
}

/** A JavaScript or TypeScript module, which runs inside a host process. */
export interface ModuleBot extends BotBase {
  readonly type: 'module';
  readonly path: string;
  readonly args: readonly string[];
  /** The path and arguments as the user wrote them. Absent if `args` is empty. */
  readonly command?: string;
}

/** An executable or shell command that implements the line protocol on its stdin and stdout. */
export interface ProgramBot extends BotBase {
  readonly type: 'program';
  /** The command as the user wrote it. */
  readonly command: string;
  /** The executable and its arguments. If absent, a shell runs `command`. */
  readonly argv?: readonly string[];
}

export type Bot = ModuleBot | ProgramBot;

export interface BotLimits {
  /** The time limit for one move, in milliseconds. */
  readonly botTimeout: number;
  /** Whether a bot that cannot be started forfeits its games, instead of stopping the run. */
  readonly keepGoing: boolean;
}

/** Fills in the default limits. Throws a `BattleshipError` if `botTimeout` is out of range. */
export function resolveBotLimits(options: Partial<BotLimits>): BotLimits {
  const { botTimeout = DEFAULT_BOT_TIMEOUT_MS, keepGoing = false } = options;
  assertCountInRange('bot-timeout', botTimeout, LIMITS.botTimeoutMs);
  return { botTimeout, keepGoing };
}
