// The files that version 0.2.0 wrote define the stored formats, so reading and writing them must reproduce them.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { deserializeBatch, serializeBatch } from '../../src/compare/store/serialized-batch.ts';
import { deserializeManifest, serializeManifest } from '../../src/compare/store/serialized-manifest.ts';
import { PROJECT_ROOT } from '../support/workspace.ts';

function readStoredFiles(fileName) {
  const directory = join(PROJECT_ROOT, 'test/stored-0.2.0/comparisons');
  const paths = globSync(`*/*/${fileName}`, { cwd: directory });
  expect(paths).not.toEqual([]);
  return paths.map((path) => readFileSync(join(directory, path), 'utf8'));
}

/** The compressed bytes depend on the zlib version, so saves are compared as text. */
function inflateSaves(batch) {
  return { ...batch, saves: batch.saves && inflateRawSync(Buffer.from(batch.saves, 'base64')).toString() };
}

test('a manifest is serialized to the bytes of the stored run.json', () => {
  for (const text of readStoredFiles('run.json')) {
    const manifest = deserializeManifest(JSON.parse(text));
    expect(manifest).toStrictEqual(JSON.parse(text));
    expect(`${JSON.stringify(serializeManifest(manifest), null, 2)}\n`).toBe(text);
  }
});

test('a batch is serialized to the keys and values of the stored journal line', () => {
  for (const line of readStoredFiles('journal.ndjson').flatMap((text) => text.trimEnd().split('\n'))) {
    const [_checksum, stored] = JSON.parse(line);
    expect(inflateSaves(serializeBatch(deserializeBatch(stored)))).toEqual(inflateSaves(stored));
  }
});

test('a manifest with a strategy that is not an object is invalid', () => {
  const [text] = readStoredFiles('run.json');
  expect(deserializeManifest({ ...JSON.parse(text), strategies: [null] })).toBeUndefined();
});
