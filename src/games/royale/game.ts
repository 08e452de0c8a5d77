import { getCellAt } from '../../core/board.ts';
import { formatCell } from '../../core/coordinates.ts';
import { createLayoutEvents, type GameEvent } from '../events.ts';
import type { Game } from '../game.ts';
import { createMissingPlayerError, findOffBoardError, findOutOfTurnError, IllegalMove } from '../illegal-move.ts';
import type { Move } from '../move.ts';
import type { PlayerResult, Result } from '../result.ts';
import { findNextPlayer } from '../seats.ts';
import type { RoyaleEvent, RoyaleTurn } from './events.ts';
import { RoyalePlayer } from './player.ts';
import type { PowerUp, RoyaleSpec } from './rules.ts';
import { SharedBoard } from './shared-board.ts';

/** Under `rooms: true`, `Lobby` handles these keywords. They reach a `RoyaleGame` only if rooms are disabled. */
const ROOM_KEYWORDS = ['create', 'join', 'start'];

/** The phases, turns and clock of one royale game. `SharedBoard` resolves the shots and power-ups. */
export class RoyaleGame implements Game {
  private readonly spec: RoyaleSpec;
  private readonly players: readonly RoyalePlayer[];
  private readonly sharedBoard: SharedBoard;
  private phase: 'preparation' | 'play' | 'ended' = 'preparation';
  /** During preparation, the seat that is to move first. */
  private currentSeat: number;
  /** The time since the preparation or the current turn started. Only `wait` moves advance it. */
  private elapsedSeconds = 0;

  constructor(spec: RoyaleSpec, firstSeat: number) {
    this.spec = spec;
    this.currentSeat = firstSeat;
    this.players = spec.players.map((playerSpec) => new RoyalePlayer(playerSpec, spec.rules));
    this.sharedBoard = new SharedBoard(spec.board, spec.rules, this.players);
  }

  start(): GameEvent[] {
    const events = createLayoutEvents(this.spec);
    events.push(...this.players.map((player) => player.createStandingEvent()));
    if (this.hasUnplacedShips()) events.push({ type: 'preparation', secondsLeft: this.secondsLeft });
    else events.push(...this.endPreparation());
    return events;
  }

  playMove(move: Move): GameEvent[] | IllegalMove {
    const { keyword } = move;
    if (keyword === 'wait') return this.advanceClock(move.amount as number, move.player);
    if (ROOM_KEYWORDS.includes(keyword)) {
      return new IllegalMove('bad-room', 'this game has no rooms', 'Set the rule "rooms" to true.');
    }
    const phaseError = this.findPhaseError(keyword);
    if (phaseError) return phaseError;
    const playerName = move.player ?? this.getDefaultPlayer();
    if (playerName === undefined) return createMissingPlayerError();
    const player = this.getPlayer(playerName);
    if (keyword === 'leave') return this.removePlayer(player);

    const outOfTurnError = this.phase === 'play' ? findOutOfTurnError(move, this.currentPlayer.name) : undefined;
    const error = outOfTurnError ?? findOffBoardError(this.spec.board, move.cells);
    if (error) return error;
    const cells = move.cells.map((point) => getCellAt(this.spec.board, point));
    if (keyword === 'place') return this.placeShip(player, cells[0]);
    if (keyword === 'shot') return this.sharedBoard.findShotError(player, cells[0]) ?? this.fireAndEndTurn(cells);
    return this.playPowerUp(keyword as PowerUp, cells);
  }

  getPlayersToMove(): readonly string[] {
    if (this.phase === 'play') return [this.currentPlayer.name];
    return this.players.filter(({ unplacedCount }) => unplacedCount > 0).map(({ name }) => name);
  }

  getTurn(player: string): RoyaleTurn {
    const expects = this.phase === 'preparation' ? 'place' : 'shot';
    return { type: 'turn', player, expects, coins: this.getPlayer(player).coins, secondsLeft: this.secondsLeft };
  }

  getDefaultPlayer(): string | undefined {
    return this.phase === 'play' ? this.currentPlayer.name : undefined;
  }

  hasEnded(): boolean {
    return this.phase === 'ended';
  }

  getResult(viewer?: string): Result {
    const players = this.players.map((player) => this.buildPlayerResult(player, viewer));
    if (!this.hasEnded()) return { status: 'unfinished', winner: null, players };
    const winner = this.players.find(({ isActive }) => isActive);
    return winner ? { status: 'won', winner: winner.name, players } : { status: 'draw', winner: null, players };
  }

  private get currentPlayer(): RoyalePlayer {
    return this.players[this.currentSeat];
  }

  private get secondsLeft(): number {
    const { prepSeconds, turnSeconds } = this.spec.rules;
    return (this.phase === 'preparation' ? prepSeconds : turnSeconds) - this.elapsedSeconds;
  }

  private getPlayer(name: string): RoyalePlayer {
    return this.players.find((player) => player.name === name) as RoyalePlayer;
  }

  private buildPlayerResult(player: RoyalePlayer, viewer: string | undefined): PlayerResult {
    const { name, shotCount, hitCount, afloatCount, score, coins } = player;
    const result: PlayerResult = { name, shots: shotCount, hits: hitCount, afloat: afloatCount, score };
    if (viewer === undefined || viewer === name) result.coins = coins;
    result.rank = 1 + this.players.filter((opponent) => opponent.score > score).length;
    return result;
  }

  private findPhaseError(keyword: string): IllegalMove | undefined {
    const requiredPhase = keyword === 'place' ? 'preparation' : 'play';
    if (keyword === 'leave' || this.phase === requiredPhase) return undefined;
    if (this.phase === 'preparation') {
      const hint = 'Place the remaining ships, or "wait" until the preparation time runs out.';
      return new IllegalMove('wrong-phase', 'ships are still being placed', hint);
    }
    return new IllegalMove('wrong-phase', 'preparation is over', 'Buy a "vessel" to add a ship now.');
  }

  private placeShip(player: RoyalePlayer, cell: number): GameEvent[] | IllegalMove {
    if (player.unplacedCount === 0) {
      return new IllegalMove('wrong-phase', `${player.name} has no ship left to place`, 'Remove this move.');
    }
    const error = this.sharedBoard.findPlacementError(player, cell);
    if (error) return error;
    player.unplacedCount--;
    player.addShip(cell);
    const placedEvent: GameEvent = { type: 'placed', player: player.name, cell: formatCell(this.spec.board, cell) };
    return [placedEvent, player.createStandingEvent(), ...this.endPreparationIfReady()];
  }

  private playPowerUp(powerUp: PowerUp, cells: readonly number[]): GameEvent[] | IllegalMove {
    const error = this.sharedBoard.findPurchaseError(this.currentPlayer, powerUp, cells);
    if (error) return error;
    const events = this.sharedBoard.buyPowerUp(this.currentPlayer, powerUp, cells);
    if (powerUp === 'multishot') events.push(...this.fireAndEndTurn(cells));
    return events;
  }

  private fireAndEndTurn(cells: readonly number[]): GameEvent[] {
    const events: GameEvent[] = [];
    for (const cell of cells) {
      events.push(...this.sharedBoard.fireShot(this.currentPlayer, cell));
      this.endGameIfDecided();
      if (this.hasEnded()) return events;
    }
    events.push(this.startTurnAfter(this.currentSeat));
    return events;
  }

  private removePlayer(player: RoyalePlayer): GameEvent[] {
    if (!player.isActive) return [];
    player.leaveGame();
    const events: GameEvent[] = [{ type: 'left', player: player.name }, player.createStandingEvent()];
    if (this.phase === 'preparation') return [...events, ...this.endPreparationIfReady()];
    this.endGameIfDecided();
    if (!this.hasEnded() && player === this.currentPlayer) events.push(this.startTurnAfter(this.currentSeat));
    return events;
  }

  /** Excess seconds carry over from one turn to the next, but not from the preparation to the first turn. */
  private advanceClock(seconds: number, player: string | undefined): GameEvent[] {
    const events: GameEvent[] = [{ type: 'waited', player, seconds }];
    if (this.phase === 'preparation' && seconds >= this.secondsLeft) return [...events, ...this.endPreparation()];
    let remainingSeconds = seconds;
    while (remainingSeconds >= this.secondsLeft) {
      remainingSeconds -= this.secondsLeft;
      events.push({ type: 'timeout', player: this.currentPlayer.name });
      events.push(this.startTurnAfter(this.currentSeat));
    }
    this.elapsedSeconds += remainingSeconds;
    if (remainingSeconds > 0) events.push({ type: 'clock', secondsLeft: this.secondsLeft });
    return events;
  }

  private hasUnplacedShips(): boolean {
    return this.players.some(({ unplacedCount }) => unplacedCount > 0);
  }

  private endPreparationIfReady(): GameEvent[] {
    return this.hasUnplacedShips() ? [] : this.endPreparation();
  }

  /** Discards any unplaced ships, and starts the first turn unless fewer than two players have ships. */
  private endPreparation(): GameEvent[] {
    const events: GameEvent[] = [];
    for (const player of this.players) {
      if (player.unplacedCount === 0) continue;
      events.push({ type: 'unplaced', player: player.name, ships: player.unplacedCount });
      player.unplacedCount = 0;
      if (!player.isActive) events.push({ type: 'out', player: player.name });
    }
    this.phase = 'play';
    this.endGameIfDecided();
    // Searching from the preceding seat selects the first seat or, if its player is eliminated, the next active one.
    if (!this.hasEnded()) events.push({ ...this.startTurnAfter(this.currentSeat - 1), first: true });
    return events;
  }

  private endGameIfDecided(): void {
    let activeCount = 0;
    for (const { isActive } of this.players) if (isActive) activeCount++;
    if (activeCount < 2) this.phase = 'ended';
  }

  /** Starts the turn of the first active player after `seat`, and returns the `turn` event. */
  private startTurnAfter(seat: number): Extract<RoyaleEvent, { type: 'turn' }> {
    const nextPlayer = findNextPlayer(this.players, seat, ({ isActive }) => isActive) as RoyalePlayer;
    this.currentSeat = this.players.indexOf(nextPlayer);
    this.elapsedSeconds = 0;
    return { type: 'turn', player: nextPlayer.name, secondsLeft: this.secondsLeft };
  }
}
