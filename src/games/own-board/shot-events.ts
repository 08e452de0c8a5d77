// Conversions between the two forms of a shot: the numeric `ShotReport`, and the `shot` event of a transcript.

import { type Board, getCellPoint } from '../../core/board.ts';
import { formatCell, parseCell } from '../../core/coordinates.ts';
import type { ShotResult } from '../move.ts';
import { type BoardState, NO_CELLS, type ShotReport, UNKNOWN_TYPE } from './board-state.ts';
import type { OwnBoardEvent, OwnBoardShotEvent } from './events.ts';
import * as Outcome from './outcome.ts';
import { areSunkCellsPublic, type BoardSetup } from './rules.ts';

/** Indexed by `Outcome.Code`. */
const RESULT_BY_OUTCOME: readonly ShotResult[] = ['miss', 'repeat', 'hit', 'sunk'];

export interface ShotRequest {
  readonly player: string;
  readonly target: string;
  readonly cell: number;
  readonly torpedo: boolean;
}

/** Fires a counted shot at `boardState`. Returns the `shot` event, then a `recovered` event if a ship recovered. */
export function applyShot(
  { board, fleet, rules }: BoardSetup,
  boardState: BoardState,
  shot: ShotRequest,
): [OwnBoardShotEvent, ...OwnBoardEvent[]] {
  const { outcome, typeIndex, borderCells, recoveredCells } = boardState.fireShot(shot.cell, shot.torpedo);
  const shotEvent = createShotEvent(board, shot, RESULT_BY_OUTCOME[outcome]);
  if (outcome >= Outcome.HIT && typeIndex !== UNKNOWN_TYPE) shotEvent.ship = fleet[typeIndex].name;
  if (outcome === Outcome.SUNK) {
    shotEvent.cells = formatCells(board, boardState.getShipCellsAt(shot.cell));
    if (borderCells.length > 0) shotEvent.border = formatCells(board, borderCells);
  }
  if (recoveredCells.length === 0) return [shotEvent];

  const cells = formatCells(board, recoveredCells);
  const recoveredEvent: OwnBoardEvent = { type: 'recovered', target: shot.target, cells };
  if (rules.nameShip === 'on-hit') recoveredEvent.ship = fleet[boardState.getShipTypeIndexAt(recoveredCells[0])].name;
  return [shotEvent, recoveredEvent];
}

export function createShotEvent(
  board: Board,
  { player, target, cell, torpedo }: ShotRequest,
  result: ShotResult,
): OwnBoardShotEvent {
  const { x, y } = getCellPoint(board, cell);
  const event: OwnBoardShotEvent = { type: 'shot', player, target, cell: formatCell(board, cell), x, y, result };
  if (torpedo) event.torpedo = true;
  return event;
}

/** Returns the public part of `event`. `recoveredCells` is always empty, because a recovery is a separate event. */
export function convertEventToReport({ board, fleet, rules }: BoardSetup, event: OwnBoardShotEvent): ShotReport {
  // The presence of `event.cells` does not make them public: the owner of a sunk ship receives them under any rules.
  const disclosesSunkCells = event.torpedo === true || areSunkCellsPublic(rules);
  return {
    cell: parseCell(board, event.cell),
    outcome: RESULT_BY_OUTCOME.indexOf(event.result) as Outcome.Code,
    // Without `event.ship`, `findIndex` returns -1, which is `UNKNOWN_TYPE`.
    typeIndex: fleet.findIndex(({ name }) => name === event.ship),
    sunkCells: disclosesSunkCells ? parseCells(board, event.cells) : NO_CELLS,
    borderCells: parseCells(board, event.border),
    recoveredCells: NO_CELLS,
  };
}

/** Returns a report that discloses only `outcome`. */
export function createOutcomeReport(cell: number, outcome: Outcome.Code): ShotReport {
  return {
    cell,
    outcome,
    typeIndex: UNKNOWN_TYPE,
    sunkCells: NO_CELLS,
    borderCells: NO_CELLS,
    recoveredCells: NO_CELLS,
  };
}

function formatCells(board: Board, cells: readonly number[]): string[] {
  return cells.map((cell) => formatCell(board, cell));
}

function parseCells(board: Board, labels: readonly string[] | undefined): readonly number[] {
  return labels?.map((label) => parseCell(board, label)) ?? NO_CELLS;
}
