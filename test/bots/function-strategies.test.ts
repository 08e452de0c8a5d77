import { describe, expect, test } from 'vitest';
import { compare, run } from '../../src/index.ts';
import { ROW_MAJOR_ORDER } from '../support/bots.ts';
import { createWorkspace } from '../support/workspace.ts';
import { expectEqualScores } from './support.ts';

describe('functions as strategies', () => {
  function rowMajor({ board, fleet }) {
    let cell = 0;
    // Mutating the start message must not affect the game.
    fleet.length = 0;
    return { move: async () => ({ x: cell % board.columns, y: Math.floor(cell++ / board.columns) }) };
  }

  test('play in a comparison with several jobs', async () => {
    const { directory } = createWorkspace({ 'order.txt': ROW_MAJOR_ORDER });
    const { details } = await compare({
      seed: 1,
      games: 20,
      jobs: 2,
      folder: directory,
      strategies: ['order.txt', rowMajor],
      bot: { mine: rowMajor },
    });
    expect(details.map(({ strategy }) => strategy)).toEqual(['order.txt', 'rowMajor', 'mine']);
    expectEqualScores(details, 3);
  });

  test('play in a single game', async () => {
    expect((await run({ preset: 'solo', seed: 1, strategy: { player: rowMajor } })).result.winner).toBe('player');
  });

  test('cannot be resumed, because a change to their code cannot be detected', async () => {
    const options = { seed: 1, games: 2, folder: createWorkspace().directory, out: 'out', strategies: [rowMajor] };
    await expect(compare({ ...options, resume: true })).rejects.toThrow(/cannot be resumed/);
  });
});
