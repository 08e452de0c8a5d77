import { getShipCount } from '../../core/fleet.ts';
import type { PlayerResult, Result } from '../result.ts';
import type { OwnBoardSpec } from './rules.ts';
import type { SeatState } from './seat-state.ts';
import { hasShipsAfloat, type TurnOrder } from './turn-order.ts';

interface GameState {
  readonly spec: OwnBoardSpec;
  readonly seats: readonly SeatState[];
  readonly turnOrder: TurnOrder<SeatState>;
}

/** Returns the result so far. With `viewer`, it omits the hits and sinkings not yet disclosed to that player. */
export function buildOwnBoardResult(state: GameState, viewer: string | undefined): Result {
  const { status, winner, volley, shotsLeft } = state.turnOrder;
  const players = state.seats.map((seat) => buildPlayerResult(state, seat, viewer));
  const result: Result = { status, winner: winner?.name ?? null, players };
  if (volley && shotsLeft < volley.size) result.shotsLeft = shotsLeft;
  return result;
}

function buildPlayerResult(state: GameState, seat: SeatState, viewer: string | undefined): PlayerResult {
  const result: PlayerResult = {
    name: seat.name,
    shots: seat.shotCount,
    hits: viewer === undefined ? seat.hitCount : getDisclosedHitCount(state, seat),
    afloat: viewer === undefined ? seat.boardState.afloatCount : getDisclosedAfloatCount(state, seat, viewer),
  };
  if (state.spec.rules.torpedoes > 0) result.torpedoes = seat.torpedoCount;
  return result;
}

/** The hits of a volley are not disclosed until the volley is complete. */
function getDisclosedHitCount({ turnOrder: { volley } }: GameState, seat: SeatState): number {
  return volley?.shooter === seat ? volley.initialHitCount : seat.hitCount;
}

/** Returns the number of ships of `owner` that `viewer` does not know to be sunk. */
function getDisclosedAfloatCount({ spec, seats, turnOrder }: GameState, owner: SeatState, viewer: string): number {
  const { status, volley, defaultTarget } = turnOrder;
  // With three or more players, the turn order reveals that a player is eliminated.
  const isVisiblyEliminated = seats.length > 2 && !hasShipsAfloat(owner);
  const isViewersFleet = owner.name === viewer && seats.length > 1;
  const seesSinkings = spec.rules.tellSinking || status !== 'unfinished' || isVisiblyEliminated || isViewersFleet;
  if (!seesSinkings) return getShipCount(spec.fleet);
  return volley && owner === defaultTarget ? volley.initialTargetAfloatCount : owner.boardState.afloatCount;
}
