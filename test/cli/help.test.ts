import { expect, test } from 'vitest';
import { COMMAND_NAMES } from '../../src/options/definition.ts';
import { runCli } from '../support/workspace.ts';

test.for(['', 'help', '--help', '-h'])('"%s" lists every command and the flags of run', async (commandLine) => {
  const { exitCode, stdout } = await runCli(commandLine);
  expect(exitCode).toBe(0);
  for (const name of [...COMMAND_NAMES, 'completion']) expect(stdout).toContain(`  battleship-sim ${name} `);
  expect(stdout).toMatch(/--strict .*\[boolean\]\n/);
});

test.for([
  ['--help', '[COMMAND] [ARGUMENT...] [FLAGS]'],
  ['run --help', '[run] [MOVE...] [FLAGS]'],
  ['--seed 1 run --help', '[run] [MOVE...] [FLAGS]'],
])('"%s" prints one usage line', async ([commandLine, synopsis]) => {
  const { stdout } = await runCli(commandLine);
  expect(stdout.match(/^Usage: .*/gm)).toEqual([`Usage: battleship-sim ${synopsis}`]);
});

test.for(['help merge', 'merge --help', 'merge --unknown -h'])(
  '"%s" lists only the flags of merge',
  async (commandLine) => {
    const { exitCode, stdout } = await runCli(commandLine);
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(/^Usage: battleship-sim merge DIR\.\.\. \[FLAGS\]\n/);
    expect(stdout).toMatch(/--out .*\(required\)/);
    expect(stdout).not.toContain('--seed');
  },
);

test('completion prints a script that queries the command', async () => {
  const { stdout } = await runCli('completion', { env: { SHELL: '/bin/bash' } });
  expect(stdout).toContain('battleship-sim --get-yargs-completions');
});

test.for([
  [['comp'], 'compare'],
  [['--str'], '--strict'],
  [['compare', '--stop'], '--stop-early'],
  [['init', '--language', ''], 'python'],
])('the completions of %j include %s', async ([typedArgs, expected]) => {
  const args = ['--get-yargs-completions', 'battleship-sim', ...typedArgs];
  const { stdout } = await runCli(args, { env: { SHELL: '/bin/bash' } });
  expect(stdout.split('\n')).toContain(expected);
});
