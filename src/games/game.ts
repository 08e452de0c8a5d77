// The interfaces that every kind of game implements: `GameKind` for its setup, and `Game` for its play.

import type { Fleet } from '../core/fleet.ts';
import type { Layout } from '../core/layout.ts';
import type { ParsedLayout } from '../core/layout-validation.ts';
import type { RandomStreamFactory } from '../core/random-stream-factory.ts';
import type { GameEvent } from './events.ts';
import type { IllegalMove } from './illegal-move.ts';
import type { KindTypes, NormalizedUnion, Rules } from './kind-types.ts';
import type { KeywordTable, Move } from './move.ts';
import type { Result } from './result.ts';
import type { GameSpecWithRules, KindName, SpecIssue } from './spec.ts';

/** A validated game of any kind. */
export type GameSpec = GameSpecWithRules<Rules>;

/** The message that asks a strategy for a move. Its `expects` is the keyword applied to a bare `{x, y}` reply. */
export type Turn<Kind extends KindName = KindName> = NormalizedUnion<KindTypes[Kind]['turn']>;

/** A game in progress: a state machine that turns moves into events. */
export interface Game {
  /** Returns the events that precede the first move. Must be called once, before `playMove`. */
  start(): GameEvent[];
  /** Plays `move` and returns its events, or returns an `IllegalMove` and leaves the state unchanged. */
  playMove(move: Move): GameEvent[] | IllegalMove;
  /** Returns the names of the players whose move the game is waiting for. */
  getPlayersToMove(): readonly string[];
  /** `player` must be one of `getPlayersToMove()`. */
  getTurn(player: string): Turn;
  /** Returns the player who makes `move` if `move.player` is absent, or undefined if the move must name its player. */
  getDefaultPlayer(move: Move): string | undefined;
  /** Returns whether play has ended. With rooms, `move` selects the room to check. */
  hasEnded(move?: Move): boolean;
  /** Returns the result so far. With `viewer`, the result has only what that player may know. */
  getResult(viewer?: string): Result;
  /** Splits a move that spans several turns into single-turn moves, so that strategies can move between them. */
  splitMove?(move: Move): Iterable<Move>;
  /** Ends the current player's turn after an illegal move, under `illegalMoves: lose-turn`. */
  skipTurn?(): GameEvent[];
  /** Aborts the room that `player` is in, while other rooms continue. Returns false if `player` is in no room. */
  abortPlayerRoom?(player: string): boolean;
  /** Returns the name of the room that `player` is in, once the game in that room has started. */
  getRoomName?(player: string): string | undefined;
}

/**
 * Maps an event to the events that one player may see. A filter is stateful and may buffer events, so it must be called
 * with every event, in order.
 */
export type ViewFilter = (event: GameEvent) => readonly GameEvent[];

/** The rule schemas, move syntax, validation and factories of one kind of game. */
export interface GameKind<KindRules = Rules> {
  /** The JSON Schema of each rule. Every preset must set the rules that have no `default`. */
  readonly ruleSchemas: Readonly<Record<string, object>>;
  /** The top-level config keys that this kind accepts in addition to the common ones. */
  readonly configKeys: readonly string[];
  readonly keywords: KeywordTable;
  /** Whether a player's moves are hidden from the other players. */
  readonly hasSecretMoves: boolean;
  /** Whether a player named in the preset keeps the preset's seat, regardless of the order in the config. */
  readonly hasNamedSeats?: true;
  /** Defined by the kinds whose fleet follows from the rules instead of the config key `fleet`. */
  getFleet?(rules: KindRules): Fleet;
  /** Returns the moves to play if the user supplies none. */
  getDefaultMoves?(spec: GameSpecWithRules<KindRules>): Move[];
  validateSpec(spec: GameSpecWithRules<KindRules>): SpecIssue[];
  /** Validates and encodes the layout of `seat`. Throws an error with the issues of an illegal layout. */
  buildLayout(parsedLayout: ParsedLayout, spec: GameSpecWithRules<KindRules>, seat: number): Layout;
  /** Returns a random layout for `seat`, or undefined if layouts are sampled during play, as in royale with rooms. */
  sampleLayout(spec: GameSpecWithRules<KindRules>, seat: number, streams: RandomStreamFactory): Layout | undefined;
  /** `spec` must have passed through `resolveRandomLayouts`. */
  createGame(spec: GameSpecWithRules<KindRules>, streams: RandomStreamFactory): Game;
  createViewFilter(spec: GameSpecWithRules<KindRules>, viewer: string): ViewFilter;
  /** Returns the turn limit of one strategy, which guarantees that every game terminates. */
  getMaxTurnCount(spec: GameSpecWithRules<KindRules>): number;
}
