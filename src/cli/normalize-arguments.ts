import { FLAG_DEFINITIONS } from '../options/definitions.ts';
import { getFlagName } from '../options/format-flags.ts';

/** The values that may follow a switch as a separate argument. `0` and `1` are excluded, since they can start a move. */
const SWITCH_VALUE_PATTERN = /^(true|false|yes|no|on|off)$/i;
/** A value that starts with one dash, such as `-5`, which yargs would parse as short flags. */
const SINGLE_DASH_VALUE_PATTERN = /^-[^-]/;

const TYPES_BY_FLAG = new Map(
  Object.entries(FLAG_DEFINITIONS).map(([optionName, { type }]) => [`--${getFlagName(optionName)}`, type.flagType]),
);

const isSwitch = (argument: string): boolean => TYPES_BY_FLAG.get(argument) === 'boolean';

/**
 * Rewrites each switch before `--` as `--NAME=VALUE`, so that yargs can parse every flag as one string. Its own
 * `boolean` type reads `--strict=1` and `--strict=maybe` as false.
 */
export function normalizeArguments(args: readonly string[]): string[] {
  const normalizedArgs: string[] = [];
  for (let index = 0; index < args.length; index++) {
    const argument = args[index];
    if (argument === '--') return [...normalizedArgs, ...args.slice(index)];
    const positiveFlag = argument.replace(/^--no-/, '--');
    const nextArgument = args[index + 1];
    if (isValueToJoin(argument, nextArgument)) {
      normalizedArgs.push(`${argument}=${nextArgument}`);
      index++;
    } else if (isSwitch(positiveFlag)) {
      normalizedArgs.push(`${positiveFlag}=${argument === positiveFlag}`);
    } else {
      normalizedArgs.push(argument);
    }
  }
  return normalizedArgs;
}

function isValueToJoin(flag: string, nextArgument = ''): boolean {
  if (!TYPES_BY_FLAG.has(flag)) return false;
  const valuePattern = isSwitch(flag) ? SWITCH_VALUE_PATTERN : SINGLE_DASH_VALUE_PATTERN;
  return valuePattern.test(nextArgument);
}
