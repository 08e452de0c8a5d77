import { describe, expect, test } from 'vitest';
import { createWorkspace } from '../support/workspace.ts';
import {
  findCellsContaining,
  findFlaggedSteps,
  getBoard,
  parseCellIndex,
  readTableRows,
  renderWithCli,
  useBrowser,
} from './support.ts';

const { openPage, openReplay } = useBrowser();

/** ann shoots first. bob has a Destroyer at J9-J10, and no ship in column A. */
const SALVO_FLAGS = '--config configs/examples/salvo.yaml';
const VIEW_FLAGS = `${SALVO_FLAGS} --view ann`;

/** Returns the volley headings and the moves of the log in order, such as `ann: A1`. */
const readLogOutline = async (page) =>
  (await page.locator('#entries li:not([value="0"]) > :is(h3, div)').allTextContents()).map(
    (text) => text.split(/ - |\n/)[0],
  );

test('the log groups each volley, and each of its steps marks all of its cells', async () => {
  const page = await openReplay(`${SALVO_FLAGS} --rule salvo=2 A1 A2 B1 B2 A3`);
  expect(await readLogOutline(page)).toEqual([
    'Volley of 2 shots',
    'ann: A1',
    'ann: A2',
    'Volley of 2 shots',
    'bob: B1',
    'bob: B2',
    'Volley of 2 shots',
    'ann: A3',
  ]);
  const expectedMarks = [
    { bob: [], ann: [] },
    { bob: ['A1', 'A2'], ann: [] },
    { bob: ['A1', 'A2'], ann: [] },
    { bob: [], ann: ['B1', 'B2'] },
    { bob: [], ann: ['B1', 'B2'] },
    { bob: ['A3'], ann: [] },
  ];
  for (const labelsByTarget of expectedMarks) {
    for (const [target, labels] of Object.entries(labelsByTarget)) {
      expect(await findCellsContaining(getBoard(page, target), '.volley')).toEqual(
        labels.map((label) => parseCellIndex(label)),
      );
    }
    await page.keyboard.press('ArrowRight');
  }
});

test('an undo ends the group of a volley', async () => {
  const page = await openReplay(`${SALVO_FLAGS} --rule salvo=2 A1 A2 undo A3`);
  expect((await readLogOutline(page)).slice(-2)).toEqual(['Volley resumed after an undo', 'ann: A3']);
  await page.keyboard.press('End');
  expect(await findCellsContaining(getBoard(page, 'bob'), '.volley')).toEqual([parseCellIndex('A3')]);
});

test('a salvo counts down the shots of each volley, also after an undo', async () => {
  const page = await openReplay('--preset classic --seed 1 --rule salvo=2 A1 A2 B1 undo undo');
  const notesByStep = [];
  for (let step = 0; step <= 5; step++) {
    notesByStep.push((await page.locator('.notes dd').allTextContents()).join(' '));
    await page.keyboard.press('ArrowRight');
  }
  expect(notesByStep).toEqual(['p1 2', 'p1 1', 'p2 2', 'p2 1', 'p2 2', 'p1 1']);
});

describe('in a view', () => {
  test('an incomplete volley counts its shots, and discloses neither their cells nor their results', async () => {
    const html = await renderWithCli(`${VIEW_FLAGS} J9=miss J10`, 'html');
    expect(html).toBe(await renderWithCli(`${VIEW_FLAGS} A1=miss A2`, 'html'));
    const page = await openPage(html);
    await page.keyboard.press('End');
    expect(await page.textContent('[data-note="Shots left"]')).toBe('3');
    expect(await page.textContent('#log [aria-current]')).toContain('ann: 2 shots hidden');
    expect((await readTableRows(page.locator('table')))[0]).toMatchObject({ Shots: '2', Hits: '0' });
  });

  test("each player's lost turn follows the shots that preceded it", async () => {
    const page = await openReplay(`${VIEW_FLAGS} --rule illegalMoves=lose-turn A1 A2 Z9 B1 Z8`);
    expect(await readLogOutline(page)).toEqual([
      'Volley of 5 shots',
      'ann: A1',
      'ann: A2',
      'ann: Z9',
      'Volley of 5 shots',
      'bob: B1',
      'bob: Z8',
    ]);
  });

  test("the viewer's skipped move keeps its position in the volley", async () => {
    const page = await openReplay(`${VIEW_FLAGS} --rule salvo=2 --rule illegalMoves=skip A1 Z9 A2 B1 B2 A3 Z8`);
    const moves = (await readLogOutline(page)).filter((text) => text.startsWith('ann'));
    expect(moves).toEqual(['ann: A1', 'ann: Z9', 'ann: A2', 'ann: Z8']);
  });

  test('an unexpected result is marked on its shot, unless an undo has withheld it', async () => {
    const page = await openReplay(`${VIEW_FLAGS} --rule salvo=3 A1=hit A2 undo A2=hit A3`);
    expect(await findFlaggedSteps(page, 'mismatch')).toEqual({ log: [2], slider: [2] });
  });

  test("a bot's log is under the shot that it was printed for", async () => {
    const botSource = `export default () => {
      let x = 0;
      return { move() {
        console.log('column', x);
        if (x === 4) throw new Error('no column left');
        return { x: x++, y: 0 };
      } };
    };`;
    const { runCli } = createWorkspace({ 'bot.mjs': botSource });
    const flags = '--preset salvo --seed 1 --rule salvo=3 --strategy p1=./bot.mjs --strategy p2=hunt --view p1';
    const page = await openPage((await runCli(`${flags} --bot-timeout 30000 --format html`)).stdout);
    const logs = await page
      .locator('#entries li:has(pre)')
      .evaluateAll((entries) => entries.map((entry) => [entry.value, entry.querySelector('pre').textContent]));
    // Steps 4 to 6 are p2's volley. The forfeit is step 7, because the shot before it is never disclosed.
    expect(logs).toEqual([
      [1, '[p1] column 0'],
      [2, '[p1] column 1'],
      [3, '[p1] column 2'],
      [7, expect.stringMatching(/^\[p1] column 3\n\[p1] column 4/)],
    ]);
  });
});
