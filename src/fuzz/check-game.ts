// Sends one game to an engine, and finds the first difference between its reply and the outcome under the rules.
import { replaceControlCharacters } from '../core/control-characters.ts';
import { fail } from '../core/issue.ts';
import { isRecord, tryParseJson } from '../core/json.ts';
import { formatAlternatives, formatCount, quoteText, truncateText } from '../core/text-format.ts';
import { type BotFailure, Forfeit, sanitizeStack } from '../strategies/forfeit.ts';
import type { Engine } from './engine.ts';
import { ENGINE_RESULTS, type EngineReply, type EngineRequest } from './protocol.ts';
import { computeExpectedOutcome, type ExpectedOutcome } from './reference-game.ts';

export const TIMEOUT_KIND = 'timeout';
/** `IndexError`, `NullPointerException`. */
const ERROR_CLASS_PATTERN = /\b\w+(?:Error|Exception)\b/;
const MAX_VALUE_LENGTH = 60;

interface Difference {
  /** Failures with the same `kind` are grouped, and shrinking preserves it. */
  readonly kind: string;
  readonly message: string;
  /** The index of the shot at which the engine first differs, if the difference is in a shot. */
  readonly shotIndex?: number;
  readonly stack?: string;
}

/** One game, as the rules and the engine played it. */
export interface GameCheck {
  readonly request: EngineRequest;
  readonly expected: ExpectedOutcome;
  /** Absent if the engine crashed, timed out or violated the protocol. */
  readonly reply?: EngineReply;
  /** Absent if the game passed. */
  readonly difference?: Difference;
}

export type FailedCheck = GameCheck & { readonly difference: Difference };

/** The number of values of each field that were compared with the rules. */
export type CheckedCounts = Record<'valid' | 'result' | 'player' | 'ship' | 'winner', number>;

export function createCheckedCounts(): CheckedCounts {
  return { valid: 0, result: 0, player: 0, ship: 0, winner: 0 };
}

export function isFailedCheck(check: GameCheck): check is FailedCheck {
  return check.difference !== undefined;
}

/** Sends `request` to `engine`, and compares the reply with the rules. Throws `bot-unstartable`. */
export async function checkGame(
  engine: Engine,
  request: EngineRequest,
  { checked, usesShortTimeout }: { checked?: CheckedCounts; usesShortTimeout?: boolean } = {},
): Promise<GameCheck> {
  // The request is sent first, so that the engine's process plays the game at the same time as the rules.
  const pendingLine = engine.requestReply(JSON.stringify(request), usesShortTimeout);
  const expected = computeExpectedOutcome(request);
  try {
    const reply = parseReply(await pendingLine);
    return { request, expected, reply, difference: compareReply(reply, expected, checked) };
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    // An unreadable line may be a log that precedes the real reply, which the next game must not read.
    await engine.reset();
    return { request, expected, difference: describeEngineFailure(error.failure) };
  }
}

/** Returns the first difference, if any, and adds each value that it compares to `checked`. */
export function compareReply(
  reply: EngineReply,
  expected: ExpectedOutcome,
  checked = createCheckedCounts(),
): Difference | undefined {
  const { defect } = expected;
  if (reply.valid !== undefined) checked.valid++;
  if (defect) {
    const message = `The engine accepted the illegal layout of ${defect.player}`;
    return reply.valid ? { kind: `accepted ${defect.kind}`, message } : undefined;
  }
  if (reply.valid === false) {
    return { kind: 'rejected legal layout', message: 'The layouts are legal, but the engine replied "valid": false' };
  }
  const shotDifference = compareShots(reply, expected, checked);
  if (shotDifference || reply.winner === undefined) return shotDifference;
  checked.winner++;
  if (reply.winner === expected.winner) return undefined;
  const message = `Game ${expected.status}: ${describeMismatch('winner', expected.winner, reply.winner)}`;
  return { kind: 'wrong winner', message };
}

function compareShots(reply: EngineReply, expected: ExpectedOutcome, checked: CheckedCounts): Difference | undefined {
  if (!reply.shots && expected.shots.length > 0) {
    return { kind: 'no shots', message: 'The layouts are legal, but the reply has no "shots"', shotIndex: 0 };
  }
  const shots = reply.shots ?? [];
  const commonCount = Math.min(shots.length, expected.shots.length);
  for (let shotIndex = 0; shotIndex < commonCount; shotIndex++) {
    // `player` is compared first, because a shot by the wrong player also has an arbitrary result.
    for (const field of ['player', 'result', 'ship'] as const) {
      const actualValue = shots[shotIndex][field];
      const expectedValue = expected.shots[shotIndex][field];
      if (actualValue === undefined) continue;
      checked[field]++;
      if (actualValue === expectedValue) continue;
      const kind = field === 'result' ? `${actualValue} instead of ${expectedValue}` : `wrong ${field}`;
      const message = `Shot ${shotIndex + 1}: ${describeMismatch(field, expectedValue, actualValue)}`;
      return { kind, message, shotIndex };
    }
  }
  if (shots.length === expected.shots.length) return undefined;
  const expectedCount = formatCount(expected.shots.length, 'shot');
  return {
    kind: shots.length > commonCount ? 'played past the end' : 'stopped early',
    message: `The rules play ${expectedCount} (status: ${expected.status}), but the engine played ${shots.length}`,
    shotIndex: commonCount,
  };
}

/** Throws a `Forfeit` if `line` violates the protocol. */
function parseReply(line: string): EngineReply {
  const reply = tryParseJson(line);
  if (!isRecord(reply)) rejectReply(`a JSON object, received ${quoteText(line)}. Write logs to stderr`);
  const { valid = true } = reply;
  if (typeof valid !== 'boolean') rejectReply(`"valid" to be true or false, received ${formatValue(valid)}`);
  // Some serializers write an empty list as null.
  const shots = reply.shots ?? [];
  if (!Array.isArray(shots)) rejectReply(`"shots" to be an array, received ${formatValue(shots)}`);
  const shotIndex = shots.findIndex((shot) => !ENGINE_RESULTS.includes(shot?.result));
  if (shotIndex < 0) return reply;
  const expectedShot = `an object whose "result" is ${formatAlternatives(ENGINE_RESULTS)}`;
  rejectReply(`shot ${shotIndex + 1} to be ${expectedShot}, received ${formatValue(shots[shotIndex])}`);
}

function rejectReply(expectation: string): never {
  throw new Forfeit({ kind: 'unreadable move', detail: `expected ${expectation}` });
}

function describeEngineFailure({ kind, detail, stack }: BotFailure): Difference {
  if (kind === 'cannot be started') {
    const advice = 'Check the value of --engine. The engine must keep reading requests from stdin.';
    const hint = stack === undefined ? advice : `${sanitizeStack(stack)}\n${advice}`;
    fail('bot-unstartable', `The engine cannot be started: ${replaceControlCharacters(detail)}`, hint);
  }
  if (kind === 'time-out') return { kind: TIMEOUT_KIND, message: `The engine timed out: ${detail}` };
  if (kind !== 'crash') return { kind: 'unreadable reply', message: `Invalid reply: ${detail}` };
  // Different exceptions are usually different bugs.
  const errorClass = ERROR_CLASS_PATTERN.exec(detail)?.[0];
  return { kind: errorClass ? `crash with ${errorClass}` : 'crash', message: `The engine crashed: ${detail}`, stack };
}

function describeMismatch(field: string, expected: unknown, actual: unknown): string {
  return `the rules give the ${field} ${formatValue(expected)}, but the engine gave ${formatValue(actual)}`;
}

/** Returns `value` as JSON, truncated to `MAX_VALUE_LENGTH` characters. */
export function formatValue(value: unknown): string {
  return truncateText(JSON.stringify(value), MAX_VALUE_LENGTH);
}
