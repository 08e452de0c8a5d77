import { describe, expect, test } from 'vitest';
import { compare } from '../../src/index.ts';
import { parseCsvRows } from '../support/bots.ts';
import { createWorkspace } from '../support/workspace.ts';

describe('a firing order', () => {
  const config = {
    preset: 'solo',
    board: { rows: 3, columns: 3 },
    fleet: [{ name: 'Raft', size: 1, count: 2 }],
    players: [{ name: 'a', ships: ['A0', 'C2'] }],
  };
  const scoreFiringOrder = async (order, rule = []) => {
    const workspace = createWorkspace({ 'order.txt': order });
    await compare({ config, rule, strategies: ['order.txt'], folder: workspace.directory, out: 'out' });
    return parseCsvRows(workspace.readFile('out/games.csv'))[0];
  };

  test('scores the same as a script with the same moves', async () => {
    expect(await scoreFiringOrder('B1 B1 A0 C2 C1')).toMatchObject({ shots: 4, hits: 2, status: 'won' });
    expect(await scoreFiringOrder('B1 B1 A0 C2', ['repeatShots=ignore'])).toMatchObject({ shots: 3 });
  });

  test('skips the cells that revealBorder disclosed', async () => {
    expect(await scoreFiringOrder('A0 B0 A1 B1 C2', ['revealBorder=true'])).toMatchObject({ shots: 2, status: 'won' });
  });

  test('scores the cap plus one if it ends before the game does', async () => {
    expect(await scoreFiringOrder('A0')).toMatchObject({ shots: 10, hits: 1, status: 'unfinished' });
  });

  test.for([
    ['A0 undo', 'move-unreadable'],
    ['A0 K9', 'off-board'],
    ['A0 T B1', 'no-torpedoes'],
  ])('is rejected with a location if it is %s', ([order, code]) =>
    expect(scoreFiringOrder(order)).rejects.toMatchObject({
      diagnostics: [{ code, file: 'order.txt', line: 1, column: 4 }],
    }),
  );
});
