import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compare } from '../../src/index.ts';
import { loadGame } from '../../src/input/config/load.ts';
import { Notation } from '../../src/input/moves/notation.ts';
import { Forfeit } from '../../src/strategies/forfeit.ts';
import { parseMoveReply } from '../../src/strategies/move-reply.ts';
import {
  createBotModuleSource,
  getMockBotCommand,
  LONG_TIMEOUT_OPTIONS,
  parseCsvRows,
  ROW_MAJOR_ORDER,
} from '../support/bots.ts';
import { createWorkspace, PROJECT_ROOT } from '../support/workspace.ts';
import { expectEqualScores } from './support.ts';

const EXAMPLE_BOT_PATH = join(PROJECT_ROOT, 'configs/examples/bot.js');

test('a program, a module and a firing order with the same shots have the same scores', async () => {
  const { directory } = createWorkspace({ 'order.txt': ROW_MAJOR_ORDER, 'bot.js': createBotModuleSource() });
  const { details } = await compare({
    ...LONG_TIMEOUT_OPTIONS,
    games: 30,
    folder: directory,
    strategies: ['order.txt', './bot.js'],
    bot: [`mock=${getMockBotCommand()}`],
  });
  expect(details.map(({ strategy }) => strategy)).toEqual(['order.txt', './bot.js', 'mock']);
  expectEqualScores(details, 3);
});

test('a module that prints or mutates its start message does not affect the results', async () => {
  const noisySource = createBotModuleSource(
    'console.log("B2"); process.getBuiltinModule("fs").writeSync(1, "x"); start.fleet.length = 0; start.rules.shotLimit = 3;',
  );
  const workspace = createWorkspace({ 'noisy.js': noisySource, 'quiet.js': createBotModuleSource() });
  const { stdout, stderr } = await workspace.runCli(
    'compare noisy.js quiet.js --games 5 --seed 1 --format csv --bot-timeout 30000',
  );
  const [noisyRow, { strategy: _, ...quietScores }] = parseCsvRows(stdout);
  expect(noisyRow).toMatchObject({ ...quietScores, finished: 5 });
  expect(stderr).toBe('');
});

describe('a bot receives only what its player may know', () => {
  const recordMessages = async (options) => {
    const workspace = createWorkspace();
    await compare({
      ...LONG_TIMEOUT_OPTIONS,
      seed: 123456789,
      folder: workspace.directory,
      bot: [`spy=${getMockBotCommand('spy', 'log')}`],
      ...options,
    });
    return workspace
      .readFile('log')
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  };

  test('solo messages contain neither the run seed nor a layout', async () => {
    const messages = await recordMessages({ games: 2 });
    expect(new Set(messages.map(({ type }) => type))).toEqual(new Set(['start', 'turn', 'shot', 'result']));
    expect(messages[0]).toMatchObject({
      type: 'start',
      protocol: 1,
      you: 'p1',
      board: { rows: 10 },
      rules: { touching: 'allowed' },
    });
    expect(new Set(messages.flatMap(({ seed }) => seed ?? [])).size).toBe(2);
    expect(JSON.stringify(messages)).not.toMatch(/123456789|"cells"/);
  });

  test('head to head, each process plays one game of a pair and receives only its own layout', async () => {
    const messages = await recordMessages({ games: 1, versus: true, strategies: ['hunt', 'parity'] });
    // The first process is the probe, which makes one move to check that the bot works.
    const starts = messages.filter(({ type }) => type === 'start').slice(1);
    expect(new Set(starts.map(({ pid }) => pid)).size).toBe(4);
    for (const { pid, you } of starts) {
      expect(messages.filter((line) => line.pid === pid && line.type === 'layout')).toMatchObject([{ player: you }]);
    }
  });
});

test.for(['classic', 'duel', 'challenge', 'royale', 'skirmish'])(
  'the example module plays %s without a forfeit',
  async (preset) => {
    const { summary } = await compare({
      ...LONG_TIMEOUT_OPTIONS,
      preset,
      games: 5,
      strategies: [EXAMPLE_BOT_PATH, 'random'],
    });
    expect(summary[0]).toMatchObject({ forfeits: 0 });
  },
);

test("any reply parses to a move by the bot's own player, or throws Forfeit", async () => {
  const notation = new Notation(loadGame({ preset: 'royale' }).spec);
  const moveLikeArbitrary = fc
    .array(fc.constantFrom('B2', ' ', 'T', '@', 'p2', ':', '"', '{', '}', '=', 'hit', 'move', 'wait', '1', ',', '#'))
    .map((parts) => parts.join(''));
  await fc.assert(
    fc.property(fc.oneof(moveLikeArbitrary, fc.string({ unit: 'binary' }), fc.json(), fc.anything()), (reply) => {
      try {
        return parseMoveReply(reply, { type: 'turn', player: 'p1', expects: 'shot' }, notation).player === 'p1';
      } catch (error) {
        return error instanceof Forfeit;
      }
    }),
    { numRuns: 3000 },
  );
});
