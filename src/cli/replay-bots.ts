// The trust rule of `compare --out DIR --replay K`: run.json may describe a bot, but only the command line can run it.
import { join as joinShellWords } from 'shlex';
import { detectBotFile } from '../bots/bot-file.ts';
import { fail } from '../core/issue.ts';
import { resolvePath } from '../fs/paths.ts';
import { type BotRegistry, isBot, parseBotOptions, type StrategySpec } from '../runner/strategies/resolve-strategy.ts';
import type { CommandOptions } from './flags.ts';

type CompareFlags = CommandOptions<'compare'>;

/** Control, format and separator characters, which can hide part of a command on a terminal. */
const INVISIBLE_CHARACTER_PATTERN = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/u;

/** Returns the `NAME=COMMAND` bots of run.json and the bots of the command line, which override those of the same name. */
export function mergeBots(storedFlags: CompareFlags, commandLineFlags: CompareFlags): BotRegistry['botsByName'] {
  // A bot that is only a path is also listed among the stored strategies, and is resolved from there.
  const storedCommands = [...parseBotOptions(storedFlags).botsByName].filter(
    ([name, command]) => name !== command || !detectBotFile(resolvePath(name)),
  );
  return new Map([...storedCommands, ...parseBotOptions(commandLineFlags).botsByName]);
}

/**
 * Throws unless the command line gives the path or the command of every bot in `seatedStrategies`. A name in
 * `--strategies` is not enough when `bots` binds it to a stored command, since run.json can bind any name, even `hunt`.
 */
export function assertBotsTrusted(
  seatedStrategies: readonly StrategySpec[],
  bots: BotRegistry['botsByName'],
  commandLineFlags: CompareFlags,
): void {
  const { strategies = [], positionalArgs, against, out } = commandLineFlags;
  const commandLineBots = parseBotOptions(commandLineFlags).botsByName;
  const commandLineNames = [...strategies, ...positionalArgs, against];
  const isTrusted = (name: string): boolean =>
    bots.has(name) ? commandLineBots.has(name) : commandLineNames.includes(name);
  const seatedBotNames = seatedStrategies.filter(isBot).map(({ name }) => name);
  const untrustedNames = new Set(seatedBotNames.filter((name) => !isTrusted(name)));
  if (untrustedNames.size === 0) return;

  const botArguments = [...untrustedNames].flatMap((name) => {
    const value = bots.has(name) ? `${name}=${bots.get(name)}` : name;
    return ['--bot', INVISIBLE_CHARACTER_PATTERN.test(value) ? 'NAME=COMMAND' : value];
  });
  fail(
    'unknown-strategy',
    `The run.json in ${out} cannot load code: --replay runs only bots that the command line names`,
    `If you trust the code, run: ${formatCommandWith(botArguments)}`,
  );
}

/** Returns the command line of this process, with `extraFlags` inserted before any `--` terminator. */
function formatCommandWith(extraFlags: readonly string[]): string {
  const args = process.argv.slice(2);
  const insertionIndex = args.includes('--') ? args.indexOf('--') : args.length;
  return joinShellWords(['battleship-sim', ...args.toSpliced(insertionIndex, 0, ...extraFlags)]);
}
