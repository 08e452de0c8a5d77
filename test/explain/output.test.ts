import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkFixture, render, run } from '../../src/index.ts';
import { createGameArbitrary, filterEvents, formatScriptMove, movesArbitrary, renderText } from '../support/games.ts';
import { createWorkspace, runCli } from '../support/workspace.ts';

/** A ship of size 2 on a 1x4 board has three placements: A1-B1, B1-C1 and C1-D1. */
const ONE_ROW_CONFIG = {
  preset: 'classic',
  board: { rows: 1, columns: 4 },
  fleet: [{ name: 'Boat', size: 2 }],
  players: [{ name: 'ann', ships: ['C1-D1'] }],
};
const GAME_OPTIONS = { config: ONE_ROW_CONFIG, moves: 'B1 A1 C1 D1', explain: true };
const getExplanations = (transcript) => filterEvents(transcript, 'shot').map(({ explanation }) => explanation);

describe('output formats', () => {
  test('text shows the hit probability and the best cell of each shot, then a summary', async () => {
    expect(await renderText(GAME_OPTIONS)).toContain(
      [
        'B1 - Miss [chance 66.7%, the best]',
        'A1 - Miss [wasted; best C1, 100%]',
        'C1 - Hit [chance 100%, the best]',
        'D1 - You just have sunk a Boat. [chance 100%, the best]',
        'ann: 4 shots, 3 at a best cell, 1 wasted; 2 hits, against 2.7 expected',
        'ann won!',
      ].join('\n'),
    );
  });

  test('text marks an estimated probability with "about"', async () => {
    const text = await renderText({ preset: 'classic', seed: 1, moves: 'A1', explain: true });
    expect(text).toMatch(/\[chance about 8\.\d%; best E5, about 21\.\d%]\n.*against about 0\.1 expected/s);
  });

  test('text never shows the same probability for a shot and a better cell', async () => {
    const text = await renderText({ preset: 'classic', players: ['a'], seed: 3, strategy: ['a=hunt'], explain: true });
    expect(text).toMatch(/chance [\d.]+%; best/);
    expect(text).not.toMatch(/chance ([^;]+); best \w+, \1]/);
  });

  test('a cell within the estimation error of the best cell is reported as the best', async () => {
    // In `classic`, E4 is occupied in nearly as many layouts as E5.
    expect(await renderText({ preset: 'classic', seed: 1, moves: 'E4', explain: true })).toMatch(
      /about 2\d\.\d%, the best]/,
    );
  });

  test('a certain hit is shown as exactly 100% on a board that otherwise needs estimates', async () => {
    const players = [{ name: 'ann', ships: ['A1-E1', 'A3-D3', 'A5-C5', 'A7-C7', 'A9-B9'] }];
    const text = await renderText({ config: { preset: 'classic', players }, moves: 'A2 A1 B1', explain: true });
    expect(text).toContain('B1 - Hit [chance 100%, the best]');
  });

  test('JSON, NDJSON and CSV contain the same explanations', async () => {
    const transcript = JSON.parse(await renderText({ ...GAME_OPTIONS, format: 'json' }));
    const expectedExplanation = { chance: 0, best: 'C1', bestChance: 1, estimate: false, wasted: true };
    expect(getExplanations(transcript)[1]).toEqual(expectedExplanation);
    const expectedSummary = { shots: 4, hits: 2, expectedHits: 2.6667, bestShots: 3, wasted: 1, estimate: false };
    expect(transcript.result.players[0].explanation).toEqual(expectedSummary);
    const lines = (await renderText({ ...GAME_OPTIONS, format: 'ndjson' })).trim().split('\n').map(JSON.parse);
    expect(lines).toMatchObject([...transcript.events, transcript.result]);
    const rows = parse(await renderText({ ...GAME_OPTIONS, format: 'csv' }), { columns: true });
    expect(rows[1]).toMatchObject({ chance: '0', best: 'C1', best_chance: '1', estimate: 'false', wasted: 'true' });
  });
});

describe('undo and load', () => {
  test('an undo removes the shot from the evidence and from the summary', async () => {
    const withUndo = await run({ ...GAME_OPTIONS, moves: 'C1 A1 undo undo B1 A1 C1 D1' });
    const withoutUndo = await run(GAME_OPTIONS);
    expect(getExplanations(withUndo).slice(2)).toEqual(getExplanations(withoutUndo));
    expect(withUndo.result).toEqual(withoutUndo.result);
  });

  test('an undo into a volley discards the results of that volley', async () => {
    const transcript = await run({ ...GAME_OPTIONS, rule: ['salvo=2'], moves: 'B1 A1 undo C1' });
    expect(getExplanations(transcript).map(({ chance }) => chance)).toEqual([0.6667, 0.3333, 0.6667]);
  });

  test('a game loaded from a board file uses the marked cells as evidence', async () => {
    const options = { folder: createWorkspace().directory, explain: true };
    await run({ ...options, preset: 'solo', seed: 1, moves: 'E4 A0', save: 'game.txt' });
    const uninterrupted = await run({ ...options, preset: 'solo', seed: 1, moves: 'E4 A0 E5' });
    expect(getExplanations(await run({ ...options, load: 'game.txt', moves: 'E5' }))).toEqual(
      getExplanations(uninterrupted).slice(2),
    );
  });
});

describe('views', () => {
  test('--explain only adds explanations to a transcript, and a view has the same ones', () =>
    fc.assert(
      fc.property(createGameArbitrary(), movesArbitrary, async (config, script) => {
        const options = { config, moves: script.map((move) => formatScriptMove(move, config.players)) };
        const explained = await run({ ...options, explain: true });
        const jsonWithoutExplanations = JSON.stringify(explained, (key, value) =>
          key === 'explanation' ? undefined : value,
        );
        expect(jsonWithoutExplanations).toBe(JSON.stringify(await run(options)));
        const view = await run({ ...options, explain: true, view: 'ann' });
        expect(getExplanations(explained)).toEqual(expect.arrayContaining(getExplanations(view)));
      }),
      { numRuns: 25 },
    ));

  test.for(['text', 'json', 'csv', 'html'])(
    '%s output does not depend on the position of a hidden ship',
    async (format) => {
      const renderView = (hiddenShip) => {
        const players = [
          { name: 'ann', ships: ['A1-B1'] },
          { name: 'bob', ships: [hiddenShip] },
        ];
        const config = { ...ONE_ROW_CONFIG, board: { rows: 3, columns: 4 }, first: 'ann', players };
        return renderText({ config, moves: 'B2 D3 A1', explain: true, view: 'ann', format });
      };
      expect(await renderView('B2-C2')).toBe(await renderView('B2-B3'));
    },
  );
});

describe('the explain option', () => {
  test.for([
    [{ preset: 'royale' }, 'a board for each player'],
    [{ size: '51x50' }, 'at most 2,500 cells'],
  ])('is a usage error with %o', async ([options, message]) => {
    const { errors } = await render({ ...options, seed: 1, explain: true });
    expect(errors).toMatchObject([{ code: 'usage', message: expect.stringContaining(message) }]);
  });

  test("can be set in a fixture's options.yaml", async () => {
    const files = {
      'game.yaml': JSON.stringify(ONE_ROW_CONFIG),
      'moves.txt': 'B1 A1',
      'options.yaml': 'explain: true',
    };
    const { directory, readFile } = createWorkspace(files);
    await checkFixture(directory, true);
    expect(readFile('expected.txt')).toContain('A1 - Miss [wasted');
  });

  test('is accepted by compare only with --replay', async () => {
    const command = 'compare --strategies density --games 3 --seed 1 --explain';
    expect((await runCli(`${command} --replay 2`)).stdout).toMatch(/ 0 wasted; 17 hits/);
    expect(await runCli(command)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('--replay') });
  });
});
