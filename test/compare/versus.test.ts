import { describe, expect, test } from 'vitest';
import { renderTextReport } from '../../src/compare/report/text.ts';
import { compare } from '../../src/index.ts';
import { createBotModuleSource, parseCsvRows } from '../support/bots.ts';
import { createWorkspace } from '../support/workspace.ts';
import { computeMean } from './helpers.ts';

describe('head-to-head comparison', () => {
  test('plays each game number from both seats, and the reports match games.csv', async () => {
    const workspace = createWorkspace();
    await workspace.runCli('compare --versus --strategies random,parity,density --games 60 --seed 1 --out out');
    const games = parseCsvRows(workspace.readFile('out/games.csv'));
    // 60 game numbers, 3 pairs, 2 seat orders, and one row per seat.
    expect(games).toHaveLength(60 * 3 * 2 * 2);
    const countWins = (strategy, opponent) =>
      games.filter((row) => row.strategy === strategy && row.opponent === opponent && row.status === 'won').length;
    const pair = parseCsvRows(workspace.readFile('out/pairs.csv'))[2];
    const parityWins = countWins('parity', 'density');
    const densityWins = countWins('density', 'parity');
    expect(parityWins + densityWins).toBe(120);
    expect(pair).toMatchObject({
      a_wins: parityWins,
      b_wins: densityWins,
      win_rate: expect.closeTo(parityWins / 120, 5),
      elo: expect.closeTo(400 * Math.log10(parityWins / densityWins), 4),
    });
    const summary = parseCsvRows(workspace.readFile('out/summary.csv'));
    expect(summary[1].wins).toBe(parityWins + countWins('parity', 'random'));
    expect(computeMean(summary.map(({ elo }) => elo))).toBeCloseTo(0, 4);
    for (const { elo_ci95_low, elo, elo_ci95_high } of summary) {
      expect(elo_ci95_low).toBeLessThanOrEqual(elo);
      expect(elo_ci95_high).toBeGreaterThanOrEqual(elo);
    }

    const row = games.find(
      ({ game, strategy, opponent, seat }) =>
        game === 7 && strategy === 'density' && opponent === 'parity' && seat === 1,
    );
    const replay = await workspace.runCli(
      'compare --versus --strategies density,parity --seed 1 --replay 7 --format json',
    );
    expect(JSON.parse(replay.stdout).result.players[0]).toMatchObject({ shots: row.shots, hits: row.hits });
  });

  test('treats game pairs as independent samples if only one seat has a fixed layout', async () => {
    const config = {
      preset: 'classic',
      players: [{ name: 'a', ships: ['A1-E1', 'A2-D2', 'A3-C3', 'A4-C4', 'A5-B5'] }, 'b'],
    };
    const { pairs } = await compare({ config, versus: true, strategies: ['density', 'random'], games: 50, seed: 1 });
    expect(pairs[0].p_value).toBeLessThan(0.001);
  });

  test("uses the config's strategies unless the strategies option is set", async () => {
    const players = [
      { name: 'a', strategy: 'parity' },
      { name: 'b', strategy: 'hunt' },
    ];
    const options = { config: { preset: 'classic', players }, versus: true, games: 1 };
    const listParticipants = async (overrides) =>
      (await compare({ ...options, ...overrides })).summary.map(({ strategy }) => strategy);
    expect(await listParticipants()).toEqual(['parity', 'hunt']);
    expect(await listParticipants({ strategies: ['random', 'density'] })).toEqual(['random', 'density']);
  });

  test('ties two identical bots, because each layout stays with its seat', async () => {
    const { directory } = createWorkspace({ 'a.js': createBotModuleSource(), 'b.js': createBotModuleSource() });
    const { pairs } = await compare({
      versus: true,
      strategies: ['a.js', 'b.js'],
      games: 10,
      seed: 1,
      folder: directory,
    });
    expect(pairs[0]).toMatchObject({ a_wins: 10, b_wins: 10, elo: 0, p_value: 1 });
  });

  test('--against plays only the pairs with that strategy, with the same results as a round robin', async () => {
    const options = { strategies: ['hunt', 'density'], games: 40, seed: 1 };
    const againstOne = await compare({ ...options, against: 'parity' });
    const roundRobin = await compare({ ...options, strategies: ['hunt', 'density', 'parity'], versus: true });
    const getPairWins = ({ strategy_a, strategy_b, a_wins }) => [strategy_a, strategy_b, a_wins];
    expect(againstOne.pairs.map(getPairWins)).toEqual(roundRobin.pairs.slice(1).map(getPairWins));
    expect(renderTextReport(againstOne).match(/^\w+(?= +\d)/gm)).toEqual(['density', 'parity', 'hunt']);
  });

  test('ranks a bot that always forfeits below one that always loses, and omits its verdict', async () => {
    const bot = { dead: () => ({ move: () => 'ahoy' }), weak: () => ({ move: () => 'A1' }) };
    const report = renderTextReport(await compare({ bot, against: 'density', games: 12, seed: 1 }));
    expect(report.match(/^\w+(?= +\d)/gm)).toEqual(['density', 'weak', 'dead']);
    expect(report.match(/(?<=is better than )\w+/g)).toEqual(['weak']);
  });
});
