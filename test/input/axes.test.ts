import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCell, parseCell } from '../../src/core/coordinates.ts';
import { run } from '../../src/index.ts';
import { filterEvents, renderText } from '../support/games.ts';
import { createWorkspace } from '../support/workspace.ts';

const createConfig = (axes) => ({
  preset: 'classic',
  board: { rows: 3, columns: 4, ...axes },
  fleet: [{ name: 'Tug', size: 2 }],
  players: [{ name: 'ann', grid: '..TT\n....\n....' }],
});

test.for([
  [{}, 'D1', '1,4', 'A1 to D3'],
  [{ origin: 0 }, 'D0', '0,3', 'A0 to D2'],
  [{ letters: 'rows' }, 'A4', '1,4', 'A1 to C4'],
  [{ pairs: 'x-y' }, 'D1', '4,1', 'A1 to D3'],
  [{ upward: true }, 'D3', '3,4', 'A1 to D3'],
  [{ letters: 'rows', pairs: 'x-y', upward: true, origin: 0 }, 'C3', '3,2', 'A0 to C3'],
])('with the axes %j, the top right cell is %s and %s', async ([axes, cell, pair, extent]) => {
  const transcript = await run({ config: createConfig({}), ...axes, moves: [cell, pair, 'Z9'] });
  expect(filterEvents(transcript, 'shot')).toMatchObject([
    { cell, x: 3, y: 0, result: 'hit' },
    { cell, x: 3, y: 0, result: 'repeat' },
  ]);
  expect(transcript.errors[0].hint).toContain(extent);
});

test('a rendered board is labeled according to its axes', async () => {
  expect(
    await renderText({ config: createConfig({ letters: 'rows', upward: true }), moves: 'C4', boards: true }),
  ).toContain('    1 2 3 4\n  C ~ ~ ~ *\n  B ~ ~ ~ ~\n  A ~ ~ ~ ~\n');
});

test('a save keeps the axes, and the setup event omits default axes', async () => {
  const { directory } = createWorkspace({});
  const axes = { letters: 'rows', pairs: 'x-y', upward: true };
  const original = await run({ config: createConfig(axes), moves: 'C4 A1', save: 'save.yaml', folder: directory });
  expect(await run({ load: 'save.yaml', folder: directory })).toEqual(original);
  const withDefaultAxes = await run({
    config: createConfig({ letters: 'columns', pairs: 'row-column', upward: false }),
  });
  expect(filterEvents(withDefaultAxes, 'setup')[0].board).toEqual({ rows: 3, columns: 4, origin: 1 });
});

test('the default layouts keep their positions under other axes', async () => {
  expect(await run({ letters: 'rows', origin: 1, upward: true, moves: 'J6=sunk' })).toMatchObject({ errors: [] });
});

test('parseCell inverts formatCell', async () => {
  const sideArbitrary = fc.integer({ min: 1, max: 200 });
  const lettersArbitrary = fc.constantFrom('rows', 'columns');
  const boardArbitrary = fc.record({
    rows: sideArbitrary,
    columns: sideArbitrary,
    origin: fc.nat(1),
    letters: lettersArbitrary,
    upward: fc.boolean(),
  });
  await fc.assert(
    fc.property(boardArbitrary, fc.nat(), (board, index) => {
      const cell = index % (board.rows * board.columns);
      expect(parseCell(board, formatCell(board, cell))).toBe(cell);
    }),
  );
});
