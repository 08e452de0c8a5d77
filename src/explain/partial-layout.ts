import { getShipCount } from '../core/fleet.ts';
import type { CandidatePlacement, Evidence } from './evidence.ts';

/** A cell that is known to hold a ship. Every consistent layout contains exactly one of `candidates`. */
export interface HitConstraint {
  readonly cell: number;
  readonly candidates: CandidatePlacement[];
}

/** The mutable state of a search that builds layouts one ship at a time. */
export class PartialLayout {
  /** Sorted by ascending number of candidates, so that a search branches on the most constrained cell first. */
  readonly hitConstraints: HitConstraint[];
  /** The candidates that cover no known ship cell. */
  readonly unhitCandidatesByType: CandidatePlacement[][];
  readonly unplacedCountByType: number[];
  /** The sum of `unplacedCountByType`. */
  unplacedCount: number;
  /** For each cell, the number of placed ships that have it among their `blockedCells`. */
  private readonly blockerCounts: Uint8Array;

  constructor({ shipCellMask, setup: { fleet } }: Evidence, candidates: readonly CandidatePlacement[]) {
    const constraintByCell = Array.from(shipCellMask, (isShipCell, cell): HitConstraint | undefined =>
      isShipCell ? { cell, candidates: [] } : undefined,
    );
    this.unhitCandidatesByType = fleet.map(() => []);
    for (const candidate of candidates) {
      let isHit = false;
      for (const cell of candidate.cells) {
        const constraint = constraintByCell[cell];
        if (!constraint) continue;
        constraint.candidates.push(candidate);
        isHit = true;
      }
      if (!isHit) this.unhitCandidatesByType[candidate.typeIndex].push(candidate);
    }
    this.hitConstraints = constraintByCell
      .filter((constraint) => constraint !== undefined)
      .sort((a, b) => a.candidates.length - b.candidates.length);
    this.unplacedCountByType = fleet.map(({ count }) => count);
    this.unplacedCount = getShipCount(fleet);
    this.blockerCounts = new Uint8Array(shipCellMask.length);
  }

  /**
   * Returns whether a placed ship covers `shipCell`, which must be a known ship cell. For those, blocked implies
   * covered, because `Evidence` removes every candidate that blocks such a cell without covering it.
   */
  isCovered(shipCell: number): boolean {
    return this.blockerCounts[shipCell] > 0;
  }

  canPlace({ typeIndex, cells }: CandidatePlacement): boolean {
    for (const cell of cells) if (this.blockerCounts[cell] > 0) return false;
    return this.unplacedCountByType[typeIndex] > 0;
  }

  placeShip({ typeIndex, blockedCells }: CandidatePlacement): void {
    this.unplacedCountByType[typeIndex]--;
    this.unplacedCount--;
    for (const cell of blockedCells) this.blockerCounts[cell]++;
  }

  removeShip({ typeIndex, blockedCells }: CandidatePlacement): void {
    this.unplacedCountByType[typeIndex]++;
    this.unplacedCount++;
    for (const cell of blockedCells) this.blockerCounts[cell]--;
  }
}
