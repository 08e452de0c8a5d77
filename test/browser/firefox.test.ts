// Smoke tests of both pages in Firefox, including the CSS functions `light-dark()` and `round()`.
import { expect, test } from 'vitest';
import { runCli } from '../support/workspace.ts';
import { openInFirefox } from './firefox.ts';
import { CLASSIC_FLAGS, DESKTOP_SCREEN, PHONE_SCREEN, readEvents, renderWithCli } from './support.ts';

/** WebDriver's code point for the End key. */
const END_KEY = '\uE010';

/** Runs in the page. Returns the mean of the red, green and blue values of the text and of the background. */
function measureBrightness() {
  const { color, backgroundColor } = getComputedStyle(document.body);
  const averageChannels = (rgb) => {
    const [red, green, blue] = rgb.match(/\d+/g).map(Number);
    return (red + green + blue) / 3;
  };
  return { text: averageChannels(color), background: averageChannels(backgroundColor) };
}

test('the replay goes to its last step, fits its boards in the viewport, and has a dark theme', async () => {
  const shots = await readEvents(CLASSIC_FLAGS, 'shot');
  const page = await openInFirefox(await renderWithCli(CLASSIC_FLAGS, 'html'), {
    ...DESKTOP_SCREEN,
    colorScheme: 'dark',
  });
  await page.pressKey(END_KEY);
  const { entryText, hitCount, boardBoxes } = await page.evaluate(() => ({
    entryText: document.querySelector('#log [aria-current]').textContent,
    hitCount: document.querySelectorAll('figure :is(.hit, .sunk)').length,
    boardBoxes: Array.from(document.querySelectorAll('.sea'), (sea) => sea.getBoundingClientRect()),
  }));
  expect(entryText).toContain(`${shots.at(-1).player} won!`);
  expect(hitCount).toBe(shots.filter(({ result }) => result !== 'miss').length);
  expect(boardBoxes).toHaveLength(2);
  for (const { width, bottom } of boardBoxes) {
    expect(width).toBeGreaterThan(300);
    expect(bottom).toBeLessThan(DESKTOP_SCREEN.viewport.height);
  }
  // Without `light-dark()`, the background would be transparent, and its brightness 0.
  const { text, background } = await page.evaluate(measureBrightness);
  expect(background).toBeGreaterThan(0);
  expect(text - background).toBeGreaterThan(200);
});

test('the report ranks the strategies, shows whole columns of the win matrix, and has a light theme', async () => {
  const strategies = ['density', 'expert', 'hunt', 'parity', 'random'];
  const flags = `--strategies ${strategies} --versus --games 2 --seed 1 --jobs 1 --format html`;
  const page = await openInFirefox((await runCli(`compare ${flags}`)).stdout, {
    ...PHONE_SCREEN,
    colorScheme: 'light',
  });
  const { rankedNames, columnEdges, containerEdge, pageWidth } = await page.evaluate(() => {
    const getRightEdge = (element) => Math.round(element.getBoundingClientRect().right);
    return {
      rankedNames: Array.from(document.querySelectorAll('.ranking tbody th'), (heading) => heading.textContent),
      columnEdges: Array.from(document.querySelectorAll('.matrix thead th'), getRightEdge),
      containerEdge: getRightEdge(document.querySelector('.win-matrix .scrolls')),
      pageWidth: document.documentElement.scrollWidth,
    };
  });
  expect(rankedNames.toSorted()).toEqual(strategies);
  expect(pageWidth).toBeLessThanOrEqual(PHONE_SCREEN.viewport.width);
  // The last column does not fit, and `round()` ends the scroll container at the edge of an earlier one.
  expect(columnEdges.slice(0, -1)).toContain(containerEdge);
  const { text, background } = await page.evaluate(measureBrightness);
  expect(background - text).toBeGreaterThan(200);
});
