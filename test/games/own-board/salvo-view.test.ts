import { expect, test } from 'vitest';
import { run } from '../../../src/index.ts';

const CONFIG = {
  preset: 'salvo',
  fleet: [{ name: 'Barge', size: 3 }],
  rules: { salvo: 2, illegalMoves: 'lose-turn' },
  players: [
    { name: 'ann', ships: ['A1-C1'] },
    { name: 'bob', ships: ['A5-C5'] },
  ],
};

test('a view reports a mismatch in a volley that a lost turn ended, but not one in the open volley', async () => {
  // Both expectations are wrong. The off-board Z99 ends ann's volley, and bob's still has a shot left.
  const { errors, exitCode } = await run({ config: CONFIG, moves: 'A5=miss Z99 A1=miss', view: 'ann' });
  expect(errors).toMatchObject([{ code: 'answer-differs', message: expect.stringMatching(/^A5:/) }]);
  expect(exitCode).toBe(1);
});
