import { describe, expect, test } from 'vitest';
import { getShotResults } from '../../support/games.ts';
import { filterEvents, getErrorCodes, getPlayerValues, runScript } from '../../support/scripted-games.ts';
import { AMPLE_COINS, createRoyaleConfig, getEventPlayers, THREE_FLEETS, TWO_FLEETS } from './support.ts';

describe('power-ups', () => {
  test.for([
    { line: 'sweep', cost: 5, nextPlayer: 'ann' },
    { line: 'multishot C3 C4', cost: 10, nextPlayer: 'bob' },
    { line: 'shield C3', cost: 10, nextPlayer: 'ann' },
    { line: 'move A0 C3', cost: 15, nextPlayer: 'ann' },
    { line: 'vessel C3', cost: 20, nextPlayer: 'ann' },
  ])('$line costs exactly $cost coins, and $nextPlayer moves next', async ({ line, cost, nextPlayer }) => {
    const game = await runScript(createRoyaleConfig(TWO_FLEETS, { startingCoins: cost }), line);
    expect(game.result.players[0].coins).toBe(0);
    expect(getEventPlayers(game, 'turn').at(-1)).toBe(nextPlayer);
    expect(getErrorCodes(await runScript(createRoyaleConfig(TWO_FLEETS, { startingCoins: cost - 1 }), line))).toEqual([
      'too-few-coins',
    ]);
  });

  test('a purchase reduces coins but not score', async () => {
    const game = await runScript(createRoyaleConfig(TWO_FLEETS, { costs: { shield: 3 } }), 'J9 C3 shield A0');
    expect(game.result.players[0]).toMatchObject({ score: 10, coins: 7 });
  });

  test.for([
    { cell: 'H7', sweepRadius: 2, nearby: true },
    { cell: 'G9', sweepRadius: 2, nearby: true },
    { cell: 'F9', sweepRadius: 2, nearby: false },
    { cell: 'I6', sweepRadius: 2, nearby: false },
    { cell: 'I6', sweepRadius: 3, nearby: true },
    { cell: 'I8', sweepRadius: 0, nearby: false },
    { cell: 'A1', sweepRadius: 2, nearby: false },
  ])('a sweep at $cell with radius $sweepRadius reports nearby: $nearby', async ({ cell, sweepRadius, nearby }) => {
    for (const ships of [2, 100]) {
      const game = await runScript(
        createRoyaleConfig(TWO_FLEETS, { ...AMPLE_COINS, sweepRadius, ships, prepSeconds: 1 }),
        `wait 1, sweep ${cell}`,
      );
      expect(filterEvents(game, 'shot'), `with the rule ships: ${ships}`).toMatchObject([{ result: 'miss', nearby }]);
    }
  });

  test('a sweep stays active through a blocked pick and a hit, and reports on the next miss only', async () => {
    const game = await runScript(createRoyaleConfig(TWO_FLEETS, AMPLE_COINS), [
      'ann: C3',
      'bob: shield J9, C3',
      'sweep J9 C4 J9 C5 H8 C6 H7',
    ]);
    const picks = filterEvents(game, 'shot').filter(({ player }) => player === 'ann');
    expect(picks.map(({ result, nearby }) => nearby ?? result)).toEqual(['miss', 'blocked', 'hit', true, 'miss']);
  });

  test('the second pick of a multishot is not played if the first ends the game', async () => {
    const game = await runScript(createRoyaleConfig(['A0', 'J9'], AMPLE_COINS), 'multishot J9 C3');
    expect([getShotResults(game), game.result.winner]).toEqual([['hit'], 'ann']);
  });

  test('a shield absorbs one pick, which counts as a shot and may be repeated', async () => {
    const game = await runScript(
      createRoyaleConfig(['A0 A0', 'J9 I9'], { ...AMPLE_COINS, stacking: true }),
      'shield A0, C3 A0 C4 A0',
    );
    expect(getShotResults(game)).toEqual(['miss', 'blocked', 'miss', 'hit']);
    expect(game.result.players[1]).toMatchObject({ shots: 2, hits: 1, score: 20 });
  });

  test('a shield on a shared cell protects only its buyer, and the pick may be repeated', async () => {
    const config = createRoyaleConfig(['E4 A0', 'J9 I9', 'E4 F4'], AMPLE_COINS);
    const game = await runScript(config, 'shield E4, C3 E4');
    expect([getShotResults(game), getPlayerValues(game, 'afloat')]).toEqual([
      ['miss', 'hit'],
      [2, 2, 1],
    ]);
    expect(getPlayerValues(await runScript(config, 'shield E4, C3 E4 C3 C4 E4'), 'score')).toEqual([0, 20, 0]);
  });

  test("a shield is not consumed by a pick that would destroy none of its buyer's ships", async () => {
    const game = await runScript(createRoyaleConfig(TWO_FLEETS, AMPLE_COINS), ['shield C3, C3 C3', 'vessel C3, C4 C3']);
    expect(getShotResults(game)).toEqual(['miss', 'miss', 'miss', 'blocked']);
  });

  test('a move relocates one ship of a stack, but not the shield', async () => {
    const game = await runScript(
      createRoyaleConfig(['A0 A0', 'J9 I9'], { ...AMPLE_COINS, stacking: true }),
      'shield A0 move A0 C3 D5 C3 D6 A0',
    );
    expect(getShotResults(game)).toEqual(['miss', 'hit', 'miss', 'blocked']);
    expect(getPlayerValues(game, 'afloat')).toEqual([1, 2]);
  });

  test('a purchased vessel keeps its owner in the game', async () => {
    const game = await runScript(createRoyaleConfig(['A0', 'J9'], AMPLE_COINS), 'vessel C3, D5 A0');
    expect([game.result.status, getPlayerValues(game, 'afloat')]).toEqual(['unfinished', [1, 1]]);
  });

  test.for(['shield C3', 'vessel C3', 'move A0 C3'])('"%s" reopens C3 for every player', async (line) => {
    const game = await runScript(createRoyaleConfig(THREE_FLEETS, AMPLE_COINS), ['C3 C3 C3', line, 'C3 C3 C3']);
    expect([getErrorCodes(game), getEventPlayers(game, 'reopened')]).toEqual([[], ['ann', 'bob', 'cy']]);
  });

  test('a move also reopens its source cell', async () => {
    expect(getErrorCodes(await runScript(createRoyaleConfig(TWO_FLEETS, AMPLE_COINS), 'A0 C3 move A0 D5 A0'))).toEqual(
      [],
    );
  });
});
