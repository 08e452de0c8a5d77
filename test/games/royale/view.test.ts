import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../src/core/limits.ts';
import {
  filterEvents,
  getErrorCodes,
  getPlayerValues,
  RENDER_VARIANTS,
  renderVisibleOutput,
  runScript,
} from '../../support/scripted-games.ts';
import {
  createLineArbitrary,
  createMoveArbitrary,
  createRoyaleConfig,
  createScriptArbitrary,
  LENIENT_RULES,
  TWO_ROOMS_SCRIPT,
} from './support.ts';

const config = createRoyaleConfig(['A0 B0', 'J9 I9', 'E4 F4'], { startingCoins: 100 });
const runWithView = (view, lines) => runScript({ ...config, seed: 5 }, lines, { view });

test("shows the viewer's ships and picks, but only the player and result of other picks", async () => {
  const game = await runWithView('ann', 'C3 E4 A0');
  expect(filterEvents(game, 'layout')).toMatchObject([{ player: 'ann' }]);
  expect(filterEvents(game, 'shot')).toEqual([
    { type: 'shot', player: 'ann', cell: 'C3', x: 2, y: 3, result: 'miss' },
    { type: 'shot', player: 'bob', result: 'hit' },
    { type: 'shot', player: 'cy', result: 'hit' },
  ]);
  expect(filterEvents(game, 'lost')).toEqual([{ type: 'lost', player: 'ann', cell: 'A0', ships: 1 }]);
  expect(game.seed).toBeNull();
});

test('shows every turn, clock, score and ship count, but only the coins of the viewer', async () => {
  const game = await runWithView('cy', 'J9 wait 12');
  expect(game.events.slice(-3)).toMatchObject([{ player: 'bob' }, { seconds: 12 }, { secondsLeft: 18 }]);
  expect(getPlayerValues(game, 'score')).toEqual([10, 0, 0]);
  expect(getPlayerValues(game, 'afloat')).toEqual([2, 1, 2]);
  expect(getPlayerValues(game, 'coins')).toEqual([undefined, undefined, 100]);
});

test.for([
  ['ann', 'miss'],
  ['bob', 'blocked'],
  ['cy', 'miss'],
])("%s sees bob's blocked pick as %s", async ([view, result]) => {
  expect(filterEvents(await runWithView(view, 'shield A0 C3 A0'), 'shot')[1].result).toBe(result);
});

test('shows only the cells reopened for the viewer, and no purchase by another player', async () => {
  const game = await runWithView('bob', 'C3 C3 C3 vessel C3');
  expect(filterEvents(game, 'reopened')).toEqual([{ type: 'reopened', player: 'bob', cell: 'C3' }]);
  expect(filterEvents(game, 'bought')).toEqual([]);
});

test('an illegal move is explained only to the player who made it', async () => {
  expect(getErrorCodes(await runWithView('ann', 'vessel A0'))).toEqual(['cell-taken']);
  const game = await runWithView('bob', 'vessel A0');
  expect(getErrorCodes(game)).toEqual(['hidden']);
  expect(JSON.stringify(game)).not.toContain('A0');
});

test('shows nothing of another room, even when its game aborts', async () => {
  const roomsConfig = createRoyaleConfig(['A0', 'B0', 'C0', 'D0'], { rooms: true });
  const lines = [...TWO_ROOMS_SCRIPT, 'bob: K0', 'cy: D0'];
  const southLines = lines.filter((line) => /^(cy|dee)/.test(line));
  expect(await renderVisibleOutput(roomsConfig, lines, { view: 'cy' })).toEqual(
    await renderVisibleOutput(roomsConfig, southLines, { view: 'cy' }),
  );
});

test("changing only hidden information never changes a player's view, in any format", async () => {
  // ann uses only `openCells`, and her sweeps do not reach `secretCells`. Her view must therefore be the same in a
  // variant with the secret cells permuted, another seed, and extra moves that are hidden from her.
  const openCells = ['A0', 'B0', 'A1'];
  const secretCells = ['E4', 'J9', 'G6', 'C8'];
  const allCells = [...openCells, ...secretCells];
  const lineArbitrary = fc.oneof(
    createLineArbitrary(['ann'], createMoveArbitrary(openCells)),
    createLineArbitrary(['bob', 'cy'], createMoveArbitrary(allCells)),
  );
  const createFleetArbitrary = (cells) =>
    fc.shuffledSubarray(cells, { minLength: 2, maxLength: 3 }).map((fleetCells) => fleetCells.join(' '));
  const caseArbitrary = fc.record({
    fleets: fc.tuple(
      createFleetArbitrary(openCells),
      createFleetArbitrary(allCells),
      createFleetArbitrary(secretCells),
    ),
    lines: createScriptArbitrary(lineArbitrary),
    permutation: fc.shuffledSubarray(secretCells, { minLength: secretCells.length }),
    renderOptions: fc.constantFrom(...RENDER_VARIANTS, { format: 'payloads' }),
    illegalMoves: fc.constantFrom('skip', 'skip', 'abort'),
    strict: fc.boolean(),
  });
  await fc.assert(
    fc.property(caseArbitrary, async ({ fleets, lines, permutation, renderOptions, illegalMoves, strict }) => {
      const rules = { ...LENIENT_RULES, illegalMoves, costs: { sweep: 0 } };
      const options = { view: 'ann', strict, ...renderOptions };
      const permuteCells = (text) => text.replace(/[A-J]\d/g, (cell) => permutation[secretCells.indexOf(cell)] ?? cell);
      const hiddenLine = illegalMoves === 'skip' ? 'bob: sweep cy: K0' : '# a comment';
      const variantLines = lines
        .map(permuteCells)
        .flatMap((line, index) => (index % 2 === 0 ? [hiddenLine, line] : line));
      const variantConfig = { ...createRoyaleConfig(fleets.map(permuteCells), rules), seed: 2 };
      const originalConfig = { ...createRoyaleConfig(fleets, rules), seed: 1 };

      const actual = await renderVisibleOutput(variantConfig, variantLines, options);
      const expected = await renderVisibleOutput(originalConfig, lines, options);
      expect(actual).toEqual(expected);
    }),
  );
});

test("other players' hidden errors do not count toward a view's error limit", async () => {
  const lenientConfig = createRoyaleConfig(['A0', 'J9'], { illegalMoves: 'skip' });
  const getCodesAfter = async (lines) =>
    getErrorCodes(await runScript(lenientConfig, [...lines, 'ann: K0'], { view: 'ann', strict: true }));
  expect(await getCodesAfter(Array(LIMITS.issueCount).fill('bob: K0'))).toEqual(await getCodesAfter([]));
});
