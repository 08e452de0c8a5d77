import type { Board } from '../../core/board.ts';
import { formatPoint } from '../../core/coordinates.ts';
import type { Move } from '../../games/move.ts';
import { quoteNameIfNeeded } from './notation.ts';

/** Formats `move` in script notation, without its player or expected result: `T B2@bob`, `wait 5`. */
export function formatMove(board: Board, { keyword, cells, torpedo, target, amount, room }: Move): string {
  if (keyword === 'shot') {
    const prefix = torpedo ? 'T ' : '';
    const suffix = target === undefined ? '' : `@${quoteNameIfNeeded(target)}`;
    return prefix + formatPoint(board, cells[0]) + suffix;
  }
  const words = [keyword, ...cells.map((cell) => formatPoint(board, cell))];
  if (amount !== undefined) words.push(String(amount));
  if (room !== undefined) words.push(quoteNameIfNeeded(room));
  return words.join(' ');
}

/** Formats `move` with a prefix for `player`, if there is one: `ann: B2`. */
export function formatMoveLine(board: Board, move: Move, player: string | undefined): string {
  const moveText = formatMove(board, move);
  return player === undefined ? moveText : `${quoteNameIfNeeded(player)}: ${moveText}`;
}
