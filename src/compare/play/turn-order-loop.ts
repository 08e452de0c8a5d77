// The fast runner's loop for rules under which one player's turns depend on the other's, or a turn is a volley. The
// `TurnOrder` of a single game decides who fires, how many shots, and when the game ends.
import type { BoardState } from '../../games/own-board/board-state.ts';
import type { BoardSetup, OwnBoardRules } from '../../games/own-board/rules.ts';
import { TurnOrder, type TurnOrderSeat } from '../../games/own-board/turn-order.ts';
import * as GameStatus from '../game-status.ts';
import type { Shooter } from './shooter.ts';

/** Returns whether games under `rules` must be played by a `TurnOrderLoop`. */
export function needsTurnOrder({ salvo, equalTurns }: OwnBoardRules): boolean {
  return salvo !== null || equalTurns;
}

/** Presents a `Shooter` as a seat. The seat's own board belongs to the shooter that fires at it. */
class ShooterSeat implements TurnOrderSeat {
  readonly index: number;
  readonly shooter: Shooter;
  readonly boardState: BoardState;
  private readonly attacker: Shooter;

  /** In a solo game, `attacker` is `shooter`. */
  constructor(index: number, shooter: Shooter, attacker: Shooter) {
    this.index = index;
    this.shooter = shooter;
    this.attacker = attacker;
    this.boardState = attacker.boardState;
  }

  get shotCount(): number {
    return this.shooter.shotCount;
  }

  get hitCount(): number {
    return this.shooter.hitCount;
  }

  get receivedShotCount(): number {
    return this.attacker.shotCount - this.attacker.volleyRepeatCount;
  }
}

/** Plays the games of one or two shooters, one turn at a time. */
export class TurnOrderLoop {
  private readonly setup: BoardSetup;
  private readonly seats: readonly ShooterSeat[];

  /** `shooters` is indexed by seat. */
  constructor(setup: BoardSetup, shooters: readonly Shooter[]) {
    this.setup = setup;
    const attackers = shooters.toReversed();
    this.seats = shooters.map((shooter, index) => new ShooterSeat(index, shooter, attackers[index]));
  }

  /** Plays the game that the shooters have started, and sets the `status` of each. */
  playGame(firstSeat: number): void {
    const turnOrder = new TurnOrder(this.setup, this.seats, this.seats[firstSeat]);
    while (turnOrder.status === 'unfinished') {
      const { currentPlayer, volley } = turnOrder;
      const { shooter } = currentPlayer;
      if (volley) shooter.playVolley(volley.size);
      else shooter.playTurn();
      if (shooter.status === GameStatus.UNFINISHED) {
        this.recordWinByDefault(currentPlayer);
        return;
      }
      turnOrder.endTurn();
    }
    const { status, winner } = turnOrder;
    const nonWinnerStatus = status === 'draw' ? GameStatus.DRAW : GameStatus.LOST;
    for (const seat of this.seats) seat.shooter.status = seat === winner ? GameStatus.WON : nonWinnerStatus;
  }

  private recordWinByDefault(unfinishedSeat: ShooterSeat): void {
    for (const seat of this.seats) {
      if (seat !== unfinishedSeat) seat.shooter.status = GameStatus.WON;
    }
  }
}
