// Differential testing of another engine: generates games, compares the replies with the rules, and shrinks failures.
import { fail } from '../core/issue.ts';
import { assertCountInRange, LIMITS } from '../core/limits.ts';
import { RandomStreamFactory } from '../core/random-stream-factory.ts';
import { formatCount } from '../core/text-format.ts';
import { isGameKind } from '../games/kinds.ts';
import type { OwnBoardSpec } from '../games/own-board/rules.ts';
import { chooseFirstSeat } from '../games/seats.ts';
import { loadGame } from '../input/config/load.ts';
import type { GameOptions } from '../input/config/option-layers.ts';
import { defineEnum } from '../options/value-types.ts';
import { findExplanation } from './alternative-settings.ts';
import {
  type CheckedCounts,
  checkGame,
  createCheckedCounts,
  type FailedCheck,
  type GameCheck,
  isFailedCheck,
  TIMEOUT_KIND,
} from './check-game.ts';
import { createEngine, type EngineOptions } from './engine.ts';
import { generateLegalShips, injectDefect } from './generate/layouts.ts';
import { generateShots } from './generate/shots.ts';
import { createRequest, type EngineReply, type EngineRequest, SKIP_CATEGORIES, type SkipCategory } from './protocol.ts';
import { type Finding, shrinkFailures } from './shrink/shrink-failure.ts';

const DEFAULT_GAME_COUNT = 500;
const MAX_TIMEOUT_COUNT = 5;
/** Each game without a valid reply restarts the engine, so a broken adapter would otherwise cost a start for each game. */
const MAX_CONSECUTIVE_NO_REPLY_COUNT = 20;
/** Bounds the memory of a run, which keeps every failed game. */
const MAX_FAILED_GAME_COUNT = 5000;
/** The number of passed games that an alternative setting must also explain. */
const MAX_PASSED_CHECK_COUNT = 500;

export interface FuzzOptions extends Omit<GameOptions, 'load'>, EngineOptions {
  /** Default: 500. */
  games?: number | undefined;
  /** The input that the engine does not claim to handle. */
  skip?: readonly SkipCategory[] | undefined;
}

export interface FuzzFailure {
  kind: string;
  /** The number of games that failed in this way. */
  count: number;
  message: string;
  /** The shrunk game. */
  request: EngineRequest;
  /** The reply that the rules give. */
  expected: EngineReply;
  /** Null if the engine crashed, timed out or violated the protocol. */
  reply: EngineReply | null;
}

export interface FuzzResult {
  seed: number;
  /** The number of games played, without those played while shrinking. */
  games: number;
  checked: CheckedCounts;
  /** Why the run ended before the requested number of games, or null. */
  stopped: string | null;
  /** The one other setting under which every reply is correct, or null. */
  explanation: string | null;
  /** In the order of their first occurrence. */
  failures: FuzzFailure[];
}

export interface FuzzRun extends Omit<FuzzResult, 'failures'> {
  spec: OwnBoardSpec;
  findings: Finding[];
}

/** Tests `options.engine`. Throws a `BattleshipError` if the input is invalid or the engine cannot be started. */
export async function runFuzzer(options: Omit<FuzzOptions, 'skip'> & { skip?: readonly string[] }): Promise<FuzzRun> {
  const { games: maxGameCount = DEFAULT_GAME_COUNT, skip = [] } = options;
  assertCountInRange('games', maxGameCount, LIMITS.gameCount);
  const skipped = new Set(skip.map((name) => defineEnum(SKIP_CATEGORIES).parseFlag([name], '--skip')));
  const { spec, seed } = loadGame(options);
  if (!isGameKind(spec, 'own-board')) {
    const hint = 'Use the preset classic, salvo, duel, solo or challenge.';
    fail('usage', `"fuzz" supports only own-board games, but this game is ${spec.kind}`, hint);
  }
  const streams = new RandomStreamFactory(seed);
  await using engine = createEngine(options);

  const checked = createCheckedCounts();
  const failedChecks: FailedCheck[] = [];
  const passedChecks: GameCheck[] = [];
  let games = 0;
  let noReplyCount = 0;
  let stopped: string | null = null;
  while (games < maxGameCount && !stopped) {
    games++;
    const check = await checkGame(engine, generateRequest(spec, streams.createForGame(games), skipped), { checked });
    noReplyCount = check.reply ? 0 : noReplyCount + 1;
    if (isFailedCheck(check)) {
      failedChecks.push(check);
      if (games < maxGameCount) stopped = findStopReason(failedChecks, noReplyCount, games);
    } else if (passedChecks.length < MAX_PASSED_CHECK_COUNT) {
      passedChecks.push(check);
    }
  }

  const explanation = failedChecks.length > 0 ? findExplanation(spec, [...failedChecks, ...passedChecks]) : null;
  const findings = await shrinkFailures(failedChecks, { engine, skipped, hasReplied: noReplyCount < games });
  return { spec, seed: streams.seed, games, checked, stopped, explanation, findings };
}

/** Returns `run` as `--format json` prints it and the library returns it. */
export function createFuzzResult({ seed, games, checked, stopped, explanation, findings }: FuzzRun): FuzzResult {
  const failures = findings.map(({ count, difference: { kind, message }, request, expected, reply = null }) => {
    const shots = expected.shots.map(({ result, player, ship }) => ({ result, player, ship }));
    const expectedReply = expected.defect ? { valid: false } : { valid: true, shots, winner: expected.winner };
    return { kind, count, message, request, expected: expectedReply, reply };
  });
  return { seed, games, checked, stopped, explanation, failures };
}

/** Game 1 has no shots, so it tests the protocol alone. Each later odd game has a defect, if the fleet allows it. */
function generateRequest(
  spec: OwnBoardSpec,
  streams: RandomStreamFactory,
  skipped: ReadonlySet<SkipCategory>,
): EngineRequest {
  const { gameNumber } = streams;
  const random = streams.createStream('fuzz');
  const shipsBySeat = spec.players.map(() => generateLegalShips(random, spec));
  const request = createRequest(spec, chooseFirstSeat(spec, streams), shipsBySeat);
  if (gameNumber === 1) return request;
  const hasDefect = gameNumber % 2 === 1 && !skipped.has('invalid-layouts');
  const defectiveRequest = hasDefect ? injectDefect(random, request, Math.floor(gameNumber / 2)) : undefined;
  return defectiveRequest ?? { ...request, shots: generateShots(random, request, skipped) };
}

/** Returns why no further game should start, or null. The last `noReplyCount` games had no valid reply. */
function findStopReason(failedChecks: readonly FailedCheck[], noReplyCount: number, gameCount: number): string | null {
  const timeoutCount = failedChecks.filter(({ difference }) => difference.kind === TIMEOUT_KIND).length;
  if (timeoutCount > 0 && noReplyCount === gameCount) return 'the engine has never replied';
  if (timeoutCount === MAX_TIMEOUT_COUNT) return `${timeoutCount} games timed out`;
  if (noReplyCount === MAX_CONSECUTIVE_NO_REPLY_COUNT) return `${noReplyCount} consecutive games had no valid reply`;
  return failedChecks.length === MAX_FAILED_GAME_COUNT ? `${formatCount(failedChecks.length, 'game')} failed` : null;
}
