// Behavior that bundling can break although the source is correct.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { readProjectFile } from './support/manual.ts';
import { createWorkspace, PROJECT_ROOT } from './support/workspace.ts';

/** A preload script that marks stderr as a terminal, and advances the clock by one second on each read. */
const MOCK_TERMINAL = `
process.stderr.isTTY = true;
let elapsedMs = 0;
performance.now = () => (elapsedMs += 1000);
`;

test('the progress bar renders with the string-width alias', async () => {
  const workspace = createWorkspace({ 'terminal.cjs': MOCK_TERMINAL });
  const env = { NODE_OPTIONS: '--require ./terminal.cjs', TERM: 'xterm' };
  const { exitCode, stderr } = await workspace.runCli('compare random --games 1000 --jobs 1', { env });
  expect(stderr).toContain('of 1,000 games');
  expect(exitCode).toBe(0);
});

test('yargs ignores a locales directory next to the package', async () => {
  const workspace = createWorkspace({ 'locales/en.json': '{ "Commands:": "Unrelated text" }' });
  for (const name of ['dist', 'package.json']) {
    cpSync(join(PROJECT_ROOT, name), workspace.resolvePath(`package/${name}`), { recursive: true });
  }
  const { stdout } = await execa(process.execPath, [workspace.resolvePath('package/dist/cli.cjs'), '--help']);
  expect(stdout).toContain('Commands:');
});

test.for(['ajv', 'yaml', 'yargs'])('the third-party licenses include the bundled package %s', (packageName) => {
  expect(readProjectFile('dist/THIRD-PARTY-LICENSES.txt').split(/\n|, /)).toContain(packageName);
});
