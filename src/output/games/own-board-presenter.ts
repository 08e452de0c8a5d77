import { getFleetCellCount } from '../../core/fleet.ts';
import { formatCount } from '../../core/text-format.ts';
import type { GameEvent, PublicGameConfig, ShotEvent } from '../../games/events.ts';
import type { Result } from '../../games/result.ts';
import { OwnBoardPainter } from './own-board-painter.ts';
import type { Presenter } from './presenter.ts';

export const ownBoardPresenter: Presenter = {
  formatEvent,
  formatClosingLines,
  createPainter: (publicConfig, canvas, metadata) =>
    new OwnBoardPainter(publicConfig, canvas, metadata?.usedTorpedoCount),
  hasTurnLines: true,
  shouldShowShips: false,
};

function formatEvent(event: GameEvent, { players }: PublicGameConfig): string | undefined {
  const isSolo = players.length === 1;
  switch (event.type) {
    case 'turn':
      if (isSolo) return undefined;
      return `${event.player} shoots${event.first ? ' first' : ''}`;
    case 'shot': {
      const line = `${event.cell} - ${formatShotResult(event, isSolo)}${event.torpedo ? ' (torpedo)' : ''}`;
      return players.length > 2 ? `${line} (at ${event.target})` : line;
    }
    case 'recovered':
      return `${event.ship ?? 'The ship'} hit at ${event.cells.join(', ')} has recovered`;
    case 'undo':
      return `Undo: ${isSolo ? 'the' : `${event.shooter}'s`} shot at ${event.cell} is taken back`;
    case 'loaded':
      return `Going on from a saved board after ${formatCount(event.shots, 'shot')}`;
    default:
      return undefined;
  }
}

function formatShotResult({ result, ship, counted }: ShotEvent, isSolo: boolean): string {
  switch (result) {
    case 'miss':
      return 'Miss';
    case 'hit':
      return ship === undefined ? 'Hit' : `${ship} hit`;
    case 'sunk':
      return isSolo ? `You just have sunk a ${ship ?? 'ship'}.` : `${ship ?? 'Ship'} destroyed`;
    default:
      return counted === false ? 'Already fired at (not counted)' : 'Already fired at';
  }
}

function formatClosingLines(outcomeLine: string, result: Result, { players, fleet }: PublicGameConfig): string[] {
  if (result.status === 'aborted') return [outcomeLine];
  const lines: string[] = [];
  if (result.shotsLeft) lines.push(`The volley has ${formatCount(result.shotsLeft, 'shot')} left`);
  lines.push(outcomeLine);
  if (players.length === 1) {
    lines.push(`Total shots: ${result.players[0].shots}`, `Best possible score: ${getFleetCellCount(fleet)}`);
  }
  return lines;
}
