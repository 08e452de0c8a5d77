import { expect, test } from 'vitest';
import { abbreviateStrategyNames } from '../../src/compare/report/html/short-names.ts';
import { renderHtmlReport } from '../../src/compare/report/html.ts';
import { renderMarkdownReport } from '../../src/compare/report/markdown.ts';
import { describeRules } from '../../src/compare/report/rule-descriptions.ts';
import { renderTextReport } from '../../src/compare/report/text.ts';
import { formatCount } from '../../src/core/text-format.ts';
import { compare, run } from '../../src/index.ts';
import { filterEvents } from '../support/games.ts';
import { SMALL_GAME_OPTIONS } from './helpers.ts';

test.for([
  ['classic', [], 'ships may touch; a ship is named when it sinks; a repeated shot counts'],
  [
    'classic',
    ['tellSinking=false', 'salvo=3'],
    'ships may touch; a repeated shot counts; 3 shots per turn; a sinking is reported only as a hit',
  ],
  ['classic', ['illegalMoves=lose-turn'], 'an illegal move loses the turn'],
  ['challenge', ['torpedoes=2'], 'at most 65 shots; 2 torpedoes'],
  ['royale', ['costs.sweep=7'], 'a sweep costs 7'],
  ['skirmish', ['days=1'], '5 ships each; 1 day; ships drift'],
])('describeRules describes the preset %s with the rules %j', async ([preset, rule, expected]) => {
  const [setupEvent] = filterEvents(await run({ preset, rule, seed: 1 }), 'setup');
  expect(describeRules(setupEvent)).toContain(expected);
});

test.for([
  { names: ['subs/team-red/bot.py', 'subs/team-rose/bot.py', 'hunt'], expected: ['red', 'rose', 'hunt'] },
  { names: ['subs/a/group-1/bot.js', 'subs/a/group-12/bot.js'], expected: ['group-1', 'group-12'] },
  { names: ['subs/01 Ann/bot.py', 'subs/02 Bob/bot.js'], expected: ['01 Ann/bot.py', '02 Bob/bot.js'] },
  { names: ['subs/alice/bot.js', 'subs/alice/bot.py'], expected: ['js', 'py'] },
  { names: ['long-name-of-bot', 'long-name-of-bot-two'], expected: ['bot', 'bot-two'] },
  // The abbreviation `hunt` would collide with the built-in.
  {
    names: ['subs/hunt/bot.js', 'subs/mine/bot.js', 'hunt'],
    expected: ['subs/hunt/bot.js', 'mine', 'hunt'],
  },
  { names: ['bots/alice.js', 'bots/bob.js', 'bots/charlie.js'], expected: ['alice', 'bob', 'charlie'] },
  { names: ['bots/a.js', 'bots/b.js'], expected: ['bots/a.js', 'bots/b.js'] },
  { names: ['./subs/a/bot.js', './subs/b/bot.js', './reference-bot.js'], expected: ['a', 'b', './reference-bot.js'] },
  {
    names: ['old/alice.js', 'old/charlie.js', 'new/alice.js', 'new/dorothy.js'],
    expected: ['old/alice.js', 'charlie', 'new/alice.js', 'dorothy'],
  },
  { names: ['subs/only-one/bot.js', 'hunt'], expected: ['subs/only-one/bot.js', 'hunt'] },
])('abbreviateStrategyNames maps $names to $expected', ({ names, expected }) => {
  const strategies = names.map((name) => ({ name, type: name === 'hunt' ? 'built-in' : 'module' }));
  const summary = names.map((strategy) => ({ strategy }));
  const { comparison } = abbreviateStrategyNames({ run: { strategies }, summary, details: [], pairs: [] });
  expect(comparison.summary.map(({ strategy }) => strategy)).toEqual(expected);
});

const renderReport = async (options) => renderTextReport(await compare({ seed: 1, jobs: 1, ...options }));

test.for([
  [1, '1 shot'],
  [0.0001, '0.0001 shots'],
  [1234.5678, '1,234.5678 shots'],
])('formatCount formats %d as %s', ([count, expected]) => {
  expect(formatCount(count, 'shot')).toBe(expected);
});

test('the fleet is described without inflecting its names', async () => {
  expect(await renderReport({ preset: 'royale', games: 1 })).toContain('; 5 × Ship (1 cell)\n');
  expect(await renderReport({ ...SMALL_GAME_OPTIONS, games: 1 })).toMatch(/; \w+ \(3 cells\), \w+ \(2 cells\)\n/);
});

test('the text report counts the games that a strategy neither won nor forfeited', async () => {
  let gameCount = 0;
  const stuck = () => ({ move: ++gameCount === 1 ? () => 'nonsense' : () => 'A1' });
  const report = await renderReport({ strategies: [stuck, 'hunt'], games: 4 });
  expect(report.match(/.*of 4 games not won.*/g)).toEqual(['stuck: 3 of 4 games not won within 100 shots.']);
});

test.for([
  [{ strategies: ['random', 'density'] }, 'after 100 of at most 100,000 games, because the difference is significant.'],
  [{ strategies: ['hunt'], margin: 5 }, 'because the mean is known to within the margin of 5 shots.'],
  [{ bot: ['a=density', 'b=density'], margin: 1 }, 'because the difference is within the margin of 1 shot.'],
  [
    { bot: ['a=density', 'b=density', 'c=random'] },
    'between neighbors in the ranking is either significant or within the margin of 0.1 shots.',
  ],
  [
    { strategies: ['random', 'hunt'], against: 'density' },
    'game pairs, because each difference from density is significant.',
  ],
  [
    { bot: ['a=hunt', 'b=hunt'], versus: true, games: 20, margin: 7 },
    'at the maximum of 20 game pairs, where the ranking is inconclusive: 1 difference is neither significant nor within the margin of 7 percentage points.',
  ],
])('--stop-early with %j says why it stopped', async ([options, expected]) => {
  expect(await renderReport({ ...options, stopEarly: true })).toContain(expected);
});

test.for([
  [
    { ci95_low: 0.5004, p_value: 0.04 },
    'is better than random: a win rate of 60.0% (95% CI: 50.04% to 70.0%; p = 0.040).',
  ],
  [
    { ci95_low: 0.51, p_value: 0.04996 },
    'is better than random: a win rate of 60.0% (95% CI: 51.0% to 70.0%; p = 0.04996).',
  ],
  [
    { ci95_low: 0.4997, p_value: 0.01 },
    '49.97% to 70.0%; p = 0.010). The p-value is below 0.05, but a significant difference also needs an interval that excludes 50%.',
  ],
  [
    { ci95_low: 0.51, p_value: 0.06 },
    'p = 0.060). The interval excludes 50%, but a significant difference also needs p < 0.05.',
  ],
])('a head-to-head verdict with %j shows what decided it', async ([columns, expected]) => {
  const comparison = await compare({ strategies: ['hunt', 'random'], versus: true, games: 5, seed: 1 });
  Object.assign(comparison.pairs[0], { win_rate: 0.6, ci95_high: 0.7, ...columns });
  expect(renderTextReport(comparison)).toContain(expected);
});

test('a bound that excludes 0 is not rounded to 0', async () => {
  const comparison = await compare({ strategies: ['random', 'hunt'], games: 5, seed: 1 });
  Object.assign(comparison.pairs[0], { mean_diff: 0.47, ci95_low: 0.0031, ci95_high: 0.94, p_value: 0.04 });
  expect(renderTextReport(comparison)).toContain(
    'is better than random: 0.47 fewer shots per game (95% CI: 0.003 to 0.94;',
  );
});

test('reports say when expert played as density', async () => {
  const comparison = await compare({ ...SMALL_GAME_OPTIONS, strategies: ['expert', 'hunt'], games: 2, seed: 1 });
  expect(renderTextReport(comparison)).toContain('expert played exactly as density does');
  expect(renderHtmlReport(comparison)).toContain('expert played exactly as density does');
  expect(renderMarkdownReport(comparison)).toContain('`expert` played exactly as density does');
});
