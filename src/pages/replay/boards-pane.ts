import { BoardView } from './board-view.ts';
import { getElementById, scrollIntoPane } from './dom.ts';
import type { Highlight, Recording, ReplayStep, StepChange } from './recording.ts';

/** The minimum length of a board's longer side. If the boards do not all fit at this size, the pane scrolls. */
const MIN_BOARD_PIXELS = 110;
/** The length of a board's longer side in a pane that scrolls. */
const SCROLLING_BOARD_PIXELS = 150;
const MAX_CELL_PIXELS = 56;
/** Subtracted from each board's size, so that sub-pixel rounding cannot wrap a row. */
const ROUNDING_MARGIN_PIXELS = 1;

/** The pane that holds all boards. It sizes them to fit, and scrolls to the board of the current step. */
export class BoardsPane {
  private readonly recording: Recording;
  private readonly pane = getElementById('boards');
  private readonly viewsById = new Map<string, BoardView>();

  constructor(recording: Recording) {
    this.recording = recording;
    new ResizeObserver(() => this.resizeBoards()).observe(this.pane);
    this.resizeBoards();
  }

  /** Applies the changes to the boards, and replaces all previous highlights with `highlights`. */
  applyChanges(changes: readonly StepChange[], highlights: readonly Highlight[]): void {
    for (const [type, boardId, cell, value] of changes) {
      if (type === 'cell') this.getView(boardId).setCell(cell, this.recording.pictures[value]);
      if (type === 'chance') this.getView(boardId).heatmap.setPercent(cell, value);
      if (type === 'best') this.getView(boardId).setBestCell(value);
    }
    for (const view of this.viewsById.values()) {
      view.redraw();
      view.clearHighlights();
    }
    for (const [name, boardId, cell, fromCell] of highlights) this.getView(boardId).addHighlight(name, cell, fromCell);
  }

  /** Scrolls to the board of the step's first highlight. A step without one scrolls to its room's first board. */
  scrollToStep({ highlights, roomId }: ReplayStep): void {
    const activeBoardId = highlights?.[0][1];
    const figure = activeBoardId
      ? getElementById(activeBoardId).closest('figure')
      : roomId && this.pane.querySelector(`[data-room="${roomId}"]`);
    if (figure) scrollIntoPane(figure, this.pane);
  }

  private getView(boardId: string): BoardView {
    // The oldest supported browsers lack `Map.prototype.getOrInsertComputed`.
    const view = this.viewsById.get(boardId) ?? new BoardView(boardId, this.recording);
    this.viewsById.set(boardId, view);
    return view;
  }

  /** Sets `--board-width` to the largest width at which all boards fit the pane, trying every number of columns. */
  private resizeBoards(): void {
    const { pane } = this;
    const boardSvg = pane.querySelector('svg');
    if (!boardSvg) return;
    // The unit of the view box is one cell.
    const viewBox = boardSvg.viewBox.baseVal;
    const aspectRatio = viewBox.width / viewBox.height;
    const paneStyle = getComputedStyle(pane);
    const gap = Number.parseFloat(paneStyle.gap);
    const captionHeight = Number.parseFloat(paneStyle.lineHeight);

    const getTrackSize = (paneSize: number, trackCount: number): number =>
      (paneSize + gap) / trackCount - gap - ROUNDING_MARGIN_PIXELS;
    const getFittingWidth = (columnCount: number, rowCount: number): number => {
      const availableHeight = getTrackSize(pane.clientHeight, rowCount) - captionHeight;
      return Math.min(getTrackSize(pane.clientWidth, columnCount), availableHeight * aspectRatio);
    };

    const boardCount = pane.childElementCount;
    let bestWidth = 0;
    for (let columnCount = 1; columnCount <= boardCount; columnCount++) {
      bestWidth = Math.max(bestWidth, getFittingWidth(columnCount, Math.ceil(boardCount / columnCount)));
    }
    const widthPerLongerSide = Math.min(1, aspectRatio);
    if (bestWidth < MIN_BOARD_PIXELS * widthPerLongerSide) bestWidth = SCROLLING_BOARD_PIXELS * widthPerLongerSide;
    // A single board must always fit, even if that makes it smaller than `MIN_BOARD_PIXELS`.
    const maxWidth = Math.min(getFittingWidth(1, 1), MAX_CELL_PIXELS * viewBox.width);
    pane.style.setProperty('--board-width', `${Math.min(bestWidth, maxWidth)}px`);
  }
}
