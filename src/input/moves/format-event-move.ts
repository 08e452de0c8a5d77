// Converts a transcript's event back to the move that caused it.
import { quoteNameIfNeeded } from './notation.ts';
import { formatEventField, type JsonObject, toArrayOrEmpty } from './transcript.ts';

/** Returns a script line such as `ann: B2`, or undefined if `event` is not the direct result of a move. */
export function formatEventAsMove(event: JsonObject, player: unknown): string | undefined {
  const moveText = formatMoveText(event);
  if (moveText === undefined || player === undefined) return moveText;
  return `${formatName(player)}: ${moveText}`;
}

function formatMoveText(event: JsonObject): string | undefined {
  switch (event.type) {
    case 'shot':
      return formatShot(event);
    case 'illegal':
      return formatEventField(event.move);
    case 'undo':
    case 'quit':
      return event.type;
    case 'placed':
      return `place ${formatEventField(event.cell)}`;
    case 'bought':
      return `${formatEventField(event.item)} ${formatCells(event.cells)}`;
    case 'waited':
      return `wait ${formatEventField(event.seconds)}`;
    case 'started':
      return 'start';
    case 'left':
      // Leaving a room emits both `left` and `moved`. Only `moved` becomes a move, so that it is not written twice.
      return event.room === undefined ? 'leave' : undefined;
    case 'moved':
      if (event.to === null) return 'leave';
      return `${event.created ? 'create' : 'join'} ${formatName(event.to)}`;
    case 'aimed':
      return `aim ${formatCells(event.cells)}`;
    case 'dawn':
      return 'fire';
    default:
      return undefined;
  }
}

function formatShot({ torpedo, cell, target }: JsonObject): string {
  const prefix = torpedo ? 'T ' : '';
  const suffix = target ? `@${formatName(target)}` : '';
  return prefix + formatEventField(cell) + suffix;
}

function formatCells(cells: unknown): string {
  return toArrayOrEmpty(cells).map(formatEventField).join(' ');
}

function formatName(name: unknown): string {
  return quoteNameIfNeeded(formatEventField(name));
}
