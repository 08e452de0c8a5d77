// The output of --format csv, passed to --moves, either reproduces its game or is rejected.
import { cpSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkFixture, run } from '../../src/index.ts';
import {
  createGameArbitrary,
  createSmallConfig,
  filterEvents,
  formatScriptMove,
  renderText,
  shotArbitrary,
} from '../support/games.ts';
import { createWorkspace, PROJECT_ROOT } from '../support/workspace.ts';

const replayCsv = (text, game) => run({ ...game, movesFiles: [{ name: 'game.csv', text }] });
const renderCsv = (game, options) => renderText({ ...game, ...options, format: 'csv' });
const createExpectedRejection = (message) => ({
  exitCode: 4,
  events: [],
  errors: [
    {
      code: 'move-unreadable',
      message: expect.stringContaining(message),
      hint: expect.stringContaining('--format json'),
    },
  ],
});
const LOSE_TURN = { rule: ['illegalMoves=lose-turn'] };

test('replays a game that has only shots', async () => {
  const game = { preset: 'classic', seed: 1, players: ['=a', 'b, "c"', 'd'], torpedoes: 1 };
  const moves = 'A1 T B2@d C3 A1 D4 E5@"=a"';
  const original = await run({ ...game, moves });
  expect(filterEvents(original, 'shot')).toHaveLength(6);
  expect(await replayCsv(await renderCsv(game, { moves }), game)).toEqual(original);
});

test.for([
  ['a final undo', {}, { moves: 'B2 C2 undo' }, 'an undo', 'undo'],
  ['a final undo under --explain', {}, { moves: 'B2 C2 undo', explain: true }, 'an undo', 'undo'],
  ['an undo before a shot', {}, { moves: 'B2 C2 undo A0' }, 'an undo', 'miss'],
  ['an undo before a wasted repeat', {}, { moves: 'B2 C2 undo B2' }, 'an undo', 'repeat'],
  ['a final lost turn', LOSE_TURN, { moves: 'B2 Z9' }, 'a lost turn', 'lost-turn'],
  ['an earlier lost turn', LOSE_TURN, { moves: 'B2 Z9 A0' }, 'a lost turn', 'lost-turn'],
  [
    'a hidden volley',
    { config: createSmallConfig({ salvo: 2 }) },
    { moves: 'A0', view: 'ann' },
    'open volley',
    'open-volley',
  ],
])('a game with %s is rejected', async ([, game, options, message, lastResult]) => {
  const text = await renderCsv(game, options);
  expect(parse(text, { columns: true }).at(-1).result).toBe(lastResult);
  expect(await replayCsv(text, game)).toMatchObject(createExpectedRejection(message));
});

test.for([
  ['days', { preset: 'skirmish', seed: 1 }, {}],
  ['no shell fired', { preset: 'skirmish', seed: 1 }, { moves: 'green: aim B7' }],
  ['power-ups', { folder: `${PROJECT_ROOT}/configs/examples`, config: 'royale.yaml' }, { movesFiles: ['royale.txt'] }],
  ['a final wait', { preset: 'royale', seed: 1 }, { moves: 'B2 wait 100' }],
])('a royale or skirmish game with %s is rejected', async ([, game, options]) => {
  expect(await replayCsv(await renderCsv(game, options), game)).toMatchObject(
    createExpectedRejection('royale and skirmish'),
  );
});

test('a game with random layouts is rejected without its seed', async () => {
  const text = await renderCsv({ preset: 'classic', seed: 1 }, { moves: 'A1 B2' });
  expect(await replayCsv(text, { preset: 'classic' })).toMatchObject(
    createExpectedRejection('the layout of "p1" is missing'),
  );
});

test.for([
  ['no marker row', '', 'passed'],
  ['the right marker row', ',,,,,,undo,,,,,\n', 'passed'],
  ['a wrong marker row', ',,,,,,lost-turn,,,,,\n', 'failed'],
])('the status of a CSV fixture with a final undo and %s', async ([, markerRow, expectedStatus]) => {
  const { directory, readFile, writeFile } = createWorkspace();
  cpSync(`${PROJECT_ROOT}/test/stored-0.2.0/fixtures/undo-csv`, directory, { recursive: true });
  writeFile('expected.txt', readFile('expected.txt').replace('--- exit', `${markerRow}--- exit`));
  expect((await checkFixture(directory)).status).toBe(expectedStatus);
});

test('an aborted game replays up to its illegal move', async () => {
  expect(await replayCsv(await renderCsv({}, { moves: 'B2 Z9' }), {})).toEqual(await run({ moves: 'B2' }));
});

test('any own-board game is reproduced, or rejected for a move that has no row', async () => {
  const moveArbitrary = fc.oneof({ arbitrary: shotArbitrary, weight: 8 }, fc.constant('undo'));
  const exitCodes = new Set();
  const getTurns = (transcript) => filterEvents(transcript, 'turn').map(({ player }) => player);
  await fc.assert(
    fc.property(
      createGameArbitrary(),
      fc.array(moveArbitrary, { maxLength: 8 }),
      fc.boolean(),
      async (config, script, usesView) => {
        const moves = script.map((move) => formatScriptMove(move, config.players));
        const original = await run({ config, moves });
        fc.pre(original.exitCode === 0);
        const text = await renderCsv({ config }, { moves, view: usesView ? 'ann' : undefined });
        const replayed = await replayCsv(text, { config });
        exitCodes.add(replayed.exitCode);
        if (replayed.exitCode === 0) {
          const { unplayed: _unplayed, ...result } = original.result;
          expect(replayed.result).toEqual(result);
          expect(getTurns(replayed).at(-1)).toBe(getTurns(original).at(-1));
        } else {
          const hasUndoOrLostTurn = original.events.some(({ type, turnLost }) => type === 'undo' || turnLost);
          const hasHiddenVolley = usesView && original.result.shotsLeft !== undefined;
          expect(hasUndoOrLostTurn || hasHiddenVolley).toBe(true);
          expect(replayed).toMatchObject(createExpectedRejection('cannot be replayed'));
        }
      },
    ),
    { numRuns: Number(process.env.RUNS ?? 300) },
  );
  expect(exitCodes).toEqual(new Set([0, 4]));
});
