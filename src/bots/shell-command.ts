// Static analysis of a bot's shell command. Nothing here runs the command, so the results are approximate.
import { homedir } from 'node:os';
import { split } from 'shlex';
import { resolvePath } from '../fs/paths.ts';
import { isReadableFile } from './bot-file.ts';

/** Matches a quoted string in which the shell expands nothing. */
const LITERAL_STRING_PATTERN = /'[^']*'|"[^"$`]*"/g;
const METACHARACTER_PATTERN = /[|&;<>()$`*?[{~#\n]/;
const OPERATOR_PATTERN = /[;&|()<]/g;
const VARIABLE_PATTERN = /\$\{?(\w+)\}?/g;
const HOME_PREFIX_PATTERN = /^~(?=\/)/;
/** Matches the files that a command writes: a redirection target, the arguments of `tee`, or any `*.log`. */
const OUTPUT_FILE_PATTERN = />[>|]?\s*("[^"]*"|'[^']*'|[^\s;&|"']+)|\btee( +[^\s;&|"']+)+|\S+\.log(?!\S)/g;

/** Whether `command` uses syntax that only a shell can interpret, such as a pipe, a variable or a glob. */
export function needsShell(command: string): boolean {
  return METACHARACTER_PATTERN.test(command.replace(LITERAL_STRING_PATTERN, ''));
}

/** Splits `command` into words by POSIX quoting rules. Returns no words if a quote is unclosed. */
export function splitShellCommand(command: string): string[] {
  try {
    return split(command);
  } catch {
    return [];
  }
}

/** Returns the existing input files whose paths, relative to `directory`, are literal words of `command`. */
export function listLiteralFiles(command: string, directory: string): string[] {
  return splitInputWords(command)
    .map((word) => resolvePath(directory, word))
    .filter(isReadableFile);
}

/** Like `listLiteralFiles`, but also expands `~` and environment variables, and follows each `cd`. */
export function listExpandedFiles(command: string, directory: string): string[] {
  const expandedCommand = command
    .replace(VARIABLE_PATTERN, (reference, name) => process.env[name] ?? reference)
    .replace(OPERATOR_PATTERN, ' $& ');
  const words = splitInputWords(expandedCommand).map((word) => word.replace(HOME_PREFIX_PATTERN, () => homedir()));
  const paths: string[] = [];
  let currentDirectory = directory;
  for (const [index, word] of words.entries()) {
    const path = resolvePath(currentDirectory, word);
    if (words[index - 1] === 'cd') currentDirectory = path;
    paths.push(path);
  }
  return paths.filter(isReadableFile);
}

/** Splits `command` into words without its output files, whose content changes each time that the bot runs. */
function splitInputWords(command: string): string[] {
  return splitShellCommand(command.replace(OUTPUT_FILE_PATTERN, ' '));
}
