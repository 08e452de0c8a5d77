// The report text about bots other than their scores: forfeits, kept games and move times.
import { replaceControlCharacters } from '../../core/control-characters.ts';
import { formatCount } from '../../core/text-format.ts';
import type { Comparison, Details, KeptGame, Timing } from '../comparison.ts';

/** One line of a report, with an optional list nested under it. */
export interface ReportNote {
  readonly text: string;
  readonly items?: readonly ReportNoteItem[];
}

export interface ReportNoteItem {
  readonly text: string;
  /** A stack trace, printed below `text`. */
  readonly trace?: string;
}

/** Returns a note for each strategy that forfeited, with the first forfeit of each kind as an item. */
export function createForfeitNotes({ details }: Comparison): ReportNote[] {
  return details
    .filter(({ forfeits }) => forfeits.length > 0)
    .map(({ strategy, forfeits }) => {
      const forfeitCount = forfeits.reduce((sum, { games }) => sum + games, 0);
      return {
        text: `${strategy} forfeited ${formatCount(forfeitCount, 'game')}:`,
        items: forfeits.map(createForfeitItem),
      };
    });
}

function createForfeitItem({ games, firstGame, reason, trace }: Details['forfeits'][number]): ReportNoteItem {
  const label = games === 1 ? `game ${firstGame}` : `${formatCount(games, 'game')}, first in game ${firstGame}`;
  return { text: `${label}: ${reason}`, trace };
}

/** Returns one note that lists each bot's kept games, or no note if no game was kept. */
export function createKeptGameNotes({ details }: Comparison): ReportNote[] {
  const items: ReportNoteItem[] = [];
  for (const { strategy, keptGames } of details) {
    if (keptGames) items.push({ text: `${strategy}: ${keptGames.map(formatKeptGameWithForfeit).join(', ')}` });
  }
  if (items.length === 0) return [];
  return [{ text: 'Worst games (saves and replays are under games/ in the output directory):', items }];
}

/** Identifies a game by the values that `--replay` needs. */
export function formatKeptGame({ game, seat, opponent }: KeptGame): string {
  return opponent === undefined ? `${game}` : `${game} in seat ${seat} against ${opponent}`;
}

function formatKeptGameWithForfeit(keptGame: KeptGame): string {
  return keptGame.forfeit ? `${formatKeptGame(keptGame)} (${keptGame.forfeit})` : formatKeptGame(keptGame);
}

export function formatTiming({ strategy, mean_ms, longest_ms }: Timing): string {
  const name = replaceControlCharacters(strategy);
  return `${name} took ${formatDuration(mean_ms)} per move on average, and ${formatDuration(longest_ms)} at most.`;
}

function formatDuration(milliseconds: number): string {
  const significantDigits = milliseconds < 100 ? 2 : 4;
  return `${Number(milliseconds.toPrecision(significantDigits))} ms`;
}
