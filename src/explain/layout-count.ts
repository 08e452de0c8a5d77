// Computes exact probabilities by enumerating the consistent layouts with backtracking, in two passes:
//
// 1. Enumerate only the ways to cover the known ship cells. This prunes candidates, and bounds the number of layouts.
// 2. If that bound is small enough, also enumerate the placements of the ships not yet hit.
//
// A step is one attempt to place a ship. Budgets are counted in steps so that results are the same on every machine.
import type { CandidatePlacement, CandidateProbabilities, Evidence } from './evidence.ts';
import { PartialLayout } from './partial-layout.ts';

/** The step budget of the first pass, which takes a few milliseconds. */
const MAX_PRUNING_STEP_COUNT = 50_000;
/** The first pass is also limited to this value divided by the number of cells, because a large board has many shots. */
const PRUNING_STEPS_PER_GAME = 20_000_000;
/** The second pass runs only if the bound on the number of layouts is at most this. */
const MAX_LAYOUT_COUNT = 500_000;
/** The step budget of the second pass, which repeats the first and also visits partial layouts. */
const MAX_COUNTING_STEP_COUNT = MAX_PRUNING_STEP_COUNT + 4 * MAX_LAYOUT_COUNT;

export interface LayoutCountResult {
  /** The candidates that were not pruned. They include every ship of every consistent layout. */
  readonly candidates: readonly CandidatePlacement[];
  /** Absent if there are too many layouts to enumerate. */
  readonly probabilities?: CandidateProbabilities;
}

/** Returns the exact probability of each candidate if the step budgets allow, and otherwise only the candidates. */
export function countLayouts(evidence: Evidence): LayoutCountResult {
  const pruningResult = pruneCandidates(evidence);
  if (!pruningResult) return { candidates: evidence.candidates };
  const { candidates, layoutCountBound } = pruningResult;
  if (layoutCountBound > MAX_LAYOUT_COUNT) return { candidates };

  const enumerator = new LayoutEnumerator(evidence, MAX_COUNTING_STEP_COUNT);
  const layoutCount = enumerator.enumerateHitCovers(() => enumerator.countCompletions());
  if (enumerator.isBudgetExhausted) return { candidates };
  return { candidates, probabilities: enumerator.countByCandidate.map((count) => count / layoutCount) };
}

/** Runs the first pass. Returns `undefined` if it exhausts its budget. */
function pruneCandidates(
  evidence: Evidence,
): { candidates: CandidatePlacement[]; layoutCountBound: number } | undefined {
  const maxStepCount = Math.min(MAX_PRUNING_STEP_COUNT, PRUNING_STEPS_PER_GAME / evidence.firedMask.length);
  const enumerator = new LayoutEnumerator(evidence, maxStepCount);
  const { unhitCandidatesByType, unplacedCountByType } = enumerator.layout;
  const canBeUnhitByType = unhitCandidatesByType.map(() => false);
  let layoutCountBound = 0;
  enumerator.enumerateHitCovers(() => {
    if (unplacedCountByType.some((count, typeIndex) => count > unhitCandidatesByType[typeIndex].length)) return 0;
    for (let typeIndex = 0; typeIndex < unplacedCountByType.length; typeIndex++) {
      canBeUnhitByType[typeIndex] ||= unplacedCountByType[typeIndex] > 0;
    }
    if (layoutCountBound <= MAX_LAYOUT_COUNT) layoutCountBound += computeCompletionBound(enumerator.layout);
    return 1;
  });
  if (enumerator.isBudgetExhausted) return undefined;

  const { countByCandidate } = enumerator;
  for (const [typeIndex, unhitCandidates] of unhitCandidatesByType.entries()) {
    if (!canBeUnhitByType[typeIndex]) continue;
    for (const { id } of unhitCandidates) countByCandidate[id] = 1;
  }
  return { candidates: evidence.candidates.filter(({ id }) => countByCandidate[id] > 0), layoutCountBound };
}

/** Returns the number of ways to place the unplaced ships if conflicts between ships are ignored. */
function computeCompletionBound({ unhitCandidatesByType, unplacedCountByType }: PartialLayout): number {
  return unplacedCountByType.reduce(
    (product, count, typeIndex) => product * computeBinomial(unhitCandidatesByType[typeIndex].length, count),
    1,
  );
}

function computeBinomial(n: number, k: number): number {
  return k === 0 ? 1 : (computeBinomial(n - 1, k - 1) * n) / k;
}

class LayoutEnumerator {
  readonly layout: PartialLayout;
  /** By candidate `id`: the number of the enumerated layouts that contain the candidate. */
  readonly countByCandidate: Float64Array;
  private remainingStepCount: number;

  constructor(evidence: Evidence, maxStepCount: number) {
    this.layout = new PartialLayout(evidence, evidence.candidates);
    this.countByCandidate = evidence.allocateProbabilities();
    this.remainingStepCount = maxStepCount;
  }

  /** If true, the counts are incomplete. */
  get isBudgetExhausted(): boolean {
    return this.remainingStepCount < 0;
  }

  /** Returns the sum of `countLeaf()` over every way to satisfy the hit constraints from `constraintIndex` on. */
  enumerateHitCovers(countLeaf: () => number, constraintIndex = 0): number {
    const { layout } = this;
    if (constraintIndex === layout.hitConstraints.length) return countLeaf();
    const { cell, candidates } = layout.hitConstraints[constraintIndex];
    const countSubtree = (): number => this.enumerateHitCovers(countLeaf, constraintIndex + 1);
    if (layout.isCovered(cell)) return countSubtree();
    let total = 0;
    for (const candidate of candidates) total += this.countWithShip(candidate, countSubtree);
    return total;
  }

  /**
   * Returns the number of ways to place the unplaced ships of `typeIndex` and later types. Ships of one type are
   * interchangeable, so they take candidates in ascending order, from `startIndex` on.
   */
  countCompletions(typeIndex = 0, startIndex = 0): number {
    const { unhitCandidatesByType, unplacedCountByType } = this.layout;
    if (typeIndex === unhitCandidatesByType.length) return 1;
    if (unplacedCountByType[typeIndex] === 0) return this.countCompletions(typeIndex + 1, 0);
    const candidates = unhitCandidatesByType[typeIndex];
    if (this.layout.unplacedCount === 1) return this.countLastShipPlacements(candidates, startIndex);
    // `index` is declared outside the loop so that all iterations share one closure.
    let index = startIndex;
    const countSubtree = (): number => this.countCompletions(typeIndex, index + 1);
    let total = 0;
    for (; index < candidates.length; index++) total += this.countWithShip(candidates[index], countSubtree);
    return total;
  }

  /** The base case of `countCompletions`. Each legal candidate completes one layout, so none has to be placed. */
  private countLastShipPlacements(candidates: readonly CandidatePlacement[], startIndex: number): number {
    this.remainingStepCount -= candidates.length - startIndex;
    let total = 0;
    for (let index = startIndex; index < candidates.length; index++) {
      if (!this.layout.canPlace(candidates[index])) continue;
      this.countByCandidate[candidates[index].id]++;
      total++;
    }
    return total;
  }

  /** Returns `countSubtree()` with a ship placed on `candidate`, or 0 if it cannot be placed. */
  private countWithShip(candidate: CandidatePlacement, countSubtree: () => number): number {
    const { layout } = this;
    if (layout.unplacedCountByType[candidate.typeIndex] === 0) return 0;
    this.remainingStepCount--;
    if (this.isBudgetExhausted || !layout.canPlace(candidate)) return 0;
    layout.placeShip(candidate);
    const layoutCount = countSubtree();
    layout.removeShip(candidate);
    this.countByCandidate[candidate.id] += layoutCount;
    return layoutCount;
  }
}
