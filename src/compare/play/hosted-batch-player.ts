// The host's side of `ModuleRunner`: runs a comparison's games inside the process of a module that plays alone.
import type { FunctionStrategy } from '../../bots/function-strategy.ts';
import { redirectOutput, sendResponse } from '../../bots/host.ts';
import type { ConfigureRequest } from '../../bots/host-protocol.ts';
import { LogBuffer } from '../../bots/log-buffer.ts';
import { stripDirectoryPrefix } from '../../bots/stack-trace.ts';
import type { Result } from '../../games/result.ts';
import { Notation } from '../../input/moves/notation.ts';
import type { LoadedStrategy, Observation, Player } from '../../strategies/strategy.ts';
import type { SeatResult } from '../batch.ts';
import * as GameStatus from '../game-status.ts';
import type { GameRange, Plan } from '../plan/plan.ts';
import type { BatchRunner } from './batch-runner.ts';
import { createMatchRunner } from './match-runner.ts';

/** The parent cancels a batch by killing the host, so this signal never fires. */
const NEVER_ABORTED = new AbortController().signal;

/** Plays ranges of games with a hosted bot, and sends `progress` and `result` responses to the parent. */
export class HostedBatchPlayer {
  private readonly bot: FunctionStrategy;
  private readonly heartbeatIntervalMs: number;
  private readonly runner: BatchRunner;
  /** The earliest `performance.now()` at which a move triggers a heartbeat. It is 0 at the start of each game. */
  private nextHeartbeatTime = 0;
  private hitCount = 0;
  /** The bot receives a game's result only after the parent has, so that a failure then cannot forfeit that game. */
  private deferredResult!: Observation;

  constructor(bot: FunctionStrategy, { plan, heartbeatIntervalMs, shouldReportHits }: ConfigureRequest<Plan>) {
    this.bot = bot;
    this.heartbeatIntervalMs = heartbeatIntervalMs;
    bot.onMove = (now) => this.sendHeartbeatIfDue(now);
    const onProgress = shouldReportHits ? (result: Result) => this.reportNewHits(result) : undefined;
    this.runner = createMatchRunner(plan, [this.createDeferringStrategy()], new Notation(plan.spec), onProgress);
  }

  /** Exits the process after a forfeit, because a failed module must not keep its state. */
  async playGames(range: GameRange): Promise<void> {
    await this.runner.playGames(range, (_gameNumber, _seat, result) => this.finishGame(result), NEVER_ABORTED);
  }

  /** Returns `bot` with a recordable log. Its `result` observation is stored in `deferredResult`, and not delivered. */
  private createDeferringStrategy(): LoadedStrategy {
    const { bot } = this;
    const logBuffer = new LogBuffer();
    const player: Player = {
      move: (turn) => bot.move(turn),
      observe: (observation) => {
        if (observation.type === 'result') this.deferredResult = observation;
        else bot.observe(observation);
      },
    };
    return {
      startGame(publicConfig, seat, streams) {
        logBuffer.clear();
        bot.startGame(publicConfig, seat, streams);
        return player;
      },
      startRecordingLog: () => redirectOutput((text) => logBuffer.append(text)),
      takeLog: () => stripDirectoryPrefix(process.cwd(), logBuffer.takeText()),
      takeMoveTimes: () => bot.takeMoveTimes(),
    };
  }

  private finishGame(result: SeatResult): void {
    sendResponse({ type: 'result', result });
    if (result.status === GameStatus.FORFEIT) process.exit();
    this.nextHeartbeatTime = 0;
    this.hitCount = 0;
    this.bot.observe(this.deferredResult);
  }

  private sendHeartbeatIfDue(now: number): void {
    if (now < this.nextHeartbeatTime) return;
    this.nextHeartbeatTime = now + this.heartbeatIntervalMs;
    this.sendProgress();
  }

  private reportNewHits({ players }: Result): void {
    const hitCount = players[0].hits ?? 0;
    if (hitCount === this.hitCount) return;
    this.hitCount = hitCount;
    this.sendProgress();
  }

  private sendProgress(): void {
    sendResponse({ type: 'progress', hitCount: this.hitCount, moveTimes: this.bot.peekMoveTimes() });
  }
}
