import type { ShotReport } from '../../games/own-board/board-state.ts';
import * as Outcome from '../../games/own-board/outcome.ts';
import type { BoardSetup } from '../../games/own-board/rules.ts';
import { HeatMap } from './heat-map.ts';
import { NO_INDEX } from './no-index.ts';
import type { TrackingStrategy } from './shot-strategy.ts';
import { TargetScorer } from './target-scorer.ts';
import { TrackingGrid } from './tracking-grid.ts';

/**
 * `density`: fires at the cell that the most placements of the remaining ships cover. While a ship is damaged only the
 * placements through a hit count (`TargetScorer`); otherwise all of them do (`HeatMap`).
 */
export class DensityStrategy implements TrackingStrategy {
  readonly trackingGrid: TrackingGrid;
  private readonly heatMap: HeatMap;
  private readonly targetScorer: TargetScorer;
  /** `heatMap` is not updated after a hit, because the sinking that follows requires a full rebuild anyway. */
  private isHeatMapCurrent = false;

  constructor(setup: BoardSetup) {
    this.trackingGrid = new TrackingGrid(setup);
    this.heatMap = new HeatMap(this.trackingGrid, setup.board);
    this.targetScorer = new TargetScorer(this.trackingGrid);
  }

  reset(): void {
    this.trackingGrid.reset();
    this.isHeatMapCurrent = false;
  }

  chooseShot(): number {
    const { trackingGrid } = this;
    const targetIndex = trackingGrid.hitCount > 0 ? this.targetScorer.findBestIndex() : NO_INDEX;
    return trackingGrid.cellByPaddedIndex[targetIndex || this.findHuntIndex()];
  }

  recordShot(report: Readonly<ShotReport>): void {
    this.trackingGrid.recordShot(report);
    if (report.outcome !== Outcome.MISS) this.isHeatMapCurrent = false;
    if (this.isHeatMapCurrent) this.heatMap.recordMiss(this.trackingGrid.paddedIndexByCell[report.cell]);
  }

  private findHuntIndex(): number {
    if (!this.isHeatMapCurrent) this.heatMap.rebuild();
    this.isHeatMapCurrent = true;
    return this.heatMap.findBestIndex();
  }
}
