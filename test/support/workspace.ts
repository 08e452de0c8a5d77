import { mkdirSync, mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { onTestFinished } from 'vitest';

export const PROJECT_ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI_PATH = join(PROJECT_ROOT, 'dist/cli.cjs');

/** Creates a temporary directory that is removed after the test. `files` maps relative paths to their content. */
export function createWorkspace(files = {}) {
  const { path: directory, remove } = mkdtempDisposableSync(join(tmpdir(), 'battleship-'));
  onTestFinished(() => remove());
  const resolvePath = (name) => join(directory, name);
  const writeFile = (name, content) => {
    mkdirSync(dirname(resolvePath(name)), { recursive: true });
    writeFileSync(resolvePath(name), content);
  };
  for (const [name, content] of Object.entries(files)) writeFile(name, content);
  return {
    directory,
    resolvePath,
    writeFile,
    readFile: (name) => readFileSync(resolvePath(name), 'utf8'),
    runCli: (args, options) => runCli(args, { cwd: directory, ...options }),
  };
}

/** Runs the built command. `args` is an array, or a string to split at spaces. */
export function runCli(args, options = {}) {
  const argv = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
  return execa(process.execPath, [CLI_PATH, ...argv], { reject: false, stripFinalNewline: false, ...options });
}

/** Runs a bash script, in which `SIM` is the built command. */
export const runShell = (script, cwd) =>
  execa('bash', ['-c', script.replaceAll('SIM', `"${process.execPath}" "${CLI_PATH}"`)], { cwd, reject: false });
