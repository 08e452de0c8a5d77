import { type Board, getCellCount } from '../core/board.ts';
import type { HighlightName, ShipPicture } from '../pages/replay/recording.ts';

/** The shot state of a cell. Each value is the character that a text board prints for that state. */
export const CellMark = {
  Open: '~',
  Miss: '.',
  Hit: '*',
  Sunk: 'x',
  Border: '-',
} as const;
export type CellMark = (typeof CellMark)[keyof typeof CellMark];

export interface ShipSymbol extends ShipPicture {
  /** The character that a text board prints for the ship. */
  readonly letter: string;
}

export interface CanvasBoardOptions {
  /** Whether two teams share the board, one in the upper half and one in the lower half. */
  readonly isSplitInHalves?: boolean;
  /** Whether `marks` records the shots that the board's owner fired, instead of the shots received. */
  readonly isTrackingGrid?: boolean;
}

export interface CanvasBoard extends CanvasBoardOptions {
  readonly title: string;
  /** Indexed by cell. */
  readonly marks: CellMark[];
  readonly shipsByCell: Map<number, ShipSymbol>;
}

/**
 * The drawing surface of a `Painter`. This class stores only the current state of each board, which is all that text
 * boards and saves need. `RoomCanvas` implements the methods that are no-ops here.
 */
export class Canvas {
  private readonly cellCount: number;
  private readonly boardsByName = new Map<string, CanvasBoard>();

  constructor(board: Board) {
    this.cellCount = getCellCount(board);
  }

  addBoard(boardName: string, title: string, options?: CanvasBoardOptions): void {
    const marks = Array<CellMark>(this.cellCount).fill(CellMark.Open);
    this.boardsByName.set(boardName, { title, marks, shipsByCell: new Map(), ...options });
  }

  /** `boardName` must have been passed to `addBoard`. */
  getBoard(boardName: string): CanvasBoard {
    return this.boardsByName.get(boardName) as CanvasBoard;
  }

  setMark(boardName: string, cell: number, mark: CellMark): void {
    this.getBoard(boardName).marks[cell] = mark;
  }

  /** Draws `symbol` on `cell`, or clears the cell's ship if `symbol` is undefined. */
  setShip(boardName: string, cell: number, symbol: ShipSymbol | undefined): void {
    const { shipsByCell } = this.getBoard(boardName);
    if (symbol) shipsByCell.set(cell, symbol);
    else shipsByCell.delete(cell);
  }

  /** Highlights `cell` for the current replay step. `fromCell` is the start of the arrow of a `moved` highlight. */
  highlightCell(_name: HighlightName, _boardName: string, _cell: number, _fromCell?: number): void {}

  /** Sets one value in the score table, which has a row for each player. */
  setPlayerStat(_player: string, _column: string, _value: string | number): void {}

  /** Sets a labeled value above the score table, such as `Turn`. */
  setStatusField(_label: string, _value: string | number): void {}

  /** Appends a line that transcripts do not have to the log entry of the current replay step. */
  addLogLine(_line: string): void {}
}
