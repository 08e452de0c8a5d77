// The rows of the table in docs/speed.md.

import type { Benchmark } from './benchmark.ts';
import * as comparisons from './comparisons.ts';
import { FEATURE_BENCHMARKS } from './feature-cases.ts';
import * as games from './games.ts';
import { RULE_BENCHMARKS } from './rule-cases.ts';

export const BENCHMARKS: readonly Benchmark[] = [
  {
    name: '`random` on classic',
    measure: (workspace) => comparisons.measureStrategy(workspace, 'random', { gameCount: 1_000_000, runCount: 3 }),
  },
  {
    name: '`hunt` on classic',
    measure: (workspace) => comparisons.measureStrategy(workspace, 'hunt', { gameCount: 1_000_000, runCount: 3 }),
  },
  {
    name: '`parity` on classic',
    measure: (workspace) => comparisons.measureStrategy(workspace, 'parity', { gameCount: 1_000_000, runCount: 3 }),
  },
  {
    name: '`density` on classic',
    measure: (workspace) => comparisons.measureStrategy(workspace, 'density', { gameCount: 1_000_000 }),
  },
  {
    name: '`expert` on classic',
    measure: (workspace) => comparisons.measureStrategy(workspace, 'expert', { gameCount: 2000 }),
  },
  { name: 'two jobs against one, `density`', target: '1.8 times', measure: comparisons.measureParallelSpeedup },
  {
    name: 'games/s on 8x8',
    measure: (workspace) => comparisons.measureFastStrategies(workspace, '--size 8x8', 200_000),
  },
  {
    name: 'games/s on 20x20',
    measure: (workspace) => comparisons.measureFastStrategies(workspace, '--size 20x20', 50_000),
  },
  {
    name: 'games/s on 7x31',
    measure: (workspace) => comparisons.measureFastStrategies(workspace, '--size 7x31', 100_000),
  },
  {
    name: 'games/s on 100x100',
    measure: (workspace) => comparisons.measureFastStrategies(workspace, '--size 100x100', 2000),
  },
  {
    name: 'games/s on `duel`',
    measure: (workspace) => comparisons.measureFastStrategies(workspace, '--preset duel', 30_000),
  },
  {
    name: 'games/s on `challenge`',
    measure: (workspace) => comparisons.measureFastStrategies(workspace, '--preset challenge', 30_000),
  },
  {
    name: '`random`, 100,000 then 10,000,000 games with `--out`',
    target: 'flat memory',
    measure: comparisons.measureMemoryGrowth,
  },
  {
    name: '`--versus`, against as many games alone: `parity` and `density`',
    target: '1.5 times',
    measure: (workspace) => comparisons.measureVersusOverhead(workspace, 'parity,density', 100_000),
  },
  {
    name: 'the same for `random` and `hunt`',
    target: '1.5 times',
    measure: (workspace) => comparisons.measureVersusOverhead(workspace, 'random,hunt', 300_000),
  },
  { name: 'removing luck from a game of `density`', target: '30 µs', measure: comparisons.measureLuckOverhead },
  {
    name: 'a trivial bot module',
    target: '1,000,000',
    measure: (workspace) => comparisons.measureBotModule(workspace, 'keep'),
  },
  { name: 'the same with luck removed', measure: (workspace) => comparisons.measureBotModule(workspace, 'remove') },
  { name: 'a trivial bot program', target: '20,000', measure: comparisons.measureBotProgram },
  { name: '`duel` layouts printed by `generate`', target: '20,000', measure: games.measureLayoutGeneration },
  { name: 'one short game, against `node -e 0`', target: '3 times', measure: games.measureStartUp },
  {
    name: '1,000,000 moves of 64 players on 200x200',
    target: '2 s, 300 MiB',
    measure: (workspace) => games.measureLongGame(workspace, 'text'),
  },
  { name: 'the same as JSON', measure: (workspace) => games.measureLongGame(workspace, 'json') },
  { name: '1,000,000 shots and undos, saved', target: '2 s, 300 MiB', measure: games.measureSave },
  { name: 'loading that save', measure: games.measureLoad },
  {
    name: '`royale`, 64 players on 200x200: 100,000 then 1,000,000 picks',
    target: 'linear',
    measure: games.measureRoyaleScaling,
  },
  { name: '`skirmish`: 10,000 then 100,000 days', target: 'linear', measure: games.measureSkirmishScaling },
  { name: '1,000 fixtures', target: '3 s', measure: (workspace) => games.measureFixtures(workspace, 1000) },
  { name: 'library: `run` of a short game', measure: games.measureLibraryRun },
  { name: 'library: `compare` of `parity`', measure: comparisons.measureLibraryCompare },
  ...FEATURE_BENCHMARKS,
  ...RULE_BENCHMARKS,
];
