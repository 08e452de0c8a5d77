import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  filterEvents,
  getErrorCodes,
  getPlayerValues,
  RENDER_VARIANTS,
  renderVisibleOutput,
  runScript,
} from '../../support/scripted-games.ts';
import { createSkirmishConfig } from './support.ts';

const renderOptionsArbitrary = fc.constantFrom(...RENDER_VARIANTS);

/** Generates three distinct cells from the characters of `columns` and `rows`, as in `'A0 B1 A1'`. */
function createThreeCellArbitrary(columns, rows) {
  const cells = [...columns].flatMap((column) => [...rows].map((row) => column + row));
  return fc.shuffledSubarray(cells, { minLength: 3, maxLength: 3 }).map((sample) => sample.join(' '));
}

test("a team sees its own ships, its own shells' results, and how many ships the enemy has", async () => {
  const config = createSkirmishConfig('B2 E2', 'B7 H8', { damage: { direct: 100 } });
  const game = await runScript(config, 'green: aim B7 E5 blue: aim E3 J0 fire', { view: 'green' });
  expect(filterEvents(game, 'shot')).toMatchObject([
    { cell: 'B7', result: 'hit' },
    { cell: 'E5', result: 'miss' },
  ]);
  expect(filterEvents(game, 'day')[0].ships).toMatchObject([{ cell: 'B2' }, { cell: 'E2', health: 78.75 }]);
  expect(game.events.filter(({ player }) => player === 'blue').at(-1)).toMatchObject({ type: 'afloat', ships: 1 });
  expect(getPlayerValues(game, 'hits')).toEqual([1, undefined]);
  expect(JSON.stringify(game)).not.toMatch(/H8|E3|J0/);
  expect(game.seed).toBeNull();
});

test('an illegal aim is explained only to the team that made it', async () => {
  const getVisibleCodes = async (view) =>
    getErrorCodes(await runScript(createSkirmishConfig('B2', 'B7'), 'blue: aim B7', { view }));
  expect([await getVisibleCodes('blue'), await getVisibleCodes('green')]).toEqual([['bad-aim'], ['hidden']]);
});

test("mirroring the opponent's ships and aims does not change a team's view, in any format", async () => {
  // green's ships and shells stay in the middle column, so mirroring changes nothing that green may know.
  const mirrorCells = (text) => text.replace(/[A-E](?=\d)/g, (column) => 'EDCBA'['ABCDE'.indexOf(column)]);
  // The last legal aim of one, two and three cells uses every cannon, however many ships remain.
  const createAimLines = (team, cells) => [1, 2, 3].map((count) => `${team}: aim ${cells.split(' ', count).join(' ')}`);
  const dayArbitrary = fc
    .tuple(createThreeCellArbitrary('C', '345'), createThreeCellArbitrary('ABCDE', '012'))
    .map(([greenAim, blueAim]) => [...createAimLines('green', greenAim), ...createAimLines('blue', blueAim), 'fire']);
  const scriptArbitrary = fc.array(dayArbitrary, { minLength: 1 }).map((days) => days.flat());
  const fleetArbitrary = createThreeCellArbitrary('ABCDE', '345');
  await fc.assert(
    fc.property(
      fleetArbitrary,
      scriptArbitrary,
      renderOptionsArbitrary,
      fc.boolean(),
      async (blueFleet, lines, renderOptions, strict) => {
        const renderGreenView = (fleet, script, seed) => {
          const config = {
            ...createSkirmishConfig('C0 C1 C2', fleet, { illegalMoves: 'skip' }),
            seed,
            board: { rows: 6, columns: 5 },
          };
          return renderVisibleOutput(config, script, { view: 'green', strict, ...renderOptions });
        };
        const actual = await renderGreenView(mirrorCells(blueFleet), ['blue: aim A5', ...lines.map(mirrorCells)], 2);
        expect(actual).toEqual(await renderGreenView(blueFleet, lines, 1));
      },
    ),
  );
});

test("a view hides the opponent's positions, drift and health while no shell does damage", async () => {
  const rules = { drift: true, days: 5, damage: { direct: 0, side: 0, corner: 0 } };
  const fleetArbitrary = createThreeCellArbitrary('ABIJ', '0134');
  await fc.assert(
    fc.property(
      fleetArbitrary,
      fleetArbitrary,
      renderOptionsArbitrary,
      async (firstFleet, secondFleet, renderOptions) => {
        const renderBlueView = (greenFleet) =>
          renderVisibleOutput(createSkirmishConfig(greenFleet, 'A9 E5 E6', rules), [], {
            view: 'blue',
            ...renderOptions,
          });
        expect(await renderBlueView(firstFleet)).toEqual(await renderBlueView(secondFleet));
      },
    ),
  );
});
