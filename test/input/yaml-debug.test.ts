import { execa } from 'execa';
import { expect, test } from 'vitest';
import { createWorkspace, PROJECT_ROOT } from '../support/workspace.ts';

test.for(['LOG_STREAM', 'LOG_TOKENS'])('the library prints nothing with %s set, and leaves it set', async (name) => {
  const { directory } = createWorkspace({ 'valid.yaml': 'preset: classic\nseed: 1', 'invalid.yaml': '['.repeat(1000) });
  const script = `
    import { validate } from 'battleship-sim';
    const countErrors = async (config) => (await validate({ folder: process.argv[1], config })).errors.length;
    console.log(await countErrors('valid.yaml'), await countErrors('invalid.yaml'), process.env.${name});`;
  const options = { cwd: PROJECT_ROOT, env: { [name]: 'stdout', NO_COLOR: '1' } };
  const output = await execa(process.execPath, ['--input-type=module', '--eval', script, directory], options);
  expect(output).toMatchObject({ stdout: '0 1 stdout', stderr: '' });
});
