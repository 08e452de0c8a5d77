// Estimates the candidate probabilities by self-normalized sequential importance sampling. Each sample is a layout
// built one ship at a time: first a ship over each known ship cell, drawn in proportion to a coarse estimate, and then
// the unhit ships, drawn uniformly. Its weight is the reciprocal of the probability of those draws, or 0 at a dead end.
import { Random, type StreamKey } from '../core/random.ts';
import { ConflictBitset } from './conflict-bitset.ts';
import type { CandidatePlacement, CandidateProbabilities } from './evidence.ts';
import type { HitConstraint, PartialLayout } from './partial-layout.ts';

/** A fixed stream, so that the same evidence always produces the same estimate. */
const STREAM_KEY: StreamKey = [1, 2, 3, 4];
/** The budget of placement tests for one estimate. It sets the sample count, so stored fixtures depend on it. */
const MAX_STEP_COUNT = 1_000_000;
const MAX_SAMPLE_COUNT = 1000;
/** With fewer samples than this, the sampling error exceeds the bias of the coarse estimate. */
const MIN_SAMPLE_COUNT = 200;
/** Added to each proposal weight, because the coarse estimate can be almost 0 for a possible candidate. */
const PROPOSAL_SMOOTHING = 0.005;

/**
 * Returns a refinement of `coarseEstimate`, or `undefined` if the budget allows too few samples or none is a complete
 * layout. `layout` must have no ship placed, and is left with the forced ships placed.
 */
export function estimateByImportanceSampling(
  layout: PartialLayout,
  coarseEstimate: CandidateProbabilities,
): CandidateProbabilities | undefined {
  const sampleCount = Math.min(MAX_SAMPLE_COUNT, MAX_STEP_COUNT / estimateStepsPerSample(layout));
  if (sampleCount < MIN_SAMPLE_COUNT) return undefined;
  const sampler = new ImportanceSampler(layout, coarseEstimate);
  for (let sampleIndex = 0; sampleIndex < sampleCount; sampleIndex++) sampler.addSample();
  const { weightByCandidate, totalWeight } = sampler;
  return totalWeight > 0 ? weightByCandidate.map((weight) => weight / totalWeight) : undefined;
}

/** Each unhit ship tests all the candidates of its type twice: to draw one, and to distribute the sample's weight. */
function estimateStepsPerSample({ hitConstraints, unhitCandidatesByType, unplacedCountByType }: PartialLayout): number {
  return unhitCandidatesByType.reduce(
    (sum, candidates, typeIndex) => sum + 2 * candidates.length * unplacedCountByType[typeIndex],
    hitConstraints.length,
  );
}

/** Places and returns each ship that is the only candidate for a known ship cell, such as a sunk ship. */
function placeForcedShips(layout: PartialLayout): CandidatePlacement[] {
  const forcedShips: CandidatePlacement[] = [];
  for (const { cell, candidates } of layout.hitConstraints) {
    if (candidates.length > 1 || layout.isCovered(cell)) continue;
    layout.placeShip(candidates[0]);
    forcedShips.push(candidates[0]);
  }
  return forcedShips;
}

class ImportanceSampler {
  readonly weightByCandidate: Float64Array;
  totalWeight = 0;
  /** Holds the hit ships of the current sample. */
  private readonly layout: PartialLayout;
  /** These are in every sample, so they stay in `layout`. */
  private readonly forcedShips: readonly CandidatePlacement[];
  /** The hit constraints that `forcedShips` do not satisfy. */
  private readonly openConstraints: readonly HitConstraint[];
  /** Holds the ships of the current sample, other than `forcedShips`. */
  private readonly conflicts: ConflictBitset;
  private readonly coarseEstimate: CandidateProbabilities;
  private readonly random = new Random(STREAM_KEY, 1);

  constructor(layout: PartialLayout, coarseEstimate: CandidateProbabilities) {
    this.layout = layout;
    this.forcedShips = placeForcedShips(layout);
    this.openConstraints = layout.hitConstraints.filter(({ cell }) => !layout.isCovered(cell));
    const legalCandidatesByType = layout.unhitCandidatesByType.map((candidates) =>
      candidates.filter((candidate) => layout.canPlace(candidate)),
    );
    this.conflicts = new ConflictBitset(legalCandidatesByType, coarseEstimate.length);
    this.coarseEstimate = coarseEstimate;
    this.weightByCandidate = new Float64Array(coarseEstimate.length);
  }

  addSample(): void {
    const hitShips: CandidatePlacement[] = [];
    const unhitShips: CandidatePlacement[] = [];
    let weight = this.drawHitShips(hitShips);
    if (weight > 0) weight *= this.drawUnhitShips(unhitShips);
    if (weight > 0) {
      this.totalWeight += weight;
      for (const { id } of this.forcedShips) this.weightByCandidate[id] += weight;
      for (const { id } of hitShips) this.weightByCandidate[id] += weight;
      for (const ship of unhitShips) this.distributeWeight(ship, weight);
    }
    for (const ship of hitShips) this.layout.removeShip(ship);
    this.conflicts.removeAllShips();
  }

  /** Places a ship over each uncovered ship cell, and appends it to `ships`. Returns the weight of these draws. */
  private drawHitShips(ships: CandidatePlacement[]): number {
    const { layout } = this;
    let weight = 1;
    // Every hit ship consumes one random word, even if it is forced. Stored estimates depend on that.
    for (const _ship of this.forcedShips) this.random.nextInt32();
    for (const { cell, candidates } of this.openConstraints) {
      if (layout.isCovered(cell)) continue;
      const legalCandidates = candidates.filter((candidate) => layout.canPlace(candidate));
      if (legalCandidates.length === 0) return 0;
      const proposalTotal = legalCandidates.reduce((sum, candidate) => sum + this.getProposalWeight(candidate), 0);
      const ship = this.drawFromProposal(legalCandidates, proposalTotal);
      weight *= proposalTotal / this.getProposalWeight(ship);
      layout.placeShip(ship);
      this.conflicts.addShip(ship);
      ships.push(ship);
    }
    return weight;
  }

  /** Places every remaining ship, and appends it to `ships`. Returns the weight of these draws. */
  private drawUnhitShips(ships: CandidatePlacement[]): number {
    const { conflicts } = this;
    const { unplacedCountByType } = this.layout;
    let weight = 1;
    for (let typeIndex = 0; typeIndex < unplacedCountByType.length; typeIndex++) {
      for (let unplacedCount = unplacedCountByType[typeIndex]; unplacedCount > 0; unplacedCount--) {
        const legalCount = conflicts.selectLegal(typeIndex);
        if (legalCount === 0) return 0;
        const ship = conflicts.getSelected(this.random.nextIntBelow(legalCount));
        // The divisors multiply to n!, the number of orders in which n interchangeable ships can be drawn.
        weight *= legalCount / unplacedCount;
        conflicts.addShip(ship);
        ships.push(ship);
      }
    }
    return weight;
  }

  /**
   * Rao-Blackwellization, which removes most of the variance: given the other ships, an unhit `ship` is equally likely
   * to be on any legal candidate, so all of those share `weight` equally.
   */
  private distributeWeight(ship: CandidatePlacement, weight: number): void {
    const alternativeCount = this.conflicts.selectAlternatives(ship);
    this.conflicts.addToSelected(this.weightByCandidate, weight / alternativeCount);
  }

  /** Draws one of `candidates` in proportion to its proposal weight. `proposalTotal` is the sum of those weights. */
  private drawFromProposal(candidates: readonly CandidatePlacement[], proposalTotal: number): CandidatePlacement {
    let threshold = (proposalTotal * (this.random.nextInt32() >>> 0)) / 2 ** 32;
    for (const candidate of candidates) {
      const proposalWeight = this.getProposalWeight(candidate);
      if (threshold < proposalWeight) return candidate;
      threshold -= proposalWeight;
    }
    // Reached only through rounding error.
    return candidates[candidates.length - 1];
  }

  private getProposalWeight({ id }: CandidatePlacement): number {
    return this.coarseEstimate[id] + PROPOSAL_SMOOTHING;
  }
}
