import { readFileSync } from 'node:fs';
import { computeSha256 } from '../core/hash.ts';
import { notifyFileRead } from '../fs/overwrite-guard.ts';
import type { CodeHashes } from './bot.ts';
import { listExpandedFiles, listLiteralFiles } from './shell-command.ts';
import { listSourceFiles } from './source-files.ts';

/**
 * Hashes a bot's code, and registers each of its files with the overwrite guard. `hash` covers `namedPaths`.
 * `importsHash` covers the rest: `otherEntryPaths`, and every file that either list imports.
 */
export function computeCodeHashes(namedPaths: readonly string[], otherEntryPaths: readonly string[] = []): CodeHashes {
  const sourcePaths = new Set([...namedPaths, ...otherEntryPaths].flatMap(listSourceFiles));
  for (const path of sourcePaths) notifyFileRead(path);
  const importsHash = hashFiles([...sourcePaths.difference(new Set(namedPaths))]);
  return namedPaths.length > 0 ? { hash: hashFiles(namedPaths), importsHash } : { importsHash };
}

/** Hashes the files that the shell command `command` refers to when it runs in `directory`. */
export function computeCommandHashes(command: string, directory: string): CodeHashes {
  return computeCodeHashes(listLiteralFiles(command, directory), listExpandedFiles(command, directory));
}

function hashFiles(paths: readonly string[]): string {
  return computeSha256(paths.map((path) => readFileSync(path)));
}
