// The build replaces this module with the code that ajv generates for it, so no schema is compiled at run time.
import { _, Ajv, Name } from 'ajv';
import { LIBRARY_OPTION_TYPES } from './library-options.ts';

export const ajv = new Ajv({
  allErrors: true,
  messages: false,
  allowUnionTypes: true,
  // NaN and Infinity pass, so that the option's range check reports them together with the valid range.
  strictNumbers: false,
  code: { source: true, esm: true },
  // JSON Schema cannot describe functions or class instances. `instanceOf` names a global class.
  keywords: [
    { keyword: 'typeOf', code: (context) => context.pass(_`typeof ${context.data} === ${context.schema}`) },
    {
      keyword: 'instanceOf',
      code: (context) => context.pass(_`${context.data} instanceof ${new Name(context.schema)}`),
    },
  ],
});

export const validateOptions = ajv.compile({
  type: 'object',
  additionalProperties: false,
  properties: Object.fromEntries(LIBRARY_OPTION_TYPES.entries().map(([name, { schema }]) => [name, schema])),
});
