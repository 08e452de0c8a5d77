import type { CandidateShots } from '../linear-policy.ts';
import { classifySituation, FEATURE_COUNT, Feature } from './features.ts';
import type { NoTouchPosterior } from './posterior.ts';

/** A cell is a candidate if its hit probability is at least this fraction of the highest. */
const MIN_RELATIVE_HIT_PROBABILITY = 0.55;

/** The candidate shots in hunt mode, and their feature vectors. */
export class NoTouchShortlist implements CandidateShots {
  /** The first `candidateCount` entries are the candidates, ascending. */
  readonly paddedIndexes: Int32Array;
  candidateCount = 0;
  readonly features: Float64Array;
  situation = 0;
  private readonly posterior: NoTouchPosterior;
  private readonly paddedWidth: number;
  /** By padded index, the size of an unknown cell's border divided by 8; otherwise 0. */
  private readonly borderSizes: Float64Array;
  private readonly checkerboardColors: Uint8Array;
  private maxHitProbability = 0;

  constructor(posterior: NoTouchPosterior) {
    const { trackingGrid } = posterior;
    const { cellStates, paddedIndexByCell } = trackingGrid;
    this.posterior = posterior;
    this.paddedWidth = trackingGrid.paddedWidth;
    this.paddedIndexes = new Int32Array(paddedIndexByCell.length);
    this.features = new Float64Array(paddedIndexByCell.length * FEATURE_COUNT);
    this.borderSizes = new Float64Array(cellStates.length);
    this.checkerboardColors = cellStates.map((_, paddedIndex) => trackingGrid.getCheckerboardColor(paddedIndex));
  }

  /** Recomputes the candidates and their features from the posterior. */
  update(): void {
    this.selectCandidates();
    if (this.candidateCount < 2) return;
    this.situation = classifySituation(this.posterior.trackingGrid.remainingFleet.sizes);
    this.measureBorders();
    this.computeCellFeatures();
    this.computeNeighborFeatures();
    this.computeLinkFeatures();
  }

  private selectCandidates(): void {
    const { paddedIndexes, count } = this.posterior.unknownCells;
    const hitProbabilities = this.posterior.occupancy.cells;
    let maxHitProbability = 0;
    for (let entry = 0; entry < count; entry++) {
      const hitProbability = hitProbabilities[paddedIndexes[entry]];
      if (hitProbability > maxHitProbability) maxHitProbability = hitProbability;
    }
    const threshold = maxHitProbability * MIN_RELATIVE_HIT_PROBABILITY;
    let candidateCount = 0;
    for (let entry = 0; entry < count; entry++) {
      // Branchless: each cell is always written, but `candidateCount` moves past it only if it qualifies.
      this.paddedIndexes[candidateCount] = paddedIndexes[entry];
      candidateCount += Number(hitProbabilities[paddedIndexes[entry]] >= threshold);
    }
    this.candidateCount = candidateCount;
    this.maxHitProbability = maxHitProbability;
  }

  private measureBorders(): void {
    const { borderSizes, paddedWidth } = this;
    const { paddedIndexes, count, mask } = this.posterior.unknownCells;
    const { isDiagonalTouchingForbidden } = this.posterior.trackingGrid;
    borderSizes.fill(0);
    for (let entry = 0; entry < count; entry++) {
      const index = paddedIndexes[entry];
      const diagonalCount = isDiagonalTouchingForbidden ? sumDiagonals(mask, index, paddedWidth) : 0;
      borderSizes[index] = (sumSides(mask, index, paddedWidth) + diagonalCount) / 8;
    }
  }

  private computeCellFeatures(): void {
    const { posterior, features, paddedIndexes, candidateCount, borderSizes } = this;
    const hitProbabilities = posterior.occupancy.cells;
    const scale = 1 / this.maxHitProbability;
    for (let candidateIndex = 0; candidateIndex < candidateCount; candidateIndex++) {
      const index = paddedIndexes[candidateIndex];
      const row = candidateIndex * FEATURE_COUNT;
      features[row + Feature.HitProbability] = hitProbabilities[index];
      features[row + Feature.RelativeHitProbability] = scale * hitProbabilities[index];
      features[row + Feature.OneCellHit] = scale * posterior.getOneCellHitProbability(index);
      features[row + Feature.TwoCellHit] = scale * posterior.getTwoCellHitProbability(index);
      features[row + Feature.Clearance] = posterior.field.cellClearances[index];
      features[row + Feature.Border] = scale * hitProbabilities[index] * borderSizes[index];
      features[row + Feature.Checkerboard] = this.checkerboardColors[index];
    }
  }

  private computeNeighborFeatures(): void {
    const { features, paddedIndexes, candidateCount, paddedWidth, borderSizes } = this;
    const { mask } = this.posterior.unknownCells;
    const hitProbabilities = this.posterior.occupancy.cells;
    const scale = 1 / this.maxHitProbability;
    for (let candidateIndex = 0; candidateIndex < candidateCount; candidateIndex++) {
      const index = paddedIndexes[candidateIndex];
      const row = candidateIndex * FEATURE_COUNT;
      features[row + Feature.UnknownSides] = sumSides(mask, index, paddedWidth) / 4;
      features[row + Feature.UnknownDiagonals] = sumDiagonals(mask, index, paddedWidth) / 4;
      features[row + Feature.HotSides] = (scale * sumSides(hitProbabilities, index, paddedWidth)) / 4;
      features[row + Feature.HotDiagonals] = (scale * sumDiagonals(hitProbabilities, index, paddedWidth)) / 4;
      features[row + Feature.DiagonalBorder] = sumDiagonals(borderSizes, index, paddedWidth) / 4;
    }
  }

  private computeLinkFeatures(): void {
    const { features, paddedIndexes, candidateCount, paddedWidth, borderSizes } = this;
    const { cells, horizontalLinks, verticalLinks } = this.posterior.occupancy;
    const scale = 1 / this.maxHitProbability;
    for (let candidateIndex = 0; candidateIndex < candidateCount; candidateIndex++) {
      const index = paddedIndexes[candidateIndex];
      const row = candidateIndex * FEATURE_COUNT;
      const above = index - paddedWidth;
      const below = index + paddedWidth;
      const left = scale * horizontalLinks[index - 1];
      const right = scale * horizontalLinks[index];
      const up = scale * verticalLinks[above];
      const down = scale * verticalLinks[index];
      features[row + Feature.BestLink] = Math.max(left, right, up, down);
      features[row + Feature.HotLinks] =
        scale * (left * cells[index - 1] + right * cells[index + 1] + up * cells[above] + down * cells[below]);
      features[row + Feature.LinkedBorder] =
        left * borderSizes[index - 1] +
        right * borderSizes[index + 1] +
        up * borderSizes[above] +
        down * borderSizes[below];
    }
  }
}

function sumSides(values: Float64Array, index: number, paddedWidth: number): number {
  return values[index - 1] + values[index + 1] + values[index - paddedWidth] + values[index + paddedWidth];
}

function sumDiagonals(values: Float64Array, index: number, paddedWidth: number): number {
  const above = index - paddedWidth;
  const below = index + paddedWidth;
  return values[above - 1] + values[above + 1] + values[below - 1] + values[below + 1];
}
