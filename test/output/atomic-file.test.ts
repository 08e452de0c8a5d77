import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeFileAtomically } from '../../src/fs/atomic-file.ts';
import { createWorkspace } from '../support/workspace.ts';

test('an error during an atomic write deletes the temporary file and preserves the destination', () => {
  const workspace = createWorkspace({ 'report.txt': 'original' });
  function* generateChunks() {
    yield 'partial';
    throw new Error('rendering failed');
  }

  expect(() => writeFileAtomically(workspace.resolvePath('report.txt'), generateChunks())).toThrow('rendering failed');
  expect(readdirSync(workspace.directory)).toEqual(['report.txt']);
  expect(workspace.readFile('report.txt')).toBe('original');
});
