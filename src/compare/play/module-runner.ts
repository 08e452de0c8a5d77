// Runs the games of a module that plays alone inside the module's host, where a move is a function call and not a round
// trip over pipes. This is the parent's side, which enforces the timeout and restarts the host after a failure.
import type { ModuleBot } from '../../bots/bot.ts';
import { TICKS_PER_TIMEOUT } from '../../bots/bot-process.ts';
import { BotSupervisor } from '../../bots/bot-supervisor.ts';
import { type BatchResponse, formatRequestLine, type ProgressResponse } from '../../bots/host-protocol.ts';
import { Notation } from '../../input/moves/notation.ts';
import { loadStrategy } from '../../runner/strategies/load-strategy.ts';
import { type BotFailure, Forfeit, type ForfeitKind, formatStoredReason } from '../../strategies/forfeit.ts';
import { createMoveTimes, recordTimedOutMove } from '../../strategies/move-times.ts';
import type { SeatResult } from '../batch.ts';
import * as GameStatus from '../game-status.ts';
import type { GameRange, Matchup, Plan } from '../plan/plan.ts';
import type { BatchRunner, SeatResultCallback } from './batch-runner.ts';
import { createMatchRunner } from './match-runner.ts';

const SOLO_SEAT = 0;
const COALESCING_DELAY_MS = 1;

/** The game at which a host stopped playing its batch. */
interface Interruption {
  readonly gameNumber: number;
  /**
   * Whether the previous game may have caused the failure, because a reused host failed before this game's first move.
   * As in `ProcessStrategy`, the game is then retried in a new host and not forfeited.
   */
  readonly shouldRetry: boolean;
  readonly result: SeatResult;
  /** Set if the host hung or exited without sending a result. `result` is then built from its last `progress`. */
  readonly hostFailure?: BotFailure;
}

/** Returns a runner for `matchup` if it is a module playing alone, and otherwise undefined. */
export function createModuleRunner(plan: Plan, matchup: Matchup): BatchRunner | undefined {
  const bot = plan.strategies[matchup[0]];
  return matchup.length === 1 && bot.type === 'module' ? new ModuleRunner(plan, bot) : undefined;
}

class ModuleRunner implements BatchRunner {
  private readonly plan: Plan;
  private readonly bot: ModuleBot;
  private readonly supervisor: BotSupervisor;
  private readonly heartbeatIntervalMs: number;
  /** The kinds of host failure for which a game has been replayed to obtain its save. */
  private readonly replayedKinds = new Set<ForfeitKind>();
  /** Reporting each hit slows a fast module, so it is enabled only after a host has hung or exited during a game. */
  private shouldReportHits = false;

  constructor(plan: Plan, bot: ModuleBot) {
    this.plan = plan;
    this.bot = bot;
    this.supervisor = new BotSupervisor(bot, plan);
    this.heartbeatIntervalMs = plan.botTimeout / TICKS_PER_TIMEOUT;
  }

  async playGames({ first, count }: GameRange, onResult: SeatResultCallback, signal: AbortSignal): Promise<void> {
    const end = first + count;
    let gameNumber = first;
    while (gameNumber < end && !signal.aborted) {
      const interruption = await this.playUntilFailure({ first: gameNumber, count: end - gameNumber }, onResult);
      if (!interruption) return;
      await this.supervisor.killProcess();
      gameNumber = interruption.gameNumber;
      if (interruption.shouldRetry) continue;
      onResult(gameNumber, SOLO_SEAT, await this.completeForfeitResult(interruption));
      gameNumber++;
    }
  }

  close(): Promise<void> {
    return this.supervisor.closeProcess();
  }

  /** Has the host play `range`, and reports each game before the first failure. Returns undefined if there is none. */
  private async playUntilFailure(range: GameRange, onResult: SeatResultCallback): Promise<Interruption | undefined> {
    const { supervisor } = this;
    let gameNumber = range.first;
    let shouldRetry = supervisor.process !== undefined;
    let progress: ProgressResponse | undefined;
    try {
      await this.sendBatchRequest(range);
      while (gameNumber < range.first + range.count) {
        if (gameNumber > range.first && !supervisor.process?.hasUnreadLines) sleepToCoalesceResponses();
        // The last heartbeat can precede the start of a slow move by one interval, so the timeout is extended by that.
        const response = await supervisor.readHostResponse<BatchResponse<SeatResult>>(this.heartbeatIntervalMs);
        if (response.type === 'progress') {
          progress = response;
          shouldRetry = false;
          continue;
        }
        const { result } = response;
        if (result.status === GameStatus.FORFEIT) return { gameNumber, shouldRetry, result };
        onResult(gameNumber++, SOLO_SEAT, result);
        progress = undefined;
        shouldRetry = true;
      }
      return undefined;
    } catch (error) {
      if (!(error instanceof Forfeit)) throw error;
      const { failure } = error;
      return { gameNumber, shouldRetry, result: createForfeitResult(failure, progress), hostFailure: failure };
    }
  }

  /** Asks the host to play `range`. If none is running, starts and configures one first. */
  private async sendBatchRequest({ first, count }: GameRange): Promise<void> {
    const { supervisor, heartbeatIntervalMs, shouldReportHits } = this;
    const batchLine = formatRequestLine({ type: 'batch', first, count });
    if (supervisor.process) {
      supervisor.process.writeInput(batchLine);
      return;
    }
    const plan = createSerializablePlan(this.plan);
    const configureLine = formatRequestLine({ type: 'configure', plan, heartbeatIntervalMs, shouldReportHits });
    const hostProcess = await supervisor.startProcess();
    hostProcess.writeInput(configureLine + batchLine);
  }

  /**
   * Returns the result of a forfeited game. If the host sent none, the game is replayed to obtain what is missing: the
   * hit count if hits were not being reported, and the save and log if this is the first failure of its kind.
   */
  private async completeForfeitResult({ gameNumber, result, hostFailure }: Interruption): Promise<SeatResult> {
    if (!hostFailure) return result;
    const needsSave = this.plan.shouldSaveGames && !this.replayedKinds.has(hostFailure.kind);
    const needsHitCount = !this.shouldReportHits;
    if (!needsSave && !needsHitCount) return result;
    this.replayedKinds.add(hostFailure.kind);
    this.shouldReportHits = true;

    const replayResult = await this.replayGame(gameNumber);
    // A nondeterministic bot may not fail again, in which case the replay is a different game.
    if (replayResult?.status !== GameStatus.FORFEIT) return result;
    const { hitCount } = needsHitCount ? replayResult : result;
    return { ...result, hitCount, saveText: replayResult.saveText, log: replayResult.log };
  }

  /** Runs a game in this process, with the module in a new host, so that the moves survive the module's failure. */
  private async replayGame(gameNumber: number): Promise<SeatResult | undefined> {
    const { plan, bot } = this;
    const runner = createMatchRunner(plan, [loadStrategy(bot, plan.spec, plan)], new Notation(plan.spec));
    let replayResult: SeatResult | undefined;
    const onResult: SeatResultCallback = (_gameNumber, _seat, result) => {
      replayResult = result;
    };
    await runner.playGames({ first: gameNumber, count: 1 }, onResult, new AbortController().signal);
    await runner.close?.();
    return replayResult;
  }
}

/** Returns `plan` without its strategies, and with each layout as a plain array, which JSON preserves. */
function createSerializablePlan(plan: Plan): Plan {
  const layouts = plan.layouts.map((seatLayouts) => seatLayouts.map((layout) => layout && [...layout]));
  return { ...plan, layouts, strategies: [] };
}

/** Builds the result of a game that ended in `failure`, from the last `progress` that the host sent for it. */
function createForfeitResult(failure: BotFailure, progress: ProgressResponse | undefined): SeatResult {
  const moveTimes = progress?.moveTimes ?? createMoveTimes();
  recordTimedOutMove(moveTimes, failure);
  return {
    status: GameStatus.FORFEIT,
    reason: formatStoredReason(failure),
    shotCount: 0,
    hitCount: progress?.hitCount ?? 0,
    encodedShots: [],
    moveTimes,
  };
}

/**
 * Blocks this thread briefly, so that responses accumulate in the pipe. A write costs the host ten times as much if it
 * must wake a waiting reader, and a fast module writes twice in each game.
 */
function sleepToCoalesceResponses(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)), 0, 0, COALESCING_DELAY_MS);
}
