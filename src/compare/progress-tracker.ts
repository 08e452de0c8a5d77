import { replaceControlCharacters } from '../core/control-characters.ts';
import type { Batch } from './batch.ts';
import type { Comparison } from './comparison.ts';
import * as GameStatus from './game-status.ts';
import { getGameRange, type Manifest } from './plan/manifest.ts';
import type { GameRange } from './plan/plan.ts';
import type { Gate } from './report/gate-checks.ts';
import { describeEffect } from './report/verdicts.ts';
import { getNextInterimSampleSize, isRankingConclusive, listInconclusiveTests } from './score/early-stopping.ts';
import { createResultAggregator, type ResultAggregator } from './score/result-aggregator.ts';

/**
 * Aggregates a run's batches and decides when the run is finished: after its last game or, with `stopEarly`, at the
 * first interim analysis that decides the ranking and every gate.
 */
export class ProgressTracker {
  readonly aggregator: ResultAggregator;
  /** The number of games in the run, or in its shard. */
  readonly gameCount: number;
  playedCount = 0;
  isFinished = false;
  /** Describes a pair or gate that the latest interim analysis left undecided. */
  interimStatus: string | undefined;
  private readonly firstGame: number;
  private readonly canStopEarly: boolean;
  private readonly gates: readonly Gate[];

  constructor(manifest: Manifest, gates: readonly Gate[]) {
    const range = getGameRange(manifest);
    this.aggregator = createResultAggregator(manifest);
    this.gameCount = range.count;
    this.firstGame = range.first;
    this.canStopEarly = Boolean(manifest.stopEarly);
    this.gates = gates;
  }

  getRemainingRange(): GameRange {
    return { first: this.firstGame + this.playedCount, count: this.gameCount - this.playedCount };
  }

  /** Returns the game count of the first interim analysis after `playedCount`, or infinity without `stopEarly`. */
  getNextAnalysisGameCount(playedCount: number): number {
    return this.canStopEarly ? getNextInterimSampleSize(playedCount) : Number.POSITIVE_INFINITY;
  }

  /** Returns the strategies that have forfeited a game so far, the one with the most forfeits first. */
  listForfeits(): { strategyName: string; forfeitCount: number }[] {
    return this.aggregator.strategyTotals
      .map(({ strategyName, gameCountByStatus }) => ({
        strategyName,
        forfeitCount: gameCountByStatus[GameStatus.FORFEIT],
      }))
      .filter(({ forfeitCount }) => forfeitCount > 0)
      .sort((a, b) => b.forfeitCount - a.forfeitCount);
  }

  /** Adds the next batch in game order. A batch must not extend past the next interim analysis. */
  addBatch(batch: Batch): void {
    const analysisGameCount = this.getNextAnalysisGameCount(this.playedCount);
    this.aggregator.addBatch(batch);
    this.playedCount += batch.count;
    this.isFinished = this.playedCount === this.gameCount;
    if (this.playedCount === analysisGameCount) this.runInterimAnalysis();
  }

  private runInterimAnalysis(): void {
    const comparison = this.aggregator.buildComparison();
    const undecidedGate = this.gates.find((gate) => gate.isDecided?.(comparison) === false);
    this.isFinished ||= isRankingConclusive(comparison) && !undecidedGate;
    const status = describeInconclusivePair(comparison) ?? describeUndecidedGate(undecidedGate);
    this.interimStatus = status && replaceControlCharacters(status);
  }
}

function describeInconclusivePair(comparison: Comparison): string | undefined {
  const [test] = listInconclusiveTests(comparison);
  return test && `against ${test.trailer}, ${test.leader} has ${describeEffect(test, comparison.versus)}`;
}

function describeUndecidedGate(gate: Gate | undefined): string | undefined {
  return gate && `the gate on ${gate.strategyNames.join(' and ')} is undecided`;
}
