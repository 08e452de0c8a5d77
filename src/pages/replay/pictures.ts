// The SVG shapes of marks, ships and highlights, in a unit square. For accessibility, no two differ only in color.
import { createSvgElement } from './dom.ts';
import type { CellPicture, HighlightName, HullPart, MarkName, ShipPicture } from './recording.ts';

/** These paths use only relative commands, so that `getMarkPath` can move them to any cell. */
const MARK_PATHS: Record<MarkName, string> = {
  miss: 'm.38.5a.12.12 0 1 0 .24 0a.12.12 0 1 0-.24 0',
  hit: 'm.5.17.33.33-.33.33-.33-.33z',
  scored: 'm.14.54.12-.13.16.15.32-.38.13.12-.44.52z',
  sunk: 'm.3.19.2.2.2-.2.11.11-.2.2.2.2-.11.11-.2-.2-.2.2-.11-.11.2-.2-.2-.2z',
  border: 'm.32.46h.36v.08h-.36z',
};

/** A hull is narrower than its cells and has rounded ends, so that adjacent ships remain distinguishable. */
const HULL_PATHS: Record<HullPart, string> = {
  whole: 'M.3.07h.4q.23 0 .23.23v.4q0 .23-.23.23h-.4q-.23 0-.23-.23v-.4q0-.23.23-.23',
  round: 'M.05.5a.45.45 0 1 0 .9 0a.45.45 0 1 0-.9 0',
  left: 'M1.02.1H.48a.4.4 0 0 0 0 .8h.54z',
  across: 'M-.02.1h1.04v.8H-.02z',
  right: 'M-.02.1H.52a.4.4 0 0 1 0 .8h-.54z',
  top: 'M.1 1.02V.48a.4.4 0 0 1 .8 0v.54z',
  down: 'M.1-.02v1.04h.8V-.02z',
  bottom: 'M.1-.02V.52a.4.4 0 0 0 .8 0v-.54z',
};

export const SQUARE_PATH = 'M0 0h1v1H0z';
const HIGHLIGHT_PATHS: Record<Exclude<HighlightName, 'moved'>, string> = {
  shot: SQUARE_PATH,
  torpedo: 'M0 .5a.5.5 0 1 0 1 0a.5.5 0 1 0-1 0M.5-.25v.4m0 .7v.4M-.25.5h.4m.7 0h.4',
  recovered: `${SQUARE_PATH}M.5.25v.5M.25.5h.5`,
  undone: `${SQUARE_PATH}M.42.2.24.38l.18.18M.24.38H.6a.19.19 0 0 1 0 .38H.45`,
  blocked: 'M.04.5a.46.46 0 1 0 .92 0a.46.46 0 1 0-.92 0M.18.82.82.18',
  bought: 'M.5-.2l.7.7-.7.7-.7-.7z',
  best: SQUARE_PATH,
  volley: 'M.08.3V.08H.3M.7.08h.22V.3M.92.7v.22H.7M.3.92H.08V.7',
};

const TOP_RIGHT_CORNER_TRANSFORM = 'translate(.52 -.12) scale(.6)';

/** Returns the SVG path data of `mark` on the cell at `x`, `y`. */
export function getMarkPath(mark: MarkName, x: number, y: number): string {
  return `M${x} ${y}${MARK_PATHS[mark]}`;
}

/** Returns the `transform` that centers a text element on the cell at `x`, `y`. */
export function getTextTransform(x: number, y: number): string {
  // Browsers round font metrics to whole units, so the style sheet's font size is 100 times too large.
  return `translate(${x + 0.5} ${y + 0.5}) scale(.01)`;
}

export function drawCell({ mark, ship }: CellPicture): Element[] {
  const shapes = ship ? drawShip(ship) : [];
  if (mark) {
    const markShape = createSvgElement('path', { class: `mark ${mark}`, d: getMarkPath(mark, 0, 0) });
    if (ship?.caption !== undefined) markShape.setAttribute('transform', TOP_RIGHT_CORNER_TRANSFORM);
    shapes.push(markShape);
  }
  return shapes;
}

function drawShip({ title, part, caption, style }: ShipPicture): Element[] {
  const shapes = [
    createSvgElement('title', {}, title),
    createSvgElement('path', { class: `ship ${style ?? ''}`, d: HULL_PATHS[part] }),
  ];
  if (caption) shapes.push(createSvgElement('text', { class: 'caption', transform: getTextTransform(0, 0) }, caption));
  return shapes;
}

/** `dx` and `dy` apply only to `moved`: its arrow starts at that offset in cells, and ends at the edge of this cell. */
export function drawHighlight(name: HighlightName, dx: number, dy: number): Element {
  const className = `highlight ${name}`;
  if (name !== 'moved') return createSvgElement('path', { class: className, d: HIGHLIGHT_PATHS[name] });
  // The arrow is drawn along the x axis, pointing at the origin, and then rotated about the center of the cell.
  const arrowPath = `M${Math.hypot(dx, dy) + 0.15} 0H.45m.2-.18-.2.18.2.18`;
  const degrees = (Math.atan2(dy, dx) * 180) / Math.PI;
  return createSvgElement('path', { class: className, transform: `translate(.5 .5) rotate(${degrees})`, d: arrowPath });
}
