import { cpSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { ERROR_CODES_BY_EXIT_CODE } from '../src/core/error-codes.ts';
import { checkFixture, findFixtures, run } from '../src/index.ts';
import { readProjectFile } from './support/manual.ts';
import { createWorkspace, PROJECT_ROOT } from './support/workspace.ts';

const FIXTURE_DIRECTORIES = findFixtures(join(PROJECT_ROOT, 'fixtures')).map((path) => relative(PROJECT_ROOT, path));
const ERRORS = Object.entries(ERROR_CODES_BY_EXIT_CODE).flatMap(([exitCode, codes]) =>
  codes.map((code) => ({ code, exitCode })),
);

// `checkFixture` ignores the wording of errors, but these fixtures document it. So each is updated in a copy, whose
// expected.txt must not change.
test.for(FIXTURE_DIRECTORIES)('%s passes, and an update leaves it unchanged', async (directory) => {
  const workspace = createWorkspace();
  cpSync(join(PROJECT_ROOT, directory), workspace.directory, { recursive: true });
  const { status, message } = await checkFixture(workspace.directory, true);
  expect(workspace.readFile('expected.txt')).toBe(readProjectFile(join(directory, 'expected.txt')));
  expect(status, message).toBe('passed');
});

test('each fixture named after an error code records that error and its exit code', () => {
  const errorsWithFixture = ERRORS.filter(({ code }) => FIXTURE_DIRECTORIES.includes(join('fixtures/errors', code)));
  expect(errorsWithFixture).not.toEqual([]);
  for (const { code, exitCode } of errorsWithFixture) {
    const recordedOutput = readProjectFile(`fixtures/errors/${code}/expected.txt`);
    expect(recordedOutput).toMatch(new RegExp(`error\\[${code}\\][^]*--- exit ${exitCode}`));
  }
});

test('the manual lists exactly the defined error codes, each with its exit code', () => {
  const rows = readProjectFile('docs/errors.md').matchAll(/^\| `([a-z0-9-]+)` \| (\d) \|/gm);
  expect(Array.from(rows, ([, code, exitCode]) => ({ code, exitCode }))).toEqual(ERRORS);
});

test.for(['torpedoes', 'recovery', 'undo'])('the %s example meets its expectations in strict mode', async (name) => {
  expect((await run({ config: join(PROJECT_ROOT, `configs/examples/${name}.yaml`), strict: true })).errors).toEqual([]);
});
