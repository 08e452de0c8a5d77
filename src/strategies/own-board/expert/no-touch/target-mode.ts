import { getMaxPartIndex, getMinPartIndex } from '../../../../core/padded-grid.ts';
import * as CellState from '../../cell-state.ts';
import { NO_INDEX } from '../../no-index.ts';
import type { NoTouchPosterior } from './posterior.ts';

/**
 * Returns the end of the oldest line of hits at which the ship most probably continues, as a padded index. Returns
 * `NO_INDEX` if no ship afloat fits there. The weights are those of the last `posterior.update`.
 */
export function findTargetIndex(posterior: NoTouchPosterior): number {
  const { trackingGrid } = posterior;
  const hitIndex = trackingGrid.hitIndexes[0];
  let bestIndex = NO_INDEX;
  let bestWeight = 0;
  for (let direction = 0; direction < 4; direction++) {
    const step = (direction < 2 ? 1 : trackingGrid.paddedWidth) * (direction % 2 === 0 ? 1 : -1);
    const endIndex =
      hitIndex + step * (1 + trackingGrid.measureRun(hitIndex, step, CellState.HIT, trackingGrid.hitCount));
    if (trackingGrid.cellStates[endIndex] !== CellState.UNKNOWN) continue;
    const weight = sumPlacementWeights(
      posterior,
      Math.min(hitIndex, endIndex),
      Math.max(hitIndex, endIndex),
      Math.abs(step),
    );
    if (weight <= bestWeight) continue;
    bestIndex = endIndex;
    bestWeight = weight;
  }
  return bestIndex;
}

/** Returns the total weight of the legal placements along `step` that cover all cells from `fromIndex` to `toIndex`. */
function sumPlacementWeights(posterior: NoTouchPosterior, fromIndex: number, toIndex: number, step: number): number {
  const { trackingGrid } = posterior;
  const { cellStates, remainingFleet, hitIndexes } = trackingGrid;
  const runBefore = trackingGrid.measureOpenRun(fromIndex, -step, remainingFleet.maxSize);
  const runAfter = trackingGrid.measureOpenRun(fromIndex, step, remainingFleet.maxSize);
  let totalWeight = 0;
  for (const size of remainingFleet.sizes) {
    if (!trackingGrid.isHitMatchingSize(hitIndexes[0], size)) continue;
    const maxPartIndex = getMaxPartIndex(size, runBefore);
    for (let partIndex = getMinPartIndex(size, runAfter); partIndex <= maxPartIndex; partIndex++) {
      const firstIndex = fromIndex - partIndex * step;
      const endIndex = firstIndex + size * step;
      const abutsHit = cellStates[firstIndex - step] === CellState.HIT || cellStates[endIndex] === CellState.HIT;
      if (endIndex > toIndex && !abutsHit) totalWeight += posterior.getPlacementProbability(firstIndex, step, size);
    }
  }
  return totalWeight;
}
