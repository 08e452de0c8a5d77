import { describeFleet } from '../../core/layout-validation.ts';
import { formatCount, formatInteger } from '../../core/text-format.ts';
import type { Comparison } from '../comparison.ts';
import { getGameRange, type Manifest } from '../plan/manifest.ts';
import { describeRules } from './rule-descriptions.ts';
import { getPlayedGameCount } from './sample-size.ts';

export interface RunField {
  readonly label: string;
  readonly text: string;
}

/** Returns the fields that state what a run played and how it was scored. */
export function describeRun(comparison: Comparison): RunField[] {
  const { config } = comparison.run;
  const { preset, board, fleet } = config;
  return [
    { label: 'Game', text: `${preset}, ${board.rows}x${board.columns}; ${describeFleet(fleet)}` },
    { label: 'Rules', text: describeRules(config) },
    { label: 'Games', text: describeGames(comparison) },
    { label: 'Scores', text: describeScores(comparison.run) },
  ];
}

function describeGames(comparison: Comparison): string {
  const { run } = comparison;
  const gameCount = getPlayedGameCount(comparison);
  const layouts = run.layouts ? formatCount(run.layouts.units.length, 'given layout') : 'random layouts';
  const sample = `${describeGameCount(run, gameCount)}, on ${layouts}, seed ${run.seed}`;
  if (run.stopEarly) return `${sample}; intervals are corrected for interim analyses and multiple pairs`;
  if (!run.shard) return sample;
  const { first } = getGameRange(run);
  const range = `games ${formatInteger(first)} to ${formatInteger(first + gameCount - 1)} of ${formatInteger(run.games)}`;
  return `${sample}; shard ${run.shard.index} of ${run.shard.count}, ${range}`;
}

function describeGameCount({ versus, against, strategies }: Manifest, gameCount: number): string {
  if (!versus) return `${formatInteger(gameCount)} each`;
  const opponents = against === undefined ? 'per pairing' : `against ${strategies[against].name}`;
  return `${formatCount(gameCount, 'game pair')} ${opponents} (same layouts, seats swapped)`;
}

function describeScores({ versus, cap, removesLuck }: Manifest): string {
  if (versus) return 'raw win rates';
  const measure = removesLuck
    ? 'shot counts, raw and luck-adjusted (same expected value, lower variance)'
    : 'raw shot counts';
  return `${measure}; a game not won within ${formatCount(cap, 'shot')} scores ${formatInteger(cap + 1)}`;
}
