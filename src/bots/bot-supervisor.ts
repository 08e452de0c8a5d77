import { replaceControlCharacters } from '../core/control-characters.ts';
import { fail } from '../core/issue.ts';
import { describeSystemError } from '../fs/system-error.ts';
import { type BotFailure, Forfeit, sanitizeStack } from '../strategies/forfeit.ts';
import type { LineLogger } from '../strategies/strategy.ts';
import type { Bot, BotLimits } from './bot.ts';
import { BotProcess, type LogReceivers } from './bot-process.ts';
import { formatRequestLine, type HostResponse } from './host-protocol.ts';
import type { LogBuffer } from './log-buffer.ts';
import { spawnHost, spawnProgram } from './spawn.ts';
import { attachStderr } from './stack-trace.ts';

/** A host gets a larger buffer, because one `result` response can contain the save of a whole game. */
const MAX_BUFFER_SIZES = { program: 2 ** 16, module: 2 ** 26 };
/** Loading a module, and the first move of any process, may each take this multiple of `botTimeout`. */
const START_UP_TIMEOUT_FACTOR = 5;
const MIN_START_UP_TIMEOUT_MS = 3000;
/** A program that exits within this time, without having received any input, counts as unable to start. */
const START_PROBE_MS = 1000;

/**
 * Manages the successive processes of one bot, and enforces its time limits.
 *
 * If the bot cannot be started, the methods that start or read throw a `bot-unstartable` `BattleshipError`, or under
 * `keepGoing` a `Forfeit` of kind `cannot be started`.
 */
export class BotSupervisor {
  /** Receives the output of each process that is started after it is set. */
  log: LineLogger | undefined;
  /** Like `log`, but receives a module's output only during its turns. */
  logBuffer: LogBuffer | undefined;
  process: BotProcess | undefined;
  /** Whether the start-up timeout applies, because `process` has not yet made a move. */
  isStartingUp = true;
  private readonly bot: Bot;
  private readonly limits: BotLimits;
  private readonly maxBufferSize: number;
  private readonly startUpTimeoutMs: number;
  /** Whether any process of the bot has started successfully. After that, a failure costs only the current game. */
  private isKnownToStart = false;

  constructor(bot: Bot, limits: BotLimits, maxBufferSize = MAX_BUFFER_SIZES[bot.type]) {
    this.bot = bot;
    this.limits = limits;
    this.maxBufferSize = maxBufferSize;
    this.startUpTimeoutMs = Math.max(MIN_START_UP_TIMEOUT_MS, START_UP_TIMEOUT_FACTOR * limits.botTimeout);
  }

  /** Starts a new process. For a module, waits until its host has loaded it. */
  async startProcess(): Promise<BotProcess> {
    const { log, logBuffer } = this;
    const botProcess = this.spawnProcess({ log, logBuffer });
    if (this.bot.type === 'program') return botProcess;
    await this.waitUntilHostReady();
    if (logBuffer) botProcess.writeInput(formatRequestLine({ type: 'record-log' }));
    return botProcess;
  }

  /** Returns the next line from a program. Throws a `Forfeit` if the program fails or times out. */
  async readProgramReply(): Promise<string> {
    try {
      const line = await this.readLine(0);
      this.markResponsive();
      return line;
    } catch (error) {
      // `process` is undefined if `closeProcess` ended it during the read.
      if (this.isKnownToStart || !isCrash(error) || !this.process) throw error;
      const failure = await this.killAfterFailure(error.failure);
      await this.assertProgramCanStart();
      throw new Forfeit(failure);
    }
  }

  /**
   * Returns the next response from a host, which the protocol guarantees to be an `Expected`. Throws a `Forfeit` if the
   * host fails, or does not respond within the time limit plus `extraTimeMs`.
   */
  async readHostResponse<Expected extends HostResponse>(extraTimeMs = 0): Promise<Expected> {
    const response: HostResponse = JSON.parse(await this.readLine(extraTimeMs));
    if (response.type === 'failure') throw new Forfeit(response.failure);
    this.markResponsive();
    return response as Expected;
  }

  /** Kills the process, and returns `failure` with what a program wrote to stderr during its last move. */
  async killAfterFailure(failure: BotFailure): Promise<BotFailure> {
    const { bot, process: botProcess } = this;
    await this.killProcess();
    if (bot.type === 'module' || !botProcess) return failure;
    return attachStderr(failure, botProcess.recentLog, bot.workingDirectory);
  }

  async killProcess(): Promise<void> {
    await this.detachProcess()?.kill();
  }

  /** Like `killProcess`, but first lets the process exit by itself. */
  async closeProcess(): Promise<void> {
    await this.detachProcess()?.close();
  }

  private spawnProcess(logReceivers: LogReceivers = {}): BotProcess {
    const { bot } = this;
    try {
      const shouldPipeOutput = logReceivers.log !== undefined;
      const spawnedBot = bot.type === 'program' ? spawnProgram(bot) : spawnHost(bot, { shouldPipeOutput });
      this.process = new BotProcess(spawnedBot, this.maxBufferSize, logReceivers);
    } catch (error) {
      // `spawn` emits most failures as events, but throws some, such as ENOEXEC for another platform's binary.
      this.throwStartFailure({ detail: describeSystemError(error) });
    }
    this.isStartingUp = true;
    return this.process;
  }

  private detachProcess(): BotProcess | undefined {
    const botProcess = this.process;
    this.process = undefined;
    return botProcess;
  }

  private async waitUntilHostReady(): Promise<void> {
    try {
      await this.readHostResponse();
    } catch (error) {
      if (this.isKnownToStart || !(error instanceof Forfeit)) throw error;
      await this.killProcess();
      if (error.failure.kind !== 'time-out') this.throwStartFailure(error.failure);
      this.throwStartFailure({ detail: `the module did not load within ${this.startUpTimeoutMs} ms` });
    }
    // `ready` is not a move, so the first move gets the start-up timeout too.
    this.isStartingUp = true;
  }

  private async readLine(extraTimeMs: number): Promise<string> {
    const { isStartingUp } = this;
    const timeoutMs = isStartingUp ? this.startUpTimeoutMs : this.limits.botTimeout;
    const line = await (this.process as BotProcess).readLine(timeoutMs + extraTimeMs);
    if (line !== undefined) return line;
    const mayBeBuffering = isStartingUp && this.bot.type === 'program';
    const advice = mayBeBuffering ? '. The program has not replied since it started; check that it flushes stdout' : '';
    throw new Forfeit({ kind: 'time-out', detail: `no move within ${timeoutMs} ms${advice}`, timeoutMs });
  }

  private markResponsive(): void {
    this.isStartingUp = false;
    this.isKnownToStart = true;
  }

  /** Runs the program without input, to distinguish one that cannot start from one that crashed on its first game. */
  private async assertProgramCanStart(): Promise<void> {
    const probeProcess = this.spawnProcess();
    const outcome = await probeProcess.readLine(START_PROBE_MS).catch((error: unknown) => error);
    if (isCrash(outcome)) this.throwStartFailure(await this.killAfterFailure(outcome.failure));
    await this.killProcess();
    this.isKnownToStart = true;
  }

  private throwStartFailure({ detail, stack }: Pick<BotFailure, 'detail' | 'stack'>): never {
    if (this.limits.keepGoing) throw new Forfeit({ kind: 'cannot be started', detail, stack });
    const advice = 'Fix the bot. In a comparison, --keep-going makes it forfeit its games instead.';
    // `log`, if set, has already received the stack.
    const hint = stack === undefined || this.log ? advice : `${sanitizeStack(stack)}\n${advice}`;
    fail('bot-unstartable', `${this.bot.name} cannot be started: ${replaceControlCharacters(detail)}`, hint);
  }
}

function isCrash(error: unknown): error is Forfeit {
  return error instanceof Forfeit && error.failure.kind === 'crash';
}
