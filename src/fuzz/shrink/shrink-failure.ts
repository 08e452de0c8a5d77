// Groups the failed games by kind, and shrinks one of each kind to a game that a new process of the engine fails.
import { checkGame, type FailedCheck, type GameCheck, isFailedCheck } from '../check-game.ts';
import type { Engine } from '../engine.ts';
import type { EngineRequest, EngineShip, SkipCategory } from '../protocol.ts';
import { computeExpectedOutcome } from '../reference-game.ts';
import { shrinkLayouts } from './shrink-layouts.ts';
import { shrinkShots } from './shrink-shots.ts';

export const STATE_KIND = 'state kept between games';
/** Shrinking ends in a local minimum, so it starts from this many games of each kind. */
const MAX_EXAMPLE_COUNT = 3;
// The budget of one search counts steps and not seconds, so that a seed gives the same report on any machine.
const MAX_ATTEMPT_COUNT = 1000;
const MAX_START_COUNT = 120;

export interface Counterexample extends FailedCheck {
  /** For a game without shots, the ships of `request` that cause the failure. Empty if no single ship does. */
  readonly offendingShips?: readonly EngineShip[];
}

/** The counterexample for the `count` games that failed in one way. */
export type Finding = Counterexample & { count: number };

interface ShrinkContext {
  readonly engine: Engine;
  readonly skipped: ReadonlySet<SkipCategory>;
  /** If the engine has never given a valid reply, nothing is shrunk. */
  readonly hasReplied: boolean;
}

/** Returns one finding for each kind. The kinds that a new process shows only in its second game are merged. */
export async function shrinkFailures(checks: readonly FailedCheck[], context: ShrinkContext): Promise<Finding[]> {
  const findingsByKind = new Map<string, Finding>();
  for (const group of Map.groupBy(checks, ({ difference }) => difference.kind).values()) {
    const examples = group.toSorted(compareExamples).slice(0, MAX_EXAMPLE_COUNT);
    const counterexample = context.hasReplied ? await shrinkGroup(examples, context) : group[0];
    findingsByKind.getOrInsert(counterexample.difference.kind, { ...counterexample, count: 0 }).count += group.length;
  }
  return [...findingsByKind.values()];
}

/** A crash in a game with legal layouts comes first, since a defect may be irrelevant to it. Then fewer shots do. */
function compareExamples(a: FailedCheck, b: FailedCheck): number {
  const defectOrder = Number(a.expected.defect !== undefined) - Number(b.expected.defect !== undefined);
  return defectOrder || truncateShots(a).shots.length - truncateShots(b).shots.length;
}

async function shrinkGroup(examples: readonly FailedCheck[], context: ShrinkContext): Promise<Counterexample> {
  // Sharing a process is much faster, but can shrink a game to one that fails only after the earlier attempts.
  const counterexample = await shrinkExamples(examples, context, checkGame);
  if (counterexample) return counterexample;
  const [example] = examples;
  const check = await checkInNewProcess(context.engine, example.request);
  if (isFailedCheck(check)) return (await shrinkExamples([check], context, checkInNewProcess)) ?? check;
  const message = `${example.difference.message}. The game passed when it was played again, so it is not shrunk`;
  return { ...example, difference: { ...example.difference, message } };
}

/** Returns the smallest game found, or undefined if a new process with the full timeout does not fail it in the same way. */
async function shrinkExamples(
  examples: readonly FailedCheck[],
  { engine, skipped }: ShrinkContext,
  checkCandidate: typeof checkGame,
): Promise<Counterexample | undefined> {
  const { kind } = examples[0].difference;
  const maxStartCount = engine.startCount + MAX_START_COUNT;
  let attemptCount = 0;
  const stillFails = async (candidate: EngineRequest): Promise<boolean> => {
    const isExhausted = attemptCount >= MAX_ATTEMPT_COUNT || engine.startCount >= maxStartCount;
    if (isExhausted || hasSkippedShot(candidate, skipped)) return false;
    attemptCount++;
    return (await checkCandidate(engine, candidate, { usesShortTimeout: true })).difference?.kind === kind;
  };

  let request = await shrinkShots(truncateShots(examples[0]), stillFails);
  for (const example of examples.slice(1)) {
    if (request.shots.length <= 1) break;
    const otherRequest = await shrinkShots(truncateShots(example), stillFails);
    if (otherRequest.shots.length < request.shots.length) request = otherRequest;
  }
  const shrunkGame = request.shots.length > 0 ? { request } : await shrinkLayouts(request, stillFails);
  const check = await checkInNewProcess(engine, shrunkGame.request);
  return isFailedCheck(check) && check.difference.kind === kind ? { ...check, ...shrunkGame } : undefined;
}

/** Plays `request` in a new process. If it passes, plays it again, so that state from the first game shows. */
async function checkInNewProcess(engine: Engine, request: EngineRequest, options = {}): Promise<GameCheck> {
  await engine.reset();
  const firstCheck = await checkGame(engine, request, options);
  if (isFailedCheck(firstCheck)) return firstCheck;
  const check = await checkGame(engine, request, options);
  if (!isFailedCheck(check)) return check;
  const message = `One process passed this game, and then failed it. ${check.difference.message}`;
  return { ...check, difference: { ...check.difference, kind: STATE_KIND, message } };
}

/** Returns the request without the shots after the first difference. */
function truncateShots({ request, difference: { shotIndex } }: FailedCheck): EngineRequest {
  return shotIndex === undefined ? request : { ...request, shots: request.shots.slice(0, shotIndex + 1) };
}

function hasSkippedShot(request: EngineRequest, skipped: ReadonlySet<SkipCategory>): boolean {
  if (skipped.size === 0) return false;
  return computeExpectedOutcome(request).shots.some(
    ({ isRepeat, result }) =>
      (isRepeat && skipped.has('repeats')) || (result === 'illegal' && skipped.has('illegal-shots')),
  );
}
