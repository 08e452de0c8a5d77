import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { render } from '../../src/library.ts';

const SALVO_OPTIONS = { preset: 'salvo', seed: 1, format: 'html' };
/** Each illegal move loses the turn, so a script that ends with one leaves no volley incomplete. */
const ILLEGAL_MOVE = 'Z9';
const SHOTS = ['A1', 'B2', 'C3', 'D4', 'E5', 'F6'];

/** Returns the errors of a game, and the steps of its replay after step 0. */
async function renderSteps(moves, illegalMoves, view) {
  const { text, errors } = await render({
    ...SALVO_OPTIONS,
    rule: ['salvo=3', `illegalMoves=${illegalMoves}`],
    moves: moves.join(' '),
    view,
  });
  const [, json] = /id="recording">([^<]*)</.exec(text);
  return { errors, steps: JSON.parse(json).steps.slice(1) };
}

test('a view lists and groups the moves of complete volleys as the full replay does', async () => {
  const movesArbitrary = fc.array(fc.constantFrom(...SHOTS, ILLEGAL_MOVE), { maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(movesArbitrary, fc.constantFrom('p1', 'p2'), async (moves, viewer) => {
      const listEntries = async (view) => {
        const { steps } = await renderSteps([...moves, ILLEGAL_MOVE], 'lose-turn', view);
        return steps.map(({ lines, heading, volleyStartIndex }) => ({ lines, heading, volleyStartIndex }));
      };
      const viewEntries = await listEntries(viewer);
      expect(viewEntries).toHaveLength(moves.length + 1);
      expect(viewEntries).toEqual(await listEntries(undefined));
    }),
  );
});

test('a view marks exactly the mismatches among its errors, each on the shot that it concerns', async () => {
  const moveArbitrary = fc.constantFrom(...SHOTS, ...SHOTS.map((cell) => `${cell}=sunk`), 'undo', ILLEGAL_MOVE);
  await fc.assert(
    fc.asyncProperty(fc.array(moveArbitrary, { minLength: 6, maxLength: 14 }), async (moves) => {
      const { errors, steps } = await renderSteps(moves, 'skip', 'p1');
      const markedSteps = steps.filter(({ flags }) => flags?.includes('mismatch'));
      expect(markedSteps.map(({ lines }) => lines[1])).toEqual(errors.map(({ message }) => message));
      for (const { lines } of markedSteps) {
        const [shotLine, message] = lines;
        expect(shotLine).toContain(`: ${message.split(':')[0]} - `);
      }
    }),
  );
});
