import type { RandomStreamFactory } from '../core/random-stream-factory.ts';
import type { PublicGameConfig } from '../games/events.ts';
import type { Turn } from '../games/game.ts';
import { type BotFailure, Forfeit } from '../strategies/forfeit.ts';
import { createMoveTimes, type MoveTimes, recordMoveTime, recordTimedOutMove } from '../strategies/move-times.ts';
import {
  createStartMessage,
  type FleetReply,
  type FleetTurn,
  type LineLogger,
  type LoadedStrategy,
  type Observation,
  type Player,
  type Reply,
} from '../strategies/strategy.ts';
import type { Bot, BotLimits } from './bot.ts';
import type { BotProcess } from './bot-process.ts';
import { BotSupervisor } from './bot-supervisor.ts';
import { formatRequestLine, type ReplyResponse } from './host-protocol.ts';
import { LogBuffer } from './log-buffer.ts';
import { stripDirectoryPrefix } from './stack-trace.ts';

const EXTRA_OUTPUT_FAILURE: BotFailure = {
  kind: 'flood of output',
  detail: 'expected one line for each turn, received more',
};
/** The time to wait, before a program's second game, for late output that could be mistaken for its next move. */
const LATE_OUTPUT_WAIT_MS = 100;
/** The programs that stayed silent for `LATE_OUTPUT_WAIT_MS` after a game, and are not waited for again. */
const botsSilentBetweenGames = new WeakSet<Bot>();

/** Plays a program, or a module in its host, over the line protocol. The process is started on the first turn. */
export class ProcessStrategy implements LoadedStrategy, Player {
  private readonly bot: Bot;
  private readonly supervisor: BotSupervisor;
  /** Messages are buffered until the bot's next turn, so that each move costs one write. */
  private bufferedLines = '';
  /** The number of turns requested in the current game. */
  private turnCount = 0;
  /** Whether the previous reply was already waiting when its turn was sent. */
  private hasRepliedEarly = false;
  /**
   * The lines that open the game, kept during the first turn of a reused process. A failure in that turn may be left
   * over from the previous game, so the turn is retried by sending these lines to a new process.
   */
  private retryLines: string | undefined;
  /**
   * Whether `logBuffer` holds the stderr of a program's first turn. That includes the output of its start-up or of its
   * previous game, so it depends on how games are distributed among processes.
   */
  private isLogProcessDependent = false;
  private moveTimes = createMoveTimes();

  constructor(bot: Bot, limits: BotLimits) {
    this.bot = bot;
    this.supervisor = new BotSupervisor(bot, limits);
  }

  startGame(publicConfig: PublicGameConfig, seat: number, streams: RandomStreamFactory): Player {
    this.bufferedLines = formatRequestLine(createStartMessage(publicConfig, seat, streams, this.bot.name));
    this.turnCount = 0;
    this.hasRepliedEarly = false;
    this.supervisor.logBuffer?.clear();
    return this;
  }

  observe(observation: Observation): void {
    this.bufferedLines += formatRequestLine(observation);
    // No turn follows the result, so it is flushed now, unless the bot never took part in the game.
    if (observation.type === 'result' && this.turnCount > 0) this.supervisor.process?.writeInput(this.bufferedLines);
  }

  place(turn: FleetTurn): Promise<FleetReply> {
    return this.requestReply(turn) as Promise<FleetReply>;
  }

  move(turn: Turn): Promise<Reply> {
    return this.requestReply(turn) as Promise<Reply>;
  }

  async recoverFromFailure(failure: BotFailure): Promise<BotFailure | undefined> {
    const failureWithStderr = await this.supervisor.killAfterFailure(failure);
    // A first turn is forfeited only in a new process, so its log is reproducible.
    this.isLogProcessDependent = false;
    if (this.retryLines === undefined) return failureWithStderr;
    this.supervisor.logBuffer?.clear();
    this.turnCount = 0;
    this.bufferedLines = this.retryLines;
    this.retryLines = undefined;
    return undefined;
  }

  close(): Promise<void> {
    this.retryLines = undefined;
    return this.supervisor.closeProcess();
  }

  setLogger(log: LineLogger): void {
    this.supervisor.log = log;
  }

  startRecordingLog(): void {
    this.supervisor.logBuffer = new LogBuffer();
  }

  takeLog(): string {
    this.discardProcessDependentLog();
    return stripDirectoryPrefix(this.bot.workingDirectory, this.supervisor.logBuffer?.takeText() ?? '');
  }

  takeMoveTimes(): MoveTimes {
    const { moveTimes } = this;
    this.moveTimes = createMoveTimes();
    return moveTimes;
  }

  /** Sends the buffered messages and `turn`, and returns the bot's reply. The caller validates the reply. */
  private async requestReply(turn: Turn | FleetTurn): Promise<unknown> {
    const { supervisor } = this;
    const botProcess = supervisor.process ?? (await supervisor.startProcess());
    const { isStartingUp } = supervisor;
    const isFirstTurnOfReusedProcess = this.turnCount === 0 && !isStartingUp;
    this.discardProcessDependentLog();
    this.isLogProcessDependent = this.turnCount === 0 && this.bot.type === 'program';
    this.turnCount++;
    this.retryLines = isFirstTurnOfReusedProcess ? this.bufferedLines : undefined;
    if (isFirstTurnOfReusedProcess) await this.assertSilentSinceLastGame(botProcess);

    // An extra line is first read as a reply, and counts as a flood only on the next turn. So a log line on stdout
    // forfeits as an `unreadable move`, whether it arrives before or after the turn is sent.
    if (this.hasRepliedEarly) throw new Forfeit(EXTRA_OUTPUT_FAILURE);
    this.hasRepliedEarly = botProcess.hasUnreadLines;

    const startTime = performance.now();
    botProcess.writeInput(this.bufferedLines + formatRequestLine(turn));
    this.bufferedLines = '';
    const reply = await this.readReply();
    if (!isStartingUp) recordMoveTime(this.moveTimes, performance.now() - startTime);
    return reply;
  }

  private discardProcessDependentLog(): void {
    if (this.isLogProcessDependent) this.supervisor.logBuffer?.clear();
    this.isLogProcessDependent = false;
  }

  /** Throws a `Forfeit` if `botProcess` has written a line since the end of its previous game. */
  private async assertSilentSinceLastGame(botProcess: BotProcess): Promise<void> {
    const { bot } = this;
    if (bot.type === 'program' && !botsSilentBetweenGames.has(bot)) {
      const lateLine = await botProcess.readLine(LATE_OUTPUT_WAIT_MS);
      if (lateLine !== undefined) throw new Forfeit(EXTRA_OUTPUT_FAILURE);
      botsSilentBetweenGames.add(bot);
    }
    if (botProcess.hasUnreadLines) throw new Forfeit(EXTRA_OUTPUT_FAILURE);
  }

  private async readReply(): Promise<unknown> {
    try {
      if (this.bot.type === 'program') return await this.supervisor.readProgramReply();
      const { reply } = await this.supervisor.readHostResponse<ReplyResponse>();
      return reply;
    } catch (error) {
      if (error instanceof Forfeit) recordTimedOutMove(this.moveTimes, error.failure);
      throw error;
    }
  }
}
