import type { Board } from '../../core/board.ts';
import { type Highlight, type HighlightName, type MarkName, NO_CELL } from '../../pages/replay/recording.ts';
import { Canvas, type CanvasBoardOptions, CellMark, type ShipSymbol } from '../canvas.ts';
import type { RecordingWriter } from './recording-writer.ts';

const MARK_NAMES: Record<CellMark, MarkName | undefined> = {
  [CellMark.Open]: undefined,
  [CellMark.Miss]: 'miss',
  [CellMark.Hit]: 'hit',
  [CellMark.Sunk]: 'sunk',
  [CellMark.Border]: 'border',
};

/** An element of the replay page whose text changes between steps. */
export interface TextField {
  readonly id: string;
  /** The last recorded text. */
  text?: string;
}

/**
 * The canvas of one `ReplayRoom`. It writes each change to the recording, and collects the boards and text fields for
 * which the page needs elements.
 */
export class RoomCanvas extends Canvas {
  readonly elementIdByBoard = new Map<string, string>();
  /** Keyed by player, then by column heading. */
  readonly statsByPlayer = new Map<string, Map<string, TextField>>();
  readonly statusFieldsByLabel = new Map<string, TextField>();
  private readonly writer: RecordingWriter;
  /** The last recorded hit probabilities of each board, in percent. */
  private readonly percentsByBoard = new Map<string, Float64Array>();

  constructor(board: Board, writer: RecordingWriter) {
    super(board);
    this.writer = writer;
  }

  override addBoard(boardName: string, title: string, options?: CanvasBoardOptions): void {
    super.addBoard(boardName, title, options);
    this.elementIdByBoard.set(boardName, this.writer.createElementId());
  }

  override setMark(boardName: string, cell: number, mark: CellMark): void {
    super.setMark(boardName, cell, mark);
    this.recordCell(boardName, cell);
  }

  override setShip(boardName: string, cell: number, symbol: ShipSymbol | undefined): void {
    super.setShip(boardName, cell, symbol);
    this.recordCell(boardName, cell);
  }

  override highlightCell(name: HighlightName, boardName: string, cell: number, fromCell?: number): void {
    const { currentStep } = this.writer;
    const highlight: Highlight = [name, this.getElementId(boardName), cell];
    if (fromCell !== undefined) highlight.push(fromCell);
    currentStep.highlights ??= [];
    currentStep.highlights.push(highlight);
  }

  override setPlayerStat(player: string, column: string, value: string | number): void {
    const fieldsByColumn = this.statsByPlayer.getOrInsertComputed(player, () => new Map());
    this.recordField(fieldsByColumn, column, String(value));
  }

  override setStatusField(label: string, value: string | number): void {
    this.recordField(this.statusFieldsByLabel, label, String(value));
  }

  override addLogLine(line: string): void {
    this.writer.currentStep.lines.push(line);
  }

  /** Records `bestCell`, and the cells whose rounded hit probability has changed since the last call for `boardName`. */
  setProbabilities(boardName: string, probabilities: Float64Array, bestCell: number): void {
    this.writer.addChange('best', this.getElementId(boardName), 0, probabilities[bestCell] > 0 ? bestCell : NO_CELL);
    const previousPercents = this.percentsByBoard.get(boardName);
    const percents = probabilities.map(roundToPercent);
    for (const [cell, percent] of percents.entries()) {
      const previousPercent = previousPercents?.[cell] ?? 0;
      if (percent !== previousPercent) this.writer.addChange('chance', this.getElementId(boardName), cell, percent);
    }
    this.percentsByBoard.set(boardName, percents);
  }

  private getElementId(boardName: string): string {
    return this.elementIdByBoard.get(boardName) as string;
  }

  private recordCell(boardName: string, cell: number): void {
    const { marks, shipsByCell, isTrackingGrid } = this.getBoard(boardName);
    const mark = isTrackingGrid && marks[cell] === CellMark.Hit ? 'scored' : MARK_NAMES[marks[cell]];
    const pictureIndex = this.writer.registerPicture({ mark, ship: shipsByCell.get(cell) });
    this.writer.addChange('cell', this.getElementId(boardName), cell, pictureIndex);
  }

  private recordField(fieldsByName: Map<string, TextField>, name: string, text: string): void {
    const field = fieldsByName.getOrInsertComputed(name, () => ({ id: this.writer.createElementId() }));
    if (field.text !== text) this.writer.addChange('text', field.id, 0, text);
    field.text = text;
  }
}

/**
 * Rounds to two significant digits, so that one shot changes few values on a large board and the recording stays
 * small. Only a `probability` of exactly 1 returns 100.
 */
function roundToPercent(probability: number): number {
  if (probability === 1) return 100;
  return Math.min(99, Number((100 * probability).toPrecision(2)));
}
