import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { renderTextReport } from '../../src/compare/report/text.ts';
import { createInferenceMethod } from '../../src/compare/score/inference.ts';
import { compare } from '../../src/index.ts';
import { readReportFiles } from '../support/bots.ts';
import { createWorkspace } from '../support/workspace.ts';
import { interruptComparison, SMALL_GAME_OPTIONS } from './helpers.ts';

/** Returns `bot` values for `count` copies of hunt. They have the same true mean, but different random streams. */
const createHuntBots = (count) => Array.from({ length: count }, (_, index) => `twin${index}=hunt`);

describe('--stop-early', () => {
  test('distinguishes expert from density within 400 games', async () => {
    const comparison = await compare({ strategies: ['density', 'expert'], stopEarly: true, seed: 1, jobs: 1 });
    expect(comparison.summary[0].games).toBeLessThanOrEqual(400);
    expect(renderTextReport(comparison)).toContain('expert is better than density');
  });

  test('stops at the first interim analysis for identical play, and at --games if the result is inconclusive', async () => {
    const identical = await compare({ strategies: ['density'], bot: ['twin=density'], stopEarly: true, seed: 1 });
    expect(identical.summary[0].games).toBe(100);
    const inconclusive = await compare({ bot: createHuntBots(2), stopEarly: true, games: 150, seed: 1 });
    expect(renderTextReport(inconclusive)).toContain(
      'Stopped at the maximum of 150 games, where the ranking is inconclusive',
    );
  });

  test('stops at the same game for any --jobs, and after a resume', async () => {
    const workspace = createWorkspace();
    const command = 'compare --bot a=hunt --bot b=hunt --stop-early --margin 0.2 --seed 2';
    await workspace.runCli(`${command} --jobs 2 --out threads`);
    const options = {
      bot: ['a=hunt', 'b=hunt'],
      stopEarly: true,
      margin: 0.2,
      seed: 2,
      jobs: 1,
      folder: workspace.directory,
    };
    const lastStatus = await interruptComparison({ ...options, out: 'resumed' }, 301);
    expect(lastStatus).toMatch(/^against [ab], [ab] has \d\.\d\d fewer shots per game, adjusted for luck$/);
    const { pairs } = await compare({ ...options, out: 'resumed', resume: true });
    expect(pairs[0].adjusted_ci95_low).toBeGreaterThan(-0.2);
    expect(pairs[0].adjusted_ci95_high).toBeLessThan(0.2);
    expect(readReportFiles(workspace, 'resumed')).toStrictEqual(readReportFiles(workspace, 'threads'));
  });

  test('has a false positive rate of at most 5% for equally strong strategies', async () => {
    let falsePositiveCount = 0;
    for (let seed = 0; seed < 60; seed++) {
      const { pairs } = await compare({
        ...SMALL_GAME_OPTIONS,
        bot: createHuntBots(2),
        stopEarly: true,
        luck: 'keep',
        games: 2000,
        seed,
      });
      if (pairs.some(({ p_value }) => p_value < 0.05)) falsePositiveCount++;
    }
    expect(falsePositiveCount).toBeLessThanOrEqual(3);
  });

  test('has a p-value of 0.05 at the critical value of its intervals', () =>
    fc.assert(
      fc.property(fc.integer({ min: 100, max: 1e6 }), fc.integer({ min: 1, max: 300 }), (sampleSize, pairCount) => {
        const { getPairCriticalValue, computePValues } = createInferenceMethod({ stopEarly: {} }, pairCount);
        const criticalValue = getPairCriticalValue(sampleSize);
        const [pValue] = computePValues([{ mean: criticalValue, standardError: 1, sampleSize }], 0);
        expect(pValue).toBeCloseTo(0.05, 7);
        expect(criticalValue).toBeGreaterThan(3);
      }),
    ));

  test('is rejected with --shard', async () => {
    const options = { stopEarly: true, shard: '1/2', seed: 1, out: 'out', folder: createWorkspace().directory };
    await expect(compare(options)).rejects.toThrow('A shard cannot stop early');
  });
});

describe('an inconclusive verdict', () => {
  test('estimates a game count that is enough for a conclusive one', async () => {
    const options = { strategies: ['parity', 'density'], seed: 2 };
    const report = renderTextReport(await compare({ ...options, games: 10 }));
    const [, games] = /No clear difference.*A conclusive result needs about (\d+) games\.\n--stop-early/.exec(report);
    expect(renderTextReport(await compare({ ...options, games: Number(games) }))).toContain(
      'density is better than parity',
    );
  });

  test('adds one suggestion of --stop-early to the report', async () => {
    const countSuggestions = async (options) =>
      renderTextReport(await compare({ seed: 1, ...options })).split('--stop-early').length - 1;
    expect(await countSuggestions({ ...SMALL_GAME_OPTIONS, bot: createHuntBots(4), games: 20 })).toBe(1);
    expect(await countSuggestions({ strategies: ['random', 'density'], games: 20 })).toBe(0);
  });

  test('mentions the multiple-comparison correction if its interval excludes zero', async () => {
    const comparisons = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) =>
      compare({ ...SMALL_GAME_OPTIONS, bot: createHuntBots(5), games: 50, seed }),
    );
    const lines = (await Promise.all(comparisons)).flatMap((comparison) => renderTextReport(comparison).split('\n'));
    const inconclusiveLines = lines.filter((line) => line.startsWith('No clear difference'));
    const linesExcludingZero = inconclusiveLines.filter((line) => !/95% CI: -/.test(line));
    expect(linesExcludingZero.length).toBeGreaterThan(0);
    expect(inconclusiveLines.filter((line) => line.includes('p-value is corrected for 10 comparisons'))).toEqual(
      linesExcludingZero,
    );
  });
});
