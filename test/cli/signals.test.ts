import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { createWorkspace } from '../support/workspace.ts';

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'] as const)('%s is re-raised after the cleanup', async (signal) => {
  const workspace = createWorkspace();
  const subprocess = workspace.runCli('--preset solo --size 200x200 --strategy player=expert --output out.txt');
  await vi.waitUntil(() => readdirSync(workspace.directory).length > 0, { timeout: 60_000, interval: 5 });
  subprocess.kill(signal);
  expect((await subprocess).signal).toBe(signal);
  expect(readdirSync(workspace.directory)).toEqual([]);
});
