import { describe, expect, test } from 'vitest';
import {
  filterEvents,
  getErrorCodes,
  getLayoutLabels,
  getPlayerValues,
  runScript,
} from '../../support/scripted-games.ts';
import { createRoyaleConfig, getEventPlayers, TWO_FLEETS } from './support.ts';

describe('setup', () => {
  test('defaults to four players with five ships each', async () => {
    const game = await runScript({ preset: 'royale', seed: 1 }, []);
    expect(getPlayerValues(game, 'name')).toEqual(['p1', 'p2', 'p3', 'p4']);
    expect(getPlayerValues(game, 'afloat')).toEqual([5, 5, 5, 5]);
    expect(filterEvents(game, 'setup')[0]).toMatchObject({
      board: { rows: 10, columns: 10, origin: 0 },
      rules: {
        stacking: false,
        prepSeconds: 60,
        turnSeconds: 30,
        pointsPerShip: 10,
        startingCoins: 0,
        sweepRadius: 2,
        costs: { sweep: 5, multishot: 10, shield: 10, move: 15, vessel: 20 },
      },
    });
  });

  test.for([
    ['one player', createRoyaleConfig(['A0']), 'wrong-value'],
    ['more ships than cells', createRoyaleConfig(TWO_FLEETS, { ships: 101 }), 'wrong-value'],
    ['two ships of one player on a cell', createRoyaleConfig(['A0 A0', 'B1 B2']), 'ships-overlap'],
    ['a layout with too many ships', createRoyaleConfig(['A0 B0', 'B1'], { ships: 1 }), 'fleet-mismatch'],
    ['a ship of two cells', createRoyaleConfig(['A0-B0', 'B1']), 'ship-type'],
    ['a ship off the board', createRoyaleConfig(['K0', 'B1']), 'ship-out-of-bounds'],
  ])('rejects %s', async ([, config, code]) => {
    const game = await runScript(config, []);
    expect([getErrorCodes(game), game.exitCode]).toEqual([[code], 3]);
  });

  test('generates a layout that fills the board, or with stacking has more ships than cells', async () => {
    const config = { preset: 'royale', seed: 1, board: { rows: 2, columns: 2 }, players: ['ann', 'bob'] };
    const [fullLayout] = getLayoutLabels(await runScript({ ...config, rules: { ships: 4 } }, []));
    expect(fullLayout.split(' ').sort()).toEqual(['A0', 'A1', 'B0', 'B1']);
    const stacked = await runScript({ ...config, rules: { ships: 9, stacking: true } }, []);
    expect(getLayoutLabels(stacked)[0]).toMatch(/^[AB][01]( [AB][01]){8}$/);
  });
});

describe('preparation', () => {
  const config = createRoyaleConfig(['A0', ''], { ships: 2 });

  test('accepts placements in any player order, and starts play after the last one', async () => {
    const lines = ['bob: place C3', 'ann: place C3', 'bob: place D4'];
    expect(getEventPlayers(await runScript(config, lines.slice(0, 2)), 'turn')).toEqual([]);
    const game = await runScript(config, lines);
    expect(getEventPlayers(game, 'turn')).toEqual(['ann']);
    expect(getPlayerValues(game, 'afloat')).toEqual([2, 2]);
  });

  test('ends when the clock reaches exactly prepSeconds', async () => {
    expect(getErrorCodes(await runScript(config, ['wait 30, wait 29', 'bob: place C3']))).toEqual([]);
    expect(getErrorCodes(await runScript(config, ['bob: place C3', 'wait 30, wait 30', 'bob: place C4']))).toEqual([
      'wrong-phase',
    ]);
  });

  test('discards unplaced ships and the remainder of the wait on timeout', async () => {
    const game = await runScript(config, ['bob: place C3', 'wait 500', 'wait 29']);
    expect(getPlayerValues(game, 'afloat')).toEqual([1, 1]);
    expect(getEventPlayers(game, 'timeout')).toEqual([]);
    expect(filterEvents(game, 'clock')).toMatchObject([{ secondsLeft: 1 }]);
  });

  test('gives the first turn to the next remaining player if the first is eliminated', async () => {
    const game = await runScript(createRoyaleConfig(['', '', 'A0', 'B0']), 'wait 60');
    expect(getEventPlayers(game, 'out')).toEqual(['ann', 'bob']);
    expect(filterEvents(game, 'turn')).toMatchObject([{ player: 'cy', first: true }]);
  });

  test('declares no winner until the phase ends', async () => {
    const lines = ['bob: leave'];
    expect((await runScript(config, lines)).result.status).toBe('unfinished');
    expect((await runScript(config, [...lines, 'ann: place B1'])).result).toMatchObject({
      status: 'won',
      winner: 'ann',
    });
  });

  test('ends in a draw if no player places a ship', async () => {
    expect((await runScript(createRoyaleConfig(['', '']), 'wait 60')).result).toMatchObject({
      status: 'draw',
      winner: null,
    });
  });

  test.for([
    ['ann: B2', 'wrong-phase'],
    ['ann: sweep', 'wrong-phase'],
    ['place B2', 'name-needed'],
    ['ann: place A0', 'cell-taken'],
    ['ann: place K0', 'off-board'],
    ['ann: place B1, place B2', 'wrong-phase'],
  ])('rejects "%s" with %s', async ([line, code]) => {
    expect(getErrorCodes(await runScript(config, line))).toEqual([code]);
  });
});
