import type { Batch } from '../batch.ts';
import type { Comparison } from '../comparison.ts';
import type { Manifest } from '../plan/manifest.ts';
import { SoloAggregator } from './solo-aggregator.ts';
import type { StrategyTotals } from './strategy-totals.ts';
import { VersusAggregator } from './versus-aggregator.ts';

/** Aggregates batches into a `Comparison`. Batches must be added in game order. */
export interface ResultAggregator {
  readonly strategyTotals: readonly StrategyTotals[];
  addBatch(batch: Batch): void;
  buildComparison(): Comparison;
}

export function createResultAggregator(run: Manifest): ResultAggregator {
  return run.versus ? new VersusAggregator(run) : new SoloAggregator(run);
}
