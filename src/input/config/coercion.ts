// A config may spell a value in more ways than its schema allows, such as `"10"`, `yes` or `8x12`. `coerceValue`
// converts those forms before validation, and `addCoercibleForms` describes the same forms to editors.
import { isRecord } from '../../core/json.ts';
import { findNameIndex } from '../../core/name-matching.ts';
import { BOARD_SIZE_PATTERN, parseBoardSize } from '../../options/config-values.ts';

/** The subset of JSON Schema that coercion and error messages inspect. */
export interface JsonSchema {
  readonly type?: string | readonly string[];
  readonly enum?: readonly string[];
  readonly anyOf?: readonly JsonSchema[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly pattern?: string;
  readonly description?: string;
  readonly properties?: Readonly<Record<string, JsonSchema>>;
  readonly additionalProperties?: JsonSchema | false;
  readonly items?: JsonSchema;
}

const LITERALS = [
  { type: 'boolean', spellings: ['true', 'yes', 'on'], value: true },
  { type: 'boolean', spellings: ['false', 'no', 'off'], value: false },
  { type: 'null', spellings: ['null', 'none'], value: null },
];
const NUMBER_PATTERN = /^-?\d+(\.\d+)?$/;

export function getSchemaTypes({ type = [] }: JsonSchema): readonly string[] {
  return typeof type === 'string' ? [type] : type;
}

export function getPropertySchema(schema: JsonSchema, key: string): JsonSchema | undefined {
  return schema.properties?.[key] ?? (schema.additionalProperties || undefined);
}

/** Returns `value` with each unambiguous alternative form converted to the form of `schema`. It does not validate. */
export function coerceValue(value: unknown, schema: JsonSchema | undefined): unknown {
  if (!schema) return value;
  if (schema.anyOf) return schema.anyOf.reduce(coerceValue, value);
  if (Array.isArray(value)) return value.map((item) => coerceValue(item, schema.items));
  if (isRecord(value)) return coerceMap(value, schema);
  return typeof value === 'string' ? coerceString(value, schema) : value;
}

function coerceMap(map: Record<string, unknown>, schema: JsonSchema): Record<string, unknown> {
  const entries: [string, unknown][] = [];
  for (const [key, value] of Object.entries(map)) {
    const propertySchema = getPropertySchema(schema, key);
    const isOmitted = value === undefined || (value === null && canBeEmpty(key, propertySchema));
    if (!isOmitted) entries.push([key, coerceValue(value, propertySchema)]);
  }
  return Object.fromEntries(entries);
}

function coerceString(text: string, schema: JsonSchema): unknown {
  if (getSchemaTypes(schema).includes('string')) return text;
  if (schema.enum) return schema.enum[findNameIndex(schema.enum, text)] ?? text;
  if (isBoardSchema(schema)) return coerceValue(parseBoardSize(text), schema) ?? text;
  if (isNumberSchema(schema) && NUMBER_PATTERN.test(text)) return Number(text);
  const literal = listLiterals(schema).find(({ spellings }) => spellings.includes(text.toLowerCase()));
  return literal ? literal.value : text;
}

/**
 * Returns a schema that accepts whatever `coerceValue` converts for `schema`, the schema of the property `key`. The
 * standard form is the first alternative, so that editors offer it as the completion.
 */
export function addCoercibleForms(schema: JsonSchema, key?: string): JsonSchema {
  const standardForm = addCoercibleFormsToChildren(schema);
  const otherForms: JsonSchema[] = listStringPatterns(schema).map((pattern) => ({ type: 'string', pattern }));
  if (key && canBeEmpty(key, schema)) otherForms.push({ type: 'null' });
  if (otherForms.length === 0) return standardForm;
  const anyOf = [standardForm, ...otherForms];
  return schema.description ? { description: schema.description, anyOf } : { anyOf };
}

function addCoercibleFormsToChildren(schema: JsonSchema): JsonSchema {
  const { anyOf, items, additionalProperties, properties } = schema;
  const result = { ...schema };
  if (anyOf) result.anyOf = anyOf.map((alternative) => addCoercibleForms(alternative));
  if (items) result.items = addCoercibleForms(items);
  if (additionalProperties) result.additionalProperties = addCoercibleForms(additionalProperties);
  if (properties) {
    result.properties = Object.fromEntries(
      Object.entries(properties).map(([key, propertySchema]) => [key, addCoercibleForms(propertySchema, key)]),
    );
  }
  return result;
}

/** Returns the patterns of the strings that `coerceString` converts for `schema`. */
function listStringPatterns(schema: JsonSchema): string[] {
  if (getSchemaTypes(schema).includes('string')) return [];
  const words = schema.enum ?? listLiterals(schema).flatMap(({ spellings }) => spellings);
  const patterns: string[] = [];
  if (words.length > 0) patterns.push(`^(${words.map(createCaseInsensitivePattern).join('|')})$`);
  if (isBoardSchema(schema)) patterns.push(BOARD_SIZE_PATTERN.source);
  if (isNumberSchema(schema)) patterns.push(NUMBER_PATTERN.source);
  return patterns;
}

/** A JSON Schema pattern has no `i` flag, so `on` becomes `[oO][nN]`. */
function createCaseInsensitivePattern(word: string): string {
  return word.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
}

function listLiterals(schema: JsonSchema): typeof LITERALS {
  return LITERALS.filter(({ type }) => getSchemaTypes(schema).includes(type));
}

/** Returns whether `key:` with nothing after it, which YAML parses as null, is equivalent to omitting the key. */
function canBeEmpty(key: string, schema: JsonSchema | undefined): boolean {
  return key === 'moves' || schema?.type === 'object';
}

function isBoardSchema({ properties }: JsonSchema): boolean {
  return properties?.rows !== undefined;
}

function isNumberSchema({ minimum }: JsonSchema): boolean {
  return minimum !== undefined;
}
