// The build replaces this module with its values, so a run parses only the user's YAML.
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { parse } from 'yaml';
import { readPackageFile, resolvePackagePath } from '../../package.ts';
import type { Config } from './schema.ts';
import { suppressYamlDebugOutput } from './yaml-debug.ts';

function readBundledConfig(relativePath: string): Config {
  const text = readPackageFile(`configs/${relativePath}`);
  return suppressYamlDebugOutput(() => parse(text));
}

/** Every YAML file at the top of `configs/` is a preset. The tests validate them, so a run does not. */
export const PRESETS: Readonly<Record<string, Config>> = Object.fromEntries(
  readdirSync(resolvePackagePath('configs'))
    .filter((file) => file.endsWith('.yaml'))
    .map((file) => [basename(file, '.yaml'), readBundledConfig(file)]),
);

/** The source of the layouts for a run that has no config. */
export const DEFAULT_GAME_CONFIG: Config = readBundledConfig('examples/duel.yaml');
