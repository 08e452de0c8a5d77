// The shell command that repeats a run. run.json stores it, and `--replay` parses it.
import { join } from 'shlex';
import { FLAG_DEFINITIONS } from '../../options/definitions.ts';
import { formatFlags } from '../../options/format-flags.ts';
import type { PlanOptions } from './create-plan.ts';
import type { Plan } from './plan.ts';

export interface RepeatOptions extends PlanOptions {
  shard?: string | undefined;
  out?: string | undefined;
}

const SHARD_FLAGS_PATTERN = / --shard \d+\/\d+ --out .*$/s;

/** Returns the command for `options`, with the strategies, game count and seed that `plan` resolved them to. */
export function formatRepeatCommand({ strategies, gameCount, seed }: Plan, options: RepeatOptions): string {
  const strategyNames = strategies.map(({ name }) => name);
  // `--strategies` splits its value at commas, so a path that contains one must be a positional argument.
  const needsPositionalArgs = strategyNames.some((name) => name.includes(','));
  const configPaths = [options.config].flat().filter((config) => typeof config === 'string');
  // The order of these keys is part of the stored format.
  const resolvedOptions = {
    bot: formatBotOption(options),
    players: options.players,
    botTimeout: options.botTimeout,
    keepGoing: options.keepGoing || undefined,
    versus: options.versus || undefined,
    ...(options.stopEarly && { stopEarly: true, margin: options.margin }),
    strategies: needsPositionalArgs ? undefined : strategyNames,
    games: gameCount,
    seed,
    ...(options.shard !== undefined && { shard: options.shard.trim(), out: options.out }),
  };
  const verbatimOptions = pickVerbatimOptions(options, Object.keys(resolvedOptions));
  const flags = formatFlags({ config: configPaths, ...verbatimOptions, ...resolvedOptions });
  const positionalArgs = needsPositionalArgs ? strategyNames : [];
  return join(['battleship-sim', 'compare', ...positionalArgs, ...flags]);
}

/** Returns the values of the `--bot` flags. A function has no command, so it appears as the placeholder `FUNCTION`. */
function formatBotOption({ bot = [] }: PlanOptions): readonly string[] {
  if (Array.isArray(bot)) return bot;
  return Object.entries(bot).map(([name, command]) => `${name}=${typeof command === 'string' ? command : 'FUNCTION'}`);
}

/** Returns the options that the command repeats as they were passed, in the order of their definitions. */
function pickVerbatimOptions(options: PlanOptions, excludedNames: readonly string[]): object {
  const valuesByName: Record<string, unknown> = { ...options };
  const entries = Object.entries(FLAG_DEFINITIONS)
    .filter(([, { configPath, isInRepeatCommand }]) => configPath || isInRepeatCommand)
    .filter(([name]) => !excludedNames.includes(name))
    .map(([name]) => [name, valuesByName[name]]);
  return Object.fromEntries(entries);
}

/** Converts the command of a shard to that of the unsharded run. */
export function stripShardFlags(command: string): string {
  return command.replace(SHARD_FLAGS_PATTERN, '');
}
