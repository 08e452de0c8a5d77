import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compare, merge } from '../../src/index.ts';
import { readReportFiles } from '../support/bots.ts';
import { createWorkspace, PROJECT_ROOT } from '../support/workspace.ts';
import { expectError, interruptComparison } from './helpers.ts';

const RUN_OPTIONS = { strategies: ['hunt', 'parity'], games: 12_000, seed: 5, jobs: 1 };

/** Plays all `shardCount` shards of a run, and returns their output directories. */
async function playShards(options, shardCount) {
  const shards = Array.from({ length: shardCount }, (_, index) => `shard${index + 1}`);
  for (const [index, out] of shards.entries()) await compare({ ...options, out, shard: `${index + 1}/${shardCount}` });
  return shards;
}

describe('merge', () => {
  test.for([RUN_OPTIONS, { ...RUN_OPTIONS, versus: true, games: 50 }, { preset: 'skirmish', games: 13, seed: 1 }])(
    'produces the files of an unsharded run from shards in any order, for %j',
    async (runOptions) => {
      const workspace = createWorkspace();
      const options = { ...runOptions, folder: workspace.directory };
      await compare({ ...options, out: 'unsharded' });
      const shards = await playShards(options, 7);
      const [shuffledShards] = await fc.sample(fc.shuffledSubarray(shards, { minLength: 7 }), { numRuns: 1 });
      await merge({
        shards: shuffledShards,
        out: 'merged',
        folder: workspace.directory,
      });
      expect(readReportFiles(workspace, 'merged')).toStrictEqual(readReportFiles(workspace, 'unsharded'));
    },
  );

  test('rejects a truncated or corrupted journal, which --resume repairs', async () => {
    const workspace = createWorkspace();
    const options = { ...RUN_OPTIONS, games: 30, folder: workspace.directory };
    await compare({ ...options, out: 'unsharded' });
    const shards = await playShards(options, 2);
    const mergeShards = () => merge({ shards, out: 'merged', folder: workspace.directory });
    await fc.assert(
      fc.property(fc.nat(), fc.boolean(), async (position, shouldTruncate) => {
        const journal = workspace.readFile('shard1/journal.ndjson');
        const index = position % journal.length;
        const differentCharacter = journal[index] === '7' ? 'E' : '7';
        const suffix = shouldTruncate ? '' : differentCharacter + journal.slice(index + 1);
        workspace.writeFile('shard1/journal.ndjson', journal.slice(0, index) + suffix);
        await expect(mergeShards()).rejects.toMatchObject({
          diagnostics: [{ hint: expect.stringContaining('--resume') }],
        });
        await compare({ ...options, out: 'shard1', shard: '1/2', resume: true });
      }),
      { numRuns: 12 },
    );
    await mergeShards();
    expect(readReportFiles(workspace, 'merged')).toStrictEqual(readReportFiles(workspace, 'unsharded'));
  });

  test.for([
    ['an impossible score', (score) => score + 1024],
    ['a different possible score', (score) => score - 1],
  ])('rejects a journal without checksums that was edited to contain %s', async ([, changeScore]) => {
    const workspace = createWorkspace();
    cpSync(join(PROJECT_ROOT, 'test/stored/comparisons/alone'), workspace.directory, { recursive: true });
    const journal = workspace.readFile('shard/journal.ndjson').replace(/(?<="shots":")[^"]+/, (base64) => {
      const bytes = Buffer.from(base64, 'base64');
      bytes.writeInt32LE(changeScore(bytes.readInt32LE(0)));
      return bytes.toString('base64');
    });
    workspace.writeFile('shard/journal.ndjson', journal);
    const options = { shards: ['shard', 'last-shard'], out: 'merged', folder: workspace.directory };
    await expectError(merge(options), 'run-mismatch', 'journal');
  });

  test('rejects an output directory that is a symbolic link to one of the shards', async () => {
    const { directory, resolvePath } = createWorkspace();
    const shards = await playShards({ ...RUN_OPTIONS, games: 4, folder: directory }, 2);
    symlinkSync(resolvePath('shard1'), resolvePath('link'));
    await expectError(merge({ shards, out: 'link', force: true, folder: directory }), 'usage');
    expect(existsSync(resolvePath('shard1/journal.ndjson'))).toBe(true);
  });

  test('rejects a shard that is missing, duplicated, unfinished or from another run', async () => {
    const { directory, resolvePath } = createWorkspace();
    const [firstShard, secondShard] = await playShards({ ...RUN_OPTIONS, folder: directory }, 2);
    await compare({ ...RUN_OPTIONS, folder: directory, seed: 6, shard: '2/2', out: 'other' });
    await interruptComparison({ ...RUN_OPTIONS, folder: directory, shard: '2/2', out: 'part' }, 10);
    const cases = [
      [[firstShard], 'missing: 2 of 2'],
      [[firstShard, secondShard, secondShard], 'twice'],
      [[firstShard, 'other'], 'seed'],
      [[firstShard, 'part'], 'unfinished'],
      [[firstShard, 'nowhere'], 'is not a shard'],
    ];
    for (const [shards, messagePart] of cases) {
      await expectError(merge({ shards, out: 'merged', folder: directory }), 'run-mismatch', messagePart);
    }
    expect(existsSync(resolvePath('merged'))).toBe(false);
  });
});

describe('--shard', () => {
  test("reports the shard's own game range and command", async () => {
    const workspace = createWorkspace();
    const { stdout } = await workspace.runCli('compare --strategies hunt --games 30 --seed 1 --shard 2/3 --out two');
    expect(stdout).toMatch(/Games: +10 each, .*games 11 to 20 of 30/);
    expect(workspace.readFile('two/report.html')).toMatch(/10 games each.*--shard 2\/3/s);
  });

  test.for([{ shard: '0/2' }, { shard: '3/2' }, { shard: '1/2', seed: undefined }])(
    '%o is a usage error',
    async (invalidOptions) => {
      await expectError(
        compare({ ...RUN_OPTIONS, folder: createWorkspace().directory, out: 'out', ...invalidOptions }),
        'usage',
      );
    },
  );
});
