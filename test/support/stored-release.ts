import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { compare, merge, render } from '../../src/index.ts';
import { parseCsvRows } from './bots.ts';
import { createWorkspace } from './workspace.ts';

/** Returns a temporary workspace that holds a copy of `directory`. */
export function copyToWorkspace(directory) {
  const workspace = createWorkspace();
  cpSync(directory, workspace.directory, { recursive: true });
  return workspace;
}

/** Defines a test for each save in `directory`, beside which is the JSON transcript of the release that wrote it. */
export function describeStoredSaves(directory) {
  const saveFiles = readdirSync(directory).filter((file) => !file.endsWith('.json'));

  describe('saves', () => {
    test.for(saveFiles)('%s gives the same JSON transcript, and is saved again unchanged', async (file) => {
      const workspace = copyToWorkspace(directory);
      const options = { folder: workspace.directory, load: file, save: `again-${file}`, format: 'json' };
      const { text, errors } = await render(options);
      expect(errors).toEqual([]);
      expect(text).toBe(readFileSync(join(directory, file.replace(/\w+$/, 'json')), 'utf8'));
      expect(workspace.readFile(`again-${file}`)).toBe(readFileSync(join(directory, file), 'utf8'));
    });
  });
}

/**
 * Whether `column` of `row` counts the hits of a forfeit, as `hits` in games.csv or within `accuracy` in summary.csv.
 * Releases up to 0.2.0 stored 0 for them, whereas a game that is played again has its actual count.
 */
function includesForfeitHits(row, column) {
  return (column === 'hits' && row.status === 'forfeit') || (column === 'accuracy' && row.forfeits > 0);
}

/**
 * Defines the tests of each comparison that `directory`/options.json names.
 * `isStableColumn(column, runName)` selects the CSV columns whose values no later release may change.
 * `upgradeOptionsByRun` holds the options that CHANGELOG.md tells users to add to a new shard of a stored run.
 */
export function describeStoredComparisons(directory, isStableColumn, upgradeOptionsByRun = {}) {
  const optionsByRun = JSON.parse(readFileSync(join(directory, 'options.json'), 'utf8'));
  const listRunsWith = (subdirectory) =>
    Object.keys(optionsByRun).filter((runName) => existsSync(join(directory, runName, subdirectory)));

  function expectStoredScores(runName, workspace, outputDirectory) {
    for (const file of ['games.csv', 'summary.csv']) {
      const storedRows = parseCsvRows(readFileSync(join(directory, runName, 'finished', file), 'utf8'));
      const expectedRows = storedRows.map((row) =>
        Object.fromEntries(
          Object.entries(row).filter(
            ([column]) => isStableColumn(column, runName) && !includesForfeitHits(row, column),
          ),
        ),
      );
      const path = `${outputDirectory}/${file}`;
      expect(parseCsvRows(workspace.readFile(path)), path).toMatchObject(expectedRows);
    }
  }

  describe('comparisons', () => {
    test.for(Object.keys(optionsByRun))('%s resumes to the same scores', async (runName) => {
      const workspace = copyToWorkspace(directory);
      for (const out of [`${runName}/finished`, `${runName}/interrupted`]) {
        await compare({ ...optionsByRun[runName], folder: workspace.directory, jobs: 1, out, resume: true });
        expectStoredScores(runName, workspace, out);
      }
    });

    test.for(listRunsWith('shard'))('%s merges with a new shard to the same scores', async (runName) => {
      const workspace = copyToWorkspace(directory);
      const options = { ...optionsByRun[runName], ...upgradeOptionsByRun[runName] };
      await compare({ ...options, folder: workspace.directory, jobs: 1, out: 'new', shard: '2/2' });
      await merge({ shards: [`${runName}/shard`, 'new'], out: 'merged', folder: workspace.directory });
      expectStoredScores(runName, workspace, 'merged');
    });

    test.for(listRunsWith('last-shard'))('%s merges two stored shards to the same scores', async (runName) => {
      const workspace = copyToWorkspace(directory);
      await merge({
        shards: [`${runName}/last-shard`, `${runName}/shard`],
        out: 'merged',
        folder: workspace.directory,
      });
      expectStoredScores(runName, workspace, 'merged');
    });
  });
}
