import { getFleetCellCount } from '../../core/fleet.ts';
import type { Random } from '../../core/random.ts';
import { BoardState } from '../../games/own-board/board-state.ts';
import * as Outcome from '../../games/own-board/outcome.ts';
import { type BoardSetup, getMaxShotCount } from '../../games/own-board/rules.ts';
import { formatShotCapReason } from '../../runner/match.ts';
import { getShotCell, isTorpedoShot } from '../../strategies/own-board/shot-encoding.ts';
import { type MissBatchTarget, NO_SHOT, type ShotStrategy } from '../../strategies/own-board/shot-strategy.ts';
import { recordVolleyOutcome, recordVolleyShot } from '../../strategies/own-board/volley-shots.ts';
import { OutOfMovesError } from '../../strategies/strategy.ts';
import type { SeatResult } from '../batch.ts';
import * as GameStatus from '../game-status.ts';

/** More turns than any game has. Unlike `Infinity`, V8 keeps this value a small integer. */
const INFINITE_TURNS = 2 ** 29;
const OUT_OF_MOVES_REASON = new OutOfMovesError().message;

/**
 * One `ShotStrategy` firing at one layout after another, without events or allocation. After a game, the instance
 * itself is that game's `SeatResult`.
 *
 * The hottest methods, here and in the strategies, are arrow properties: while a class has only one instance, V8
 * specializes such a closure for that instance and treats its arrays as constants.
 */
export class Shooter implements SeatResult, MissBatchTarget {
  status: GameStatus.Code = GameStatus.LOST;
  shotCount = 0;
  hitCount = 0;
  reason: string | undefined;
  readonly encodedShots: Int32Array;
  /** The zero-based turn in which this shooter ended the game, or `INFINITE_TURNS` if it has not. */
  finalTurnIndex = INFINITE_TURNS;
  /** The number of repeats among the shots that `playVolley` has fired in this game. */
  volleyRepeatCount = 0;
  /** The board that this shooter fires at. */
  readonly boardState: BoardState;
  private readonly setup: BoardSetup;
  private readonly strategy: ShotStrategy;
  private readonly randomBySeat: readonly Random[];
  /** For each hit, its index in `encodedShots`. */
  private readonly hitShotIndexes: Int32Array;
  private readonly maxShotCount: number;
  private readonly fleetCellCount: number;
  /** 1 under `turns: again-on-hit`, otherwise 0. */
  private readonly extraShotsPerHit: number;
  private random: Random;
  private readonly openStream = (): Random => this.random;
  private torpedoCount = 0;
  private turnLimit = 0;

  constructor(setup: BoardSetup, strategy: ShotStrategy, randomBySeat: readonly Random[]) {
    this.setup = setup;
    this.strategy = strategy;
    this.randomBySeat = randomBySeat;
    this.boardState = new BoardState(setup, false);
    this.maxShotCount = getMaxShotCount(setup);
    this.fleetCellCount = getFleetCellCount(setup.fleet);
    this.encodedShots = new Int32Array(this.maxShotCount);
    this.hitShotIndexes = new Int32Array(this.maxShotCount);
    this.extraShotsPerHit = Number(setup.rules.turns === 'again-on-hit');
    this.random = randomBySeat[0];
  }

  /** Whether this shooter has reached `shotLimit`. That does not end the game: the opponent may still have shots. */
  get isOutOfShots(): boolean {
    return this.shotCount === this.setup.rules.shotLimit;
  }

  /** Whether this shooter has sunk the fleet or has failed to finish. */
  get hasEndedGame(): boolean {
    return this.finalTurnIndex !== INFINITE_TURNS;
  }

  /** Starts game `gameNumber` in `seat`, against the layout that begins at `layouts[offset]`. */
  readonly startGame = (gameNumber: number, seat: number, layouts: Int32Array, offset: number): void => {
    this.random = this.randomBySeat[seat];
    this.random.restart(gameNumber);
    this.boardState.loadLayout(layouts, offset);
    this.strategy.reset(this.openStream);
    this.torpedoCount = this.setup.rules.torpedoes;
    this.shotCount = 0;
    this.hitCount = 0;
    this.volleyRepeatCount = 0;
    this.turnLimit = 0;
    this.status = GameStatus.LOST;
    this.reason = undefined;
    this.finalTurnIndex = INFINITE_TURNS;
  };

  /** Fires until this shooter has completed `turnLimit` turns in total, has sunk the fleet, or has no shot left. */
  readonly playUntilTurn = (turnLimit: number): void => {
    const { boardState, strategy, maxShotCount, extraShotsPerHit } = this;
    this.turnLimit = turnLimit;
    // Under `recovery` a miss can change the board, so each one needs a report.
    const canBatchMisses = !this.setup.rules.recovery;
    for (;;) {
      if (canBatchMisses) strategy.fireMisses?.(this);
      const completedTurnCount = this.shotCount - this.hitCount * extraShotsPerHit;
      if (completedTurnCount >= turnLimit) return;
      const shot = this.shotCount < maxShotCount ? strategy.chooseShot(this.torpedoCount) : NO_SHOT;
      if (shot === NO_SHOT) break;
      // A shot without a torpedo equals its cell. Not decoding it avoids two checks of imported bindings in V8.
      const isTorpedo = this.torpedoCount > 0 && isTorpedoShot(shot);
      if (isTorpedo) this.torpedoCount--;
      const report = boardState.fireShot(isTorpedo ? getShotCell(shot) : shot, isTorpedo);
      // Branchless: the entry is always written, but `hitCount` moves past it only for `HIT` and `SUNK`.
      this.hitShotIndexes[this.hitCount] = this.shotCount;
      this.hitCount += report.outcome >> 1;
      this.encodedShots[this.shotCount++] = shot;
      if (boardState.afloatCount === 0) break;
      strategy.recordShot(report);
    }
    this.recordResult();
  };

  /** Plays one more turn of a game without `salvo`. */
  playTurn(): void {
    this.playUntilTurn(this.turnLimit + 1);
  }

  /** Plays one turn under `salvo`: chooses `size` shots, and only then fires them and reports their outcomes. */
  playVolley(size: number): void {
    const { boardState, strategy, encodedShots } = this;
    const fullEndIndex = this.shotCount + size;
    let endIndex = this.shotCount;
    while (endIndex < fullEndIndex && endIndex < this.maxShotCount) {
      // `salvo` excludes torpedoes, so each shot equals its cell.
      const cell = strategy.chooseShot(0);
      if (cell === NO_SHOT) break;
      recordVolleyShot(strategy, cell);
      encodedShots[endIndex++] = cell;
    }
    while (this.shotCount < endIndex) {
      const report = boardState.fireShot(encodedShots[this.shotCount++], false);
      this.hitCount += report.outcome >> 1;
      this.volleyRepeatCount += Number(report.outcome === Outcome.REPEAT);
      if (boardState.afloatCount > 0) recordVolleyOutcome(strategy, report);
    }
    if (endIndex < fullEndIndex) this.recordUnfinishedGame();
  }

  fireMisses(queue: Uint16Array, length: number, onConsumed?: (cell: number) => void): number {
    const shotCountLimit = Math.min(this.maxShotCount, this.turnLimit + this.hitCount * this.extraShotsPerHit);
    return this.boardState.fireMisses(queue, length, this, shotCountLimit, onConsumed);
  }

  /**
   * Plays a whole solo game, and may leave `encodedShots` unfilled unless `needsShots`. A strategy with a `fixedOrder`
   * needs no simulation: it wins on the last ship cell in that order.
   */
  playToEnd(needsShots: boolean): void {
    const { fixedOrder } = this.strategy;
    if (fixedOrder) {
      const winningShotCount = fixedOrder.length - this.boardState.countLeadingMisses(fixedOrder);
      if (winningShotCount <= this.maxShotCount) {
        this.shotCount = winningShotCount;
        this.hitCount = this.fleetCellCount;
        this.status = GameStatus.WON;
        if (needsShots) this.copyShots(fixedOrder);
        return;
      }
    }
    this.playUntilTurn(INFINITE_TURNS);
  }

  /** Discards the shots fired after `opponent` ended the game, and sets `status` to the opposite of its result. */
  truncateAfterOpponent(opponent: Shooter): void {
    while (this.shotCount > 0 && this.getLastShotTurnIndex() > opponent.finalTurnIndex) {
      this.hitCount -= Number(this.isLastShotHit());
      this.shotCount--;
    }
    this.status = opponent.status === GameStatus.WON ? GameStatus.LOST : GameStatus.WON;
    this.reason = undefined;
  }

  private copyShots(fixedOrder: Uint16Array): void {
    const lastIndex = fixedOrder.length - 1;
    for (let index = 0; index < this.shotCount; index++) this.encodedShots[index] = fixedOrder[lastIndex - index];
  }

  private recordResult(): void {
    if (this.boardState.afloatCount === 0) {
      this.status = GameStatus.WON;
      this.finalTurnIndex = this.getLastShotTurnIndex();
    } else if (!this.isOutOfShots) {
      this.recordUnfinishedGame();
    }
  }

  private recordUnfinishedGame(): void {
    this.status = GameStatus.UNFINISHED;
    this.reason = this.shotCount === this.maxShotCount ? formatShotCapReason(this.maxShotCount) : OUT_OF_MOVES_REASON;
    this.finalTurnIndex = this.shotCount - this.hitCount * this.extraShotsPerHit;
  }

  private isLastShotHit(): boolean {
    return this.hitCount > 0 && this.hitShotIndexes[this.hitCount - 1] === this.shotCount - 1;
  }

  private getLastShotTurnIndex(): number {
    const earlierHitCount = this.hitCount - Number(this.isLastShotHit());
    return this.shotCount - 1 - earlierHitCount * this.extraShotsPerHit;
  }
}
