import { getCellCount } from '../core/board.ts';
import type { RandomStreamFactory } from '../core/random-stream-factory.ts';
import { formatInteger } from '../core/text-format.ts';
import type { GameEvent, PublicGameConfig } from '../games/events.ts';
import type { GameSpec, Turn, ViewFilter } from '../games/game.ts';
import { getGameKind } from '../games/kinds.ts';
import type { Move } from '../games/move.ts';
import type { Result } from '../games/result.ts';
import type { Notation } from '../input/moves/notation.ts';
import { parseFleetReply } from '../strategies/fleet-reply.ts';
import { Forfeit } from '../strategies/forfeit.ts';
import { parseMoveReply } from '../strategies/move-reply.ts';
import type { LoadedStrategy, Player } from '../strategies/strategy.ts';
import { redactForfeit } from './redaction.ts';

// A move is idle if it fires no counted shot. These values set the limit on consecutive idle moves.
const IDLE_MOVES_PER_CELL = 20;
const MIN_IDLE_MOVE_LIMIT = 2000;

/** What all the seats of one game share. */
interface SeatContext {
  readonly spec: GameSpec;
  /** Must be the same object for every seat: built-ins use it as the `WeakMap` key of their shared shot history. */
  readonly publicConfig: PublicGameConfig;
  readonly streams: RandomStreamFactory;
  readonly notation: Notation;
}

/** Connects a strategy to one game: filters events to the player's view, and parses the strategy's replies. */
export class StrategySeat {
  readonly strategy: LoadedStrategy;
  readonly index: number;
  readonly playerName: string;
  /** The strategy's move for the current turn, from `requestMove` until any move is played. */
  pendingMove: Move | undefined;
  /** The number of moves with a counted shot since the last scripted move. */
  shotCount = 0;
  /** The number of idle moves since the last counted shot or scripted move. */
  private idleMoveCount = 0;
  private readonly notation: Notation;
  private readonly viewFilter: ViewFilter;
  private readonly player: Player;

  /** Starts a new game of `strategy` in seat `index`. */
  constructor(strategy: LoadedStrategy, index: number, { spec, publicConfig, streams, notation }: SeatContext) {
    this.strategy = strategy;
    this.index = index;
    this.playerName = spec.players[index].name;
    this.notation = notation;
    this.viewFilter = getGameKind(spec).createViewFilter(spec, this.playerName);
    this.player = strategy.startGame(publicConfig, index, streams);
  }

  get isObserving(): boolean {
    return this.player.observe !== undefined;
  }

  observeEvent(event: GameEvent): void {
    for (const visibleEvent of this.viewFilter(event)) {
      // The player receives its own turn as the argument of `move`.
      if (visibleEvent.type === 'turn' && visibleEvent.player === this.playerName) continue;
      this.player.observe?.(redactForfeit(visibleEvent, this.playerName));
    }
  }

  sendResult(result: Result): void {
    this.player.observe?.({ type: 'result', ...result });
  }

  /**
   * Asks the strategy for its fleet, and returns `spec` with that layout. If the reply is `random`, the layout that was
   * already drawn is kept. Throws a `Forfeit` if the strategy fails.
   */
  async placeFleet(spec: GameSpec): Promise<GameSpec> {
    const { index, playerName, player } = this;
    const reply = player.place ? await player.place({ type: 'turn', player: playerName, expects: 'fleet' }) : 'random';
    const layout = parseFleetReply(reply, spec, index) ?? spec.players[index].layout;
    return { ...spec, players: spec.players.with(index, { ...spec.players[index], layout, hasRandomLayout: false }) };
  }

  /**
   * Asks the strategy for a move, and stores it in `pendingMove`. Returns a promise only if the strategy does, which
   * saves an `await` for each move of the others. Throws a `Forfeit` if the strategy fails.
   */
  requestMove(turn: Turn): Promise<void> | undefined {
    const reply = this.player.move(turn);
    if (reply instanceof Promise) return reply.then((resolvedReply) => this.storeReply(resolvedReply, turn));
    this.storeReply(reply, turn);
    return undefined;
  }

  /** Counts a move by this strategy that produced `events`. Throws a `Forfeit` if it exceeds the idle move limit. */
  countMove(events: readonly GameEvent[]): void {
    if (events.some((event) => event.type === 'shot' && event.counted !== false)) {
      this.shotCount++;
      this.idleMoveCount = 0;
      return;
    }
    this.idleMoveCount++;
    const idleMoveLimit = Math.max(MIN_IDLE_MOVE_LIMIT, IDLE_MOVES_PER_CELL * getCellCount(this.notation.board));
    if (this.idleMoveCount > idleMoveLimit) {
      const detail = `more than ${formatInteger(idleMoveLimit)} consecutive moves without a counted shot`;
      throw new Forfeit({ kind: 'endless repeats', detail });
    }
  }

  resetCounts(): void {
    this.shotCount = 0;
    this.idleMoveCount = 0;
  }

  private storeReply(reply: unknown, turn: Turn): void {
    this.pendingMove = parseMoveReply(reply, turn, this.notation);
  }
}
