import { createSvgElement } from './dom.ts';
import { drawCell, drawHighlight, SQUARE_PATH } from './pictures.ts';
import type { CellPicture, HighlightName, MarkName, Recording, ReplayStep } from './recording.ts';

const MARK_LABELS: Record<MarkName, string> = {
  miss: 'miss',
  hit: 'hit',
  scored: "hit on an opponent's ship",
  sunk: 'sunk',
  border: 'known to be empty',
};

/** The outline of an ordinary `shot` has no legend entry. */
const HIGHLIGHT_LABELS: Record<Exclude<HighlightName, 'shot'>, string> = {
  torpedo: 'torpedo',
  recovered: 'recovered',
  undone: 'undone',
  blocked: 'blocked by a shield',
  bought: 'bought',
  moved: 'moved',
  volley: 'shot of the current volley',
  best: 'best next shot',
};

/** The `moved` arrow lies to the left of its cell, so its icon is shifted right by this many cells. */
const ARROW_ICON_OFFSET = 0.8;

/** The SVG shapes of each legend entry, by label. */
type Icons = Map<string, Element[]>;

/** Returns a list item for each kind of ship, mark and highlight that occurs in the recording. */
export function drawLegend({ pictures, steps }: Recording): Element[] {
  const icons: Icons = new Map([...drawShipIcons(pictures), ...drawMarkIcons(pictures), ...drawHighlightIcons(steps)]);
  if (hasHeatmap(steps)) {
    const shadedCell = createSvgElement('g', { class: 'shading' }, createSvgElement('path', { d: SQUARE_PATH }));
    icons.set('% chance that the next shot hits', [shadedCell]);
  }
  return Array.from(icons, ([label, shapes]) => drawEntry(label, shapes));
}

function hasHeatmap(steps: readonly ReplayStep[]): boolean {
  return steps[0].changes.some(([type]) => type === 'chance');
}

function drawShipIcons(pictures: readonly CellPicture[]): Icons {
  const icons: Icons = new Map();
  for (const { ship } of pictures) {
    const label = ship?.meaning ?? 'ship';
    if (!ship || icons.has(label)) continue;
    // An icon has one cell, so a part of a longer hull is drawn as a whole ship.
    const part = ship.part === 'round' ? 'round' : 'whole';
    icons.set(label, drawCell({ ship: { ...ship, title: label, part } }));
  }
  return icons;
}

function drawMarkIcons(pictures: readonly CellPicture[]): Icons {
  const icons: Icons = new Map();
  for (const [mark, label] of Object.entries(MARK_LABELS) as [MarkName, string][]) {
    if (pictures.some((picture) => picture.mark === mark)) icons.set(label, drawCell({ mark }));
  }
  return icons;
}

function drawHighlightIcons(steps: readonly ReplayStep[]): Icons {
  const usedNames = new Set(steps.flatMap(({ highlights = [] }) => highlights.map(([name]) => name)));
  if (hasHeatmap(steps)) usedNames.add('best');
  if (steps.some(({ heading }) => heading !== undefined)) usedNames.add('volley');
  const icons: Icons = new Map();
  for (const [name, label] of Object.entries(HIGHLIGHT_LABELS) as [HighlightName, string][]) {
    if (!usedNames.has(name)) continue;
    const transform = `translate(${name === 'moved' ? ARROW_ICON_OFFSET : 0} 0)`;
    icons.set(label, [createSvgElement('g', { transform }, drawHighlight(name, -1, 0))]);
  }
  return icons;
}

function drawEntry(label: string, shapes: readonly Element[]): Element {
  const entry = document.createElement('li');
  entry.append(createSvgElement('svg', { viewBox: '-.1 -.1 1.2 1.2', 'aria-hidden': 'true' }, ...shapes), label);
  return entry;
}
