// A coarse estimate of the candidate probabilities that works on a board of any size, by iterative proportional fitting
// (IPF). It alternately rescales the probabilities to match two sets of marginals: those of each type sum to its number
// of ships, and those covering each known ship cell sum to 1. Conflicts between ships are otherwise ignored, so all
// the unhit candidates of a type have equal probabilities, and are scaled as one total.
import type { CandidatePlacement, CandidateProbabilities } from './evidence.ts';
import type { PartialLayout } from './partial-layout.ts';

const ITERATION_COUNT = 20;

/** Fills `probabilities`, which must be all zeros, and returns it. `layout` must have no ship placed. */
export function estimateByProportionalFitting(
  layout: PartialLayout,
  probabilities: CandidateProbabilities,
): CandidateProbabilities {
  const { hitConstraints, unhitCandidatesByType, unplacedCountByType } = layout;
  const hitCandidates = [...new Set(hitConstraints.flatMap(({ candidates }) => candidates))];
  const hitCandidatesByType = unhitCandidatesByType.map((_, typeIndex) =>
    hitCandidates.filter((candidate) => candidate.typeIndex === typeIndex),
  );
  const sumProbabilities = (candidates: readonly CandidatePlacement[], initialSum: number): number =>
    candidates.reduce((sum, { id }) => sum + probabilities[id], initialSum);
  const scaleProbabilities = (candidates: readonly CandidatePlacement[], factor: number): void => {
    for (const { id } of candidates) probabilities[id] *= factor;
  };

  // Every candidate starts with a weight of 1.
  for (const { id } of hitCandidates) probabilities[id] = 1;
  const unhitTotalByType = unhitCandidatesByType.map(({ length }) => length);

  for (let iteration = 0; iteration < ITERATION_COUNT; iteration++) {
    for (const [typeIndex, shipCount] of unplacedCountByType.entries()) {
      const factor = shipCount / sumProbabilities(hitCandidatesByType[typeIndex], unhitTotalByType[typeIndex]);
      scaleProbabilities(hitCandidatesByType[typeIndex], factor);
      unhitTotalByType[typeIndex] *= factor;
    }
    for (const { candidates } of hitConstraints) scaleProbabilities(candidates, 1 / sumProbabilities(candidates, 0));
  }

  for (const [typeIndex, candidates] of unhitCandidatesByType.entries()) {
    for (const { id } of candidates) probabilities[id] = unhitTotalByType[typeIndex] / candidates.length;
  }
  return probabilities;
}
