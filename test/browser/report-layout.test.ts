import { describe, expect, test } from 'vitest';
import { createWorkspace } from '../support/workspace.ts';
import { hasHorizontalOverflow, isFullyVisible, PHONE_SCREEN, readTableRows, useBrowser } from './support.ts';

const { openPage } = useBrowser();
const WIDE_SCREEN = { viewport: { width: 1920, height: 1080 } };

const LONG_NAME_COUNT = 25;

/** Returns the HTML report of a comparison that runs in a workspace containing `files`. */
async function renderReport(flags, files = {}) {
  const { stdout } = await createWorkspace(files).runCli(`compare --seed 1 --jobs 1 --format html ${flags}`);
  return stdout;
}

/** Compares firing orders with long paths. Each starts at a different cell, and the last has one cell and forfeits. */
function renderLongNameReport(flags) {
  const cells = [...'ABCDEFGHIJ'].flatMap((letter) => Array.from({ length: 10 }, (_, row) => letter + (row + 1)));
  const files = {};
  for (let index = 0; index < LONG_NAME_COUNT; index++) {
    const path = `subs/cs101-battleship-assignment-two-group-${index + 1}/order.txt`;
    const rotatedCells = [...cells.slice(4 * index), ...cells.slice(0, 4 * index)];
    files[path] = index === LONG_NAME_COUNT - 1 ? 'A1' : rotatedCells.join(' ');
  }
  return renderReport(`--games 3 ${flags} ${Object.keys(files).join(' ')}`, files);
}

/** For each cell of the tables in `selector`, returns `visible`, `clipped` or `hidden`, relative to its scroll container. */
const getCellVisibilities = (page, selector) =>
  page.locator(`:is(${selector}) td`).evaluateAll((cells) =>
    cells.map((cell) => {
      const { left, right } = cell.getBoundingClientRect();
      const container = cell.closest('.scrolls').getBoundingClientRect();
      if (left >= container.right - 1) return 'hidden';
      return right <= container.right + 1 && cell.scrollWidth <= cell.clientWidth ? 'visible' : 'clipped';
    }),
  );

const expandSections = (page) =>
  page.locator('details').evaluateAll((sections) => sections.map((section) => section.setAttribute('open', '')));

describe.for([WIDE_SCREEN, PHONE_SCREEN])('with 25 long names at $viewport.width px', (screen) => {
  test('shows every ranking and forfeit cell, clips no matrix cell, and pins the matrix row headers', async () => {
    const page = await openPage(await renderLongNameReport('--versus'), screen);
    await expandSections(page);
    expect(new Set(await getCellVisibilities(page, '.ranking, .forfeits'))).toEqual(new Set(['visible']));
    const expected = screen === WIDE_SCREEN ? ['visible'] : ['visible', 'hidden'];
    expect(new Set(await getCellVisibilities(page, '.matrix'))).toEqual(new Set(expected));
    expect(await hasHorizontalOverflow(page)).toBe(false);

    const rowHeader = page.locator('.matrix tbody th').first();
    const initialBox = await rowHeader.boundingBox();
    await page.locator('.win-matrix .scrolls').evaluate((box) => box.scrollBy(400, 0));
    expect(await rowHeader.boundingBox()).toEqual(initialBox);
  });

  test('gives each heat map a unique caption, and draws no overlapping chart labels', async () => {
    const page = await openPage(await renderLongNameReport('density'), screen);
    await expandSections(page);
    const captions = await page.locator('.maps figcaption').allTextContents();
    expect(captions.sort()).toEqual(
      ['density', ...Array.from({ length: LONG_NAME_COUNT }, (_, index) => `group-${index + 1}`)].sort(),
    );
    expect(await page.textContent('.explanation')).toContain('subs/cs101-battleship-assignment-two-*/order.txt');
    expect(await page.locator('.chart text').count()).toBeGreaterThan(0);
    const overlaps = await page.locator('.chart').evaluateAll((charts) =>
      charts.flatMap((chart) => {
        const boxes = [...chart.querySelectorAll('text')].map((text) => text.getBoundingClientRect());
        const intersects = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        return boxes.filter((box, index) => boxes.slice(0, index).some((other) => intersects(box, other)));
      }),
    );
    expect(overlaps).toEqual([]);
  });
});

test('long names without a common prefix wrap on a phone screen', async () => {
  const orders = Object.fromEntries(['a', 'b'].map((letter) => [`${letter.repeat(60)}.txt`, 'A1']));
  const page = await openPage(
    await renderReport(`--games 2 --versus hunt ${Object.keys(orders).join(' ')}`, orders),
    PHONE_SCREEN,
  );
  expect(new Set(await getCellVisibilities(page, '.ranking, .forfeits, .matrix'))).toEqual(new Set(['visible']));
  expect(await hasHorizontalOverflow(page)).toBe(false);
});

test('a one-column matrix keeps each name on one line on a phone screen', async () => {
  const page = await openPage(await renderReport('--games 3 --bot second-hunter=hunt --against random'), PHONE_SCREEN);
  const lineCounts = await page.locator('.matrix tbody th').evaluateAll((names) =>
    names.map((name) => {
      const range = document.createRange();
      range.selectNodeContents(name);
      return range.getClientRects().length;
    }),
  );
  expect(lineCounts).toEqual([1, 1]);
});

test('the ranking shows tied ranks and forfeit counts, and states the score of a forfeit', async () => {
  const page = await openPage(await renderReport('--games 3 --keep-going --bot a=false --bot b=false a b hunt'));
  expect(await readTableRows(page.locator('.ranking'))).toMatchObject([
    { rank: '1', strategy: 'hunt', forfeits: '0' },
    { rank: '2', mean: '101.00', forfeits: '3' },
    { rank: '2', mean: '101.00', forfeits: '3' },
  ]);
  expect(await page.textContent('.explanation')).toContain('forfeited or not won scores 101');
});

test('the heat map of a wide board is large, and uses its full color scale', async () => {
  const page = await openPage(await renderReport('--size 7x31 --games 500 density'), WIDE_SCREEN);
  expect((await page.locator('.maps .grid').boundingBox()).height).toBeGreaterThan(150);
  const shades = await page
    .locator('.grid .heat')
    .evaluateAll((paths) => paths.map((path) => path.getAttribute('style')));
  expect([shades[0], shades.at(-1)]).toEqual(['--heat:0%', '--heat:100%']);
});

test('a heat map scale of 100 shots per cell is labeled with plain integers', async () => {
  const page = await openPage(await renderReport('--games 2 order.txt', { 'order.txt': 'A1 '.repeat(100) }));
  expect(await page.locator('.key span').allTextContents()).toEqual(['0', '100']);
});

test('the heat map of random, which is only noise, uses a small part of its color scale', async () => {
  const page = await openPage(await renderReport('--games 300 random'));
  const shades = await page
    .locator('.grid .heat')
    .evaluateAll((paths) => paths.map((path) => Number.parseInt(path.style.getPropertyValue('--heat'), 10)));
  expect(Math.max(...shades) - Math.min(...shades)).toBeLessThanOrEqual(25);
});

test("a class's report starts collapsed on a phone screen, and a contents link reveals its section", async () => {
  const page = await openPage(await renderLongNameReport(''), PHONE_SCREEN);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(5000);
  expect(await page.locator('nav a').allTextContents()).toEqual(await page.locator('h2').allTextContents());
  await page.getByRole('link', { name: 'Shot heat maps' }).click();
  expect(await isFullyVisible(page.getByRole('heading', { name: 'Shot heat maps' }))).toBe(true);
  expect(await isFullyVisible(page.locator('.maps figure').first())).toBe(true);
});

test.for([
  { screen: PHONE_SCREEN, strategies: 'random hunt parity density', hasHiddenColumns: false },
  { screen: PHONE_SCREEN, strategies: 'random hunt parity density --bot twin=hunt', hasHiddenColumns: true },
  { screen: WIDE_SCREEN, strategies: 'random hunt parity density --bot twin=hunt', hasHiddenColumns: false },
])(
  'the win matrix of $strategies at $screen.viewport.width px has a scroll hint only if it hides columns',
  async ({ screen, strategies, hasHiddenColumns }) => {
    const page = await openPage(await renderReport(`--games 30 --versus ${strategies}`), screen);
    const visibilities = await getCellVisibilities(page, '.matrix');
    expect(visibilities).not.toContain('clipped');
    expect(visibilities.includes('hidden')).toBe(hasHiddenColumns);
    expect(await page.isVisible('.scroll-hint')).toBe(hasHiddenColumns);
  },
);

test('wrapped labels of an interval chart are further apart than their own lines', async () => {
  const bots = ['first', 'second', 'third'].map((name) => `--bot ${name.padEnd(30, name)}=hunt`);
  const page = await openPage(await renderReport(`--games 3 ${bots.join(' ')}`), WIDE_SCREEN);
  const [firstLines, secondLines] = await page
    .locator('.intervals')
    .last()
    .locator('span')
    .evaluateAll((labels) =>
      labels.map((label) => {
        const range = document.createRange();
        range.selectNodeContents(label);
        return [...range.getClientRects()].map(({ top }) => top);
      }),
    );
  const lineHeight = firstLines[1] - firstLines[0];
  expect(secondLines[0] - firstLines.at(-1)).toBeGreaterThan(1.4 * lineHeight);
});
