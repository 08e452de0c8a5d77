import { encodePlacement, getFirstCell, isVerticalPlacement } from '../core/layout.ts';
import { type ShotReport, UNKNOWN_TYPE } from '../games/own-board/board-state.ts';
import * as Outcome from '../games/own-board/outcome.ts';
import type { BoardSetup } from '../games/own-board/rules.ts';
import * as CellState from '../strategies/own-board/cell-state.ts';
import { Posterior } from '../strategies/own-board/expert/posterior.ts';
import { TrackingGrid } from '../strategies/own-board/tracking-grid.ts';
import type { CandidatePlacement } from './evidence.ts';

/** With more unresolved hits than this, enumerating their assignments to ships almost always exceeds its budget. */
const MAX_HIT_COUNT = 20;

/**
 * Estimates cell probabilities with the `Posterior` of the `expert` strategy. That enumerates the assignments of hits
 * to ships, and uses a mean-field approximation for the ships not yet hit.
 */
export class ExpertEstimator {
  private readonly setup: BoardSetup;
  private readonly trackingGrid: TrackingGrid;
  private readonly posterior: Posterior;
  /** The placements of the candidates that were last passed to `estimateProbabilities`. */
  private placementsBySize = new Map<number, Set<number>>();

  constructor(setup: BoardSetup) {
    this.setup = setup;
    // With `tellSinking` off, the posterior does not itself exclude fully hit placements. `isCandidate` does that,
    // correctly under every rule.
    this.trackingGrid = new TrackingGrid({ ...setup, rules: { ...setup.rules, tellSinking: false } });
    this.posterior = new Posterior(this.trackingGrid, (placement, size) => this.isCandidate(placement, size));
  }

  recordShot(report: ShotReport): void {
    const { trackingGrid } = this;
    if (report.outcome !== Outcome.SUNK) {
      trackingGrid.recordShot(report);
      return;
    }
    const typeIndex = this.inferSunkType(report);
    if (typeIndex === UNKNOWN_TYPE) {
      // `TrackingGrid` needs the size of a sunk ship, so a sinking of unknown size is recorded as a hit.
      trackingGrid.recordShot({ ...report, outcome: Outcome.HIT });
      return;
    }
    trackingGrid.recordShot({ ...report, typeIndex });
    this.posterior.hitAssignments.recordSinking(trackingGrid.paddedIndexByCell[report.cell]);
  }

  /** Returns the probability of a ship afloat on each cell, or `undefined` if the posterior cannot be computed. */
  estimateProbabilities(candidates: readonly CandidatePlacement[]): Float64Array | undefined {
    const { trackingGrid, posterior } = this;
    if (trackingGrid.remainingFleet.maxSize === 0 || trackingGrid.hitCount > MAX_HIT_COUNT) return undefined;
    this.placementsBySize = new Map(this.setup.fleet.map(({ size }) => [size, new Set()]));
    for (const { cells, placement } of candidates) this.placementsBySize.get(cells.length)?.add(placement);
    if (!posterior.update()) return undefined;
    const probabilities = Float64Array.from(trackingGrid.paddedIndexByCell, (paddedIndex) =>
      trackingGrid.cellStates[paddedIndex] === CellState.HIT
        ? posterior.hitAssignments.damagedDistribution.getCoverProbability(paddedIndex)
        : posterior.hitProbabilities[paddedIndex],
    );
    return probabilities.every(Number.isFinite) ? probabilities : undefined;
  }

  /** Returns the reported type, or else the first type with as many cells as `sunkCells`, or else `UNKNOWN_TYPE`. */
  private inferSunkType({ typeIndex, sunkCells }: ShotReport): number {
    if (typeIndex !== UNKNOWN_TYPE) return typeIndex;
    const matchingIndex = this.setup.fleet.findIndex(({ size }) => size === sunkCells.length);
    return matchingIndex < 0 ? UNKNOWN_TYPE : matchingIndex;
  }

  /** `paddedPlacement` is encoded with a padded index, whereas the candidates' placements are encoded with a cell. */
  private isCandidate(paddedPlacement: number, size: number): boolean {
    const firstCell = this.trackingGrid.cellByPaddedIndex[getFirstCell(paddedPlacement)];
    const placement = encodePlacement(firstCell, size > 1 && isVerticalPlacement(paddedPlacement));
    return this.placementsBySize.get(size)?.has(placement) ?? false;
  }
}
