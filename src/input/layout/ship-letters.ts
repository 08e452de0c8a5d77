// Assigns a letter to each ship, to draw a layout that may be invalid.
import { type Board, getCellAt, isOnBoard, type Point } from '../../core/board.ts';
import { formatLetterIndex } from '../../core/coordinates.ts';
import type { ParsedShip } from '../../core/layout.ts';

const SHIP_LETTER_COUNT = 26;
const OVERLAP_SYMBOL = '!';

/** Maps each occupied cell to the letter of its ship, or to `!` where ships overlap. */
export function mapCellsToLetters(ships: readonly ParsedShip[], board: Board): Map<number, string> {
  const letters = new Map<number, string>();
  for (const [shipIndex, ship] of ships.entries()) {
    for (const point of listVisiblePoints(ship, board)) {
      const cell = getCellAt(board, point);
      letters.set(cell, letters.has(cell) ? OVERLAP_SYMBOL : getShipLetter(shipIndex));
    }
  }
  return letters;
}

/** Letters repeat after Z. */
export function getShipLetter(shipIndex: number): string {
  return formatLetterIndex(shipIndex % SHIP_LETTER_COUNT);
}

/** Returns the points of a ship, clipped to `board`. A diagonal ship has only its two ends. */
function listVisiblePoints({ from, to }: ParsedShip, board: Board): Point[] {
  if (from.x !== to.x && from.y !== to.y) return [from, to].filter((point) => isOnBoard(board, point));
  const minX = Math.max(0, Math.min(from.x, to.x));
  const minY = Math.max(0, Math.min(from.y, to.y));
  const maxX = Math.min(board.columns - 1, Math.max(from.x, to.x));
  const maxY = Math.min(board.rows - 1, Math.max(from.y, to.y));
  const points: Point[] = [];
  for (let y = minY; y <= maxY; y++) {
    for (let x = minX; x <= maxX; x++) points.push({ x, y });
  }
  return points;
}
