// Board geometry. A `cell` is a row-major index from the top left, whatever the board's `Axes`.

export const LETTERED_AXES = ['columns', 'rows'] as const;
export const PAIR_ORDERS = ['row-column', 'x-y'] as const;

/** The coordinate notation of a board. Only coordinates.ts applies these settings. */
export interface Axes {
  /** The number of the first row or column. */
  readonly origin: number;
  /** The axis that is labeled with letters. Defaults to `columns`. */
  readonly letters?: (typeof LETTERED_AXES)[number];
  /** The order of the two numbers in a numeric coordinate. Defaults to `row-column`. */
  readonly pairs?: (typeof PAIR_ORDERS)[number];
  /** Whether the first row is at the bottom. */
  readonly upward?: boolean;
}

export interface Board extends Axes {
  readonly rows: number;
  readonly columns: number;
}

/** A zero-based column and row from the top left. Unlike a cell, a point can be outside the board. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const ORTHOGONAL_DIRECTIONS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];

export const DIAGONAL_DIRECTIONS: readonly Point[] = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: -1, y: 1 },
  { x: 1, y: 1 },
];

export const ALL_DIRECTIONS: readonly Point[] = [...ORTHOGONAL_DIRECTIONS, ...DIAGONAL_DIRECTIONS];

/** Returns a copy without the optional keys that have their default value, so that equal boards serialize equally. */
export function omitDefaultAxes({ rows, columns, origin, letters, pairs, upward }: Board): Board {
  const board: { -readonly [Key in keyof Board]: Board[Key] } = { rows, columns, origin };
  if (letters === 'rows') board.letters = letters;
  if (pairs === 'x-y') board.pairs = pairs;
  if (upward) board.upward = upward;
  return board;
}

export function getCellCount(board: Board): number {
  return board.rows * board.columns;
}

export function isOnBoard(board: Board, { x, y }: Point): boolean {
  return x >= 0 && x < board.columns && y >= 0 && y < board.rows;
}

export function getCellAt(board: Board, { x, y }: Point): number {
  return y * board.columns + x;
}

export function getCellPoint(board: Board, cell: number): Point {
  return { x: cell % board.columns, y: Math.floor(cell / board.columns) };
}

/** Returns the cell at each of `directions` from `cell`, omitting those outside the board. */
export function getNeighbors(board: Board, cell: number, directions: readonly Point[]): number[] {
  const { x, y } = getCellPoint(board, cell);
  const neighbors: number[] = [];
  for (const direction of directions) {
    const point = { x: x + direction.x, y: y + direction.y };
    if (isOnBoard(board, point)) neighbors.push(getCellAt(board, point));
  }
  return neighbors;
}

/** Returns the cells within `radius` rows and columns of `cell`, including `cell`, in ascending order. */
export function getCellsInRadius(board: Board, cell: number, radius: number): number[] {
  const center = getCellPoint(board, cell);
  const cells: number[] = [];
  for (let y = Math.max(0, center.y - radius); y <= Math.min(board.rows - 1, center.y + radius); y++) {
    for (let x = Math.max(0, center.x - radius); x <= Math.min(board.columns - 1, center.x + radius); x++) {
      cells.push(y * board.columns + x);
    }
  }
  return cells;
}

/**
 * Returns the groups of orthogonally connected cells for which `getKey` returns the same string, by flood fill. Cells
 * without a key are skipped. Each group is in ascending order, and the groups are ordered by their first cell.
 */
export function findConnectedComponents(board: Board, getKey: (cell: number) => string | undefined): number[][] {
  const visitedMask = new Uint8Array(getCellCount(board));
  const components: number[][] = [];
  for (let startCell = 0; startCell < visitedMask.length; startCell++) {
    const key = getKey(startCell);
    if (key === undefined || visitedMask[startCell]) continue;
    visitedMask[startCell] = 1;
    // `component` is also the queue: the loop visits the cells that it appends.
    const component = [startCell];
    for (const cell of component) {
      for (const neighbor of getNeighbors(board, cell, ORTHOGONAL_DIRECTIONS)) {
        if (visitedMask[neighbor] || getKey(neighbor) !== key) continue;
        visitedMask[neighbor] = 1;
        component.push(neighbor);
      }
    }
    components.push(component.sort((a, b) => a - b));
  }
  return components;
}
