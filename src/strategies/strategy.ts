// The interfaces between a game and the strategies that play it.
import type { RandomStreamFactory } from '../core/random-stream-factory.ts';
import type { EventForKind, GameEvent, PublicGameConfig } from '../games/events.ts';
import type { Turn } from '../games/game.ts';
import type { Result } from '../games/result.ts';
import type { KindName } from '../games/spec.ts';
import type { BotFailure } from './forfeit.ts';
import type { MoveTimes } from './move-times.ts';

const PROTOCOL_VERSION = 1;

/** The message that a strategy receives at the start of each game. */
export interface Start<Kind extends KindName = KindName> extends PublicGameConfig<Kind> {
  type: 'start';
  protocol: typeof PROTOCOL_VERSION;
  /** The name of the strategy's player. */
  you: string;
  /** A 32-bit seed for the strategy's random numbers. It differs for each game, and does not reveal the layouts. */
  seed: number;
  /** The arguments that follow a module's path in `--bot`. */
  args: readonly string[];
}

/** `Start` as the line protocol sends it. A process receives `args` on its command line instead. */
export type StartMessage = Omit<Start, 'args'>;

/** An event in the player's view, or the result that ends the game. */
export type Observation<Kind extends KindName = KindName> =
  (KindName extends Kind ? GameEvent : EventForKind<Kind>) | ({ type: 'result' } & Result);

/** A move in script syntax, such as `B2` or `T B2`; or a zero-based column `x` and row `y`. */
export type Reply = string | { x: number; y: number; torpedo?: boolean };

/** Under `placing: own`, the turn before the game in which a strategy places its fleet. */
export interface FleetTurn {
  type: 'turn';
  player: string;
  expects: 'fleet';
}

/** A list of ships in config syntax, such as `Carrier A1-E1`; or `random`. */
export type FleetReply = string | readonly (string | object)[];

/** One strategy's side of one game. */
export interface Player<Kind extends KindName = KindName> {
  observe?(observation: Observation<Kind>): unknown;
  /** Called under `placing: own`. If `place` is omitted, the fleet is placed at random. */
  place?(turn: FleetTurn): FleetReply | Promise<FleetReply>;
  move(turn: Turn<Kind>): Reply | Promise<Reply>;
}

/** The default export of a bot module, which is called once for each game. */
export type Strategy<Kind extends KindName = KindName> = (start: Start<Kind>) => Player<Kind>;

/** Receives each line that a bot prints. */
export type LineLogger = (line: string) => void;

/** A strategy that is ready to play consecutive games in one seat. It owns the bot's process, if there is one. */
export interface LoadedStrategy {
  /** Returns the player for a new game. Its `move` and `place` throw a `Forfeit` when the strategy fails. */
  startGame(publicConfig: PublicGameConfig, seat: number, streams: RandomStreamFactory): Player;
  /**
   * Kills the bot's process, and returns `failure` with the process's stderr added. Returns undefined if the previous
   * game may have caused the failure; the caller must then request the same move again.
   */
  recoverFromFailure?(failure: BotFailure): Promise<BotFailure | undefined>;
  /** Stops the bot's process. A later game starts a new one. */
  close?(): Promise<void>;
  /** Returns the failure for `gameNumber`. Only a strategy that is known to forfeit every game implements this. */
  getKnownFailure?(gameNumber: number): BotFailure;
  /** Must be called before the first game. */
  setLogger?(log: LineLogger): void;
  /** Makes the strategy collect what its bot prints, for `takeLog`. Must be called before the first game. */
  startRecordingLog?(): void;
  /** Returns what the bot has printed in the current game since the previous call. */
  takeLog?(): string;
  /** Returns the bot's move times since the previous call, and resets them. */
  takeMoveTimes?(): MoveTimes;
}

/** Thrown when a firing order has no shots left and the game is not over. */
export class OutOfMovesError extends Error {
  override readonly message = 'its firing order ran out';
}

export function createStartMessage(
  publicConfig: PublicGameConfig,
  seat: number,
  streams: RandomStreamFactory,
  strategyName: string,
): StartMessage {
  const seed = streams.createStream('strategy', getStreamLabel(strategyName, seat)).nextInt32() >>> 0;
  return { type: 'start', protocol: PROTOCOL_VERSION, you: publicConfig.players[seat], seed, ...publicConfig };
}

/** Returns the label that is hashed into a strategy's random stream. Changing it changes every seeded game. */
export function getStreamLabel(strategyName: string, seat: number): string {
  return `${seat}/${strategyName}`;
}
