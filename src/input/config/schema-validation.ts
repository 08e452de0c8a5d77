// Validates a config layer with ajv, and translates ajv's errors into located issues.
import type { ErrorObject, ValidateFunction } from 'ajv';
import { assertNoIssues, type Issue } from '../../core/issue.ts';
import { isRecord } from '../../core/json.ts';
import { LIMITS } from '../../core/limits.ts';
import { findClosestName, suggestName } from '../../core/name-matching.ts';
import { formatAlternatives, formatInteger, quoteText } from '../../core/text-format.ts';
import { coerceValue, getPropertySchema, getSchemaTypes, type JsonSchema } from './coercion.ts';
import { type ConfigLayer, getValueAt, type KeyPath, type ValueText } from './layer.ts';
import { QUOTING_HINT } from './yaml-validation.ts';

/** The `suggestionContext` of an unknown key, a missing key, a value of the wrong type, or an invalid fleet or rule. */
export interface YamlSuggestionContext {
  readonly type: 'yaml';
  /** The whole config or layout file, after coercion. */
  readonly document: unknown;
  /** The path of the invalid key or value. */
  readonly path: readonly string[];
  /** The last `preset` in any of the game's configs and flags, before validation. */
  readonly preset?: unknown;
}

/** The top-level keys whose values no player's view may quote. */
const SECRET_KEYS = ['players', 'seed', 'moves'];
/** The top-level keys in which a value may have a suggestion even if its type is valid. */
const CORRECTABLE_SECTIONS = ['fleet', 'rules'];
const MAX_QUOTED_SCALAR_LENGTH = 40;
const SHIP_POINTER_PATTERN = /\/ships\/./;
const LIST_INDEX_PATTERN = /^\d+$/;

const TYPE_DESCRIPTIONS: Readonly<Record<string, string>> = {
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map of keys and values',
  integer: 'a whole number',
  number: 'a number',
  null: 'null',
};

/**
 * Returns `layer` with its value coerced to the type of `schema`, which `validate` is compiled from. Throws a
 * `BattleshipError` with an issue for each invalid value.
 */
export function parseWithSchema<Value>(
  layer: ConfigLayer,
  schema: JsonSchema,
  validate: ValidateFunction,
): ConfigLayer<Value> {
  const coercedLayer = { ...layer, value: coerceValue(layer.value, schema) as Value };
  if (validate(coercedLayer.value)) return coercedLayer;
  const issues = selectErrors(validate.errors ?? []).map((error) =>
    addSuggestionContext(createIssue(error, coercedLayer, schema), error, coercedLayer.value),
  );
  assertNoIssues(issues);
  return coercedLayer;
}

/** Returns the errors worth reporting. A failed `anyOf` has its own error, so those of its branches are dropped. */
function selectErrors(allErrors: readonly ErrorObject[]): ErrorObject[] {
  const errors = allErrors.filter(({ schemaPath }) => !schemaPath.includes('/anyOf/')).slice(0, LIMITS.issueCount);
  return errors.filter((error, index) => !isRedundantError(error, errors[index - 1]));
}

/** One error suffices for a value of the wrong type, and for a ship, whose suggestion corrects all of its keys. */
function isRedundantError({ instancePath }: ErrorObject, previousError: ErrorObject | undefined): boolean {
  if (previousError?.instancePath !== instancePath) return false;
  return previousError.keyword === 'type' || SHIP_POINTER_PATTERN.test(instancePath);
}

function addSuggestionContext(issue: Issue, error: ErrorObject, document: unknown): Issue {
  const key: string | undefined = error.params.additionalProperty ?? error.params.missingProperty;
  const hasWrongType = error.keyword === 'type' && issue.code === 'wrong-value';
  const path = parseJsonPointer(error.instancePath);
  if (!key && !hasWrongType && !CORRECTABLE_SECTIONS.includes(path[0])) return issue;
  const suggestionContext: YamlSuggestionContext = { type: 'yaml', document, path: key ? [...path, key] : path };
  return { ...issue, suggestionContext };
}

function createIssue(error: ErrorObject, layer: ConfigLayer, rootSchema: JsonSchema): Issue {
  const path = parseJsonPointer(error.instancePath);
  const schema = getSchemaAt(rootSchema, layer.value, path);
  const subject = formatKeyPath(path);
  switch (error.keyword) {
    case 'additionalProperties': {
      const key: string = error.params.additionalProperty;
      return {
        code: 'unknown-key',
        message: subject === 'rules' ? `Unknown rule ${quoteText(key)}` : `Unknown key ${quoteText(key)} in ${subject}`,
        hint: createUnknownKeyHint(key, schema, rootSchema),
        location: layer.getLocation([...path, key], 'key'),
      };
    }
    case 'required': {
      const key: string = error.params.missingProperty;
      const location = layer.getLocation(path);
      return { code: 'missing-key', message: `${subject} has no "${key}"`, hint: `Add "${key}:".`, location };
    }
    default: {
      const issue = createValueIssue(error, layer, path, schema);
      return SECRET_KEYS.includes(path[0]) ? { ...issue, visibleTo: [] } : issue;
    }
  }
}

function createValueIssue(error: ErrorObject, layer: ConfigLayer, path: KeyPath, schema: JsonSchema): Issue {
  const value = getValueAt(layer.value, path);
  const location = layer.getLocation(path);
  if (error.keyword === 'type' && getSchemaTypes(schema).includes('string')) {
    const message = describeMisparsedScalar(value, layer.getSourceText(path));
    if (message) return { code: 'yaml-misread', message, hint: QUOTING_HINT, location };
  }
  const expected = describeExpectedValue(error, schema);
  const generalHint = [`Change it to ${expected}.`, schema.description].filter(Boolean).join(' ');
  return {
    code: 'wrong-value',
    message: `${formatKeyPath(path)} must be ${expected}, not ${describeValue(value)}`,
    hint: schema.enum && typeof value === 'string' ? suggestName(value, schema.enum) : generalHint,
    location,
  };
}

/** Splits an RFC 6901 pointer such as `/players/0/name` into its unescaped segments. */
function parseJsonPointer(pointer: string): string[] {
  const segments = pointer.split('/').slice(1);
  return segments.map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~'));
}

function getSchemaAt(schema: JsonSchema, value: unknown, [key, ...remainingPath]: readonly string[]): JsonSchema {
  if (key === undefined) return schema;
  const childSchema = Array.isArray(value) ? schema.items : getPropertySchema(schema, key);
  return getSchemaAt(childSchema as JsonSchema, getValueAt(value, [key]), remainingPath);
}

/** Returns a path such as `players[1].name`, or `the file` for the root. */
function formatKeyPath(path: KeyPath): string {
  const accessors = path.map((key) => (LIST_INDEX_PATTERN.test(`${key}`) ? `[${key}]` : `.${key}`));
  return accessors.join('').slice(1) || 'the file';
}

/** Suggests a similar key of `schema`, or else the top-level section in which `key` is valid. */
function createUnknownKeyHint(key: string, schema: JsonSchema, rootSchema: JsonSchema): string {
  const validKeys = Object.keys(schema.properties ?? {});
  const sections = rootSchema.properties ?? {};
  const hasKey = (section: JsonSchema): boolean => Object.hasOwn((section.items ?? section).properties ?? {}, key);
  const sectionName = Object.keys(sections).find((name) => hasKey(sections[name]));
  if (sectionName && findClosestName(key, validKeys) === undefined) return `It belongs under "${sectionName}:".`;
  return suggestKey(key, validKeys);
}

/** Returns a hint for a `key` that is not in `validKeys`: the closest key, or else all of them. */
export function suggestKey(key: string, validKeys: readonly string[]): string {
  if (findClosestName(key, validKeys) !== undefined) return suggestName(key, validKeys);
  return `Remove it, or use ${formatAlternatives(validKeys)}.`;
}

/** Returns a message if YAML parsed an unquoted string as a number, a boolean, null or a comment. */
function describeMisparsedScalar(value: unknown, valueText: ValueText): string | undefined {
  const { text, isUnquoted, hasTrailingComment } = valueText;
  const isCollection = typeof value === 'object' && value !== null;
  if (!isUnquoted || isCollection) return undefined;
  if (text === '') return hasTrailingComment ? 'YAML reads this as a comment, because it starts with #' : undefined;
  const parsedValue = typeof value === 'number' ? `the number ${value}` : value;
  return `YAML reads ${text.slice(0, MAX_QUOTED_SCALAR_LENGTH)} as ${parsedValue}, not as text`;
}

function describeExpectedValue({ keyword, params }: ErrorObject, schema: JsonSchema): string {
  if (keyword === 'minItems') return 'a list that is not empty';
  if (keyword === 'maxItems') return `a list of at most ${formatInteger(params.limit)}`;
  if (keyword === 'maxLength') return `at most ${params.limit} characters long`;
  if (keyword === 'pattern') return 'a name on one line, with no space at either end';
  return formatAlternatives(describeAlternatives(schema));
}

function describeAlternatives(schema: JsonSchema): readonly string[] {
  if (schema.anyOf) return schema.anyOf.flatMap(describeAlternatives);
  if (schema.enum) return schema.enum;
  const [firstType, ...otherTypes] = getSchemaTypes(schema).map((type) => TYPE_DESCRIPTIONS[type]);
  const range = schema.maximum === undefined ? '' : ` from ${schema.minimum} to ${formatInteger(schema.maximum)}`;
  return [firstType + range, ...otherTypes];
}

function describeValue(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${formatInteger(value.length)}`;
  if (isRecord(value)) return 'a map';
  if (typeof value === 'string') return quoteText(value);
  return value === null ? 'nothing' : String(value);
}
