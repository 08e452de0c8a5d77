// Measurements of `compare`. Each `measure` function returns the text of one cell of the table.
import { compare } from '../../dist/index.js';
import { formatRate, formatUsage } from './format.ts';
import type { Workspace } from './workspace.ts';

const FAST_STRATEGIES = ['random', 'hunt', 'parity', 'density'];

/** Both trivial bots fire at the cells in reading order, so that only the cost of hosting them is measured. */
const TRIVIAL_MODULE_SOURCE = `
export default () => {
  let cell = 0;
  return { move: () => ({ x: cell % 10, y: Math.floor(cell++ / 10) }) };
};`;
const TRIVIAL_PROGRAM_SOURCE = `
import { writeSync } from 'node:fs';
import { createInterface } from 'node:readline';
let cell = 0;
createInterface({ input: process.stdin }).on('line', (line) => {
  const { type } = JSON.parse(line);
  if (type === 'start') cell = 0;
  if (type === 'turn') writeSync(1, JSON.stringify({ x: cell % 10, y: Math.floor(cell++ / 10) }) + '\\n');
});`;

interface Workload {
  readonly gameCount: number;
  /** The fastest of this many runs is reported. Default: 1. */
  readonly runCount?: number;
}

export function measureStrategy(workspace: Workspace, strategy: string, workload: Workload): string {
  const { seconds, meanShots } = timeComparison(workspace, ['--strategies', strategy], workload);
  return `${formatRate(workload.gameCount, seconds)} games/s, ${meanShots.toFixed(2)} shots`;
}

export function measureFastStrategies(workspace: Workspace, gameFlags: string, gameCount: number): string {
  const rates = FAST_STRATEGIES.map((strategy) => {
    const { seconds } = timeComparison(workspace, ['--strategies', strategy, ...gameFlags.split(' ')], { gameCount });
    return `${strategy} ${formatRate(gameCount, seconds)}`;
  });
  return rates.join(', ');
}

export function measureParallelSpeedup(workspace: Workspace): string {
  const command = 'compare --strategies density --games 1000000 --seed 7';
  const oneJobSeconds = workspace.timeCli(`${command} --jobs 1`);
  const twoJobSeconds = workspace.timeCli(`${command} --jobs 2`);
  return `${(oneJobSeconds / twoJobSeconds).toFixed(2)} times`;
}

export function measureMemoryGrowth(workspace: Workspace): string {
  const command = 'compare --strategies random --seed 7 --jobs 1 --out out --force';
  const usages = [100_000, 10_000_000].map((gameCount) => workspace.measureCliUsage(`${command} --games ${gameCount}`));
  return usages.map(formatUsage).join('; ');
}

/** With `--versus`, `--games` counts game pairs, so the solo baseline plays twice that number of games. */
export function measureVersusOverhead(workspace: Workspace, strategies: string, gamePairCount: number): string {
  const flags = ['--strategies', strategies];
  const gameCount = 2 * gamePairCount;
  const versus = timeComparison(workspace, [...flags, '--versus'], { gameCount: gamePairCount, runCount: 3 });
  const solo = timeComparison(workspace, flags, { gameCount, runCount: 3 });
  return `${(versus.seconds / solo.seconds).toFixed(2)} times, at ${formatRate(gameCount, versus.seconds)} games/s`;
}

export function measureLuckOverhead(workspace: Workspace): string {
  const workload = { gameCount: 100_000, runCount: 3 };
  const raw = timeComparison(workspace, ['--strategies', 'density', '--luck', 'keep'], workload);
  const adjusted = timeComparison(workspace, ['--strategies', 'density', '--luck', 'remove'], workload);
  const secondsPerGame = (adjusted.seconds - raw.seconds) / workload.gameCount;
  return `${Math.round(secondsPerGame * 1e6)} µs`;
}

export function measureBotModule(workspace: Workspace, luck: 'keep' | 'remove'): string {
  workspace.writeFile('module.mjs', TRIVIAL_MODULE_SOURCE);
  return measureMoveRate(workspace, ['module.mjs', '--luck', luck], 50_000);
}

export function measureBotProgram(workspace: Workspace): string {
  workspace.writeFile('program.mjs', TRIVIAL_PROGRAM_SOURCE);
  return measureMoveRate(workspace, ['--bot', `trivial="${process.execPath}" program.mjs`], 1000);
}

export async function measureLibraryCompare(): Promise<string> {
  const gameCount = 1_000_000;
  const startTimeMs = performance.now();
  await compare({ strategies: ['parity'], games: gameCount, seed: 7, jobs: 1 });
  return `${formatRate(gameCount, (performance.now() - startTimeMs) / 1000)} games/s`;
}

function measureMoveRate(workspace: Workspace, botFlags: readonly string[], gameCount: number): string {
  const { seconds, meanShots } = timeComparison(workspace, botFlags, { gameCount });
  return `${formatRate(gameCount * meanShots, seconds)} moves/s`;
}

/** Runs a comparison on one core. `meanShots` is that of the first strategy in its summary. */
function timeComparison(
  workspace: Workspace,
  flags: readonly string[],
  { gameCount, runCount }: Workload,
): { seconds: number; meanShots: number } {
  const commonArgs = `compare --jobs 1 --seed 7 --format json --games ${gameCount}`.split(' ');
  const seconds = workspace.timeCli([...commonArgs, ...flags], runCount);
  return { seconds, meanShots: JSON.parse(workspace.readStdout()).summary[0].mean_shots };
}
