import type { GameEvent, ShotEvent } from '../events.ts';
import type { ViewFilter } from '../game.ts';
import { areSunkCellsPublic, type OwnBoardSpec } from './rules.ts';

/**
 * Every player sees all shots and their results, but under `salvo` only once the volley is complete. A layout is
 * visible only to its owner, and in a solo game to nobody.
 */
export function createOwnBoardViewFilter({ rules, players }: OwnBoardSpec, viewer: string): ViewFilter {
  /** The shots of the volley in progress. */
  const bufferedShots: ShotEvent[] = [];

  const canSeeLayout = (owner: string | undefined): boolean => owner === viewer && players.length > 1;

  const redactShot = (shot: ShotEvent): ShotEvent => {
    if (!shot.cells || canSeeLayout(shot.target) || shot.torpedo || areSunkCellsPublic(rules)) return shot;
    const { cells: _sunkCells, ...publicFields } = shot;
    return publicFields;
  };

  /** If the undone shot is still buffered, the viewer sees neither the shot nor its `undo`. */
  const filterUndo = (undoEvent: GameEvent): GameEvent[] => {
    const undoneIndex = bufferedShots.findLastIndex(({ counted }) => counted !== false);
    bufferedShots.length = Math.max(0, undoneIndex);
    return undoneIndex < 0 ? [undoEvent] : [];
  };

  return (event) => {
    switch (event.type) {
      case 'shot':
        if (rules.salvo === null) return [redactShot(event)];
        bufferedShots.push(redactShot(event));
        return [];
      case 'volley':
        return [...bufferedShots.splice(0), event];
      case 'undo':
        return filterUndo(event);
      case 'layout':
        return canSeeLayout(event.player) ? [event] : [];
      case 'setup':
      case 'loaded':
      case 'turn':
      case 'recovered':
      case 'illegal':
      case 'forfeit':
      case 'quit':
        return [event];
      default:
        return [];
    }
  };
}
