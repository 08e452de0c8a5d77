import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { compare, merge } from '../../src/index.ts';
import { SMALL_GAME_OPTIONS } from '../compare/helpers.ts';
import { createBotModuleSource, getMockBotCommand, LONG_TIMEOUT_OPTIONS } from '../support/bots.ts';
import { createWorkspace } from '../support/workspace.ts';
import { resolveInWorkspace } from './support.ts';

describe('code hashes', () => {
  const FILES = {
    'bot.js': "import './a.js'; import 'installed'; // Compare it with ./other.js",
    'a.js': "const b = require('./lib'); await import(`./bot.js`);",
    'lib/index.js': "export * from '../typed.js'; import data from '../data.json' with { type: 'json' };",
    'typed.ts': '',
    'data.json': '',
    'node_modules/installed/index.js': '',
    'other.js': '',
    'py/bot.py': 'import os, grid as g\nfrom ai import (\n  search,\n)\n',
    'py/grid.py': '',
    'py/ai/__init__.py': '',
    'py/ai/search.py': 'def f():\n    from .weights import W',
    'py/ai/weights.py': '',
    'py/other.py': '',
    'run.sh': '#!/bin/sh\ncd py && exec python3 bot.py',
    'out.txt': '',
    'bot.log': '',
  };
  const PYTHON_FILES = ['py/bot.py', 'py/grid.py', 'py/ai/__init__.py', 'py/ai/search.py', 'py/ai/weights.py'];

  test.for([
    ['./bot.js', ['bot.js', 'a.js', 'lib/index.js', 'typed.ts', 'data.json']],
    ['py/bot.py', PYTHON_FILES],
    ['python3 ~/py/bot.py 2> out.txt', PYTHON_FILES],
    ['python3 "$HOME/py/bot.py" --log bot.log data.json | tee -a out.txt', ['data.json', ...PYTHON_FILES]],
    ['./run.sh', [...PYTHON_FILES, 'run.sh']],
  ])('the hashes of %s cover exactly its source files', ([command, expectedFiles]) => {
    const workspace = createWorkspace(FILES);
    vi.stubEnv('HOME', workspace.directory);
    onTestFinished(() => vi.unstubAllEnvs());
    const getHashes = () =>
      JSON.stringify(resolveInWorkspace(workspace, 'mine', `mine=${command}`), ['hash', 'importsHash']);
    const hashedFiles = Object.keys(FILES).filter((file) => {
      const before = getHashes();
      workspace.writeFile(file, `${FILES[file]}\n`);
      return getHashes() !== before;
    });
    expect(hashedFiles).toEqual(expectedFiles);
  });

  test('a changed import prevents a resume, and a changed log does not prevent a merge', async () => {
    const workspace = createWorkspace({
      'bot.js': "export { default } from './inner.js';",
      'inner.js': createBotModuleSource(),
    });
    const options = {
      ...LONG_TIMEOUT_OPTIONS,
      ...SMALL_GAME_OPTIONS,
      games: 2,
      folder: workspace.directory,
      strategies: ['bot.js'],
      bot: [`mock=${getMockBotCommand()} 2>> err`],
    };
    for (const shard of [1, 2]) {
      workspace.writeFile('err', `run ${shard}`);
      await compare({ ...options, shard: `${shard}/2`, out: `s${shard}` });
    }
    expect((await merge({ shards: ['s1', 's2'], out: 'all', folder: workspace.directory })).summary[1].games).toBe(2);
    workspace.writeFile('inner.js', createBotModuleSource('throw 1;'));
    await expect(compare({ ...options, out: 'all', resume: true })).rejects.toThrow('the code of bot.js has changed');
  });
});
