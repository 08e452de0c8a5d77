import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compare, run } from '../../src/index.ts';
import { parseCsvRows } from '../support/bots.ts';
import { createWorkspace, PROJECT_ROOT } from '../support/workspace.ts';

test.for([{ preset: 'salvo' }, { rule: ['equalTurns=true'] }, { rule: ['salvo=3', 'illegalMoves=lose-turn'] }])(
  '%o selects head-to-head play, in which density beats parity',
  async (gameOptions) => {
    const { summary } = await compare({
      ...gameOptions,
      strategies: ['density', 'parity'],
      games: 100,
      seed: 1,
      jobs: 1,
    });
    expect(summary[0].strategy).toBe('density');
    expect(summary[0].win_rate).toBeGreaterThan(0.5);
    expect(summary[0].ci95_low).toBeGreaterThan(0.5);
  },
);

test('identical strategies on one layout draw under equalTurns, and otherwise the first player wins', async () => {
  const ships = ['A1-E1', 'J2-J5', 'C4-C6', 'E8-G8', 'A9-A10'];
  const config = { preset: 'classic', players: ['a', 'b'].map((name) => ({ name, ships })) };
  const options = { config, bot: ['twin=density'], strategies: ['density'], versus: true, games: 1, seed: 1, jobs: 1 };
  expect((await compare({ ...options, rule: ['equalTurns=true'] })).summary[0]).toMatchObject({ draws: 2 });
  expect((await compare(options)).summary[0]).toMatchObject({ wins: 1, losses: 1 });
});

test('a solo score counts the entire last volley, for a firing order, a bot and a built-in', async () => {
  const cells = [...'ABCDEFGHIJ'].flatMap((column) => Array.from({ length: 10 }, (_, row) => column + (row + 1)));
  const { directory, resolvePath, readFile } = createWorkspace({ 'order.txt': cells.join(' ') });
  copyFileSync(join(PROJECT_ROOT, 'configs/examples/bot.js'), resolvePath('bot.js'));
  const options = { preset: 'classic', rule: ['salvo=7', 'repeatShots=error'], seed: 1, folder: directory };
  await compare({ ...options, strategies: ['order.txt', './bot.js', 'density'], games: 10, jobs: 1, out: 'out' });
  const rows = parseCsvRows(readFile('out/games.csv'));
  expect(rows).toHaveLength(30);
  // A score is a multiple of the volley size, unless the board runs out of cells.
  expect(rows.filter(({ shots, status }) => status !== 'won' || (shots % 7 !== 0 && shots !== 100))).toEqual([]);
  const { result } = await run({ ...options, players: ['p1'], strategy: ['p1=density'] });
  expect(rows.find(({ strategy, game }) => strategy === 'density' && game === 1).shots).toBe(result.players[0].shots);
});
