import { expect, test } from 'vitest';
import { createBotModuleSource, parseCsvRows } from '../support/bots.ts';
import { createWorkspace } from '../support/workspace.ts';
import { MARKUP_NAME, useBrowser } from './support.ts';

const { openFile } = useBrowser();

const STUCK_BOT_SOURCE = "export default () => ({ move: () => 'A1' });";

/** Compares the module `source` alone, and opens the report in its output directory. */
async function openBotReport(source, flags = '') {
  const workspace = createWorkspace({ 'bot.mjs': source });
  await workspace.runCli(`compare bot.mjs --games 12 --seed 1 --jobs 1 --bot-timeout 30000 --out out ${flags}`);
  return { workspace, page: await openFile(workspace.resolvePath('out/report.html')) };
}

const readLinkTexts = (page) => page.locator('.kept-games a').allTextContents();

test("a worst game shows the bot's log, as text, beside the move that printed it", async () => {
  const { page } = await openBotReport(createBotModuleSource(`console.log('third ${MARKUP_NAME}');`));
  await page.locator('.kept-games a').first().click();
  const entry = page.locator('#log li', { hasText: `third ${MARKUP_NAME}` });
  expect(await entry.textContent()).toContain('C1');
  expect(await page.locator('#log b').count()).toBe(0);
});

test('"first in game" opens the forfeit, with its reason, its stack and the log before it', async () => {
  const { page } = await openBotReport(
    createBotModuleSource(`console.log('about to fail'); throw new Error('oops');`),
    '--games 2',
  );
  await page.locator('.forfeits a').click();
  expect(await page.textContent('.errors')).toMatch(/forfeits: crash: Error: oops.*bot\.mjs:6/s);
  expect(await page.textContent('#now')).toContain('forfeits: crash');
  expect(await page.locator('#log li').last().textContent()).toContain('about to fail');
  expect(await page.locator('body').innerText()).not.toContain('unfinished');
});

test('an illegal first move has a kept game, and the games that were not played have none', async () => {
  const { page } = await openBotReport(
    `export default () => ({ move() { console.log('aiming far'); return 'Z99'; } });`,
  );
  expect(await page.locator('.forfeits [data-label="first in game"]').allTextContents()).toEqual(['1', '11']);
  await page.locator('.forfeits a').click();
  expect(await page.locator('#log li').last().textContent()).toMatch(/illegal move Z99.*aiming far/s);
});

test('the worst games show the adjusted scores by which they are sorted', async () => {
  const { workspace, page } = await openBotReport(createBotModuleSource());
  const expectedTexts = parseCsvRows(workspace.readFile('out/games.csv'))
    .toSorted((a, b) => b.shots + b.luck - (a.shots + a.luck))
    .slice(0, 5)
    .map(({ game, shots, luck }) => `game ${game}, ${shots} shots (adjusted ${(shots + luck).toFixed(1)})`);
  expect(await readLinkTexts(page)).toEqual(expectedTexts);
});

test('head to head, the worst games show the hit counts by which they are sorted', async () => {
  const { workspace, page } = await openBotReport(createBotModuleSource(), '--games 3 --against density');
  const losses = parseCsvRows(workspace.readFile('out/games.csv')).filter(
    ({ strategy, status }) => strategy === 'bot.mjs' && status === 'lost',
  );
  const hitCounts = (await readLinkTexts(page)).map((text) => Number(/(\d+) hits? in/.exec(text)[1]));
  expect(hitCounts).toEqual(
    losses
      .map(({ hits }) => hits)
      .toSorted((a, b) => a - b)
      .slice(0, 5),
  );
});

test('the ranking, the links and the replay say that a game was not won within the cap', async () => {
  const { page } = await openBotReport(STUCK_BOT_SOURCE, '--games 1');
  expect(await page.textContent('.unfinished')).toBe('bot.mjs: 1 of 1 game not won within 100 shots.');
  expect(await readLinkTexts(page)).toEqual(['game 1, not won within 100 shots']);
  await page.locator('.kept-games a').click();
  expect(await page.textContent('header')).toContain('not won within 100 shots');
});

test('a game that is too long for a replay has a link to its save and no page, and --force spares that path', async () => {
  const { workspace, page } = await openBotReport(STUCK_BOT_SOURCE, '--games 1 --size 60x60 --rule recovery=true');
  expect(await page.textContent('.kept-games li')).toContain('too long for a replay');
  expect(await page.getAttribute('.kept-games a', 'href')).toBe('games/1-bot.mjs-game-1.yaml');
  const pagePath = 'out/games/1-bot.mjs-game-1.html';
  expect(() => workspace.readFile(pagePath)).toThrow('ENOENT');

  workspace.writeFile(pagePath, 'mine');
  expect((await workspace.runCli('compare hunt --games 1 --out out --force')).exitCode).toBe(0);
  expect(workspace.readFile(pagePath)).toBe('mine');
});
