// Computes the posterior probability of a ship on each cell, under a uniform prior over layouts. It uses the first of
// these methods that applies and stays within its budget:
//
// 1. Exact enumeration (layout-count.ts).
// 2. The mean-field approximation of the `expert` strategy (expert-estimator.ts).
// 3. Importance sampling (importance-sampling.ts).
// 4. Iterative proportional fitting (proportional-fitting.ts), which also provides the proposal for method 3.
import type { BoardSetup } from '../games/own-board/rules.ts';
import { type CandidatePlacement, Evidence, type ReportedShot } from './evidence.ts';
import { ExpertEstimator } from './expert-estimator.ts';
import { estimateByImportanceSampling } from './importance-sampling.ts';
import { countLayouts } from './layout-count.ts';
import { PartialLayout } from './partial-layout.ts';
import { estimateByProportionalFitting } from './proportional-fitting.ts';

/** An estimate is clamped to at least this distance from 0 and 1, which are reserved for proved values. */
const ESTIMATE_EPSILON = 0.0001;

export interface CellProbabilities {
  /** For each cell, the probability that a ship afloat occupies it. A value of 0 is exact even if `isEstimate`. */
  readonly afloatProbabilities: Float64Array;
  /** 1 for each cell that counts as fired at. */
  readonly firedMask: Uint8Array;
  readonly isEstimate: boolean;
}

/** The probabilities for one board, given the shots whose results have been disclosed. */
export class ProbabilityModel {
  /** The number of calls to `recordShot`. */
  shotCount = 0;
  private readonly evidence: Evidence;
  /** Absent if ships may not touch: it treats ships as almost independent, which is then a poor approximation. */
  private readonly expertEstimator: ExpertEstimator | undefined;
  private cachedProbabilities: CellProbabilities | undefined;

  constructor(setup: BoardSetup, candidates: readonly CandidatePlacement[]) {
    this.evidence = new Evidence(setup, candidates);
    this.expertEstimator = setup.rules.touching === 'allowed' ? new ExpertEstimator(setup) : undefined;
  }

  recordShot(shot: ReportedShot): void {
    this.shotCount++;
    // A repeated shot adds no information, unless it is a torpedo or lets a ship recover.
    const isRepeat = this.evidence.firedMask[shot.cell] === 1;
    if (isRepeat && !shot.isTorpedo && shot.recoveredCells.length === 0) return;
    this.evidence.recordShot(shot);
    this.expertEstimator?.recordShot(shot);
    this.cachedProbabilities = undefined;
  }

  get cellProbabilities(): CellProbabilities {
    this.cachedProbabilities ??= this.computeCellProbabilities();
    return this.cachedProbabilities;
  }

  private computeCellProbabilities(): CellProbabilities {
    const { candidates, probabilities } = countLayouts(this.evidence);
    const afloatProbabilities = probabilities
      ? this.sumByCell(candidates, ({ id }) => probabilities[id])
      : this.estimateAfloatProbabilities(candidates);
    return { afloatProbabilities, firedMask: this.evidence.firedMask, isEstimate: !probabilities };
  }

  private estimateAfloatProbabilities(candidates: readonly CandidatePlacement[]): Float64Array {
    const layout = new PartialLayout(this.evidence, candidates);
    const candidateCountByCell = this.sumByCell(candidates, () => 1);
    const forcedCells = findForcedCells(layout);
    const estimates =
      this.expertEstimator?.estimateProbabilities(candidates) ?? this.estimateFromCandidates(candidates, layout);
    return estimates.map((estimate, cell) => {
      if (candidateCountByCell[cell] === 0) return 0;
      if (forcedCells.has(cell) && this.evidence.firedMask[cell] === 0) return 1;
      return Math.min(Math.max(estimate, ESTIMATE_EPSILON), 1 - ESTIMATE_EPSILON);
    });
  }

  private estimateFromCandidates(candidates: readonly CandidatePlacement[], layout: PartialLayout): Float64Array {
    const coarseEstimate = estimateByProportionalFitting(layout, this.evidence.allocateProbabilities());
    const probabilities = estimateByImportanceSampling(layout, coarseEstimate) ?? coarseEstimate;
    return this.sumByCell(candidates, ({ id }) => probabilities[id]);
  }

  /** Returns, for each cell, the sum of `getValue` over the `candidates` that cover the cell and are afloat. */
  private sumByCell(
    candidates: readonly CandidatePlacement[],
    getValue: (candidate: CandidatePlacement) => number,
  ): Float64Array {
    const sums = new Float64Array(this.evidence.firedMask.length);
    for (const candidate of candidates) {
      if (!this.evidence.isAfloat(candidate)) continue;
      const value = getValue(candidate);
      for (const cell of candidate.cells) sums[cell] += value;
    }
    return sums;
  }
}

/** Returns the cells that must hold a ship because all the candidates of some hit constraint cover them. */
function findForcedCells({ hitConstraints }: PartialLayout): Set<number> {
  return new Set(
    hitConstraints.flatMap(({ candidates }) =>
      candidates[0].cells.filter((cell) => candidates.every(({ cells }) => cells.includes(cell))),
    ),
  );
}
