import { existsSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkFixture, compare, render, run } from '../../src/index.ts';
import { createBotModuleSource } from '../support/bots.ts';
import { createWorkspace } from '../support/workspace.ts';

describe('a config alone never runs code', () => {
  const createConfigText = (strategy) =>
    `preset: solo\nseed: 1\nplayers: [{ name: a, strategy: ${JSON.stringify(strategy)} }]\n`;
  const createWorkspaceWithBots = () => {
    const workspace = createWorkspace({ 'bot.py': '', 'bot.ts': '', compiled: '\x7fELF' });
    workspace.writeFile('bot.js', `process.getBuiltinModule('fs').writeFileSync('ran', '');${createBotModuleSource()}`);
    workspace.writeFile('script', '#!/bin/sh\ntouch ran');
    symlinkSync('bot.js', workspace.resolvePath('link.txt'));
    return workspace;
  };

  test.for(['./bot.js', './bot.js/.', 'bot.js/', 'x/../bot.js', 'link.txt', 'bot.py', 'bot.ts', 'script', 'compiled'])(
    'rejects the strategy %s',
    async (name) => {
      const workspace = createWorkspaceWithBots();
      workspace.writeFile('game.yaml', createConfigText(name));
      const options = { folder: workspace.directory, config: 'game.yaml' };
      expect((await run(options)).errors).toMatchObject([{ message: expect.stringContaining('cannot load code') }]);
      await expect(compare({ ...options, versus: true })).rejects.toThrow('cannot load code');
      await checkFixture(workspace.directory, true);
      expect(existsSync(workspace.resolvePath('ran'))).toBe(false);
    },
  );

  test('runs a bot that the bot option also names, under any equivalent path', async () => {
    const workspace = createWorkspaceWithBots();
    workspace.writeFile('games/game.yaml', createConfigText('../bot.js'));
    const { text } = await render({
      botTimeout: 30_000,
      folder: workspace.directory,
      config: 'games/game.yaml',
      bot: ['mine=./bot.js'],
    });
    expect(text).toContain('a won!');
    // Confirms that the marker file, whose absence the tests above assert, appears when the bot does run.
    expect(existsSync(workspace.resolvePath('ran'))).toBe(true);
  });
});
