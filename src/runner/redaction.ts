// Removes from errors and forfeits whatever one player's view may not disclose.
import { createDiagnostic, type Diagnostic, type Issue } from '../core/issue.ts';
import { normalizeName } from '../core/name-matching.ts';
import type { GameEvent } from '../games/events.ts';
import { getForfeitKind } from '../strategies/forfeit.ts';

const HIDDEN_ERROR: Diagnostic = {
  code: 'hidden',
  message: 'The run failed for a reason that this view may not show',
  hint: 'Run it again without --view.',
};

/** Reduces the reason of another player's forfeit to its kind. The details can quote that player's fleet or stderr. */
export function redactForfeit(event: GameEvent, viewer: string): GameEvent {
  return event.type === 'forfeit' && event.player !== viewer
    ? { ...event, reason: getForfeitKind(event.reason) }
    : event;
}

/** Returns the diagnostics that `viewer` may see. An aborted game with none gets a placeholder. */
export function createViewDiagnostics(issues: readonly Issue[], viewer: string, isAborted: boolean): Diagnostic[] {
  const diagnostics = issues
    .filter((issue) => isIssueVisible(issue, viewer))
    .map((issue) => createRedactedDiagnostic(issue, viewer));
  return diagnostics.length === 0 && isAborted ? [{ ...HIDDEN_ERROR }] : diagnostics;
}

/** Returns whether the view of `viewer` shows the issue, in full or redacted. */
export function isIssueVisible({ visibleTo }: Issue, viewer: string): boolean {
  return visibleTo?.some((player) => isSameName(player, viewer)) ?? true;
}

function createRedactedDiagnostic(issue: Issue, viewer: string): Diagnostic {
  const { redaction, visibleTo } = issue;
  const isRedacted = redaction !== undefined && !isSameName(redaction.player, viewer);
  const visibleIssue = isRedacted ? { ...issue, message: redaction.publicMessage, hint: HIDDEN_ERROR.hint } : issue;
  // The line number of a private issue would disclose how much the other players wrote.
  const location = visibleTo ? undefined : issue.location;
  // An excerpt could quote another player's ships or moves.
  const { excerpt: _excerpt, ...diagnostic } = createDiagnostic({ ...visibleIssue, location });
  return diagnostic;
}

function isSameName(a: string, b: string): boolean {
  return normalizeName(a) === normalizeName(b);
}
