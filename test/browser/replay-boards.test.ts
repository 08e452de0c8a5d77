import { describe, expect, test } from 'vitest';
import { createWorkspace } from '../support/workspace.ts';
import {
  CLASSIC_FLAGS,
  clickLogEntry,
  DESKTOP_SCREEN,
  findCellsContaining,
  getBoard,
  getExampleFlags,
  hasHorizontalOverflow,
  isFullyVisible,
  LANDSCAPE_PHONE_SCREEN,
  PHONE_SCREEN,
  parseCellIndex,
  readEvents,
  useBrowser,
} from './support.ts';

const { openPage, openReplay } = useBrowser();

/** Returns the percentage that `--explain` prints on each cell of `board`, keyed by cell label with origin 1. */
const readPercentages = (board) =>
  board.locator('.shading text').evaluateAll((texts) =>
    Object.fromEntries(
      texts.map(({ transform, textContent }) => {
        const { e: x, f: y } = transform.baseVal[0].matrix;
        return [`${'ABCDEFGHIJ'[Math.floor(x)]}${Math.ceil(y)}`, Number(textContent)];
      }),
    ),
  );

/** Whether a ship's shape covers `point`, whose coordinates are in cells from the top left corner of the board. */
const isCoveredByShip = (page, point) =>
  page.locator('figure .ship').evaluateAll(
    (hulls, { x, y }) =>
      hulls.some((hull) => {
        const boardToHull = hull.parentNode.transform.baseVal[0].matrix.inverse();
        return hull.isPointInFill(new DOMPoint(x, y).matrixTransform(boardToHull));
      }),
    point,
  );

describe.for([DESKTOP_SCREEN, PHONE_SCREEN, LANDSCAPE_PHONE_SCREEN])('at $viewport.width px', (screen) => {
  const twelvePlayers = Array.from({ length: 12 }, (_, seat) => `p${seat + 1}`);

  test.for([
    ['30x40', `${CLASSIC_FLAGS} --size 30x40`],
    ['40x6', `${CLASSIC_FLAGS} --size 40x6`],
    [
      'twelve players',
      `--preset classic --seed 1 --players ${twelvePlayers} ${twelvePlayers.map((name) => `--strategy ${name}=density`).join(' ')}`,
    ],
  ])('keeps the target board and the score of the shooter in the viewport: %s', async ([, flags]) => {
    const page = await openReplay(flags, screen);
    const shots = await readEvents(flags, 'shot');
    for (const step of [1, 2, 11, 12]) {
      await page.fill('#slider', String(step - 1));
      await page.keyboard.press('ArrowRight');
      const { player, target } = shots[step - 1];
      expect(await isFullyVisible(getBoard(page, target).locator('svg'))).toBe(true);
      expect(await isFullyVisible(page.getByRole('rowheader', { name: player, exact: true }))).toBe(true);
    }
    expect(await hasHorizontalOverflow(page)).toBe(false);
  });

  test('keeps the scores in the viewport with 64-character names', async () => {
    const players = ['a', 'b'].map((letter) => letter.repeat(64));
    const page = await openReplay(`--preset classic --seed 1 --players ${players} A1`, screen);
    await page.keyboard.press('End');
    const { x, width } = await page.locator('.scores td').last().boundingBox();
    expect(x + width).toBeLessThan(screen.viewport.width);
    expect(await isFullyVisible(page.locator('.scores tbody tr').first())).toBe(true);
    expect(await hasHorizontalOverflow(page)).toBe(false);
  });
});

test('the status line is not clipped on a phone screen', async () => {
  const page = await openReplay(getExampleFlags('royale'), PHONE_SCREEN);
  await page.keyboard.press('End');
  const status = page.locator('#now');
  expect(await status.textContent()).toBe(await page.textContent('#log [aria-current]'));
  expect(
    await status.evaluate((line) => line.scrollWidth - line.clientWidth + line.scrollHeight - line.clientHeight),
  ).toBe(0);
});

test('the page names the strategies and the viewer', async () => {
  const subtitle = await (await openReplay(`${CLASSIC_FLAGS} --view p2`)).textContent('header p');
  expect(subtitle).toMatch(/^p2's view · p1: density · p2: hunt · /);
});

test('--explain shades each board by hit probability for the next shot, and outlines its best cell', async () => {
  const flags = '--preset classic --seed 1 --size 5x10 --fleet 0,0,1,1,0 --explain A1 J5 B1';
  const page = await openReplay(flags);
  const shots = await readEvents(flags, 'shot');
  for (const { target, cell, explanation } of shots) {
    const percentages = await readPercentages(getBoard(page, target));
    expect(Math.abs(percentages[cell] - 100 * explanation.chance)).toBeLessThan(0.6);
    expect(percentages[explanation.best]).toBe(Math.max(...Object.values(percentages)));
    expect(await findCellsContaining(getBoard(page, target), '.best')).toEqual([parseCellIndex(explanation.best)]);
    await page.keyboard.press('ArrowRight');
    expect((await readPercentages(getBoard(page, target)))[cell]).toBeUndefined();
  }
  expect(shots).toHaveLength(3);
});

test('--explain outlines no cell of a board whose fleet is sunk, and restores the outline on going back', async () => {
  const page = await openReplay('--preset classic --players ann --size 1x2 --fleet 0,0,0,1,0 --seed 1 --explain A1 B1');
  await page.keyboard.press('End');
  expect(await findCellsContaining(page.locator('#boards'), '.best')).toEqual([]);
  await page.keyboard.press('ArrowLeft');
  expect(await findCellsContaining(page.locator('#boards'), '.best')).toEqual([parseCellIndex('B1')]);
});

test.for([
  ['two players', CLASSIC_FLAGS, { width: 667, height: 331 }],
  ['two players', CLASSIC_FLAGS, { width: 915, height: 360 }],
  ['an error', '--preset classic --seed 1 A1 Z99', { width: 740, height: 320 }],
  ['four players', '--preset classic --seed 1 --players a,b,c,d A1', { width: 844, height: 340 }],
])('a phone in landscape shows all boards, the controls and the log: %s, case %$', async ([, flags, viewport]) => {
  const page = await openReplay(flags, { viewport });
  await page.keyboard.press('ArrowRight');
  expect(await isFullyVisible(page.locator('figure .sea, .controls, #log'))).toBe(true);
  expect(await hasHorizontalOverflow(page)).toBe(false);
});

test.for([
  {
    title: 'a recovery',
    flags: '--config configs/examples/recovery.yaml',
    logText: 'recovered',
    className: 'recovered',
    cells: [11],
  },
  {
    title: 'an undo',
    flags: '--config configs/examples/duel.yaml F0 B2 undo',
    logText: 'Undo',
    className: 'undone',
    cells: [21],
  },
  {
    title: 'a torpedo',
    flags: '--config configs/examples/duel.yaml --torpedoes 1 T B2',
    logText: 'torpedo',
    className: 'torpedo',
    cells: [21],
  },
  {
    title: 'a purchase',
    flags: getExampleFlags('royale'),
    logText: 'a vessel at F9',
    className: 'bought',
    cells: [95],
  },
  {
    title: 'a bought move',
    flags: getExampleFlags('royale'),
    logText: 'from A5 to A6',
    className: 'moved',
    cells: [60],
  },
  {
    title: 'a blocked pick',
    flags: getExampleFlags('royale'),
    logText: 'Blocked',
    className: 'blocked',
    cells: [9, 9],
  },
])('marks $title on its cell during its step only', async ({ flags, logText, className, cells }) => {
  const page = await openReplay(flags);
  await clickLogEntry(page, logText);
  expect(await findCellsContaining(page.locator('#boards'), `.${className}`)).toEqual(cells);
  expect(await page.locator(`#legend .${className}`).count()).toBe(1);
  await page.keyboard.press('ArrowLeft');
  expect(await page.locator(`#boards .${className}`).count()).toBe(0);
});

test('each drift has an arrow', async () => {
  const flags = '--preset skirmish --seed 1 --rule days=1';
  const page = await openReplay(flags);
  const drifts = await readEvents(flags, 'drifted');
  await clickLogEntry(page, 'drifts');
  const cells = drifts.map(({ cell }) => parseCellIndex(cell, 0));
  expect(await findCellsContaining(page.locator('#boards'), '.moved')).toEqual(cells);
});

test('draws a gap between adjacent ships, but none between the cells of one ship', async () => {
  const config = {
    preset: 'classic',
    fleet: [{ name: 'Boat', size: 2, count: 3 }],
    players: [{ name: 'ann', ships: ['A1-B1', 'C1-D1', 'A2-B2'] }],
  };
  const { stdout } = await createWorkspace({ 'game.yaml': JSON.stringify(config) }).runCli(
    '--config game.yaml --format html',
  );
  const page = await openPage(stdout);
  expect(await isCoveredByShip(page, { x: 1, y: 0.5 }), 'between A1 and B1').toBe(true);
  expect(await isCoveredByShip(page, { x: 2, y: 0.5 }), 'between B1 and C1').toBe(false);
  expect(await isCoveredByShip(page, { x: 0.5, y: 1 }), 'between A1 and A2').toBe(false);
});

test.for(['blue,green', 'green,blue', 'ann,green'])(
  'with the teams %s, only the team named green has green ships',
  async (teams) => {
    const page = await openReplay(`--preset skirmish --seed 1 --players ${teams}`);
    for (const team of teams.split(',')) {
      const hull = page
        .locator('figure .cell', { hasText: `${team}, health` })
        .locator('.ship')
        .first();
      const [, green, blue] = (await hull.evaluate((ship) => getComputedStyle(ship).fill)).match(/[\d.]+/g).map(Number);
      expect(green > blue).toBe(team === 'green');
    }
  },
);
