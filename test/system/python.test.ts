import { expect, test } from 'vitest';
import { parseCsvRows } from '../support/bots.ts';
import { createWorkspace } from '../support/workspace.ts';

/** Returns a bot that imports a sibling module, runs `statement` before each move, and never flushes stdout. */
const createPythonBotSource = (statement) => `import json, sys
from helper import FIRST
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        cell = FIRST
    elif "expects" in message:
        ${statement}
        print(json.dumps({"x": cell % 10, "y": cell // 10}))
        cell += 1
`;

test('compare runs Python bots by path in their own directories, and reports their runtime and syntax errors', async () => {
  const helperSource = 'FIRST = int(open("first.txt").read())';
  const workspace = createWorkspace({
    'a/bot.py': createPythonBotSource('pass'),
    'b/bot.py': createPythonBotSource('1 / (5 - cell)'),
    'c/bot.py': 'def (',
    'a/helper.py': helperSource,
    'b/helper.py': helperSource,
    'a/first.txt': '0',
    'b/first.txt': '0',
  });
  const { stdout } = await workspace.runCli(
    'compare a/bot.py b/bot.py c/bot.py --keep-going --games 3 --seed 1 --out out',
  );
  expect(parseCsvRows(workspace.readFile('out/summary.csv')).map(({ forfeits }) => forfeits)).toEqual([0, 3, 3]);
  expect(stdout).toMatch(/Traceback.*\n +File "bot.py", line 8/);
  expect(stdout).toMatch(/cannot be started.*SyntaxError/);
});
