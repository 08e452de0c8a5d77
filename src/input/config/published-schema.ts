import { addCoercibleForms, type JsonSchema } from './coercion.ts';
import { getPresetNames } from './presets.ts';
import { CONFIG_SCHEMA } from './schema.ts';

const { properties } = CONFIG_SCHEMA;
const presetSchema = { enum: getPresetNames(), description: properties.preset.description };

/** The schema for editors and other tools. It adds the preset names and the forms that the loader coerces. */
export const PUBLISHED_SCHEMA: object = addCoercibleForms({
  ...CONFIG_SCHEMA,
  properties: { ...properties, preset: presetSchema },
} as JsonSchema);
