// The data that the CLI embeds in a replay page as JSON. It describes only drawings and text, so the page's script
// needs no game rules. Both Node.js and browser code import this file.

/** The id of the script element that holds the JSON. */
export const RECORDING_ID = 'recording';

export interface Recording extends BoardSize {
  /** The distinct pictures of all cells, which `cell` changes refer to by index. */
  readonly pictures: readonly CellPicture[];
  /** Step 0 is the position before the first move. */
  readonly steps: readonly ReplayStep[];
}

export interface BoardSize {
  readonly rows: number;
  readonly columns: number;
}

/** One move with its consequences. */
export interface ReplayStep {
  /** The step's entry in the log. */
  lines: string[];
  changes: StepChange[];
  highlights?: Highlight[];
  /** The lines that bots printed while computing this move. */
  printed?: string[];
  flags?: StepFlag[];
  /** Under `salvo`: the index of the first step of this step's volley. */
  volleyStartIndex?: number;
  /** The heading of the volley that starts with this step. */
  heading?: string;
  /** In royale with rooms: the `data-room` of the room in which the move is made. Absent for the Lobby. */
  roomId?: string;
}

/** The flags that mark a step in the log and under the slider, with their labels. */
export const STEP_FLAG_LABELS = { sinking: 'sinking', wasted: 'wasted shot', mismatch: 'unexpected result' } as const;
export type StepFlag = keyof typeof STEP_FLAG_LABELS;

/**
 * An assignment of `value` to one part of the page. It is a tuple to keep the JSON small.
 *
 * - `text`: `value` is the text of a field.
 * - `cell`: `value` is an index into `Recording.pictures`.
 * - `chance`: `value` is the cell's hit probability in percent.
 * - `best`: `value` is the board's cell with the highest hit probability, or `NO_CELL`.
 */
export type StepChange =
  | [type: 'text', fieldId: string, cell: 0, value: string]
  | [type: 'best', boardId: string, cell: 0, value: number]
  | [type: 'cell' | 'chance', boardId: string, cell: number, value: number];

/** A shape that is drawn over `cell` for one step. `moved` is an arrow that starts at `fromCell`. */
export type Highlight = [name: HighlightName, boardId: string, cell: number, fromCell?: number];

export type HighlightName =
  'shot' | 'torpedo' | 'recovered' | 'undone' | 'blocked' | 'bought' | 'moved' | 'best' | 'volley';

/** The `cell` of a highlight that outlines the whole board. */
export const WHOLE_BOARD = -1;

/** The `value` of a `best` change if no cell can be hit. */
export const NO_CELL = -1;

export interface CellPicture {
  readonly mark?: MarkName;
  readonly ship?: ShipPicture;
}

/** `scored` is a hit on an opponent's ship, on a board that also shows the shooter's own ships. */
export type MarkName = 'miss' | 'hit' | 'scored' | 'sunk' | 'border';

export interface ShipPicture {
  /** The tooltip. */
  readonly title: string;
  readonly part: HullPart;
  /** The label in the legend. The default is "ship". */
  readonly meaning?: string;
  /** Text drawn on the ship. If it is defined, even as `''`, the cell's mark is drawn small in a corner. */
  readonly caption?: string;
  /** `absent` is a dashed outline, for a cell that has only a shield or a lost ship. */
  readonly style?: TeamColor | 'absent';
}

/**
 * The part of a ship that one cell shows. `whole` and `round` are one-cell ships. `across` and `down` are the middle
 * cells of a horizontal and a vertical ship, and the other values are their ends.
 */
export type HullPart = 'whole' | 'round' | 'left' | 'across' | 'right' | 'top' | 'down' | 'bottom';

export const TEAM_COLORS = ['green', 'blue', 'red', 'orange', 'purple'] as const;
export type TeamColor = (typeof TEAM_COLORS)[number];

/** Cells are numbered in reading order. */
export function getCellPoint({ columns }: BoardSize, cell: number): { x: number; y: number } {
  return { x: cell % columns, y: Math.floor(cell / columns) };
}
