/** The number of intervals of the midpoint rule in `computeRandomSearchFraction`. */
const QUADRATURE_POINT_COUNT = 16;
/** A small fleet repeats a few states in every game. This bounds the cache for a large fleet, which does not. */
const MAX_CACHE_SIZE = 2000;

export const NO_GROUP = -1;

/**
 * Estimates how long it takes to find every hidden ship, for a systematic search and for random shots. Both models
 * treat the ships as independent. A group is the ships of one size.
 */
export class SearchLengthModel {
  /** The distinct ship sizes, in ascending order. */
  readonly sizeByGroup: readonly number[];
  /** The number of ships not yet hit. The caller updates it. */
  readonly hiddenCountByGroup: Int32Array;
  /** By group and quadrature point `u`: the probability that a ship is found while a fraction `u` is still unfired. */
  private readonly foundProbabilities: Float64Array[];
  private readonly randomReductionCache = new Map<string, readonly number[]>();

  constructor(sizes: readonly number[]) {
    this.sizeByGroup = [...new Set(sizes)].sort((a, b) => a - b);
    this.hiddenCountByGroup = new Int32Array(this.sizeByGroup.length);
    const unfiredFractions = new Float64Array(QUADRATURE_POINT_COUNT).map(
      (_, point) => (point + 0.5) / QUADRATURE_POINT_COUNT,
    );
    this.foundProbabilities = this.sizeByGroup.map((size) =>
      unfiredFractions.map((fraction) => 1 - computePower(fraction, size)),
    );
  }

  /**
   * Returns the expected maximum of independent search times, one for each hidden ship, each uniform from 0 to its
   * group's entry of `lengths`. `lengths` must be non-increasing. One ship of `foundGroup` is omitted, unless that is
   * `NO_GROUP`.
   */
  computeExpectedMaxLength(lengths: Float64Array, foundGroup: number): number {
    const { hiddenCountByGroup } = this;
    // Integrates the survival function 1 - F(t) of the maximum, from the longest length down to 0. Between two
    // consecutive lengths, F(t) is proportional to t raised to `shipCount`, so each segment has a closed form.
    let shipCount = 0;
    let upperLength = 0;
    let upperCdf = 1;
    let integral = 0;
    for (let group = 0; group < hiddenCountByGroup.length; group++) {
      const hiddenCount = hiddenCountByGroup[group] - Number(group === foundGroup);
      const length = lengths[group];
      if (hiddenCount === 0 || length === 0) continue;
      if (shipCount > 0) {
        const cdf = upperCdf * computePower(length / upperLength, shipCount);
        integral += upperLength - length - (upperLength * upperCdf - length * cdf) / (shipCount + 1);
        upperCdf = cdf;
      }
      shipCount += hiddenCount;
      upperLength = length;
    }
    return integral + upperLength - (upperLength * upperCdf) / (shipCount + 1);
  }

  /** Returns, by group, how much finding one ship shortens a search by random shots, as a fraction of the open cells. */
  getRandomSearchReductions(): readonly number[] {
    const cacheKey = this.hiddenCountByGroup.join();
    const cachedReductions = this.randomReductionCache.get(cacheKey);
    if (cachedReductions) return cachedReductions;
    const searchFraction = this.computeRandomSearchFraction(NO_GROUP);
    const reductions = Array.from(this.hiddenCountByGroup, (hiddenCount, group) =>
      hiddenCount > 0 ? searchFraction - this.computeRandomSearchFraction(group) : 0,
    );
    if (this.randomReductionCache.size < MAX_CACHE_SIZE) this.randomReductionCache.set(cacheKey, reductions);
    return reductions;
  }

  /** Returns the expected fraction of the open cells fired at until every hidden ship but one of `foundGroup` is hit. */
  private computeRandomSearchFraction(foundGroup: number): number {
    const { hiddenCountByGroup, foundProbabilities } = this;
    let fraction = 0;
    for (let point = 0; point < QUADRATURE_POINT_COUNT; point++) {
      let allFoundProbability = 1;
      for (let group = 0; group < hiddenCountByGroup.length; group++) {
        const hiddenCount = hiddenCountByGroup[group] - Number(group === foundGroup);
        allFoundProbability *= computePower(foundProbabilities[group][point], hiddenCount);
      }
      fraction += (1 - allFoundProbability) / QUADRATURE_POINT_COUNT;
    }
    return fraction;
  }
}

/** Exponentiation by squaring, for an integer `exponent`. Unlike `**`, it returns the same bits on every platform. */
function computePower(base: number, exponent: number): number {
  let result = 1;
  let factor = base;
  for (let bits = exponent; bits > 0; bits >>= 1) {
    if (bits & 1) result *= factor;
    factor *= factor;
  }
  return result;
}
