import { type Batch, getBatchColumn } from '../batch.ts';
import type { SoloComparison, SoloPair, SoloSummary } from '../comparison.ts';
import * as GameStatus from '../game-status.ts';
import type { Manifest } from '../plan/manifest.ts';
import { listStrategyPairs } from '../plan/plan.ts';
import { createInferenceMethod, type InferenceMethod } from './inference.ts';
import { MeanAccumulator } from './mean-accumulator.ts';
import {
  type CriticalValueFunction,
  computeConfidenceInterval,
  getMedian,
  getOrderStatistic,
  type MeanEstimate,
  roundPValue,
  roundStatistic,
} from './statistics.ts';
import { buildDetailsAndTiming, createStrategyTotals, type StrategyTotals } from './strategy-totals.ts';

/** The raw and luck-adjusted means of one quantity: a strategy's score, or a pair's score difference. */
interface MeanAccumulators {
  readonly raw: MeanAccumulator;
  readonly adjusted: MeanAccumulator;
}

/** The paired differences of two strategies: the score of strategy `a` minus that of strategy `b`, in each game. */
interface PairTotals extends MeanAccumulators {
  readonly a: number;
  readonly b: number;
  aBetterCount: number;
  bBetterCount: number;
}

interface RoundedEstimate {
  readonly mean: number;
  readonly low: number | null;
  readonly high: number | null;
}

/** Aggregates a solo comparison, in which every strategy plays against the same layouts. */
export class SoloAggregator {
  readonly strategyTotals: StrategyTotals[];
  private readonly run: Manifest;
  private readonly meansByStrategy: MeanAccumulators[];
  private readonly pairs: PairTotals[];
  private readonly inference: InferenceMethod;

  constructor(run: Manifest) {
    this.run = run;
    this.strategyTotals = createStrategyTotals(run);
    this.meansByStrategy = run.strategies.map(() => createMeanAccumulators(run));
    this.pairs = listStrategyPairs(run).map(([a, b]) => ({
      a,
      b,
      ...createMeanAccumulators(run),
      aBetterCount: 0,
      bBetterCount: 0,
    }));
    this.inference = createInferenceMethod(run, this.pairs.length);
  }

  addBatch(batch: Batch): void {
    const rawScores: Int32Array[] = [];
    const adjustedScores: Float64Array[] = [];
    for (const [strategyIndex, totals] of this.strategyTotals.entries()) {
      const means = this.meansByStrategy[strategyIndex];
      rawScores[strategyIndex] = getBatchColumn(batch.scores, batch, strategyIndex);
      means.raw.addValues(batch.first, rawScores[strategyIndex]);
      const scores = totals.addBatch(batch);
      if (!scores) continue;
      adjustedScores[strategyIndex] = scores;
      means.adjusted.addValues(batch.first, scores);
    }
    if (this.pairs.length > 0) this.addRawDifferences(batch, rawScores);
    if (this.run.removesLuck) this.addAdjustedDifferences(batch, adjustedScores);
  }

  buildComparison(): SoloComparison {
    const { run, strategyTotals } = this;
    const summary = strategyTotals.map((_, strategyIndex) => this.buildSummaryRow(strategyIndex));
    return { versus: false, run, summary, pairs: this.buildPairRows(), ...buildDetailsAndTiming(strategyTotals) };
  }

  private addRawDifferences({ first, count }: Batch, scoresByStrategy: readonly Int32Array[]): void {
    const differences = new Int32Array(count);
    for (const pair of this.pairs) {
      const scoresA = scoresByStrategy[pair.a];
      const scoresB = scoresByStrategy[pair.b];
      for (let index = 0; index < count; index++) {
        differences[index] = scoresA[index] - scoresB[index];
        pair.aBetterCount += Number(scoresA[index] < scoresB[index]);
        pair.bBetterCount += Number(scoresA[index] > scoresB[index]);
      }
      pair.raw.addValues(first, differences);
    }
  }

  private addAdjustedDifferences({ first }: Batch, scoresByStrategy: readonly Float64Array[]): void {
    for (const { a, b, adjusted } of this.pairs) {
      const differences = scoresByStrategy[a].map((score, index) => score - scoresByStrategy[b][index]);
      adjusted.addValues(first, differences);
    }
  }

  private buildSummaryRow(strategyIndex: number): SoloSummary {
    const totals = this.strategyTotals[strategyIndex];
    const means = this.meansByStrategy[strategyIndex];
    const { gameCount, gameCountByStatus } = totals;
    const { getStrategyCriticalValue } = this.inference;
    const histogram = totals.getHistogram();
    const raw = roundEstimate(means.raw.getEstimate(), getStrategyCriticalValue);
    const adjusted = totals.isAdjusted ? roundEstimate(means.adjusted.getEstimate(), getStrategyCriticalValue) : null;
    return {
      strategy: totals.strategyName,
      games: gameCount,
      finished: gameCountByStatus[GameStatus.WON],
      forfeits: gameCountByStatus[GameStatus.FORFEIT],
      mean_shots: raw.mean,
      sd: roundStatistic(means.raw.getStandardDeviation()),
      ci95_low: raw.low,
      ci95_high: raw.high,
      min: getOrderStatistic(histogram, 1),
      median: getMedian(histogram, gameCount),
      p90: getOrderStatistic(histogram, Math.ceil((gameCount * 9) / 10)),
      max: getOrderStatistic(histogram, gameCount),
      accuracy: roundStatistic(totals.hitCount / totals.shotCount),
      adjusted_mean: adjusted?.mean ?? null,
      adjusted_ci95_low: adjusted?.low ?? null,
      adjusted_ci95_high: adjusted?.high ?? null,
    };
  }

  private buildPairRows(): SoloPair[] {
    const { pairs, strategyTotals } = this;
    const { getPairCriticalValue, computePValues } = this.inference;
    const rawEstimates = pairs.map(({ raw }) => raw.getEstimate());
    const adjustedEstimates = pairs.map(({ a, b, adjusted }) =>
      strategyTotals[a].isAdjusted && strategyTotals[b].isAdjusted ? adjusted.getEstimate() : undefined,
    );
    // The multiple-comparison correction covers every verdict, including those that fall back to raw scores.
    const verdictEstimates = adjustedEstimates.map((estimate, index) => estimate ?? rawEstimates[index]);
    const rawPValues = computePValues(rawEstimates, 0);
    const verdictPValues = this.run.removesLuck ? computePValues(verdictEstimates, 0) : rawPValues;
    return pairs.map(({ a, b, aBetterCount, bBetterCount }, index) => {
      const { gameCount } = strategyTotals[a];
      const raw = roundEstimate(rawEstimates[index], getPairCriticalValue);
      const adjusted = adjustedEstimates[index] && roundEstimate(adjustedEstimates[index], getPairCriticalValue);
      return {
        strategy_a: strategyTotals[a].strategyName,
        strategy_b: strategyTotals[b].strategyName,
        games: gameCount,
        mean_diff: raw.mean,
        ci95_low: raw.low,
        ci95_high: raw.high,
        a_better: aBetterCount,
        b_better: bBetterCount,
        ties: gameCount - aBetterCount - bBetterCount,
        p_value: roundPValue(rawPValues[index]),
        adjusted_diff: adjusted?.mean ?? null,
        adjusted_ci95_low: adjusted?.low ?? null,
        adjusted_ci95_high: adjusted?.high ?? null,
        adjusted_p_value: adjusted ? roundPValue(verdictPValues[index]) : null,
      };
    });
  }
}

/** `adjusted` needs no clusters, because scores are adjusted only on random layouts. */
function createMeanAccumulators({ layouts }: Manifest): MeanAccumulators {
  return { raw: new MeanAccumulator(layouts?.units), adjusted: new MeanAccumulator() };
}

/** Returns the mean and the bounds of its confidence interval, rounded for storage. */
function roundEstimate(estimate: MeanEstimate, getCriticalValue: CriticalValueFunction): RoundedEstimate {
  const [low, high] = computeConfidenceInterval(estimate, getCriticalValue);
  return { mean: roundStatistic(estimate.mean), low: roundStatistic(low), high: roundStatistic(high) };
}
