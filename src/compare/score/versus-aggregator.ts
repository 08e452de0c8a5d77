import type { Batch } from '../batch.ts';
import type { Rating, VersusComparison, VersusPair, VersusSummary } from '../comparison.ts';
import * as GameStatus from '../game-status.ts';
import type { Manifest } from '../plan/manifest.ts';
import { listStrategyPairs } from '../plan/plan.ts';
import { BradleyTerryModel, convertWinRateToElo } from './elo.ts';
import { createInferenceMethod, type InferenceMethod } from './inference.ts';
import { MeanAccumulator } from './mean-accumulator.ts';
import {
  computeWilsonInterval,
  EVEN_WIN_RATE,
  type MeanEstimate,
  type NullableInterval,
  roundPValue,
  roundStatistic,
} from './statistics.ts';
import { buildDetailsAndTiming, createStrategyTotals, type StrategyTotals } from './strategy-totals.ts';

// Points are doubled from the usual 1 and ½, so that their sums are integers.
const WIN_POINTS = 2;
const DRAW_POINTS = 1;

const GAMES_PER_GAME_PAIR = 2;
/** Two strategies `a` and `b` have four batch columns: `a` and `b` in the first game, then `b` and `a` in the second. */
const COLUMNS_PER_STRATEGY_PAIR = 4;

/** The results of strategy `a` against strategy `b`. */
interface PairTotals {
  readonly a: number;
  readonly b: number;
  /** The points of `a` per game pair. */
  readonly points: MeanAccumulator;
  /** Indexed by the points of `a` in one game. */
  readonly gameCountByPoints: [lossCount: number, drawCount: number, winCount: number];
}

/**
 * Aggregates a head-to-head comparison. The two games of a game pair use the same layouts with the seats swapped, so
 * they are correlated and count as one observation.
 */
export class VersusAggregator {
  readonly strategyTotals: StrategyTotals[];
  private readonly run: Manifest;
  /** Each strategy's points per game number, summed over its opponents. */
  private readonly pointsByStrategy: MeanAccumulator[];
  private readonly pairs: PairTotals[];
  private readonly inference: InferenceMethod;

  constructor(run: Manifest) {
    const clusterByLayout = run.layouts?.units;
    this.run = run;
    this.strategyTotals = createStrategyTotals(run);
    this.pointsByStrategy = run.strategies.map(() => new MeanAccumulator(clusterByLayout));
    this.pairs = listStrategyPairs(run).map(([a, b]) => ({
      a,
      b,
      points: new MeanAccumulator(clusterByLayout),
      gameCountByPoints: [0, 0, 0],
    }));
    this.inference = createInferenceMethod(run, this.pairs.length);
  }

  addBatch(batch: Batch): void {
    for (const totals of this.strategyTotals) totals.addBatch(batch);
    this.addStrategyPoints(batch);
    this.addPairPoints(batch);
  }

  buildComparison(): VersusComparison {
    const { run, strategyTotals } = this;
    const pairEstimates = this.pairs.map(({ points }) => estimateWinRate(points, GAMES_PER_GAME_PAIR));
    const pairWinRates = this.pairs.map(({ a, b }, index) => ({ a, b, rate: pairEstimates[index].mean }));
    const model = new BradleyTerryModel(strategyTotals.length, pairWinRates);
    const summary = strategyTotals.map((_, strategyIndex) => this.buildSummaryRow(strategyIndex, model));
    const pairs = this.buildPairRows(pairEstimates);
    return { versus: true, run, summary, pairs, ...buildDetailsAndTiming(strategyTotals) };
  }

  private addStrategyPoints(batch: Batch): void {
    const pointSums = new Int32Array(batch.count);
    for (const [strategyIndex, { columnIndexes }] of this.strategyTotals.entries()) {
      pointSums.fill(0);
      for (const column of columnIndexes) {
        for (let index = 0; index < batch.count; index++) pointSums[index] += getPoints(batch, column, index);
      }
      this.pointsByStrategy[strategyIndex].addValues(batch.first, pointSums);
    }
  }

  private addPairPoints(batch: Batch): void {
    const pointSums = new Int32Array(batch.count);
    for (const [pairIndex, { points, gameCountByPoints }] of this.pairs.entries()) {
      const firstColumn = pairIndex * COLUMNS_PER_STRATEGY_PAIR;
      for (let index = 0; index < batch.count; index++) {
        const firstGamePoints = getRelativePoints(batch, firstColumn, firstColumn + 1, index);
        const secondGamePoints = getRelativePoints(batch, firstColumn + 3, firstColumn + 2, index);
        gameCountByPoints[firstGamePoints]++;
        gameCountByPoints[secondGamePoints]++;
        pointSums[index] = firstGamePoints + secondGamePoints;
      }
      points.addValues(batch.first, pointSums);
    }
  }

  private buildSummaryRow(strategyIndex: number, model: BradleyTerryModel): VersusSummary {
    const { strategyName, gameCount, gameCountByStatus, columnIndexes } = this.strategyTotals[strategyIndex];
    const estimate = estimateWinRate(this.pointsByStrategy[strategyIndex], columnIndexes.length);
    const interval = computeWilsonInterval(estimate, gameCount, this.inference.getStrategyCriticalValue);
    const convertToElo = (winRate: number): number =>
      model.computeShiftedRating(strategyIndex, winRate - estimate.mean);
    return {
      strategy: strategyName,
      games: gameCount,
      wins: gameCountByStatus[GameStatus.WON],
      draws: gameCountByStatus[GameStatus.DRAW],
      losses: gameCountByStatus[GameStatus.LOST] + gameCountByStatus[GameStatus.FORFEIT],
      forfeits: gameCountByStatus[GameStatus.FORFEIT],
      ...createRating(estimate.mean, interval, convertToElo),
    };
  }

  private buildPairRows(estimates: readonly MeanEstimate[]): VersusPair[] {
    const pValues = this.inference.computePValues(estimates, EVEN_WIN_RATE);
    return this.pairs.map(({ a, b, gameCountByPoints }, index) => {
      const [lossCount, drawCount, winCount] = gameCountByPoints;
      const gameCount = lossCount + drawCount + winCount;
      const interval = computeWilsonInterval(estimates[index], gameCount, this.inference.getPairCriticalValue);
      return {
        strategy_a: this.run.strategies[a].name,
        strategy_b: this.run.strategies[b].name,
        games: gameCount,
        a_wins: winCount,
        draws: drawCount,
        b_wins: lossCount,
        ...createRating(estimates[index].mean, interval, convertWinRateToElo),
        p_value: roundPValue(pValues[index]),
      };
    });
  }
}

function getPoints({ statuses, count }: Batch, column: number, gameIndex: number): number {
  const status = statuses[column * count + gameIndex];
  if (status === GameStatus.WON) return WIN_POINTS;
  return status === GameStatus.DRAW ? DRAW_POINTS : 0;
}

/** Like `getPoints`, but derived from the difference between the seats, so that a double forfeit counts as a draw. */
function getRelativePoints(batch: Batch, column: number, opponentColumn: number, gameIndex: number): number {
  return DRAW_POINTS + (getPoints(batch, column, gameIndex) - getPoints(batch, opponentColumn, gameIndex)) / 2;
}

/** Rescales the mean of `points`, whose values each sum `gamesPerValue` games, to a win rate from 0 to 1. */
function estimateWinRate(points: MeanAccumulator, gamesPerValue: number): MeanEstimate {
  const { mean, sampleSize, standardError } = points.getEstimate();
  const maxPoints = WIN_POINTS * gamesPerValue;
  return {
    mean: mean / maxPoints,
    sampleSize,
    standardError: standardError === null ? null : standardError / maxPoints,
  };
}

function createRating(
  winRate: number,
  [low, high]: NullableInterval,
  convertToElo: (winRate: number) => number,
): Rating {
  return {
    win_rate: roundStatistic(winRate),
    ci95_low: roundStatistic(low),
    ci95_high: roundStatistic(high),
    elo: roundStatistic(convertToElo(winRate)),
    elo_ci95_low: low === null ? null : roundStatistic(convertToElo(low)),
    elo_ci95_high: high === null ? null : roundStatistic(convertToElo(high)),
  };
}
