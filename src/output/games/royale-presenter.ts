import { formatCount } from '../../core/text-format.ts';
import type { EventOf, GameEvent, ShotEvent } from '../../games/events.ts';
import type { Result } from '../../games/result.ts';
import type { Presenter } from './presenter.ts';
import { RoyalePainter } from './royale-painter.ts';

export const royalePresenter: Presenter = {
  formatEvent,
  formatClosingLines,
  createPainter: (publicConfig, canvas, metadata) => new RoyalePainter(publicConfig, canvas, metadata?.viewer),
  hasTurnLines: true,
  shouldShowShips: false,
};

function formatEvent(event: GameEvent): string | undefined {
  switch (event.type) {
    case 'moved':
      if (event.to === null) return `${event.player} goes back to the Lobby from ${event.from}`;
      return `${event.player} ${event.created ? 'creates' : 'joins'} ${event.to}`;
    case 'started':
      return `${event.player} starts the game of ${event.players.join(', ')}`;
    case 'preparation':
      return `Preparation: ${formatCount(event.secondsLeft, 'second')} to place ships`;
    case 'placed':
      return `${event.player} places a ship at ${event.cell}`;
    case 'unplaced':
      return `Time is up: ${event.player} loses ${formatCount(event.ships, 'ship')} not placed`;
    case 'turn':
      return `${event.player} picks${event.first ? ' first' : ''}`;
    case 'shot':
      return `${event.cell ?? `${event.player}'s pick`} - ${formatPickResult(event)}`;
    case 'bought':
      return `${event.player} buys ${formatPurchase(event)} (${formatCount(event.coins, 'coin')} left)`;
    case 'lost':
      return `${event.player} loses ${formatCount(event.ships, 'ship')} at ${event.cell}`;
    case 'absorbed':
      return `${event.player}'s shield at ${event.cell} is used up`;
    case 'reopened':
      return `${event.player} may pick ${event.cell} again`;
    case 'waited':
      return `Waiting ${formatCount(event.seconds, 'second')}`;
    case 'clock':
      return `${formatCount(event.secondsLeft, 'second')} left`;
    case 'timeout':
      return `${event.player} runs out of time`;
    case 'out':
      return `${event.player} is out, and now a spectator`;
    case 'left':
      return `${event.player} leaves the game`;
    default:
      return undefined;
  }
}

function formatPickResult({ result, nearby }: ShotEvent): string {
  if (result === 'hit') return 'Hit';
  if (result === 'blocked') return 'Blocked by a shield';
  if (nearby === undefined) return 'Miss';
  return `Miss (sweep: ${nearby ? 'a ship' : 'no ship'} nearby)`;
}

function formatPurchase({ item, cells }: EventOf<'bought'>): string {
  if (item === 'move') return `a move from ${cells[0]} to ${cells[1]}`;
  return cells.length === 0 ? `a ${item}` : `a ${item} at ${cells.join(' and ')}`;
}

function formatClosingLines(outcomeLine: string, { players, rooms }: Result): string[] {
  // A run with rooms has a ranking for each room, and no overall ranking.
  if (rooms) return [outcomeLine];
  const rankedPlayers = players.toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
  const rankingLines = rankedPlayers.map(
    ({ rank, name, score = 0, afloat }) =>
      `${rank}. ${name}: ${formatCount(score, 'point')}, ${formatCount(afloat, 'ship')}`,
  );
  return [...rankingLines, outcomeLine];
}
