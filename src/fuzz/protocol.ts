// The messages of the engine protocol in docs/fuzz.md. A request describes a whole game, so it is also the test case.
import { type Board, getCellPoint, type Point } from '../core/board.ts';
import { formatPoint } from '../core/coordinates.ts';
import { type Fleet, getShipTypeIndexes } from '../core/fleet.ts';
import { getShipCells, type Layout } from '../core/layout.ts';
import type { OwnBoardRules, OwnBoardSpec } from '../games/own-board/rules.ts';

export const PROTOCOL_VERSION = 1;
/** A request sets every value of a preset, so any own-board preset gives the same game. */
export const REQUEST_PRESET = 'duel';
export const ENGINE_RESULTS = ['miss', 'hit', 'sunk', 'repeat', 'illegal'] as const;
/** The input that an engine may not claim to handle, which `--skip` leaves out. */
export const SKIP_CATEGORIES = ['invalid-layouts', 'illegal-shots', 'repeats'] as const;

export type SkipCategory = (typeof SKIP_CATEGORIES)[number];

export interface EngineShip {
  readonly name: string;
  /** Sorted from left to right or from top to bottom, if the ship is straight. */
  readonly cells: readonly Point[];
}

export interface EnginePlayer {
  readonly name: string;
  readonly ships: readonly EngineShip[];
}

export interface EngineShot extends Point {
  readonly cell: string;
  readonly torpedo?: true;
}

export interface EngineRequest {
  readonly protocol: typeof PROTOCOL_VERSION;
  readonly board: Board;
  readonly fleet: Fleet;
  /** Includes the rules that have their default value. */
  readonly rules: OwnBoardRules;
  readonly first: string;
  readonly players: readonly EnginePlayer[];
  readonly shots: readonly EngineShot[];
}

export interface EngineShotReply {
  result: (typeof ENGINE_RESULTS)[number];
  player?: string | undefined;
  ship?: string | null | undefined;
}

/** A field that is absent is not checked, except that a game with legal layouts requires `shots`. */
export interface EngineReply {
  valid?: boolean | undefined;
  shots?: EngineShotReply[] | undefined;
  winner?: string | null | undefined;
}

export type EngineFunction = (request: EngineRequest) => EngineReply | Promise<EngineReply>;

/** Returns a request without shots, in which each seat of `spec` has the ships `shipsBySeat[seat]`. */
export function createRequest(
  { board, fleet, rules, players }: OwnBoardSpec,
  firstSeat: number,
  shipsBySeat: readonly (readonly EngineShip[])[],
): EngineRequest {
  return {
    protocol: PROTOCOL_VERSION,
    board,
    fleet: fleet.filter(({ count }) => count > 0),
    rules,
    first: players[firstSeat].name,
    players: players.map(({ name }, seat) => ({ name, ships: shipsBySeat[seat] })),
    shots: [],
  };
}

/** Returns the spec of the game in `request`, without layouts. */
export function createRequestSpec({ board, fleet, rules, first, players }: EngineRequest): OwnBoardSpec {
  const firstSeat = players.findIndex(({ name }) => name === first);
  const playerSpecs = players.map(({ name }) => ({ name }));
  return { kind: 'own-board', preset: REQUEST_PRESET, board, fleet, rules, firstSeat, players: playerSpecs };
}

export function createShot(board: Board, { x, y }: Point, isTorpedo = false): EngineShot {
  const shot = { cell: formatPoint(board, { x, y }), x, y };
  return isTorpedo ? { ...shot, torpedo: true } : shot;
}

export function convertLayoutToShips({ board, fleet }: OwnBoardSpec, layout: Layout): EngineShip[] {
  const typeIndexes = getShipTypeIndexes(fleet);
  return Array.from(layout, (placement, shipIndex) => {
    const { name, size } = fleet[typeIndexes[shipIndex]];
    return { name, cells: getShipCells(board, placement, size).map((cell) => getCellPoint(board, cell)) };
  });
}

/** Returns a copy of `request` in which the player in `seat` has `ships`. */
export function replaceShips(request: EngineRequest, seat: number, ships: readonly EngineShip[]): EngineRequest {
  return { ...request, players: request.players.with(seat, { name: request.players[seat].name, ships }) };
}
