import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { readProjectFile } from './support/manual.ts';
import { PROJECT_ROOT } from './support/workspace.ts';

/** The directories of src/. Each may import only from those before it. */
const LAYERS = [
  'core',
  'fs',
  'games',
  'options',
  'input',
  'pages',
  'output',
  'migrations',
  'strategies',
  'bots',
  'explain',
  'diagnostics',
  'runner',
  'fixtures',
  'fuzz',
  'compare',
  'cli',
];

const SOURCE_ROOT = join(PROJECT_ROOT, 'src');
const SOURCES = new Map(
  readdirSync(SOURCE_ROOT, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => [file, readFileSync(join(SOURCE_ROOT, file), 'utf8')]),
);

const getLayer = (file) => file.split(sep)[0];

function listImports(file) {
  const matches = SOURCES.get(file).matchAll(/(?:from |import\(?\s*)'(\.[^']+\.ts)'/g);
  return Array.from(matches, ([, path]) => join(dirname(file), path));
}

test('every directory of src is a layer', () => {
  const directories = readdirSync(SOURCE_ROOT, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(directories.map(({ name }) => name).toSorted()).toEqual(LAYERS.toSorted());
});

test('the architecture page lists the layers in order', () => {
  const rows = readProjectFile('docs/architecture.md').matchAll(/^\|\s*`([a-z]+)`\s*\|/gm);
  expect(Array.from(rows, ([, directory]) => directory)).toEqual(LAYERS);
});

test.for(LAYERS)('src/%s imports nothing from a later layer', (layer) => {
  const laterLayers = LAYERS.slice(LAYERS.indexOf(layer) + 1);
  const files = [...SOURCES.keys()].filter((file) => getLayer(file) === layer);
  const violations = files.flatMap((file) =>
    listImports(file)
      .filter((target) => laterLayers.includes(getLayer(target)))
      .map((target) => `${file} imports ${target}`),
  );
  expect(files).not.toEqual([]);
  expect(violations).toEqual([]);
});

test('there are no import cycles, not even for types', () => {
  const importsByFile = new Map(SOURCES.keys().map((file) => [file, listImports(file)]));
  const filesInCycles = [...SOURCES.keys()].filter((file) => {
    const reachable = new Set(importsByFile.get(file));
    // Iterating a Set visits the items added meanwhile, so this computes the transitive closure.
    for (const dependency of reachable) {
      for (const target of importsByFile.get(dependency)) reachable.add(target);
    }
    return reachable.has(file);
  });
  expect(filesInCycles).toEqual([]);
});

test('a spec is narrowed to its kind by isGameKind, never by a cast', () => {
  const filesWithCasts = [...SOURCES].filter(([, text]) => / as (OwnBoard|Royale|Skirmish)Spec\b/.test(text));
  expect(filesWithCasts.map(([file]) => file)).toEqual([]);
});
