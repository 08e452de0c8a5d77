import { getCellAt } from '../../core/board.ts';
import { formatCell } from '../../core/coordinates.ts';
import { createLayoutEvents, type GameEvent, isHitOrSunk } from '../events.ts';
import type { Game } from '../game.ts';
import { findOffBoardError, findOutOfTurnError, IllegalMove } from '../illegal-move.ts';
import type { Move } from '../move.ts';
import type { Result } from '../result.ts';
import type { OwnBoardEvent, OwnBoardTurn } from './events.ts';
import { buildOwnBoardResult } from './result.ts';
import type { OwnBoardSpec } from './rules.ts';
import { createSeatStates, restoreSavedPosition, type SeatState } from './seat-state.ts';
import { applyShot, createShotEvent, type ShotRequest } from './shot-events.ts';
import { ShotLog, type ShotLogEntry } from './shot-log.ts';
import { hasShipsAfloat, TurnOrder, type Volley } from './turn-order.ts';

/** A game in which each player has a board. `BoardState` resolves each shot, and `TurnOrder` decides who moves next. */
export class OwnBoardGame implements Game {
  private readonly spec: OwnBoardSpec;
  private readonly seats: readonly SeatState[];
  private readonly turnOrder: TurnOrder<SeatState>;
  private readonly shotLog = new ShotLog();

  constructor(spec: OwnBoardSpec, firstSeat: number) {
    this.spec = spec;
    this.seats = createSeatStates(spec);
    this.turnOrder = new TurnOrder(spec, this.seats, this.seats[firstSeat]);
  }

  start(): GameEvent[] {
    const { spec, turnOrder } = this;
    const events = createLayoutEvents(spec);
    if (spec.savedPosition) {
      events.push(restoreSavedPosition(spec, turnOrder.currentPlayer, spec.savedPosition));
      // Ends the game if the saved position is already won or out of shots.
      turnOrder.endTurn();
    }
    if (!this.hasEnded()) events.push({ ...this.createTurnEvent(), first: true });
    return events;
  }

  playMove(move: Move): GameEvent[] | IllegalMove {
    const outOfTurnError = findOutOfTurnError(move, this.turnOrder.currentPlayer.name);
    if (outOfTurnError) return outOfTurnError;
    return move.keyword === 'undo' ? this.undoShots() : this.playShot(move);
  }

  skipTurn(): GameEvent[] {
    const { currentPlayer, volley } = this.turnOrder;
    const events: GameEvent[] = [];
    this.turnOrder.endTurn();
    this.appendTurnChange(events, currentPlayer, volley);
    return events;
  }

  getPlayersToMove(): readonly string[] {
    return this.hasEnded() ? [] : [this.turnOrder.currentPlayer.name];
  }

  getTurn(player: string): OwnBoardTurn {
    const { defaultTarget, currentPlayer, volley, shotsLeft } = this.turnOrder;
    const turn: OwnBoardTurn = {
      type: 'turn',
      player,
      expects: 'shot',
      target: defaultTarget.name,
      torpedoes: currentPlayer.torpedoCount,
    };
    if (volley) {
      const pendingCells = this.shotLog.getLastCells(volley.size - shotsLeft);
      turn.shotsLeft = shotsLeft;
      turn.pending = pendingCells.map((cell) => formatCell(this.spec.board, cell));
    }
    return turn;
  }

  getDefaultPlayer(): string {
    return this.turnOrder.currentPlayer.name;
  }

  hasEnded(): boolean {
    return this.turnOrder.status !== 'unfinished';
  }

  getResult(viewer?: string): Result {
    return buildOwnBoardResult({ spec: this.spec, seats: this.seats, turnOrder: this.turnOrder }, viewer);
  }

  private playShot(move: Move): GameEvent[] | IllegalMove {
    const { spec, turnOrder } = this;
    const { currentPlayer, volley } = turnOrder;
    const target = this.resolveTarget(move.target);
    if (target instanceof IllegalMove) return target;
    const error = findOffBoardError(spec.board, move.cells) ?? this.findTorpedoError(move);
    if (error) return error;

    const cell = getCellAt(spec.board, move.cells[0]);
    const isTorpedo = move.torpedo === true;
    const shot: ShotRequest = { player: currentPlayer.name, target: target.name, cell, torpedo: isTorpedo };
    const isRepeat = target.boardState.isRepeatShot(cell, isTorpedo);
    if (isRepeat && spec.rules.repeatShots !== 'waste') return this.ignoreOrRejectRepeat(shot);

    target.boardState.saveCheckpoint();
    const events = applyShot(spec, target.boardState, shot);
    const isHit = isHitOrSunk(events[0].result);
    const entry = { shooterSeat: currentPlayer.index, targetSeat: target.index, cell, isTorpedo, isHit, isRepeat };
    this.shotLog.push(entry);
    this.updateCounters(entry, 1);
    turnOrder.advanceAfterShot(isHit);
    this.appendTurnChange(events, currentPlayer, volley);
    return events;
  }

  /** Returns the seat that a shot names with `@`, or the default target if `name` is undefined. */
  private resolveTarget(name: string | undefined): SeatState | IllegalMove {
    const { currentPlayer, defaultTarget } = this.turnOrder;
    if (name === undefined || name === defaultTarget.name) return defaultTarget;
    const target = this.seats.find((seat) => seat.name === name) as SeatState;
    if (target !== currentPlayer && hasShipsAfloat(target)) return target;
    const message = target === currentPlayer ? `${name} cannot fire at their own board` : `${name} has no ships left`;
    return new IllegalMove('bad-target', message, 'After "@", name an opponent who has a ship afloat.');
  }

  private findTorpedoError({ torpedo }: Move): IllegalMove | undefined {
    if (!torpedo || this.turnOrder.currentPlayer.torpedoCount > 0) return undefined;
    const hint = 'Remove the "T" prefix, or raise the rule "torpedoes".';
    return new IllegalMove('no-torpedoes', 'no torpedoes available', hint);
  }

  private ignoreOrRejectRepeat(shot: ShotRequest): GameEvent[] | IllegalMove {
    const { board, rules } = this.spec;
    if (rules.repeatShots === 'ignore') return [{ ...createShotEvent(board, shot, 'repeat'), counted: false }];
    const message = `${formatCell(board, shot.cell)} has already been fired at`;
    const hint = 'Choose another cell, or set the rule "repeatShots" to waste or ignore.';
    return new IllegalMove('repeat-shot', message, hint);
  }

  /**
   * Undoes the last scripted shot and all later shots. Undoing only a strategy's shot would have no effect, because the
   * strategy would fire again at once.
   */
  private undoShots(): GameEvent[] | IllegalMove {
    const { seats, turnOrder, spec } = this;
    const { currentPlayer, volley } = turnOrder;
    const entries = this.shotLog.popThroughLast(({ shooterSeat }) => seats[shooterSeat].isScripted);
    if (entries.length === 0) {
      return new IllegalMove('nothing-to-undo', 'there is no shot to take back', 'Remove this "undo".');
    }
    const events: GameEvent[] = [];
    for (const entry of entries) {
      const shooter = seats[entry.shooterSeat];
      const target = seats[entry.targetSeat];
      target.boardState.restoreCheckpoint();
      this.updateCounters(entry, -1);
      turnOrder.rewindToShooter(shooter);
      const cell = formatCell(spec.board, entry.cell);
      events.push({ type: 'undo', player: currentPlayer.name, shooter: shooter.name, target: target.name, cell });
    }
    if (this.hasTurnChanged(currentPlayer, volley)) events.push(this.createTurnEvent());
    return events;
  }

  /** Applies a shot to the seats' counters if `delta` is 1, and reverts it if `delta` is -1. */
  private updateCounters({ shooterSeat, targetSeat, isHit, isTorpedo, isRepeat }: ShotLogEntry, delta: 1 | -1): void {
    const shooter = this.seats[shooterSeat];
    shooter.shotCount += delta;
    if (isHit) shooter.hitCount += delta;
    if (isTorpedo) shooter.torpedoCount -= delta;
    if (!isRepeat) this.seats[targetSeat].receivedShotCount += delta;
  }

  /** Appends a `volley` event if `previousVolley` has ended, and a `turn` event if a new turn has started. */
  private appendTurnChange(events: GameEvent[], previousPlayer: SeatState, previousVolley: Volley | undefined): void {
    if (this.turnOrder.volley !== previousVolley) events.push({ type: 'volley', player: previousPlayer.name });
    if (!this.hasEnded() && this.hasTurnChanged(previousPlayer, previousVolley)) events.push(this.createTurnEvent());
  }

  private hasTurnChanged(previousPlayer: SeatState, previousVolley: Volley | undefined): boolean {
    return this.turnOrder.currentPlayer !== previousPlayer || this.turnOrder.volley !== previousVolley;
  }

  private createTurnEvent(): Extract<OwnBoardEvent, { type: 'turn' }> {
    const { currentPlayer, volley, shotsLeft } = this.turnOrder;
    const player = currentPlayer.name;
    return volley ? { type: 'turn', player, shotsLeft } : { type: 'turn', player };
  }
}
