import type { OptionValues } from './definition.ts';
import { FLAG_DEFINITIONS, type FlagDefinitions, LIBRARY_ONLY_DEFINITIONS } from './definitions.ts';
import type { ValueType } from './value-types.ts';

type SharedDefinitions = {
  [Name in keyof FlagDefinitions as FlagDefinitions[Name] extends { isFlagOnly: true }
    ? never
    : Name]: FlagDefinitions[Name];
};

/** Every library function accepts all of these, so that one object can be passed to several functions. */
export type LibraryOptions = OptionValues<SharedDefinitions & typeof LIBRARY_ONLY_DEFINITIONS>;

const sharedDefinitions = Object.entries(FLAG_DEFINITIONS).filter(([, { isFlagOnly }]) => !isFlagOnly);

export const LIBRARY_OPTION_TYPES: ReadonlyMap<string, ValueType> = new Map(
  [...sharedDefinitions, ...Object.entries(LIBRARY_ONLY_DEFINITIONS)].map(([name, { type }]) => [name, type]),
);
