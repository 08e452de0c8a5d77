// Parses the output of `--format json` and `--format ndjson`. The file may have been edited, so every field is `unknown`.
import { fail, type SourceFile, type SourceLocation } from '../../core/issue.ts';
import { isRecord, tryParseJson } from '../../core/json.ts';
import { createSourceText, splitLines } from '../source-text.ts';

export type JsonObject = Readonly<Record<string, unknown>>;

export interface RecordedEvent {
  readonly event: JsonObject;
  readonly location: SourceLocation;
}

export interface RecordedGame {
  /** In a playable order. */
  readonly events: readonly RecordedEvent[];
  readonly seed: unknown;
  readonly result?: RecordedEvent;
}

/** The progress of merging one room's events into the Lobby's. */
interface RoomCursor {
  readonly name: unknown;
  readonly events: readonly RecordedEvent[];
  /** The index of the last Lobby event that must precede the room's start, or -1. */
  readonly startsAfterIndex: number;
  nextIndex: number;
}

/** `"type":`, the first key of every event. */
const TYPE_KEY_PATTERN = /"type"\s*:/g;
/** `"result": {`. The `result` of a shot is a string, so it does not match. */
const RESULT_KEY_PATTERN = /"result"\s*:\s*\{/;

/** Throws `move-unreadable` if an event is not a JSON object. */
export function parseTranscript(source: SourceFile): RecordedGame {
  const document = tryParseJson(source.text);
  const isJsonFormat = isRecord(document) && Array.isArray(document.events);
  return isJsonFormat ? parseJsonTranscript(document, source) : parseNdjsonTranscript(source);
}

export function toArrayOrEmpty(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Formats a string or a number. Any other value becomes `?`, which fails later as an invalid move or name. */
export function formatEventField(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '?';
}

function parseNdjsonTranscript(source: SourceFile): RecordedGame {
  const records = splitLines(createSourceText(source)).map((line) =>
    createRecordedEvent(tryParseJson(line.text), line.getLocationAt(0) as SourceLocation),
  );
  const result = records.find(({ event }) => event.type === 'result');
  return { events: records.filter((record) => record !== result), seed: result?.event.seed, result };
}

function parseJsonTranscript({ events, rooms, seed, result }: JsonObject, source: SourceFile): RecordedGame {
  const locateEvents = createEventLocator(source);
  const lobbyEvents = locateEvents(events);
  const eventsByRoom = toArrayOrEmpty(rooms).map((room) => (isRecord(room) ? locateEvents(room.events) : []));
  const resultLocation = { source, offset: Math.max(0, source.text.search(RESULT_KEY_PATTERN)) };
  return {
    events: mergeRoomEvents(lobbyEvents, eventsByRoom),
    seed,
    result: isRecord(result) ? createRecordedEvent(result, resultLocation) : undefined,
  };
}

/**
 * `JSON.parse` reports no offsets, so events are located by counting the `"type"` keys of `source`. The returned
 * function must be called for each list of events in document order.
 */
function createEventLocator(source: SourceFile): (events: unknown) => RecordedEvent[] {
  const typeKeyOffsets = Array.from(source.text.matchAll(TYPE_KEY_PATTERN), ({ index }) => index);
  let typeKeyIndex = 0;
  return (events) => {
    const records: RecordedEvent[] = [];
    for (const event of toArrayOrEmpty(events)) {
      const record = createRecordedEvent(event, { source, offset: typeKeyOffsets[typeKeyIndex] ?? 0 });
      records.push(record);
      // Each of an event's `marks` has a "type" key too.
      typeKeyIndex += 1 + toArrayOrEmpty(record.event.marks).length;
    }
    return records;
  };
}

function createRecordedEvent(event: unknown, location: SourceLocation): RecordedEvent {
  if (isRecord(event)) return { event, location };
  const hint = 'Give the whole file, as --format json or ndjson wrote it.';
  return fail('move-unreadable', 'This transcript is truncated or corrupt', hint, location);
}

/**
 * The JSON format lists the events of each room separately from the Lobby's. This restores a playable order: each room
 * starts as early as possible, and runs until a player leaves it. It resumes when the Lobby shows that player's return.
 */
function mergeRoomEvents(
  lobbyEvents: readonly RecordedEvent[],
  eventsByRoom: readonly RecordedEvent[][],
): RecordedEvent[] {
  const rooms = eventsByRoom.map((events): RoomCursor => {
    const { room: name, players } = events[0]?.event ?? {};
    const startsAfterIndex = findLastIndexBeforeStart(lobbyEvents, name, toArrayOrEmpty(players));
    return { name, events, startsAfterIndex, nextIndex: 0 };
  });
  const mergedEvents: RecordedEvent[] = [];
  const advanceRoom = (room: RoomCursor, leavingPlayer?: unknown): void => {
    for (; room.nextIndex < room.events.length; room.nextIndex++) {
      const record = room.events[room.nextIndex];
      if (record.event.type === 'left' && record.event.player !== leavingPlayer) return;
      mergedEvents.push(record);
    }
  };

  let startedRoomCount = 0;
  for (const [index, record] of lobbyEvents.entries()) {
    mergedEvents.push(record);
    const { type, from, player } = record.event;
    if (type === 'moved') {
      const departedRoom = rooms.slice(0, startedRoomCount).find(({ name }) => name === from);
      if (departedRoom) advanceRoom(departedRoom, player);
    }
    while (startedRoomCount < rooms.length && rooms[startedRoomCount].startsAfterIndex <= index) {
      advanceRoom(rooms[startedRoomCount]);
      startedRoomCount++;
    }
  }
  return mergedEvents;
}

/**
 * Returns the index of the last Lobby event that proves `room` had not started, or -1: an arrival, a member's illegal
 * move, or the departure of a member who is not one of `startingPlayers`.
 */
function findLastIndexBeforeStart(
  lobbyEvents: readonly RecordedEvent[],
  room: unknown,
  startingPlayers: readonly unknown[],
): number {
  const members = new Set<unknown>();
  let lastIndex = -1;
  for (const [index, { event }] of lobbyEvents.entries()) {
    const { type, player, to } = event;
    if (type === 'moved' && to === room) members.add(player);
    const isDeparture = type === 'moved' && to === null;
    const isAfterStart = isDeparture && startingPlayers.includes(player);
    if (members.has(player) && !isAfterStart) lastIndex = index;
    if (isDeparture) members.delete(player);
  }
  return lastIndex;
}
