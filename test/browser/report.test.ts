import { expect, test } from 'vitest';
import { createWorkspace, runCli } from '../support/workspace.ts';
import {
  hasHorizontalOverflow,
  isFullyVisible,
  MARKUP_NAME,
  PHONE_SCREEN,
  readTableRows,
  useBrowser,
} from './support.ts';

const { openPage } = useBrowser();

const COMPARE_COMMAND = 'compare --strategies random,density,hunt --games 40 --seed 1 --jobs 1';

test('report.html shows the ranking, charts, verdicts and command of the comparison', async () => {
  const { runCli, readFile } = createWorkspace();
  const { summary, run } = JSON.parse((await runCli(`${COMPARE_COMMAND} --format json --out run`)).stdout);
  const page = await openPage(readFile('run/report.html'), PHONE_SCREEN);
  const ranking = summary.toSorted((a, b) => a.mean_shots - b.mean_shots);
  expect(await readTableRows(page.locator('.ranking'))).toMatchObject(
    ranking.map(({ strategy, mean_shots }) => ({ strategy, mean: mean_shots.toFixed(2) })),
  );
  for (const selector of ['.curves .curve', '.maps figure', '.verdicts li'])
    expect(await page.locator(selector).count()).toBe(3);
  expect(await page.textContent('pre')).toBe(`${run.command} --out repeat-1`);
  expect(await hasHorizontalOverflow(page)).toBe(false);
});

test('the win matrix shows the win rate of each pair in both directions', async () => {
  const { pairs } = JSON.parse((await runCli(`${COMPARE_COMMAND} --versus --format json`)).stdout);
  const page = await openPage((await runCli(`${COMPARE_COMMAND} --versus --format html`)).stdout, {
    colorScheme: 'dark',
  });
  const rows = await readTableRows(page.locator('.matrix'));
  const getWinRate = (row, column) => Number.parseFloat(rows.find(({ strategy }) => strategy === row)[column]) / 100;
  for (const { strategy_a, strategy_b, win_rate } of pairs) {
    expect(getWinRate(strategy_a, strategy_b)).toBeCloseTo(win_rate);
    expect(getWinRate(strategy_b, strategy_a)).toBeCloseTo(1 - win_rate);
  }
});

test('forfeits are listed, and a name that looks like markup shows as text', async () => {
  const flags = `--strategies hunt,${MARKUP_NAME} --games 2 --seed 1 --jobs 1 --keep-going --format html`;
  const { stdout } = await runCli(['compare', ...flags.split(' '), '--bot', `${MARKUP_NAME}=echo nonsense`]);
  const page = await openPage(stdout);
  expect((await readTableRows(page.locator('.forfeits')))[0]).toMatchObject({
    strategy: MARKUP_NAME,
    'first in game': '1',
  });
  expect(await page.textContent('.ranking')).toContain(MARKUP_NAME);
});

test("a crash's stack is shown under its reason", async () => {
  const { runCli } = createWorkspace({ 'bot.mjs': "export default () => ({ move() { throw new Error('oops'); } });" });
  const page = await openPage(
    (await runCli('compare ./bot.mjs --games 2 --seed 1 --bot-timeout 30000 --format html')).stdout,
  );
  expect(await page.textContent('.forfeits pre')).toContain('bot.mjs:1');
});

test('the top of the page says why --stop-early stopped, and names the opponent of --against', async () => {
  const { stdout } = await runCli('compare random hunt --against density --stop-early --seed 1 --format html');
  const page = await openPage(stdout, PHONE_SCREEN);
  expect(await page.textContent('h1')).toBe('2 strategies against density');
  expect(await page.textContent('.stop-reason')).toMatch(/^Stopped after 100 of at most 100,000 game pairs, because /);
  expect(await isFullyVisible(page.locator('.stop-reason'))).toBe(true);
});

test('paths in one directory are all shortened, even beside a built-in with the name of one', async () => {
  const paths = ['alice', 'bob', 'charlie', 'hunt'].map((name) => `bots/${name}.txt`);
  const { runCli } = createWorkspace(Object.fromEntries(paths.map((path) => [path, 'A1'])));
  const page = await openPage((await runCli(`compare hunt ${paths.join(' ')} --games 2 --format html`)).stdout);
  const names = await page.locator('.ranking tbody th').allTextContents();
  expect(names).toEqual(['hunt', 'alice', 'bob', 'charlie', 'bots/hunt.txt']);
});

test('counts of one are singular', async () => {
  const flags = '--size 1x1 --fleet 0,0,0,0,1 --games 1 --seed 1 --format html';
  const { runCli } = createWorkspace({ 'bot.mjs': "export default () => ({ move: () => 'A1' });" });
  const text = await (await openPage((await runCli(`compare bot.mjs ${flags} --out out`)).stdout)).textContent('body');
  expect(text).toMatch(/1 game each.*game 1, 1 shot\b.*\(1 cell\)/s);
  expect(text).not.toMatch(/(?<![\d.])1 (shot|game|cell)s/);
});
