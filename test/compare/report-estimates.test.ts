import { describe, expect, test } from 'vitest';
import { renderHtmlReport } from '../../src/compare/report/html.ts';
import { renderMarkdownReport } from '../../src/compare/report/markdown.ts';
import { renderTextReport } from '../../src/compare/report/text.ts';
import { compare } from '../../src/index.ts';
import { createRowMajorBot } from './helpers.ts';

const REPORT_RENDERERS = [renderTextReport, renderMarkdownReport, renderHtmlReport];
const SCORE_INTERVAL_PATTERN = /(?<!95% CI: )(?<=[ >])(-?\d+\.\d\d) to (-?\d+\.\d\d)/g;
const DIFFERENCE_INTERVAL_PATTERN = /95% CI: (-?[\d.]+) to (-?[\d.]+)/g;

const isThirdGame = (gameNumber) => gameNumber === 3;

test.for([1, 2, 3, 4, 5, 6])(
  'the ranking is sorted by the mean shown for each strategy, with seed %i',
  async (seed) => {
    const bot = { flaky: createRowMajorBot(isThirdGame), rows: createRowMajorBot() };
    const comparison = await compare({ strategies: ['random', 'hunt'], bot, games: 20, seed });
    const tableRows = [...renderTextReport(comparison).matchAll(/^\w+ +(\d+\.\d\d) +(-|\d+\.\d\d) /gm)];
    const displayedMeans = tableRows.map(([, raw, adjusted]) => Number(adjusted === '-' ? raw : adjusted));
    expect(displayedMeans).toHaveLength(4);
    expect(displayedMeans).toEqual(displayedMeans.toSorted((a, b) => a - b));
  },
);

describe('the "adjusted for luck" label of a verdict', () => {
  const options = { strategies: ['parity', 'hunt'], seed: 1 };

  test.for([1, 50])('appears after %i games if and only if luck is removed', async (games) => {
    const adjusted = await compare({ ...options, games, luck: 'remove' });
    const difference = Math.abs(adjusted.pairs[0].adjusted_diff).toFixed(2);
    const unadjusted = await compare({ ...options, games });
    for (const renderReport of REPORT_RENDERERS) {
      expect(renderReport(adjusted)).toContain(`${difference} fewer shots per game, adjusted for luck`);
      expect(renderReport(unadjusted)).not.toContain('adjusted for luck');
    }
  });

  test('is omitted for a pair with a strategy that forfeited', async () => {
    const comparison = await compare({
      strategies: ['hunt'],
      bot: { flaky: createRowMajorBot(isThirdGame) },
      games: 20,
      seed: 1,
    });
    expect(renderTextReport(comparison)).toMatch(/hunt is better than flaky: [\d.]+ fewer shots per game \(/);
  });
});

// The classic fleet has 17 cells. Two torpedoes replace the 5 and 4 shots of the two largest ships with one each.
test.for([
  { torpedoes: 0, minScore: 17 },
  { torpedoes: 2, minScore: 10 },
])('reported intervals stay from $minScore to 101 with $torpedoes torpedoes', async ({ torpedoes, minScore }) => {
  const options = { strategies: ['hunt', 'random'], torpedoes, luck: 'remove', games: 2 };
  const comparisons = await Promise.all(Array.from({ length: 12 }, (_, seed) => compare({ ...options, seed })));
  const getExtremes = (renderReport, pattern) => {
    const matches = comparisons.flatMap((comparison) => [...renderReport(comparison).matchAll(pattern)]);
    const bounds = matches.flatMap(([, low, high]) => [Number(low), Number(high)]);
    return [Math.min(...bounds), Math.max(...bounds)];
  };
  for (const renderReport of REPORT_RENDERERS) {
    expect(getExtremes(renderReport, SCORE_INTERVAL_PATTERN)).toEqual([minScore, 101]);
    expect(getExtremes(renderReport, DIFFERENCE_INTERVAL_PATTERN)).toEqual([minScore - 101, 101 - minScore]);
  }
});

describe('under --against', () => {
  const options = { strategies: ['random', 'hunt', 'density'], against: 'parity', games: 100, seed: 1 };

  test('each heat map shows its own game count', async () => {
    const page = renderHtmlReport(await compare(options));
    // Each pair plays 100 game numbers from both seats, and parity is in all three pairs.
    expect(page.match(/(?<=<figcaption>)[^<]+/g)).toEqual([
      'density (200 games)',
      'parity (600 games)',
      'hunt (200 games)',
      'random (200 games)',
    ]);
    expect(page).not.toContain('over 600 games');
  });

  test('every report says that the order is by Elo', async () => {
    const againstOne = await compare(options);
    const allPairs = await compare({ ...options, against: undefined, versus: true });
    for (const renderReport of REPORT_RENDERERS) {
      expect(renderReport(againstOne)).toContain('The order is by Elo');
      expect(renderReport(allPairs)).not.toContain('The order is by Elo');
    }
  });
});
