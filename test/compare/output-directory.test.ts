import { appendFileSync, existsSync, readdirSync, statSync, truncateSync } from 'node:fs';
import { execa } from 'execa';
import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { compare } from '../../src/index.ts';
import { createBotModuleSource, REPORT_FILES, readReportFiles } from '../support/bots.ts';
import { CLI_PATH, createWorkspace } from '../support/workspace.ts';
import { expectError, interruptComparison } from './helpers.ts';

const RUN_OPTIONS = { strategies: ['hunt', 'parity'], games: 12_000, seed: 5, jobs: 1 };
const COMMAND = 'compare --strategies hunt,parity --games 12000 --seed 5';
const getFileSize = (path) => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

describe('--resume', () => {
  test('produces the files of an uninterrupted run after SIGKILL at random points', async () => {
    const workspace = createWorkspace();
    const command = 'compare --strategies hunt,density --games 60000 --seed 5';
    await workspace.runCli(`${command} --out expected`);
    const journalSizes = await fc.sample(fc.noBias(fc.integer({ min: 1, max: 1_300_000 })), { numRuns: 5 });
    for (const journalSize of journalSizes.toSorted((a, b) => a - b)) {
      const subprocess = workspace.runCli(`${command} --out killed --resume`);
      const shouldKill = () =>
        getFileSize(workspace.resolvePath('killed/journal.ndjson')) >= journalSize ||
        subprocess.nodeChildProcess.exitCode !== null;
      await vi.waitUntil(shouldKill, { interval: 2, timeout: 60_000 });
      subprocess.kill('SIGKILL');
      await subprocess;
    }
    expect(await workspace.runCli(`${command} --out killed --resume`)).toMatchObject({ exitCode: 0 });
    expect(readReportFiles(workspace, 'killed')).toStrictEqual(readReportFiles(workspace, 'expected'));
    expect(readdirSync(workspace.resolvePath('killed')).sort()).toEqual(REPORT_FILES.toSorted());
  });

  test('replays only the batch of a truncated journal line, with the stored seed', async () => {
    const workspace = createWorkspace();
    const { directory } = workspace;
    await compare({ ...RUN_OPTIONS, folder: directory, out: 'expected' });
    await interruptComparison({ ...RUN_OPTIONS, folder: directory, out: 'torn' }, 500);
    const journalPath = workspace.resolvePath('torn/journal.ndjson');
    const lastLine = workspace.readFile('torn/journal.ndjson').trimEnd().split('\n').at(-1);
    const [_checksum, lastBatch] = JSON.parse(lastLine);
    truncateSync(journalPath, getFileSize(journalPath) - 1);
    const onProgress = vi.fn();
    await compare({ ...RUN_OPTIONS, seed: undefined, folder: directory, out: 'torn', resume: true, onProgress });
    expect(onProgress.mock.calls[0]).toEqual([lastBatch.first - 1, 12_000]);
    expect(readReportFiles(workspace, 'torn')).toStrictEqual(readReportFiles(workspace, 'expected'));
  });

  test.for([40, 400])('completes a run that failed at a file size limit of %i KiB', async (sizeLimitKiB) => {
    const workspace = createWorkspace();
    await workspace.runCli(`${COMMAND} --out expected`);
    // `ulimit -f` counts 512-byte blocks. With SIGXFSZ ignored, the write fails as it would on a full disk.
    const script = `trap '' XFSZ; ulimit -f ${sizeLimitKiB * 2}; exec "${process.execPath}" "${CLI_PATH}" ${COMMAND} --out full`;
    const { exitCode, stderr } = await execa('sh', ['-c', script], { cwd: workspace.directory, reject: false });
    expect({ exitCode, stderr }).toEqual({
      exitCode: 2,
      stderr: expect.stringMatching(/^error\[file-unwritable\]: Cannot write full/),
    });
    expect(getFileSize(workspace.resolvePath('full/journal.ndjson'))).toBeGreaterThan(40_000);
    await workspace.runCli(`${COMMAND} --out full --resume`);
    expect(readReportFiles(workspace, 'full')).toStrictEqual(readReportFiles(workspace, 'expected'));
  });

  test('is suggested after SIGINT', async () => {
    const workspace = createWorkspace();
    const subprocess = workspace.runCli('compare --games 1000000000 --out out');
    await vi.waitUntil(() => existsSync(workspace.resolvePath('out/journal.ndjson')), { timeout: 60_000 });
    subprocess.kill('SIGINT');
    expect(await subprocess).toMatchObject({
      signal: 'SIGINT',
      stdout: '',
      stderr: expect.stringMatching(/^Interrupted.*--resume.*\n/),
    });
  });

  test('plays no game of a finished run, and returns the same result', async () => {
    const { directory } = createWorkspace();
    const onProgress = vi.fn();
    const firstResult = await compare({ ...RUN_OPTIONS, folder: directory, out: 'out' });
    const onNote = vi.fn();
    expect(await compare({ ...RUN_OPTIONS, folder: directory, out: 'out', resume: true, onProgress, onNote })).toEqual(
      firstResult,
    );
    expect(onProgress).not.toHaveBeenCalled();
    expect(onNote).toHaveBeenCalledWith(expect.stringContaining('Nothing was played'));
  });

  test.for(['{}', '[]', '{"run":{}}', '{"summary'])('rebuilds the reports if summary.json is %s', async (text) => {
    const workspace = createWorkspace();
    const options = { ...RUN_OPTIONS, games: 50, folder: workspace.directory, out: 'out' };
    await compare(options);
    const originalFiles = readReportFiles(workspace, 'out');
    workspace.writeFile('out/summary.json', text);
    await compare({ ...options, resume: true });
    expect(readReportFiles(workspace, 'out')).toStrictEqual(originalFiles);
  });

  test('rejects a bot file that has changed', async () => {
    const workspace = createWorkspace({ 'bot.js': createBotModuleSource() });
    const options = { strategies: ['bot.js'], games: 5000, seed: 1, jobs: 1, folder: workspace.directory, out: 'out' };
    await interruptComparison(options, 5);
    appendFileSync(workspace.resolvePath('bot.js'), '// better');
    await expectError(compare({ ...options, resume: true }), 'run-mismatch', 'bot.js has changed');
  });
});

test('a directory with an unfinished or different run is overwritten only with --force', async () => {
  const workspace = createWorkspace({ 'out/notes.txt': 'mine', 'foreign/summary.csv': 'mine' });
  const options = { ...RUN_OPTIONS, folder: workspace.directory, out: 'out' };
  await interruptComparison(options, 100);
  await expectError(compare(options), 'folder-in-use');
  await compare({ ...options, force: true });
  const originalFiles = readReportFiles(workspace, 'out');
  await expectError(compare({ ...options, seed: 6 }), 'folder-in-use');
  await expectError(compare({ ...options, out: 'foreign' }), 'folder-in-use');
  expect(readReportFiles(workspace, 'out')).toStrictEqual(originalFiles);
  expect([workspace.readFile('out/notes.txt'), workspace.readFile('foreign/summary.csv')]).toEqual(['mine', 'mine']);
});

test('a run locks its output directory, and the lock of a killed run is ignored', async () => {
  const workspace = createWorkspace();
  const options = { ...RUN_OPTIONS, games: 5, folder: workspace.directory, out: 'out', force: true };
  const subprocess = workspace.runCli('compare --games 1000000000 --jobs 1 --out out');
  await vi.waitUntil(() => existsSync(workspace.resolvePath('out/journal.ndjson')), { timeout: 60_000 });
  try {
    await expectError(compare(options), 'folder-in-use', 'Another run');
  } finally {
    subprocess.kill('SIGKILL');
    await subprocess;
  }
  expect(await Promise.allSettled([compare(options), compare(options)])).toMatchObject([
    { status: 'fulfilled' },
    { status: 'rejected', reason: { diagnostics: [{ code: 'folder-in-use' }] } },
  ]);
});
