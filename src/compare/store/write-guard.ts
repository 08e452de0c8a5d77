// The checks that keep a new run from destroying data in its output directory.
import { fail } from '../../core/issue.ts';
import { isSameFile } from '../../fs/overwrite-guard.ts';
import { resolvePath } from '../../fs/paths.ts';
import type { PlanOptions } from '../plan/create-plan.ts';
import type { Manifest } from '../plan/manifest.ts';
import { findManifestMismatch } from '../plan/manifest-mismatch.ts';
import type { Directory } from './directory.ts';
import {
  assertNoForeignFiles,
  isTemporaryFile,
  listOwnedPaths,
  listRunFiles,
  MANIFEST_FILE,
  SUMMARY_FILE,
} from './owned-files.ts';
import { deserializeManifest } from './serialized-manifest.ts';

export interface WriteGuardOptions
  extends Pick<PlanOptions, 'config' | 'layouts' | 'strategies' | 'against' | 'folder'> {
  readonly resume?: boolean;
  readonly force?: boolean;
}

/**
 * Throws if writing the run of `manifest` would destroy a file that no run owns, or one of the run's own inputs. Unless
 * `options.force` is set, also throws if it would replace a different run, or restart an unfinished one.
 */
export function assertCanWriteRun(directory: Directory, manifest: Manifest, options: WriteGuardOptions): void {
  const ownedPaths = listOwnedPaths(directory);
  const foreignFiles = listRunFiles(directory, manifest).filter(
    (fileName) => !ownedPaths.includes(fileName) && !isTemporaryManifest(fileName),
  );
  assertNoForeignFiles(directory, foreignFiles, 'Move those files, or choose another --out.');
  assertInputsPreserved(directory, ownedPaths, options);

  const hasStoredRun = ownedPaths.length > 0;
  const isForcedRestart = options.force && !options.resume;
  if (hasStoredRun && !isForcedRestart) assertCompatibleStoredRun(directory, manifest, options);
}

/** A run that is killed during its first write leaves only this file, and no manifest that could own it. */
function isTemporaryManifest(fileName: string): boolean {
  return isTemporaryFile(fileName) && fileName.startsWith(MANIFEST_FILE);
}

/** Throws if an input of the new run, such as a kept game passed as `--layouts`, is among `ownedPaths`. */
function assertInputsPreserved(directory: Directory, ownedPaths: readonly string[], options: WriteGuardOptions): void {
  const { config, layouts, strategies, against, folder: baseDirectory = '.' } = options;
  const isOwned = (inputPath: string): boolean =>
    ownedPaths.some((ownedPath) => isSameFile(directory.getPath(ownedPath), resolvePath(baseDirectory, inputPath)));
  const inputPaths = [config, layouts, strategies, against].flat().filter((input) => typeof input === 'string');
  const ownedInputPath = inputPaths.find(isOwned);
  if (ownedInputPath === undefined) return;
  const message = `${ownedInputPath} is an input of this run, and would be deleted with the previous run in ${directory.path}`;
  fail('folder-in-use', message, 'Copy it to another directory, or choose another --out.');
}

/** Throws unless the stored run is the run of `manifest`, and is either finished or being resumed. */
function assertCompatibleStoredRun(directory: Directory, manifest: Manifest, { resume }: WriteGuardOptions): void {
  const storedManifest = deserializeManifest(directory.readJson(MANIFEST_FILE));
  const mismatch = storedManifest
    ? findManifestMismatch(storedManifest, manifest)
    : `its ${MANIFEST_FILE} is missing or invalid`;
  if (mismatch) {
    const message = `${directory.path} contains a different run: ${mismatch}`;
    if (resume) fail('run-mismatch', message, 'Resume with the original options and bots, or choose another --out.');
    fail('folder-in-use', message, 'Choose another --out, or replace the stored run with --force.');
  }
  if (!resume && !directory.hasFile(SUMMARY_FILE)) {
    const message = `${directory.path} contains an unfinished run of this comparison`;
    fail('folder-in-use', message, 'Continue it with --resume, or restart it with --force.');
  }
}
