// Measures the coverage of the luck-adjusted confidence intervals, and the false positive rate of --stop-early between
// identical strategies. It prints the figures of docs/verdicts.md. Arguments select checks by their keys in `CHECKS`.
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compare } from '../dist/index.js';

const ALPHA = 0.05;
/** The reference run estimates the true mean with at most a tenth of the standard error of any trial. */
const REFERENCE_GAME_COUNT = 100_000;
const REFERENCE_SEED = 0;
const TRIAL_GAME_COUNTS = [100, 1000];
const COVERAGE_TRIAL_COUNT = 1000;
const FALSE_POSITIVE_TRIAL_COUNT = 200;
/** A firing order that lists the cells of a 10x10 board in reading order. */
const FIRING_ORDER_FILE = 'rows.txt';
const STRATEGIES = ['random', 'hunt', 'parity', 'density', FIRING_ORDER_FILE, 'expert'];

const CHECKS: Record<string, () => Promise<void>> = {
  ...Object.fromEntries(STRATEGIES.map((strategy) => [strategy, () => printCoverage(strategy)])),
  two: () => printFalsePositiveRate({ twinCount: 2, maxGameCount: 100_000 }),
  ten: () => printFalsePositiveRate({ twinCount: 10, maxGameCount: 5000 }),
};

using directory = mkdtempDisposableSync(join(tmpdir(), 'battleship-verdicts-'));
writeFileSync(join(directory.path, FIRING_ORDER_FILE), listCellLabels().join(' '));
const checkNames = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS);
for (const name of checkNames) await CHECKS[name]();

/** Prints the variance reduction for `strategy`, and how often its adjusted interval contains the reference mean. */
async function printCoverage(strategy: string): Promise<void> {
  const computeSummary = async (games: number, seed: number) => {
    const options = { strategies: [strategy], games, seed, jobs: 1, folder: directory.path };
    return (await compare({ ...options, luck: 'remove' })).summary[0];
  };
  const reference = await computeSummary(REFERENCE_GAME_COUNT, REFERENCE_SEED);
  const rawWidth = reference.ci95_high - reference.ci95_low;
  const adjustedWidth = reference.adjusted_ci95_high - reference.adjusted_ci95_low;
  const varianceRatio = (rawWidth / adjustedWidth) ** 2;
  const adjustedDeviation = reference.sd / Math.sqrt(varianceRatio);
  console.log(
    `${strategy}: deviation ${reference.sd}, adjusted ${adjustedDeviation}, ${varianceRatio} times fewer games`,
  );

  for (const gameCount of TRIAL_GAME_COUNTS) {
    const coverage = await measureFrequency(COVERAGE_TRIAL_COUNT, async (seed) => {
      const trial = await computeSummary(gameCount, seed);
      return trial.adjusted_ci95_low <= reference.adjusted_mean && reference.adjusted_mean <= trial.adjusted_ci95_high;
    });
    console.log(`${strategy}: covered at ${gameCount} games in ${coverage}`);
  }
}

/** Prints how often a comparison of `twinCount` copies of `hunt` reports any pair as significantly different. */
async function printFalsePositiveRate(experiment: { twinCount: number; maxGameCount: number }): Promise<void> {
  const { twinCount, maxGameCount } = experiment;
  const bot = Array.from({ length: twinCount }, (_, index) => `twin${index}=hunt`);
  const rate = await measureFrequency(FALSE_POSITIVE_TRIAL_COUNT, async (seed) => {
    const { pairs } = await compare({ bot, stopEarly: true, games: maxGameCount, seed, jobs: 1 });
    return pairs.some((pair) => pair.adjusted_p_value < ALPHA);
  });
  console.log(`${twinCount} twins, at most ${maxGameCount} games: called different in ${rate}`);
}

/** Runs a trial for each seed from 1 to `trialCount`, and formats the percentage that return true. */
async function measureFrequency(trialCount: number, runTrial: (seed: number) => Promise<boolean>): Promise<string> {
  let positiveCount = 0;
  for (let seed = 1; seed <= trialCount; seed++) {
    if (await runTrial(seed)) positiveCount++;
  }
  return `${((100 * positiveCount) / trialCount).toFixed(1)}% of ${trialCount} runs`;
}

function listCellLabels(): string[] {
  return Array.from({ length: 100 }, (_, cell) => `${'ABCDEFGHIJ'[cell % 10]}${Math.floor(cell / 10) + 1}`);
}
