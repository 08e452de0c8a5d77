// Determines which files in an output directory a run owns. Only those files may be deleted or replaced.
import { fail } from '../../core/issue.ts';
import { isRecord } from '../../core/json.ts';
import { getReplayPath, type KeptGame } from '../comparison.ts';
import type { Manifest } from '../plan/manifest.ts';
import type { Directory } from './directory.ts';
import { deserializeManifest } from './serialized-manifest.ts';

export const MANIFEST_FILE = 'run.json';
export const JOURNAL_FILE = 'journal.ndjson';
/** Written last, so its presence marks a run as finished. */
export const SUMMARY_FILE = 'summary.json';
export const SUMMARY_CSV_FILE = 'summary.csv';
export const PAIRS_FILE = 'pairs.csv';
export const GAMES_FILE = 'games.csv';
export const TIMING_FILE = 'timing.csv';
export const REPORT_FILE = 'report.html';
export const RUN_FILES = [
  MANIFEST_FILE,
  JOURNAL_FILE,
  SUMMARY_FILE,
  SUMMARY_CSV_FILE,
  PAIRS_FILE,
  GAMES_FILE,
  TIMING_FILE,
  REPORT_FILE,
];

/** Matches the suffix of an `AtomicFile`'s temporary file. */
const TEMPORARY_SUFFIX_PATTERN = /\.\d+\.tmp$/;
/** summary.json is untrusted input, so a path from it must be a kept game's name directly under games/. */
const KEPT_SAVE_PATH_PATTERN = /^games\/\d+-[\w.-]*-game-\d+(-seat-\d-vs-\d+)?\.yaml$/;

export function isTemporaryFile(fileName: string): boolean {
  return TEMPORARY_SUFFIX_PATTERN.test(fileName);
}

/** Returns the relative paths of the files that the run stored in `directory` owns, or none if no run is stored. */
export function listOwnedPaths(directory: Directory): string[] {
  const summary = directory.readJson(SUMMARY_FILE);
  // summary.json has a copy of the manifest, which is used if run.json is damaged.
  const manifestCopy = isRecord(summary) ? summary.run : undefined;
  const manifest = deserializeManifest(directory.readJson(MANIFEST_FILE)) ?? deserializeManifest(manifestCopy);
  return manifest ? [...listRunFiles(directory, manifest), ...listKeptGamePaths(summary)] : [];
}

/** Returns the existing top-level files, final or temporary, whose names the run of `manifest` writes. */
export function listRunFiles(directory: Directory, manifest: Manifest): string[] {
  const hasBot = manifest.botTimeout !== undefined;
  return directory.listFileNames().filter((fileName) => {
    const finalName = fileName.replace(TEMPORARY_SUFFIX_PATTERN, '');
    return finalName === TIMING_FILE ? hasBot : RUN_FILES.includes(finalName);
  });
}

/** Returns the relative paths of the saves and replay pages that a parsed summary.json lists in `details[].keptGames`. */
export function listKeptGamePaths(summary: unknown): string[] {
  return getArrayProperty(summary, 'details')
    .flatMap((details) => getArrayProperty(details, 'keptGames'))
    .filter(hasValidSavePath)
    .flatMap((keptGame) => (keptGame.tooLongForReplay ? [keptGame.file] : [keptGame.file, getReplayPath(keptGame)]));
}

function hasValidSavePath(keptGame: unknown): keptGame is Pick<KeptGame, 'file' | 'tooLongForReplay'> {
  return isRecord(keptGame) && typeof keptGame.file === 'string' && KEPT_SAVE_PATH_PATTERN.test(keptGame.file);
}

function getArrayProperty(value: unknown, key: string): unknown[] {
  const property = isRecord(value) ? value[key] : undefined;
  return Array.isArray(property) ? property : [];
}

/** Throws unless `foreignPaths`, the files that a run would overwrite but does not own, is empty. */
export function assertNoForeignFiles(directory: Directory, foreignPaths: readonly string[], hint: string): void {
  if (foreignPaths.length === 0) return;
  const pathList = foreignPaths.map((path) => directory.getPath(path)).join(', ');
  fail('folder-in-use', `This run would overwrite files that belong to no stored run: ${pathList}`, hint);
}
