import { isDeepStrictEqual } from 'node:util';
import type { Issue } from '../core/issue.ts';
import { isRecord } from '../core/json.ts';
import { LIMITS } from '../core/limits.ts';
import { quoteText } from '../core/text-format.ts';
import type { GameEvent } from '../games/events.ts';
import type { JsonObject, RecordedEvent, RecordedGame } from '../input/moves/transcript.ts';
import type { Match } from './match.ts';
import type { GameObserver } from './prepared-game.ts';

/** The events that record the effect of a move. The others derive from these, or depend on the run's options. */
const VERIFIED_EVENT_TYPES = new Set<unknown>([
  'shot',
  'illegal',
  'recovered',
  'undo',
  'loaded',
  'bought',
  'lost',
  'absorbed',
  'standing',
  'timeout',
  'drifted',
  'health',
  'sank',
  'day',
] satisfies GameEvent['type'][]);
const VERIFIED_RESULT_KEYS = ['status', 'winner', 'players'];
const MAX_VALUE_LENGTH = 200;
const MAX_CELL_LENGTH = 20;
const MISMATCH_HINT = 'Either the transcript is wrong, or it was played with another config or seed.';

/** Compares the events and the result of a replay with those of its transcript. */
export class TranscriptVerifier implements GameObserver {
  private readonly recordedGame: RecordedGame;
  /** For each room, a stack of the events that the replay has yet to emit, with the next one on top. */
  private readonly pendingEventsByRoom: Map<unknown, RecordedEvent[]>;
  private readonly mismatches: Issue[] = [];
  /** The replay emitted an event of another type than the transcript's, or continued past the transcript's end. */
  private hasDiverged = false;

  constructor(recordedGame: RecordedGame) {
    this.recordedGame = recordedGame;
    const verifiedEvents = recordedGame.events.filter(({ event }) => VERIFIED_EVENT_TYPES.has(event.type));
    this.pendingEventsByRoom = Map.groupBy(verifiedEvents.toReversed(), ({ event }) => event.room);
  }

  recordEvent(event: GameEvent): void {
    if (!VERIFIED_EVENT_TYPES.has(event.type)) return;
    const pendingEvents = this.pendingEventsByRoom.get(event.room) ?? [];
    const expected = pendingEvents.pop();
    if (expected?.event.type === event.type) {
      this.compareFields(expected, event, Object.keys(expected.event));
      return;
    }
    if (expected) this.reportMismatch(expected, `The replay has a "${event.type}" event instead of this one`);
    this.hasDiverged = true;
    // The room's later events can no longer be paired with the replay's.
    pendingEvents.length = 0;
  }

  /** Returns the mismatches with the transcript, followed by `issues`. */
  finishGame(issues: readonly Issue[], match: Match): Issue[] {
    const { events, result: recordedResult } = this.recordedGame;
    const nextMissingEvents = [...this.pendingEventsByRoom.values()].flatMap((stack) => stack.slice(-1));
    if (issues.length === 0) {
      for (const event of nextMissingEvents) this.reportMismatch(event, 'The replay ended before this event');
    }
    const hasSameEvents = !this.hasDiverged && nextMissingEvents.length === 0 && this.mismatches.length === 0;
    // A forfeit is not a move, so the replay stops before it and has a different result.
    const hasForfeit = events.some(({ event }) => event.type === 'forfeit');
    if (recordedResult && hasSameEvents && !hasForfeit) {
      this.compareFields(removeExplanations(recordedResult), match.getResult(), VERIFIED_RESULT_KEYS);
    }
    return [...this.mismatches, ...issues];
  }

  /** Reports the first of `keys` whose value differs between `expected` and the JSON form of `actual`. */
  private compareFields(expected: RecordedEvent, actual: object, keys: readonly string[]): void {
    const { event } = expected;
    // Most events have only primitive fields, which can be compared without the conversion to JSON.
    if (keys.every((key) => event[key] === (actual as JsonObject)[key])) return;
    const actualJson: JsonObject = JSON.parse(JSON.stringify(actual));
    const key = keys.find((key) => !isIgnoredField(event.type, key) && !isDeepStrictEqual(event[key], actualJson[key]));
    if (key === undefined) return;
    const cellSuffix = typeof event.cell === 'string' ? ` at ${event.cell.slice(0, MAX_CELL_LENGTH)}` : '';
    const values = `is ${formatValue(event[key])}, but the replay gave ${formatValue(actualJson[key])}`;
    this.reportMismatch(expected, `The transcript's ${quoteText(key)}${cellSuffix} ${values}`);
  }

  private reportMismatch({ location }: RecordedEvent, message: string): void {
    if (this.mismatches.length >= LIMITS.issueCount) return;
    // `message` can quote any player's event, so no view may show it.
    this.mismatches.push({ code: 'answer-differs', message, hint: MISMATCH_HINT, location, visibleTo: [] });
  }
}

/** Messages and explanations are not game state, and the `player` of an undo depends on which seats have strategies. */
function isIgnoredField(eventType: unknown, key: string): boolean {
  return key === 'message' || key === 'explanation' || (eventType === 'undo' && key === 'player');
}

/** Returns the recorded result without the summary that `--explain` adds to each player. */
function removeExplanations({ event, location }: RecordedEvent): RecordedEvent {
  if (!Array.isArray(event.players)) return { event, location };
  const players = event.players.map((player: unknown) => {
    if (!isRecord(player)) return player;
    const { explanation: _explanation, ...counters } = player;
    return counters;
  });
  return { event: { ...event, players }, location };
}

function formatValue(value: unknown): string {
  return JSON.stringify(value)?.slice(0, MAX_VALUE_LENGTH) ?? 'none';
}
