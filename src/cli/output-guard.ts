// Prevents a command from overwriting one of its own input files with its output.
import { existsSync } from 'node:fs';
import { prepareDestination, wrapWriteErrors } from '../fs/destination.ts';
import { createOverwriteError, isSameFile, watchFileReads } from '../fs/overwrite-guard.ts';
import { readFilePrefix } from '../fs/read-source.ts';
import { reportErrors } from './terminal.ts';

/** Command-line values that are, or may contain, the paths of input files. */
type InputArguments = readonly (string | undefined)[];

/** Matches an empty file, or the start of a transcript or JUnit report. A config cannot use these as input. */
const GENERATED_OUTPUT_PATTERN =
  /^(?:$|Validating P|Simulation aborted|\{\s*"(?:version|type)":|shot,player,|<!doctype html>|<\?xml)/;
const OUTPUT_PREFIX_BYTES = 100;
const WORD_SEPARATOR_PATTERN = /[=\s"']/;
const PATH_CHARACTER_PATTERN = /[./\\]/;

/**
 * Exits the process with an error as soon as it reads `outputPath`, the value of the flag `flagName`. Throws now if
 * `inputArguments` name that file, because a run that fails before reading them still writes its output.
 */
export function guardAgainstOverwrite(
  flagName: string,
  outputPath: string | undefined,
  inputArguments: InputArguments = [],
): void {
  if (outputPath === undefined || outputPath === '-') return;
  assertNotNamedInput(flagName, outputPath, inputArguments);
  // A thrown error would be handled as invalid input, and be reported in a transcript written to `outputPath`.
  watchFileReads(outputPath, () => process.exit(reportErrors(createOverwriteError(flagName, outputPath).diagnostics)));
}

/** Throws a `BattleshipError` if any of `inputArguments` names the file at `outputPath`. */
export function assertNotNamedInput(flagName: string, outputPath: string, inputArguments: InputArguments): void {
  const inputPaths = inputArguments.filter((argument) => argument !== undefined).flatMap(extractPaths);
  if (inputPaths.some((inputPath) => isSameFile(outputPath, inputPath))) {
    throw createOverwriteError(flagName, outputPath);
  }
}

/** Returns whether `outputPath` could be an input that a failed run never read: any file but an earlier output. */
export function canOverwriteUnreadInput(outputPath: string): boolean {
  if (outputPath === '-' || prepareDestination(outputPath).type !== 'file' || !existsSync(outputPath)) return false;
  const prefix = wrapWriteErrors(outputPath, () => readFilePrefix(outputPath, OUTPUT_PREFIX_BYTES));
  return !GENERATED_OUTPUT_PATTERN.test(prefix.toString());
}

/** Returns `argument` itself and each word of it that looks like a path, such as `bot.py` in `mine=python3 bot.py`. */
function extractPaths(argument: string): string[] {
  return [argument, ...argument.split(WORD_SEPARATOR_PATTERN).filter((word) => PATH_CHARACTER_PATTERN.test(word))];
}
