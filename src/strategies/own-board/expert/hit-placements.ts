// Lists the placements that can explain the hits on a tracking grid. Placements are encoded with padded indexes.
import { getFirstCell, getPlacementStride } from '../../../core/layout.ts';
import { listPlacementsThrough } from '../../../core/padded-grid.ts';
import * as CellState from '../cell-state.ts';
import type { TrackingGrid } from '../tracking-grid.ts';
import { computeFleetClearance, type UnhitShip } from './unhit-ship.ts';

/** A placement of a ship afloat that covers `hitCount` hits. */
export interface HitPlacement {
  readonly ship: UnhitShip;
  readonly placement: number;
  readonly hitCount: number;
  /** The probability that the other ships leave this placement free. */
  readonly weight: number;
  /** Accumulates the weights of the assignments that include this placement. */
  assignmentWeight: number;
}

/** Lets a caller with more evidence than the tracking grid exclude a placement of a ship of `size` cells. */
export type PlacementPredicate = (placement: number, size: number) => boolean;

/** Returns the placements whose oldest hit is `hitIndexes[hitNumber]`, so that each is listed under only one hit. */
export function listHitPlacements(
  trackingGrid: TrackingGrid,
  ships: readonly UnhitShip[],
  hitNumber: number,
  isPlacementAllowed?: PlacementPredicate,
): HitPlacement[] {
  const hitIndex = trackingGrid.hitIndexes[hitNumber];
  const hitPlacements: HitPlacement[] = [];
  for (const ship of ships) {
    const { size } = ship;
    const measureRun = (step: number): number => trackingGrid.measureOpenRun(hitIndex, step, size - 1);
    for (const placement of listPlacementsThrough(hitIndex, size, trackingGrid.paddedWidth, measureRun)) {
      const hitCount = countCoveredHits(trackingGrid, placement, size, hitNumber);
      if (hitCount === 0) continue;
      // A ship with every cell hit would have been reported as sunk.
      if (hitCount === size && trackingGrid.isSinkingReported) continue;
      if (isPlacementAllowed && !isPlacementAllowed(placement, size)) continue;
      const weight = computeFleetClearance(ships, ship, placement);
      hitPlacements.push({ ship, placement, hitCount, weight, assignmentWeight: 0 });
    }
  }
  return hitPlacements;
}

/**
 * Returns the number of hits on `placement`. Returns 0 instead if it contradicts a reported size, or covers a hit
 * older than `hitIndexes[minHitNumber]`.
 */
function countCoveredHits(trackingGrid: TrackingGrid, placement: number, size: number, minHitNumber: number): number {
  const { cellStates, hitIndexes } = trackingGrid;
  const firstIndex = getFirstCell(placement);
  const step = getPlacementStride(placement, trackingGrid.paddedWidth);
  const endIndex = firstIndex + size * step;
  let hitCount = 0;
  for (let paddedIndex = firstIndex; paddedIndex < endIndex; paddedIndex += step) {
    if (cellStates[paddedIndex] !== CellState.HIT) continue;
    if (!trackingGrid.isHitMatchingSize(paddedIndex, size) || hitIndexes.indexOf(paddedIndex) < minHitNumber) return 0;
    hitCount++;
  }
  return hitCount;
}

/**
 * Returns the possible placements of a ship that the shot at `paddedIndex` has just sunk. Must be called before the
 * next shot is recorded, because a later hit cannot belong to that ship.
 */
export function listSunkPlacements(trackingGrid: TrackingGrid, paddedIndex: number, size: number): number[] {
  const measureRun = (step: number): number => trackingGrid.measureRun(paddedIndex, step, CellState.HIT, size - 1);
  return listPlacementsThrough(paddedIndex, size, trackingGrid.paddedWidth, measureRun);
}
