import * as fc from 'fast-check';

/** Returns a config without drift. The fleets `green` and `blue` are written as `'A0 B1'`. */
export function createSkirmishConfig(green, blue, rules = {}) {
  const players = Object.entries({ green, blue }).map(([name, fleet]) => ({ name, ships: fleet.split(' ') }));
  return { preset: 'skirmish', seed: 1, rules: { ships: players[0].ships.length, drift: false, ...rules }, players };
}

/** Returns rules without splash damage, so that each shell affects at most one ship. */
export const createDirectDamageRules = (direct) => ({ damage: { direct, side: 0, corner: 0 } });

const damageArbitrary = fc.constantFrom(0, 10, 25, 40, 100);

/** Configs with any rules on a small board, from one ship for each team to a ship in every cell. */
export const gameArbitrary = fc
  .record({ rowsPerTeam: fc.integer({ min: 1, max: 3 }), columns: fc.integer({ min: 1, max: 5 }) })
  .chain(({ rowsPerTeam, columns }) =>
    fc.record({
      preset: fc.constant('skirmish'),
      seed: fc.nat(),
      board: fc.constant({ rows: 2 * rowsPerTeam, columns }),
      rules: fc.record({
        ships: fc.integer({ min: 1, max: rowsPerTeam * columns }),
        days: fc.integer({ min: 1, max: 20 }),
        drift: fc.boolean(),
        percent: fc.constantFrom('relative', 'points'),
        damage: fc.record({ direct: damageArbitrary, side: damageArbitrary, corner: damageArbitrary }),
      }),
    }),
  );
