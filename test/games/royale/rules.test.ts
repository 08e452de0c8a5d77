import { describe, expect, test } from 'vitest';
import { getShotResults } from '../../support/games.ts';
import { filterEvents, getErrorCodes, getPlayerValues, runScript } from '../../support/scripted-games.ts';
import { AMPLE_COINS, createRoyaleConfig, getEventPlayers, THREE_FLEETS, TWO_FLEETS } from './support.ts';

describe('picks', () => {
  test('the turn passes to the next player after both a hit and a miss', async () => {
    expect(getEventPlayers(await runScript(createRoyaleConfig(THREE_FLEETS), 'J9 C3 C3 C4'), 'shot')).toEqual([
      'ann',
      'bob',
      'cy',
      'ann',
    ]);
  });

  test("a pick destroys every opponent's ship in the cell, and none of the shooter's", async () => {
    const game = await runScript(
      createRoyaleConfig(['E4 A0 A1', 'E4 E4 B0', 'E4 C0 C1'], { stacking: true, pointsPerShip: 7 }),
      'E4',
    );
    expect(getPlayerValues(game, 'afloat')).toEqual([3, 1, 2]);
    expect(game.result.players[0]).toMatchObject({ shots: 1, hits: 1, score: 21, coins: 21 });
  });

  test("a pick at the shooter's own ship, or at a destroyed ship, is a miss", async () => {
    expect(getShotResults(await runScript(createRoyaleConfig(THREE_FLEETS), 'A0 A0 A0'))).toEqual([
      'miss',
      'hit',
      'miss',
    ]);
  });

  test('the last remaining player wins regardless of score, and equal scores share a rank', async () => {
    const game = await runScript(createRoyaleConfig(['A0', 'B0', 'C0', 'D0']), ['C0 D0 J9', 'bob: leave', 'ann: J8']);
    expect(game.result).toMatchObject({ status: 'won', winner: 'ann', unplayed: 1 });
    expect(getPlayerValues(game, 'rank')).toEqual([1, 1, 3, 3]);
  });

  test('players are ranked in an unfinished game', async () => {
    const game = await runScript(createRoyaleConfig(THREE_FLEETS), 'C3 A0 quit');
    expect([game.result.status, getPlayerValues(game, 'rank')]).toEqual(['unfinished', [2, 1, 2]]);
  });

  test('the turn order skips an eliminated player', async () => {
    expect(getEventPlayers(await runScript(createRoyaleConfig(['A0', 'B0', 'C0']), 'B0 J9 J9'), 'shot')).toEqual([
      'ann',
      'cy',
      'ann',
    ]);
  });
});

describe('the clock', () => {
  test.for([
    { line: 'wait 29', timedOut: [], secondsLeft: 1 },
    { line: 'wait 29, wait 1', timedOut: ['ann'], secondsLeft: 30 },
    { line: 'wait 60', timedOut: ['ann', 'bob'], secondsLeft: 30 },
    { line: 'wait 20, wait 45', timedOut: ['ann', 'bob'], secondsLeft: 25 },
    { line: 'wait 100', timedOut: ['ann', 'bob', 'cy'], secondsLeft: 20 },
    { line: 'wait 29, C3, wait 29', timedOut: [], secondsLeft: 1 },
    { line: 'wait 20, sweep, wait 10', timedOut: ['ann'], secondsLeft: 30 },
  ])('$line times out $timedOut and leaves $secondsLeft seconds', async ({ line, timedOut, secondsLeft }) => {
    const game = await runScript(createRoyaleConfig(THREE_FLEETS, AMPLE_COINS), line);
    expect(getEventPlayers(game, 'timeout')).toEqual(timedOut);
    expect(game.events.at(-1).secondsLeft).toBe(secondsLeft);
  });
});

describe('leaving', () => {
  test("passes the turn and resets the clock on the player's own turn", async () => {
    const game = await runScript(createRoyaleConfig(THREE_FLEETS), ['wait 20', 'ann: leave']);
    expect(game.events.at(-1)).toEqual({ type: 'turn', player: 'bob', secondsLeft: 30 });
  });

  test("removes the ships but keeps the turn and the clock on another player's turn", async () => {
    const game = await runScript(createRoyaleConfig(THREE_FLEETS), ['wait 20', 'bob: leave', 'wait 9', 'J9']);
    expect(filterEvents(game, 'clock').at(-1).secondsLeft).toBe(1);
    expect(getShotResults(game)).toEqual(['miss']);
    expect(getEventPlayers(game, 'turn')).toEqual(['ann', 'cy']);
  });

  test('has no effect for an eliminated player', async () => {
    const config = createRoyaleConfig(['A0', 'B0', 'C0']);
    expect(await runScript(config, ['B0', 'bob: leave'])).toEqual(await runScript(config, 'B0'));
  });

  test('ends the preparation if nobody else has ships to place', async () => {
    expect(getEventPlayers(await runScript(createRoyaleConfig(['A0', '', 'C0']), 'bob: leave'), 'turn')).toEqual([
      'ann',
    ]);
  });
});

test.for([
  { setup: 'C3 C3', line: 'C3', code: 'repeat-shot' },
  { setup: '', line: 'K0', code: 'off-board' },
  { setup: '', line: 'bob: C3', code: 'out-of-turn' },
  { setup: '', line: 'bob: sweep', code: 'out-of-turn' },
  { setup: '', line: 'place C3', code: 'wrong-phase' },
  { setup: '', line: 'ann: create north', code: 'bad-room' },
  { setup: 'sweep', line: 'sweep', code: 'already-bought' },
  { setup: 'shield C3', line: 'shield C3', code: 'already-bought' },
  { setup: '', line: 'multishot J9 J9', code: 'repeat-shot' },
  { setup: 'C3 C3', line: 'multishot J9 C3', code: 'repeat-shot' },
  { setup: '', line: 'multishot J9 K0', code: 'off-board' },
  { setup: '', line: 'move J9 C3', code: 'no-ship-there' },
  { setup: '', line: 'move A0 A0', code: 'cell-taken' },
  { setup: '', line: 'move A0 B0', code: 'cell-taken' },
  { setup: '', line: 'vessel A0', code: 'cell-taken' },
])('rejects $line after $setup with $code, and changes neither state nor coins', async ({ setup, line, code }) => {
  const aborted = await runScript(createRoyaleConfig(TWO_FLEETS, AMPLE_COINS), [setup, line]);
  expect([getErrorCodes(aborted), aborted.result.status, aborted.exitCode]).toEqual([[code], 'aborted', 4]);

  const lenientConfig = createRoyaleConfig(TWO_FLEETS, { ...AMPLE_COINS, illegalMoves: 'skip' });
  const skipped = await runScript(lenientConfig, [setup, line, 'J9']);
  const events = skipped.events.filter(({ type }) => type !== 'illegal');
  expect({ ...skipped, events }).toEqual(await runScript(lenientConfig, [setup, 'J9']));
});
