// Version 0.1.0 wrote every file in the directories beside this one, and no later version may rewrite them.
// To limit their size, only one comparison keeps its report.html.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkFixture } from '../../src/index.ts';
import { PROJECT_ROOT, createWorkspace } from '../support/workspace.ts';
import { copyToWorkspace, describeStoredComparisons, describeStoredSaves } from '../support/stored-release.ts';

const getStoredPath = (...segments) => join(PROJECT_ROOT, 'test/stored', ...segments);

describe('fixtures', () => {
  const checkEditedFixture = (name, file, pattern, replacement) => {
    const workspace = copyToWorkspace(getStoredPath('fixtures', name));
    expect(workspace.readFile(file)).toMatch(pattern);
    workspace.writeFile(file, workspace.readFile(file).replace(pattern, replacement));
    return checkFixture(workspace.directory);
  };

  test.for(readdirSync(getStoredPath('fixtures')))('%s passes', async (name) => {
    const { status, message, details } = await checkFixture(getStoredPath('fixtures', name));
    expect(status, `${message}\n${details}`).toBe('passed');
  });

  test.for([
    ['ships-touch-text', /has overlapping ships|Move one of them/g],
    ['ships-touch-json', /has overlapping ships|Move one of them/g],
    ['ships-touch-html', /has overlapping ships|Move one of them/g],
    ['strict-illegal-text', /is outside the board|Choose a cell/g],
    ['strict-illegal-ndjson', /is outside the board|Choose a cell/g],
    ['strict-illegal-html', /is outside the board|Choose a cell/g],
    ['torpedoes-html', /<script>.*<\/script>|<style>.*<\/style>|<nav.*<\/nav>/gs],
  ])('%s still passes when text matching %s is reworded', async ([name, pattern]) => {
    expect(await checkEditedFixture(name, 'expected.txt', pattern, 'other words')).toMatchObject({ status: 'passed' });
  });

  test.for([
    ['ships-touch-text', 'expected.txt', /exit 3/, 'exit 4'],
    ['ships-touch-text', 'expected.txt', /P1/, 'P2'],
    ['ships-touch-html', 'game.yaml', /^/, '\n'],
    ['ships-touch-json', 'game.yaml', /^/, '\n'],
    ['strict-illegal-text', 'expected.txt', / \(skipped\)/, ''],
    ['torpedoes-html', 'moves.txt', /^/, 'E0 '],
    ['torpedoes-html', 'expected.txt', /"steps"/, 'steps'],
    // No shot is fired at the ships that move, so only the boards show the change.
    ['strict-illegal-html', 'game.yaml', /A2-A3/, 'E2-E3'],
  ])('%s fails when its %s has %s changed', async (edit) => {
    expect(await checkEditedFixture(...edit)).toMatchObject({ status: 'failed', message: expect.stringContaining('differs') });
  });

  test.for([
    ['D3-E3]', 'It records an error (ships-touch), but its input is now valid'],
    ['H3-I3]', 'It records an error (ships-touch), but that one no longer occurs'],
    ['D3-E3] }\n  - { name: cy', /^It records an error .*now valid\. It uses chance without a seed/],
  ])('reports that the recorded error no longer occurs with a ship at %j', async ([ship, message]) => {
    expect((await checkEditedFixture('ships-touch-text', 'game.yaml', /D1-E1]/, ship)).message).toMatch(message);
  });

  test('reports that only some of the recorded errors still occur', async () => {
    const workspace = createWorkspace({ 'game.yaml': 'preset: duel', 'moves.txt': 'ahoy typo' });
    await checkFixture(workspace.directory, true);
    workspace.writeFile('moves.txt', '(1,2) typo');
    const { message } = await checkFixture(workspace.directory);
    expect(message).toBe('It records an error (move-unreadable), but part of its input is now valid');
  });
});

describeStoredSaves(getStoredPath('games'));

// Later versions may add columns, and fit Elo in another way.
describeStoredComparisons(getStoredPath('comparisons'), (column) => !column.startsWith('elo'));
