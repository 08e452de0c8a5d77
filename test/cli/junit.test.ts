import { expect, test } from 'vitest';
import { renderJunitReport } from '../../src/fixtures/junit.ts';

test('the testsuite element has the attributes that Jenkins requires', () => {
  const report = renderJunitReport([
    { folder: 'a', status: 'passed' },
    { folder: 'b', status: 'failed', message: 'Its output differs' },
    { folder: 'c', status: 'updated' },
  ]);
  expect(report).toContain('<testsuite name="battleship-sim" tests="3" failures="1" errors="0">');
});
