import { collectIssues } from '../../core/issue.ts';
import type { PublicGameConfig } from '../../games/events.ts';
import { html } from '../../pages/markup.ts';
import { type Page, renderPage } from '../../pages/page.ts';
import { formatDiagnostics } from '../diagnostics.ts';
import { formatRunOutcome } from '../event-text.ts';
import type { Renderer, RunMetadata, RunOutcome, TextWriter } from '../renderer.ts';
import { ReplayBuilder } from '../replay/builder.ts';
import { renderReplayBody } from '../replay/page-body.ts';
import { VolleySequencer } from '../replay/volley-sequencer.ts';

const MAX_PLAYERS_IN_TITLE = 4;

/** Writes the replay page. Nothing is written before `end`, because the events determine its boards and tables. */
export function createHtmlRenderer(write: TextWriter): Renderer {
  const builder = new ReplayBuilder();
  const sequencer = new VolleySequencer(builder);
  return {
    open(metadata) {
      builder.metadata = metadata;
    },
    renderEvent: (event) => sequencer.addEvent(event),
    renderBotLog: (player, rawLine) => sequencer.addBotLog(player, rawLine),
    noteWithheldShot: (cellLabel) => sequencer.addWithheldShot(cellLabel),
    renderProbabilities: (target, probabilities, bestCell) => builder.setProbabilities(target, probabilities, bestCell),
    renderMismatch: (shotIndex, message) => builder.addMismatch(shotIndex, message),
    end(outcome) {
      // `end` cannot report an issue, so a recording that exceeds its size limit here yields the page without a replay.
      collectIssues([], () => sequencer.flushInputs());
      builder.finish(outcome.result);
      write(renderPage(createReplayPage(builder, outcome)));
    },
  };
}

/** Returns a page without a script if the recording exceeds its size limit or the game did not start. */
function createReplayPage(builder: ReplayBuilder, outcome: RunOutcome): Page {
  const { publicConfig, metadata, writer } = builder;
  const { result, errors } = outcome;
  const stylesheet = 'replay.css';
  const errorSection =
    errors.length > 0 &&
    html`<section class="card errors"><h2>Errors</h2><pre>${formatDiagnostics(errors)}</pre></section>`;

  if (writer.isOverLimit) {
    return { title: 'No replay', subtitle: formatRunOutcome(result), stylesheet, body: errorSection };
  }
  if (!publicConfig) {
    const transcript = writer.currentStep.lines.join('\n');
    return {
      title: 'The game did not start',
      subtitle: formatRunOutcome(result),
      stylesheet,
      body: [errorSection, html`<section class="card"><h2>Events</h2><pre>${transcript}</pre></section>`],
    };
  }
  return {
    title: formatTitle(publicConfig),
    subtitle: formatSubtitle(publicConfig, metadata, outcome),
    stylesheet,
    script: 'replay.js',
    body: [errorSection, renderReplayBody(builder, publicConfig.board, result)],
  };
}

function formatTitle({ players }: PublicGameConfig): string {
  if (players.length === 1) return `${players[0]} against a hidden fleet`;
  return players.length > MAX_PLAYERS_IN_TITLE ? `A game of ${players.length} players` : players.join(' vs ');
}

function formatSubtitle(
  { preset, board, players }: PublicGameConfig,
  { strategyNames, gameNumber, viewer, unfinishedReason }: RunMetadata,
  { seed, result }: RunOutcome,
): string {
  const parts: string[] = [];
  if (viewer !== undefined) parts.push(`${viewer}'s view`);
  for (const [seat, strategyName] of strategyNames.entries()) {
    if (strategyName && strategyName !== players[seat]) parts.push(`${players[seat]}: ${strategyName}`);
  }
  parts.push(preset, `${board.rows}×${board.columns}`);
  if (seed !== null) parts.push(`seed ${seed}`);
  if (gameNumber !== undefined) parts.push(`game ${gameNumber}`);
  parts.push(unfinishedReason ?? formatRunOutcome(result));
  return parts.join(' · ');
}
