// The stdio streams that `child_process` creates are Unix sockets, which Linux cannot open by a path in /dev.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { render } from '../../src/index.ts';
import { CLI_PATH, createWorkspace } from '../support/workspace.ts';

/** Returns the exit code, and in `output` what the command wrote to each descriptor. */
async function runWithSockets(args, { cwd, input = '', readDelayMs = 0, nodeOptions = [] } = {}) {
  const child = spawn(process.execPath, [...nodeOptions, CLI_PATH, ...args], { cwd, stdio: Array(4).fill('pipe') });
  const exit = once(child, 'exit');
  child.stdin.end(input);
  const readStream = async (stream) => {
    await once(stream, 'readable');
    if (readDelayMs > 0) await setTimeout(readDelayMs);
    return text(stream);
  };
  const output = ['', ...(await Promise.all(child.stdio.slice(1).map(readStream)))];
  const [exitCode] = await exit;
  return { exitCode, output };
}

test.for([
  ['/dev/stdout', 1],
  ['/dev/stderr', 2],
  ['/dev/fd/2', 2],
  ['/dev/fd/3', 3],
  ['link-to-stderr', 2],
])('--output %s writes to the socket on descriptor %i', async ([path, descriptor]) => {
  const workspace = createWorkspace();
  symlinkSync('/dev/stderr', workspace.resolvePath('link-to-stderr'));
  const output = ['', '', '', ''].with(descriptor, (await render({ moves: 'F0' })).text);
  expect(await runWithSockets(['--output', path, 'F0'], { cwd: workspace.directory })).toEqual({ exitCode: 0, output });
});

test('--save and --junit write to a socket', async () => {
  const { output } = await runWithSockets(['--save', '/dev/fd/3', 'F0']);
  expect(output[3]).toMatch(/p1: F0\n.*# end of save\n$/s);
  const { directory } = createWorkspace({ 'fixtures/a/game.yaml': 'preset: classic\nseed: 1' });
  const report = await runWithSockets(['test', '--junit', '/dev/stdout'], { cwd: directory });
  expect(report.output[1]).toContain('</testsuites>');
});

test('--config /dev/stdin reads from a socket', async () => {
  const { exitCode, output } = await runWithSockets(['--config', '/dev/stdin'], { input: 'preset: solo\nseed: 7' });
  expect(exitCode).toBe(0);
  expect(output[1]).toBe((await render({ config: { preset: 'solo', seed: 7 } })).text);
});

test('a slow reader of a non-blocking socket receives all the output', async () => {
  const moves = 'A0 undo\n'.repeat(10_000);
  const { directory } = createWorkspace({ 'moves.txt': moves });
  const expected = (await render({ moves, format: 'ndjson' })).text;
  // The first access to `process.stderr` makes its descriptor non-blocking.
  const options = {
    cwd: directory,
    readDelayMs: 1000,
    nodeOptions: ['--import', 'data:text/javascript,process.stderr'],
  };
  const args = ['--moves', 'moves.txt', '--format', 'ndjson', '--output', '/dev/stderr'];
  const { exitCode, output } = await runWithSockets(args, options);
  expect(exitCode).toBe(0);
  expect(expected.length).toBeGreaterThan(1_000_000);
  expect(output[2].length).toBe(expected.length);
});
