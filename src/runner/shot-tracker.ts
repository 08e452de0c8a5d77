import type { Issue } from '../core/issue.ts';
import type { GameEvent } from '../games/events.ts';
import type { Renderer } from '../output/renderer.ts';
import { isIssueVisible } from './redaction.ts';

/**
 * Relates the shots of a game to the `shot` events that its renderer receives. In a view the two sequences differ,
 * because the view filter copies, delays and drops shots.
 */
export class ShotTracker {
  private readonly renderer: Renderer;
  private readonly viewer: string | undefined;
  /** The index of each shot among the rendered `shot` events. */
  private readonly renderedIndexByShot = new WeakMap<object, number>();
  private renderedShotCount = 0;
  /** The shots since the last rendered shot or `undo`, in the order in which they were fired. */
  private pendingShots: GameEvent[] = [];

  constructor(renderer: Renderer, viewer: string | undefined) {
    this.renderer = renderer;
    this.viewer = viewer;
  }

  /** Records that the view filter returned `visibleEvents` for `event`. */
  recordEvent(event: GameEvent, visibleEvents: readonly GameEvent[]): void {
    if (event.type === 'undo') this.pendingShots = [];
    if (event.type === 'shot') {
      this.pendingShots.push(event);
      const isOwnShotWithheld = event.player === this.viewer && visibleEvents.length === 0;
      if (isOwnShotWithheld) this.renderer.noteWithheldShot?.(event.cell as string);
    }

    const visibleShotCount = visibleEvents.filter(({ type }) => type === 'shot').length;
    if (visibleShotCount === 0) return;
    this.renderedShotCount += visibleShotCount;
    // A volley may also include shots from before an `undo`, so the two sequences are aligned at their ends.
    const disclosedShots = this.pendingShots.slice(-visibleShotCount);
    const firstIndex = this.renderedShotCount - disclosedShots.length;
    for (const [offset, shot] of disclosedShots.entries()) this.renderedIndexByShot.set(shot, firstIndex + offset);
    this.pendingShots = [];
  }

  /** Passes to the renderer each of `issues` that concerns a rendered shot and that the viewer may see. */
  renderMismatches(issues: readonly Issue[]): void {
    const { viewer } = this;
    for (const issue of issues) {
      const shotIndex = issue.shot && this.renderedIndexByShot.get(issue.shot);
      const isVisible = viewer === undefined || isIssueVisible(issue, viewer);
      if (shotIndex !== undefined && isVisible) this.renderer.renderMismatch?.(shotIndex, issue.message);
    }
  }
}
