import { describe, expect, test } from 'vitest';
import { compare } from '../../src/index.ts';
import { createWorkspace } from '../support/workspace.ts';
import { createCheatingBot, createRowMajorBot, getErrorMessages, interruptComparison } from './helpers.ts';

const isEveryTenthGame = (gameNumber) => gameNumber % 10 === 0;

describe('--stop-early with a gate', () => {
  // The mean of density on the classic game is 44.2.
  const options = { strategies: ['density', 'parity'], stopEarly: true, jobs: 1 };

  test.for([1, 2, 3, 4, 5, 6])('evaluates --max-mean against the true mean, with seed %i', async (seed) => {
    const belowMean = await compare({ ...options, seed, maxMean: ['density=43.7'] });
    expect(getErrorMessages(belowMean)).toEqual([
      expect.stringMatching(/^density averages .*adjusted for luck.*which exceeds --max-mean 43.7$/),
    ]);
    expect(belowMean.summary[0].adjusted_ci95_low).toBeGreaterThan(43.7);
    expect(getErrorMessages(await compare({ ...options, seed, maxMean: ['density=44.7'] }))).toEqual([]);
  });

  test('continues until the interval excludes --max-mean, also after a resume', async () => {
    const gatedOptions = { ...options, seed: 1, luck: 'keep', maxMean: ['density=44.9'] };
    const { summary, errors } = await compare(gatedOptions);
    expect(errors).toEqual([]);
    expect(summary[0].ci95_high).toBeLessThanOrEqual(44.9);

    const storedOptions = { ...gatedOptions, folder: createWorkspace().directory, out: 'out' };
    const lastStatus = await interruptComparison(storedOptions, 401);
    expect(lastStatus).toBe('the gate on density is undecided');
    expect((await compare({ ...storedOptions, resume: true })).summary).toEqual(summary);
  });

  test('fails a --max-mean that is undecided at --games', async () => {
    const comparison = await compare({ ...options, seed: 1, luck: 'keep', games: 200, maxMean: ['density=45'] });
    expect(comparison.summary[0]).toMatchObject({ games: 200, mean_shots: expect.toSatisfy((mean) => mean < 45) });
    expect(getErrorMessages(comparison)).toEqual(['density was not shown to average at most 45 shots']);
  });

  test('continues until the interval excludes the margin of --assert-not-worse', async () => {
    // parity takes 4.8 more shots than density: a difference that is significant early, but less than the margin.
    const withMargin = { ...options, seed: 1, margin: 5.1 };
    const ungated = await compare(withMargin);
    expect(ungated.pairs[0].adjusted_ci95_low).toBeLessThan(-5.1);
    const gated = await compare({ ...withMargin, assertNotWorse: ['parity:density'] });
    expect(gated.errors).toEqual([]);
    expect(gated.summary[0].games).toBeGreaterThan(ungated.summary[0].games);
  });

  test('continues until --assert-better is decided for a pair that is not adjacent in the ranking', async () => {
    const { summary, pairs } = await compare({
      bot: ['a=hunt', 'b=hunt', 'c=hunt'],
      assertBetter: ['a:b', 'a:c', 'b:c'],
      stopEarly: true,
      margin: 1,
      seed: 1,
      jobs: 1,
    });
    expect(summary[0].games).toBeLessThan(100_000);
    expect(pairs).toHaveLength(3);
    for (const pair of pairs) {
      expect(pair.adjusted_ci95_low).toBeGreaterThan(-1);
      expect(pair.adjusted_ci95_high).toBeLessThan(1);
    }
  });
});

describe.for(['assertBetter', 'assertNotWorse'])('%s', (gate) => {
  test.for([false, true])('fails if the baseline forfeited every game, with versus %s', async (versus) => {
    const bot = { branch: 'density', main: () => ({ move: () => 'nonsense' }) };
    const options = { bot, versus, [gate]: ['branch:main'], games: 20, seed: 1 };
    expect(getErrorMessages(await compare(options))).toContain(`main forfeited ${versus ? 40 : 20} games`);
    const { errors } = await compare({ ...options, maxForfeits: 40 });
    expect(errors).toMatchObject([{ code: 'gate-failed', hint: expect.stringContaining('main forfeited every game') }]);
  });

  test('fails if the baseline forfeited more games than --max-forfeits', async () => {
    const main = createRowMajorBot(isEveryTenthGame);
    const options = { bot: { branch: 'density', main }, [gate]: ['branch:main'], games: 20, seed: 1 };
    expect(getErrorMessages(await compare(options))).toEqual(['main forfeited 2 games']);
    expect(getErrorMessages(await compare({ ...options, maxForfeits: 2 }))).toEqual([]);
  });
});

describe('gates', () => {
  test('--assert-not-worse passes an identical strategy, and fails one that is worse or undecided', async () => {
    const bot = ['same=density', 'twin0=hunt', 'twin1=hunt'];
    const options = { strategies: ['density', 'parity'], bot, games: 100, seed: 1 };
    const assertNotWorse = ['same:density', 'density:parity', 'parity:density', 'twin0:twin1'];
    expect(getErrorMessages(await compare({ ...options, assertNotWorse }))).toEqual([
      expect.stringMatching(/^parity was not shown to be no worse than density/),
      expect.stringMatching(/^twin0 /),
    ]);
    expect(getErrorMessages(await compare({ ...options, assertNotWorse, margin: 10 }))).toEqual([]);
  });

  test('a strategy that forfeited fails, unless --max-forfeits allows it', async () => {
    const options = { strategies: ['hunt'], bot: { flaky: createRowMajorBot(isEveryTenthGame) }, games: 20, seed: 1 };
    expect(getErrorMessages(await compare({ ...options, maxMean: ['flaky=101'] }))).toEqual([
      'flaky forfeited 2 games',
    ]);
    expect(getErrorMessages(await compare({ ...options, maxMean: ['flaky=101'], maxForfeits: 2 }))).toEqual([]);
    expect(getErrorMessages(await compare({ ...options, assertBetter: ['hunt:flaky'] }))).toEqual([
      'flaky forfeited 2 games',
    ]);
    expect(getErrorMessages(await compare({ ...options, maxForfeits: 1 }))).toEqual(['flaky forfeited 2 games']);
  });

  test.for([{ assertBetter: ['cheat:density'] }, { assertNotWorse: ['cheat:density'] }, { maxMean: ['cheat=40'] }])(
    '%j fails for a bot that knows where the ships are',
    async (gate) => {
      const game = { preset: 'classic', players: ['a'], seed: 4 };
      const bot = { cheat: createCheatingBot(game, 10) };
      const comparison = await compare({ ...game, ...gate, strategies: ['density'], bot, games: 10 });
      expect(comparison.summary[1].mean_shots).toBe(17);
      expect(getErrorMessages(comparison)).toEqual(['cheat knows where the ships are, so its scores are invalid']);
    },
  );
  test.for([
    { margin: 1 },
    { margin: 0, stopEarly: true },
    { maxForfeits: -1 },
    { against: 'random', assertBetter: ['hunt:parity'] },
  ])('%j is a usage error', async (options) => {
    await expect(compare({ games: 1, ...options })).rejects.toMatchObject({ diagnostics: [{ code: 'usage' }] });
  });
});
