import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createWorkspace, PROJECT_ROOT } from '../support/workspace.ts';
import {
  clickLogEntry,
  findCellsContaining,
  getBoard,
  getExampleFlags,
  isFullyVisible,
  PHONE_SCREEN,
  readTableRows,
  useBrowser,
} from './support.ts';

const { openPage, openReplay } = useBrowser();

const LAPTOP_SCREEN = { viewport: { width: 1366, height: 640 } };

test('a wait reduces the time left', async () => {
  const page = await openReplay(getExampleFlags('royale'));
  await clickLogEntry(page, 'Waiting 60 seconds');
  expect(await page.textContent('[data-note="Time left"]')).toBe('0 s');
});

test("a pick that hits is marked as scored, not as damage to the shooter's own ship", async () => {
  const page = await openReplay(getExampleFlags('royale'));
  await clickLogEntry(page, 'ann: E4 - Hit');
  expect(await findCellsContaining(getBoard(page, 'ann'), '.scored')).toEqual([44]);
  expect(await page.locator('figure :is(.hit, .sunk)').count()).toBe(0);
});

test('every player starts in the Lobby, and a room appears when its game starts', async () => {
  const page = await openReplay(getExampleFlags('royale-rooms'));
  expect((await readTableRows(page.locator('table:visible'))).map(({ Room }) => Room)).toEqual(Array(4).fill('Lobby'));
  expect(await page.locator('figure:visible').count()).toBe(0);
  await clickLogEntry(page, 'ann starts');
  expect(await page.locator('.room h2:visible').allTextContents()).toEqual(['Room north']);
  expect(await page.locator('figure:visible').count()).toBe(2);
});

test('a finished room shows its winner instead of the turn and clock, while another room continues', async () => {
  const page = await openReplay(getExampleFlags('royale-rooms'));
  const readRoomText = (room) => page.locator('.room', { hasText: `Room ${room}` }).innerText();
  await clickLogEntry(page, 'bob: A0 - Hit');
  expect(await readRoomText('north')).toContain('bob won!');
  expect(await readRoomText('north')).not.toMatch(/Turn|Time left/);
  expect(await readRoomText('south')).toMatch(/Turn\s+dee\s+Time left/);
  expect(await readRoomText('south')).not.toContain('won');
});

test('the score pane follows the room of each step on a phone screen', async () => {
  const page = await openReplay(getExampleFlags('royale-rooms'), PHONE_SCREEN);
  const entries = await page.locator('#entries li').allTextContents();
  const roomSteps = [5, 6, 7, 8, 9, 10, 11];
  for (const step of [...roomSteps, ...roomSteps.toReversed()]) {
    await page.fill('#slider', String(step));
    const [, room] = /^\[(\w+)]/.exec(entries[step]);
    expect(await isFullyVisible(page.locator('.room', { hasText: `Room ${room}` })), `step ${step}`).toBe(true);
  }
});

test('the log keeps its height beside the rooms and an error on a laptop screen', async () => {
  const moves = readFileSync(`${PROJECT_ROOT}/configs/examples/royale-rooms.txt`, 'utf8').replace('C2=miss', 'C2=hit');
  const movesPath = createWorkspace({ 'moves.txt': moves }).resolvePath('moves.txt');
  const page = await openReplay(`--config configs/examples/royale-rooms.yaml --moves ${movesPath}`, LAPTOP_SCREEN);
  await page.keyboard.press('End');
  expect(await page.textContent('.errors')).toContain('answer-differs');
  expect((await page.locator('#log').boundingBox()).height).toBeGreaterThan(100);
  expect(await isFullyVisible(page.locator('#log'))).toBe(true);
});

/** Returns the replay of bob's view. bob shields his ship at J0 and picks D3, and then `moves` are played. */
async function renderShieldView(moves) {
  const players = [
    { name: 'bob', ships: ['J0', 'E4'] },
    { name: 'ann', ships: ['A0', 'A1'] },
  ];
  const config = { preset: 'royale', first: 'bob', rules: { ships: 2, startingCoins: 10 }, players };
  const { runCli } = createWorkspace({ 'game.yaml': JSON.stringify(config) });
  return (await runCli(`--config game.yaml --view bob --format html shield J0 D3 ${moves}`)).stdout;
}

test("a view draws a shield as uncertain after an opponent's pick, and removes it when its ship is lost", async () => {
  const page = await openPage(await renderShieldView('J0 D4 J0'));
  const captionsByStep = [];
  for (let step = 1; step <= 5; step++) {
    await page.keyboard.press('ArrowRight');
    captionsByStep.push(await page.textContent('figure .caption'));
  }
  expect(captionsByStep).toEqual(['◈', '◈', '◇?', '◇?', '†']);
});

test("a view does not disclose whether an opponent's pick used the shield", async () => {
  const page = await renderShieldView('J0');
  expect(page).toContain('shield may be used up');
  expect(page).toBe(await renderShieldView('H5'));
});
