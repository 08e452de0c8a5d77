// Declares the flags of a command to yargs, and converts what yargs parsed to that command's options.
import type { Argv, Arguments as YargsArguments } from 'yargs';
import { fail } from '../core/issue.ts';
import type { CommandName } from '../options/definition.ts';
import { FLAG_GROUPS, type FlagDefinitions } from '../options/definitions.ts';
import { getFlagName } from '../options/format-flags.ts';
import type { FlagType } from '../options/value-types.ts';

interface Flag {
  readonly optionName: string;
  readonly flagName: string;
  readonly group: string;
  readonly type: FlagType;
  readonly help: string;
}

/** The names of the options that have a flag in `Command`. */
type OptionName<Command> = {
  [Name in keyof FlagDefinitions]: Command extends FlagDefinitions[Name]['commands'][number] ? Name : never;
}[keyof FlagDefinitions];

/** The parsed value of a flag in `Command`, where `byCommand` may override its type. */
type FlagValue<Definition extends { type: FlagType }, Command extends CommandName> = Definition extends {
  byCommand: Record<Command, { type: infer Override extends FlagType }>;
}
  ? ReturnType<Override['parseFlag']>
  : ReturnType<Definition['type']['parseFlag']>;

/** The options that a command's flags set, and its positional arguments. */
export type CommandOptions<Command extends CommandName> = {
  [Name in OptionName<Command>]?: FlagValue<FlagDefinitions[Name], Command>;
} & { positionalArgs: string[] };

export function listFlags(command: CommandName): Flag[] {
  return Object.entries(FLAG_GROUPS).flatMap(([group, definitions]) =>
    Object.entries(definitions)
      .filter(([, { commands }]) => commands.includes(command))
      .map(([optionName, { type, help, byCommand }]) => ({
        optionName,
        flagName: getFlagName(optionName),
        group,
        type,
        help,
        ...byCommand?.[command],
      })),
  );
}

/**
 * Declares every flag as one string, which `readFlagValues` converts. With `array`, yargs strips quotes from a value and
 * rejects `--moves -`. The flags are `hidden` because yargs formats a command's help on every run, which slows start-up.
 */
export function addFlagsForParsing(parser: Argv, command: CommandName): Argv {
  for (const { flagName } of listFlags(command)) parser.option(flagName, { type: 'string', nargs: 1, hidden: true });
  return parser;
}

/** Declares the flags with their descriptions and types, for a run that prints only help or completions. */
export function addFlagsForHelp(parser: Argv, command: CommandName): Argv {
  for (const { flagName, group, help, type } of listFlags(command)) {
    const { flagType, choices } = type;
    parser.option(flagName, { group: `${group}:`, description: help, type: flagType, choices, global: false });
  }
  return parser;
}

/**
 * Returns the options that the flags in `parsed` set. Throws `usage` for an invalid value.
 * yargs' `coerce` is not used, because it replaces an error with its message, which loses the hint.
 */
export function readFlagValues(parsed: YargsArguments, command: CommandName, hint: string): object {
  const passedFlags = listFlags(command).filter(({ flagName }) => parsed[flagName] !== undefined);
  const entries = passedFlags.map(({ optionName, flagName, type }) => {
    const texts = [parsed[flagName]].flat().map(String);
    if (texts.includes('')) fail('usage', `--${flagName} requires a value`, hint);
    return [optionName, type.parseFlag(texts, `--${flagName}`)];
  });
  return Object.fromEntries(entries);
}
