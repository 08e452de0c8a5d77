import { getCellCount } from '../../core/board.ts';
import type { Status } from '../result.ts';
import { findNextPlayer } from '../seats.ts';
import type { BoardState } from './board-state.ts';
import type { BoardSetup } from './rules.ts';

/** What `TurnOrder` reads of a player. Single games and comparisons each implement it. */
export interface TurnOrderSeat {
  readonly index: number;
  /** The player's own board. */
  readonly boardState: BoardState;
  readonly shotCount: number;
  readonly hitCount: number;
  /** Under `salvo`, the number of cells of `boardState` that have been fired at. */
  readonly receivedShotCount: number;
}

export function hasShipsAfloat({ boardState }: TurnOrderSeat): boolean {
  return boardState.afloatCount > 0;
}

/** A turn under `salvo`, with a snapshot of the counters at its start. */
export interface Volley {
  readonly shooter: TurnOrderSeat;
  /** The number of shots. */
  readonly size: number;
  readonly initialShotCount: number;
  readonly initialHitCount: number;
  readonly initialTargetAfloatCount: number;
}

/** Decides whose turn it is, how many shots the turn has, and when the game ends. */
export class TurnOrder<Seat extends TurnOrderSeat> {
  currentPlayer: Seat;
  status: Status = 'unfinished';
  private readonly setup: BoardSetup;
  private readonly seats: readonly Seat[];
  private readonly firstPlayer: Seat;
  /** Every volley started so far, so that `undo` can return to an earlier one. */
  private readonly volleys: Volley[] = [];

  constructor(setup: BoardSetup, seats: readonly Seat[], firstPlayer: Seat) {
    this.setup = setup;
    this.seats = seats;
    this.firstPlayer = firstPlayer;
    this.currentPlayer = firstPlayer;
    this.startTurn(firstPlayer);
  }

  /** The volley in progress, if any. */
  get volley(): Volley | undefined {
    return this.status === 'unfinished' ? this.volleys.at(-1) : undefined;
  }

  /** The number of shots remaining in the volley, or 0 if no volley is in progress. */
  get shotsLeft(): number {
    const { volley } = this;
    return volley ? volley.initialShotCount + volley.size - this.currentPlayer.shotCount : 0;
  }

  get winner(): Seat | undefined {
    if (this.status !== 'won') return undefined;
    // A solo player wins by sinking the only fleet, so no seat has ships afloat.
    return this.seats.find(hasShipsAfloat) ?? this.currentPlayer;
  }

  /**
   * The target of a shot that names none. With two players it is the opponent even if their fleet is sunk, because a
   * volley is always fired in full. It is `currentPlayer` in a solo game, and when all of several opponents are sunk.
   */
  get defaultTarget(): Seat {
    const { seats, currentPlayer } = this;
    if (seats.length === 1) return currentPlayer;
    if (seats.length === 2) return seats[1 - currentPlayer.index];
    return findNextPlayer(seats, currentPlayer.index, hasShipsAfloat) ?? currentPlayer;
  }

  /** Ends the turn after a counted shot, unless the volley continues or `again-on-hit` grants another shot. */
  advanceAfterShot(isHit: boolean): void {
    if (this.shotsLeft !== 0) return;
    const earnsExtraShot = isHit && this.setup.rules.turns === 'again-on-hit';
    if (earnsExtraShot && this.hasShotsRemaining(this.currentPlayer) && !this.hasSunkAllTargets()) return;
    this.endTurn();
  }

  /** Starts the next turn, or ends the game by setting `status`. */
  endTurn(): void {
    if (this.hasSunkAllTargets()) {
      this.startReplyOrEndGame();
    } else if (!hasShipsAfloat(this.currentPlayer)) {
      // This turn was the reply under `equalTurns`, and the first player's fleet survived it.
      this.status = 'won';
    } else {
      this.startNextTurnOrEndGame();
    }
  }

  /** Returns to the turn that contained an undone shot of `shooter`, whose counters must already be reverted. */
  rewindToShooter(shooter: Seat): void {
    this.currentPlayer = shooter;
    const volleyIndex = this.volleys.findLastIndex(
      (volley) => volley.shooter === shooter && volley.initialShotCount <= shooter.shotCount,
    );
    this.volleys.length = volleyIndex + 1;
  }

  /** Under `equalTurns`, the second player still gets a turn, the reply, in the round in which their fleet sinks. */
  private startReplyOrEndGame(): void {
    const { seats, currentPlayer, firstPlayer, defaultTarget } = this;
    if (this.setup.rules.equalTurns && currentPlayer === firstPlayer && this.hasShotsRemaining(defaultTarget)) {
      this.startTurn(defaultTarget);
    } else {
      this.status = seats.length === 1 || hasShipsAfloat(currentPlayer) ? 'won' : 'draw';
    }
  }

  private startNextTurnOrEndGame(): void {
    const { seats, currentPlayer } = this;
    const canMove = (seat: Seat): boolean => hasShipsAfloat(seat) && this.hasShotsRemaining(seat);
    const nextPlayer = findNextPlayer(seats, currentPlayer.index, canMove);
    if (nextPlayer) this.startTurn(nextPlayer);
    else this.status = seats.length === 1 ? 'lost' : 'draw';
  }

  private startTurn(player: Seat): void {
    const { board, rules } = this.setup;
    this.currentPlayer = player;
    if (rules.salvo === null) return;
    const target = this.defaultTarget;
    const nominalSize = rules.salvo === 'ships' ? this.countFiringShips() : rules.salvo;
    const unfiredCellCount = getCellCount(board) - target.receivedShotCount;
    const remainingShotCount = (rules.shotLimit ?? Number.POSITIVE_INFINITY) - player.shotCount;
    this.volleys.push({
      shooter: player,
      size: Math.min(nominalSize, unfiredCellCount, remainingShotCount),
      initialShotCount: player.shotCount,
      initialHitCount: player.hitCount,
      initialTargetAfloatCount: target.boardState.afloatCount,
    });
  }

  /** Under `equalTurns` both volleys of a round are simultaneous, so ships sunk by the first volley still fire. */
  private countFiringShips(): number {
    const { currentPlayer, firstPlayer, volley: previousVolley } = this;
    const followsFirstPlayer = currentPlayer !== firstPlayer && previousVolley?.shooter === firstPlayer;
    if (this.setup.rules.equalTurns && followsFirstPlayer) return previousVolley.initialTargetAfloatCount;
    return currentPlayer.boardState.afloatCount;
  }

  private hasSunkAllTargets(): boolean {
    const { defaultTarget, currentPlayer, seats } = this;
    const isLastSurvivor = seats.length > 1 && defaultTarget === currentPlayer;
    return isLastSurvivor || !hasShipsAfloat(defaultTarget);
  }

  private hasShotsRemaining({ shotCount }: Seat): boolean {
    return shotCount !== this.setup.rules.shotLimit;
  }
}
