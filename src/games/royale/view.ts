import type { GameEvent, ShotEvent } from '../events.ts';
import type { ViewFilter } from '../game.ts';
import type { RoyaleSpec } from './rules.ts';

/** A player sees their own moves in full, the public part of other players' moves, and nothing of other rooms. */
export function createRoyaleViewFilter(_spec: RoyaleSpec, viewer: string): ViewFilter {
  /** Null while the viewer is in the Lobby, and in a game without rooms. */
  let viewerRoom: string | null = null;
  return (event) => {
    if (event.type !== 'moved') {
      const isInAnotherRoom = event.room !== undefined && event.room !== viewerRoom;
      return isInAnotherRoom ? [] : filterEvent(event, viewer);
    }
    if (event.player === viewer) {
      viewerRoom = event.to;
      return [event];
    }
    const affectedRoom = event.to ?? event.from;
    return affectedRoom === viewerRoom ? [event] : [];
  };
}

function filterEvent(event: GameEvent, viewer: string): GameEvent[] {
  switch (event.type) {
    case 'shot':
      return [event.player === viewer ? event : redactShot(event)];
    case 'layout':
    case 'placed':
    case 'bought':
    case 'lost':
    case 'reopened':
    case 'illegal':
    case 'forfeit':
      return event.player === viewer ? [event] : [];
    case 'setup':
    case 'started':
    case 'preparation':
    case 'unplaced':
    case 'turn':
    case 'waited':
    case 'clock':
    case 'timeout':
    case 'standing':
    case 'out':
    case 'left':
    case 'quit':
      return [event];
    default:
      return [];
  }
}

/** Keeps only the shooter, the room and the result. A `blocked` shot appears as a miss, so that shields stay secret. */
function redactShot({ player, result, room }: ShotEvent): GameEvent {
  const publicShot: GameEvent = { type: 'shot', player, result: result === 'hit' ? 'hit' : 'miss' };
  if (room !== undefined) publicShot.room = room;
  return publicShot;
}
