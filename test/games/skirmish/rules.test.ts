import { describe, expect, test } from 'vitest';
import { filterEvents, getErrorCodes, getPlayerValues, runScript } from '../../support/scripted-games.ts';
import { createDirectDamageRules, createSkirmishConfig } from './support.ts';

const getTeamShots = (game, team) => filterEvents(game, 'shot').filter(({ player }) => player === team);

test('a shell never harms its own team, and an enemy never restocks', async () => {
  const game = await runScript(createSkirmishConfig('E4', 'E5'), 'green: aim J9 blue: aim E4 fire');
  expect(filterEvents(game, 'day')[0].ships).toEqual([
    { player: 'green', cell: 'E4', health: 63 },
    { player: 'blue', cell: 'E5', health: 100 },
  ]);
});

test('a shell is a hit only if it did damage', async () => {
  const config = createSkirmishConfig('B2 D2 F2', 'B7 E7 H7', { damage: { direct: 100, corner: 0 } });
  const game = await runScript(config, 'green: aim B7 B7 D6 fire');
  expect(getTeamShots(game, 'green').map(({ result }) => result)).toEqual(['hit', 'miss', 'miss']);
  expect(game.result.players[0]).toMatchObject({ shots: 3, hits: 1 });
});

describe('aiming', () => {
  const config = createSkirmishConfig('B2 D2 F2', 'B7 E7 H7');
  const getGreenTargets = (game) => getTeamShots(game, 'green').map(({ cell }) => cell);

  test('a second aim replaces the first, and the other cannons fire at the enemy half', async () => {
    const cells = getGreenTargets(await runScript(config, 'green: aim A5 A6 A7 aim J9 J9 fire'));
    expect(cells).toEqual(['J9', 'J9', expect.stringMatching(/^[A-J][5-9]$/)]);
  });

  test('an aim lasts one day', async () => {
    const unaimedTargets = getGreenTargets(await runScript(config, 'fire'));
    expect(getGreenTargets(await runScript(config, 'green: aim A5 A5 A5 forward 2'))).toEqual([
      'A5',
      'A5',
      'A5',
      ...unaimedTargets,
    ]);
  });

  test('a ship fires on the day that it sinks, and not after', async () => {
    const lines = 'green: aim B7 A9 A9 blue: aim J0 J0 J0 forward 2';
    expect(
      getPlayerValues(
        await runScript(createSkirmishConfig('B2 D2 F2', 'B7 E7 H7', createDirectDamageRules(100)), lines),
        'shots',
      ),
    ).toEqual([3 + 3, 3 + 2]);
  });

  test.for([
    ['green: aim A4', 'bad-aim'],
    ['blue: aim A5', 'bad-aim'],
    ['green: aim A5 A5 A5 A5', 'bad-aim'],
    ['green: aim K5', 'off-board'],
    ['aim A5', 'name-needed'],
    ['A5', 'move-unreadable'],
    ['forward 0', 'move-unreadable'],
  ])('rejects "%s" with %s', async ([line, code]) => {
    const game = await runScript(config, line);
    expect([getErrorCodes(game), game.exitCode]).toEqual([[code], 4]);
  });

  test('an illegal aim leaves the previous aim in effect', async () => {
    const lenientConfig = createSkirmishConfig('B2', 'B7', { illegalMoves: 'skip' });
    expect(getGreenTargets(await runScript(lenientConfig, 'green: aim J9 aim A0 fire'))).toEqual(['J9']);
  });
});

describe('end of the game', () => {
  const noDamageConfig = createSkirmishConfig('B2', 'B7', createDirectDamageRules(0));

  test.for([
    ['', 25, 'draw'],
    ['fire', 1, 'unfinished'],
    ['forward 24', 24, 'unfinished'],
    ['forward 24, fire', 25, 'draw'],
    ['forward 99', 25, 'draw'],
    ['fire, quit, fire', 1, 'unfinished'],
  ])('"%s" plays %i days and has the status %s', async ([line, days, status]) => {
    const game = await runScript(noDamageConfig, line);
    expect([filterEvents(game, 'day').length, game.result.status]).toEqual([days, status]);
  });

  test.for([
    ['green: aim B7 blue: aim J0', 'won', 'green'],
    ['green: aim J9 blue: aim B2', 'won', 'blue'],
    ['green: aim B7 blue: aim B2', 'draw', null],
  ])('"%s" sinks a last ship and ends the game that day as %s', async ([aims, status, winner]) => {
    const { result } = await runScript(createSkirmishConfig('B2', 'B7', createDirectDamageRules(100)), [
      aims,
      'fire fire',
    ]);
    expect(result).toMatchObject({ status, winner, unplayed: 1 });
  });

  test('the team with more ships wins after the last day, regardless of health', async () => {
    const game = await runScript(
      createSkirmishConfig('B2 E2', 'B7 E7', { days: 1, ...createDirectDamageRules(80) }),
      'green: aim B7 B7 blue: aim B2 E2 fire',
    );
    expect([game.result.winner, getPlayerValues(game, 'afloat')]).toEqual(['green', [2, 1]]);
  });
});

describe('setup', () => {
  test('green holds the top half, in whichever order the teams are listed', async () => {
    const config = createSkirmishConfig('B2', 'B7');
    const game = await runScript({ ...config, players: config.players.toReversed() }, 'quit');
    expect([getErrorCodes(game), getPlayerValues(game, 'name')]).toEqual([[], ['green', 'blue']]);
  });

  test.for([
    ['an odd number of rows', { preset: 'skirmish', board: { rows: 9 } }, 'wrong-value'],
    ['more ships than a half holds', { preset: 'skirmish', rules: { ships: 51 } }, 'wrong-value'],
    ['three teams', { preset: 'skirmish', players: ['green', 'blue', 'red'] }, 'wrong-value'],
    ['green in the bottom half', createSkirmishConfig('A5', 'B7'), 'ship-out-of-bounds'],
    ['blue in the top half', createSkirmishConfig('A0', 'J4'), 'ship-out-of-bounds'],
    ['two ships on a cell', createSkirmishConfig('A0 A0', 'A9 B9'), 'ships-overlap'],
    ['a layout with too few ships', createSkirmishConfig('A0 B0', 'A9'), 'fleet-mismatch'],
  ])('rejects %s', async ([, config, code]) => {
    const game = await runScript(config, []);
    expect([getErrorCodes(game), game.exitCode]).toEqual([[code], 3]);
  });
});
