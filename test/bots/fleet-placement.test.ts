import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { compare, render, run } from '../../src/index.ts';
import { createBotModuleSource, LONG_TIMEOUT_OPTIONS } from '../support/bots.ts';
import { filterEvents } from '../support/games.ts';
import { createWorkspace } from '../support/workspace.ts';

const GAME_OPTIONS = {
  preset: 'classic',
  size: '4x4',
  fleet: '0,0,1,1,0',
  players: ['a', 'b'],
  rule: ['placing=own'],
  seed: 1,
};
const CORNER_FLEET = ['B4-D4', { at: 'D2', direction: 'down', size: 2 }];
const CORNER_CELLS = ['B4', 'C4', 'D4', 'D2', 'D3'];

/** Returns a strategy that places `fleet`, fires in row-major order, and appends each message to `messages`. */
function createPlacingBot(fleet, messages = []) {
  return ({ board }) => {
    let cell = 0;
    return {
      observe: (event) => messages.push(event),
      place(turn) {
        messages.push(turn);
        return fleet;
      },
      move: () => ({ x: cell % board.columns, y: Math.floor(cell++ / board.columns) }),
    };
  };
}

const getShipCells = ({ events }, player) =>
  events.find((event) => event.type === 'layout' && event.player === player).ships.flatMap(({ cells }) => cells);

test('a program and a module place their fleets, and a save holds them', async () => {
  const workspace = createWorkspace({
    'bot.js': createBotModuleSource().replace('move()', `place: () => ${JSON.stringify(CORNER_FLEET)}, move()`),
    'bot.sh': `#!/bin/sh\nwhile read -r line; do case $line in *'"expects":"fleet"'*) echo '["A1-A3", "C1 C2"]';; *expects*) echo A1;; esac; done`,
  });
  const options = { folder: workspace.directory, botTimeout: 30_000 };
  const game = await run({ ...GAME_OPTIONS, ...options, strategy: ['a=bot.js', 'b=bot.sh'], save: 'save.yaml' });
  expect([getShipCells(game, 'a'), getShipCells(game, 'b')]).toEqual([CORNER_CELLS, ['A1', 'A2', 'A3', 'C1', 'C2']]);
  expect((await run({ ...options, load: 'save.yaml', bot: ['bot.js', 'bot.sh'] })).events).toEqual(game.events);
});

test('a seat keeps its random layout if place() returns "random" or is missing, or the strategy is a built-in', async () => {
  const botWithoutPlace = (start) => ({ move: createPlacingBot()(start).move });
  const randomCells = getShipCells(await run({ ...GAME_OPTIONS, rule: [] }), 'a');
  for (const a of [createPlacingBot('random'), botWithoutPlace, 'density'])
    expect(getShipCells(await run({ ...GAME_OPTIONS, strategy: { a } }), 'a')).toEqual(randomCells);
});

test('place() is not called for a player with a layout, or without placing=own', async () => {
  const messages = [];
  const strategy = { a: createPlacingBot(CORNER_FLEET, messages) };
  await run({
    ...GAME_OPTIONS,
    strategy,
    config: { players: [{ name: 'a', ships: ['A1-C1', 'A3-B3'] }, { name: 'b' }] },
  });
  await run({ ...GAME_OPTIONS, strategy, rule: [] });
  expect(messages.map(({ type }) => type)).toContain('shot');
  expect(messages.filter(({ expects }) => expects)).toEqual([]);
});

test.for([
  [['A1-C1', 'A1-A2'], /overlap/],
  [['A1-C1'], /missing 1 Destroyer/],
  [['A1-C1', 'D4-E4'], /E4/],
  ['B2', /neither a JSON list/],
])('the fleet %j forfeits, and the opponent receives only the kind of forfeit', async ([fleet, cause]) => {
  const messages = [];
  const options = {
    ...GAME_OPTIONS,
    strategy: { a: createPlacingBot(CORNER_FLEET, messages), b: createPlacingBot(fleet) },
  };
  const { errors, exitCode } = await run(options);
  expect({ exitCode, errors }).toMatchObject({
    exitCode: 4,
    errors: [{ message: expect.stringMatching(/^b forfeits: illegal fleet: /) }],
  });
  expect(errors[0].message).toMatch(cause);
  expect(messages.find(({ type }) => type === 'forfeit').reason).toBe('illegal fleet');
  expect((await render({ ...options, format: 'html', explain: true })).text).toContain('illegal fleet');
});

test('any reply of place() is a fleet or a forfeit', () =>
  fc.assert(
    fc.property(
      fc.oneof(fc.anything(), fc.array(fc.oneof(fc.constantFrom(...CORNER_FLEET), fc.anything()))),
      async (fleet) => {
        expect([0, 4]).toContain((await run({ ...GAME_OPTIONS, strategy: { a: createPlacingBot(fleet) } })).exitCode);
      },
    ),
  ));

test('rejects placing=own in a solo game', async () => {
  expect(await run({ preset: 'solo', rule: GAME_OPTIONS.rule })).toMatchObject({ exitCode: 3 });
});

test('head to head, each bot plays with its own fleet from both seats', async () => {
  const bot = { hidden: createPlacingBot(CORNER_FLEET), open: createPlacingBot(['A1-C1', 'D1-D2']) };
  const { summary } = await compare({ ...LONG_TIMEOUT_OPTIONS, ...GAME_OPTIONS, games: 3, bot });
  expect(summary).toMatchObject([{ wins: 6 }, { wins: 0 }]);
});

test.for([
  ['6x6', 8],
  ['5x7', 4],
])('on %s with placing=own, density opens with each of the %i board symmetries', async ([size, symmetryCount]) => {
  const openings = new Set();
  for (let seed = 1; seed <= 40; seed++) {
    const game = await run({
      ...GAME_OPTIONS,
      size,
      seed,
      strategy: { a: 'density', b: createPlacingBot(CORNER_FLEET) },
    });
    const shots = filterEvents(game, 'shot').filter(({ player }) => player === 'a');
    const cells = shots.map(({ cell }) => cell);
    openings.add(cells.slice(0, 5).join());
  }
  expect(openings.size).toBe(symmetryCount);
});

test.for(['salvo=2', 'torpedoes=1', 'recovery=true', 'revealBorder=true'])(
  'density keeps its win rate with placing=own under %s',
  async (rule) => {
    const options = {
      preset: 'classic',
      rule: [rule, 'touching=none'],
      strategies: ['density', 'hunt'],
      versus: true,
      games: 40,
      seed: 1,
    };
    const getWinRate = async (...extraRules) =>
      (await compare({ ...options, rule: [...options.rule, ...extraRules] })).summary[0].win_rate;
    expect(await getWinRate('placing=own')).toBeGreaterThan((await getWinRate()) - 0.2);
  },
);
