import { replaceControlCharacters } from '../core/control-characters.ts';
import type { SourceLocation } from '../core/issue.ts';
import type { RandomStreamFactory } from '../core/random-stream-factory.ts';
import type { EventOf, GameEvent } from '../games/events.ts';
import type { Game, GameSpec } from '../games/game.ts';
import { IllegalMove } from '../games/illegal-move.ts';
import { getGameKind } from '../games/kinds.ts';
import type { Move } from '../games/move.ts';
import type { Result } from '../games/result.ts';
import { formatMove } from '../input/moves/format-move.ts';
import type { ResponsePayload } from '../input/moves/payload-parser.ts';
import { type BotFailure, Forfeit, formatForfeitReason } from '../strategies/forfeit.ts';
import { ExpectationChecker } from './expectation-checker.ts';
import type { StrategySeat } from './strategy-seat.ts';

export interface GameSetup {
  /** Random layouts must already be resolved, except those that the game itself draws later. */
  readonly spec: GameSpec;
  readonly streams: RandomStreamFactory;
  /** Whether skipped illegal moves, unplayed moves and an unfinished game are issues, as under `--strict`. */
  readonly isStrict?: boolean;
}

export interface GameListener {
  handleEvent(event: GameEvent): void;
  /** Receives each move that a save must contain, before that move's events. */
  handleMove?(move: Move, player: string | undefined): void;
}

/** Applies moves to a `Game`, sends the events to the listener and the seats, and applies the `illegalMoves` rule. */
export class MoveExecutor {
  game: Game;
  readonly checker: ExpectationChecker;
  /** Once `stopped`, further scripted moves count as unplayed. Once `aborted`, the script is not read any further. */
  haltReason: 'stopped' | 'aborted' | undefined;
  /** The location of the first scripted move that was rejected or never played. */
  firstDroppedLocation: SourceLocation | undefined;
  private readonly setup: GameSetup;
  private readonly seats: readonly StrategySeat[];
  private readonly observingSeats: readonly StrategySeat[];
  private readonly listener: GameListener;
  private readonly hasSecretMoves: boolean;
  /** The number of scripted moves that came after the end of their game. */
  private unplayedCount = 0;
  private firstUnplayedLocation: SourceLocation | undefined;
  private hasEmittedSeed = false;

  constructor(setup: GameSetup, seats: readonly StrategySeat[], listener: GameListener) {
    const { spec, streams } = setup;
    const kind = getGameKind(spec);
    this.setup = setup;
    this.seats = seats;
    this.observingSeats = seats.filter(({ isObserving }) => isObserving);
    this.listener = listener;
    this.hasSecretMoves = kind.hasSecretMoves;
    this.game = kind.createGame(spec, streams);
    this.checker = new ExpectationChecker(spec.board, kind);
  }

  /** Returns the result so far. If `viewer` is given, it has only what that player may know. */
  getResult(viewer?: string): Result {
    const result = this.game.getResult(viewer);
    if (this.haltReason === 'aborted') return { ...result, status: 'aborted', winner: null };
    const isCountVisible = viewer === undefined || !this.hasSecretMoves;
    return this.unplayedCount > 0 && isCountVisible ? { ...result, unplayed: this.unplayedCount } : result;
  }

  /** Whether it is too late to play `move`, because play has halted or the game that it belongs to is over. */
  hasEnded(move: Move): boolean {
    return this.haltReason !== undefined || this.game.hasEnded(move);
  }

  startGame(): void {
    const events = this.game.start();
    this.emitEvents(events);
    this.checker.recordMoveEvents(undefined, undefined, events);
  }

  /** Runs the final checks, and sends each seat its result, in which `winnerByDefault`, if given, has won. */
  finishGame(winnerByDefault?: string): void {
    const isVolleyOpen = this.getResult().shotsLeft !== undefined;
    if (isVolleyOpen) this.checker.withholdOpenVolleyIssues();
    if (this.setup.isStrict) this.checker.checkStrictResult(this.getResult(), this.firstUnplayedLocation);
    for (const seat of this.seats) {
      const result = this.getResult(seat.playerName);
      seat.sendResult(winnerByDefault === undefined ? result : { ...result, status: 'won', winner: winnerByDefault });
    }
  }

  /** Plays a move from the script, and checks the results that the script expects of it. */
  playScriptedMove(move: Move): void {
    const player = move.player ?? this.game.getDefaultPlayer(move);
    const events = this.executeScriptedMove(move, player);
    if (this.haltReason !== 'aborted') this.checker.recordMoveEvents(move, player, events ?? []);
  }

  /** Checks a server's response in the script against the preceding move. */
  checkResponsePayload(response: ResponsePayload): void {
    this.checker.checkResponsePayload(response, this.game.getPlayersToMove());
  }

  /** Plays `seat.pendingMove`. Throws a `Forfeit` if it is illegal, unless the rules make it cost only the turn. */
  playPendingMove(seat: StrategySeat): void {
    const move = seat.pendingMove as Move;
    const outcome = this.game.playMove(move);
    if (!(outcome instanceof IllegalMove)) {
      this.publishMove(move, seat.playerName, outcome);
      seat.countMove(outcome);
    } else if (this.isTurnLost(outcome)) {
      this.rejectMove(move, seat.playerName, outcome);
      seat.countMove([]);
    } else {
      throw new Forfeit({
        kind: 'illegal move',
        move: formatMove(this.setup.spec.board, move),
        detail: outcome.message,
      });
    }
  }

  /** Emits the `forfeit` event, adds its issue, and aborts the game that `player` is in. */
  recordForfeit(player: string, failure: BotFailure): void {
    const reason = replaceControlCharacters(formatForfeitReason(failure));
    this.emitEvents([{ type: 'forfeit', player, reason, ...this.getRoomField(player) }]);
    this.checker.issues.push({
      code: 'forfeit',
      message: `${player} forfeits: ${reason}`,
      hint: 'Fix the strategy. The section "Forfeits" of docs/bots.md lists the causes of each kind.',
      redaction: { player, publicMessage: `${player} forfeits: ${failure.kind}` },
      ...(this.hasSecretMoves && { visibleTo: [player] }),
    });
    this.abortGame(player);
  }

  /** Sends `events` to the listener and the seats. The listener first gets a `seed` event once randomness is used. */
  emitEvents(events: readonly GameEvent[]): void {
    const { streams } = this.setup;
    if (streams.hasCreatedStream && !this.hasEmittedSeed) {
      this.hasEmittedSeed = true;
      this.listener.handleEvent({ type: 'seed', seed: streams.seed });
    }
    for (const event of events) {
      this.listener.handleEvent(event);
      for (const seat of this.observingSeats) seat.observeEvent(event);
    }
  }

  /** Returns the events of `move`, or undefined if it came too late, was `quit`, or changed nothing. */
  private executeScriptedMove(move: Move, player: string | undefined): readonly GameEvent[] | undefined {
    if (this.hasEnded(move)) {
      if (move.keyword !== 'quit') this.recordUnplayedMove(move);
      return undefined;
    }
    if (move.keyword === 'quit') {
      this.emitEvents([{ type: 'quit' }]);
      this.haltReason = 'stopped';
      return undefined;
    }
    for (const seat of this.seats) seat.resetCounts();
    const outcome = this.game.playMove(move);
    if (outcome instanceof IllegalMove) return this.rejectMove(move, player, outcome);
    this.publishMove(move, player, outcome);
    return outcome;
  }

  private recordUnplayedMove({ location }: Move): void {
    if (this.unplayedCount === 0) this.firstUnplayedLocation = location;
    this.unplayedCount++;
    this.firstDroppedLocation ??= this.firstUnplayedLocation;
  }

  /** Announces a `move` that changed the game, which makes every pending move stale. */
  private publishMove(move: Move, player: string | undefined, events: readonly GameEvent[]): void {
    for (const seat of this.seats) seat.pendingMove = undefined;
    this.listener.handleMove?.(move, player);
    this.emitEvents(events);
  }

  private isTurnLost({ code }: IllegalMove): boolean {
    return this.setup.spec.rules.illegalMoves === 'lose-turn' && code !== 'out-of-turn';
  }

  /**
   * Emits the `illegal` event for `move`, and then skips the move, ends the turn or aborts, as the rules require.
   * Returns the events that end the turn, if the move cost it.
   */
  private rejectMove(move: Move, player: string | undefined, illegalMove: IllegalMove): GameEvent[] | undefined {
    const { code, message, hint } = illegalMove;
    const { spec, isStrict } = this.setup;
    const moveText = formatMove(spec.board, move);
    const isSkipped = spec.rules.illegalMoves !== 'abort';
    const event: EventOf<'illegal'> = {
      type: 'illegal',
      player,
      move: moveText,
      code,
      message,
      skipped: isSkipped,
      ...this.getRoomField(player),
    };
    const turnEndEvents = this.isTurnLost(illegalMove) ? this.game.skipTurn?.() : undefined;
    if (turnEndEvents) {
      // A move that costs a turn changes the game, so it is published for saves to record.
      this.publishMove(move, player, [{ ...event, turnLost: true }, ...turnEndEvents]);
    } else {
      this.emitEvents([event]);
      this.firstDroppedLocation ??= move.location;
    }

    if (!isSkipped || isStrict) {
      const issue = { message: `Illegal move ${moveText}: ${message}`, hint, location: move.location };
      this.checker.reportIssue({ code: isSkipped ? 'strict-illegal' : code, ...issue }, player);
    }
    if (!isSkipped) this.abortGame(player);
    return turnEndEvents;
  }

  /** Aborts only the room of `player` if it is in one, and otherwise all play. */
  private abortGame(player: string | undefined): void {
    const isRoomAborted = player !== undefined && this.game.abortPlayerRoom?.(player);
    if (!isRoomAborted) this.haltReason = 'aborted';
  }

  /** Returns the `room` field for an event about `player`, or no fields if that player is in no room. */
  private getRoomField(player: string | undefined): { room?: string } {
    const room = player === undefined ? undefined : this.game.getRoomName?.(player);
    return room === undefined ? {} : { room };
  }
}
