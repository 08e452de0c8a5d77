import { describe, expect, test } from 'vitest';
import { createBotModuleSource, parseCsvRows } from '../support/bots.ts';
import { createWorkspace } from '../support/workspace.ts';

const DUEL = '--preset classic --seed 1 --bot-timeout 30000 --strategy p1=random --strategy';

describe("a view of another player's forfeit", () => {
  const files = {
    'crash.sh': '#!/bin/sh\nread start; read event || sleep 5; echo "error: SECRET" >&2; exit 1\n',
    'fleet.mjs': "export default () => ({ move: () => 'A1', place: () => 'SECRET' });",
    'unstartable.mjs': "throw new Error('SECRET');",
  };
  const cases = [
    ['./crash.sh', 'p2 forfeits: crash'],
    ['./fleet.mjs --rule placing=own', 'p2 forfeits: illegal fleet'],
    ['./unstartable.mjs', 'The bot of p2 cannot be started'],
  ];

  describe.each(cases)('with %s', (bot, expectedMessage) => {
    test.each(['text', 'json', 'csv', 'html'])('shows only the kind of forfeit in %s', async (format) => {
      const { stdout, stderr } = await createWorkspace(files).runCli(`${DUEL} p2=${bot} --view p1 --format ${format}`);
      expect(stdout + stderr).not.toContain('SECRET');
      expect(stderr).toContain(`${expectedMessage}\n`);
    });

    test("shows the details in that player's own view", async () => {
      const { stderr } = await createWorkspace(files).runCli(`${DUEL} p2=${bot} --view p2`);
      expect(stderr).toMatch(/error\[.*SECRET/);
    });
  });
});

test("control characters in a bot's log, reply and file name do not reach the terminal", async () => {
  const fileName = 'a\x1b[2J\b.mjs';
  const workspace = createWorkspace({
    [fileName]: createBotModuleSource(String.raw`console.log('x\x1b[2J\ry'); return '\x9b2J';`),
  });
  const { stdout, stderr } = await workspace.runCli(['--preset', 'solo', '--strategy', `player=./${fileName}`]);
  expect(stderr).toContain('[./a\ufffd[2J\ufffd.mjs] x\ufffd[2J\ufffdy\n');
  expect(stdout).toContain('forfeits: unreadable move');
  expect(stdout + stderr).not.toMatch(/(?!\n)\p{Cc}/u);
});

test('a bot whose opponent forfeits receives the kind of forfeit and a winning result', async () => {
  const workspace = createWorkspace({
    'logger.mjs':
      "export default () => ({ move: () => 'A1', observe: (event) => console.log(JSON.stringify(event)) });",
    'crash.mjs': createBotModuleSource("throw new Error('SECRET');"),
  });
  const { stderr } = await workspace.runCli('--preset classic --strategy p1=./logger.mjs --strategy p2=./crash.mjs');
  const messages = [...stderr.matchAll(/^\[\.\/logger\.mjs\] (.*)/gm)].map(([, json]) => JSON.parse(json));
  expect(messages.slice(-2)).toMatchObject([
    { type: 'forfeit', player: 'p2', reason: 'crash' },
    { type: 'result', status: 'won', winner: 'p1' },
  ]);
});

describe('a bot that fails after its tenth hit', () => {
  const createBot = (statement: string): string => `
export default ({ you }) => {
  let [cell, hitCount] = [0, 0];
  return {
    observe({ type, player, result }) {
      if (type === 'shot' && player === you && result !== 'miss') hitCount++;
    },
    move() {
      if (hitCount === 10) { ${statement} }
      return { x: cell % 10, y: Math.floor(cell++ / 10) };
    },
  };
};`;
  const COMPARE = 'compare ./bot.mjs --seed 1 --jobs 1 --bot-timeout 500 --out out';
  const AGAINST = '--against random --games 1';

  test.each([
    ["throw new Error('boom');", '--games 3', 3],
    ['process.exit(1);', '--games 3', 3],
    ['for (;;);', '--games 3', 3],
    ['for (;;);', AGAINST, 2],
  ])('has 10 hits in its rows, and any timeout in its times: %s %s', async (statement, flags, rowCount) => {
    const workspace = createWorkspace({ 'bot.mjs': createBot(statement) });
    await workspace.runCli(`${COMPARE} ${flags}`);
    const rows = parseCsvRows(workspace.readFile('out/games.csv')).filter(({ strategy }) => strategy === './bot.mjs');
    expect(rows).toMatchObject(Array(rowCount).fill({ status: 'forfeit', hits: 10 }));
    const [{ longest_ms }] = parseCsvRows(workspace.readFile('out/timing.csv'));
    expect(longest_ms >= 500).toBe(statement === 'for (;;);');
  });
});
