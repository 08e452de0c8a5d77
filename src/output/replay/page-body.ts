import type { Board } from '../../core/board.ts';
import type { Result } from '../../games/result.ts';
import { renderBoardSvg } from '../../pages/grid.ts';
import { html, type Markup, renderJsonScript } from '../../pages/markup.ts';
import { renderTable } from '../../pages/page.ts';
import { RECORDING_ID } from '../../pages/replay/recording.ts';
import { formatGameOutcome } from '../event-text.ts';
import type { ReplayBuilder, ReplayRoom } from './builder.ts';
import { renderControls, renderFlagLegend } from './controls.ts';
import type { TextField } from './room-canvas.ts';

const MAX_LABELS_PER_SIDE = 16;

/**
 * Returns the controls, the empty boards and tables, and the `Recording` from which the page's script fills them. The
 * script shows an element only while `data-from <= stepIndex < data-until`; both attributes are optional.
 */
export function renderReplayBody(builder: ReplayBuilder, board: Board, result: Result): Markup {
  const { roomsByName, metadata, writer } = builder;
  const standings = Array.from(roomsByName, ([name, room]) =>
    renderStandings(name, room, formatRoomOutcome(result, name, metadata.unfinishedReason)),
  );
  const boards = Array.from(roomsByName, ([name, room]) => renderBoards(name, room, board));
  return html`<noscript><p class="card">The replay needs JavaScript.</p></noscript>
    ${renderControls(writer.stepIndex, writer.stepIndexesByFlag)}
    <div id="standings" class="card">${standings}</div>
    <div class="card boards">
      <div id="boards">${boards}</div>
      <ul id="legend" class="legend"></ul>
    </div>
    <aside>
      <output id="now"></output>
      <section class="card events">
        <div id="log" tabindex="0" role="group" aria-label="Events">
          <button id="earlier"></button><ol id="entries"></ol><button id="later"></button>
        </div>
        ${renderFlagLegend(writer.stepIndexesByFlag)}
        <p class="keys"><kbd>←</kbd> <kbd>→</kbd> step · <kbd>Space</kbd> play · <kbd>Home</kbd> <kbd>End</kbd></p>
      </section>
    </aside>
    ${renderJsonScript(RECORDING_ID, writer.serializeRecording(board))}`;
}

/** Returns the outcome of a room's game, or undefined if it is unfinished for no stated reason. */
function formatRoomOutcome(
  runResult: Result,
  roomName: string | undefined,
  unfinishedReason?: string,
): string | undefined {
  const result = roomName === undefined ? runResult : runResult.rooms?.find(({ name }) => name === roomName)?.result;
  // A result that has `rooms` belongs to the Lobby, which has no game of its own.
  if (result === undefined || result.rooms) return undefined;
  return unfinishedReason ?? (result.status === 'unfinished' ? undefined : formatGameOutcome(result));
}

/** Returns a room's status fields and score table. When its game ends, `outcome` replaces the fields. */
function renderStandings(roomName: string | undefined, room: ReplayRoom, outcome?: string): Markup | undefined {
  const { id, canvas, firstStepIndex, lastStepIndex } = room;
  if (canvas.statsByPlayer.size === 0) return undefined;
  const hasEnded = outcome !== undefined;
  const statusFields = Array.from(canvas.statusFieldsByLabel, ([label, field]) => renderStatusField(label, field));
  return html`<section class="room" data-room="${id}" data-from="${firstStepIndex}">
    ${roomName !== undefined && html`<h2>Room ${roomName}</h2>`}
    <dl class="notes" ${hasEnded && html`data-until="${lastStepIndex}"`}>${statusFields}</dl>
    ${hasEnded && html`<p class="verdict" data-from="${lastStepIndex}">${outcome}</p>`}
    ${renderScoreTable(canvas.statsByPlayer)}
  </section>`;
}

function renderStatusField(label: string, { id }: TextField): Markup {
  return html`<div><dt>${label}</dt><dd id="${id}" data-note="${label}"></dd></div>`;
}

function renderScoreTable(statsByPlayer: ReadonlyMap<string, Map<string, TextField>>): Markup {
  const columns = [...new Set(statsByPlayer.values().flatMap((fieldsByColumn) => fieldsByColumn.keys()))];
  const rows = Array.from(statsByPlayer, ([player, fieldsByColumn]) => [
    player,
    ...columns.map((column) => renderStatField(fieldsByColumn.get(column))),
  ]);
  return renderTable([['Player', ...columns], ...rows], 'scores');
}

/** `field` is undefined if a view never discloses the value. */
function renderStatField(field: TextField | undefined): Markup | string {
  return field ? html`<span class="field" id="${field.id}"></span>` : '?';
}

function renderBoards(
  roomName: string | undefined,
  { id, canvas, firstStepIndex }: ReplayRoom,
  board: Board,
): Markup[] {
  const { rows, columns } = board;
  const horizontalLines = Array.from({ length: rows + 1 }, (_, y) => `M0 ${y}H${columns}`);
  const verticalLines = Array.from({ length: columns + 1 }, (_, x) => `M${x} 0V${rows}`);
  return Array.from(canvas.elementIdByBoard, ([boardName, elementId]) => {
    const { title, isSplitInHalves } = canvas.getBoard(boardName);
    const caption = roomName === undefined ? title : `${roomName}: ${title}`;
    const content = html`<rect class="sea" width="${columns}" height="${rows}"/>
      <path class="lines" d="${horizontalLines}${verticalLines}"/>
      ${isSplitInHalves && html`<path class="middle" d="${horizontalLines[rows / 2]}"/>`}
      <g id="${elementId}"></g>`;
    const svg = renderBoardSvg(board, caption, MAX_LABELS_PER_SIDE, content);
    return html`<figure data-room="${id}" data-from="${firstStepIndex}">
      <figcaption title="${caption}">${caption}</figcaption>${svg}
    </figure>`;
  });
}
