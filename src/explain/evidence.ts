import { getCellCount } from '../core/board.ts';
import { getBorderCells, getShipCells } from '../core/layout.ts';
import { buildPlacementTables } from '../core/sampling/placement-table.ts';
import { type ShotReport, UNKNOWN_TYPE } from '../games/own-board/board-state.ts';
import * as Outcome from '../games/own-board/outcome.ts';
import type { BoardSetup } from '../games/own-board/rules.ts';

/** One possible placement of a ship of one type. */
export interface CandidatePlacement {
  /** Its index in the result of `enumerateCandidates`. */
  readonly id: number;
  readonly typeIndex: number;
  readonly placement: number;
  readonly cells: readonly number[];
  /** The cells that no other ship may occupy: `cells`, and those that the `touching` rule keeps empty. */
  readonly blockedCells: readonly number[];
}

/** By candidate `id`: the fraction of the consistent layouts that contain the candidate. */
export type CandidateProbabilities = Float64Array;

/** A counted shot and its publicly disclosed result. */
export interface ReportedShot extends ShotReport {
  readonly isTorpedo: boolean;
}

/** Returns every placement of every ship type on the empty board. */
export function enumerateCandidates({ board, fleet, rules: { touching } }: BoardSetup): CandidatePlacement[] {
  const tables = buildPlacementTables({ board, sizes: fleet.map(({ size }) => size), touching });
  const candidates: CandidatePlacement[] = [];
  for (const [typeIndex, { size, count }] of fleet.entries()) {
    if (count === 0) continue;
    for (const placement of tables[typeIndex].placements) {
      const cells = getShipCells(board, placement, size);
      const blockedCells = [...cells, ...getBorderCells(board, cells, touching)];
      candidates.push({ id: candidates.length, typeIndex, placement, cells, blockedCells });
    }
  }
  return candidates;
}

/**
 * The constraints that shot results impose on one board. A legal layout is consistent with the results if and only if
 * each of its ships, sunk or afloat, is in `candidates`, and together they cover every cell of `shipCellMask`.
 */
export class Evidence {
  readonly setup: BoardSetup;
  candidates: readonly CandidatePlacement[];
  /** 1 for each cell that is known to hold a ship. */
  readonly shipCellMask: Uint8Array;
  /** 1 for each cell that counts as fired at. Recovery resets the cells of a ship to 0. */
  readonly firedMask: Uint8Array;
  /** By type: the number of ships that have not been reported as sunk. */
  private readonly unsunkCountByType: number[];
  /** Under `recovery`, the cell of the previous shot if it hit a ship without sinking it. */
  private previousHitCell: number | undefined;
  private readonly initialCandidateCount: number;

  /** `candidates` is the result of `enumerateCandidates(setup)`. */
  constructor(setup: BoardSetup, candidates: readonly CandidatePlacement[]) {
    this.setup = setup;
    this.candidates = candidates;
    this.shipCellMask = new Uint8Array(getCellCount(setup.board));
    this.firedMask = new Uint8Array(getCellCount(setup.board));
    this.unsunkCountByType = setup.fleet.map(({ count }) => count);
    this.initialCandidateCount = candidates.length;
  }

  /** Updates the masks, and removes the candidates that contradict the result of `shot`. */
  recordShot(shot: ReportedShot): void {
    const { cell: targetCell, outcome, typeIndex, sunkCells, borderCells, recoveredCells } = shot;
    const isHit = outcome === Outcome.HIT || outcome === Outcome.SUNK;
    const hitCells = isHit ? [targetCell, ...sunkCells] : [];
    for (const cell of hitCells) this.shipCellMask[cell] = 1;
    for (const cell of [targetCell, ...sunkCells, ...borderCells]) this.firedMask[cell] = 1;
    if (outcome === Outcome.SUNK && typeIndex !== UNKNOWN_TYPE) this.unsunkCountByType[typeIndex]--;
    this.candidates = this.candidates.filter((candidate) =>
      candidate.cells.includes(targetCell)
        ? this.isConsistentOnTarget(candidate, shot)
        : this.isConsistentOffTarget(candidate, shot, hitCells),
    );
    for (const cell of recoveredCells) this.firedMask[cell] = 0;
    this.previousHitCell = outcome === Outcome.HIT && this.setup.rules.recovery ? targetCell : undefined;
  }

  /** Returns whether a ship on the candidate would have a cell that has not been fired at. */
  isAfloat({ cells }: CandidatePlacement): boolean {
    for (const cell of cells) if (this.firedMask[cell] === 0) return true;
    return false;
  }

  /** Returns an array of zeros with an entry for every candidate `id`. */
  allocateProbabilities(): CandidateProbabilities {
    return new Float64Array(this.initialCandidateCount);
  }

  /** Returns whether a `candidate` that covers the cell of `shot` would have produced the same result. */
  private isConsistentOnTarget(candidate: CandidatePlacement, shot: ReportedShot): boolean {
    const { outcome, typeIndex, sunkCells, recoveredCells, isTorpedo } = shot;
    const { cells } = candidate;
    if (outcome === Outcome.MISS) return false;
    // A torpedo on a cell of a ship afloat sinks the ship, even if the cell was already fired at.
    if (outcome === Outcome.REPEAT) return !(isTorpedo && this.isAfloat(candidate));
    if (typeIndex !== UNKNOWN_TYPE && typeIndex !== candidate.typeIndex) return false;
    if (this.setup.rules.tellSinking && this.isAfloat(candidate) !== (outcome === Outcome.HIT)) return false;
    if (sunkCells.length > 0 && !hasSameCells(sunkCells, cells)) return false;
    if (this.previousHitCell === undefined) return true;
    // The previously hit ship recovers if and only if this shot hits a different ship.
    const isSameShip = cells.includes(this.previousHitCell);
    return isSameShip === (recoveredCells.length === 0);
  }

  /** Returns whether a `candidate` that does not cover the cell of `shot` remains possible. */
  private isConsistentOffTarget(
    candidate: CandidatePlacement,
    { recoveredCells }: ReportedShot,
    hitCells: readonly number[],
  ): boolean {
    if (hitCells.some((cell) => candidate.blockedCells.includes(cell))) return false;
    // This shot missed the candidate, so it would have recovered if the previous shot had hit it.
    const wouldRecover = this.previousHitCell !== undefined && candidate.cells.includes(this.previousHitCell);
    if (wouldRecover && recoveredCells.length === 0) return false;
    return this.unsunkCountByType[candidate.typeIndex] > 0 || !this.isAfloat(candidate);
  }
}

function hasSameCells(cellsA: readonly number[], cellsB: readonly number[]): boolean {
  return cellsA.length === cellsB.length && cellsA.every((cell) => cellsB.includes(cell));
}
