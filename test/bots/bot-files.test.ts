// Tests which files are recognized as bots, and how they are started.
import { chmodSync, copyFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { compare, run } from '../../src/index.ts';
import { createBotModuleSource, LONG_TIMEOUT_OPTIONS, ROW_MAJOR_ORDER } from '../support/bots.ts';
import { createManualWorkspace } from '../support/manual.ts';
import { createWorkspace, PROJECT_ROOT } from '../support/workspace.ts';
import { expectEqualScores, resolveInWorkspace } from './support.ts';

/** Fires at the cells in rows.txt, which it finds only if its working directory is its own directory. */
const SHELL_BOT = `#!/bin/sh
while read -r line; do
  case $line in '{"type":"start"'*) exec 4< rows.txt;; *'"expects"'*) read -r cell <&4; echo "$cell";; esac
done`;

describe('bots specified by path', () => {
  test.for([
    ['bot.py', '', ['python3']],
    ['BOT.PY', '#!/usr/bin/env python\r\n', ['python3']],
    ['bot.py', '#!/no/such/python3\n', ['python3']],
    ['bot', '#! /bin/sh -e\r\n', ['/bin/sh', '-e']],
    ['bot.js', '#!/usr/bin/env node\n', ['/usr/bin/env', 'node']],
    ['bot', '\x7fELF', []],
  ])('%s that starts with %j is a program, run by %j in its own directory', ([file, text, interpreter]) => {
    const workspace = createWorkspace({ [`a b/${file}`]: text });
    const argv = [...interpreter, workspace.resolvePath(`a b/${file}`)];
    for (const resolved of [
      resolveInWorkspace(workspace, `a b/${file}`),
      resolveInWorkspace(workspace, 'mine', `mine=a b/${file}`),
    ]) {
      expect(resolved).toMatchObject({ type: 'program', argv, workingDirectory: workspace.resolvePath('a b') });
    }
  });

  test.for([
    ['bot.js', '', 'module'],
    ['bot.mts', '', 'module'],
    ['bot.js', `#!/usr/bin/env node${createBotModuleSource()}`, 'module'],
    ['moves', '#! a comment\nA1', 'order'],
  ])('%s that starts with %j has the type %s, even if it is executable', ([file, text, type]) => {
    const workspace = createWorkspace({ [file]: text });
    chmodSync(workspace.resolvePath(file), 0o755);
    expect(resolveInWorkspace(workspace, file).type).toBe(type);
  });

  test.for(['./bot.py 2> log', './bot.py $LEVEL', 'python3 bot.py', 'A=1 ./bot.py'])(
    'runs %s through the shell',
    (text) => {
      const workspace = createWorkspace({ 'bot.py': '' });
      const { argv, workingDirectory } = resolveInWorkspace(workspace, 'mine', `mine=${text}`);
      expect({ argv, workingDirectory }).toEqual({ argv: undefined, workingDirectory: workspace.directory });
    },
  );

  test('a shell script, mixed ESM and CommonJS, and TypeScript score the same as the equivalent firing order', async () => {
    const { directory } = createWorkspace({
      'sh/rows.txt': `${ROW_MAJOR_ORDER}\n`,
      'sh/bot': SHELL_BOT,
      'package.json': '{ "type": "commonjs" }',
      'mixed.js': "import helper from './helper.js'; export { default } from './inner.js'; helper.check();",
      'helper.js': 'module.exports = { check() {} };',
      'inner.js': createBotModuleSource(),
      'typed.ts': `import type { Start } from 'battleship-sim'; import { Axis } from './axis';${createBotModuleSource('Axis.X as number;')}`,
      'axis.ts': 'export enum Axis { X }',
    });
    const strategies = ['sh/rows.txt', 'sh/bot', 'mixed.js', 'typed.ts'];
    const { details } = await compare({ ...LONG_TIMEOUT_OPTIONS, jobs: 2, games: 3, folder: directory, strategies });
    expectEqualScores(details, strategies.length);
  });

  test('rejects source code that must be compiled', () => {
    expect(() => resolveInWorkspace(createWorkspace({ 'bot.c': 'int main() {}' }), 'bot.c')).toThrow(
      'is neither a runnable bot nor a valid firing order',
    );
  });

  test('reports a program without execute permission', async () => {
    const workspace = createWorkspace();
    copyFileSync('/bin/sh', workspace.resolvePath('bot'));
    chmodSync(workspace.resolvePath('bot'), 0o644);
    await expect(compare({ folder: workspace.directory, strategies: ['bot'] })).rejects.toThrow(
      /bot cannot be started.*denied/,
    );
  });
});

test('init writes a TypeScript bot that plays, and passes tsc --strict', async () => {
  const { runShell } = createManualWorkspace();
  const tsc = `${PROJECT_ROOT}node_modules/.bin/tsc --strict --noEmit --skipLibCheck --module nodenext bot.ts`;
  const play = 'battleship-sim compare ./bot.ts --strategies random --games 30 --seed 1 --bot-timeout 30000';
  const { stdout } = await runShell(`battleship-sim init --language ts && ${tsc} && ${play}`);
  expect(stdout).toContain('./bot.ts is better than random');
});

test('a module receives the arguments after its path', async () => {
  const { directory } = createWorkspace({ 'bot.js': 'export default ({ args }) => ({ move: () => args[1] });' });
  const { events } = await run({
    seed: 1,
    botTimeout: 30_000,
    folder: directory,
    preset: 'solo',
    rule: ['shotLimit=1'],
    strategy: ['player=deep'],
    bot: ['deep=./bot.js 3 "B2"'],
  });
  expect(events.find(({ type }) => type === 'shot').cell).toBe('B2');
});

test('an alias of a built-in strategy has its own random stream', async () => {
  const bot = ['twin=density', 'other=hunt'];
  const { pairs } = await compare({ seed: 1, games: 20, strategies: ['density', 'hunt'], bot });
  const getTieCount = (name) => pairs.find((pair) => `${pair.strategy_a} ${pair.strategy_b}` === name).ties;
  expect(getTieCount('density twin')).toBe(20);
  expect(getTieCount('hunt other')).toBeLessThan(10);
});
