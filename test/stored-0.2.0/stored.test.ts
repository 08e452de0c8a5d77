// Version 0.2.0 wrote every file in the directories beside this one, and no later version may rewrite them.
// To limit their size, only forfeits/finished keeps its HTML pages.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkFixture, run } from '../../src/index.ts';
import { copyToWorkspace, describeStoredComparisons, describeStoredSaves } from '../support/stored-release.ts';

const getStoredPath = (...segments) => join(import.meta.dirname, ...segments);

/** The one intended break: `expert` played as `density` where ships may not touch, and no longer does. */
const OUTDATED_FIXTURE = 'expert-solo-text';
const FIXTURES = readdirSync(getStoredPath('fixtures')).filter((name) => name !== OUTDATED_FIXTURE);

test.for(FIXTURES)('the fixture %s passes', async (name) => {
  const bot = [`mine=${getStoredPath('comparisons/module.mjs')}`];
  const { status, message, details } = await checkFixture(getStoredPath('fixtures', name), false, { bot });
  expect(status, `${message}\n${details}`).toBe('passed');
});

test(`the fixture ${OUTDATED_FIXTURE} passes after the upgrade step, which is to write density`, async () => {
  const workspace = copyToWorkspace(getStoredPath('fixtures', OUTDATED_FIXTURE));
  expect(await checkFixture(workspace.directory)).toMatchObject({ status: 'failed' });
  workspace.writeFile('game.yaml', workspace.readFile('game.yaml').replace('strategy: expert', 'strategy: density'));
  const { status, message, details } = await checkFixture(workspace.directory);
  expect(status, `${message}\n${details}`).toBe('passed');
});

const TRANSCRIPTS = readdirSync(getStoredPath('games')).filter((file) => file.endsWith('.json'));

test.for(TRANSCRIPTS)('the transcript %s replays to its recorded result', async (file) => {
  const path = getStoredPath('games', file);
  const { errors, result } = await run({ movesFiles: [path] });
  expect(errors).toEqual([]);
  expect(result).toEqual(JSON.parse(readFileSync(path, 'utf8')).result);
});

describeStoredSaves(getStoredPath('games'));

// A new shard has no stored run to take the old play from, so it needs the upgrade step. A resume does not.
const UPGRADE_OPTIONS = { bot: ['expert=density'] };
describeStoredComparisons(getStoredPath('comparisons'), () => true, {
  'expert-solo': UPGRADE_OPTIONS,
  'expert-duel': UPGRADE_OPTIONS,
});

test.for(['A1 H Tug', 'A1-B1 Tug', '2 A1 B1', 'A1-B1 2'])('a config with the ship %j loads', async (ship) => {
  const config = { preset: 'solo', fleet: [{ name: 'Tug', size: 2 }], players: [{ name: 'ann', ships: [ship] }] };
  const { errors, result } = await run({ config, moves: 'A1=hit B1=sunk' });
  expect(errors).toEqual([]);
  expect(result.winner).toBe('ann');
});
