// Compiling the schemas and parsing the presets take longer than a short game, so both are done at build time.
import { resolve } from 'node:path';
import standaloneCode from 'ajv/dist/standalone/index.js';
import type { Plugin } from 'esbuild';
import * as presetsModule from '../../src/input/config/bundled-configs.ts';
import * as configValidators from '../../src/input/config/validators.ts';
import * as optionValidators from '../../src/options/validators.ts';

type ValidatorsModule = typeof configValidators | typeof optionValidators;

/** Returns a module that exports ajv's standalone code for each of `validators`, under the same name. */
function generateValidatorsSource({ ajv, ...validators }: ValidatorsModule): string {
  for (const [name, { schema }] of Object.entries(validators)) ajv.addSchema(schema, name);
  const schemaIdsByExport = Object.fromEntries(Object.keys(validators).map((name) => [name, name]));
  return standaloneCode.default(ajv, schemaIdsByExport);
}

/** Returns a module that exports each of `constants` as a JSON literal. */
function generateConstantsSource(constants: object): string {
  return Object.entries(constants)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join('\n');
}

const GENERATED_SOURCES = new Map([
  [resolve('src/input/config/validators.ts'), generateValidatorsSource(configValidators)],
  [resolve('src/options/validators.ts'), generateValidatorsSource(optionValidators)],
  [resolve('src/input/config/bundled-configs.ts'), generateConstantsSource(presetsModule)],
]);

/** Loads the generated source instead of the file, for each path in `GENERATED_SOURCES`. */
export const precompilePlugin: Plugin = {
  name: 'precompile',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const contents = GENERATED_SOURCES.get(path);
      return contents === undefined ? undefined : { contents };
    });
  },
};
