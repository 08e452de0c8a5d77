import { fail } from '../core/issue.ts';
import { formatCount, formatInteger } from '../core/text-format.ts';
import { getCanonicalPath } from '../fs/paths.ts';
import type { Batch } from './batch.ts';
import type { Comparison } from './comparison.ts';
import { getGameRange, type Manifest } from './plan/manifest.ts';
import { findManifestMismatch } from './plan/manifest-mismatch.ts';
import { stripShardFlags } from './plan/repeat-command.ts';
import { evaluateGates, type GateOptions, type JudgedComparison, parseGates } from './report/gates.ts';
import { createResultAggregator } from './score/result-aggregator.ts';
import { lockDirectory } from './store/lock.ts';
import { OutputDirectory } from './store/output-directory.ts';

export interface MergeOptions extends GateOptions {
  /** The output directories of the shards, in any order. */
  shards: readonly string[];
  out: string;
  force?: boolean | undefined;
  /** The base directory of relative paths. Defaults to the working directory. */
  folder?: string | undefined;
}

/** Shard `index` of `count`, counting from 1. */
interface StoredShard {
  readonly index: number;
  readonly count: number;
  readonly directory: OutputDirectory;
  readonly manifest: Manifest;
}

const MAX_LISTED_SHARD_COUNT = 10;

/**
 * Merges the shards of a comparison into the files that an unsharded run would have written. Rejects with a
 * `BattleshipError` if a shard is missing, duplicated, unfinished, damaged or from a different run.
 */
export async function merge(options: MergeOptions): Promise<JudgedComparison> {
  const shards = options.shards
    .map((path) => readShard(new OutputDirectory(path, options.folder)))
    .sort((a, b) => a.index - b.index);
  assertShardsOfOneRun(shards);
  assertNoMissingShards(shards);
  const manifest = mergeManifests(shards);
  const gates = parseGates(options, manifest);

  const outputDirectory = new OutputDirectory(options.out, options.folder);
  assertNotShardDirectory(outputDirectory, shards);
  using _lock = lockDirectory(outputDirectory.path);
  // An interrupted merge of the same run is replaced without `force`, because the shards still contain all its data.
  const storedManifest = outputDirectory.readManifest();
  const isSameRun = storedManifest && !findManifestMismatch(storedManifest, manifest);
  if (!isSameRun) outputDirectory.assertCanWriteRun(manifest, { force: options.force });

  const aggregator = createResultAggregator(manifest);
  for await (const batch of readShardBatches(shards)) aggregator.addBatch(batch);
  outputDirectory.initializeRun(manifest);
  const comparison = await outputDirectory.writeResults(aggregator, readShardBatches(shards));
  return evaluateGates(comparison, gates);
}

function readShard(directory: OutputDirectory): StoredShard {
  const manifest = directory.readManifest();
  if (!manifest?.shard) {
    const message = `${directory.path} is not a shard: expected a run.json with a "shard" key`;
    fail('run-mismatch', message, 'Pass the --out directories of "compare --shard I/N".');
  }
  return { index: manifest.shard.index, count: manifest.shard.count, directory, manifest };
}

/** Throws unless `shards`, which are sorted by index, are one or more distinct shards of the same run. */
function assertShardsOfOneRun(shards: readonly StoredShard[]): void {
  if (shards.length === 0) fail('usage', 'There are no shards to merge', 'Pass the output directory of each shard.');
  let [previousShard] = shards;
  for (const shard of shards.slice(1)) {
    const mismatch = findShardMismatch(shards[0], shard);
    if (mismatch) {
      const message = `${shards[0].directory.path} and ${shard.directory.path} are shards of different runs: ${mismatch}`;
      fail('run-mismatch', message, 'Run every shard with the same options, except for the index in --shard.');
    }
    if (shard.index === previousShard.index) {
      const message = `Shard ${shard.index}/${shard.count} is listed twice: ${previousShard.directory.path} and ${shard.directory.path}`;
      fail('run-mismatch', message, 'Remove one of the two.');
    }
    previousShard = shard;
  }
}

function findShardMismatch(a: StoredShard, b: StoredShard): string | undefined {
  const mismatch = findManifestMismatch(omitShard(a.manifest), omitShard(b.manifest));
  if (mismatch) return mismatch;
  return a.count === b.count ? undefined : `the shard counts are ${a.count} and ${b.count}`;
}

function assertNoMissingShards(shards: readonly StoredShard[]): void {
  const shardCount = shards[0].count;
  const presentIndexes = new Set(shards.map(({ index }) => index));
  const expectedIndexes = Array.from({ length: shardCount }, (_, offset) => offset + 1);
  const missingIndexes = expectedIndexes.filter((index) => !presentIndexes.has(index));
  if (missingIndexes.length === 0) return;

  const list = missingIndexes.slice(0, MAX_LISTED_SHARD_COUNT).join(', ');
  const suffix = missingIndexes.length > MAX_LISTED_SHARD_COUNT ? ' and more' : '';
  const message = `Shards are missing: ${list}${suffix} of ${shardCount}`;
  fail('run-mismatch', message, 'Run the missing shards, and pass the directories of all shards.');
}

function assertNotShardDirectory({ path }: OutputDirectory, shards: readonly StoredShard[]): void {
  if (shards.some(({ directory }) => getCanonicalPath(directory.path) === getCanonicalPath(path))) {
    fail('usage', `The output directory ${path} is one of the shards`, 'Choose another --out.');
  }
}

/** Returns the manifest of the unsharded run. Its scores are adjusted for luck only if every shard measured luck. */
function mergeManifests(shards: readonly StoredShard[]): Manifest {
  const manifest = omitShard(shards[0].manifest);
  if (shards.some((shard) => !shard.manifest.removesLuck)) delete manifest.removesLuck;
  return { ...manifest, command: stripShardFlags(manifest.command) };
}

function omitShard({ shard: _shard, ...manifest }: Manifest): Manifest {
  return manifest;
}

/** Yields the batches of all `shards` in game order. Throws after a shard whose journal is incomplete or damaged. */
async function* readShardBatches(shards: readonly StoredShard[]): AsyncGenerator<Batch> {
  for (const shard of shards) {
    let gameCount = 0;
    let totalScore = 0;
    for await (const batch of shard.directory.readBatches(shard.manifest)) {
      gameCount += batch.count;
      totalScore += batch.scores.reduce((sum, score) => sum + score, 0);
      yield batch;
    }
    assertJournalComplete(shard, gameCount);
    assertJournalMatchesSummary(shard, totalScore);
  }
}

function assertJournalComplete({ directory, manifest }: StoredShard, gameCount: number): void {
  const expectedGameCount = getGameRange(manifest).count;
  if (gameCount === expectedGameCount) return;
  const message = `${directory.path} is unfinished or damaged: its journal contains ${formatInteger(gameCount)} of ${formatCount(expectedGameCount, 'game')}`;
  fail('run-mismatch', message, "Repeat the shard's command with --resume, which plays the missing games.");
}

/** Detects damage to a migrated journal, which has no checksums, if the shard also has a summary.json. */
function assertJournalMatchesSummary({ directory, manifest }: StoredShard, totalScore: number): void {
  const comparison = directory.readSummary(manifest);
  if (!comparison || getTotalScore(comparison) === totalScore) return;
  const message = `The journal and summary.json in ${directory.path} disagree on the total number of shots`;
  fail('run-mismatch', message, "Repeat the shard's command with --force.");
}

function getTotalScore({ details }: Comparison): number {
  return details.flatMap(({ histogram }) => histogram).reduce((sum, [score, gameCount]) => sum + score * gameCount, 0);
}
