// The transcript lines that all kinds of game share. Each `Presenter` formats the lines of its own kind.
// Users' fixtures compare these lines byte for byte.
import { formatCount } from '../core/text-format.ts';
import type { EventOf, GameEvent, PublicGameConfig } from '../games/events.ts';
import type { Result } from '../games/result.ts';
import { PRESENTERS } from './games/presenters.ts';

/** Returns the transcript line of `event`, if it has one. `publicConfig` is undefined before the `setup` event. */
export function formatEvent(event: GameEvent, publicConfig: PublicGameConfig | undefined): string | undefined {
  const line = formatEventWithoutRoom(event, publicConfig);
  return line && prependRoomName(event.room, line);
}

/**
 * Like `formatEvent`, but for the replay's log, where each entry is read on its own: the line of a move starts with its
 * player's name, and every `turn` event after the first has no line.
 */
export function formatEventWithPlayer(
  event: GameEvent,
  publicConfig: PublicGameConfig | undefined,
): string | undefined {
  if (!publicConfig || !hasTurnLines(publicConfig)) return formatEvent(event, publicConfig);
  if (event.type === 'turn' && !event.first) return undefined;
  // Another player's pick in a royale view has no `cell`, and its line already names the player.
  const isMove = event.type === 'illegal' || (event.type === 'shot' && event.cell !== undefined);
  if (!isMove || event.player === undefined) return formatEvent(event, publicConfig);
  return prependRoomName(event.room, `${event.player}: ${formatEventWithoutRoom(event, publicConfig)}`);
}

/** Returns the lines that follow the last event: the unplayed moves, each room's outcome, and the run's outcome. */
export function formatClosingLines(
  result: Result,
  publicConfig: PublicGameConfig | undefined,
  runOutcomeLine = formatRunOutcome(result),
): string[] {
  const { unplayed: unplayedCount = 0, rooms = [] } = result;
  const formatSummary = (outcomeLine: string, gameResult: Result): string[] => {
    if (!publicConfig) return [outcomeLine];
    return PRESENTERS[publicConfig.kind].formatClosingLines(outcomeLine, gameResult, publicConfig);
  };

  const lines: string[] = [];
  if (unplayedCount > 0) {
    lines.push(
      `${formatCount(unplayedCount, 'move')} after the end ${unplayedCount === 1 ? 'was' : 'were'} not played`,
    );
  }
  for (const room of rooms) {
    const roomLines = formatSummary(formatGameOutcome(room.result), room.result);
    lines.push(...roomLines.map((line) => prependRoomName(room.name, line)));
  }
  return [...lines, ...formatSummary(runOutcomeLine, result)];
}

/** Like `formatGameOutcome`, but for a whole run, whose status is `draw` when several rooms have all finished. */
export function formatRunOutcome(result: Result): string {
  const { rooms = [], status } = result;
  return rooms.length > 1 && status === 'draw' ? 'Every room has finished' : formatGameOutcome(result);
}

export function formatGameOutcome({ status, winner, players }: Result): string {
  switch (status) {
    case 'won':
      return `${winner} won!`;
    case 'lost':
      return `${players[0].name} lost: no shots left`;
    case 'draw':
      return 'The game is a draw';
    case 'unfinished':
      return 'The game is unfinished';
    case 'aborted':
      return 'Simulation aborted';
  }
}

function formatEventWithoutRoom(event: GameEvent, publicConfig: PublicGameConfig | undefined): string | undefined {
  switch (event.type) {
    case 'seed':
      return `Seed: ${event.seed}`;
    case 'validated':
      return `Validating P${event.seat} configuration: OK`;
    case 'invalid':
      return event.message;
    case 'setup':
      return 'Starting the game';
    case 'illegal':
      return formatIllegalMove(event);
    case 'forfeit':
      return `${event.player} forfeits: ${event.reason}`;
    case 'quit':
      return 'Quit';
    default:
      return publicConfig && PRESENTERS[publicConfig.kind].formatEvent(event, publicConfig);
  }
}

function formatIllegalMove({ move, message, turnLost, skipped }: EventOf<'illegal'>): string {
  const line = `${move} - Illegal move: ${message}`;
  if (turnLost) return `${line} (turn lost)`;
  return skipped ? `${line} (skipped)` : line;
}

function hasTurnLines({ kind, players }: PublicGameConfig): boolean {
  return players.length > 1 && PRESENTERS[kind].hasTurnLines;
}

function prependRoomName(roomName: string | undefined, line: string): string {
  return roomName === undefined ? line : `[${roomName}] ${line}`;
}
