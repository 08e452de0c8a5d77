import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { createWorkspace, PROJECT_ROOT, runCli } from '../support/workspace.ts';
import { findExecutable } from './find-executable.ts';

export const MARKUP_NAME = '</script><b>';
export const PHONE_SCREEN = { viewport: { width: 360, height: 700 } };
export const LANDSCAPE_PHONE_SCREEN = { viewport: { width: 700, height: 330 } };
export const DESKTOP_SCREEN = { viewport: { width: 1280, height: 720 } };

export const getExampleFlags = (name) => `--config configs/examples/${name}.yaml --moves configs/examples/${name}.txt`;
export const CLASSIC_FLAGS = '--preset classic --seed 1 --strategy p1=density --strategy p2=hunt';
export const renderWithCli = async (flags, format) =>
  (await runCli(`${flags} --format ${format}`, { cwd: PROJECT_ROOT })).stdout;
export const readTranscript = async (flags) => JSON.parse(await renderWithCli(flags, 'json'));
export const readEvents = async (flags, type) =>
  (await readTranscript(flags)).events.filter((event) => event.type === type);

export const getBoard = (page, playerName) => page.locator('figure', { hasText: `${playerName}'s` });
export const getStepIndex = async (page) => Number(await page.inputValue('#slider'));

/** Goes to the first step whose log entry contains `text`. */
export const clickLogEntry = (page, text) => page.locator('#log li', { hasText: text }).first().click();

/** Returns the cell index of each element that matches `selector`, on a board with 10 columns. */
export const findCellsContaining = (board, selector) =>
  board.locator(selector).evaluateAll((shapes) =>
    shapes.map((shape) => {
      const { e: x, f: y } = shape.closest('.cell').transform.baseVal[0].matrix;
      return y * 10 + x;
    }),
  );

/** Returns the index of the cell `label` on a board with 10 columns, whose first row is numbered `origin`. */
export const parseCellIndex = (label, origin = 1) =>
  10 * (Number(label.slice(1)) - origin) + 'ABCDEFGHIJ'.indexOf(label[0]);

/** Returns the steps that have `flag` in the log, and those that have its tick under the slider. */
export const findFlaggedSteps = (page, flag) =>
  page.evaluate(
    (flag) => ({
      log: Array.from(document.querySelectorAll(`#entries li:has(.${flag})`), (entry) => entry.value),
      slider: (
        document
          .querySelector(`#ticks .${flag}`)
          ?.getAttribute('d')
          .match(/(?<=M)\d+/g) ?? []
      ).map(Number),
    }),
    flag,
  );

/** Whether `locator` matches any element, and each is entirely in the viewport and not clipped by an ancestor. */
export const isFullyVisible = (locator) =>
  locator.evaluateAll(
    (elements) =>
      new Promise((resolve) => {
        const observer = new IntersectionObserver((entries) =>
          resolve(entries.every(({ intersectionRatio }) => intersectionRatio > 0.99)),
        );
        for (const element of elements) observer.observe(element);
        if (elements.length === 0) resolve(false);
      }),
  );

/** Whether `request` loads a local file as the page itself, as opening a page or following its links does. */
const isFileNavigation = (request) => request.isNavigationRequest() && request.url().startsWith('file://');

/**
 * Launches Chromium for the calling test file. All pages open by `file://`: `openFile` opens the file at `path`,
 * `openPage` opens HTML source from a temporary file, and `openReplay` opens the replay for command-line `flags`. The
 * test fails if a page logs to the console, throws, or makes any request other than a navigation to a local file.
 */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    const executablePath = findExecutable('CHROMIUM', ['chromium', 'chromium-browser']);
    browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  }, 60_000);
  afterAll(() => browser?.close());

  async function openFile(path, pageOptions = {}) {
    const page = await browser.newPage(pageOptions);
    const violations = [];
    page.on('console', (message) => violations.push(message.text()));
    page.on('pageerror', (error) => violations.push(error.message));
    page.on('request', (request) => {
      if (!isFileNavigation(request)) violations.push(`requested ${request.url()}`);
    });
    onTestFinished(async () => {
      await page.close();
      expect(violations).toEqual([]);
    });
    await page.goto(pathToFileURL(path).href);
    return page;
  }

  const openPage = (html, pageOptions) =>
    openFile(createWorkspace({ 'page.html': html }).resolvePath('page.html'), pageOptions);
  const openReplay = async (flags, pageOptions) => openPage(await renderWithCli(flags, 'html'), pageOptions);
  return { openFile, openPage, openReplay };
}

/** Returns the body rows of `table`, each as an object keyed by column heading. */
export function readTableRows(table) {
  return table.evaluate(({ rows }) => {
    const [headings, ...body] = [...rows].map(({ cells }) => [...cells].map((cell) => cell.textContent));
    return body.map((cells) => Object.fromEntries(cells.map((text, column) => [headings[column], text])));
  });
}

export function hasHorizontalOverflow(page) {
  return page.evaluate(() => document.documentElement.scrollWidth > window.innerWidth);
}
