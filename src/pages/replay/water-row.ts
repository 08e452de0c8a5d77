import { createSvgElement } from './dom.ts';
import { getMarkPath } from './pictures.ts';
import type { CellPicture, MarkName } from './recording.ts';

const WATER_MARKS: readonly MarkName[] = ['miss', 'border'];

/** Returns the picture's mark if a `WaterRow` draws it: one of `WATER_MARKS`, on a cell without a ship. */
export function getWaterMark({ mark, ship }: CellPicture): MarkName | undefined {
  return ship ? undefined : WATER_MARKS.find((waterMark) => waterMark === mark);
}

/**
 * Draws the water marks of one row, batched into one path for each mark name. Nearly all marks of a long game are water
 * marks, and with an element for each the browser would need several frames to render one step.
 */
export class WaterRow {
  readonly element = createSvgElement('g', {});
  /** Indexed by column. Call `redraw` after a change. */
  readonly marks: (MarkName | undefined)[] = [];
  private readonly y: number;

  constructor(y: number) {
    this.y = y;
  }

  redraw(): void {
    const paths: Element[] = [];
    for (const markName of WATER_MARKS) {
      const pathData = this.marks.map((mark, x) => (mark === markName ? getMarkPath(mark, x, this.y) : '')).join('');
      if (pathData) paths.push(createSvgElement('path', { class: `mark ${markName}`, d: pathData }));
    }
    this.element.replaceChildren(...paths);
  }
}
