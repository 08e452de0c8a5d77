import type { CommandModule } from 'yargs';
import { fail } from '../core/issue.ts';
import { findClosestName } from '../core/name-matching.ts';
import { quoteText } from '../core/text-format.ts';
import { COMMAND_NAMES, type CommandName } from '../options/definition.ts';
import { addFlagsForHelp, addFlagsForParsing, type CommandOptions, readFlagValues } from './flags.ts';
import { createFailureHandler, isCompletionRequest } from './parser.ts';

interface CommandDefinition<Name extends CommandName> {
  readonly description: string;
  /** As the usage line shows them: `[DIR]` accepts at most one, and `[DIR...]` any number. */
  readonly positionals?: string;
  /** The command runs when the command line names none. */
  readonly isDefault?: boolean;
  /** Imports the command's function, which returns the exit code. */
  load(): Promise<{ default(options: CommandOptions<Name>): Promise<number> }>;
}

/** Moves that would otherwise be reported as misspelled commands. */
const MOVE_KEYWORDS = ['quit', 'exit', 'wait'];
/** An argument of four or more letters and nothing else, which cannot be a cell. */
const COMMAND_LIKE_PATTERN = /^[a-z]{4,}$/i;

/**
 * Returns a factory of the command's yargs module for the normalized `args`. Positional arguments are read from `_`,
 * because yargs parses the ones that it declares a second time, as if they were flags.
 */
export function defineCommand<Name extends CommandName>(
  name: Name,
  { description, positionals = '', isDefault, load }: CommandDefinition<Name>,
): (args: readonly string[]) => CommandModule {
  const hint = `Run "battleship-sim ${name} --help" for usage.`;
  const usage = ['Usage: $0', isDefault ? `[${name}]` : name, positionals, '[FLAGS]'].filter(Boolean).join(' ');
  return (args) => ({
    command: isDefault ? [name, '$0'] : name,
    describe: description,
    builder(parser, isHelpRequest?: boolean) {
      const addFlags = isHelpRequest || isCompletionRequest(args) ? addFlagsForHelp : addFlagsForParsing;
      // yargs also runs the default command's builder for the program's help, which has its own usage line.
      if (!isDefault || args.includes(name)) parser.usage(`${usage}\n\n${description}`);
      return addFlags(parser, name).fail(createFailureHandler(args, name, hint));
    },
    async handler(parsed) {
      const flagValues = readFlagValues(parsed, name, hint);
      const hasCommandName = parsed._[0] === name;
      const positionalArgs = parsed._.slice(hasCommandName ? 1 : 0).map(String);
      if (!hasCommandName) assertNotMisspelledCommand(positionalArgs[0] ?? '');
      const extraArgument = positionalArgs[getMaxPositionalCount(positionals)];
      if (extraArgument !== undefined) {
        fail('usage', `Unexpected argument ${quoteText(extraArgument)} for "${name}"`, hint);
      }
      const { default: runCommand } = await load();
      process.exitCode = await runCommand({ ...flagValues, positionalArgs } as CommandOptions<Name>);
    },
  });
}

function getMaxPositionalCount(positionals: string): number {
  if (positionals.includes('...')) return Number.POSITIVE_INFINITY;
  return positionals === '' ? 0 : 1;
}

function assertNotMisspelledCommand(argument: string): void {
  if (!COMMAND_LIKE_PATTERN.test(argument) || MOVE_KEYWORDS.includes(argument.toLowerCase())) return;
  const suggestion = findClosestName(argument, COMMAND_NAMES);
  if (suggestion === undefined) return;
  fail(
    'usage',
    `Expected a command or a move, received ${quoteText(argument)}`,
    `Did you mean "battleship-sim ${suggestion}"?`,
  );
}
