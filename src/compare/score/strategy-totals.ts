import { getCellCount } from '../../core/board.ts';
import { getForfeitKind, splitForfeitReason } from '../../strategies/forfeit.ts';
import { createMoveTimes, mergeMoveTimes } from '../../strategies/move-times.ts';
import { type Batch, GAME_STATUS_NAMES, getBatchColumn, HEAT_MAP_GAME_COUNT } from '../batch.ts';
import type { Comparison, Details, Histogram, Timing } from '../comparison.ts';
import * as GameStatus from '../game-status.ts';
import type { Manifest } from '../plan/manifest.ts';
import { getMatchups } from '../plan/plan.ts';
import { KeptGameSelector, type SavedGame } from './kept-game-selector.ts';
import { createLuckAdjusters, type LuckAdjuster } from './luck/adjuster.ts';

const TIMING_DECIMAL_PLACES = 4;

/** Returns empty totals for each of `run.strategies`, in the same order. */
export function createStrategyTotals(run: Manifest): StrategyTotals[] {
  const adjusters = createLuckAdjusters(run);
  const strategyTotals = run.strategies.map((_, index) => new StrategyTotals(run, index, adjusters[index]));
  for (const [column, strategyIndex] of getMatchups(run).flat().entries()) {
    strategyTotals[strategyIndex].columnIndexes.push(column);
  }
  return strategyTotals;
}

/** Returns the fields that solo and head-to-head comparisons share. `timing` is absent if no bot moved. */
export function buildDetailsAndTiming(
  strategyTotals: readonly StrategyTotals[],
): Pick<Comparison, 'details' | 'timing'> {
  const details = strategyTotals.map((totals) => totals.getDetails());
  const timing = strategyTotals.map((totals) => totals.getTiming()).filter((row) => row !== undefined);
  return timing.length > 0 ? { details, timing } : { details };
}

/** The running totals of one strategy's games. Memory use does not grow with the number of games. */
export class StrategyTotals {
  readonly strategyName: string;
  /** The batch columns that hold this strategy's games. */
  readonly columnIndexes: number[] = [];
  readonly gameCountByStatus: Float64Array = new Float64Array(GAME_STATUS_NAMES.length);
  hitCount = 0;
  shotCount = 0;
  private readonly strategyIndex: number;
  private readonly keptGameSelector: KeptGameSelector;
  private readonly luckAdjuster: LuckAdjuster | undefined;
  /** A sparse array, because a score can be in the millions. */
  private readonly gameCountByScore: number[] = [];
  private readonly shotCountByCell: Float64Array;
  /** The number of games counted in `shotCountByCell`, which excludes forfeits. */
  private heatMapGameCount = 0;
  private readonly moveTimes = createMoveTimes();
  private readonly forfeitsByKind = new Map<string, Details['forfeits'][number]>();

  constructor(run: Manifest, strategyIndex: number, luckAdjuster: LuckAdjuster | undefined) {
    this.strategyName = run.strategies[strategyIndex].name;
    this.strategyIndex = strategyIndex;
    this.keptGameSelector = new KeptGameSelector(run);
    this.luckAdjuster = luckAdjuster;
    this.shotCountByCell = new Float64Array(getCellCount(run.config.board));
  }

  get gameCount(): number {
    return this.gameCountByStatus.reduce((sum, count) => sum + count, 0);
  }

  /**
   * Whether the strategy's adjusted scores are reported. A rare forfeit is an outlier that would invalidate the narrow
   * adjusted interval. Without a win all raw scores are equal, so the adjustment would only add noise.
   */
  get isAdjusted(): boolean {
    const { luckAdjuster, gameCountByStatus } = this;
    if (!luckAdjuster || luckAdjuster.isLayoutLeakDetected) return false;
    return gameCountByStatus[GameStatus.FORFEIT] === 0 && gameCountByStatus[GameStatus.WON] > 0;
  }

  /** Returns the strategy's adjusted score in each game of `batch`, or undefined if the run does not remove luck. */
  addBatch(batch: Batch): Float64Array | undefined {
    const adjustedScores = this.computeAdjustedScores(batch);
    this.keptGameSelector.addBatch(batch, this.columnIndexes, adjustedScores);
    const previousForfeitCount = this.gameCountByStatus[GameStatus.FORFEIT];
    for (const column of this.columnIndexes) this.addColumn(batch, column);
    if (this.gameCountByStatus[GameStatus.FORFEIT] > previousForfeitCount) this.addForfeits(batch);
    this.addHeatMap(batch);
    const batchMoveTimes = batch.moveTimesByStrategy?.[this.strategyIndex];
    if (batchMoveTimes) mergeMoveTimes(this.moveTimes, batchMoveTimes);
    return adjustedScores;
  }

  getHistogram(): Histogram {
    return Object.entries(this.gameCountByScore).map(([score, gameCount]) => [Number(score), gameCount]);
  }

  listSavedGames(): SavedGame[] {
    return this.keptGameSelector.listSavedGames({ isAdjusted: this.isAdjusted });
  }

  getDetails(): Details {
    const details: Details = {
      strategy: this.strategyName,
      histogram: this.getHistogram(),
      firedAt: [...this.shotCountByCell],
      mappedGames: this.heatMapGameCount,
      forfeits: [...this.forfeitsByKind.values()],
    };
    if (this.luckAdjuster?.isLayoutLeakDetected) details.knowsShips = true;
    const keptGames = this.listSavedGames().map(({ keptGame }) => keptGame);
    if (keptGames.length > 0) details.keptGames = keptGames;
    return details;
  }

  /** Returns undefined if no move was timed. Only bots' moves are timed. */
  getTiming(): Timing | undefined {
    const { moves, totalMs, longestMs } = this.moveTimes;
    if (moves === 0) return undefined;
    return {
      strategy: this.strategyName,
      moves,
      mean_ms: roundMilliseconds(totalMs / moves),
      longest_ms: roundMilliseconds(longestMs),
    };
  }

  private computeAdjustedScores(batch: Batch): Float64Array | undefined {
    if (!this.luckAdjuster) return undefined;
    const rawScores = getBatchColumn(batch.scores, batch, this.strategyIndex);
    return this.luckAdjuster.estimateLuck(batch).map((luck, gameIndex) => luck + rawScores[gameIndex]);
  }

  private addColumn({ count, scores, hitCounts, statuses }: Batch, column: number): void {
    const { gameCountByScore, gameCountByStatus } = this;
    let shotCount = 0;
    let hitCount = 0;
    for (let recordIndex = column * count; recordIndex < (column + 1) * count; recordIndex++) {
      const score = scores[recordIndex];
      gameCountByScore[score] = (gameCountByScore[score] ?? 0) + 1;
      gameCountByStatus[statuses[recordIndex]]++;
      shotCount += score;
      hitCount += hitCounts[recordIndex];
    }
    this.shotCount += shotCount;
    this.hitCount += hitCount;
  }

  /** Counts forfeited games too. `addForfeit` subtracts them from `heatMapGameCount`. */
  private addHeatMap({ first, count, heatMaps }: Batch): void {
    const { shotCountByCell } = this;
    const gameCountPerColumn = Math.max(0, Math.min(count, HEAT_MAP_GAME_COUNT + 1 - first));
    this.heatMapGameCount += this.columnIndexes.length * gameCountPerColumn;
    const batchShotCounts = getBatchColumn(heatMaps, { count: shotCountByCell.length }, this.strategyIndex);
    for (let cell = 0; cell < batchShotCounts.length; cell++) shotCountByCell[cell] += batchShotCounts[cell];
  }

  /** Visits the records in game order, so that the first forfeit of a kind does not depend on batch boundaries. */
  private addForfeits({ first, count, statuses, reasonsByRecord }: Batch): void {
    for (let gameIndex = 0; gameIndex < count; gameIndex++) {
      for (const column of this.columnIndexes) {
        const recordIndex = column * count + gameIndex;
        if (statuses[recordIndex] === GameStatus.FORFEIT)
          this.addForfeit(reasonsByRecord[recordIndex], first + gameIndex);
      }
    }
  }

  private addForfeit(reason: string, gameNumber: number): void {
    const forfeits = this.forfeitsByKind.getOrInsertComputed(getForfeitKind(reason), (kind) => ({
      kind,
      games: 0,
      firstGame: gameNumber,
      ...splitForfeitReason(reason),
    }));
    forfeits.games++;
    if (gameNumber <= HEAT_MAP_GAME_COUNT) this.heatMapGameCount--;
  }
}

function roundMilliseconds(milliseconds: number): number {
  return Number(milliseconds.toFixed(TIMING_DECIMAL_PLACES));
}
