// noFloatingPromises depends on Biome's type inference, which an upgrade of Biome or fast-check can break silently.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { createWorkspace, PROJECT_ROOT } from './support/workspace.ts';

const PROMISE_CALLS = ['fc.assert(fc.property(fc.nat(), () => false))', 'fc.sample(fc.nat())', "runCli('--help')"];

const createTestSource = (statements) => `import * as fc from 'fast-check';
export async function runStatements(runCli) {
${statements.join(';\n')};
}
`;

test('the linter rejects each floating promise, and accepts it once awaited', async () => {
  const workspace = createWorkspace({
    'floating.test.ts': createTestSource(PROMISE_CALLS),
    'awaited.test.ts': createTestSource(PROMISE_CALLS.map((call) => `await ${call}`)),
  });
  for (const path of ['biome.json', 'package.json', 'tools/floating-promises.grit', 'node_modules/fast-check']) {
    cpSync(join(PROJECT_ROOT, path), workspace.resolvePath(path), { recursive: true });
  }
  const options = { cwd: workspace.directory, preferLocal: true, localDir: PROJECT_ROOT, reject: false };
  const { stdout } = await execa(options)`biome lint --vcs-enabled=false --reporter=github`;
  const errorLocations = stdout
    .matchAll(/^::error .*?([\w.]+),line=(\d+)/gm)
    .map(([, file, line]) => `${file}:${line}`)
    .toArray();
  expect(errorLocations.toSorted()).toEqual(['floating.test.ts:3', 'floating.test.ts:4', 'floating.test.ts:5']);
});
