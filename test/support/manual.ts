import { chmodSync, cpSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { CLI_PATH, createWorkspace, PROJECT_ROOT } from './workspace.ts';

export const readProjectFile = (path) => readFileSync(join(PROJECT_ROOT, path), 'utf8');

/** Returns the fenced code blocks of the Markdown file `page`, each with its info string and body. */
export const readCodeBlocks = (page) =>
  [...readProjectFile(page).matchAll(/^```(.*)\n([\s\S]*?)^```$/gm)].map(([, info, body]) => ({ info, body }));

/** Creates the workspace that the manual assumes: the command on PATH, the library installed, and a copy of `configs/`. */
export function createManualWorkspace() {
  const workspace = createWorkspace({
    'bin/battleship-sim': `#!/bin/sh\nexec "${process.execPath}" "${CLI_PATH}" "$@"\n`,
    'node_modules/.keep': '',
  });
  chmodSync(workspace.resolvePath('bin/battleship-sim'), 0o755);
  symlinkSync(PROJECT_ROOT, workspace.resolvePath('node_modules/battleship-sim'));
  cpSync(join(PROJECT_ROOT, 'configs'), workspace.resolvePath('configs'), { recursive: true });
  const env = { PATH: workspace.resolvePath('bin') + delimiter + process.env.PATH };
  const runShell = (script, options = {}) =>
    execa('sh', ['-c', script], { cwd: workspace.directory, env, stripFinalNewline: false, reject: false, ...options });
  return { ...workspace, runShell };
}
