// Lists the commands, and dispatches a command line to one of them.
import type { Argv } from 'yargs';
import { fail } from '../core/issue.ts';
import { readPackageVersion } from '../package.ts';
import runGameCommand from './commands/run.ts';
import { defineCommand } from './define-command.ts';
import { addFlagsForHelp } from './flags.ts';
import { normalizeArguments } from './normalize-arguments.ts';
import { createStdoutSink } from './output-sink.ts';
import { createParser, isCompletionRequest } from './parser.ts';

const MAX_HELP_WIDTH = 120;
const USAGE = `Usage: $0 [COMMAND] [ARGUMENT...] [FLAGS]

Without a command, the arguments are moves, and the flags are those of "run", listed below.`;

const COMMANDS = [
  defineCommand('run', {
    description: 'Play a game and print its transcript',
    positionals: '[MOVE...]',
    isDefault: true,
    // A static import, to save loading another chunk at the start of a game.
    load: async () => ({ default: runGameCommand }),
  }),
  defineCommand('init', {
    description: 'Write an example config, moves, fixture and bot',
    positionals: '[DIR]',
    load: () => import('./commands/init.ts'),
  }),
  defineCommand('validate', {
    description: 'Validate a config and its layouts',
    positionals: '[FILE...]',
    load: () => import('./commands/validate.ts'),
  }),
  defineCommand('generate', {
    description: 'Print a config with its random layouts filled in',
    load: () => import('./commands/generate.ts'),
  }),
  defineCommand('test', {
    description: 'Run regression fixtures',
    positionals: '[DIR...]',
    load: () => import('./commands/test.ts'),
  }),
  defineCommand('compare', {
    description: 'Score strategies on the same games',
    positionals: '[PATH...]',
    load: () => import('./commands/compare.ts'),
  }),
  defineCommand('merge', {
    description: 'Merge the shards of a comparison',
    positionals: 'DIR...',
    load: () => import('./commands/merge.ts'),
  }),
  defineCommand('fuzz', {
    description: 'Find rule bugs in another engine',
    load: () => import('./commands/fuzz.ts'),
  }),
  defineCommand('schema', {
    description: "Print the config's JSON Schema",
    load: () => import('./commands/schema.ts'),
  }),
];

/** Runs a command line. The command sets `process.exitCode`. */
export async function runCommandLine(args: readonly string[]): Promise<void> {
  const isHelpRequest = args.length === 0 || args[0] === 'help';
  const normalizedArgs = isHelpRequest ? [...args.slice(1), '--help'] : normalizeArguments(args);
  const parser: Argv = createParser()
    .scriptName('battleship-sim')
    .usage(USAGE)
    .command(COMMANDS.map((createModule) => createModule(normalizedArgs)))
    .fail((message) => fail('usage', message, 'Run "battleship-sim --help" for usage.'))
    .version(readPackageVersion())
    .alias('help', 'h')
    .epilogue('Run "$0 COMMAND --help" for the flags of a command. To start, run "$0 init demo".')
    .wrap(Math.min(process.stdout.columns || MAX_HELP_WIDTH, MAX_HELP_WIDTH));
  // After printing the script for `.completion()`, yargs would also run the default command.
  parser.command('completion', 'Print a completion script for bash or zsh', {}, () => {
    parser.showCompletionScript();
  });
  // yargs does not complete the flags of a default command by itself.
  if (isCompletionRequest(args)) addFlagsForHelp(parser, 'run');
  // Given a callback, yargs passes it the help, version or completions instead of printing them.
  let output = '';
  await parser.parseAsync(normalizedArgs, {}, (_error, _parsed, text) => {
    output = text;
  });
  if (output !== '') await createStdoutSink().close(`${output}\n`);
}
