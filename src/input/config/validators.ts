// The build replaces this module with the code that ajv generates for it, so the command never compiles a schema.
import { Ajv } from 'ajv';
import { CONFIG_SCHEMA, FIXTURE_OPTIONS_SCHEMA, LAYOUT_FILE_SCHEMA, REF_SUBSCHEMAS } from './schema.ts';

export const ajv = new Ajv({
  allErrors: true,
  messages: false,
  inlineRefs: false,
  allowUnionTypes: true,
  code: { source: true, esm: true },
});

const REF_NAMES_BY_JSON = new Map(
  Object.entries(REF_SUBSCHEMAS).map(([name, schema]) => [JSON.stringify(schema), name]),
);

/** Returns `schema` with each nested occurrence of a schema in `REF_SUBSCHEMAS` replaced by a `$ref` to it. */
function replaceWithRefs(schema: object): object {
  const replaceValue = (key: string, value: unknown): unknown => {
    const isRoot = key === '';
    const name = isRoot ? undefined : REF_NAMES_BY_JSON.get(JSON.stringify(value));
    return name ? { $ref: name } : value;
  };
  return JSON.parse(JSON.stringify(schema, replaceValue));
}

for (const [name, schema] of Object.entries(REF_SUBSCHEMAS)) ajv.addSchema(replaceWithRefs(schema), name);

export const validateConfig = ajv.compile(replaceWithRefs(CONFIG_SCHEMA));
export const validateLayoutFile = ajv.compile(replaceWithRefs(LAYOUT_FILE_SCHEMA));
export const validateFixtureOptions = ajv.compile(FIXTURE_OPTIONS_SCHEMA);
