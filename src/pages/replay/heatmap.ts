import { createSvgElement } from './dom.ts';
import { getTextTransform } from './pictures.ts';
import { type BoardSize, getCellPoint } from './recording.ts';

const SHADE_COUNT = 12;
/** On a board with more cells, the percentage labels would be too small to read. */
const MAX_LABELED_CELL_COUNT = 400;

type CellPercent = [cell: number, percent: number];

/** Shades each cell of one board by the hit probability of the next shot, relative to the board's maximum. */
export class Heatmap {
  readonly element = createSvgElement('g', { class: 'shading' });
  private readonly size: BoardSize;
  /** Holds only positive values. */
  private readonly percentsByCell = new Map<number, number>();
  private isDirty = false;

  constructor(size: BoardSize) {
    this.size = size;
  }

  /** A `percent` of 0 or less clears the cell. Call `redraw` afterwards. */
  setPercent(cell: number, percent: number): void {
    if (percent > 0) this.percentsByCell.set(cell, percent);
    else this.percentsByCell.delete(cell);
    this.isDirty = true;
  }

  redraw(): void {
    if (!this.isDirty) return;
    this.isDirty = false;
    const cellPercents = [...this.percentsByCell].sort(([cellA], [cellB]) => cellA - cellB);
    const hasLabels = this.size.rows * this.size.columns <= MAX_LABELED_CELL_COUNT;
    const labels = hasLabels ? cellPercents.map(([cell, percent]) => this.drawLabel(cell, percent)) : [];
    this.element.replaceChildren(...this.drawShades(cellPercents), ...labels);
  }

  /** Returns one path for each shade in use, so that the number of elements does not grow with the board. */
  private drawShades(cellPercents: readonly CellPercent[]): Element[] {
    const maxPercent = Math.max(...this.percentsByCell.values());
    const pathDataByShade = Array<string>(SHADE_COUNT + 1).fill('');
    for (const [cell, percent] of cellPercents) {
      const { x, y } = getCellPoint(this.size, cell);
      const shade = Math.ceil(SHADE_COUNT * (percent / maxPercent));
      pathDataByShade[shade] += `M${x} ${y}h1v1h-1z`;
    }

    const paths: Element[] = [];
    for (const [shade, pathData] of pathDataByShade.entries()) {
      if (pathData) paths.push(createSvgElement('path', { d: pathData, opacity: String(shade / SHADE_COUNT) }));
    }
    return paths;
  }

  private drawLabel(cell: number, percent: number): Element {
    const { x, y } = getCellPoint(this.size, cell);
    const text = percent < 1 ? '<1' : String(Math.round(percent));
    return createSvgElement('text', { transform: getTextTransform(x, y) }, text);
  }
}
