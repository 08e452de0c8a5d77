import { LIMITS } from '../../core/limits.ts';
import { getMaxPartIndex, getMinPartIndex } from '../../core/padded-grid.ts';
import * as CellState from './cell-state.ts';
import { NO_INDEX } from './no-index.ts';
import type { TrackingGrid } from './tracking-grid.ts';

/** The factor on a placement's weight for each hit that it covers beyond the first: one ship explains them best. */
const WEIGHT_PER_EXTRA_HIT = 12;
/** Extra hits beyond this number add no weight, which keeps the weights from overflowing. */
const MAX_WEIGHTED_HIT_COUNT = 30;
/** Cells with at least this fraction of the best score enter the tie-break. */
const TIE_BREAK_RATIO = 0.85;
/** The tie-break favors cells in line with many unknown cells: a miss there excludes more placements of other ships. */
const TIE_BREAK_BONUS_PER_CELL = 0.01;

const WEIGHT_BY_EXTRA_HIT_COUNT = new Float64Array(LIMITS.boardSide + 1).fill(1);
for (let hitCount = 1; hitCount < WEIGHT_BY_EXTRA_HIT_COUNT.length; hitCount++) {
  const factor = hitCount > MAX_WEIGHTED_HIT_COUNT ? 1 : WEIGHT_PER_EXTRA_HIT;
  WEIGHT_BY_EXTRA_HIT_COUNT[hitCount] = WEIGHT_BY_EXTRA_HIT_COUNT[hitCount - 1] * factor;
}

/** The target mode of `density`: scores each unknown cell by the weighted placements that cover both it and a hit. */
export class TargetScorer {
  private readonly trackingGrid: TrackingGrid;
  /** By padded index. All zero between calls of `findBestIndex`. */
  private readonly scores: Float64Array;
  /** The first `candidateCount` entries are the padded indexes with a non-zero score. */
  private readonly candidateIndexes: Int32Array;
  private candidateCount = 0;
  // Scratch arrays of `scoreAxis`, indexed by the distance from the hit: the total weight of the placements that start
  // that far before it, the total weight of those that end that far after it, and the number of hits up to there.
  private readonly startWeights = new Float64Array(LIMITS.boardSide + 1);
  private readonly endWeights = new Float64Array(LIMITS.boardSide + 1);
  private readonly extraHitCounts = new Int32Array(LIMITS.boardSide + 1);

  constructor(trackingGrid: TrackingGrid) {
    this.trackingGrid = trackingGrid;
    this.scores = new Float64Array(trackingGrid.cellStates.length);
    this.candidateIndexes = new Int32Array(trackingGrid.cellStates.length);
  }

  /** Returns the padded index with the best score, or `NO_INDEX` if no placement through a hit has an unknown cell. */
  readonly findBestIndex = (): number => {
    const { trackingGrid } = this;
    if (!this.tryScoreLine()) {
      for (let hitNumber = 0; hitNumber < trackingGrid.hitCount; hitNumber++) {
        this.scoreAxis(trackingGrid.hitIndexes[hitNumber], 1);
        this.scoreAxis(trackingGrid.hitIndexes[hitNumber], trackingGrid.paddedWidth);
      }
    }
    this.discardCandidatesBelow(this.getTieBreakThreshold());
    return this.takeBestCandidate();
  };

  /**
   * A fast path for hits that form one line: scores only along that line. A placement across it covers no extra hit,
   * so a cell beside the line scores less than `remainingFleet.cellCount`. If such a cell could still enter the
   * tie-break, or the hits are not in line, returns false and leaves no scores.
   */
  private tryScoreLine(): boolean {
    const { hitIndexes, hitCount, remainingFleet } = this.trackingGrid;
    const step = this.findLineStep();
    if (step === 0) return false;
    for (let hitNumber = 0; hitNumber < hitCount; hitNumber++) this.scoreAxis(hitIndexes[hitNumber], step);
    if (this.getTieBreakThreshold() >= remainingFleet.cellCount) return true;
    this.discardCandidatesBelow(Number.POSITIVE_INFINITY);
    return false;
  }

  /** Returns the step of the line if there are several hits and they are consecutive cells of one line, or else 0. */
  private findLineStep(): number {
    const { trackingGrid } = this;
    const { hitIndexes, hitCount, paddedWidth } = trackingGrid;
    if (hitCount < 2) return 0;
    const firstIndex = hitIndexes[0];
    const step = Math.abs(hitIndexes[1] - firstIndex) < paddedWidth ? 1 : paddedWidth;
    const runBefore = trackingGrid.measureRun(firstIndex, -step, CellState.HIT, hitCount);
    const runAfter = trackingGrid.measureRun(firstIndex, step, CellState.HIT, hitCount);
    return runBefore + 1 + runAfter === hitCount ? step : 0;
  }

  /** Scores the placements along `step` whose first hit is `hitIndex`, so that each placement is counted only once. */
  private readonly scoreAxis = (hitIndex: number, step: number): void => {
    const { trackingGrid, startWeights, endWeights, extraHitCounts } = this;
    const { cellStates, remainingFleet, reportedSizes, isTouchingForbidden } = trackingGrid;
    const reportedSize = reportedSizes[hitIndex];
    const maxRun = (reportedSize || remainingFleet.maxSize) - 1;

    // If ships may not touch, a placement cannot start or end next to a hit that it does not cover.
    let runBefore = trackingGrid.measureRun(hitIndex, -step, CellState.UNKNOWN, maxRun);
    if (isTouchingForbidden && cellStates[hitIndex - (runBefore + 1) * step] === CellState.HIT) runBefore--;
    let runAfter = 0;
    for (let nextIndex = hitIndex + step; runAfter < maxRun; nextIndex += step) {
      const cellState = cellStates[nextIndex];
      if (cellState === CellState.CLEAR) break;
      if (cellState === CellState.HIT && reportedSizes[nextIndex] !== reportedSize) break;
      extraHitCounts[runAfter + 1] = extraHitCounts[runAfter] + Number(cellState === CellState.HIT);
      runAfter++;
    }

    for (let sizeIndex = 0; sizeIndex < remainingFleet.sizes.length; sizeIndex++) {
      const size = remainingFleet.sizes[sizeIndex];
      if (reportedSize !== 0 && size !== reportedSize) continue;
      const maxPartIndex = getMaxPartIndex(size, runBefore);
      for (let partIndex = getMinPartIndex(size, runAfter); partIndex <= maxPartIndex; partIndex++) {
        const endDistance = size - 1 - partIndex;
        if (isTouchingForbidden && cellStates[hitIndex + (endDistance + 1) * step] === CellState.HIT) continue;
        const weight = remainingFleet.counts[sizeIndex] * WEIGHT_BY_EXTRA_HIT_COUNT[extraHitCounts[endDistance]];
        startWeights[partIndex] += weight;
        endWeights[endDistance] += weight;
      }
    }
    this.addSuffixSums(startWeights, runBefore, hitIndex, -step);
    this.addSuffixSums(endWeights, runAfter, hitIndex, step);
  };

  /** Adds to each cell's score the weights of the placements that reach at least that far, and zeroes `weights`. */
  private addSuffixSums(weights: Float64Array, runLength: number, hitIndex: number, step: number): void {
    let weightSum = 0;
    for (let distance = runLength; distance > 0; distance--) {
      const paddedIndex = hitIndex + distance * step;
      weightSum += weights[distance];
      weights[distance] = 0;
      if (weightSum === 0 || this.trackingGrid.cellStates[paddedIndex] !== CellState.UNKNOWN) continue;
      if (this.scores[paddedIndex] === 0) this.candidateIndexes[this.candidateCount++] = paddedIndex;
      this.scores[paddedIndex] += weightSum;
    }
    weights[0] = 0;
  }

  /** Returns the score that a candidate needs to enter the tie-break. */
  private getTieBreakThreshold(): number {
    const { scores, candidateIndexes, candidateCount } = this;
    let maxScore = 0;
    for (let index = 0; index < candidateCount; index++) maxScore = Math.max(maxScore, scores[candidateIndexes[index]]);
    return maxScore * TIE_BREAK_RATIO;
  }

  private discardCandidatesBelow(minScore: number): void {
    const { scores, candidateIndexes, candidateCount } = this;
    let keptCount = 0;
    for (let index = 0; index < candidateCount; index++) {
      const paddedIndex = candidateIndexes[index];
      if (scores[paddedIndex] >= minScore) candidateIndexes[keptCount++] = paddedIndex;
      else scores[paddedIndex] = 0;
    }
    this.candidateCount = keptCount;
  }

  /** Returns the winner of the tie-break, and clears all the candidates and their scores. */
  private takeBestCandidate(): number {
    const { scores, candidateIndexes, candidateCount } = this;
    let bestIndex = NO_INDEX;
    let bestScore = 0;
    for (let index = 0; index < candidateCount; index++) {
      const paddedIndex = candidateIndexes[index];
      let score = scores[paddedIndex];
      // Usually there is only one candidate, and the costly bonus can be skipped.
      if (candidateCount > 1) score *= 1 + TIE_BREAK_BONUS_PER_CELL * this.countUnknownInLine(paddedIndex);
      if (score > bestScore) {
        bestScore = score;
        bestIndex = paddedIndex;
      }
      scores[paddedIndex] = 0;
    }
    this.candidateCount = 0;
    return bestIndex;
  }

  private countUnknownInLine(paddedIndex: number): number {
    const { trackingGrid } = this;
    const maxRun = trackingGrid.remainingFleet.maxSize - 1;
    return (
      trackingGrid.measureRun(paddedIndex, 1, CellState.UNKNOWN, maxRun) +
      trackingGrid.measureRun(paddedIndex, -1, CellState.UNKNOWN, maxRun) +
      trackingGrid.measureRun(paddedIndex, trackingGrid.paddedWidth, CellState.UNKNOWN, maxRun) +
      trackingGrid.measureRun(paddedIndex, -trackingGrid.paddedWidth, CellState.UNKNOWN, maxRun)
    );
  }
}
