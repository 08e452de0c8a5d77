import { join } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { BotProcess } from '../../src/bots/bot-process.ts';
import { spawnProgram } from '../../src/bots/spawn.ts';
import { createWorkspace, PROJECT_ROOT } from '../support/workspace.ts';

const PLAYER_NAME = 'a\u2028b\u2029c\u0085d';

test("a module's host splits its input at LF only", async () => {
  const workspace = createWorkspace({ 'bot.mjs': 'export default ({ you }) => ({ move: () => you });' });
  const messages = [
    { type: 'start', you: PLAYER_NAME },
    { type: 'turn', player: PLAYER_NAME, expects: 'shot' },
  ];
  const { stdio } = await execa(
    process.execPath,
    [join(PROJECT_ROOT, 'dist/bot-host.js'), 'bot', workspace.resolvePath('bot.mjs')],
    {
      input: messages.map((message) => `${JSON.stringify(message)}\n`).join(''),
      stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    },
  );
  expect(stdio[3]).toBe(`{"type":"ready"}\n{"type":"reply","reply":"${PLAYER_NAME}"}`);
});

test('a program receives line separators as JSON escapes', async () => {
  const spawned = spawnProgram({
    type: 'program',
    name: 'cat',
    command: 'cat',
    workingDirectory: '.',
    importsHash: '',
  });
  const echoProcess = new BotProcess(spawned, 1000);
  onTestFinished(() => echoProcess.close());
  echoProcess.writeInput(`${JSON.stringify(PLAYER_NAME)}\n`);
  expect(await echoProcess.readLine(30_000)).toBe(String.raw`"a\u2028b\u2029c\u0085d"`);
});
