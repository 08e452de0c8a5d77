// How the shots of a volley are passed to a `ShotStrategy`, which may or may not define `recordPendingShot`.
import type { ShotReport } from '../../games/own-board/board-state.ts';
import * as Outcome from '../../games/own-board/outcome.ts';
import { createOutcomeReport } from '../../games/own-board/shot-events.ts';
import type { ShotStrategy } from './shot-strategy.ts';

/** Notifies `strategy` of a shot at `cell` whose outcome is not yet disclosed. */
export function recordVolleyShot(strategy: ShotStrategy, cell: number): void {
  if (strategy.recordPendingShot) strategy.recordPendingShot(cell);
  else strategy.recordShot(createOutcomeReport(cell, Outcome.MISS));
}

/** Notifies `strategy` of the outcome of one shot of a complete volley, unless it has recorded that shot as a miss. */
export function recordVolleyOutcome(strategy: ShotStrategy, report: Readonly<ShotReport>): void {
  if (strategy.recordPendingShot) strategy.recordShot(report);
}
