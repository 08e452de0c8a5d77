import type { GameEvent } from '../../games/events.ts';
import type { OmissionMarker } from '../../input/moves/exported-csv.ts';

/**
 * Tracks the moves of an own-board game that get no CSV row. A marker row is needed only if `OmissionDetector` cannot
 * infer one of them from the shot rows; omitting it otherwise keeps the CSV identical to stored fixtures.
 */
export class OmissionTracker {
  /** The players who have had a shot undone. */
  private readonly undoneShooters = new Set<string>();
  /** Whether one of `undoneShooters` has a later row, whose `shot` count shows the undo. */
  private isUndoVisible = false;
  private hasLostTurn = false;
  /** False for a one-player game without `salvo`, where a lost turn has no effect. */
  private hasTurnOrder = true;

  addEvent(event: GameEvent): void {
    switch (event.type) {
      case 'setup':
        this.hasTurnOrder = event.players.length > 1 || ('salvo' in event.rules && event.rules.salvo !== null);
        break;
      case 'undo':
        this.undoneShooters.add(event.shooter);
        break;
      case 'shot':
        this.isUndoVisible ||= this.undoneShooters.has(event.player);
        break;
      case 'illegal':
        this.hasLostTurn ||= this.hasTurnOrder && event.turnLost === true;
        break;
    }
  }

  /**
   * Returns the `result` field of the marker row, or undefined if no marker is needed. `hasHiddenVolley` is true if a
   * view ends during a volley, whose shots then have no rows.
   */
  getMarker(hasHiddenVolley: boolean): OmissionMarker | undefined {
    if (this.isUndoVisible) return undefined;
    if (this.undoneShooters.size > 0) return 'undo';
    if (this.hasLostTurn) return 'lost-turn';
    return hasHiddenVolley ? 'open-volley' : undefined;
  }
}
