// Converts options to the command-line arguments that set them.
import { FLAG_DEFINITIONS } from './definitions.ts';

/** Returns the name of an option's flag, without dashes: `bot-timeout` for `botTimeout`. */
export function getFlagName(optionName: string): string {
  return FLAG_DEFINITIONS[optionName].flagName ?? optionName.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** Returns one item for each time that the flag must be passed to set `value`, and none for `undefined`. */
export function listFlagValues(optionName: string, value: unknown): unknown[] {
  if (value === undefined) return [];
  if (!Array.isArray(value)) return [value];
  return FLAG_DEFINITIONS[optionName].type.isCommaSeparated ? [value.join(',')] : value;
}

/** Returns the arguments for `options`, in the order of its keys. */
export function formatFlags(options: object): string[] {
  return Object.entries(options).flatMap(([optionName, value]) =>
    listFlagValues(optionName, value).flatMap((flagValue) => formatFlag(getFlagName(optionName), flagValue)),
  );
}

function formatFlag(flagName: string, value: unknown): string[] {
  if (typeof value !== 'boolean') return [`--${flagName}`, String(value)];
  return [value ? `--${flagName}` : `--no-${flagName}`];
}
