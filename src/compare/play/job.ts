import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { isGameKind } from '../../games/kinds.ts';
import { Notation } from '../../input/moves/notation.ts';
import { loadStrategy } from '../../runner/strategies/load-strategy.ts';
import { isBot } from '../../runner/strategies/resolve-strategy.ts';
import type { LoadedStrategy } from '../../strategies/strategy.ts';
import type { Batch } from '../batch.ts';
import { type GameRange, getMatchups, type Matchup, type Plan } from '../plan/plan.ts';
import { BatchBuilder, type LuckMeasurer } from '../score/batch-builder.ts';
import { LuckMeter } from '../score/luck/meter.ts';
import { BatchLayouts } from './batch-layouts.ts';
import type { BatchRunner, SeatResultCallback } from './batch-runner.ts';
import { createFastRunnerFactory } from './fast-runner.ts';
import { createMatchRunner } from './match-runner.ts';
import { createModuleRunner } from './module-runner.ts';
import { createRestartingRunner } from './restarting-runner.ts';

export interface TimedBatch {
  readonly batch: Batch;
  readonly elapsedMs: number;
}

/** Plays ranges of games in all matchups, on one thread. It reuses its strategies and bot processes between ranges. */
export interface Job {
  playBatch(range: GameRange): Promise<TimedBatch>;
  /** Aborts any batch in progress, and stops the job's processes. */
  close(): Promise<void>;
}

const MAX_BOT_PROCESS_COUNT = 64;
/** With many matchups, even a batch of one game takes seconds, so a job yields at this interval to handle signals. */
const YIELD_INTERVAL_MS = 100;

/**
 * Whether a job can keep all its bot processes running between batches. Each seat of each matchup needs a separate
 * process, because a shared one would have seen the layout that it fires at.
 */
export function canKeepBotsRunning(plan: Plan): boolean {
  const strategyIndexByColumn = getMatchups(plan).flat();
  const processCount = strategyIndexByColumn.filter((index) => isBot(plan.strategies[index])).length;
  return processCount <= MAX_BOT_PROCESS_COUNT;
}

/** Returns a job that plays on the current thread. */
export function createLocalJob(plan: Plan): Job {
  const matchups = getMatchups(plan);
  const strategyIndexByColumn = matchups.flat();
  const layouts = new BatchLayouts(plan);
  const createRunner = createRunnerFactory(plan, layouts);
  const luckMeter = plan.shouldRemoveLuck && isGameKind(plan.spec, 'own-board') ? new LuckMeter(plan.spec) : undefined;
  const keepsBotsRunning = canKeepBotsRunning(plan);
  /** The runners that may have running processes, by matchup index. */
  const openRunners = new Map<number, BatchRunner>();
  const abortController = new AbortController();
  const { signal } = abortController;

  return {
    async playBatch(range) {
      const measureLuck = luckMeter && createLuckMeasurer(luckMeter, layouts, range);
      const builder = new BatchBuilder(plan, range, strategyIndexByColumn, measureLuck);
      const startTime = performance.now();
      let lastYieldTime = startTime;
      for (const [matchupIndex, matchup] of matchups.entries()) {
        const runner = openRunners.getOrInsertComputed(matchupIndex, () => createRunner(matchup));
        const firstColumn = matchupIndex * matchup.length;
        const recordResult: SeatResultCallback = (gameNumber, seat, result) =>
          builder.recordResult(gameNumber, firstColumn + seat, result);
        await runner.playGames(range, recordResult, signal);

        const shouldKeepRunner = keepsBotsRunning && !signal.aborted && hasBot(plan, matchup);
        if (!shouldKeepRunner) {
          await runner.close?.();
          openRunners.delete(matchupIndex);
        }
        if (performance.now() - lastYieldTime > YIELD_INTERVAL_MS) {
          lastYieldTime = performance.now();
          await yieldToEventLoop();
        }
        signal.throwIfAborted();
      }
      return { batch: builder.batch, elapsedMs: performance.now() - startTime };
    },
    async close() {
      abortController.abort();
      await Promise.all(openRunners.values().map((runner) => runner.close?.()));
    },
  };
}

/** Returns a function that creates the fastest runner that supports a matchup. */
function createRunnerFactory(plan: Plan, layouts: BatchLayouts): (matchup: Matchup) => BatchRunner {
  const createFastRunner = createFastRunnerFactory(plan, layouts);
  const notation = new Notation(plan.spec);
  // Bots are loaded once for each matchup. Other strategies are shared by the matchups that put them in the same seat.
  const sharedStrategiesBySeat = plan.spec.players.map(() => new Map<number, LoadedStrategy>());
  const loadSeatStrategy = (strategyIndex: number, seat: number): LoadedStrategy => {
    const strategy = plan.strategies[strategyIndex];
    if (isBot(strategy)) return loadStrategy(strategy, plan.spec, plan);
    return sharedStrategiesBySeat[seat].getOrInsertComputed(strategyIndex, () =>
      loadStrategy(strategy, plan.spec, plan),
    );
  };

  return (matchup) => {
    const runner =
      createFastRunner(matchup) ??
      createModuleRunner(plan, matchup) ??
      createMatchRunner(plan, matchup.map(loadSeatStrategy), notation);
    const canMemorizeLayouts = plan.layouts.length > 0 && hasBot(plan, matchup);
    return canMemorizeLayouts ? createRestartingRunner(plan, runner) : runner;
  };
}

function hasBot({ strategies }: Plan, matchup: Matchup): boolean {
  return matchup.some((strategyIndex) => isBot(strategies[strategyIndex]));
}

/** Luck is measured only in solo play, so the layouts are those of seat 0. */
function createLuckMeasurer(meter: LuckMeter, layouts: BatchLayouts, range: GameRange): LuckMeasurer {
  return (gameIndex, { encodedShots, shotCount }) =>
    meter.measureGame(layouts.getLayoutsBySeat(range)[0], gameIndex * layouts.shipCount, encodedShots, shotCount);
}
