// The sections of the report that link to kept games.
import { formatCount, formatInteger } from '../../../core/text-format.ts';
import { html, type Markup, type MarkupContent } from '../../../pages/markup.ts';
import { renderTable } from '../../../pages/page.ts';
import { formatShotCapReason } from '../../../runner/match.ts';
import { type Details, getReplayPath, type KeptGame } from '../../comparison.ts';
import type { Manifest } from '../../plan/manifest.ts';
import { formatKeptGame } from '../bot-notes.ts';
import { formatDecimal } from '../number-format.ts';
import type { ReportSection } from './sections.ts';

/** Returns undefined if no strategy forfeited. */
export function createForfeitsSection(rankedDetails: readonly Details[]): ReportSection | undefined {
  const rows = rankedDetails.flatMap(({ strategy, forfeits, keptGames = [] }) =>
    forfeits.map(({ kind, games, firstGame, reason, trace }) => {
      const keptGame = keptGames.find(({ game, forfeit }) => game === firstGame && forfeit === kind);
      return [
        strategy,
        formatInteger(games),
        keptGame ? renderKeptGameLink(keptGame, firstGame) : firstGame,
        [reason, trace !== undefined && html`<pre>${trace}</pre>`],
      ];
    }),
  );
  if (rows.length === 0) return undefined;
  return {
    id: 'forfeits',
    heading: 'Forfeits',
    explanation: 'One row for each kind of forfeit, with the reason of its first game. The ranking has the totals.',
    content: renderTable([['strategy', 'games', 'first in game', 'reason'], ...rows], 'forfeits'),
  };
}

/** Returns undefined if no game was kept. */
export function createKeptGamesSection(rankedDetails: readonly Details[], run: Manifest): ReportSection | undefined {
  const entries = rankedDetails.flatMap(({ strategy, keptGames }) => {
    const items = keptGames?.map((keptGame) => renderKeptGameItem(keptGame, run));
    return items ? html`<dt>${strategy}</dt><dd><ul class="links">${items}</ul></dd>` : [];
  });
  if (entries.length === 0) return undefined;
  const selection = run.versus
    ? 'the losses with the fewest hits'
    : `the games with the highest scores${run.removesLuck ? ', adjusted for luck where possible' : ''}`;
  return {
    id: 'worst-games',
    heading: "Each bot's worst games",
    explanation: `Replays of ${selection}, and of the first forfeit of each kind, with the bot's log. The replays and their saves are in games/, next to this page.`,
    content: html`<dl class="kept-games">${entries}</dl>`,
  };
}

function renderKeptGameItem(keptGame: KeptGame, run: Manifest): Markup {
  const label = `game ${formatKeptGame(keptGame)}, ${describeOutcome(keptGame, run)}`;
  return html`<li>${renderKeptGameLink(keptGame, label)}</li>`;
}

/** States the value by which `keptGame` was selected. */
function describeOutcome({ forfeit, shots = 0, hits, adjustedScore }: KeptGame, { versus, cap }: Manifest): string {
  if (forfeit !== undefined) return forfeit;
  if (hits !== undefined) return `${formatCount(hits, 'hit')} in ${formatCount(shots, 'shot')}`;
  const outcome = !versus && shots > cap ? formatShotCapReason(cap) : formatCount(shots, 'shot');
  return adjustedScore === undefined ? outcome : `${outcome} (adjusted ${formatDecimal(adjustedScore, 1)})`;
}

/** Links to the replay page, which opens at the forfeit if there is one, or to the save of a game without a page. */
function renderKeptGameLink(keptGame: KeptGame, label: MarkupContent): Markup {
  if (keptGame.tooLongForReplay) {
    return html`${label} (<a href="${keptGame.file}">save</a> only: too long for a replay)`;
  }
  return html`<a href="${getReplayPath(keptGame)}${keptGame.forfeit !== undefined && '#end'}">${label}</a>`;
}
