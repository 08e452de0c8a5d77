import { describe, expect, test } from 'vitest';
import { filterEvents, runScript } from '../../support/scripted-games.ts';
import { createDirectDamageRules, createSkirmishConfig } from './support.ts';

const POINT_RULES = { percent: 'points' };

/**
 * Plays one day on which blue shells `shelledCells` and every other cannon misses. Then checks the health of each of
 * `greenShips` that is still afloat. The parameter is one row of the tables below.
 */
async function expectGreenHealth([_title, greenShips, shelledCells, rules, expectedHealth]) {
  const shipCount = greenShips.split(' ').length;
  const blueShips = ['B8', 'D8', 'F8'].slice(0, shipCount).join(' ');
  const targets = shelledCells.split(' ').filter(Boolean);
  // J5 and J2 are out of splash range of every ship.
  const greenAim = Array(shipCount).fill('J5');
  const blueAim = Array.from({ length: shipCount }, (_, index) => targets[index] ?? 'J2');
  const lines = [`green: aim ${greenAim.join(' ')}`, `blue: aim ${blueAim.join(' ')}`, 'fire'];

  const [day] = filterEvents(await runScript(createSkirmishConfig(greenShips, blueShips, rules), lines), 'day');
  const actualHealth = day.ships.filter(({ player }) => player === 'green').map(({ health }) => health);
  expect(actualHealth).toEqual(expectedHealth.map((health) => expect.closeTo(health, 8)));
}

describe('shell damage', () => {
  test.for([
    ['a direct hit takes 40%, and the ship repairs 5%', 'E2', 'E2', {}, [60 * 1.05]],
    ['a shell beside a ship takes 25%', 'E2', 'E3', {}, [75 * 1.05]],
    ['a shell diagonal to a ship takes 10%', 'E2', 'D1', {}, [90 * 1.05]],
    ['a shell two cells away takes nothing, and health stops at 100', 'E2', 'E4', {}, [100]],
    ['splash does not wrap around the board', 'A3', 'J2', {}, [90 * 1.05]],
    ['shells compound, and a ship below 50 loses 10%', 'E2 B2', 'E2 E2', {}, [36 * 0.9, 100]],
    ['points: a direct hit takes 40 and an adjacent shell 25', 'E2 G2', 'E2 G1', POINT_RULES, [65, 80]],
    ['points: a diagonal shell takes 10', 'E2', 'D1', POINT_RULES, [95]],
  ])('%s', expectGreenHealth);
});

describe('reef damage', () => {
  test.for([
    ['the reef takes 10% on each edge', 'E0 A2 J4', '', {}, [90 * 1.05, 90 * 1.05, 90 * 1.05]],
    ['a corner counts as two edges', 'A0 J0', '', {}, [81 * 1.05, 81 * 1.05]],
    ['points: a corner counts as two edges', 'A0', '', POINT_RULES, [85]],
    ['the center line does not count as an edge', 'E4', '', {}, [100]],
    ['reef damage applies before repair', 'E0', 'E0', createDirectDamageRules(45), [55 * 0.9 * 0.9]],
  ])('%s', expectGreenHealth);
});

describe('repair, decay and sinking', () => {
  test.for([
    ['health of exactly 50 neither repairs nor decays', 'E2', 'E2', createDirectDamageRules(50), [50]],
    ['health just above 50 repairs', 'E2', 'E2', createDirectDamageRules(49.999), [50.001 * 1.05]],
    ['health just below 50 decays', 'E2', 'E2', createDirectDamageRules(50.001), [49.999 * 0.9]],
    ['health 1e-10 above 50 counts as 50', 'E2', 'E2', createDirectDamageRules(50 - 1e-10), [50]],
    ['health 1e-10 below 50 counts as 50', 'E2', 'E2', createDirectDamageRules(50 + 1e-10), [50]],
    ['health of exactly 10 stays afloat', 'E2', 'E2', { ...POINT_RULES, ...createDirectDamageRules(80) }, [10]],
    [
      'health 1e-10 below 10 counts as 10',
      'E2',
      'E2',
      { ...POINT_RULES, ...createDirectDamageRules(80 + 1e-10) },
      [10],
    ],
    ['health just below 10 sinks', 'E2', 'E2', { ...POINT_RULES, ...createDirectDamageRules(80.001) }, []],
  ])('%s', expectGreenHealth);
});

describe('restocking', () => {
  test.for([
    ['a ship at exactly 75 does not restock', 'D2 E2', 'D2', {}, [60 * 1.05, 75 * 1.05]],
    [
      "a ship above 75 adds half the receiver's health, at no cost",
      'D2 E2',
      'D2',
      { damage: { side: 24 } },
      [94.5, 76 * 1.05],
    ],
    ['restocking stops at 100, before the reef', 'D0 D1', 'D0', createDirectDamageRules(20), [90 * 1.05, 100]],
    [
      'points: health stops at 0, and is restocked from there',
      'D2 E2',
      'D2 D2',
      { ...POINT_RULES, ...createDirectDamageRules(70) },
      [50, 100],
    ],
    ['the weakest neighbor receives', 'D2 C2 E2', 'C2 E2 E2', createDirectDamageRules(40), [100, 63, 54 * 1.05]],
    [
      'the first listed of two equally weak neighbors receives',
      'D2 E2 C2',
      'C2 E2',
      createDirectDamageRules(40),
      [100, 94.5, 63],
    ],
    ['a diagonal neighbor receives nothing', 'D2 E3', 'E3', createDirectDamageRules(40), [100, 63]],
    ['a neighbor with equal health receives nothing', 'D2 E2', 'D2 E2', createDirectDamageRules(20), [84, 84]],
    ['a ship receives once a day', 'C2 D2 E2', 'D2 D2', createDirectDamageRules(40), [100, 54 * 1.05, 100]],
    ['a ship that received does not give', 'C2 D2 E2', 'D2 E2 E2', createDirectDamageRules(40), [100, 94.5, 36 * 0.9]],
    ['a ship that gave does not receive', 'D2 C2 E2', 'D2 C2 C2', createDirectDamageRules(20), [84, 100, 100]],
  ])('%s', expectGreenHealth);
});
