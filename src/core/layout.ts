// A placement encodes one ship's position as an integer: `firstCell * 2`, plus 1 if the ship is vertical. The first
// cell is the top or left end. A layout is therefore a flat array of integers, and many layouts fit in one typed array.
import { ALL_DIRECTIONS, type Board, getCellPoint, ORTHOGONAL_DIRECTIONS, type Point } from './board.ts';
import type { SourceLocation } from './issue.ts';

/** The placement of each of one player's ships, in fleet order. */
export type Layout = ArrayLike<number> & Iterable<number>;

/** A ship as parsed from user input, before validation against the board and the fleet. */
export interface ParsedShip {
  readonly type?: string;
  readonly from: Point;
  readonly to: Point;
  /** Whether the input has only a start and a direction, so that `to` was computed from the size of `type`. */
  readonly isSizeInferred?: boolean;
  /** Returns the source location of the part of the ship on `point`. */
  getLocation(point: Point): SourceLocation | undefined;
}

export const TOUCHING_RULES = ['allowed', 'corners', 'none'] as const;
export type TouchingRule = (typeof TOUCHING_RULES)[number];

/** For each rule, the directions from a ship's cell in which the adjacent cell must not hold another ship. */
export const CLEARANCE_DIRECTIONS: Record<TouchingRule, readonly Point[]> = {
  allowed: [],
  corners: ORTHOGONAL_DIRECTIONS,
  none: ALL_DIRECTIONS,
};

export function encodePlacement(firstCell: number, isVertical: boolean): number {
  return firstCell * 2 + (isVertical ? 1 : 0);
}

export function getFirstCell(placement: number): number {
  return placement >> 1;
}

export function isVerticalPlacement(placement: number): boolean {
  return (placement & 1) === 1;
}

/** Returns the difference between consecutive cells of the ship, 1 or `gridWidth`, without a branch. */
export function getPlacementStride(placement: number, gridWidth: number): number {
  return 1 + (placement & 1) * (gridWidth - 1);
}

/** Returns the cells of a ship in ascending order. */
export function getShipCells(board: Board, placement: number, size: number): number[] {
  const firstCell = getFirstCell(placement);
  const stride = getPlacementStride(placement, board.columns);
  const cells: number[] = [];
  for (let partIndex = 0; partIndex < size; partIndex++) cells.push(firstCell + partIndex * stride);
  return cells;
}

/** Returns the cells around a ship that `touching` requires to be empty. `shipCells` and the result are ascending. */
export function getBorderCells(board: Board, shipCells: readonly number[], touching: TouchingRule): number[] {
  if (touching === 'allowed') return [];
  const start = getCellPoint(board, shipCells[0]);
  const end = getCellPoint(board, shipCells[shipCells.length - 1]);
  const borderCells: number[] = [];
  for (let y = Math.max(0, start.y - 1); y <= Math.min(board.rows - 1, end.y + 1); y++) {
    for (let x = Math.max(0, start.x - 1); x <= Math.min(board.columns - 1, end.x + 1); x++) {
      const isInShipColumn = x >= start.x && x <= end.x;
      const isInShipRow = y >= start.y && y <= end.y;
      if (isInShipColumn && isInShipRow) continue;
      const isDiagonal = !isInShipColumn && !isInShipRow;
      if (!isDiagonal || touching === 'none') borderCells.push(y * board.columns + x);
    }
  }
  return borderCells;
}
