import type { Board } from '../../core/board.ts';
import { parseCell } from '../../core/coordinates.ts';
import { normalizeName } from '../../core/name-matching.ts';
import type { EventOf, GameEvent, PublicGameConfig, ShotEvent } from '../../games/events.ts';
import { FULL_HEALTH } from '../../games/skirmish/team.ts';
import { TEAM_COLORS, type TeamColor } from '../../pages/replay/recording.ts';
import { type Canvas, CellMark } from '../canvas.ts';
import type { Painter } from './presenter.ts';

const BOARD_NAME = 'sea';

interface ShotStats {
  readonly shotCount: number;
  readonly hitCount: number;
}

const NO_SHOTS: ShotStats = { shotCount: 0, hitCount: 0 };

/** Paints the one board that both teams share. Its marks show only the current day's shots and sinkings. */
export class SkirmishPainter implements Painter {
  private readonly board: Board;
  private readonly teams: readonly string[];
  private readonly canvas: Canvas;
  private readonly lettersBySeat: readonly string[];
  private readonly colorsBySeat: readonly TeamColor[];
  private readonly healthByCellLabel = new Map<string, number>();
  private readonly shotStatsByTeam = new Map<string, ShotStats>();
  private cellsMarkedToday: number[] = [];

  constructor({ board, players: teams, fleet }: PublicGameConfig, canvas: Canvas) {
    this.board = board;
    this.teams = teams;
    this.canvas = canvas;
    this.lettersBySeat = assignTeamLetters(teams);
    this.colorsBySeat = assignTeamColors(teams);
    canvas.addBoard(BOARD_NAME, `${teams[0]} above, ${teams[1]} below`, { isSplitInHalves: true });
    for (const team of teams) canvas.setPlayerStat(team, 'Afloat', fleet[0].count);
    canvas.setStatusField('Day', 0);
  }

  paintEvent(event: GameEvent): string | undefined {
    switch (event.type) {
      case 'layout':
        this.setShotStats(event.player, NO_SHOTS);
        for (const { cells } of event.ships) this.paintShip(event.player, cells[0], FULL_HEALTH);
        break;
      case 'dawn':
        this.clearMarks();
        this.canvas.setStatusField('Day', event.day);
        break;
      case 'drifted':
        this.paintDrift(event);
        break;
      case 'shot':
        this.paintShot(event);
        break;
      case 'health':
        this.paintShip(event.player, event.cell, event.health);
        break;
      case 'sank':
        this.removeShip(event.cell);
        this.markCell(event.cell, CellMark.Sunk);
        break;
      case 'afloat':
        this.canvas.setPlayerStat(event.player, 'Afloat', event.ships);
        break;
    }
    // `--boards` prints the board after the layouts, and at the end of each day.
    return event.type === 'layout' || event.type === 'day' ? BOARD_NAME : undefined;
  }

  private paintShip(team: string, cellLabel: string, health: number): void {
    const seat = this.teams.indexOf(team);
    this.healthByCellLabel.set(cellLabel, health);
    this.canvas.setShip(BOARD_NAME, parseCell(this.board, cellLabel), {
      letter: this.lettersBySeat[seat],
      title: `${team}, health ${roundHealth(health)}`,
      meaning: `${team}'s ship, with its health`,
      caption: `${Math.floor(health)}`,
      part: seat === 0 ? 'round' : 'whole',
      style: this.colorsBySeat[seat],
    });
  }

  private removeShip(cellLabel: string): void {
    this.canvas.setShip(BOARD_NAME, parseCell(this.board, cellLabel), undefined);
  }

  private paintDrift({ player, from, cell }: EventOf<'drifted'>): void {
    this.removeShip(from);
    this.canvas.highlightCell('moved', BOARD_NAME, parseCell(this.board, cell), parseCell(this.board, from));
    this.paintShip(player, cell, this.healthByCellLabel.get(from) as number);
  }

  private paintShot({ player, cell, result }: ShotEvent): void {
    const isHit = result === 'hit';
    const { shotCount, hitCount } = this.shotStatsByTeam.get(player) ?? NO_SHOTS;
    this.setShotStats(player, { shotCount: shotCount + 1, hitCount: hitCount + Number(isHit) });
    this.markCell(cell as string, isHit ? CellMark.Hit : CellMark.Miss);
  }

  private setShotStats(team: string, stats: ShotStats): void {
    this.shotStatsByTeam.set(team, stats);
    this.canvas.setPlayerStat(team, 'Shots', stats.shotCount);
    this.canvas.setPlayerStat(team, 'Hits', stats.hitCount);
  }

  private markCell(cellLabel: string, mark: CellMark): void {
    const cell = parseCell(this.board, cellLabel);
    this.cellsMarkedToday.push(cell);
    this.canvas.setMark(BOARD_NAME, cell, mark);
    this.canvas.highlightCell('shot', BOARD_NAME, cell);
  }

  private clearMarks(): void {
    for (const cell of this.cellsMarkedToday) this.canvas.setMark(BOARD_NAME, cell, CellMark.Open);
    this.cellsMarkedToday = [];
  }
}

/** Rounds `health` to two decimals, for display. */
export function roundHealth(health: number): number {
  return Math.round(health * 100) / 100;
}

/** Returns the two teams' initials, or `1` and `2` if the initials are equal. */
function assignTeamLetters(teams: readonly string[]): string[] {
  const initials = teams.map((team) => [...team][0].toUpperCase());
  return initials[0] === initials[1] ? ['1', '2'] : initials;
}

/** A team that is named after one of `TEAM_COLORS` gets that color. Any other team gets the first unused color. */
function assignTeamColors(teams: readonly string[]): TeamColor[] {
  const reservedColors = teams.map((team) => TEAM_COLORS.find((color) => color === normalizeName(team)));
  const unusedColors = TEAM_COLORS.filter((color) => !reservedColors.includes(color));
  const colors: TeamColor[] = [];
  for (const reservedColor of reservedColors) colors.push(reservedColor ?? (unusedColors.shift() as TeamColor));
  return colors;
}
