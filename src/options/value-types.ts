// The types of option values: how the library validates each one, and how it is parsed from a flag.
import { suggestName } from '../core/name-matching.ts';
import { formatAlternatives } from '../core/text-format.ts';
import { rejectFlagValue } from './invalid-flag.ts';

/** The type of an option in the library. Ranges and formats are validated where the option is used. */
export interface ValueType<Value = unknown> {
  /** A JSON Schema, which may use the keywords that `validators.ts` adds. */
  readonly schema: object;
  /** What `schema` accepts, as the text that follows "expected" in an error message. */
  readonly description: string;
  /** Never set: it carries the TypeScript type of the values that `schema` accepts. */
  readonly value?: Value;
}

/** A type that a flag can have. `FlagValue` is the subset of `Value` that a command line can express. */
export interface FlagType<Value = unknown, FlagValue = Value> extends ValueType<Value> {
  /** The type that the help shows. A `boolean` flag is a switch, whose value may be omitted. */
  readonly flagType: 'string' | 'number' | 'boolean';
  readonly choices?: readonly string[];
  /** An array is written as one comma-separated value, instead of one flag for each item. */
  readonly isCommaSeparated?: boolean;
  /** `texts` has one item for each occurrence of `flag` on the command line. */
  parseFlag(texts: string[], flag: string): FlagValue;
}

const STRING_SCHEMA = { type: 'string' };
const STRINGS_SCHEMA = { type: 'array', items: STRING_SCHEMA };
const STRATEGY_SCHEMA = { anyOf: [STRING_SCHEMA, { typeOf: 'function' }] };

/** Validates every occurrence and returns the last, so that a flag in a script or an alias can be overridden. */
function createLastValueParser<Value>(parseText: (text: string, flag: string) => Value): FlagType<Value>['parseFlag'] {
  return (texts, flag) => texts.map((text) => parseText(text, flag)).at(-1) as Value;
}

function parseBoolean(text: string, flag: string): boolean {
  if (/^(true|yes|on|1)$/i.test(text)) return true;
  if (/^(false|no|off|0)$/i.test(text)) return false;
  return rejectFlagValue(flag, 'true or false', text, `Use ${flag} or ${flag.replace('--', '--no-')}.`);
}

/** Accepts `1000`, `1,000` and `1_000`. Other text returns NaN, which the option's range check reports. */
function parseInteger(text: string): number {
  return /^\d+([,_]\d{3})*$/.test(text) ? Number(text.replace(/[,_]/g, '')) : Number.NaN;
}

/** Accepts `2`, `0.5` and `.5`. Other text returns NaN, which the option's range check reports. */
function parseDecimal(text: string): number {
  return /^\d*\.?\d+$/.test(text) ? Number(text) : Number.NaN;
}

export const STRING: FlagType<string> = {
  schema: STRING_SCHEMA,
  description: 'a string',
  flagType: 'string',
  parseFlag: createLastValueParser(String),
};

export const BOOLEAN: FlagType<boolean> = {
  schema: { type: 'boolean' },
  description: 'a boolean',
  flagType: 'boolean',
  parseFlag: createLastValueParser(parseBoolean),
};

export const INTEGER: FlagType<number> = {
  schema: { type: 'number' },
  description: 'a number',
  flagType: 'number',
  parseFlag: createLastValueParser(parseInteger),
};

export const DECIMAL: FlagType<number> = { ...INTEGER, parseFlag: createLastValueParser(parseDecimal) };

/** A number that overrides a config key. It stays a string until the config's schema converts and validates it. */
export const CONFIG_NUMBER: FlagType<number | string, string> = {
  ...STRING,
  schema: { type: ['number', 'string'] },
  description: 'a number or a string',
  flagType: 'number',
};

/** The flag is repeated for each item. */
export const STRINGS: FlagType<readonly string[], string[]> = {
  schema: STRINGS_SCHEMA,
  description: 'an array of strings',
  flagType: 'string',
  parseFlag: (texts) => texts,
};

export const COMMA_SEPARATED_STRINGS: FlagType<readonly string[], string[]> = {
  ...STRINGS,
  isCommaSeparated: true,
  parseFlag: (texts) => texts.flatMap((text) => text.split(',')).map((item) => item.trim()),
};

/** The flag matches a choice in any letter case; the library option must match exactly. */
export function defineEnum<const Choice extends string>(choices: readonly Choice[]): FlagType<Choice> {
  const description = formatAlternatives(choices);
  const parseChoice = (text: string, flag: string): Choice =>
    choices.find((choice) => choice === text.toLowerCase()) ??
    rejectFlagValue(flag, description, text, suggestName(text, choices));
  const parseFlag = createLastValueParser(parseChoice);
  return { schema: { enum: choices }, description, flagType: 'string', choices, parseFlag };
}

export const FLEET: FlagType<string | readonly (number | string)[], string> = {
  ...STRING,
  schema: { type: ['string', 'array'], items: { type: ['number', 'string'] } },
  description: 'a string, or an array of counts or of "COUNTxSIZE" strings',
  isCommaSeparated: true,
};

export const CONFIG_SOURCES: FlagType<string | object, string[]> = {
  ...STRINGS,
  schema: { type: ['string', 'object', 'array'], items: { type: ['string', 'object'] } },
  description: 'a path, YAML text, a config object, or an array of these',
};

export const SCRIPT: ValueType<string | readonly string[]> = {
  schema: { anyOf: [STRING_SCHEMA, STRINGS_SCHEMA] },
  description: 'a string or an array of strings',
};

export const SCRIPT_FILES: FlagType<readonly (string | { name: string; text: string })[], string[]> = {
  ...STRINGS,
  schema: {
    type: 'array',
    items: {
      type: ['string', 'object'],
      required: ['name', 'text'],
      properties: { name: STRING_SCHEMA, text: STRING_SCHEMA },
    },
  },
  description: 'an array of paths and { name, text } objects',
};

type AnyFunction = (...args: never[]) => unknown;

export const STRATEGY_LIST: FlagType<readonly (string | AnyFunction)[], string[]> = {
  ...COMMA_SEPARATED_STRINGS,
  schema: { type: 'array', items: STRATEGY_SCHEMA },
  description: 'an array of strings and functions',
};

export const STRATEGIES_BY_NAME: FlagType<readonly string[] | Record<string, string | AnyFunction>, string[]> = {
  ...STRINGS,
  schema: { anyOf: [STRINGS_SCHEMA, { type: 'object', additionalProperties: STRATEGY_SCHEMA }] },
  description: 'an array of strings, or an object whose values are strings and functions',
};

export const ENGINE: FlagType<string | AnyFunction, string> = {
  ...STRING,
  schema: STRATEGY_SCHEMA,
  description: 'a path, a command or a function',
};

export const CALLBACK: ValueType<AnyFunction> = { schema: { typeOf: 'function' }, description: 'a function' };

export const ABORT_SIGNAL: ValueType<AbortSignal> = {
  schema: { instanceOf: 'AbortSignal' },
  description: 'an AbortSignal',
};
