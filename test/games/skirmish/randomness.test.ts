import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { RandomStreamFactory } from '../../../src/core/random-stream-factory.ts';
import { getGameKind, resolveRandomLayouts } from '../../../src/games/kinds.ts';
import { loadGame } from '../../../src/input/config/load.ts';
import { expectSaveRoundTrip, filterEvents, getLayoutLabels, runScript } from '../../support/scripted-games.ts';
import { createDirectDamageRules, createSkirmishConfig, gameArbitrary } from './support.ts';

const NO_DAMAGE_RULES = createDirectDamageRules(0);
const parseCell = (cell) => ({ x: cell.charCodeAt(0) - 'A'.charCodeAt(0), y: Number(cell.slice(1)) });

function countValues(values) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** Checks that `values` has `categoryCount` distinct values, each within four standard deviations of a uniform count. */
function expectUniform(values, categoryCount) {
  const expectedCount = values.length / categoryCount;
  const counts = countValues(values);
  expect(counts.size).toBe(categoryCount);
  for (const count of counts.values())
    expect(Math.abs(count - expectedCount)).toBeLessThan(4 * Math.sqrt(expectedCount));
}

function getDriftOffset({ from, cell }) {
  const source = parseCell(from);
  const destination = parseCell(cell);
  return [destination.x - source.x, destination.y - source.y];
}

test('every ship stays in its half, has its own cell, drifts one cell at most, and keeps 10 to 100 health', async () => {
  await fc.assert(
    fc.property(gameArbitrary, async (config) => {
      const { rows, columns } = config.board;
      const isValidShip = ({ player, cell, health }) => {
        const { x, y } = parseCell(cell);
        const halfOwner = y < rows / 2 ? 'green' : 'blue';
        return x < columns && y < rows && player === halfOwner && health > 10 - 1e-9 && health <= 100;
      };
      const hasSharedCell = ({ ships }) => new Set(ships.map(({ cell }) => cell)).size < ships.length;
      const isValidDrift = (event) => config.rules.drift && Math.max(...getDriftOffset(event).map(Math.abs)) === 1;

      const game = await runScript(config, []);
      const days = filterEvents(game, 'day');
      expect(days.length).toBeGreaterThan(0);
      expect(days.flatMap(({ ships }) => ships).filter((ship) => !isValidShip(ship))).toEqual([]);
      expect(days.filter(hasSharedCell)).toEqual([]);
      expect(filterEvents(game, 'drifted').filter((event) => !isValidDrift(event))).toEqual([]);
    }),
  );
});

test('ships drift uniformly in all eight directions', async () => {
  const rules = { ...NO_DAMAGE_RULES, drift: true, ships: 100, days: 10 };
  const game = await runScript({ preset: 'skirmish', seed: 1, board: { rows: 200, columns: 26 }, rules }, []);
  const directions = filterEvents(game, 'drifted').map((event) => getDriftOffset(event).join());
  expectUniform(directions, 8);
});

test("unaimed cannons fire uniformly at the opponent's half", async () => {
  const game = await runScript(createSkirmishConfig('E2', 'E7', { ...NO_DAMAGE_RULES, days: 3000 }), []);
  const shots = filterEvents(game, 'shot');
  const isInOwnHalf = ({ player, y }) => player === (y < 5 ? 'green' : 'blue');
  expect(shots.filter(isInOwnHalf)).toEqual([]);
  const cells = shots.map(({ cell }) => cell);
  expectUniform(cells, 100);
});

test('both teams win equally often over 20,000 seeds', () => {
  const { spec } = loadGame({ preset: 'skirmish' });
  const winners = Array.from({ length: 20_000 }, (_, seed) => {
    const streams = new RandomStreamFactory(seed);
    const game = getGameKind(spec).createGame(resolveRandomLayouts(spec, streams), streams);
    while (!game.hasEnded()) game.playMove({ keyword: 'fire', cells: [] });
    return game.getResult().winner;
  });
  const { green, blue } = Object.fromEntries(countValues(winners));
  // In a fair game, the difference in wins has a standard deviation of sqrt(green + blue).
  expect(Math.abs(green - blue)).toBeLessThan(3 * Math.sqrt(green + blue));
});

test.for([
  ['scripted teams', {}],
  ['a strategy', { blue: 'tracker' }],
  ['two strategies', { green: 'tracker', blue: 'random' }],
])('saving and loading at any move preserves a game with %s', async ([, strategies]) => {
  const players = ['green', 'blue'].map((name) => ({ name, strategy: strategies[name] }));
  const aimLines = players.flatMap(({ name, strategy }) =>
    strategy ? [] : ['A0', 'A1', 'B3 A2', 'A5', ''].map((cells) => `${name}: aim ${cells}`),
  );
  const scriptArbitrary = fc.array(fc.constantFrom('fire', 'forward 2', ...aimLines));
  await fc.assert(
    fc.property(gameArbitrary, scriptArbitrary, fc.nat(), (baseConfig, lines, indexSelector) => {
      const config = { ...baseConfig, players, rules: { ...baseConfig.rules, illegalMoves: 'skip' } };
      // The saved part starts with `fire`, because an empty script plays the whole game.
      return expectSaveRoundTrip(config, ['fire', ...lines], 1 + (indexSelector % (lines.length + 1)));
    }),
    { numRuns: fc.readConfigureGlobal().numRuns / 4 },
  );
});

// Users' fixtures depend on the output for each seed. If a pinned value differs, fix the source, not the test.
test('seed 1 produces the pinned layouts, drift and shells', async () => {
  const game = await runScript({ preset: 'skirmish', seed: 1 }, 'fire');
  const formatEvents = (type, formatEvent) => filterEvents(game, type).map(formatEvent).join(' ');
  expect(getLayoutLabels(game)).toEqual(['D4 H0 B2 H2 C0', 'C7 F5 H8 H5 C9']);
  expect(formatEvents('drifted', ({ from, cell }) => `${from}-${cell}`)).toBe(
    'H0-G1 B2-A3 H2-H1 C0-D1 C7-D7 F5-G6 H8-I7 C9-D8',
  );
  expect(formatEvents('shot', ({ cell }) => cell)).toBe('D8 A6 I6 J8 C6 F1 A4 E4 B3 I0');
});
