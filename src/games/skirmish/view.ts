import type { ViewFilter } from '../game.ts';
import type { SkirmishSpec } from './rules.ts';

/** A team sees its own ships, the results of its own shells, and how many ships the enemy has. */
export function createSkirmishViewFilter(_spec: SkirmishSpec, viewer: string): ViewFilter {
  return (event) => {
    switch (event.type) {
      case 'day':
        return [{ ...event, ships: event.ships.filter(({ player }) => player === viewer) }];
      case 'layout':
      case 'aimed':
      case 'drifted':
      case 'shot':
      case 'health':
      case 'sank':
      case 'illegal':
      case 'forfeit':
        return event.player === viewer ? [event] : [];
      case 'setup':
      case 'dawn':
      case 'afloat':
      case 'quit':
        return [event];
      default:
        return [];
    }
  };
}
