import type { ShotReport } from '../../../games/own-board/board-state.ts';
import * as Outcome from '../../../games/own-board/outcome.ts';
import type { BoardSetup } from '../../../games/own-board/rules.ts';
import { DensityStrategy } from '../density.ts';
import { OpeningBook } from '../opening-book.ts';
import type { TrackingStrategy } from '../shot-strategy.ts';
import type { TrackingGrid } from '../tracking-grid.ts';
import { selectExpertMethod } from './bounds.ts';
import { createGreedyPolicy, type ShotPolicy } from './linear-policy.ts';
import { NoTouchExpertStrategy } from './no-touch/strategy.ts';
import { Posterior } from './posterior.ts';
import { Shortlist } from './shortlist.ts';
import { EXPERT_WEIGHTS } from './weights.ts';

const TRAINED_POLICY = createGreedyPolicy(EXPERT_WEIGHTS);

/** Returns the strategy that `expert` plays in a game: one of its own two methods, or `density`. */
export function createExpertOrDensity(setup: BoardSetup): TrackingStrategy {
  switch (selectExpertMethod(setup)) {
    case 'touching':
      return new ExpertStrategy(setup);
    case 'no-touch':
      return new OpeningBook(new NoTouchExpertStrategy(setup), setup.rules);
    case 'density':
      return new DensityStrategy(setup);
  }
}

/**
 * `expert` where ships may touch: estimates each cell's hit probability, shortlists the most probable cells, and fires
 * at the one that a trained linear model scores highest. See docs/expert.md.
 */
export class ExpertStrategy implements TrackingStrategy {
  readonly trackingGrid: TrackingGrid;
  readonly canInferSinkings = true;
  readonly posterior: Posterior;
  private readonly policy: ShotPolicy;
  private readonly shortlist: Shortlist;
  /** Maintains `trackingGrid`, and chooses the shot whenever `posterior.update` fails. */
  private readonly fallbackStrategy: DensityStrategy;

  /** Only training passes a `policy`. */
  constructor(setup: BoardSetup, policy: ShotPolicy = TRAINED_POLICY) {
    this.policy = policy;
    this.fallbackStrategy = new DensityStrategy(setup);
    this.trackingGrid = this.fallbackStrategy.trackingGrid;
    this.posterior = new Posterior(this.trackingGrid);
    this.shortlist = new Shortlist(this.posterior, setup.board);
  }

  reset(): void {
    this.fallbackStrategy.reset();
  }

  chooseShot(): number {
    const { shortlist } = this;
    if (!this.posterior.update()) return this.fallbackStrategy.chooseShot();
    shortlist.update();
    const candidateIndex = shortlist.candidateCount > 1 ? this.policy(shortlist) : 0;
    return this.trackingGrid.cellByPaddedIndex[shortlist.paddedIndexes[candidateIndex]];
  }

  recordShot(report: Readonly<ShotReport>): void {
    this.fallbackStrategy.recordShot(report);
    if (report.outcome === Outcome.SUNK) {
      this.posterior.hitAssignments.recordSinking(this.trackingGrid.paddedIndexByCell[report.cell]);
    }
  }
}
