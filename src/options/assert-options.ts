// Validates the names and types of the options that a program passes to the library.
import type { ErrorObject } from 'ajv';
import { assertNoIssues, fail, type Issue } from '../core/issue.ts';
import { suggestName } from '../core/name-matching.ts';
import { quoteText } from '../core/text-format.ts';
import { LIBRARY_OPTION_TYPES, type LibraryOptions } from './library-options.ts';
import { validateOptions } from './validators.ts';

/** Makes it a compile error for a library function to declare an option that has no definition. */
type DefinedOnly<Options> = Record<Exclude<keyof Options, keyof LibraryOptions>, 'missing from options/definitions.ts'>;

/** Throws a `usage` error for each option that is unknown, has the wrong type, or is in `requiredNames` and missing. */
export function assertValidOptions<Options extends LibraryOptions>(
  options: Options & DefinedOnly<Options>,
  requiredNames: readonly (keyof LibraryOptions)[] = [],
): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    const message = `Invalid options: expected an object, received ${describeValue(options)}`;
    fail('usage', message, 'Pass the options as the properties of one object.');
  }
  const valuesByName = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  const missingNames = requiredNames.filter((name) => valuesByName[name] === undefined);
  const schemaErrors = validateOptions(valuesByName) ? [] : (validateOptions.errors ?? []);
  const invalidNames = new Set([...missingNames, ...schemaErrors.map(getOptionName)]);
  assertNoIssues(Array.from(invalidNames, (name) => createOptionIssue(name, valuesByName[name])));
}

function getOptionName({ instancePath, params }: ErrorObject): string {
  return instancePath === '' ? params.additionalProperty : instancePath.split('/')[1];
}

function createOptionIssue(name: string, value: unknown): Issue {
  const type = LIBRARY_OPTION_TYPES.get(name);
  if (!type) {
    const hint = suggestName(name, [...LIBRARY_OPTION_TYPES.keys()]);
    return { code: 'usage', message: `Unknown option ${quoteText(name)}`, hint };
  }
  return {
    code: 'usage',
    message: `Invalid option "${name}": expected ${type.description}, received ${describeValue(value)}`,
    hint: `Set "${name}" to ${type.description}.`,
  };
}

function describeValue(value: unknown): string {
  if (typeof value === 'string') return quoteText(value);
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (!Array.isArray(value)) return 'an object';
  const itemTypes = new Set(Array.from(value, (item) => (item === null ? 'null' : typeof item)));
  return value.length === 0 ? 'an empty array' : `an array with items of type ${[...itemTypes].join(', ')}`;
}
