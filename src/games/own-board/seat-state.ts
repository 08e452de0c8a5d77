import { isScriptedPlayer } from '../spec.ts';
import { BoardState } from './board-state.ts';
import type { OwnBoardEvent, OwnBoardShotEvent } from './events.ts';
import type { OwnBoardSpec } from './rules.ts';
import type { SavedPosition } from './saved-position.ts';
import { applyShot } from './shot-events.ts';
import type { TurnOrderSeat } from './turn-order.ts';

/** One player of an own-board game, with that player's board. */
export interface SeatState extends TurnOrderSeat {
  readonly name: string;
  readonly isScripted: boolean;
  shotCount: number;
  hitCount: number;
  /** The number of unused torpedoes. */
  torpedoCount: number;
  /** The number of shots at this board, excluding repeats. Under `salvo`, it equals the number of cells fired at. */
  receivedShotCount: number;
}

export function createSeatStates(spec: OwnBoardSpec): SeatState[] {
  // Strategies cannot play `undo`, so a game between strategies needs no undo log.
  const supportsUndo = spec.players.some(({ strategy }) => !strategy);
  return spec.players.map((player, index) => {
    const boardState = new BoardState(spec, supportsUndo);
    boardState.loadLayout(player.layout ?? []);
    return {
      index,
      name: player.name,
      isScripted: isScriptedPlayer(player),
      boardState,
      shotCount: 0,
      hitCount: 0,
      torpedoCount: spec.rules.torpedoes,
      receivedShotCount: 0,
    };
  });
}

/** Replays the shots of `position` on the board of `seat`, restores its counters, and returns the `loaded` event. */
export function restoreSavedPosition(spec: OwnBoardSpec, seat: SeatState, position: SavedPosition): OwnBoardEvent {
  const { name, boardState } = seat;
  const marks: OwnBoardShotEvent[] = [];
  for (const cell of position.firedCells) {
    const [shotEvent] = applyShot(spec, boardState, { player: name, target: name, cell, torpedo: false });
    marks.push(shotEvent);
  }
  seat.shotCount = position.shotCount;
  seat.hitCount = position.hitCount;
  seat.torpedoCount -= position.usedTorpedoCount;
  seat.receivedShotCount = marks.length;
  return { type: 'loaded', marks, shots: position.shotCount, hits: position.hitCount };
}
