import { truncateSync } from 'node:fs';
import { fail } from '../../core/issue.ts';
import { isRecord } from '../../core/json.ts';
import { wrapWriteErrors } from '../../fs/destination.ts';
import { resolvePath } from '../../fs/paths.ts';
import { migrateSummary } from '../../migrations/summary.ts';
import type { Batch } from '../batch.ts';
import type { Comparison } from '../comparison.ts';
import type { Manifest } from '../plan/manifest.ts';
import { findManifestMismatch } from '../plan/manifest-mismatch.ts';
import { formatCsvTable, formatPairsCsv, formatSummaryCsv } from '../report/csv.ts';
import { renderHtmlReport } from '../report/html.ts';
import { formatComparisonJson } from '../report/json.ts';
import type { ResultAggregator } from '../score/result-aggregator.ts';
import { Directory } from './directory.ts';
import { isGamesCsvComplete, readGameOutcome, type StoredOutcome, writeGamesCsv } from './games-csv.ts';
import { appendToJournal, readJournal } from './journal.ts';
import { replaceKeptGames } from './kept-games.ts';
import {
  GAMES_FILE,
  isTemporaryFile,
  JOURNAL_FILE,
  listOwnedPaths,
  listRunFiles,
  MANIFEST_FILE,
  PAIRS_FILE,
  REPORT_FILE,
  SUMMARY_CSV_FILE,
  SUMMARY_FILE,
  TIMING_FILE,
} from './owned-files.ts';
import { deserializeManifest, serializeManifest } from './serialized-manifest.ts';
import { assertCanWriteRun, type WriteGuardOptions } from './write-guard.ts';

/**
 * The `--out` directory of one comparison. A run locks it with `lockDirectory`, and then calls `assertCanWriteRun`,
 * `initializeRun` (or `recoverJournal` to resume), `appendBatch` for each batch, and `writeResults`.
 */
export class OutputDirectory {
  readonly path: string;
  private readonly directory: Directory;

  constructor(path: string, baseDirectory: string | undefined) {
    this.path = baseDirectory === undefined ? path : resolvePath(baseDirectory, path);
    this.directory = new Directory(this.path);
  }

  /** Throws if writing the run of `manifest` would destroy data that `options` do not allow it to replace. */
  assertCanWriteRun(manifest: Manifest, options: WriteGuardOptions): void {
    assertCanWriteRun(this.directory, manifest, options);
  }

  /** Deletes the files of any previous run, and writes run.json. */
  initializeRun(manifest: Manifest): void {
    const { directory } = this;
    // The order makes a kill harmless. summary.json is deleted first, so that the previous run no longer looks finished,
    // and run.json is replaced last, so that no leftover file is attributed to the new run.
    const ownedPaths = listOwnedPaths(directory).filter((path) => path !== MANIFEST_FILE);
    if (ownedPaths.includes(SUMMARY_FILE)) directory.removeFiles([SUMMARY_FILE]);
    directory.removeFiles(ownedPaths);
    // Writing would follow a symbolic link, to a file outside the directory.
    if (directory.isSymbolicLink(MANIFEST_FILE)) directory.removeFiles([MANIFEST_FILE]);
    directory.writeFile(MANIFEST_FILE, `${JSON.stringify(serializeManifest(manifest), null, 2)}\n`);
  }

  /** Passes each valid batch to `onBatch`, and truncates the journal after the last, so that the rest is played again. */
  async recoverJournal(manifest: Manifest, onBatch: (batch: Batch) => void): Promise<void> {
    this.assertNoSymbolicLinks(manifest);
    let validByteCount = 0;
    for await (const { batch, endOffset } of readJournal(this.getJournalPath(), manifest)) {
      onBatch(batch);
      validByteCount = endOffset;
    }
    if (this.directory.hasFile(JOURNAL_FILE)) {
      wrapWriteErrors(this.path, () => truncateSync(this.getJournalPath(), validByteCount));
    }
  }

  appendBatch(batch: Batch): void {
    appendToJournal(this.getJournalPath(), batch);
  }

  /** Writes all reports and returns the comparison. `batches` must yield the batches that `aggregator` received. */
  async writeResults(
    aggregator: ResultAggregator,
    batches: AsyncIterable<Batch>,
    signal?: AbortSignal,
  ): Promise<Comparison> {
    const { directory } = this;
    const comparison = aggregator.buildComparison();
    const manifest = comparison.run;
    await writeGamesCsv(directory, comparison, batches, signal);
    const savedGames = aggregator.strategyTotals.flatMap((totals) => totals.listSavedGames());
    const savePathsWithoutPage = await replaceKeptGames(directory, savedGames, manifest, signal);
    for (const keptGame of comparison.details.flatMap(({ keptGames = [] }) => keptGames)) {
      if (savePathsWithoutPage.has(keptGame.file)) keptGame.tooLongForReplay = true;
    }
    directory.writeFile(SUMMARY_CSV_FILE, formatSummaryCsv(comparison));
    directory.writeFile(PAIRS_FILE, formatPairsCsv(comparison));
    if (comparison.timing) directory.writeFile(TIMING_FILE, formatCsvTable(comparison.timing));
    directory.writeFile(REPORT_FILE, renderHtmlReport(comparison));
    directory.writeFile(SUMMARY_FILE, formatComparisonJson({ ...comparison, run: serializeManifest(manifest) }));
    this.removeIntermediateFiles(manifest);
    return comparison;
  }

  /** Deletes the temporary files and the journal of a finished run. A shard retains its journal for `merge`. */
  removeIntermediateFiles(manifest: Manifest): void {
    this.directory.removeFiles(listRunFiles(this.directory, manifest).filter(isTemporaryFile));
    if (!manifest.shard) this.directory.removeFiles([JOURNAL_FILE]);
  }

  /** Returns undefined if run.json is missing or invalid. */
  readManifest(): Manifest | undefined {
    return deserializeManifest(this.directory.readJson(MANIFEST_FILE));
  }

  /** Yields the journal's batches, up to its first damaged line. */
  async *readBatches(manifest: Manifest): AsyncGenerator<Batch> {
    for await (const { batch } of readJournal(this.getJournalPath(), manifest)) yield batch;
  }

  /** Returns the contents of summary.json, or undefined unless it is a valid report of the run of `manifest`. */
  readSummary(manifest: Manifest): Comparison | undefined {
    const stored = this.directory.readJson(SUMMARY_FILE);
    return isSummaryOfRun(stored, manifest) ? migrateSummary(stored) : undefined;
  }

  /** Like `readSummary`, but also returns undefined if games.csv still has to be written. */
  readFinishedComparison(manifest: Manifest): Comparison | undefined {
    const { directory } = this;
    const comparison = this.readSummary(manifest);
    if (!comparison) return undefined;
    // The journal is deleted only after games.csv is complete, so if both are missing, the user deleted games.csv.
    const isFinished = directory.hasFile(GAMES_FILE)
      ? isGamesCsvComplete(directory, comparison)
      : !directory.hasFile(JOURNAL_FILE);
    return isFinished ? comparison : undefined;
  }

  /** Returns the stored outcome for the first of `strategyNames`, or undefined if games.csv does not have the game. */
  readGameOutcome(gameNumber: number, strategyNames: readonly string[]): Promise<StoredOutcome | undefined> {
    return readGameOutcome(this.directory, gameNumber, strategyNames);
  }

  private getJournalPath(): string {
    return this.directory.getPath(JOURNAL_FILE);
  }

  private assertNoSymbolicLinks(manifest: Manifest): void {
    const { directory } = this;
    const linkName = listRunFiles(directory, manifest).find(
      (fileName) => fileName !== MANIFEST_FILE && directory.isSymbolicLink(fileName),
    );
    if (linkName === undefined) return;
    const message = `--resume would write through the symbolic link ${directory.getPath(linkName)}`;
    fail('folder-in-use', message, 'Replace the link with a regular file, or delete it.');
  }
}

function isSummaryOfRun(value: unknown, manifest: Manifest): value is Comparison {
  if (!isRecord(value)) return false;
  const storedManifest = deserializeManifest(value.run);
  if (!storedManifest || findManifestMismatch(storedManifest, manifest)) return false;
  const hasRowForEachStrategy = (rows: unknown): boolean =>
    Array.isArray(rows) && manifest.strategies.every(({ name }, index) => rows[index]?.strategy === name);
  return Array.isArray(value.pairs) && hasRowForEachStrategy(value.summary) && hasRowForEachStrategy(value.details);
}
