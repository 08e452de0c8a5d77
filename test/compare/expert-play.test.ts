// Up to version 0.2.0, `expert` played as `density` on `solo`. test/stored-0.2.0 checks the scores of resumed runs.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeDensityFallbacks } from '../../src/compare/plan/expert-play.ts';
import { compare, merge } from '../../src/index.ts';
import { copyToWorkspace } from '../support/stored-release.ts';
import { createWorkspace, PROJECT_ROOT } from '../support/workspace.ts';

const STORED_OPTIONS = { preset: 'solo', strategies: ['density', 'expert'], games: 12, seed: 12, jobs: 1 };

const copyStoredRun = () => copyToWorkspace(join(PROJECT_ROOT, 'test/stored-0.2.0/comparisons/expert-solo'));

test.for([
  ['shard', '2/2'],
  ['second-shard', '1/2'],
])('a %s with the old play is not merged with a new shard %s', async ([oldShard, shard]) => {
  const folder = copyStoredRun().directory;
  await compare({ ...STORED_OPTIONS, folder, bot: ['expert=density'], out: 'second-shard', shard: '2/2' });
  await compare({ ...STORED_OPTIONS, folder, out: 'new', shard });
  await expect(merge({ shards: [oldShard, 'new'], out: 'merged', folder })).rejects.toThrow(
    /only one of them plays expert as density.*--bot expert=density/,
  );
});

test('a stored run replays with the old play', async () => {
  const workspace = copyStoredRun();
  const replayShots = async (flags) => {
    const { stdout, stderr } = await workspace.runCli(`compare --replay 3 --format csv ${flags}`);
    expect(stderr).toBe('');
    return stdout;
  };
  const [stored, density, expert] = await Promise.all([
    replayShots('--out finished --strategies expert'),
    replayShots('--preset solo --seed 12 --strategies density'),
    replayShots('--preset solo --seed 12 --strategies expert'),
  ]);
  expect(stored).toBe(density);
  expect(stored).not.toBe(expert);
});

test('an alias of expert resumes with the old play', async () => {
  const workspace = copyStoredRun();
  const manifest = JSON.parse(workspace.readFile('interrupted/run.json'));
  manifest.strategies[1] = { name: 'mine', type: 'built-in', command: 'expert' };
  workspace.writeFile('interrupted/run.json', JSON.stringify(manifest));
  const options = { ...STORED_OPTIONS, strategies: ['density', 'mine'], bot: ['mine=expert'] };
  const { details } = await compare({ ...options, folder: workspace.directory, out: 'interrupted', resume: true });
  expect(details[1].histogram).toEqual(details[0].histogram);
});

test('a new run records its revision, and resumes with the new play', async () => {
  const workspace = createWorkspace();
  const options = { ...STORED_OPTIONS, folder: workspace.directory, out: 'out', shard: '1/1' };
  const { summary } = await compare(options);
  expect(JSON.parse(workspace.readFile('out/run.json')).strategies).toEqual([
    { name: 'density', type: 'built-in' },
    { name: 'expert', type: 'built-in', revision: 2 },
  ]);
  workspace.writeFile('out/journal.ndjson', '');
  expect((await compare({ ...options, resume: true })).summary).toEqual(summary);
  expect(summary[1].mean_shots).not.toBe(summary[0].mean_shots);
});

test.for([
  [{ preset: 'solo' }, []],
  [{ preset: 'classic' }, []],
  [{ size: '6x6', strategies: ['density'] }, []],
  [{ size: '6x6' }, [expect.stringMatching(/^expert played exactly as density does, because it has no method/)]],
  [{ size: '6x6', strategies: [], bot: ['mine=expert'] }, [expect.stringMatching(/^mine played exactly as density/)]],
])('the notes on a fallback to density with %j', async ([options, notes]) => {
  const { run } = await compare({ strategies: ['expert'], games: 2, seed: 1, jobs: 1, ...options });
  expect(describeDensityFallbacks(run)).toEqual(notes);
});

test.for(['finished', 'interrupted'])('a stored %s run has a note on the old play', async (out) => {
  const { run } = await compare({ ...STORED_OPTIONS, folder: copyStoredRun().directory, out, resume: true });
  expect(describeDensityFallbacks(run)).toEqual([expect.stringContaining('started by version 0.2.0 or earlier')]);
});
