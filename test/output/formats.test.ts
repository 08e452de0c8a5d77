import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { run } from '../../src/index.ts';
import { createSmallConfig, renderText } from '../support/games.ts';

const GAME_OPTIONS = { config: createSmallConfig({ torpedoes: 1, revealBorder: true }), moves: 'A0 B2 T E3 undo A0' };

test('JSON output is one object with the events and the result', async () => {
  const { exitCode: _, ...transcript } = await run(GAME_OPTIONS);
  const output = JSON.parse(await renderText({ ...GAME_OPTIONS, format: 'json' }));
  expect(output).toEqual(transcript);
  expect(output.events).toContainEqual({
    type: 'shot',
    player: 'ann',
    target: 'ann',
    cell: 'B2',
    x: 1,
    y: 2,
    result: 'miss',
  });
  expect(output).toMatchObject({
    version: 1,
    errors: [],
    result: { status: 'unfinished', winner: null, players: [{ name: 'ann', shots: 3, hits: 1, afloat: 2 }] },
  });
});

test('JSON output is one object with the errors when the run fails', async () => {
  const output = JSON.parse(await renderText({ config: 'missing.yaml', format: 'json' }));
  expect(output).toMatchObject({ events: [], result: { status: 'aborted' }, errors: [{ code: 'file-unreadable' }] });
});

test('NDJSON output has one line per event, then one for the result', async () => {
  const { events, result } = await run(GAME_OPTIONS);
  const text = await renderText({ ...GAME_OPTIONS, format: 'ndjson' });
  const lines = text.trimEnd().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([...events, { type: 'result', ...result }]);
});

test('CSV output has one row per shot, and escapes a name that a spreadsheet would evaluate', async () => {
  const rows = parse(await renderText({ ...GAME_OPTIONS, players: ['=1+"1",x'], format: 'csv' }), { columns: true });
  expect(rows.map(({ shot, cell, result, torpedo }) => [shot, cell, result, torpedo].join())).toEqual([
    '1,A0,hit,false',
    '2,B2,miss,false',
    '3,E3,sunk,true',
    '3,A0,repeat,false',
  ]);
  expect(rows[0].player).toBe('\'=1+"1",x');
});

test('--boards prints the board at the start and after each shot', async () => {
  const text = await renderText({ ...GAME_OPTIONS, moves: 'A0 B2 T E3', boards: true });
  const boards = text.split('The ocean:\n').slice(1);
  expect(boards).toHaveLength(4);
  expect(boards[3].split('\n').slice(0, 6)).toEqual([
    '    A B C D E',
    '  0 * ~ ~ ~ ~',
    '  1 ~ ~ ~ ~ ~',
    '  2 ~ . ~ - -',
    '  3 ~ ~ ~ - x',
    '  4 ~ ~ ~ - x',
  ]);
});

test('a one-player transcript ends with the number of unplayed moves and the score', async () => {
  const text = await renderText({ config: createSmallConfig(), moves: 'D2 A0 B0 C0 E3 E4 A1 A2' });
  expect(text.split('\n').slice(-6)).toEqual([
    'E4 - You just have sunk a Destroyer.',
    '2 moves after the end were not played',
    'ann won!',
    'Total shots: 6',
    'Best possible score: 5',
    '',
  ]);
});
