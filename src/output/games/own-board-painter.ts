import { parseCell } from '../../core/coordinates.ts';
import type { GameEvent, PublicGameConfig, ShotEvent } from '../../games/events.ts';
import type { Result } from '../../games/result.ts';
import type { HighlightName, HullPart } from '../../pages/replay/recording.ts';
import { type Canvas, CellMark } from '../canvas.ts';
import { OwnBoardScores } from './own-board-scores.ts';
import type { Painter } from './presenter.ts';

/** A counted shot, with the marks that an undo must restore. */
interface UndoEntry {
  readonly shot: ShotEvent;
  readonly overwrittenMarks: { cell: number; mark: CellMark }[];
}

const SHOT_MARKS = { miss: CellMark.Miss, hit: CellMark.Hit, sunk: CellMark.Sunk } as const;

/** Paints one board for each player, named after that player, with their fleet and the shots fired at it. */
export class OwnBoardPainter implements Painter {
  private readonly publicConfig: PublicGameConfig;
  private readonly canvas: Canvas;
  private readonly scores: OwnBoardScores;
  private readonly undoStack: UndoEntry[] = [];

  /** `usedTorpedoCount` is the number of torpedoes fired before a saved position. */
  constructor(publicConfig: PublicGameConfig, canvas: Canvas, usedTorpedoCount?: number) {
    this.publicConfig = publicConfig;
    this.canvas = canvas;
    const { players } = publicConfig;
    for (const player of players) canvas.addBoard(player, players.length === 1 ? 'The ocean' : `${player}'s board`);
    this.scores = new OwnBoardScores(publicConfig as PublicGameConfig<'own-board'>, canvas, usedTorpedoCount);
  }

  paintEvent(event: GameEvent): string | undefined {
    switch (event.type) {
      case 'layout':
        for (const { name, cells } of event.ships) this.paintShip(event.player, name, cells);
        return undefined;
      case 'loaded':
        for (const shot of event.marks) this.paintShot(shot);
        this.scores.restoreCounters(event);
        return undefined;
      case 'turn':
        this.scores.startTurn(event);
        return event.first ? this.getNextPlayer(event.player) : undefined;
      case 'shot':
        if (event.counted !== false) this.paintShot(event);
        this.highlightCells(event.torpedo ? 'torpedo' : 'shot', event.target as string, [event.cell as string]);
        return event.target;
      case 'recovered':
        this.overwriteMarks(event.target, event.cells, CellMark.Open);
        this.highlightCells('recovered', event.target, event.cells);
        return event.target;
      case 'undo':
        this.undoLastShot();
        this.highlightCells('undone', event.target, [event.cell]);
        return event.target;
      default:
        return undefined;
    }
  }

  paintResult(result: Result): void {
    this.scores.countWithheldShots(result);
  }

  private paintShip(player: string, shipName: string, cellLabels: readonly string[]): void {
    const cells = this.parseCells(cellLabels);
    for (const [index, cell] of cells.entries()) {
      const part = getHullPart(cells, index, this.publicConfig.board.columns);
      this.canvas.setShip(player, cell, { letter: 'S', title: shipName, part });
    }
  }

  private paintShot(shot: ShotEvent): void {
    const { result, cell, cells: sunkCells, border = [] } = shot;
    const target = shot.target as string;
    this.undoStack.push({ shot, overwrittenMarks: [] });
    if (result === 'miss' || result === 'hit' || result === 'sunk') {
      this.overwriteMarks(target, sunkCells ?? [cell as string], SHOT_MARKS[result]);
    }
    this.overwriteMarks(target, border, CellMark.Border);
    this.scores.countShot(shot, 1);
  }

  private undoLastShot(): void {
    const undoEntry = this.undoStack.pop();
    if (!undoEntry) return;
    const { shot, overwrittenMarks } = undoEntry;
    for (const { cell, mark } of overwrittenMarks.toReversed()) this.canvas.setMark(shot.target as string, cell, mark);
    this.scores.countShot(shot, -1);
  }

  /** Sets the cells to `mark`, and adds their previous marks to the last shot's `UndoEntry`. */
  private overwriteMarks(target: string, cellLabels: readonly string[], mark: CellMark): void {
    const undoEntry = this.undoStack.at(-1);
    for (const cell of this.parseCells(cellLabels)) {
      undoEntry?.overwrittenMarks.push({ cell, mark: this.canvas.getBoard(target).marks[cell] });
      this.canvas.setMark(target, cell, mark);
    }
  }

  private highlightCells(name: HighlightName, target: string, cellLabels: readonly string[]): void {
    for (const cell of this.parseCells(cellLabels)) this.canvas.highlightCell(name, target, cell);
  }

  private getNextPlayer(player: string): string {
    const { players } = this.publicConfig;
    return players[(players.indexOf(player) + 1) % players.length];
  }

  private parseCells(cellLabels: readonly string[]): number[] {
    return cellLabels.map((label) => parseCell(this.publicConfig.board, label));
  }
}

/** Returns the part of the hull that is drawn on `shipCells[index]`. `shipCells` must be in reading order. */
function getHullPart(shipCells: readonly number[], index: number, columnCount: number): HullPart {
  if (shipCells.length === 1) return 'whole';
  const isVertical = shipCells[1] - shipCells[0] === columnCount;
  if (index === 0) return isVertical ? 'top' : 'left';
  if (index === shipCells.length - 1) return isVertical ? 'bottom' : 'right';
  return isVertical ? 'down' : 'across';
}
