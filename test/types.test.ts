// Type-checks the shipped declarations, the manual's examples and the code in test/types/ as a consumer's project.
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { compare } from '../dist/index.js';
import { createManualWorkspace, readCodeBlocks, readProjectFile } from './support/manual.ts';
import { createWorkspace, PROJECT_ROOT } from './support/workspace.ts';

const COMPILER_OPTIONS = {
  strict: true,
  exactOptionalPropertyTypes: true,
  noUncheckedIndexedAccess: true,
  skipLibCheck: false,
  checkJs: true,
  module: 'nodenext',
  lib: ['esnext'],
  allowImportingTsExtensions: true,
  noEmit: true,
};

/** Returns the JavaScript and TypeScript blocks of `page` as `[fileName, source]` entries. */
function listExamples(page) {
  return readCodeBlocks(page).flatMap(({ info, body }, index) => {
    const [, language] = /^(js|ts)\b/.exec(info) ?? [];
    const [, fileName = `example-${index}.${language}`] = /\bfile=(\S+)/.exec(info) ?? [];
    return language ? [[fileName, body]] : [];
  });
}

/** Creates a project with the package, its runtime dependencies, and the `@types` packages named in `types`. */
function createConsumer(files, types) {
  const workspace = createWorkspace({
    ...files,
    'package.json': '{ "type": "module" }',
    'tsconfig.json': JSON.stringify({ compilerOptions: { ...COMPILER_OPTIONS, types } }),
  });
  // The package is copied: through a symlink, its declarations would resolve this repository's devDependencies.
  for (const path of ['package.json', 'dist/types']) {
    cpSync(join(PROJECT_ROOT, path), workspace.resolvePath(`node_modules/battleship-sim/${path}`), { recursive: true });
  }
  const { dependencies } = JSON.parse(readProjectFile('package.json'));
  for (const packageName of [...Object.keys(dependencies), ...types.map((name) => `@types/${name}`)]) {
    const linkPath = workspace.resolvePath(`node_modules/${packageName}`);
    mkdirSync(dirname(linkPath), { recursive: true });
    symlinkSync(join(PROJECT_ROOT, 'node_modules', packageName), linkPath);
  }
  return workspace;
}

async function expectNoTypeErrors(workspace) {
  const { all, exitCode } = await execa(join(PROJECT_ROOT, 'node_modules/.bin/tsc'), {
    cwd: workspace.directory,
    all: true,
    reject: false,
  });
  expect(all).toBe('');
  expect(exitCode).toBe(0);
}

test("the manual's examples type-check with @types/node", async () => {
  const files = {};
  for (const page of ['docs/library.md', 'docs/bots.md']) {
    const examples = listExamples(page);
    expect(examples, page).not.toEqual([]);
    for (const [fileName, source] of examples) files[join(page, fileName)] = source;
  }
  await expectNoTypeErrors(createConsumer(files, ['node']));
});

test('the example bot and calls of every export type-check without @types/node', async () => {
  const workspace = createConsumer({ 'bot.ts': readProjectFile('configs/examples/bot.ts') }, []);
  cpSync(join(PROJECT_ROOT, 'test/types'), workspace.directory, { recursive: true });
  await expectNoTypeErrors(workspace);
});

test("the manual's TypeScript examples run", async () => {
  const examples = listExamples('docs/library.md').filter(([fileName]) => fileName.endsWith('.ts'));
  const workspace = createManualWorkspace();
  expect(examples).not.toEqual([]);
  for (const [, source] of examples) {
    workspace.writeFile('example.mts', source);
    const { exitCode, stderr } = await execa(process.execPath, [workspace.resolvePath('example.mts')], {
      reject: false,
    });
    expect(exitCode, stderr).toBe(0);
  }
});

test.for([
  [{}, false],
  [{ preset: 'classic' }, false],
  [{ preset: 'solo' }, false],
  [{ preset: 'challenge' }, false],
  [{ players: ['ann', 'bob'], torpedoes: 1, recovery: true }, false],
  [{ versus: true }, true],
  [{ against: 'random', versus: false }, true],
  [{ preset: 'royale' }, true],
  [{ preset: 'skirmish' }, true],
])('compare(%j) has versus: %s, as its return type declares', async ([options, expectedVersus]) => {
  const { versus, summary } = await compare({ ...options, games: 2, seed: 1, jobs: 1 });
  expect(versus).toBe(expectedVersus);
  expect(summary[0][expectedVersus ? 'win_rate' : 'mean_shots']).toBeTypeOf('number');
});
