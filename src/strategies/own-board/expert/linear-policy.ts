// Chooses a shot by a weighted sum of its features. Both methods of `expert` do so, each with its own features.

/** Two or more shots to choose from. A `candidateIndex` counts them from 0. */
export interface CandidateShots {
  readonly candidateCount: number;
  /** A row of feature values for each candidate. */
  readonly features: Float64Array;
  /** The index of the set of weights that applies. */
  readonly situation: number;
}

/** Returns the `candidateIndex` of the shot to fire. */
export type ShotPolicy = (candidates: CandidateShots) => number;

/** Returns the policy that chooses the first highest score. `weightTable` is indexed by feature, then by situation. */
export function createGreedyPolicy(weightTable: readonly (readonly number[])[]): ShotPolicy {
  const weightsBySituation = weightTable[0].map((_, situation) =>
    Float64Array.from(weightTable, (featureWeights) => featureWeights[situation]),
  );
  return ({ candidateCount, features, situation }) => {
    const weights = weightsBySituation[situation];
    let bestIndex = 0;
    let bestScore = Number.NEGATIVE_INFINITY;
    for (let candidateIndex = 0; candidateIndex < candidateCount; candidateIndex++) {
      const score = scoreCandidate(features, candidateIndex, weights);
      if (score <= bestScore) continue;
      bestIndex = candidateIndex;
      bestScore = score;
    }
    return bestIndex;
  };
}

/** Returns the dot product of a candidate's row of `features` and `weights`. */
export function scoreCandidate(features: Float64Array, candidateIndex: number, weights: Float64Array): number {
  const featureCount = weights.length;
  const rowOffset = candidateIndex * featureCount;
  let score = 0;
  for (let feature = 0; feature < featureCount; feature++) score += weights[feature] * features[rowOffset + feature];
  return score;
}
