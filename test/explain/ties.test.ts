import { expect, test } from 'vitest';
import { run } from '../../src/index.ts';
import { computeExactProbabilities } from './brute-force.ts';

const FLEET = [
  { name: 'Long', size: 3 },
  { name: 'Short', size: 2 },
];

// In each game, the last shot ties with an earlier cell, and their floating-point sums round in different directions.
test.for([
  {
    direction: 'up',
    board: { rows: 4, columns: 6 },
    touching: 'none',
    ships: ['A1-C1', 'F1-F2'],
    moves: 'F3 D1 E0 C2 E2',
    exactProbability: 11 / 32,
  },
  {
    direction: 'down',
    board: { rows: 2, columns: 10 },
    touching: 'allowed',
    ships: ['C1-E1', 'A0-B0'],
    moves: 'H1 C0 G0',
    exactProbability: 13 / 32,
  },
])('a shot tied for the highest probability is the best when it rounds $direction', async (game) => {
  const { board, touching, ships, moves, exactProbability } = game;
  const config = { preset: 'solo', board, fleet: FLEET, rules: { touching }, players: [{ name: 'ann', ships }] };
  const { events } = await run({ config, moves, explain: true });
  const { shot, cell, probabilities } = computeExactProbabilities(events, 'ann').at(-1);
  expect([probabilities[cell], Math.max(...probabilities)]).toEqual([exactProbability, exactProbability]);
  expect(shot.explanation).toMatchObject({ best: shot.cell, bestChance: shot.explanation.chance });
});
