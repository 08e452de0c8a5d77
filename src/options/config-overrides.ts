import { createNestedValue } from './config-values.ts';
import { FLAG_DEFINITIONS } from './definitions.ts';
import { getFlagName, listFlagValues } from './format-flags.ts';

export interface ConfigOverride {
  /** A partial config, not yet validated. */
  readonly config: unknown;
  /** The flag with its value, which errors show as their source: `--size 8x12`. */
  readonly flagText: string;
}

/** Returns one override for each value of each option that has a `configPath`, in the order of the definitions. */
export function listConfigOverrides(options: object): ConfigOverride[] {
  const valuesByName: Record<string, unknown> = { ...options };
  return Object.entries(FLAG_DEFINITIONS).flatMap(([optionName, { configPath, parseConfigValue }]) => {
    if (!configPath) return [];
    return listFlagValues(optionName, valuesByName[optionName]).map((value) => ({
      config: createNestedValue(configPath, parseConfigValue ? parseConfigValue(String(value)) : value),
      flagText: `--${getFlagName(optionName)} ${value}`,
    }));
  });
}
