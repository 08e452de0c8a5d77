// The library's types for writing bots. `Kind` defaults to own-board games; pass another, as in `Strategy<'royale'>`.
import type { Turn as GameTurn } from '../games/game.ts';
import type { KindName } from '../games/spec.ts';
import type * as strategy from './strategy.ts';

export type Strategy<Kind extends KindName = 'own-board'> = strategy.Strategy<Kind>;
export type Start<Kind extends KindName = 'own-board'> = strategy.Start<Kind>;
export type Player<Kind extends KindName = 'own-board'> = strategy.Player<Kind>;
export type Turn<Kind extends KindName = 'own-board'> = GameTurn<Kind>;
export type Observation<Kind extends KindName = 'own-board'> = strategy.Observation<Kind>;
export type ShotEvent<Kind extends KindName = 'own-board'> = Extract<Observation<Kind>, { type: 'shot' }>;
export type { FleetReply, FleetTurn, Reply } from './strategy.ts';
export type { KindName };

/** The union of every kind's `Start`, discriminated by `kind`. */
type AnyStart = { [Kind in KindName]: Start<Kind> }[KindName];

/** `Pick` makes the compiler compare the methods of two kinds' players, instead of their `Kind` arguments. */
type AnyPlayer = Pick<Player<KindName>, keyof Player>;

/**
 * A bot passed to the library as a function, for any kind of game. The type is declared as a method because method
 * parameters are bivariant, so a `Strategy` of each kind is assignable to it. Unlike a union of those types, it also
 * provides contextual parameter types to an inline function.
 */
export type StrategyFunction = { createPlayer(start: AnyStart): AnyPlayer }['createPlayer'];
