import type { RandomStreamFactory } from '../core/random-stream-factory.ts';
import type { PublicGameConfig } from '../games/events.ts';
import type { Turn } from '../games/game.ts';
import { Forfeit } from '../strategies/forfeit.ts';
import { createMoveTimes, type MoveTimes, recordMoveTime } from '../strategies/move-times.ts';
import {
  createStartMessage,
  type FleetReply,
  type FleetTurn,
  type LineLogger,
  type LoadedStrategy,
  type Observation,
  type Player,
  type Reply,
  type StartMessage,
  type Strategy,
} from '../strategies/strategy.ts';
import { createCrashFailure } from './stack-trace.ts';

/**
 * Plays a bot's function in the current process: a function passed to the library, or a module's export in its host.
 * The bot receives copies of all messages, so it cannot mutate the game. As in the line protocol, messages are buffered
 * until the bot's next turn, so that the time spent in `observe` counts toward that move.
 */
export class FunctionStrategy implements LoadedStrategy, Player {
  /** Called after each move, with the value of `performance.now()`. */
  onMove: ((now: number) => void) | undefined;
  private readonly strategy: Strategy;
  private readonly name: string;
  private readonly args: readonly string[];
  private log: LineLogger | undefined;
  private startMessage!: StartMessage;
  /** The bot's player for the current game. It is created on the first turn, and discarded if it throws. */
  private player: Player | undefined;
  /** The first `bufferedCount` elements await delivery. The array is reused, to avoid an allocation for each move. */
  private readonly observationBuffer: Observation[] = [];
  private bufferedCount = 0;
  private moveTimes = createMoveTimes();
  private hasMoved = false;

  constructor(strategy: Strategy, name: string, args: readonly string[] = []) {
    this.strategy = strategy;
    this.name = name;
    this.args = args;
  }

  startGame(publicConfig: PublicGameConfig, seat: number, streams: RandomStreamFactory): Player {
    this.startFromMessage(createStartMessage(publicConfig, seat, streams, this.name));
    return this;
  }

  /** Starts a game that another process runs. */
  startFromMessage(startMessage: StartMessage): void {
    this.startMessage = startMessage;
    this.player = undefined;
    this.bufferedCount = 0;
  }

  observe(observation: Observation): void {
    this.observationBuffer[this.bufferedCount++] = observation;
    if (observation.type !== 'result' || !this.player) return;
    // No turn follows the result, so it is delivered now. The game is over, so an error is logged but not thrown.
    try {
      this.flushObservations(this.player)?.catch((error) => this.recordCrash(error));
    } catch (error) {
      this.recordCrash(error);
    }
  }

  place(turn: FleetTurn): FleetReply | Promise<FleetReply> {
    return this.requestReply((player) => (player.place ? player.place({ ...turn }) : 'random'));
  }

  move(turn: Turn): Reply | Promise<Reply> {
    return this.requestReply((player) => player.move({ ...turn }));
  }

  setLogger(log: LineLogger): void {
    this.log = log;
  }

  /** Returns the move times since the last `takeMoveTimes`, without resetting them. */
  peekMoveTimes(): MoveTimes {
    return this.moveTimes;
  }

  takeMoveTimes(): MoveTimes {
    const { moveTimes } = this;
    this.moveTimes = createMoveTimes();
    return moveTimes;
  }

  /**
   * Delivers the buffered observations, and returns the result of `callPlayer`. Throws a `Forfeit` if the bot throws.
   * Stays synchronous unless the bot returns a promise, because an `await` costs more than a fast bot's move.
   */
  private requestReply<Value>(callPlayer: (player: Player) => Value | Promise<Value>): Value | Promise<Value> {
    const startTime = performance.now();
    try {
      this.player ??= this.createPlayer();
      const { player } = this;
      const pendingDelivery = this.flushObservations(player);
      const reply = pendingDelivery ? pendingDelivery.then(() => callPlayer(player)) : callPlayer(player);
      if (!(reply instanceof Promise)) return this.finishMove(reply, startTime);
      return reply.then(
        (resolvedReply) => this.finishMove(resolvedReply, startTime),
        (error) => Promise.reject(this.recordCrash(error)),
      );
    } catch (error) {
      throw this.recordCrash(error);
    }
  }

  private createPlayer(): Player {
    const player = this.strategy(Object.assign(cloneJson(this.startMessage), { args: [...this.args] }));
    if (typeof player?.move === 'function') return player;
    throw new TypeError("the bot's function must return an object with a move method, and not a promise of one");
  }

  /** Passes the buffered observations to `player`. Returns a promise only if a call to its `observe` returned one. */
  private flushObservations(player: Player): Promise<unknown> | undefined {
    const { bufferedCount } = this;
    this.bufferedCount = 0;
    let pendingDelivery: Promise<unknown> | undefined;
    for (let index = 0; index < bufferedCount; index++) {
      const observation = this.observationBuffer[index];
      const returnValue = player.observe?.(isFlat(observation) ? { ...observation } : cloneJson(observation));
      if (returnValue instanceof Promise) pendingDelivery = Promise.all([pendingDelivery, returnValue]);
    }
    return pendingDelivery;
  }

  /** Records the time since `startTime`, except for the first move, which includes start-up. Returns `reply`. */
  private finishMove<Value>(reply: Value, startTime: number): Value {
    const now = performance.now();
    if (this.hasMoved) recordMoveTime(this.moveTimes, now - startTime);
    this.hasMoved = true;
    this.onMove?.(now);
    return reply;
  }

  /** Discards the player, logs the stack of `error`, and returns the `Forfeit` for it. */
  private recordCrash(error: unknown): Forfeit {
    this.player = undefined;
    return new Forfeit(createCrashFailure(error, this.log));
  }
}

/** Whether `observation` has no nested values, so that a spread, which is 20 times as fast, can replace `cloneJson`. */
function isFlat(observation: Observation): boolean {
  if (observation.type === 'turn') return true;
  return observation.type === 'shot' && !observation.cells && !observation.border;
}

/** Deep-copies JSON data, omitting undefined properties. This is several times as fast as `structuredClone`. */
function cloneJson<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(cloneJson) as Value;
  const copy = {} as Value;
  for (const key in value) {
    if (value[key] !== undefined) copy[key] = cloneJson(value[key]);
  }
  return copy;
}
