import { expect, test } from 'vitest';
import { run } from '../../../src/index.ts';
import { filterEvents, getErrorCodes, renderText } from '../../support/games.ts';

const FORMATS = ['text', 'json', 'ndjson', 'csv'];

const createTwoBoatConfig = (bobShips) => ({
  preset: 'classic',
  fleet: [{ name: 'Boat', size: 2, count: 2 }],
  players: [
    { name: 'ann', ships: ['A1-B1', 'D4-D5'] },
    { name: 'bob', ships: bobShips },
  ],
});

test.for(FORMATS)(
  'a %s view depends on neither the seed nor the positions of undamaged opposing ships',
  async (format) => {
    const renderView = (bobShips, seed) => {
      const config = { ...createTwoBoatConfig(bobShips), seed };
      return renderText({ config, format, view: 'ann', boards: true, moves: 'E5 A1 F5 B1 J10 K1' });
    };
    expect(await renderView(['E5-F5', 'A9-A10'], 1)).toBe(await renderView(['E5-F5', 'H2-I2'], 2));
  },
);

test.for(FORMATS)('a %s view hides which earlier hit belongs to a sunk opposing ship', async (format) => {
  // E5 and G5 hit, and F5 sinks the boat that contains one of them. Only bob may know which.
  const sunkOnLeft = ['E5-F5', 'G5-G6'];
  const sunkOnRight = ['F5-G5', 'E5-E6'];
  const renderView = (bobShips, view) =>
    renderText({ config: createTwoBoatConfig(bobShips), format, view, boards: true, moves: 'E5 J1 G5 J2 F5' });
  expect(await renderView(sunkOnLeft, 'ann')).toBe(await renderView(sunkOnRight, 'ann'));
  // CSV has no layouts, so it is the same for bob too.
  if (format !== 'csv') expect(await renderView(sunkOnLeft, 'bob')).not.toBe(await renderView(sunkOnRight, 'bob'));
});

test("a view hides an opponent's invalid layout, and the layout of a one-player game", async () => {
  const players = [
    { name: 'ann', ships: ['A1-B1'] },
    { name: 'bob', ships: ['G7-G12'] },
  ];
  const config = { preset: 'classic', fleet: [{ name: 'Boat', size: 2 }], players };
  const game = await run({ config, view: 'ann' });
  expect(getErrorCodes(game)).toEqual(['hidden']);
  expect(JSON.stringify(game)).not.toContain('G7');
  expect(filterEvents(await run({ preset: 'solo', view: 'player' }), 'layout')).toEqual([]);
});
