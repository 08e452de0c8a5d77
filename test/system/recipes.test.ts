import { expect, test } from 'vitest';
import { createBotModuleSource, readReportFiles } from '../support/bots.ts';
import { createManualWorkspace, readCodeBlocks } from '../support/manual.ts';

/** Returns the body of the code block of `page` whose info string is `sh NAME`. */
const readRecipe = (page, name) => readCodeBlocks(page).find(({ info }) => info === `sh ${name}`).body;

test('the GNU parallel recipe writes the same files as an unsharded run', async () => {
  const workspace = createManualWorkspace();
  await workspace.runShell(readRecipe('docs/long-runs.md', 'parallel'), { reject: true });
  await workspace.runCli('compare --strategies parity,density --games 100000 --seed 1 --out unsharded');
  expect(readReportFiles(workspace, 'results')).toStrictEqual(readReportFiles(workspace, 'unsharded'));
});

test("the pull request recipe passes a neutral change to main's bot, and fails a worse one", async () => {
  const workspace = createManualWorkspace();
  const botSource = workspace.readFile('configs/examples/bot.js');
  workspace.writeFile('repo/bot.js', botSource);
  const runInRepository = (script) =>
    workspace.runShell(`cd repo && export GITHUB_STEP_SUMMARY=../summary.md && ${script}`);
  const commitCommand = 'git -c user.name=test -c user.email=test@example.com commit -qm bot';
  await runInRepository(`git init -q && git add . && ${commitCommand} && git update-ref refs/remotes/origin/main HEAD`);
  workspace.writeFile('repo/bot.js', `${botSource}// Tidied.\n`);
  expect(await runInRepository(readRecipe('docs/compare.md', 'git'))).toMatchObject({ exitCode: 0 });
  expect(workspace.readFile('summary.md')).toContain('| `branch` |');
  workspace.writeFile('repo/bot.js', createBotModuleSource());
  expect(await runInRepository(`git worktree remove ../main && ${readRecipe('docs/compare.md', 'git')}`)).toMatchObject(
    {
      exitCode: 1,
    },
  );
  expect(workspace.readFile('summary.md')).toContain('**Failed:** `branch was not shown to be no worse than main');
});

test('the Python bot of the manual beats random', async () => {
  const { stdout } = await createManualWorkspace().runShell(readRecipe('docs/bots.md', 'python'), { reject: true });
  expect(stdout).toContain('bot.py is better than random');
});
