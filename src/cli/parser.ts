// Configures yargs, and converts its failures to `usage` errors.
import yargs, { type Argv } from 'yargs';
import { fail } from '../core/issue.ts';
import { findClosestName } from '../core/name-matching.ts';
import type { CommandName } from '../options/definition.ts';
import { addFlagsForParsing, type CommandOptions, listFlags, readFlagValues } from './flags.ts';
import { normalizeArguments } from './normalize-arguments.ts';

/** Disables locale detection. Bundled yargs looks for locale files outside this package, so no file may have this name. */
const LOCALE = 'battleship-sim';

/** Creates a parser that keeps names and values as they were typed, so that the move `1e3` or the seed `007` is unchanged. */
export function createParser(): Argv {
  return yargs()
    .parserConfiguration({
      'parse-numbers': false,
      'parse-positional-numbers': false,
      'boolean-negation': false,
      'camel-case-expansion': false,
      'dot-notation': false,
    })
    .strictOptions()
    .locale(LOCALE)
    .exitProcess(false)
    .updateStrings({ 'Not enough arguments following: %s': '--%s requires a value' });
}

/** The completion script passes this flag, followed by the command line so far. */
export function isCompletionRequest(args: readonly string[]): boolean {
  return args[0] === '--get-yargs-completions';
}

/** Returns a handler for yargs' `fail` that throws a `usage` error. `args` are the normalized arguments of `command`. */
export function createFailureHandler(
  args: readonly string[],
  command: CommandName,
  hint: string,
): (message: string) => never {
  return (message) => {
    assertKnownFlags(args, command, hint);
    fail('usage', message, hint);
  };
}

/** Reports the first unknown flag as it was typed, with a suggestion. yargs' message has neither. */
function assertKnownFlags(args: readonly string[], command: CommandName, hint: string): void {
  const flagNames = listFlags(command).map(({ flagName }) => flagName);
  const typedFlags = args
    .slice(0, args.includes('--') ? args.indexOf('--') : undefined)
    .filter((argument) => /^-./.test(argument))
    .map((argument) => argument.split('=')[0]);
  const unknownFlag = typedFlags.find((flag) => !flagNames.some((flagName) => flag === `--${flagName}`));
  if (unknownFlag === undefined) return;
  const suggestion = findClosestName(unknownFlag.replace(/^-+/, ''), flagNames);
  fail('usage', `Unknown flag ${unknownFlag}`, suggestion ? `Did you mean --${suggestion}?` : hint);
}

/** Parses the arguments that follow the name of `command`, without running it. `--help` and `--version` are unknown. */
export function parseArguments<Command extends CommandName>(
  args: readonly string[],
  command: Command,
  hint: string,
): CommandOptions<Command> {
  const normalizedArgs = normalizeArguments(args);
  const parser = createParser()
    .help(false)
    .version(false)
    .fail(createFailureHandler(normalizedArgs, command, hint));
  const parsed = addFlagsForParsing(parser, command).parseSync(normalizedArgs);
  return { ...readFlagValues(parsed, command, hint), positionalArgs: parsed._ } as CommandOptions<Command>;
}
