import { formatCount } from '../../core/text-format.ts';
import type { EventOf, GameEvent, PublicGameConfig } from '../../games/events.ts';
import type { Result } from '../../games/result.ts';
import type { Presenter } from './presenter.ts';
import { roundHealth, SkirmishPainter } from './skirmish-painter.ts';

export const skirmishPresenter: Presenter = {
  formatEvent,
  formatClosingLines,
  createPainter: (publicConfig, canvas) => new SkirmishPainter(publicConfig, canvas),
  hasTurnLines: false,
  shouldShowShips: true,
};

function formatEvent(event: GameEvent, { players }: PublicGameConfig): string | undefined {
  switch (event.type) {
    case 'layout':
      return `${event.player} has ships at ${event.ships.map(({ cells }) => cells[0]).join(', ')}`;
    case 'aimed':
      return `${event.player} aims at ${event.cells.join(', ') || 'random'}`;
    case 'dawn':
      return `Day ${event.day}`;
    case 'drifted':
      return `  ${event.player} drifts from ${event.from} to ${event.cell}`;
    case 'shot':
      return `  ${event.player} fires at ${event.cell} - ${event.result === 'hit' ? 'Hit' : 'Miss'}`;
    case 'health':
      return `  ${event.player} at ${event.cell} ${formatHealthCause(event)}: health ${roundHealth(event.health)}`;
    case 'sank':
      return `  ${event.player} at ${event.cell} sinks`;
    case 'afloat':
      return `  ${event.player} has ${formatCount(event.ships, 'ship')} left`;
    case 'day':
      return `  Afloat: ${formatShipsAfloat(event, players)}`;
    default:
      return undefined;
  }
}

function formatHealthCause({ cause, from }: EventOf<'health'>): string {
  switch (cause) {
    case 'restock':
      return `is restocked from ${from}`;
    case 'shells':
      return 'is shelled';
    case 'reef':
      return 'scrapes the reef';
    case 'mend':
      return 'mends';
    case 'decay':
      return 'takes on water';
  }
}

/** Returns each team's ships with their health, such as `green A0 (100), C1 (87.5); blue B7 (40)`. */
function formatShipsAfloat({ ships }: EventOf<'day'>, teams: readonly string[]): string {
  const teamTexts: string[] = [];
  for (const team of teams) {
    const teamShips = ships.filter(({ player }) => player === team);
    const shipTexts = teamShips.map(({ cell, health }) => `${cell} (${roundHealth(health)})`);
    if (shipTexts.length > 0) teamTexts.push(`${team} ${shipTexts.join(', ')}`);
  }
  return teamTexts.join('; ') || 'none';
}

function formatClosingLines(outcomeLine: string, { players }: Result): string[] {
  const afloatCounts = players.map(({ name, afloat }) => `${name} ${afloat}`);
  return [`Ships left: ${afloatCounts.join(', ')}`, outcomeLine];
}
