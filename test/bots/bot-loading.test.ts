import { symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createBotModuleSource } from '../support/bots.ts';
import { createWorkspace } from '../support/workspace.ts';

const PLAY_SOLO = '--preset solo --seed 1 --bot-timeout 30000 --strategy';
const COMMONJS_BOT = createBotModuleSource().replace('export default', 'module.exports =');
const ESM_PACKAGE = { 'package.json': '{ "type": "module" }' };
const COMMONJS_PACKAGE = { 'package.json': '{ "type": "commonjs" }' };

describe('a module bot', () => {
  const tscOutput = `"use strict";
Object.defineProperty(exports, "__esModule", { value: true });${createBotModuleSource().replace('export default', 'exports.default =')}`;

  test.each([
    ['tsc output', 'bot.js', { 'bot.js': tscOutput }],
    ['tsc output in an ES module package', 'bot.js', { ...ESM_PACKAGE, 'bot.js': tscOutput }],
    ['CommonJS in an ES module package', 'bot.js', { ...ESM_PACKAGE, 'bot.js': COMMONJS_BOT }],
    ['an ES module in a CommonJS package', 'bot.js', { ...COMMONJS_PACKAGE, 'bot.js': createBotModuleSource() }],
    [
      'TypeScript in a CommonJS package',
      'bot.ts',
      { ...COMMONJS_PACKAGE, 'bot.ts': createBotModuleSource('1 as number;') },
    ],
    [
      'a require of TypeScript',
      'bot.cjs',
      { 'bot.cjs': "module.exports = require('./a');", 'a.ts': createBotModuleSource() },
    ],
    ['top-level await', 'bot.js', { ...COMMONJS_PACKAGE, 'bot.js': `await null;${createBotModuleSource()}` }],
  ])('loads from %s', async (_, entry, files) => {
    const { stdout, stderr } = await createWorkspace(files).runCli(`${PLAY_SOLO} player=./${entry}`);
    expect(stderr).toBe('');
    expect(stdout).toContain('player won!');
  });

  test.each([
    ['bot.mjs', "throw new Error('boom')", 'Error: boom'],
    ['bot.cjs', "throw new Error('boom')", 'Error: boom'],
    ['bot.ts', "throw new Error('boom' as string)", 'Error: boom'],
    ['bot.ts', "enum Axis { X }; throw new Error('boom')", 'Error: boom'],
    ['bot.mjs', "JSON.parse('{')", 'SyntaxError'],
    ['bot.cjs', "require('./missing')", 'Cannot find module'],
  ])('runs once if it throws while loading: %s, %s', async (entry, statement, expectedError) => {
    const workspace = createWorkspace({ [entry]: `console.log('side effect');\n${statement};` });
    const { stderr } = await workspace.runCli(`${PLAY_SOLO} player=./${entry}`);
    expect(stderr.match(/\] side effect$/gm)).toHaveLength(1);
    expect(stderr).toMatch(new RegExp(`cannot be started: .*${RegExp.escape(expectedError)}`));
  });
});

test("a bot's path follows a symbolic link before ..", async () => {
  const workspace = createWorkspace({
    'real/child/empty': '',
    'real/bot.mjs': createBotModuleSource(),
    'bot.mjs': "throw new Error('boom');",
  });
  symlinkSync('real/child', workspace.resolvePath('link'));
  const { stdout } = await workspace.runCli(`${PLAY_SOLO} player=link/../bot.mjs`);
  expect(stdout).toContain('player won!');
});
