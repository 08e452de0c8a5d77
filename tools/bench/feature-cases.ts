// The rows for the optional features and the other kinds of game. Each takes a few seconds, and can run alone.
import { compare, generate, render, run, validate } from '../../dist/index.js';
import type { Benchmark } from './benchmark.ts';
import {
  COMPARE_COMMAND,
  LARGE_FLEET_FLAGS,
  measureCallRate,
  measureCommands,
  measureLayoutsFile,
  measureMerge,
  measureReplay,
  measureResume,
  measureRoundRobin,
  measureScriptedGame,
  measureValidation,
} from './features.ts';

const MOVE_COUNT = 200_000;
const SHORT_GAME = { preset: 'classic', moves: 'A1 B2 C3 D4 E5 F6 G7 H8' };
const ROYALE_COMMAND = `${COMPARE_COMMAND} --preset royale --strategies random,scout`;
const SKIRMISH_COMMAND = `${COMPARE_COMMAND} --preset skirmish --strategies random,tracker`;

export const FEATURE_BENCHMARKS: readonly Benchmark[] = [
  createCommandBenchmark(
    '`--explain` on one game of `solo`',
    '--preset solo --seed 1 --strategy player=density --explain',
  ),
  createCommandBenchmark(
    '`royale`: 2,000 game pairs, then 10 on 100x100',
    `${ROYALE_COMMAND} --games 2000`,
    `${ROYALE_COMMAND} --games 10 --size 100x100`,
  ),
  createCommandBenchmark(
    '`royale`: 10 game pairs on 100x100, with coins to sweep on every turn',
    `${ROYALE_COMMAND} --games 10 --size 100x100 --rule startingCoins=100000`,
  ),
  createCommandBenchmark(
    '`skirmish`: 2,000 game pairs, then 100 on 100x100',
    `${SKIRMISH_COMMAND} --games 2000`,
    `${SKIRMISH_COMMAND} --games 100 --size 100x100`,
  ),
  { name: '`--versus` of 500 strategies with `--out`', measure: (workspace) => measureRoundRobin(workspace, 500) },
  { name: '`validate` of 8,000 ships, then with `--boards`', measure: measureValidation },
  createCommandBenchmark(
    '`generate` on 200x200: 10,000 layouts of 5 ships, then 20 of 1,000',
    'generate --preset classic --players a --size 200x200 --seed 1 --count 10000',
    `generate --preset classic --players a ${LARGE_FLEET_FLAGS} --count 20`,
  ),
  ...['--format html', '--format csv', '--view p0', '--record recorded'].map(
    (flags): Benchmark => ({
      name: `200,000 moves with \`${flags}\``,
      measure: (workspace) => measureScriptedGame(workspace, MOVE_COUNT, flags),
    }),
  ),
  {
    name: '1,000 moves on 200x200 with `--boards`',
    measure: (workspace) => measureScriptedGame(workspace, 1000, '--boards'),
  },
  {
    name: 'replaying a transcript of 200,000 moves',
    measure: (workspace) => measureReplay(workspace, MOVE_COUNT, 'json'),
  },
  { name: 'a move table of 200,000 rows', measure: (workspace) => measureReplay(workspace, MOVE_COUNT, 'csv') },
  { name: '`--layouts` with 20,000 layouts', measure: (workspace) => measureLayoutsFile(workspace, 20_000) },
  { name: '`merge` of 1,000,000 games', measure: measureMerge },
  { name: '`--resume` after 1,000,000 games', measure: measureResume },
  createCommandBenchmark(
    '`--stop-early` on `hunt`, `parity` and `density`',
    `${COMPARE_COMMAND} --strategies hunt,parity,density --stop-early`,
  ),
  {
    name: 'library: `explain` on a game of `solo`',
    measure: () =>
      measureCallRate(20, (seed) => run({ preset: 'solo', seed, strategy: { player: 'density' }, explain: true })),
  },
  {
    name: 'library: `render` of a short game as HTML',
    measure: () => measureCallRate(2000, (seed) => render({ ...SHORT_GAME, seed, format: 'html' })),
  },
  {
    name: 'library: `validate` of a short game',
    measure: () => measureCallRate(5000, (seed) => validate({ ...SHORT_GAME, seed })),
  },
  {
    name: 'library: `generate` of one `duel` config',
    measure: () => measureCallRate(2000, (seed) => [...generate({ preset: 'duel', seed })]),
  },
  {
    name: 'library: `compare` of 10 games',
    measure: () =>
      measureCallRate(500, (seed) => compare({ strategies: ['hunt', 'density'], games: 10, seed, jobs: 1 })),
  },
];

function createCommandBenchmark(name: string, ...commands: string[]): Benchmark {
  return { name, measure: (workspace) => measureCommands(workspace, ...commands) };
}
