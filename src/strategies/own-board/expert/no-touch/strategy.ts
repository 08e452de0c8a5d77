import type { ShotReport } from '../../../../games/own-board/board-state.ts';
import type { BoardSetup } from '../../../../games/own-board/rules.ts';
import * as CellState from '../../cell-state.ts';
import { HeatMap } from '../../heat-map.ts';
import type { TrackingStrategy } from '../../shot-strategy.ts';
import { TrackingGrid } from '../../tracking-grid.ts';
import { createGreedyPolicy, type ShotPolicy } from '../linear-policy.ts';
import { NoTouchPosterior } from './posterior.ts';
import { NoTouchShortlist } from './shortlist.ts';
import { findTargetIndex } from './target-mode.ts';
import { NO_TOUCH_WEIGHTS } from './weights.ts';

const TRAINED_POLICY = createGreedyPolicy(NO_TOUCH_WEIGHTS);

/**
 * `expert` where ships may not touch. While a ship is damaged, it fires where that ship most probably continues.
 * Otherwise it shortlists the most probable cells, and fires at the one that a trained linear model scores highest.
 * See docs/expert.md.
 */
export class NoTouchExpertStrategy implements TrackingStrategy {
  readonly trackingGrid: TrackingGrid;
  readonly posterior: NoTouchPosterior;
  private readonly policy: ShotPolicy;
  private readonly shortlist: NoTouchShortlist;
  private readonly heatMap: HeatMap;
  /** A torpedo is assumed to remain while more ships of two or more cells than this are afloat. */
  private readonly untorpedoedShipCount: number;

  /** Only training passes a `policy`. */
  constructor(setup: BoardSetup, policy: ShotPolicy = TRAINED_POLICY) {
    this.policy = policy;
    this.trackingGrid = new TrackingGrid(setup);
    this.posterior = new NoTouchPosterior(this.trackingGrid);
    this.shortlist = new NoTouchShortlist(this.posterior);
    this.heatMap = new HeatMap(this.trackingGrid, setup.board);
    this.untorpedoedShipCount = this.trackingGrid.remainingFleet.countShipsWithMinSize(2) - setup.rules.torpedoes;
  }

  reset(): void {
    this.trackingGrid.reset();
    this.posterior.reset();
  }

  chooseShot(): number {
    const { trackingGrid } = this;
    const paddedIndex = trackingGrid.hitCount > 0 ? findTargetIndex(this.posterior) : this.findHuntIndex();
    return trackingGrid.cellByPaddedIndex[paddedIndex];
  }

  /** Updates `posterior` here and not in `chooseShot`, because an `OpeningBook` skips that call. */
  recordShot(report: Readonly<ShotReport>): void {
    this.trackingGrid.recordShot(report);
    if (this.trackingGrid.hitCount === 0 && !this.isSearchUniform()) this.posterior.update();
  }

  private findHuntIndex(): number {
    const { shortlist } = this;
    if (this.isSearchUniform()) return this.trackingGrid.cellStates.indexOf(CellState.UNKNOWN);
    if (this.hasTorpedoTarget()) return this.findDensityIndex();
    shortlist.update();
    return shortlist.paddedIndexes[shortlist.candidateCount > 1 ? this.policy(shortlist) : 0];
  }

  /** Returns whether all unknown cells are equally good shots, because at most one ship of one cell remains. */
  private isSearchUniform(): boolean {
    const { maxSize, counts } = this.trackingGrid.remainingFleet;
    return maxSize === 0 || (maxSize === 1 && counts[0] === 1);
  }

  private hasTorpedoTarget(): boolean {
    return this.trackingGrid.remainingFleet.countShipsWithMinSize(2) > Math.max(0, this.untorpedoedShipCount);
  }

  /** A torpedo saves the most shots on a long ship. `density` finds those first, and the trained weights do not. */
  private findDensityIndex(): number {
    this.heatMap.rebuild();
    return this.heatMap.findBestIndex();
  }
}
