import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { CandidatePool } from '../../src/strategies/royale/candidate-pool.ts';

const stepArbitrary = fc.record({
  action: fc.constantFrom('setPriority', 'setPriority', 'setPriority', 'refill', 'removeAt', 'removeAt', 'reset'),
  index: fc.nat(),
  priority: fc.constantFrom(-1, 0, 0.5, 1),
});

test('the pool equals an array of the cells that had the highest priority at the last refill', () =>
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 20 }),
      fc.array(stepArbitrary, { minLength: 40, maxLength: 60 }),
      (cellCount, steps) => {
        const pool = new CandidatePool(cellCount);
        const priorities = Array(cellCount).fill(0);
        let expectedCells = [];
        for (const { action, index, priority } of steps) {
          if (action === 'setPriority') {
            pool.setPriority(index % cellCount, priority);
            priorities[index % cellCount] = priority;
          } else if (action === 'reset') {
            pool.reset(priority);
            priorities.fill(priority);
            expectedCells = [];
          } else if (action === 'refill') {
            pool.refill();
            expectedCells = [...priorities.keys()].filter((cell) => priorities[cell] === Math.max(...priorities));
            expect(pool.maxPriority).toBe(Math.max(...priorities));
          } else if (expectedCells.length > 0) {
            pool.removeAt(index % expectedCells.length);
            expectedCells[index % expectedCells.length] = expectedCells.at(-1);
            expectedCells.pop();
          }
          expect(Array.from({ length: pool.size }, (_, poolIndex) => pool.getCell(poolIndex))).toEqual(expectedCells);
        }
      },
    ),
  ));
