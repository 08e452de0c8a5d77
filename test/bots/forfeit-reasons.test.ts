import { expect, test } from 'vitest';
import { describeReply } from '../../src/strategies/describe-reply.ts';
import { formatStoredReason, getForfeitKind, splitForfeitReason } from '../../src/strategies/forfeit.ts';

test.for([
  [{ kind: 'time-out', detail: 'no move within 5 ms', timeoutMs: 5 }, 'time-out: no move within 5 ms'],
  [{ kind: 'illegal move', move: 'Z99', detail: 'outside the board' }, 'illegal move Z99: outside the board'],
  [{ kind: 'cannot be started', detail: 'Error: a: b', stack: 'one\n\ttwo' }, 'cannot be started: Error: a: b'],
])('the stored reason of %j parses back to its kind, reason and stack', ([failure, expectedReason]) => {
  const storedReason = formatStoredReason(failure);
  expect(getForfeitKind(storedReason)).toBe(failure.kind);
  expect(splitForfeitReason(storedReason)).toEqual({ reason: expectedReason, trace: failure.stack });
});

test.for([
  [undefined, 'undefined'],
  ['a\nb', String.raw`"a\nb"`],
  [{ x: Number.NaN, y: 0 }, '{ x: NaN, y: 0 }'],
  [{ cause: new Error('nested') }, '{ cause: Error: nested }'],
  [new Error('returned'), 'Error: returned'],
  [{ text: 'x'.repeat(100) }, `{ text: '${'x'.repeat(51)}…`],
])('the invalid reply %o is described in one short line without paths', ([reply, expectedDescription]) => {
  expect(describeReply(reply)).toBe(expectedDescription);
});
