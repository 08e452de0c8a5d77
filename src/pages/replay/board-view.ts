import { createSvgElement, getElementById } from './dom.ts';
import { Heatmap } from './heatmap.ts';
import { drawCell, drawHighlight } from './pictures.ts';
import {
  type BoardSize,
  type CellPicture,
  getCellPoint,
  type HighlightName,
  NO_CELL,
  WHOLE_BOARD,
} from './recording.ts';
import { getWaterMark, WaterRow } from './water-row.ts';

/** The SVG content of one board. Its layers, from bottom to top: water marks, other cells, heat map, outlines. */
export class BoardView {
  readonly heatmap: Heatmap;
  private readonly size: BoardSize;
  private readonly waterRows: WaterRow[];
  private readonly dirtyWaterRows = new Set<WaterRow>();
  private readonly cellLayer = createSvgElement('g', {});
  private readonly elementsByCell = new Map<number, Element>();
  private readonly bestCellLayer = createSvgElement('g', {});
  private readonly highlightLayer = createSvgElement('g', {});

  constructor(boardId: string, size: BoardSize) {
    this.size = size;
    this.waterRows = Array.from({ length: size.rows }, (_, y) => new WaterRow(y));
    this.heatmap = new Heatmap(size);
    getElementById(boardId).append(
      ...this.waterRows.map((row) => row.element),
      this.cellLayer,
      this.heatmap.element,
      this.bestCellLayer,
      this.highlightLayer,
    );
  }

  /** Replaces the picture on `cell`, or clears the cell if `picture` is undefined. Call `redraw` afterwards. */
  setCell(cell: number, picture: CellPicture = {}): void {
    const { x, y } = getCellPoint(this.size, cell);
    const waterMark = getWaterMark(picture);
    this.waterRows[y].marks[x] = waterMark;
    this.dirtyWaterRows.add(this.waterRows[y]);

    this.elementsByCell.get(cell)?.remove();
    const isEmpty = !picture.mark && !picture.ship;
    if (isEmpty || waterMark) return;
    const element = this.createCellGroup(cell, ...drawCell(picture));
    this.cellLayer.append(element);
    this.elementsByCell.set(cell, element);
  }

  /** Moves the outline of the best cell to `cell`, or removes it if `cell` is `NO_CELL`. */
  setBestCell(cell: number): void {
    if (cell === NO_CELL) this.bestCellLayer.replaceChildren();
    else this.bestCellLayer.replaceChildren(this.createCellGroup(cell, drawHighlight('best', 0, 0)));
  }

  addHighlight(name: HighlightName, cell: number, fromCell = cell): void {
    if (cell === WHOLE_BOARD) {
      const { rows, columns } = this.size;
      const outline = createSvgElement('rect', { class: `highlight ${name}`, width: `${columns}`, height: `${rows}` });
      this.highlightLayer.append(outline);
      return;
    }
    const point = getCellPoint(this.size, cell);
    const fromPoint = getCellPoint(this.size, fromCell);
    const shape = drawHighlight(name, fromPoint.x - point.x, fromPoint.y - point.y);
    this.highlightLayer.append(this.createCellGroup(cell, shape));
  }

  clearHighlights(): void {
    this.highlightLayer.replaceChildren();
  }

  /** Redraws the water rows and the heat map, if they have changed. */
  redraw(): void {
    for (const row of this.dirtyWaterRows) row.redraw();
    this.dirtyWaterRows.clear();
    this.heatmap.redraw();
  }

  private createCellGroup(cell: number, ...shapes: Element[]): Element {
    const { x, y } = getCellPoint(this.size, cell);
    return createSvgElement('g', { class: 'cell', transform: `translate(${x} ${y})` }, ...shapes);
  }
}
