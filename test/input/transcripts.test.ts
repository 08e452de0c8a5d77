import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { render, run } from '../../src/index.ts';
import {
  createGameArbitrary,
  createSmallConfig,
  filterEvents,
  formatScriptMove,
  getErrorCodes,
  movesArbitrary,
  renderText,
} from '../support/games.ts';
import { PROJECT_ROOT } from '../support/workspace.ts';

const replayTranscript = (text, options) => run({ movesFiles: [{ name: 'game.json', text }], ...options });
const getExampleOptions = (name) => ({ folder: `${PROJECT_ROOT}/configs/examples`, config: `${name}.yaml` });
const removeSeed = ({ events, rooms, result, exitCode }) => ({
  events: events.filter(({ type }) => type !== 'seed'),
  rooms,
  result,
  exitCode,
});

describe('a transcript passed as moves', () => {
  test.for(['classic', 'duel', 'challenge', 'salvo', 'royale', 'royale-rooms', 'skirmish'])(
    'replays the example of %s, with its config or without',
    async (name) => {
      const options = { ...getExampleOptions(name), movesFiles: [`${name}.txt`] };
      const original = await run(options);
      for (const format of ['json', 'ndjson']) {
        const text = await renderText({ ...options, format });
        expect(await replayTranscript(text, getExampleOptions(name))).toEqual(original);
        expect(removeSeed(await replayTranscript(text))).toEqual(removeSeed(original));
      }
    },
  );

  test('replays any own-board game', () =>
    fc.assert(
      fc.property(
        createGameArbitrary(),
        movesArbitrary,
        fc.constantFrom('skip', 'lose-turn'),
        async (game, moves, illegalMoves) => {
          const config = { ...game, rules: { ...game.rules, illegalMoves } };
          const original = await run({ config, moves: moves.map((move) => formatScriptMove(move, game.players)) });
          fc.pre(original.exitCode === 0);
          const { unplayed: _, ...result } = original.result;
          const replayed = await replayTranscript(JSON.stringify(original), { config: { ...config, seed: undefined } });
          expect(replayed).toEqual({ ...original, result });
        },
      ),
      { numRuns: 40 },
    ));

  test.for(['classic', 'salvo'])('replays undos against a strategy in %s, with it or without', async (preset) => {
    const options = { preset, seed: 3, strategy: ['p2=hunt'], moves: 'A1 B2 C3 D4 E5 undo undo F6 G7 undo H8 quit' };
    const original = await run(options);
    const text = JSON.stringify(original);
    expect(await replayTranscript(text, { ...options, moves: [] })).toEqual(original);
    expect(await replayTranscript(text)).toMatchObject({ errors: [], result: original.result });
  });

  test('replays rooms with illegal moves before the start and departures after it', async () => {
    const options = { preset: 'royale', seed: 1, rule: ['rooms=true', 'illegalMoves=skip'] };
    const moves =
      'p1: create a p2: join a p3: join a p4: join a p4: leave p2: B2 p1: start p4: join a p3: leave p1: wait 5';
    const original = await run({ ...options, moves });
    expect(filterEvents(original, 'illegal')).toHaveLength(2);
    expect(await replayTranscript(JSON.stringify(original), options)).toEqual(original);
  });

  test('replaces the moves of the config, and may be followed by more moves', async () => {
    const config = createSmallConfig({}, { moves: 'A0 B0' });
    const replayed = await replayTranscript(await renderText({ config, format: 'json' }), { config, moves: 'C0' });
    expect(filterEvents(replayed, 'shot').map(({ cell }) => cell)).toEqual(['A0', 'B0', 'C0']);
    expect(replayed.errors).toEqual([]);
  });

  test.for([
    ['"result":"hit"', '"result":"miss"'],
    ['"ship":"Cruiser"', '"ship":"Destroyer"'],
    ['"status":"unfinished"', '"status":"won"'],
  ])('reports the line where %s is changed to %s', async ([originalText, replacement]) => {
    const transcript = await renderText({ config: createSmallConfig(), moves: 'D0 A0 B0 C0', format: 'json' });
    const text = transcript.replace(originalText, replacement);
    const line = text.split('\n').findLastIndex((lineText) => lineText.includes(replacement)) + 1;
    expect(await replayTranscript(text, { config: createSmallConfig() })).toMatchObject({
      exitCode: 1,
      errors: [{ code: 'answer-differs', line }],
    });
  });

  test('fails under another seed, and is rejected if it is truncated or follows another moves file', async () => {
    const text = await renderText({ preset: 'skirmish', seed: 1, format: 'json' });
    expect((await replayTranscript(text, { preset: 'skirmish', seed: 2 })).exitCode).toBe(1);
    expect(getErrorCodes(await replayTranscript(text.slice(0, 5000)))).toEqual(['move-unreadable']);
    const movesFiles = ['B2', text].map((text) => ({ name: 'moves', text }));
    expect(getErrorCodes(await run({ movesFiles }))).toEqual(['usage']);
  });
});

describe('a transcript written under --view', () => {
  const createMissingLayoutError = (player) => ({
    exitCode: 4,
    events: [],
    errors: [{ code: 'move-unreadable', message: expect.stringContaining(`layout of "${player}" is missing`) }],
  });

  test.for([
    ['classic', { moves: 'A1 B2', view: 'p1' }, 'p2'],
    ['salvo', { moves: 'A1', view: 'p2' }, 'p1'],
    ['solo', { moves: 'A1', view: 'player' }, 'player'],
    ['royale', { moves: 'p1: wait 1', view: 'p1' }, 'p2'],
    ['royale', { moves: 'p1: create a p2: join a p1: start', view: 'p1', rule: ['rooms=true'] }, 'p2'],
    ['skirmish', { view: 'green' }, 'blue'],
  ])('is rejected for %s with %j', async ([preset, options, player]) => {
    for (const format of ['json', 'ndjson']) {
      const text = await renderText({ preset, seed: 1, format, ...options });
      expect(await replayTranscript(text)).toMatchObject(createMissingLayoutError(player));
      expect(await replayTranscript(text, { preset, rule: options.rule })).toMatchObject(
        createMissingLayoutError(player),
      );
    }
  });

  test('replays with a config that has the layouts, unless the view hides more than layouts', async () => {
    const options = { moves: 'A0 B0 C0', view: 'ann', format: 'json' };
    const text = await renderText({ config: createSmallConfig(), ...options });
    expect(await replayTranscript(text, { config: createSmallConfig() })).toEqual(
      await run({ config: createSmallConfig(), moves: options.moves }),
    );
    const config = createSmallConfig({ salvo: 2 });
    expect(await replayTranscript(await renderText({ config, ...options }), { config })).toMatchObject(
      createMissingLayoutError('ann'),
    );
  });
});

test.for(['json', 'ndjson'])('a %s transcript written with --explain replays, and is still checked', async (format) => {
  const options = { config: createSmallConfig(), moves: 'A0 D2 B0' };
  const text = await renderText({ ...options, explain: true, format });
  expect(await replayTranscript(text)).toMatchObject({ exitCode: 0, result: (await run(options)).result });
  expect(await replayTranscript(text, { explain: true })).toMatchObject({ exitCode: 0, errors: [] });
  expect(getErrorCodes(await replayTranscript(text.replace('"afloat":2', '"afloat":1')))).toEqual(['answer-differs']);
});

test.for(['explain.json', 'expert-solo.ndjson'])('the transcript %s that 0.2.0 wrote replays', async (fileName) => {
  const movesFiles = [`${PROJECT_ROOT}/test/stored-0.2.0/transcripts/${fileName}`];
  expect(await run({ movesFiles })).toMatchObject({ exitCode: 0, errors: [] });
});

test('an undo that was illegal because only a strategy had fired is also illegal in the replay', async () => {
  const options = { preset: 'classic', seed: 1, rule: ['illegalMoves=skip'], moves: 'undo A1 undo B2 undo undo' };
  const { text } = await render({ ...options, strategy: ['p1=hunt'], format: 'json' });
  const replayed = await run({ movesFiles: [{ name: 'game.json', text }] });
  expect(replayed.errors).toEqual([]);
  expect(replayed.events.filter(({ code }) => code === 'nothing-to-undo')).toHaveLength(2);
});
