// Users' fixtures depend on the output for each seed. If a pinned value differs, fix the source, not the test.
import { expect, test } from 'vitest';
import { filterEvents, getLayoutLabels, runScript } from '../../support/scripted-games.ts';

const runSeededGame = (config, lines = []) => runScript({ preset: 'royale', seed: 1, ...config }, lines);
const getFirstPlayer = (game) => filterEvents(game, 'turn')[0].player;
const listSeeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

test('seed 1 produces the pinned layouts', async () => {
  expect(getLayoutLabels(await runSeededGame())).toEqual([
    'G8 D1 C4 D5 A4',
    'E4 J0 E7 D1 D8',
    'D0 I7 A7 B7 I6',
    'A7 A4 B2 H3 C3',
  ]);
});

test('seed 1 produces the pinned stacked layouts', async () => {
  const game = await runSeededGame({
    board: { rows: 2, columns: 2 },
    rules: { stacking: true },
    players: ['ann', 'bob'],
  });
  expect(getLayoutLabels(game)).toEqual(['B0 A1 A1 A1 A1', 'A0 A0 B0 B1 B1']);
});

test('seeds 1 to 8 produce the pinned first players', async () => {
  const games = await Promise.all(listSeeds(8).map((seed) => runSeededGame({ seed })));
  expect(games.map(getFirstPlayer).join(' ')).toBe('p1 p2 p4 p4 p1 p2 p1 p4');
});

test('seed 1 produces the pinned layouts and first player in the room North', async () => {
  const { rooms } = await runSeededGame(
    { rules: { rooms: true } },
    'p3: create North p1: join north p2: join north, start',
  );
  expect(getLayoutLabels(rooms[0])).toEqual(['A6 J6 I6 E6 E0', 'J4 F7 B0 I1 E0', 'C3 B2 G5 H4 G2']);
  expect(getFirstPlayer(rooms[0])).toBe('p1');
});

test('every stacked layout is equally likely', async () => {
  const config = { board: { rows: 1, columns: 2 }, rules: { ships: 2, stacking: true } };
  const games = await Promise.all(listSeeds(300).map((seed) => runSeededGame({ ...config, seed })));
  const layouts = games.flatMap(getLayoutLabels);
  for (const layout of ['A0 A0', 'A0 B0', 'B0 B0']) {
    const count = layouts.filter((sample) => sample === layout).length;
    expect(count / layouts.length).toBeCloseTo(1 / 3, 1);
  }
});
