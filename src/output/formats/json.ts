import type { Diagnostic } from '../../core/issue.ts';
import type { GameEvent } from '../../games/events.ts';
import type { Result } from '../../games/result.ts';
import type { Renderer, TextWriter } from '../renderer.ts';

const FORMAT_VERSION = 1;

/** A whole run, as `--format json` prints it. */
export interface Transcript {
  version: typeof FORMAT_VERSION;
  seed: number | null;
  events: GameEvent[];
  result: Result;
  errors: Omit<Diagnostic, 'excerpt'>[];
  rooms?: { name: string; events: GameEvent[]; result: Result }[];
}

/** Writes a `Transcript` as one JSON object. `events` is streamed, one event on each line. */
export function createJsonRenderer(write: TextWriter): Renderer {
  let separator = '';
  const writeEvent = (event: GameEvent): void => {
    write(`${separator}\n    ${JSON.stringify(event)}`);
    separator = ',';
  };
  const writeFooter = ({ version: _version, ...footerFields }: Omit<Transcript, 'events'>): void => {
    const lines = Object.entries(footerFields).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
    write(`\n  ],\n${lines.join(',\n')}\n}\n`);
  };

  write(`{\n  "version": ${FORMAT_VERSION},\n  "events": [`);
  return createTranscriptRenderer(writeEvent, writeFooter);
}

/** Writes one JSON object on each line: every event, and then a `result` record. */
export function createNdjsonRenderer(write: TextWriter): Renderer {
  const writeRecord = (record: object): void => write(`${JSON.stringify(record)}\n`);
  return {
    renderEvent: writeRecord,
    end: ({ seed, result, errors }) => writeRecord({ type: 'result', ...result, seed, errors: omitExcerpts(errors) }),
  };
}

/**
 * Produces a `Transcript` incrementally. Calls `onEvent` for each event that occurs outside a room, and `onEnd` with
 * the remaining fields. The events of each room are buffered, and passed to `onEnd` in `rooms`.
 */
export function createTranscriptRenderer(
  onEvent: (event: GameEvent) => void,
  onEnd: (remainingFields: Omit<Transcript, 'events'>) => void,
): Renderer {
  const eventsByRoom = new Map<string, GameEvent[]>();
  return {
    renderEvent(event) {
      if (event.room === undefined) onEvent(event);
      else eventsByRoom.getOrInsertComputed(event.room, () => []).push(event);
    },
    end({ seed, result: { rooms: roomResults, ...runResult }, errors }) {
      const rooms = roomResults?.map(({ name, result }) => ({ name, events: eventsByRoom.get(name) ?? [], result }));
      onEnd({
        version: FORMAT_VERSION,
        seed,
        result: runResult,
        ...(rooms && { rooms }),
        errors: omitExcerpts(errors),
      });
    },
  };
}

function omitExcerpts(errors: readonly Diagnostic[]): Transcript['errors'] {
  return errors.map(({ excerpt: _excerpt, ...error }) => error);
}
