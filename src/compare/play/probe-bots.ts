// Finds the bots that make no legal move in any of the first games, so that they do not time out in every later game.
// Each shard probes the same games before it plays, so all shards reach the same conclusion.
import { addAbortListener, setMaxListeners } from 'node:events';
import { RandomStreamFactory } from '../../core/random-stream-factory.ts';
import { Notation } from '../../input/moves/notation.ts';
import { Match, type MatchListener } from '../../runner/match.ts';
import { loadStrategy } from '../../runner/strategies/load-strategy.ts';
import { isBot, type StrategySpec } from '../../runner/strategies/resolve-strategy.ts';
import { closeOnDispose } from '../../strategies/close-on-dispose.ts';
import type { BotFailure } from '../../strategies/forfeit.ts';
import { type Plan, resolveGameSpec } from '../plan/plan.ts';

const MAX_PROBE_GAME_COUNT = 10;
const NOT_PLAYED_FAILURE: BotFailure = {
  kind: 'not played',
  detail: `it made no legal move in games 1 to ${MAX_PROBE_GAME_COUNT}`,
};
const PROBE_OPPONENT: StrategySpec = { type: 'built-in', name: 'random' };

/** The bots that have not yet made a legal move, each with its failures indexed by game number minus 1. */
type FailuresByBot = Map<StrategySpec, BotFailure[]>;

interface Probe {
  readonly plan: Plan;
  readonly failuresByBot: FailuresByBot;
  readonly jobCount: number;
  readonly signal: AbortSignal | undefined;
}

/** Thrown to stop a probe game after the bot's first legal move. */
class ProbePassed extends Error {}

/**
 * Runs each bot until its first legal move, up to `jobCount` at a time. Returns `plan` with each bot that made none
 * replaced by a `broken` strategy. Throws if `signal` aborts, or if a bot cannot be started and `keepGoing` is off.
 */
export async function probeBots(
  plan: Plan,
  jobCount: number,
  signal?: AbortSignal,
  onNote?: (note: string) => void,
): Promise<Plan> {
  // A function that plays alone needs no probe: its failures cost no process, and give no opponent a win.
  const bots = plan.strategies.filter((strategy) => isBot(strategy) && (plan.versus || strategy.type !== 'function'));
  const failuresByBot: FailuresByBot = new Map(bots.map((bot) => [bot, []]));
  const probe: Probe = { plan, failuresByBot, jobCount, signal };

  // Game 1 is probed separately, because nearly every bot passes it and then needs no further process.
  await probeGames(probe, [1]);
  const lastGameNumber = Math.min(MAX_PROBE_GAME_COUNT, plan.gameCount);
  const laterGameNumbers = Array.from({ length: lastGameNumber - 1 }, (_, index) => index + 2);
  const botNames = [...failuresByBot].filter(([, failures]) => !isUnstartable(failures)).map(([{ name }]) => name);
  // A bot that hangs delays the progress bar by most of a minute, so the note explains the wait.
  if (botNames.length > 0 && laterGameNumbers.length > 1) {
    onNote?.(
      `Trying games 2 to ${lastGameNumber} for the bots that made no legal move in game 1: ${botNames.join(', ')}`,
    );
  }
  await probeGames(probe, laterGameNumbers);

  const strategies = plan.strategies.map((strategy): StrategySpec => {
    const failures = failuresByBot.get(strategy);
    if (!failures) return strategy;
    const { name } = strategy;
    return { type: 'broken', name, failures: isUnstartable(failures) ? failures : [...failures, NOT_PLAYED_FAILURE] };
  });
  return { ...plan, strategies };
}

function isUnstartable(failures: readonly BotFailure[]): boolean {
  return failures[0]?.kind === 'cannot be started';
}

/** Probes each bot of `failuresByBot` in each of `gameNumbers`. Records its failures, or removes it once it passes. */
async function probeGames(probe: Probe, gameNumbers: readonly number[]): Promise<void> {
  const { plan, failuresByBot, jobCount, signal } = probe;
  // An error in one worker aborts the games of the others.
  const errorController = new AbortController();
  const stopSignal = signal ? AbortSignal.any([signal, errorController.signal]) : errorController.signal;
  setMaxListeners(jobCount, stopSignal);

  const bots = [...failuresByBot.keys()];
  // The workers share one iterator as their queue.
  const queue = gameNumbers.flatMap((gameNumber) => bots.map((bot) => ({ bot, gameNumber }))).values();
  const runWorker = async (): Promise<void> => {
    for (const { bot, gameNumber } of queue) {
      const failures = failuresByBot.get(bot);
      if (!failures || isUnstartable(failures) || stopSignal.aborted) continue;
      const failure = await probeGame(plan, bot, gameNumber, stopSignal);
      if (failure) failures[gameNumber - 1] = failure;
      else failuresByBot.delete(bot);
    }
  };
  const workers = Array.from({ length: jobCount }, () => runWorker().catch((error) => errorController.abort(error)));
  await Promise.all(workers);
  stopSignal.throwIfAborted();
}

/**
 * Plays game `gameNumber` up to the first legal move of `bot`. Returns the failure that prevented one, if any.
 * Head to head, the bot's seat alternates with `gameNumber`.
 */
async function probeGame(
  plan: Plan,
  bot: StrategySpec,
  gameNumber: number,
  signal: AbortSignal,
): Promise<BotFailure | undefined> {
  const streams = new RandomStreamFactory(plan.seed, gameNumber);
  const spec = resolveGameSpec(plan, streams);
  const botSeat = (gameNumber - 1) % spec.players.length;
  const botPlayer = spec.players[botSeat].name;
  const strategies = spec.players.map((_, seat) => loadStrategy(seat === botSeat ? bot : PROBE_OPPONENT, spec, plan));
  if (plan.shouldSaveGames) strategies[botSeat].startRecordingLog?.();

  let hasMovedLegally = false;
  let firstIllegalMove: BotFailure | undefined;
  const listener: MatchListener = {
    handleMove(_move, player) {
      hasMovedLegally ||= player === botPlayer;
    },
    // Under `lose-turn`, `handleMove` also receives an illegal move, just before its `illegal` event.
    handleEvent(event) {
      if (event.type !== 'illegal' || event.player !== botPlayer) return;
      hasMovedLegally = false;
      firstIllegalMove ??= { kind: 'illegal move', move: event.move, detail: event.message };
    },
    applyBackpressure: () => (hasMovedLegally ? Promise.reject(new ProbePassed()) : undefined),
  };
  const match = new Match({ spec, notation: new Notation(spec), streams, script: [], strategies }, listener);

  await using _botProcess = closeOnDispose([strategies[botSeat]]);
  using _abortListener = addAbortListener(signal, () => strategies[botSeat].close?.());
  try {
    await match.playGame();
  } catch (error) {
    if (error instanceof ProbePassed) return undefined;
    throw error;
  }
  const failure = firstIllegalMove ?? (match.earlyEnd?.type === 'forfeit' ? match.earlyEnd.failure : undefined);
  return failure && { ...failure, log: strategies[botSeat].takeLog?.() };
}
