import { getMaxPartIndex, getMinPartIndex } from '../../core/padded-grid.ts';
import type { Random } from '../../core/random.ts';
import type { ShotReport } from '../../games/own-board/board-state.ts';
import * as Outcome from '../../games/own-board/outcome.ts';
import type { OwnBoardRules } from '../../games/own-board/rules.ts';
import * as CellState from './cell-state.ts';
import { encodeShot } from './shot-encoding.ts';
import { NO_SHOT, type ShotStrategy, type TrackingStrategy } from './shot-strategy.ts';

/**
 * Adapts a tracking strategy to `torpedoes` and `recovery`. A torpedo is fired only at a known hit, where it cannot
 * miss. Under `recovery` a ship sinks only if all its cells are hit consecutively, so the wrapped strategy explores as
 * usual, and whenever a line of known hits could be a complete ship, the adapter fires at that line again.
 */
export class TorpedoRecoveryAdapter implements ShotStrategy {
  private readonly strategy: TrackingStrategy;
  private readonly rules: OwnBoardRules;
  /** The padded indexes hit since the last recovery or sinking. They all belong to one ship. */
  private hitChain: number[] = [];
  /** Lines of known hits, as padded indexes, that may each be a complete ship. */
  private candidateShips: number[][] = [];
  private wasLastShotHit = false;

  constructor(strategy: TrackingStrategy, rules: OwnBoardRules) {
    this.strategy = strategy;
    this.rules = rules;
  }

  reset(openStream: () => Random): void {
    this.strategy.reset(openStream);
    this.hitChain = [];
    this.candidateShips = [];
    this.wasLastShotHit = false;
  }

  chooseShot(torpedoCount: number): number {
    const torpedoShot = torpedoCount > 0 ? this.chooseTorpedoShot(torpedoCount) : NO_SHOT;
    if (torpedoShot !== NO_SHOT) return torpedoShot;
    if (this.candidateShips.length === 0) return this.strategy.chooseShot(0);
    // `isCandidateShip` guarantees a cell outside `hitChain`.
    const nextIndex = this.candidateShips[0].find((hitIndex) => !this.hitChain.includes(hitIndex)) as number;
    return this.strategy.trackingGrid.cellByPaddedIndex[nextIndex];
  }

  recordShot(report: Readonly<ShotReport>): void {
    const { paddedIndexByCell, cellStates } = this.strategy.trackingGrid;
    const shotIndex = paddedIndexByCell[report.cell];
    const wasKnownHit = cellStates[shotIndex] === CellState.HIT;
    this.strategy.recordShot(report);
    this.wasLastShotHit = report.outcome === Outcome.HIT;
    if (!this.rules.recovery) return;

    const brokenChain = report.recoveredCells.length > 0 ? this.hitChain : [];
    if (brokenChain.length > 0 || report.outcome === Outcome.SUNK) this.hitChain = [];
    if (report.outcome < Outcome.HIT) return;
    if (this.wasLastShotHit) {
      this.hitChain.push(shotIndex);
      if (!wasKnownHit) this.candidateShips.push(...this.listHitLinesThrough(shotIndex));
    }
    // A hit that breaks a chain is on a different ship from the hits of that chain.
    const spansTwoShips = (line: number[]): boolean =>
      line.includes(shotIndex) && brokenChain.some((hitIndex) => line.includes(hitIndex));
    this.candidateShips = this.candidateShips.filter((line) => !spansTwoShips(line) && this.isCandidateShip(line));
  }

  /** Returns a torpedo shot at the latest hit, or `NO_SHOT` if it might be wasted or larger ships need them all. */
  private chooseTorpedoShot(torpedoCount: number): number {
    const { hitIndexes, hitCount, unresolvedSinkings, reportedSizes, remainingFleet, cellByPaddedIndex } =
      this.strategy.trackingGrid;
    if (hitCount === 0) return NO_SHOT;
    // While the cells of a sunk ship are ambiguous, only the hit of the previous shot is certainly on a ship afloat.
    const areSunkCellsAmbiguous = unresolvedSinkings.length > 0 || this.rules.nameShip === 'never';
    if (areSunkCellsAmbiguous && !this.wasLastShotHit) return NO_SHOT;
    const hitIndex = hitIndexes[hitCount - 1];
    const reportedSize = reportedSizes[hitIndex];
    if (reportedSize > 0 && remainingFleet.countShipsWithMinSize(reportedSize + 1) >= torpedoCount) return NO_SHOT;
    return encodeShot(cellByPaddedIndex[hitIndex], true);
  }

  /** Returns every line of consecutive hits through `hitIndex` that has the size of a remaining ship. */
  private listHitLinesThrough(hitIndex: number): number[][] {
    const { trackingGrid } = this.strategy;
    const { sizes, maxSize } = trackingGrid.remainingFleet;
    const lines: number[][] = [];
    for (const step of [1, trackingGrid.paddedWidth]) {
      const runBefore = trackingGrid.measureRun(hitIndex, -step, CellState.HIT, maxSize);
      const runAfter = trackingGrid.measureRun(hitIndex, step, CellState.HIT, maxSize);
      for (const size of sizes) {
        // If ships may not touch, the whole run of hits is one ship.
        if (trackingGrid.isTouchingForbidden && size !== runBefore + 1 + runAfter) continue;
        const maxPartIndex = getMaxPartIndex(size, runBefore);
        for (let partIndex = getMinPartIndex(size, runAfter); partIndex <= maxPartIndex; partIndex++) {
          const firstIndex = hitIndex - partIndex * step;
          lines.push(Array.from({ length: size }, (_, distance) => firstIndex + distance * step));
        }
      }
    }
    return lines;
  }

  /** Returns whether `line` may be a complete ship. A line entirely within `hitChain` would have sunk already. */
  private isCandidateShip(line: readonly number[]): boolean {
    const { trackingGrid } = this.strategy;
    return (
      line.length > 1 &&
      trackingGrid.remainingFleet.hasShipOfSize(line.length) &&
      line.every((paddedIndex) => trackingGrid.isHitMatchingSize(paddedIndex, line.length)) &&
      line.some((paddedIndex) => !this.hitChain.includes(paddedIndex))
    );
  }
}
