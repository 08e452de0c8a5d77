import { expect, test } from 'vitest';
import { createWorkspace } from '../support/workspace.ts';
import {
  CLASSIC_FLAGS,
  getExampleFlags,
  getStepIndex,
  hasHorizontalOverflow,
  MARKUP_NAME,
  PHONE_SCREEN,
  readEvents,
  readTableRows,
  readTranscript,
  renderWithCli,
  useBrowser,
} from './support.ts';

const { openPage, openReplay } = useBrowser();

const FLAGS_BY_GAME = {
  'two players': CLASSIC_FLAGS,
  'three players': `${CLASSIC_FLAGS} --players p1,p2,p3 --strategy p3=parity --recovery --torpedoes 1`,
  'one player': '--preset challenge --seed 1 --strategy player=density',
  'an undo': '--config configs/examples/duel.yaml F0 B2 undo A0',
  "a player's view": `${CLASSIC_FLAGS} --view p2`,
  salvo: `${CLASSIC_FLAGS} --rule salvo=ships --rule equalTurns=true`,
  'undisclosed sinkings': `${CLASSIC_FLAGS} --rule tellSinking=false`,
  'a lost turn': '--preset classic --seed 1 --rule illegalMoves=lose-turn A1 Z9 B1',
  royale: getExampleFlags('royale'),
  'a view of royale': `${getExampleFlags('royale')} --view bob`,
  rooms: getExampleFlags('royale-rooms'),
  skirmish: '--preset skirmish --seed 1',
  'a view of skirmish': '--preset skirmish --seed 1 --view blue',
};

/** Returns the index of each cell of a 10x10 board whose center is covered by a shape that matches `selector`. */
const findCoveredCells = (board, selector) =>
  board.locator(selector).evaluateAll((shapes) =>
    [...Array(100).keys()].filter((cell) =>
      shapes.some((shape) => {
        const { e: left = 0, f: top = 0 } = shape.parentNode.transform.baseVal[0]?.matrix ?? {};
        return shape.isPointInFill(new DOMPoint((cell % 10) + 0.5 - left, Math.floor(cell / 10) + 0.5 - top));
      }),
    ),
  );

const getLastLine = (text) => text.trim().split('\n').at(-1);

test.for(Object.keys(FLAGS_BY_GAME))('the last step of %s matches the transcripts', async (name) => {
  const page = await openReplay(FLAGS_BY_GAME[name], PHONE_SCREEN);
  const { result, rooms = [{ result }] } = await readTranscript(FLAGS_BY_GAME[name]);
  await page.keyboard.press('End');

  for (const room of rooms) {
    const rows = await readTableRows(
      page.locator('.room', { hasText: room.name && `Room ${room.name}` }).locator('table'),
    );
    expect(rows.map((row) => row.Player)).toEqual(room.result.players.map((player) => player.name));
    for (const [seat, { Player: _, Role: __, Status: ___, ...scores }] of rows.entries()) {
      // A view prints `?` for a hidden value.
      const visibleScores = Object.entries(scores).filter(([, text]) => text !== '?');
      for (const [column, text] of visibleScores) {
        expect(Number(text), column).toBe(room.result.players[seat][column.toLowerCase()]);
      }
    }
  }
  expect(getLastLine(await page.textContent('#log [aria-current]'))).toContain(
    getLastLine(await renderWithCli(FLAGS_BY_GAME[name], 'text')),
  );
  expect(await hasHorizontalOverflow(page)).toBe(false);
});

test.for(['three players', 'royale', 'skirmish'])('going back in %s restores every cell and score', async (name) => {
  const page = await openReplay(FLAGS_BY_GAME[name]);
  const captureMarkup = () =>
    page
      .locator('main :is(.cell, .mark, .field, dd)')
      .evaluateAll((elements) => elements.map((element) => element.outerHTML).sort());
  await page.fill('#slider', '9');
  const expectedMarkup = await captureMarkup();
  await page.click('#end');
  expect(await captureMarkup()).not.toEqual(expectedMarkup);
  await page.fill('#slider', '9');
  expect(await captureMarkup()).toEqual(expectedMarkup);
});

test('each shot is marked on its cell', async () => {
  const page = await openReplay(CLASSIC_FLAGS);
  const shots = await readEvents(CLASSIC_FLAGS, 'shot');
  const toCellSet = (events) => new Set(events.map(({ x, y }) => y * 10 + x));
  await page.click('#end');
  for (const target of ['p1', 'p2']) {
    const board = page.locator('figure', { hasText: `${target}'s board` });
    const misses = shots.filter((shot) => shot.target === target && shot.result === 'miss');
    const hits = shots.filter((shot) => shot.target === target && shot.result !== 'miss');
    expect(new Set(await findCoveredCells(board, '.miss'))).toEqual(toCellSet(misses));
    expect(new Set(await findCoveredCells(board, '.hit, .sunk'))).toEqual(toCellSet(hits));
  }
});

test("skirmish shows each ship's health", async () => {
  const flags = `${FLAGS_BY_GAME.skirmish} --rule days=3`;
  const page = await openReplay(flags);
  const { ships } = (await readEvents(flags, 'day')).at(-1);
  await page.click('#end');
  const captions = await page.locator('figure .caption').allTextContents();
  expect(captions.sort()).toEqual(ships.map(({ health }) => String(Math.floor(health))).sort());
});

test.for([true, false])('an elimination is reported until it is undone, with tellSinking=%s', async (tellSinking) => {
  const players = [...'abcd'].map((name) => ({ name, ships: ['A1-B1'] }));
  const config = { preset: 'classic', fleet: [{ name: 'Boat', size: 2 }], rules: { tellSinking }, players };
  const { runCli } = createWorkspace({ 'game.yaml': JSON.stringify(config) });
  // a fires at b in each round, and the other players miss.
  const page = await openPage((await runCli('--config game.yaml --format html A1 J1 J2 J3 B1 undo')).stdout);
  const readStatuses = async () => (await readTableRows(page.locator('table'))).map(({ Status }) => Status);
  expect(await page.locator('#entries li', { hasText: 'is out' }).allTextContents()).toEqual([
    expect.stringMatching(/^a: B1 - .*\nb is out$/),
  ]);
  await page.fill('#slider', '5');
  expect(await readStatuses()).toEqual(['in', 'out', 'in', 'in']);
  await page.click('#end');
  expect(await readStatuses()).toEqual(['in', 'in', 'in', 'in']);
});

test('the torpedoes left follow each torpedo and its undo, also in a game resumed from a board file', async () => {
  const { runCli } = createWorkspace();
  const flags = '--preset solo --seed 1 --torpedoes 3';
  await runCli(`${flags} --save board.txt T A0`);
  const page = await openPage((await runCli(`${flags} --load board.txt --format html T J9 undo`)).stdout);
  const torpedoCounts = [];
  for (let step = 0; step <= 2; step++) {
    torpedoCounts.push((await readTableRows(page.locator('table')))[0].Torpedoes);
    await page.keyboard.press('ArrowRight');
  }
  expect(torpedoCounts).toEqual(['2', '1', '2']);
});

test('royale shows the countdown and the spectators', async () => {
  const page = await openReplay(FLAGS_BY_GAME.royale);
  expect(await page.textContent('[data-note="Time left"]')).toBe('60 s');
  expect((await readTableRows(page.locator('table')))[0]).toMatchObject({ Coins: '20', Role: 'player' });
  await page.click('#end');
  expect((await readTableRows(page.locator('table')))[0].Role).toBe('spectator');
});

test('the mouse, the keyboard and the URL fragment change the step', async () => {
  const page = await openReplay(CLASSIC_FLAGS);
  const goToStep7ByUrl = async () => {
    await page.goto(new URL('#7', page.url()).href);
    await page.waitForSelector('#log [value="7"][aria-current]');
  };
  const actions = [
    [() => page.keyboard.press('ArrowLeft'), 0],
    [() => page.keyboard.press('PageDown'), 10],
    [() => page.keyboard.press('ArrowRight'), 11],
    [() => page.click('#back'), 10],
    [() => page.press('#slider', 'ArrowRight'), 11],
    [() => page.keyboard.press('Home'), 0],
    [() => page.click('#step'), 1],
    [() => page.click('#log li[value="4"]'), 4],
    [goToStep7ByUrl, 7],
  ];
  for (const [performAction, step] of actions) {
    await performAction();
    expect(await getStepIndex(page)).toBe(step);
    expect(await page.textContent('.scores [aria-current="true"] th')).toBe(step % 2 === 0 ? 'p1' : 'p2');
  }
});

test('a navigation sets the step even if the fragment is overwritten before its event fires', async () => {
  const page = await openReplay(CLASSIC_FLAGS);
  await page.evaluate(() => {
    location.hash = '#7';
    // The page's throttled update of the fragment can run at this point.
    history.replaceState(null, '', '#4');
    return new Promise((resolve) => window.addEventListener('hashchange', () => resolve(undefined)));
  });
  expect(await getStepIndex(page)).toBe(7);
});

test('playback starts, pauses, and stops at the last step', async () => {
  const page = await openReplay(CLASSIC_FLAGS);
  await page.keyboard.press('Space');
  await page.waitForFunction(() => document.querySelector('#slider').value > 0);
  await page.keyboard.press('Space');
  expect(await page.textContent('#play')).toBe('Play');
  await page.selectOption('#speed', '500');
  await page.click('#play');
  await page.waitForSelector('#log [aria-current]:has-text("won!")');
  expect(await page.textContent('#play')).toBe('Play');
});

test('a step of a 10,000-shot replay causes fewer than 30 DOM mutations', async () => {
  const page = await openReplay('--preset solo --size 110x110 --seed 2 --strategy player=random');
  await page.fill('#slider', '10000');
  const mutationCount = await page.evaluate(() => {
    const observer = new MutationObserver(() => {});
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    document.querySelector('#step').click();
    return observer.takeRecords().length;
  });
  expect(await getStepIndex(page)).toBe(10_001);
  expect(mutationCount).toBeLessThan(30);
  expect(await page.locator('figure *').count()).toBeLessThan(1000);
  expect(await page.locator('#log li').count()).toBeLessThanOrEqual(500);
});

test('a name that looks like markup shows as text', async () => {
  const config = { preset: 'classic', seed: 1, players: [{ name: MARKUP_NAME }, { name: 'bob' }] };
  const { stdout } = await createWorkspace({ 'game.yaml': JSON.stringify(config) }).runCli(
    '--config game.yaml --format html',
  );
  const page = await openPage(stdout);
  for (const selector of ['h1', 'figcaption', '.scores', '#log', '[data-note="Turn"]']) {
    expect(await page.locator(selector).first().textContent()).toContain(MARKUP_NAME);
  }
  expect(await page.locator('b').count()).toBe(0);
});

test.for([
  ['before it starts', '--preset solo --size 2x2', 'fleet-cannot-fit'],
  ['on a move', '--preset solo --seed 1 A0 Z99', 'Z99'],
])('a run that fails %s shows its error', async ([, flags, error]) => {
  expect(await (await openReplay(flags)).textContent('.errors')).toContain(error);
});
