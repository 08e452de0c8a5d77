// Runs the user's engine: a function in this process, or a program or module in a process of its own.
import { type Bot, type ProgramBot, resolveBotLimits } from '../bots/bot.ts';
import type { BotProcess } from '../bots/bot-process.ts';
import { BotSupervisor } from '../bots/bot-supervisor.ts';
import { resolveBotCommand } from '../bots/resolve-bot.ts';
import { createCrashFailure } from '../bots/stack-trace.ts';
import { MEBIBYTE } from '../core/limits.ts';
import { quoteText } from '../core/text-format.ts';
import { resolvePath } from '../fs/paths.ts';
import { resolvePackagePath } from '../package.ts';
import { Forfeit } from '../strategies/forfeit.ts';
import type { EngineFunction } from './protocol.ts';

/** Several times the length of the reply to the longest generated game. */
const MAX_REPLY_LENGTH = 4 * MEBIBYTE;
/** After a restart, the timeout grows by this multiple of the time that the first reply took. */
const START_UP_TIME_FACTOR = 3;
/** The short timeout is this multiple of the slowest reply so far, plus the minimum. */
const SHORT_TIMEOUT_FACTOR = 5;
const MIN_SHORT_TIMEOUT_MS = 100;

export interface EngineOptions {
  /** A function, the path of a program or a module, or a shell command. */
  engine: string | EngineFunction;
  /** The timeout for each game, in milliseconds. Default: 1000. A function has no timeout. */
  botTimeout?: number | undefined;
  /** The base directory of relative paths. Default: the working directory. */
  folder?: string | undefined;
}

export interface Engine extends AsyncDisposable {
  /** The number of processes started so far. */
  readonly startCount: number;
  /**
   * Returns the line that answers `requestLine`. Throws a `Forfeit` if the engine fails. `usesShortTimeout` derives the
   * timeout from the earlier replies, so a timeout may be spurious.
   */
  requestReply(requestLine: string, usesShortTimeout?: boolean): Promise<string>;
  /** Ends the process, so that the next request starts a new one. */
  reset(): Promise<void>;
}

/** Starts no process yet. Throws a `BattleshipError` if the timeout is out of range or the file cannot be read. */
export function createEngine({ engine, botTimeout, folder = '.' }: EngineOptions): Engine {
  const { botTimeout: timeoutMs } = resolveBotLimits({ botTimeout });
  if (typeof engine === 'function') return createFunctionEngine(engine);
  return new ProcessEngine(convertToProgram(resolveBotCommand('The engine', engine, resolvePath(folder))), timeoutMs);
}

function createFunctionEngine(playGame: EngineFunction): Engine {
  return {
    startCount: 0,
    async requestReply(requestLine) {
      try {
        return JSON.stringify((await playGame(JSON.parse(requestLine))) ?? null);
      } catch (error) {
        throw new Forfeit(createCrashFailure(error, undefined));
      }
    },
    async reset() {},
    async [Symbol.asyncDispose]() {},
  };
}

/** A module runs in src/engine-host.ts, which is a program that implements the protocol. */
function convertToProgram(bot: Bot): ProgramBot {
  if (bot.type === 'program') return bot;
  const argv = [process.execPath, '--no-warnings', resolvePackagePath('dist/engine-host.js'), bot.path, ...bot.args];
  return { ...bot, type: 'program', command: bot.path, argv };
}

class ProcessEngine implements Engine {
  startCount = 0;
  private readonly supervisor: BotSupervisor;
  private readonly timeoutMs: number;
  /** The time from the start of a process to its first reply. Undefined until the engine has replied once. */
  private startUpMs: number | undefined;
  private slowestReplyMs = 0;

  constructor(program: ProgramBot, timeoutMs: number) {
    // Under `keepGoing`, a failure to start is a `Forfeit`, and not an error whose hint is about bots.
    this.supervisor = new BotSupervisor(program, { botTimeout: timeoutMs, keepGoing: true }, MAX_REPLY_LENGTH);
    this.timeoutMs = timeoutMs;
  }

  async requestReply(requestLine: string, usesShortTimeout = false): Promise<string> {
    const { supervisor } = this;
    const isNewProcess = supervisor.process === undefined;
    if (isNewProcess) this.startCount++;
    try {
      const engineProcess = supervisor.process ?? (await supervisor.startProcess());
      const startTime = performance.now();
      engineProcess.writeInput(`${requestLine}\n`);
      const line = await this.readReply(engineProcess, isNewProcess, usesShortTimeout);
      const replyMs = performance.now() - startTime;
      if (isNewProcess) this.startUpMs ??= replyMs;
      else this.slowestReplyMs = Math.max(this.slowestReplyMs, replyMs);
      // The next game would read an extra line as its reply.
      if (!engineProcess.hasUnreadLines) return line;
      const detail = `expected one line for each game, received more after ${quoteText(line)}. Write logs to stderr`;
      throw new Forfeit({ kind: 'flood of output', detail });
    } catch (error) {
      throw error instanceof Forfeit ? new Forfeit(await supervisor.killAfterFailure(error.failure)) : error;
    }
  }

  reset(): Promise<void> {
    return this.supervisor.killProcess();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.supervisor.closeProcess();
  }

  /** The supervisor allows seconds after every start, which is too slow for the many restarts of an engine that hangs. */
  private async readReply(
    engineProcess: BotProcess,
    isNewProcess: boolean,
    usesShortTimeout: boolean,
  ): Promise<string> {
    const { timeoutMs, startUpMs } = this;
    if (startUpMs === undefined) return this.supervisor.readProgramReply();
    const shortTimeoutMs = Math.min(timeoutMs, MIN_SHORT_TIMEOUT_MS + SHORT_TIMEOUT_FACTOR * this.slowestReplyMs);
    const extraTimeMs = isNewProcess ? START_UP_TIME_FACTOR * startUpMs : 0;
    const line = await engineProcess.readLine((usesShortTimeout ? shortTimeoutMs : timeoutMs) + extraTimeMs);
    if (line === undefined) throw new Forfeit({ kind: 'time-out', detail: 'no reply within --bot-timeout' });
    return line;
  }
}
