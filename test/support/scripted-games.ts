// Plays scripts through the library, for the tests of the games whose moves are secret.
import { expect } from 'vitest';
import { render, run } from '../../src/index.ts';
import { filterEvents } from './games.ts';
import { createWorkspace } from './workspace.ts';

export { filterEvents, getErrorCodes } from './games.ts';

const createScriptOptions = (lines) => ({ movesFiles: [{ name: 'moves.txt', text: [lines].flat().join('\n') }] });

/** `lines` is one line of a script, or a list of them. */
export const runScript = (config, lines, options = {}) => run({ config, ...createScriptOptions(lines), ...options });
export const renderScript = (config, lines, options = {}) =>
  render({ config, ...createScriptOptions(lines), ...options });

export const getPlayerValues = ({ result }, field) => result.players.map((player) => player[field]);

/** Returns each player's layout of one-cell ships, as in `'A0 B1'`. */
export const getLayoutLabels = (game) =>
  filterEvents(game, 'layout').map(({ ships }) => ships.map(({ cells }) => cells[0]).join(' '));

export const RENDER_VARIANTS = [{ boards: true }, ...['json', 'ndjson', 'csv', 'html'].map((format) => ({ format }))];

/** Returns everything that a viewer receives: the rendered transcript and the errors. */
export async function renderVisibleOutput(config, lines, options) {
  const { text, errors } = await renderScript(config, lines, options);
  return { text, errors };
}

/** Checks that saving after `saveIndex` lines and resuming gives the outcome and save file of an uninterrupted game. */
export async function expectSaveRoundTrip(config, lines, saveIndex) {
  const { directory, readFile } = createWorkspace();
  const uninterrupted = await runScript(config, lines, { folder: directory, save: 'uninterrupted.yaml' });
  await runScript(config, lines.slice(0, saveIndex), { folder: directory, save: 'partial.yaml' });
  const resumed = await runScript([], lines.slice(saveIndex), {
    folder: directory,
    load: 'partial.yaml',
    save: 'resumed.yaml',
  });
  const getOutcome = ({ result, rooms, errors }) => ({
    result: { ...result, unplayed: undefined },
    rooms: rooms?.map((room) => room.result),
    errors,
  });
  expect(getOutcome(resumed)).toEqual({ ...getOutcome(uninterrupted), errors: [] });
  expect(readFile('resumed.yaml')).toBe(readFile('uninterrupted.yaml'));
}
