import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createWorkspace, PROJECT_ROOT } from '../support/workspace.ts';

/** Makes the command treat its stderr pipe as a terminal. */
const TERMINAL_PRELOAD = 'Object.assign(process.stderr, { isTTY: true, columns: 120 });';
/** Forfeits about half of its games with an unreadable move, and otherwise fires in reading order. */
const FLAKY_BOT = `export default ({ seed }) => {
  const shouldForfeit = seed % 2 === 0;
  let cell = 0;
  return { move: () => (shouldForfeit ? 'nonsense' : { x: cell % 10, y: Math.floor(cell++ / 10) }) };
};`;

test.for(['', '--versus'])(
  'compare %s shows forfeits in its progress bar, and standings after SIGINT',
  async (flag) => {
    const workspace = createWorkspace({ 'flaky.mjs': FLAKY_BOT, 'terminal.cjs': TERMINAL_PRELOAD });
    const env = { NODE_OPTIONS: '--require ./terminal.cjs', TERM: 'xterm' };
    const subprocess = workspace.runCli(`compare hunt ./flaky.mjs --games 1000000000 --seed 1 --jobs 1 ${flag}`, {
      env,
      timeout: 60_000,
    });
    subprocess.stderr.on('data', (chunk) => {
      if (/\d forfeits? \(\.\/flaky\.mjs\)/.test(chunk) && !subprocess.killed) subprocess.kill('SIGINT');
    });
    const { signal, stdout, stderr } = await subprocess;
    expect({ signal, stdout }).toEqual({ signal: 'SIGINT', stdout: '' });
    expect(stderr).toMatch(
      /\nStandings after [\d,]+ of [\d,]+ games:\nstrategy .*\nhunt .*\n\.\/flaky\.mjs .*\n\.\/flaky\.mjs forfeited [\d,]+ games?\.\n/,
    );
  },
);

test('test --update prints the diff of a replaced expected.txt, and none for a new one', async () => {
  const formatConfig = (move) => `preset: solo\nfleet: [2]\nplayers: [{ name: a, ships: [A0-B0] }]\nmoves: ${move}\n`;
  const workspace = createWorkspace({ 'fixtures/a/game.yaml': formatConfig('A0') });
  expect((await workspace.runCli('test --update')).stdout).toBe('UPDATED fixtures/a\n0 passed, 0 failed, 1 updated\n');
  workspace.writeFile('fixtures/a/game.yaml', formatConfig('C3'));
  const { stdout } = await workspace.runCli('test --update');
  expect(stdout.split('\n')).toEqual(expect.arrayContaining(['UPDATED fixtures/a', '-A0 - Hit', '+C3 - Miss']));
});

test.for(['test', 'test --update'])('%s replaces the control characters of a path and of a diff', async (command) => {
  const { runCli } = createWorkspace({
    'fixtures/a\u009b/game.yaml': 'preset: solo\nseed: 1\n',
    'fixtures/a\u009b/expected.txt': '\u001b[2Jold\n',
  });
  const { stdout } = await runCli(command);
  expect(stdout).toMatch(/^[A-Z]+ fixtures\/a\ufffd/);
  expect(stdout.split('\n')).toContain('-\ufffd[2Jold');
  expect(stdout).not.toContain('\u009b');
});

describe('a starter bot', () => {
  test.for(['bot.js', 'bot.ts'])('%s logs each move only under IS_LOGGING, and plays the same game', async (file) => {
    const source = readFileSync(join(PROJECT_ROOT, 'configs/examples', file), 'utf8');
    const playGame = (botSource) =>
      createWorkspace({ [file]: botSource }).runCli(`--preset solo --seed 1 --strategy player=./${file}`);
    const silentGame = await playGame(source);
    const loggedGame = await playGame(source.replace('IS_LOGGING = false', 'IS_LOGGING = true'));
    expect(silentGame.stderr).toBe('');
    expect(loggedGame.stdout).toBe(silentGame.stdout);
    expect(loggedGame.stderr.match(/firing at/g)).toHaveLength(silentGame.stdout.match(/^[A-J]\d - /gm).length);
  });
});
