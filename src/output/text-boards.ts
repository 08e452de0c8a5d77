import type { Board } from '../core/board.ts';
import { formatColumn, formatRow } from '../core/coordinates.ts';
import type { GameEvent, PublicGameConfig } from '../games/events.ts';
import { Canvas, type CanvasBoard } from './canvas.ts';
import type { Painter } from './games/presenter.ts';
import { PRESENTERS } from './games/presenters.ts';

/** Consequences of the preceding event. A pending board is printed only after these events have been painted. */
export const FOLLOW_UP_EVENT_TYPES = new Set<GameEvent['type']>([
  'layout',
  'recovered',
  'lost',
  'absorbed',
  'standing',
  'out',
]);

const BOARD_INDENT = 2;

interface TextRoom {
  readonly canvas: Canvas;
  readonly painter: Painter;
}

/** Draws the boards that `--boards` inserts into a text transcript. */
export class TextBoards {
  private readonly publicConfig: PublicGameConfig;
  /** Events that have no `room` use the key `undefined`. */
  private readonly roomsByName = new Map<string | undefined, TextRoom>();
  private pendingBoard: CanvasBoard | undefined;

  constructor(publicConfig: PublicGameConfig) {
    this.publicConfig = publicConfig;
  }

  /** Paints `event`. Returns the board to print before the line of `event`, or `''` if there is none. */
  processEvent(event: GameEvent): string {
    const boardText = FOLLOW_UP_EVENT_TYPES.has(event.type) ? '' : this.flush();
    const { canvas, painter } = this.roomsByName.getOrInsertComputed(event.room, () => this.createRoom());
    const boardName = painter.paintEvent(event);
    if (boardName !== undefined) this.pendingBoard = canvas.getBoard(boardName);
    return boardText;
  }

  /** Returns the text of the pending board and clears it, or returns `''` if no board is pending. */
  flush(): string {
    const { pendingBoard } = this;
    this.pendingBoard = undefined;
    return pendingBoard ? this.renderBoard(pendingBoard) : '';
  }

  private renderBoard({ title, marks, shipsByCell }: CanvasBoard): string {
    const { board, kind } = this.publicConfig;
    const { shouldShowShips } = PRESENTERS[kind];
    const getCellSymbol = (cell: number): string => {
      const ship = shouldShowShips ? shipsByCell.get(cell) : undefined;
      return ship?.letter ?? marks[cell];
    };
    return `${title}:\n${renderBoardText(board, getCellSymbol)}`;
  }

  private createRoom(): TextRoom {
    const { publicConfig } = this;
    const canvas = new Canvas(publicConfig.board);
    return { canvas, painter: PRESENTERS[publicConfig.kind].createPainter(publicConfig, canvas) };
  }
}

/** Returns `board` as a grid with row and column labels. `getCellSymbol` must return one character. */
export function renderBoardText(board: Board, getCellSymbol: (cell: number) => string): string {
  const { rows, columns } = board;
  const columnWidth = formatColumn(board, columns - 1).length + 1;
  const cellPadding = ' '.repeat(columnWidth - 1);
  // The longest row label is the first or the last one, depending on the direction of the axis.
  const rowLabelWidth = BOARD_INDENT + Math.max(formatRow(board, 0).length, formatRow(board, rows - 1).length);

  const lines = [' '.repeat(rowLabelWidth)];
  for (let x = 0; x < columns; x++) lines[0] += formatColumn(board, x).padStart(columnWidth);
  for (let y = 0; y < rows; y++) {
    let line = formatRow(board, y).padStart(rowLabelWidth);
    for (let x = 0; x < columns; x++) line += cellPadding + getCellSymbol(y * columns + x);
    lines.push(line);
  }
  // `join` copies the lines, so the result does not retain a rope node for each cell.
  return `${lines.join('\n')}\n`;
}
