import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ConflictBitset } from '../../src/explain/conflict-bitset.ts';
import { enumerateCandidates } from '../../src/explain/evidence.ts';

const FLEET = [
  { name: 'Long', size: 3, count: 1 },
  { name: 'Absent', size: 2, count: 0 },
  { name: 'Dot', size: 1, count: 2 },
];

const sampleArbitrary = fc.record({
  rows: fc.integer({ min: 3, max: 8 }),
  columns: fc.integer({ min: 3, max: 8 }),
  touching: fc.constantFrom('allowed', 'corners', 'none'),
  shipIndexes: fc.array(fc.nat(), { minLength: 1, maxLength: 5 }),
});

const filterLegal = (candidates, ships) =>
  candidates.filter(
    ({ cells }) => !ships.some(({ blockedCells }) => cells.some((cell) => blockedCells.includes(cell))),
  );

test('the selections equal the candidates that cover no blocked cell', () =>
  fc.assert(
    fc.property(sampleArbitrary, ({ rows, columns, touching, shipIndexes }) => {
      const candidates = enumerateCandidates({ board: { rows, columns }, fleet: FLEET, rules: { touching } });
      const candidatesByType = FLEET.map((_, index) => candidates.filter(({ typeIndex }) => typeIndex === index));
      const ships = shipIndexes.map((index) => candidates[index % candidates.length]);
      const conflicts = new ConflictBitset(candidatesByType, candidates.length);
      for (const ship of [candidates[0], candidates[0]]) conflicts.addShip(ship);
      conflicts.removeAllShips();
      for (const ship of ships) conflicts.addShip(ship);

      for (const [typeIndex, typeCandidates] of candidatesByType.entries()) {
        const legalCount = conflicts.selectLegal(typeIndex);
        const selected = Array.from({ length: legalCount }, (_, index) => conflicts.getSelected(index));
        expect(selected).toEqual(filterLegal(typeCandidates, ships));
      }

      const [movedShip, ...otherShips] = ships;
      const alternatives = filterLegal(candidatesByType[movedShip.typeIndex], otherShips);
      const totalById = new Float64Array(candidates.length);
      expect(conflicts.selectAlternatives(movedShip)).toBe(alternatives.length);
      conflicts.addToSelected(totalById, 0.5);
      expect([...totalById]).toEqual(candidates.map((candidate) => (alternatives.includes(candidate) ? 0.5 : 0)));
    }),
  ));
