import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { expect, test, vi } from 'vitest';
import { createWorkspace, PROJECT_ROOT } from '../support/workspace.ts';

vi.setConfig({ testTimeout: 600_000 });

const VERSION = JSON.parse(readFileSync(join(PROJECT_ROOT, 'package.json'), 'utf8')).version;

const WORKER_MARKER = 'received a message from a worker thread';

/** A preload script that prints `WORKER_MARKER` to stderr on each worker thread's first message. */
const WORKER_PROBE = `process.on('worker', (worker) => worker.once('message', () => console.error('${WORKER_MARKER}')));`;

const CONSUMER_SOURCE = `
import { compare, run, type Strategy } from 'battleship-sim';

export const bot: Strategy = ({ board }) => ({ move: () => ({ x: board.columns - 1, y: 0 }) });
// @ts-expect-error The config's types come from its schema.
export const runInvalidConfig = () => run({ config: { rules: { touching: 'never' } } });

const { result } = await run({ config: { preset: 'solo', players: [{ name: 'ann', strategy: 'density' }] } });
const { summary } = await compare({ strategies: ['random'], games: 500_000, jobs: 2 });
console.log(result.winner, summary[0].games);
`;

/** Clones the committed tree, which has no build output or untracked files. Returns an `execa` that runs in the clone. */
async function cloneProject(workspace) {
  await execa('git', ['clone', '--quiet', PROJECT_ROOT, workspace.resolvePath('clone')]);
  return execa({ cwd: workspace.resolvePath('clone') });
}

/** Checks that `--jobs 2` runs a worker thread, and prints the same scores as `--jobs 1`. */
async function expectThreadedComparison(run, workspace) {
  workspace.writeFile('worker-probe.cjs', WORKER_PROBE);
  const runComparison = (jobCount) =>
    run({
      env: { NODE_OPTIONS: '--require ./worker-probe.cjs' },
    })`battleship-sim compare random parity --games 500000 --seed 1 --format csv --jobs ${jobCount}`;
  const threaded = await runComparison(2);
  const singleThreaded = await runComparison(1);
  expect(threaded.stderr).toContain(WORKER_MARKER);
  expect(singleThreaded.stderr).not.toContain(WORKER_MARKER);
  expect(threaded.stdout).toContain('parity,500000,500000,0,');
  expect(threaded.stdout).toBe(singleThreaded.stdout);
}

async function expectWorkingInstall(specifier) {
  const workspace = createWorkspace({ 'package.json': '{ "type": "module" }', 'consumer.ts': CONSUMER_SOURCE });
  const run = execa({ cwd: workspace.directory, preferLocal: true });
  await run('npm', ['install', specifier]);
  await run`battleship-sim init`;
  expect((await run`battleship-sim --config game.yaml --moves moves.txt`).stdout).toMatch(/won!$/);
  expect((await run`battleship-sim --config game.yaml --format html`).stdout).toMatch(/^<!doctype html>/i);
  expect((await run`battleship-sim --version`).stdout).toBe(VERSION);
  expect((await run`battleship-sim --get-yargs-completions battleship-sim comp`).stdout).toMatch(/^compare\b/m);
  expect((await run`battleship-sim test`).stdout).toBe('1 passed, 0 failed');
  expect((await run`battleship-sim compare ./bot.js --games 20 --format csv --out out`).stdout).toContain(
    './bot.js,20,20,0,',
  );
  await expectThreadedComparison(run, workspace);

  const typeRoots = join(PROJECT_ROOT, 'node_modules/@types');
  const tscPath = join(PROJECT_ROOT, 'node_modules/.bin/tsc');
  await run`${tscPath} consumer.ts --strict --module nodenext --target es2023 --types node --typeRoots ${typeRoots}`;
  expect((await run`node consumer.js`).stdout).toBe('ann 500000');
}

test("the README's first command plays a game in a fresh clone, which then packs and installs", async () => {
  const workspace = createWorkspace();
  const runInClone = await cloneProject(workspace);
  const [, command] = /```sh\n(.*)\n/.exec(workspace.readFile('clone/README.md'));
  const { stdout, stderr } = await runInClone('sh', ['-c', command]);
  expect(stdout).toMatch(/won!$/);
  expect(stderr).not.toMatch(/npm warn/i);
  await runInClone('npm', ['pack', '--pack-destination', workspace.directory]);
  const tarballName = readdirSync(workspace.directory).find((name) => name.endsWith('.tgz'));
  await expectWorkingInstall(workspace.resolvePath(tarballName));
});

test('the package installs from a git URL', async () => {
  const workspace = createWorkspace();
  await cloneProject(workspace);
  await expectWorkingInstall(`git+${pathToFileURL(workspace.resolvePath('clone'))}`);
});
