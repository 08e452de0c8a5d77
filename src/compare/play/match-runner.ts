import { getCellAt, type Point } from '../../core/board.ts';
import { RandomStreamFactory } from '../../core/random-stream-factory.ts';
import type { GameEvent } from '../../games/events.ts';
import type { Result } from '../../games/result.ts';
import type { Notation } from '../../input/moves/notation.ts';
import { formatSettingsYaml } from '../../output/config-yaml.ts';
import { type EarlyEnd, Match, type MatchListener } from '../../runner/match.ts';
import { type BotFailure, formatStoredReason } from '../../strategies/forfeit.ts';
import { encodeShot } from '../../strategies/own-board/shot-encoding.ts';
import type { LoadedStrategy } from '../../strategies/strategy.ts';
import type { SeatResult } from '../batch.ts';
import * as GameStatus from '../game-status.ts';
import { type Plan, resolveGameSpec } from '../plan/plan.ts';
import { needsShotSequence } from '../score/batch-builder.ts';
import type { BatchRunner } from './batch-runner.ts';
import { GameRecorder } from './game-recorder.ts';

/** Called before each move, with the result so far. */
type ProgressCallback = (result: Result) => void;

type SeatOutcome = Pick<SeatResult, 'status' | 'reason'>;

/** The inputs that all games of one runner share. */
interface RunnerContext {
  readonly plan: Plan;
  /** Indexed by seat. */
  readonly strategies: readonly LoadedStrategy[];
  readonly notation: Notation;
  /** The start of each save. Empty if games are not saved. */
  readonly settingsYaml: string;
  readonly onProgress: ProgressCallback | undefined;
}

/** Creates the reference runner, which plays any `strategies` under any rules through `Match`. */
export function createMatchRunner(
  plan: Plan,
  strategies: readonly LoadedStrategy[],
  notation: Notation,
  onProgress?: ProgressCallback,
): BatchRunner {
  const streams = new RandomStreamFactory(plan.seed);
  const settingsYaml = plan.shouldSaveGames ? formatSettingsYaml(plan.spec, plan.seed) : '';
  if (plan.shouldSaveGames) for (const strategy of strategies) strategy.startRecordingLog?.();
  const context: RunnerContext = { plan, strategies, notation, settingsYaml, onProgress };
  return {
    async playGames({ first, count }, onResult, signal) {
      for (let gameNumber = first; gameNumber < first + count && !signal.aborted; gameNumber++) {
        const seatResults = await playGame(context, streams.createForGame(gameNumber));
        for (const [seat, result] of seatResults.entries()) onResult(gameNumber, seat, result);
      }
    },
    close: () => Promise.all(strategies.map((strategy) => strategy.close?.())),
  };
}

/** Plays the game numbered `streams.gameNumber`, and returns one result for each seat. */
async function playGame(context: RunnerContext, streams: RandomStreamFactory): Promise<SeatResult[]> {
  const { plan, strategies, notation, settingsYaml, onProgress } = context;
  const { gameNumber } = streams;
  const spec = resolveGameSpec(plan, streams);

  const shouldRecordShots = needsShotSequence(plan, gameNumber);
  const encodedShotsBySeat: number[][] = strategies.map(() => []);
  const recordShot = (event: GameEvent): void => {
    if (!shouldRecordShots || event.type !== 'shot' || event.counted === false) return;
    const shot = encodeShot(getCellAt(spec.board, event as Point), event.torpedo === true);
    encodedShotsBySeat[notation.playerNames.indexOf(event.player)].push(shot);
  };
  const recorder = plan.shouldSaveGames ? new GameRecorder(spec, strategies) : undefined;
  const listener: MatchListener = {
    handleEvent: recordShot,
    handleMove: recorder?.recordMove.bind(recorder),
    // `Match` calls this before each move, so it also serves as the progress hook.
    applyBackpressure: onProgress && (() => void onProgress(match.getResult())),
  };
  const match: Match = new Match({ spec, notation, streams, script: [], strategies }, listener);
  await match.playGame();

  const saveText = recorder?.renderSave(settingsYaml, gameNumber, match.spec);
  const result = match.getResult();
  const { earlyEnd } = match;
  return result.players.map(({ name, shots, hits = 0 }, seat) => {
    const strategy = strategies[seat];
    const { status, reason } = earlyEnd
      ? getEarlyEndOutcome(name, earlyEnd, strategy.getKnownFailure?.(gameNumber))
      : getPlayedOutcome(name, result);
    return {
      status,
      reason,
      shotCount: shots,
      hitCount: hits,
      encodedShots: encodedShotsBySeat[seat],
      saveText,
      log: recorder?.finishLog(seat, { hasForfeited: status === GameStatus.FORFEIT }),
      moveTimes: strategy.takeMoveTimes?.(),
    };
  });
}

function getPlayedOutcome(player: string, { status, winner }: Result): SeatOutcome {
  if (winner === player) return { status: GameStatus.WON };
  return { status: status === 'draw' ? GameStatus.DRAW : GameStatus.LOST };
}

/** If the opponent ended the game early, `player` wins, unless `knownFailure` shows that it could not play either. */
function getEarlyEndOutcome(player: string, earlyEnd: EarlyEnd, knownFailure: BotFailure | undefined): SeatOutcome {
  if (earlyEnd.player !== player) return knownFailure ? createForfeitOutcome(knownFailure) : { status: GameStatus.WON };
  if (earlyEnd.type === 'forfeit') return createForfeitOutcome(earlyEnd.failure);
  return { status: GameStatus.UNFINISHED, reason: earlyEnd.reason };
}

function createForfeitOutcome(failure: BotFailure): SeatOutcome {
  return { status: GameStatus.FORFEIT, reason: formatStoredReason(failure) };
}
