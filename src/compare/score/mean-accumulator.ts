import { UNCLUSTERED } from '../plan/manifest.ts';
import type { MeanEstimate } from './statistics.ts';

/**
 * Accumulates the mean and standard error of one value per game. Games that replay the same fixed layout are
 * correlated, so they form a cluster; any other game is a cluster of its own.
 *
 * Values must be added in game order, which makes the floating-point sums independent of batch boundaries.
 */
export class MeanAccumulator {
  private readonly clusterByLayout: readonly number[];
  /**
   * The first value, which is subtracted from every value (the shifted-data algorithm). Shifting avoids catastrophic
   * cancellation, and makes the variance of a constant exactly 0.
   */
  private shift = 0;
  private gameCount = 0;
  private sum = 0;
  private sumOfSquares = 0;
  // Both arrays are sparse, and indexed by cluster.
  private readonly clusterSums: number[] = [];
  private readonly clusterSizes: number[] = [];
  /** The part of `sumOfSquares` that comes from the games counted in `clusterSizes`. */
  private clusteredSumOfSquares = 0;

  /** `clusterByLayout` holds a cluster index or `UNCLUSTERED` for each fixed layout. Games cycle through the layouts. */
  constructor(clusterByLayout: readonly number[] = []) {
    this.clusterByLayout = clusterByLayout;
  }

  addValues(firstGameNumber: number, values: Int32Array | Float64Array): void {
    if (this.gameCount === 0) this.shift = values[0];
    const { shift } = this;
    let { sum, sumOfSquares } = this;
    for (let index = 0; index < values.length; index++) {
      const shiftedValue = values[index] - shift;
      sum += shiftedValue;
      sumOfSquares += shiftedValue * shiftedValue;
    }
    this.gameCount += values.length;
    this.sum = sum;
    this.sumOfSquares = sumOfSquares;
    if (this.clusterByLayout.length > 0) this.addToClusters(firstGameNumber, values);
  }

  /** Returns the sample standard deviation of single games, ignoring clusters, or null for fewer than two games. */
  getStandardDeviation(): number | null {
    const { gameCount, sum, sumOfSquares } = this;
    if (gameCount < 2) return null;
    return Math.sqrt(Math.max(0, sumOfSquares - (sum * sum) / gameCount) / (gameCount - 1));
  }

  /** Returns the mean with its cluster-robust (CR1) standard error, which is the ordinary one if no game is clustered. */
  getEstimate(): MeanEstimate {
    const { gameCount, sum, clusterSizes } = this;
    const shiftedMean = sum / gameCount;
    let clusterCount = 0;
    let squaredResidualSum = 0;
    let unclusteredCount = gameCount;
    let unclusteredSum = sum;
    // `forEach` skips the holes of the sparse array.
    this.clusterSums.forEach((clusterSum, cluster) => {
      clusterCount++;
      squaredResidualSum += ((clusterSum * gameCount - clusterSizes[cluster] * sum) / gameCount) ** 2;
      unclusteredCount -= clusterSizes[cluster];
      unclusteredSum -= clusterSum;
    });
    // Over the unclustered games, Σ(x - mean)² = Σx² - mean × (2Σx - n × mean).
    const unclusteredSumOfSquares = this.sumOfSquares - this.clusteredSumOfSquares;
    const meanCorrection = shiftedMean * (2 * unclusteredSum - unclusteredCount * shiftedMean);
    squaredResidualSum += Math.max(0, unclusteredSumOfSquares - meanCorrection);

    const sampleSize = clusterCount + unclusteredCount;
    const standardError =
      sampleSize < 2 ? null : Math.sqrt((squaredResidualSum * sampleSize) / (sampleSize - 1)) / gameCount;
    return { mean: this.shift + shiftedMean, sampleSize, standardError };
  }

  private addToClusters(firstGameNumber: number, values: Int32Array | Float64Array): void {
    const { shift, clusterByLayout, clusterSums, clusterSizes } = this;
    for (let index = 0; index < values.length; index++) {
      const cluster = clusterByLayout[(firstGameNumber + index - 1) % clusterByLayout.length];
      if (cluster === UNCLUSTERED) continue;
      clusterSums[cluster] = (clusterSums[cluster] ?? 0) + values[index] - shift;
      clusterSizes[cluster] = (clusterSizes[cluster] ?? 0) + 1;
      this.clusteredSumOfSquares += (values[index] - shift) ** 2;
    }
  }
}
