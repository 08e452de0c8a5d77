import { getCellCount } from '../../core/board.ts';
import { compressJson } from '../../core/compressed-json.ts';
import { getGameKind } from '../../games/kinds.ts';
import { isBot } from '../../runner/strategies/resolve-strategy.ts';
import { createMoveTimes, type MoveTimes, mergeMoveTimes } from '../../strategies/move-times.ts';
import { getShotCell } from '../../strategies/own-board/shot-encoding.ts';
import { type Batch, HEAT_MAP_GAME_COUNT, type SeatResult } from '../batch.ts';
import type { GameLog } from '../game-log.ts';
import * as GameStatus from '../game-status.ts';
import type { GameRange, Plan } from '../plan/plan.ts';
import { LogFilter } from './log-filter.ts';
import { MEASURE_COUNT } from './luck/meter.ts';

/** Returns the `MEASURE_COUNT` luck measures of one game. `gameIndex` is zero-based within the batch. */
export type LuckMeasurer = (gameIndex: number, result: SeatResult) => Float64Array;

/** Whether scoring the game needs `SeatResult.encodedShots`, for the luck adjustment or the heat map. */
export function needsShotSequence({ shouldRemoveLuck }: Plan, gameNumber: number): boolean {
  return shouldRemoveLuck || gameNumber <= HEAT_MAP_GAME_COUNT;
}

/** Scores the results of a range of games and records them in `batch`. Every batch runner scores through this class. */
export class BatchBuilder {
  readonly batch: Batch;
  private readonly plan: Plan;
  private readonly strategyIndexByColumn: readonly number[];
  private readonly measureLuck: LuckMeasurer | undefined;
  private readonly cellCount: number;
  /** The score of a solo game that is not won: one more than the slowest possible win. */
  private readonly failureScore: number;
  private readonly logFiltersByStrategy = new Map<number, LogFilter>();

  /** `strategyIndexByColumn` has one entry for each seat of each matchup. */
  constructor(
    plan: Plan,
    { first, count }: GameRange,
    strategyIndexByColumn: readonly number[],
    measureLuck?: LuckMeasurer,
  ) {
    this.plan = plan;
    this.strategyIndexByColumn = strategyIndexByColumn;
    this.measureLuck = measureLuck;
    this.cellCount = getCellCount(plan.spec.board);
    this.failureScore = getGameKind(plan.spec).getMaxTurnCount(plan.spec) + 1;
    const recordCount = count * strategyIndexByColumn.length;
    const hasHeatMapGames = first <= HEAT_MAP_GAME_COUNT;
    this.batch = {
      first,
      count,
      scores: new Int32Array(recordCount),
      hitCounts: new Int32Array(recordCount),
      statuses: new Uint8Array(recordCount),
      reasonsByRecord: {},
      heatMaps: new Int32Array(hasHeatMapGames ? this.cellCount * plan.strategies.length : 0),
      luckMeasures: measureLuck && new Float32Array(recordCount * MEASURE_COUNT),
    };
  }

  recordResult(gameNumber: number, column: number, result: SeatResult): void {
    const { batch } = this;
    const strategyIndex = this.strategyIndexByColumn[column];
    const gameIndex = gameNumber - batch.first;
    const recordIndex = column * batch.count + gameIndex;
    batch.scores[recordIndex] = result.shotCount;
    batch.hitCounts[recordIndex] = result.hitCount;
    if (result.status !== GameStatus.WON) this.recordNonWin(recordIndex, result);
    if (gameNumber <= HEAT_MAP_GAME_COUNT && batch.statuses[recordIndex] !== GameStatus.FORFEIT) {
      this.addToHeatMap(strategyIndex, result);
    }
    if (this.measureLuck && result.status !== GameStatus.FORFEIT) {
      batch.luckMeasures?.set(this.measureLuck(gameIndex, result), recordIndex * MEASURE_COUNT);
    }
    if (result.saveText !== undefined) this.recordSave(recordIndex, strategyIndex, result.saveText, result.log);
    if (result.moveTimes) this.addMoveTimes(strategyIndex, result.moveTimes);
  }

  /** A solo game that is not won scores `failureScore`. Head to head, an unfinished game counts as a forfeit. */
  private recordNonWin(recordIndex: number, { status, reason }: SeatResult): void {
    const { batch, plan } = this;
    batch.statuses[recordIndex] = plan.versus && status === GameStatus.UNFINISHED ? GameStatus.FORFEIT : status;
    if (!plan.versus) batch.scores[recordIndex] = this.failureScore;
    if (reason !== undefined) batch.reasonsByRecord[recordIndex] = reason;
  }

  /** Records the save and the log of a bot's game, including that of a bot that failed its probe. */
  private recordSave(recordIndex: number, strategyIndex: number, saveText: string, log: GameLog | undefined): void {
    const { batch, plan } = this;
    const strategy = plan.strategies[strategyIndex];
    if (!isBot(strategy) && strategy.type !== 'broken') return;
    batch.savesByRecord ??= {};
    batch.savesByRecord[recordIndex] = saveText;

    if (!log) return;
    const logFilter = this.logFiltersByStrategy.getOrInsertComputed(strategyIndex, () => new LogFilter(batch, plan));
    if (!logFilter.addRecord(recordIndex)) return;
    batch.compressedLogsByRecord ??= {};
    batch.compressedLogsByRecord[recordIndex] = compressJson(log);
  }

  private addToHeatMap(strategyIndex: number, { encodedShots, shotCount }: SeatResult): void {
    const { heatMaps } = this.batch;
    const offset = strategyIndex * this.cellCount;
    const recordedShotCount = Math.min(shotCount, encodedShots.length);
    for (let index = 0; index < recordedShotCount; index++) heatMaps[offset + getShotCell(encodedShots[index])]++;
  }

  private addMoveTimes(strategyIndex: number, moveTimes: MoveTimes): void {
    this.batch.moveTimesByStrategy ??= {};
    this.batch.moveTimesByStrategy[strategyIndex] ??= createMoveTimes();
    mergeMoveTimes(this.batch.moveTimesByStrategy[strategyIndex], moveTimes);
  }
}
