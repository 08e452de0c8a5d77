import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compare, generate, run } from '../../../src/index.ts';
import { createSmallConfig, filterEvents, getErrorCodes, getShotResults } from '../../support/games.ts';
import { RENDER_VARIANTS, renderVisibleOutput } from '../../support/scripted-games.ts';
import { createWorkspace } from '../../support/workspace.ts';

/** Two players on 4x5, each with a Cruiser and a Patrol. ann's ships are at A1-C1 and A3-A4. */
const createDuelConfig = (rules, bobShips = ['E1-E3', 'B4-C4']) => ({
  preset: 'classic',
  board: { rows: 4, columns: 5 },
  fleet: [
    { name: 'Cruiser', size: 3 },
    { name: 'Patrol', size: 2 },
  ],
  rules,
  players: [
    { name: 'ann', ships: ['A1-C1', 'A3-A4'] },
    { name: 'bob', ships: bobShips },
  ],
});
const getVolleySizes = (game) => filterEvents(game, 'turn').map(({ shotsLeft }) => shotsLeft);

/** Plays ann with a bot that returns `botMoves` in order. `messages` holds every message that the bot received. */
async function playWithBot(config, botMoves, options) {
  const { directory, readFile } = createWorkspace({
    'bot.js': `import { appendFileSync } from 'node:fs';
      const logUrl = new URL('messages.ndjson', import.meta.url);
      const logMessage = (message) => appendFileSync(logUrl, JSON.stringify(message) + '\\n');
      const moves = ${JSON.stringify(botMoves)};
      export default () => ({
        observe: logMessage,
        move(turn) {
          logMessage(turn);
          return moves.shift();
        },
      });`,
  });
  const game = await run({ config, folder: directory, strategy: ['ann=./bot.js'], ...options });
  const messages = readFile('messages.ndjson').trim().split('\n').map(JSON.parse);
  return { game, messages, directory };
}

describe('salvo', () => {
  test('limits a volley to the cells not yet fired at, and to the shots remaining under shotLimit', async () => {
    // Twenty shots at 19 distinct cells of 25: A1 is repeated.
    const moves = ['A0 B0 A1 A1 B1 C1 D1 E1 A2 B2', 'C2 D2 E2 A3 B3 C3 D3 A4 B4 C4'];
    const unlimited = await run({ config: createSmallConfig({ salvo: 10 }), moves });
    const limited = await run({ config: createSmallConfig({ salvo: 10, shotLimit: 13 }), moves });
    expect(getVolleySizes(unlimited)).toEqual([10, 10, 25 - 19]);
    expect(getVolleySizes(limited)).toEqual([10, 3]);
  });

  test('renders the same view of an incomplete volley for any opposing layout', () =>
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom('E1', 'E2', 'B4=hit', 'C4=sunk', 'D2=miss', 'undo', 'K9'), { maxLength: 4 }),
        fc.constantFrom('', 'quit'),
        fc.constantFrom('waste', 'ignore', 'error'),
        fc.constantFrom('skip', 'abort'),
        fc.constantFrom(...RENDER_VARIANTS),
        async (moves, lastMove, repeatShots, illegalMoves, renderOptions) => {
          const renderView = (ships) =>
            renderVisibleOutput(
              createDuelConfig({ salvo: 5, repeatShots, illegalMoves }, ships),
              [...moves, lastMove],
              {
                ...renderOptions,
                view: 'ann',
              },
            );
          expect(await renderView(['E1-E3', 'B4-C4'])).toEqual(await renderView(['A1-A3', 'D2-D3']));
        },
      ),
    ));

  test("keeps a view's exit code at 0 for a failed expectation in an incomplete volley", async () => {
    const getExitCode = async (moves, view) =>
      (await run({ config: createDuelConfig({ salvo: 2 }), moves, view })).exitCode;
    expect(await getExitCode('A1=hit', 'ann')).toBe(0);
    expect(await getExitCode('A1=hit')).toBe(1);
    expect(await getExitCode('A1=hit A2', 'ann')).toBe(1);
  });

  test('shows a complete volley in a view, without its undone shots', async () => {
    const game = await run({ config: createDuelConfig({ salvo: 2 }), moves: 'E1 undo B4 C4=hit A1', view: 'ann' });
    expect(getShotResults(game)).toEqual(['hit', 'sunk']);
    expect(filterEvents(game, 'undo')).toEqual([]);
    expect(getErrorCodes(game)).toEqual(['answer-differs']);
    expect(game.result).toMatchObject({ shotsLeft: 1, players: [{ hits: 2 }, { shots: 1, hits: 0, afloat: 1 }] });
  });

  test('requests each shot from a bot, and sends the results after the last one', async () => {
    const { messages } = await playWithBot(createDuelConfig({ salvo: 3, repeatShots: 'ignore' }), [
      'B4',
      'B4',
      'C4',
      'A1',
    ]);
    const summaries = messages.flatMap(({ type, player, shotsLeft, pending, cell, result }) => {
      if (type === 'turn') return `${player} ${shotsLeft} ${pending ?? ''}`.trim();
      return type === 'shot' ? `${cell} ${result}` : [];
    });
    expect(summaries).toEqual([
      'ann 3',
      'ann 2 B4',
      'ann 2 B4',
      'ann 1 B4,C4',
      'B4 hit',
      'B4 repeat',
      'C4 sunk',
      'A1 miss',
      'bob 3',
    ]);
  });

  test('repeats the same shots of a firing order or a built-in strategy after an undo', async () => {
    const { directory } = createWorkspace({ 'order.txt': 'A1 B1 C1 D1 E1 A2 B2 C2 D2' });
    for (const strategy of ['bob=./order.txt', 'bob=parity']) {
      const options = { config: createDuelConfig({ salvo: 2 }), seed: 4, folder: directory, strategy: [strategy] };
      const withoutUndo = await run({ ...options, moves: 'A1 A2 B1 B2' });
      const withUndo = await run({ ...options, moves: 'A1 D4 D3 undo undo A2 B1 B2' });
      expect(filterEvents(withUndo, 'shot').slice(-7)).toEqual(filterEvents(withoutUndo, 'shot').slice(-7));
      expect(withUndo.result).toEqual(withoutUndo.result);
    }
  });
});

describe('tellSinking: false', () => {
  // The same shots hit both fleets: they sink the Patrol of one, and leave the Cruiser of the other afloat.
  const SUNK_LAYOUT = ['E1-E3', 'B4-C4'];
  const AFLOAT_LAYOUT = ['B4-D4', 'E1-E2'];

  test.for(RENDER_VARIANTS)('hides a sinking from the view rendered with %o', async (renderOptions) => {
    const renderView = (ships) =>
      renderVisibleOutput(createDuelConfig({ tellSinking: false }, ships), 'B4 D1 C4=hit D2', {
        ...renderOptions,
        view: 'ann',
      });
    expect(await renderView(SUNK_LAYOUT)).toEqual(await renderView(AFLOAT_LAYOUT));
  });

  test('hides a sinking from bots', async () => {
    const collectMessages = async (bobShips) => {
      const config = createDuelConfig({ tellSinking: false }, bobShips);
      return (await playWithBot(config, ['B4', 'C4'], { moves: 'D1' })).messages;
    };
    const messages = await collectMessages(SUNK_LAYOUT);
    expect(messages).toEqual(await collectMessages(AFLOAT_LAYOUT));
    expect(messages.at(-1).players[1]).toMatchObject({ name: 'bob', afloat: 2 });
  });

  test("discloses a sinking to the ship's owner, and to every player when the game ends", async () => {
    const countBobShipsAfloat = async ({ view, shotLimit }) => {
      const config = createDuelConfig({ tellSinking: false, shotLimit });
      const { result } = await run({ config, moves: 'B4 D1 C4 D2', view });
      return result.players[1].afloat;
    };
    expect(await countBobShipsAfloat({ view: 'bob', shotLimit: null })).toBe(1);
    expect(await countBobShipsAfloat({ view: 'ann', shotLimit: null })).toBe(2);
    expect(await countBobShipsAfloat({ view: 'ann', shotLimit: 2 })).toBe(1);
  });
});

describe('revealShip', () => {
  // The shots B4, D4 and C4 hit both ships, and sink the Patrol. Without the rule, it could be B4-C4 or C4-D4.
  const TOUCHING_LAYOUT = ['D2-D4', 'B4-C4'];

  test.for([
    { revealShip: true, expectedCells: ['B4', 'C4'] },
    { revealShip: false, expectedCells: undefined },
  ])('sends a bot the cells $expectedCells of a sunk ship if $revealShip', async ({ revealShip, expectedCells }) => {
    const config = createDuelConfig({ revealShip }, TOUCHING_LAYOUT);
    const { messages } = await playWithBot(config, ['B4', 'D4', 'C4'], { moves: 'D1 D2' });
    const sinkings = messages.filter(({ result }) => result === 'sunk');
    expect(sinkings.map(({ cells }) => cells)).toEqual([expectedCells]);
  });

  test('lowers the score of a built-in strategy that must otherwise infer which ship sank', async () => {
    const options = { strategies: ['parity'], games: 2000, seed: 1, jobs: 1, rule: ['nameShip=never'] };
    const [withoutRule] = (await compare(options)).summary;
    const [withRule] = (await compare({ ...options, rule: ['nameShip=never', 'revealShip=true'] })).summary;
    expect(withRule.ci95_high).toBeLessThan(withoutRule.ci95_low);
  });
});

test('illegalMoves: lose-turn costs a bot its turn without a forfeit, also when a save is replayed', async () => {
  const config = createDuelConfig({ illegalMoves: 'lose-turn' });
  const { game, directory } = await playWithBot(config, [{ x: -1, y: 7 }, 'E1'], { moves: 'A1', save: 'save.yaml' });
  expect(game.errors).toEqual([]);
  expect(game.events.filter(({ type }) => type === 'illegal' || type === 'shot')).toMatchObject([
    { player: 'ann', code: 'off-board', turnLost: true },
    { player: 'bob', cell: 'A1' },
    { player: 'ann', cell: 'E1' },
  ]);
  expect((await run({ folder: directory, load: 'save.yaml', strategy: ['ann=random'] })).result).toEqual(game.result);
});

test.for([
  { rules: 'salvo=2 turns=again-on-hit' },
  { rules: 'salvo=2 torpedoes=1' },
  { rules: 'salvo=ships recovery=true' },
  { rules: 'salvo=2 revealBorder=true' },
  { rules: 'tellSinking=false torpedoes=1' },
  { rules: 'tellSinking=false recovery=true' },
  { rules: 'tellSinking=false revealBorder=true' },
  { rules: 'tellSinking=false revealShip=true' },
  { rules: 'tellSinking=false salvo=ships' },
  { rules: 'salvo=2', players: 'a b c' },
  { rules: 'salvo=ships', players: 'a' },
  { rules: 'equalTurns=true', players: 'a' },
  { rules: 'equalTurns=true', players: 'a b c' },
  { rules: 'illegalMoves=lose-turn', players: 'a b', preset: 'royale' },
  { rules: 'illegalMoves=lose-turn', players: 'a b', preset: 'skirmish' },
])(
  'rejects the unsupported combination %j and names its rules',
  async ({ rules, players = 'a b', preset = 'classic' }) => {
    const { errors } = await run({ preset, rule: rules.split(' '), players: players.split(' ') });
    expect(errors).toMatchObject([{ code: 'wrong-value' }]);
    for (const rule of rules.split(' ')) expect(errors[0].message).toContain(rule.replace('=', ': '));
  },
);

describe('generated configs', () => {
  const generateYaml = (options) => [...generate({ seed: 1, ...options })].join('');

  test('omit a house rule at its default value, unless the preset has another value', async () => {
    const classicYaml = generateYaml({ preset: 'classic' });
    const defaultRules = ['salvo=null', 'equalTurns=false', 'tellSinking=true'];
    expect(classicYaml).not.toMatch(/salvo|equalTurns|tellSinking/);
    expect(generateYaml({ preset: 'classic', rule: defaultRules })).toBe(classicYaml);

    const { directory } = createWorkspace({ 'game.yaml': generateYaml({ preset: 'salvo', rule: ['salvo=null'] }) });
    const game = await run({ folder: directory, config: 'game.yaml', moves: 'A1 A1' });
    expect(filterEvents(game, 'shot')).toMatchObject([{ player: 'p1' }, { player: 'p2' }]);
  });
});
