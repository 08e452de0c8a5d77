import { getCellAt, getCellPoint } from '../../core/board.ts';
import { formatCell } from '../../core/coordinates.ts';
import type { Random } from '../../core/random.ts';
import type { RandomStreamFactory } from '../../core/random-stream-factory.ts';
import { formatCount } from '../../core/text-format.ts';
import { createLayoutEvents, type GameEvent } from '../events.ts';
import type { Game } from '../game.ts';
import { createMissingPlayerError, findOffBoardError, IllegalMove } from '../illegal-move.ts';
import type { Move } from '../move.ts';
import type { PlayerResult, Result } from '../result.ts';
import type { SkirmishTurn } from './events.ts';
import { formatHalfRange, getFirstCellOfHalf, getHalfCellCount, getOwnerSeat, type SkirmishSpec } from './rules.ts';
import { Team } from './team.ts';

type StreamPurpose = 'drift' | 'cannons';

/** One skirmish game: aiming, the order of the steps of a day, and the end. `Team` implements the steps. */
export class SkirmishGame implements Game {
  private readonly spec: SkirmishSpec;
  private readonly streams: RandomStreamFactory;
  private readonly teams: readonly Team[];
  /** Indexed by purpose, then by seat. */
  private readonly streamCache: Record<StreamPurpose, Random[]> = { drift: [], cannons: [] };
  /** The number of the last day played, or 0 before the first. */
  private day = 0;

  constructor(spec: SkirmishSpec, streams: RandomStreamFactory) {
    this.spec = spec;
    this.streams = streams;
    this.teams = spec.players.map((_player, seat) => new Team(spec, seat));
  }

  start(): GameEvent[] {
    return createLayoutEvents(this.spec);
  }

  playMove(move: Move): GameEvent[] | IllegalMove {
    return move.keyword === 'aim' ? this.aimCannons(move) : this.playDay();
  }

  /** Expands `forward DAYS` into one `fire` move per day, stopping early if the game ends. */
  *splitMove(move: Move): Iterable<Move> {
    if (move.keyword !== 'forward') {
      yield move;
      return;
    }
    const dayCount = move.amount as number;
    const fireMove: Move = { keyword: 'fire', cells: [], location: move.location };
    for (let index = 0; index < dayCount && !this.hasEnded(); index++) yield fireMove;
  }

  getPlayersToMove(): readonly string[] {
    return this.hasEnded() ? [] : this.teams.filter(({ aimedCells }) => !aimedCells).map(({ name }) => name);
  }

  getTurn(player: string): SkirmishTurn {
    return { type: 'turn', player, expects: 'aim', day: this.day + 1, cannons: this.getTeam(player).ships.length };
  }

  getDefaultPlayer(): undefined {
    return undefined;
  }

  hasEnded(): boolean {
    return this.day === this.spec.rules.days || this.teams.some(({ ships }) => ships.length === 0);
  }

  getResult(viewer?: string): Result {
    const players = this.teams.map((team) => buildPlayerResult(team, viewer));
    if (!this.hasEnded()) return { status: 'unfinished', winner: null, players };
    const [first, second] = players;
    if (first.afloat === second.afloat) return { status: 'draw', winner: null, players };
    return { status: 'won', winner: first.afloat > second.afloat ? first.name : second.name, players };
  }

  private getTeam(name: string): Team {
    return this.teams.find((team) => team.name === name) as Team;
  }

  /** Streams are created lazily, so that a game without random draws needs no seed. */
  private getStream(purpose: StreamPurpose, { seat }: Team): Random {
    this.streamCache[purpose][seat] ??= this.streams.createStream(purpose, seat);
    return this.streamCache[purpose][seat];
  }

  private aimCannons(move: Move): GameEvent[] | IllegalMove {
    const { board } = this.spec;
    if (move.player === undefined) return createMissingPlayerError();
    const offBoardError = findOffBoardError(board, move.cells);
    if (offBoardError) return offBoardError;
    const team = this.getTeam(move.player);
    const cells = move.cells.map((point) => getCellAt(board, point));
    const aimError = this.findAimError(team, cells);
    if (aimError) return aimError;
    team.aimedCells = cells;
    return [{ type: 'aimed', player: team.name, cells: cells.map((cell) => formatCell(board, cell)) }];
  }

  private findAimError(team: Team, cells: readonly number[]): IllegalMove | undefined {
    const { board } = this.spec;
    const friendlyCell = cells.find((cell) => getOwnerSeat(board, cell) === team.seat);
    if (friendlyCell !== undefined) {
      const hint = `Aim at cells from ${formatHalfRange(board, 1 - team.seat)}.`;
      return new IllegalMove('bad-aim', `${formatCell(board, friendlyCell)} is outside the enemy half`, hint);
    }
    if (cells.length > team.ships.length) {
      const message = `${team.name} aims at ${cells.length} cells with ${formatCount(team.ships.length, 'cannon')}`;
      return new IllegalMove('bad-aim', message, 'Aim at no more cells than the team has ships.');
    }
    return undefined;
  }

  /** Both teams complete each step before the next step starts. */
  private playDay(): GameEvent[] {
    const { teams, spec } = this;
    this.day++;
    const events: GameEvent[] = [{ type: 'dawn', day: this.day }];
    if (spec.rules.drift) {
      for (const team of teams) team.driftShips(this.getStream('drift', team), events);
    }
    for (const team of teams) this.fireCannons(team, events);
    for (const team of teams) team.reportShellDamage(events);
    for (const team of teams) team.restockShips(events);
    for (const team of teams) team.applyReefDamage(events);
    for (const team of teams) team.repairOrDecayShips(events);
    for (const team of teams) team.removeSunkShips(events);
    events.push(this.createDayEvent());
    return events;
  }

  /** Fires one cannon per ship. A cannon that was not aimed fires at a uniformly random cell of the enemy half. */
  private fireCannons(team: Team, events: GameEvent[]): void {
    const { board } = this.spec;
    const enemy = this.teams[1 - team.seat];
    for (let cannonIndex = 0; cannonIndex < team.ships.length; cannonIndex++) {
      const cell = team.aimedCells?.[cannonIndex] ?? this.sampleTargetCell(team, enemy);
      const isHit = enemy.applyShellDamage(cell);
      team.shotCount++;
      if (isHit) team.hitCount++;
      const { x, y } = getCellPoint(board, cell);
      const result = isHit ? 'hit' : 'miss';
      events.push({ type: 'shot', player: team.name, target: enemy.name, cell: formatCell(board, cell), x, y, result });
    }
    team.aimedCells = undefined;
  }

  private sampleTargetCell(team: Team, enemy: Team): number {
    const { board } = this.spec;
    const offset = this.getStream('cannons', team).nextIntBelow(getHalfCellCount(board));
    return getFirstCellOfHalf(board, enemy.seat) + offset;
  }

  private createDayEvent(): GameEvent {
    const ships = this.teams.flatMap((team) =>
      team.ships.map(({ cell, health }) => ({ player: team.name, cell: formatCell(this.spec.board, cell), health })),
    );
    return { type: 'day', day: this.day, ships };
  }
}

function buildPlayerResult({ name, shotCount, hitCount, ships }: Team, viewer: string | undefined): PlayerResult {
  const canSeeHits = viewer === undefined || viewer === name;
  return { name, shots: shotCount, ...(canSeeHits && { hits: hitCount }), afloat: ships.length };
}
