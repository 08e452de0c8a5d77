import { BattleshipError, type Issue, type SourceLocation } from '../core/issue.ts';
import { formatCount } from '../core/text-format.ts';
import type { PublicGameConfig } from '../games/events.ts';
import type { GameKind, GameSpec } from '../games/game.ts';
import { createPublicConfig, getGameKind, isGameKind } from '../games/kinds.ts';
import type { Result } from '../games/result.ts';
import type { Notation } from '../input/moves/notation.ts';
import { ResponsePayload } from '../input/moves/payload-parser.ts';
import type { ScriptItem } from '../input/moves/script.ts';
import { type BotFailure, Forfeit } from '../strategies/forfeit.ts';
import { type LoadedStrategy, OutOfMovesError } from '../strategies/strategy.ts';
import { type GameListener, type GameSetup, MoveExecutor } from './move-executor.ts';
import { StrategySeat } from './strategy-seat.ts';

export interface MatchSetup extends GameSetup {
  readonly notation: Notation;
  readonly script: Iterable<ScriptItem>;
  /** Indexed by seat. A seat without a strategy makes only scripted moves. */
  readonly strategies: readonly (LoadedStrategy | undefined)[];
}

export interface MatchListener extends GameListener {
  /** Called before each move. If it returns a promise, the game waits for it, for example until output is flushed. */
  applyBackpressure?(): Promise<void> | undefined;
}

/** How the strategy of `player` ended a game early: it forfeited, or it reached the shot cap or ran out of moves. */
export type EarlyEnd =
  | { readonly type: 'forfeit'; readonly player: string; readonly failure: BotFailure }
  | { readonly type: 'unfinished'; readonly player: string; readonly reason: string };

/** Plays one game of any kind. It chooses the source of each move, script or strategy, and `MoveExecutor` plays it. */
export class Match {
  earlyEnd: EarlyEnd | undefined;
  /** The spec of the setup, updated with the fleets that strategies have placed. */
  spec: GameSpec;
  private readonly setup: MatchSetup;
  private readonly listener: MatchListener;
  private readonly kind: GameKind;
  private readonly publicConfig: PublicGameConfig;
  private readonly seats: StrategySeat[] = [];
  private readonly executor: MoveExecutor;
  private readonly shotCap: number;

  constructor(setup: MatchSetup, listener: MatchListener) {
    const { spec, streams, strategies, notation } = setup;
    this.setup = setup;
    this.listener = listener;
    this.spec = spec;
    this.kind = getGameKind(spec);
    this.shotCap = this.kind.getMaxTurnCount(spec);
    this.publicConfig = createPublicConfig(spec);
    const seatContext = { spec, publicConfig: this.publicConfig, streams, notation };
    for (const [index, strategy] of strategies.entries()) {
      if (strategy) this.seats.push(new StrategySeat(strategy, index, seatContext));
    }
    this.executor = new MoveExecutor(setup, this.seats, listener);
  }

  get issues(): readonly Issue[] {
    return this.executor.checker.issues;
  }

  /** The location of the first scripted move that was rejected or never played. */
  get firstDroppedLocation(): SourceLocation | undefined {
    return this.executor.firstDroppedLocation;
  }

  getResult(viewer?: string): Result {
    return this.executor.getResult(viewer);
  }

  /**
   * Plays until neither the script nor a strategy has a move. Illegal moves, forfeits and failed expectations are
   * collected in `issues`. Throws a `BattleshipError` if a bot cannot be started.
   */
  async playGame(): Promise<void> {
    const { executor, spec } = this;
    executor.emitEvents(spec.players.map(({ name }, seat) => ({ type: 'validated', player: name, seat: seat + 1 })));
    this.listener.handleEvent({ type: 'setup', ...this.publicConfig });
    if (isGameKind(spec, 'own-board') && spec.rules.placing === 'own') await this.placeFleets();
    if (!executor.haltReason) executor.startGame();
    await this.playMoves();
    executor.finishGame(this.findWinnerByDefault());
  }

  /** Asks each strategy whose seat has no fixed layout for its fleet, and recreates the game with those fleets. */
  private async placeFleets(): Promise<void> {
    for (const seat of this.seats) {
      // This repeats only if `recoverFromFailure` requests a retry.
      while (this.spec.players[seat.index].hasRandomLayout && !this.executor.haltReason) {
        try {
          this.spec = await seat.placeFleet(this.spec);
        } catch (error) {
          await this.handleStrategyError(seat, error);
        }
      }
    }
    this.executor.game = this.kind.createGame(this.spec, this.setup.streams);
  }

  /** A strategy moves whenever it is its player's turn, unless the next scripted move names that player. */
  private async playMoves(): Promise<void> {
    const { executor } = this;
    const script = this.iterateScript();
    let scriptItem = script.next().value;
    while (executor.haltReason !== 'aborted') {
      // Each `await` in this loop is conditional, because an `await` costs more than a built-in's move.
      const backpressure = this.listener.applyBackpressure?.();
      if (backpressure) await backpressure;

      const seat = scriptItem instanceof ResponsePayload ? undefined : this.selectSeatToMove();
      const isOverridden = seat !== undefined && scriptItem?.player === seat.playerName;
      // An overridden strategy is still asked once, so that after loading a save its state matches the original game's.
      const isStrategyNext = seat !== undefined && (!isOverridden || !seat.pendingMove);
      if (isStrategyNext) {
        try {
          const pendingReply = seat.pendingMove ? undefined : seat.requestMove(executor.game.getTurn(seat.playerName));
          if (pendingReply) await pendingReply;
          if (!isOverridden) executor.playPendingMove(seat);
        } catch (error) {
          await this.handleStrategyError(seat, error);
        }
      } else if (scriptItem) {
        if (scriptItem instanceof ResponsePayload) executor.checkResponsePayload(scriptItem);
        else executor.playScriptedMove(scriptItem);
        scriptItem = script.next().value;
      } else {
        break;
      }
    }
    executor.firstDroppedLocation ??= scriptItem?.location;
  }

  /** Yields the script's items, or the kind's default moves if it has none, with multi-turn moves split into turns. */
  private *iterateScript(): Generator<ScriptItem, undefined> {
    const { executor, setup } = this;
    const { game } = executor;
    let isScriptEmpty = true;
    for (const item of setup.script) {
      isScriptEmpty = false;
      if (game.splitMove && !(item instanceof ResponsePayload) && !executor.hasEnded(item)) yield* game.splitMove(item);
      else yield item;
    }
    if (!isScriptEmpty) return;
    const defaultMoves = this.kind.getDefaultMoves?.(setup.spec) ?? [];
    for (const move of defaultMoves) yield* game.splitMove?.(move) ?? [move];
  }

  /** Returns the first strategy whose turn it is. If that one has reached `shotCap`, stops the game instead. */
  private selectSeatToMove(): StrategySeat | undefined {
    if (this.seats.length === 0 || this.executor.haltReason) return undefined;
    const playersToMove = this.executor.game.getPlayersToMove();
    const seat = this.seats.find(({ playerName }) => playersToMove.includes(playerName));
    if (!seat || seat.shotCount < this.shotCap) return seat;
    this.stopUnfinished(seat, formatShotCapReason(this.shotCap));
    return undefined;
  }

  /** Records a `Forfeit` or an `OutOfMovesError` from the strategy in `seat`, and rethrows any other `error`. */
  private async handleStrategyError(seat: StrategySeat, error: unknown): Promise<void> {
    if (error instanceof Forfeit) await this.retryOrForfeit(seat, error.failure);
    else if (error instanceof OutOfMovesError) this.stopUnfinished(seat, error.message);
    else throw redactStartError(error, seat.playerName);
  }

  /** Records a forfeit, unless the strategy requests a retry, which leaves it to be asked for the same move again. */
  private async retryOrForfeit(seat: StrategySeat, initialFailure: BotFailure): Promise<void> {
    const { playerName: player, strategy } = seat;
    const failure = strategy.recoverFromFailure ? await strategy.recoverFromFailure(initialFailure) : initialFailure;
    seat.pendingMove = undefined;
    if (!failure) return;
    this.earlyEnd = { type: 'forfeit', player, failure };
    this.executor.recordForfeit(player, failure);
  }

  private stopUnfinished(seat: StrategySeat, reason: string): void {
    this.earlyEnd = { type: 'unfinished', player: seat.playerName, reason };
    this.executor.haltReason = 'stopped';
  }

  /** In a two-player game without rooms, returns the opponent of the strategy that ended the game early. */
  private findWinnerByDefault(): string | undefined {
    const { earlyEnd, spec } = this;
    if (!earlyEnd || spec.players.length !== 2 || this.getResult().rooms?.length) return undefined;
    return spec.players.find(({ name }) => name !== earlyEnd.player)?.name;
  }
}

export function formatShotCapReason(shotCap: number): string {
  return `not won within ${formatCount(shotCap, 'shot')}`;
}

/** A `bot-unstartable` error quotes the bot's stderr, so this restricts its details to the view of `player`. */
function redactStartError(error: unknown, player: string): unknown {
  if (!(error instanceof BattleshipError) || error.issues[0].code !== 'bot-unstartable') return error;
  const redaction = { player, publicMessage: `The bot of ${player} cannot be started` };
  return new BattleshipError(error.issues.map((issue) => ({ ...issue, redaction })));
}
