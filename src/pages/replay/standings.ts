import { getElementById, scrollIntoPane } from './dom.ts';
import type { StepChange } from './recording.ts';

/**
 * Applies the `text` changes to the score tables and status fields, shows the rooms that exist at `stepIndex`, and
 * scrolls to the room `roomId`. Without `roomId`, that is the first room: the Lobby, or a game that has no rooms.
 */
export function updateStandings(stepIndex: number, changes: readonly StepChange[], roomId?: string): void {
  updateVisibility(stepIndex);
  const pane = getElementById('standings');
  const activeRoom = pane.querySelector(roomId === undefined ? '.room' : `[data-room="${roomId}"]`);
  let lastChangedRow: Element | undefined;
  for (const [type, fieldId, , text] of changes) {
    if (type !== 'text') continue;
    const field = getElementById(fieldId);
    field.textContent = text;
    if (activeRoom?.contains(field)) lastChangedRow = field.closest('tr') ?? lastChangedRow;
  }
  for (const room of pane.children) markCurrentPlayer(room);

  // The row needs its own scroll if the room is taller than the pane.
  if (activeRoom) scrollIntoPane(activeRoom, pane);
  if (lastChangedRow) scrollIntoPane(lastChangedRow, pane);
}

/** Hides each element whose range `data-from <= stepIndex < data-until` excludes `stepIndex`. */
function updateVisibility(stepIndex: number): void {
  for (const element of document.querySelectorAll<HTMLElement>('[data-from], [data-until]')) {
    const { from = 0, until = Infinity } = element.dataset;
    const isHidden = stepIndex < Number(from) || stepIndex >= Number(until);
    if (element.hidden !== isHidden) element.hidden = isHidden;
  }
}

/** Sets `aria-current` on the row of the player who is named in the room's `Turn` field. */
function markCurrentPlayer(room: Element): void {
  const currentPlayer = room.querySelector('.notes:not([hidden]) [data-note="Turn"]')?.textContent;
  for (const row of room.querySelectorAll('tbody tr')) {
    row.setAttribute('aria-current', String(row.firstElementChild?.textContent === currentPlayer));
  }
}
