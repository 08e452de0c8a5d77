import { expect, test } from 'vitest';
import { createWorkspace } from '../support/workspace.ts';
import {
  CLASSIC_FLAGS,
  findFlaggedSteps,
  getStepIndex,
  isFullyVisible,
  readEvents,
  readTranscript,
  useBrowser,
} from './support.ts';

const { openPage, openReplay } = useBrowser();

test('each log entry shows its number and shooter, and the log and the slider mark sinkings', async () => {
  const page = await openReplay(CLASSIC_FLAGS);
  const shots = await readEvents(CLASSIC_FLAGS, 'shot');
  const [, ...entries] = await page.locator('#log li').evaluateAll((elements) =>
    elements.map((entry) => ({
      number: getComputedStyle(entry, '::before').content,
      text: entry.textContent,
      isMarked: entry.querySelector('.sinking') !== null,
    })),
  );
  expect(entries).toEqual(
    shots.map(({ player, cell, result }, index) => ({
      number: `"${index + 1}"`,
      text: expect.stringMatching(`^${player}: ${cell} - [^\n]+(\n${player} won!)?$`),
      isMarked: result === 'sunk',
    })),
  );
  const tickSteps = (await findFlaggedSteps(page, 'sinking')).slider;
  expect(tickSteps).toEqual(shots.flatMap(({ result }, index) => (result === 'sunk' ? index + 1 : [])));
});

test('--explain marks wasted shots in the log and under the slider', async () => {
  // B1 is a miss, so the ship of size 2 cannot cover A1, and the second shot at C1 is a repeat.
  const page = await openReplay(
    '--preset classic --players ann --size 1x4 --fleet 0,0,0,1,0 --seed 1 --explain B1 A1 C1 C1',
  );
  expect(await findFlaggedSteps(page, 'wasted')).toEqual({ log: [2, 4], slider: [2, 4] });
  expect(await page.locator('#flag-legend li').allTextContents()).toEqual(['wasted shot']);
});

test('a shot with an unexpected result is marked in the log and under the slider, with the reason', async () => {
  const page = await openReplay('--config configs/examples/salvo.yaml --rule salvo=null J9=hit J9=hit A1=hit A1=hit');
  expect(await findFlaggedSteps(page, 'mismatch')).toEqual({ log: [2, 3], slider: [2, 3] });
  expect(await page.textContent('#log li[value="3"]')).toBe(
    'ann: A1 - Miss\nA1: the script expects "hit", but the rules give "miss"',
  );
});

test("a view of royale marks the viewer's unexpected results, but not those of other players", async () => {
  const players = [
    { name: 'ann', ships: ['A0'] },
    { name: 'bob', ships: ['B1'] },
  ];
  const config = { preset: 'royale', first: 'ann', rules: { ships: 1 }, players };
  const { runCli } = createWorkspace({ 'game.yaml': JSON.stringify(config) });
  const { stdout } = await runCli('--config game.yaml --view bob --format html H7=hit J9=hit');
  expect(await findFlaggedSteps(await openPage(stdout), 'mismatch')).toEqual({ log: [2], slider: [2] });
  expect(stdout).not.toContain('H7');
});

test('the URL fragment #end opens the last step', async () => {
  const page = await openReplay('--preset classic --seed 1 A1 A2 A3');
  await page.goto(new URL('#end', page.url()).href);
  await page.waitForURL(/#3$/);
  expect(await getStepIndex(page)).toBe(3);
});

test('a long log shows the count of omitted steps, and pages to them', async () => {
  const flags = '--preset solo --size 30x30 --seed 2 --strategy player=random';
  const page = await openReplay(flags);
  const { shots } = (await readTranscript(flags)).result.players[0];
  expect(await page.textContent('#later')).toBe(`${shots + 1 - (await page.locator('#log li').count())} later steps`);
  expect(await page.isVisible('#earlier')).toBe(false);
  while (await page.isVisible('#later')) await page.click('#later');
  await page.click(`#log li[value="${shots}"]`);
  expect(await getStepIndex(page)).toBe(shots);
  await page.keyboard.press('Home');
  expect(await isFullyVisible(page.locator('#log li[value="0"][aria-current]'))).toBe(true);
});

test('the log does not scroll during a double click', async () => {
  const page = await openReplay(CLASSIC_FLAGS);
  const entry = page.locator('#log li[value="9"]');
  const initialBox = await entry.boundingBox();
  await entry.dblclick();
  expect(await getStepIndex(page)).toBe(9);
  expect(await entry.boundingBox()).toEqual(initialBox);
});

test('the URL fragment tracks the step without adding history entries, and a reload restores the step', async () => {
  const page = await openReplay(CLASSIC_FLAGS);
  const historyLength = await page.evaluate(() => history.length);
  for (const key of ['PageDown', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await page.waitForURL(/#12$/);
  await page.reload();
  expect(await getStepIndex(page)).toBe(12);
  expect(await page.evaluate(() => history.length)).toBe(historyLength);
});

test('the arrow keys step after a speed is selected, and Space plays after a click on Back', async () => {
  const page = await openReplay(CLASSIC_FLAGS);
  await page.click('#log li[value="5"]');
  await page.focus('#speed');
  await page.selectOption('#speed', '1');
  await page.keyboard.press('ArrowRight');
  expect([await getStepIndex(page), await page.inputValue('#speed')]).toEqual([6, '1']);
  await page.click('#back');
  await page.keyboard.press('Space');
  expect(await page.textContent('#play')).toBe('Pause');
  expect(await getStepIndex(page)).toBeGreaterThanOrEqual(5);
});

test('Space presses a button that was reached with Tab', async () => {
  const page = await openReplay(CLASSIC_FLAGS);
  await page.focus('#play');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  expect([await getStepIndex(page), await page.textContent('#play')]).toEqual([1, 'Play']);
});

test("a replay of a comparison names its game and its bot, and shows the bot's output beside each move", async () => {
  const botSource = `export default () => {
    let x = 0;
    return { move() {
      if (x === 2) throw new Error('out of ideas');
      console.log('\\x1b[31m<b>trying', x);
      return { x: x++, y: 0 };
    } };
  };`;
  const command = 'compare ./bot.mjs --games 9 --seed 1 --replay 7 --bot-timeout 30000 --format html';
  const page = await openPage((await createWorkspace({ 'bot.mjs': botSource }).runCli(command)).stdout);
  expect(await page.textContent('header')).toMatch(/bot\.mjs.* · game 7 · /);
  expect(await page.textContent('#log li[value="1"] pre')).toMatch(/^\[.+] <b>trying 0$/);
  expect(await page.textContent('#log li[value="2"] pre')).toMatch(/^\[.+] <b>trying 1$/);
  expect(await page.textContent('#log li[value="3"]')).toMatch(/forfeits.*out of ideas.*bot\.mjs:4/s);
});
