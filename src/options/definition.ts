import type { FlagType, ValueType } from './value-types.ts';

export const COMMAND_NAMES = [
  'run',
  'init',
  'validate',
  'generate',
  'test',
  'compare',
  'merge',
  'fuzz',
  'schema',
] as const;

export type CommandName = (typeof COMMAND_NAMES)[number];

/** An option that has a flag in at least one command. */
export interface FlagDefinition {
  readonly type: FlagType;
  readonly help: string;
  readonly commands: readonly CommandName[];
  /** The flag's name without dashes. Default: the option's name in kebab case. */
  readonly flagName?: string;
  /** Replaces `type`, `help` or the section of `--help` in one command. */
  readonly byCommand?: {
    readonly [Name in CommandName]?: { readonly type?: FlagType; readonly help?: string; readonly group?: string };
  };
  /** The library rejects the option as unknown. */
  readonly isFlagOnly?: boolean;
  /** The config key that the option overrides. */
  readonly configPath?: readonly string[];
  /** Converts one value of the flag to the value at `configPath`. Default: no conversion. */
  readonly parseConfigValue?: (text: string) => unknown;
  /** The repeat command in run.json includes the option as it was passed. An option with a `configPath` always is. */
  readonly isInRepeatCommand?: boolean;
}

/** An option that has no flag. */
export interface LibraryOnlyDefinition {
  readonly type: ValueType;
}

export type OptionDefinition = FlagDefinition | LibraryOnlyDefinition;

/** The library options that `Definitions` declares. */
export type OptionValues<Definitions extends Record<keyof Definitions, OptionDefinition>> = {
  -readonly [Name in keyof Definitions]?: Definitions[Name]['type']['value'] | undefined;
};
