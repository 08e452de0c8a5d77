// Events are written to transcripts as they are, so their keys and the order of those keys are a stored format.

import type { Board } from '../core/board.ts';
import { formatCell } from '../core/coordinates.ts';
import type { ErrorCode } from '../core/error-codes.ts';
import type { Fleet } from '../core/fleet.ts';
import { getShipCells, type Layout } from '../core/layout.ts';
import type { KindTypes, NormalizedUnion, PublicRulesForKind } from './kind-types.ts';
import type { ShotResult } from './move.ts';
import type { GameSpecWithRules, KindName } from './spec.ts';

/** The part of a game's configuration that every player may see. */
export interface PublicGameConfig<Kind extends KindName = KindName> {
  kind: Kind;
  preset: string;
  board: Board;
  fleet: Fleet;
  rules: PublicRulesForKind<Kind>;
  players: readonly string[];
}

/** `PublicGameConfig` as a discriminated union, so that a test of `kind` narrows `rules`. */
export type AnyPublicGameConfig = { [Kind in KindName]: PublicGameConfig<Kind> }[KindName];

interface LayoutShip {
  name: string;
  cells: string[];
}

type CommonEvent =
  | { type: 'seed'; seed: number }
  | { type: 'validated'; player: string; seat: number }
  | { type: 'invalid'; player: string; message: string }
  | ({ type: 'setup' } & PublicGameConfig)
  | { type: 'layout'; player: string; ships: LayoutShip[] }
  | {
      type: 'illegal';
      player?: string;
      move: string;
      code: ErrorCode;
      message: string;
      skipped: boolean;
      turnLost?: true;
    }
  | { type: 'forfeit'; player: string; reason: string }
  | { type: 'quit' };

/** An event of one kind of game. `room` is the name of the royale room in which the event occurred, if any. */
export type EventForKind<Kind extends KindName> = (CommonEvent | KindTypes[Kind]['event']) & { room?: string };

// The fields of `shot` and `turn` events differ between kinds. Normalizing the unions makes every field readable.
export type ShotEvent = NormalizedUnion<Extract<EventForKind<KindName>, { type: 'shot' }>>;
type TurnEvent = NormalizedUnion<Extract<EventForKind<KindName>, { type: 'turn' }>>;

/** An event of any kind of game. */
export type GameEvent = Exclude<EventForKind<KindName>, { type: 'shot' | 'turn' }> | ShotEvent | TurnEvent;

export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;

export function isHitOrSunk(result: ShotResult): boolean {
  return result === 'hit' || result === 'sunk';
}

/** Returns one `layout` event for each player, in seat order. */
export function createLayoutEvents(spec: GameSpecWithRules<unknown>): GameEvent[] {
  return spec.players.map(({ name, layout = [] }) => ({
    type: 'layout',
    player: name,
    ships: listShips(spec, layout),
  }));
}

/** `layout` has fewer ships than the fleet if a royale player places the rest during preparation. */
function listShips({ board, fleet }: GameSpecWithRules<unknown>, layout: Layout): LayoutShip[] {
  const ships: LayoutShip[] = [];
  for (const { name, size, count } of fleet) {
    for (let index = 0; index < count && ships.length < layout.length; index++) {
      const cells = getShipCells(board, layout[ships.length], size);
      ships.push({ name, cells: cells.map((cell) => formatCell(board, cell)) });
    }
  }
  return ships;
}
