import { existsSync } from 'node:fs';
import { execa } from 'execa';
import { describe, expect, test, vi } from 'vitest';
import { getMockBotCommand } from '../support/bots.ts';
import { createWorkspace } from '../support/workspace.ts';

async function isRunning(pid) {
  const { stdout } = await execa('ps', ['-o', 'stat=', '-p', pid], { reject: false });
  return /^[^Z]/.test(stdout.trim());
}

describe('a bot and its child processes are terminated', () => {
  const startRunWithChildren = (flags, mode = 'children') => {
    const workspace = createWorkspace({ 'wrapper.sh': `${getMockBotCommand(mode, 'pids')}\necho done\n` });
    const readPids = () =>
      existsSync(workspace.resolvePath('pids')) ? workspace.readFile('pids').split('\n').filter(Boolean) : [];
    return { readPids, subprocess: workspace.runCli([...flags.split(' '), '--bot', 'mock=sh wrapper.sh']) };
  };
  const expectProcessesExited = (pids) =>
    vi.waitFor(async () => expect(await Promise.all(pids.map(isRunning))).not.toContain(true), 10_000);

  test('when the run ends', async () => {
    const { readPids, subprocess } = startRunWithChildren(
      'compare --games 4 --jobs 2 --bot-timeout 30000',
      'children-then-undo',
    );
    expect(await subprocess).toMatchObject({ exitCode: 0 });
    expect(readPids()).toHaveLength(8);
    await expectProcessesExited(readPids());
  });

  test.for([
    ['SIGINT', 'compare'],
    ['SIGTERM', 'compare'],
    ['SIGKILL', 'compare'],
    ['SIGTERM', 'run --preset solo --strategy player=mock'],
  ])('when %s is sent to %s', async ([signal, command]) => {
    const { readPids, subprocess } = startRunWithChildren(`${command} --bot-timeout 600000`);
    await vi.waitUntil(() => readPids().length === 2, 60_000);
    expect(await isRunning(readPids()[1])).toBe(true);
    subprocess.kill(signal);
    await subprocess;
    await expectProcessesExited(readPids());
  });
});
