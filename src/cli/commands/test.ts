import { existsSync } from 'node:fs';
import { resolveBotLimits } from '../../bots/bot.ts';
import { replaceControlCharacters, replaceControlCharactersInLines } from '../../core/control-characters.ts';
import { fail } from '../../core/issue.ts';
import { checkFixture, findFixtures } from '../../fixtures/fixture.ts';
import { renderJunitReport, type TestResult } from '../../fixtures/junit.ts';
import { writeFileAtomically } from '../../fs/atomic-file.ts';
import { prepareDestination } from '../../fs/destination.ts';
import { createOverwriteError } from '../../fs/overwrite-guard.ts';
import { isInsideDirectory, joinPath } from '../../fs/paths.ts';
import { EngineFixtureChecker } from '../../fuzz/fixtures/check-fixture.ts';
import { parseBotOptions } from '../../runner/strategies/resolve-strategy.ts';
import type { CommandOptions } from '../flags.ts';
import { canOverwriteUnreadInput, guardAgainstOverwrite } from '../output-guard.ts';
import { createStdoutSink } from '../output-sink.ts';
import { createTextStyler, registerSignalHandlers } from '../terminal.ts';

const DEFAULT_ROOT_DIRECTORY = 'fixtures';
const CHANGED_LINE_PATTERN = /^[-+].*/gm;

export default async function runTestCommand(flags: CommandOptions<'test'>): Promise<number> {
  const { positionalArgs, update, junit: junitPath, engine, ...botOptions } = flags;
  if (update && engine !== undefined) {
    fail('usage', '--update cannot be used with --engine', 'Remove --update: an engine is compared with the rules.');
  }
  const rootDirectories = positionalArgs.length > 0 ? positionalArgs : [DEFAULT_ROOT_DIRECTORY];
  const fixtureDirectories = [...new Set(rootDirectories.flatMap(listFixtures))];

  // These throw for an invalid bot flag now. Otherwise --update would record the error in every fixture.
  parseBotOptions(botOptions);
  resolveBotLimits(botOptions);
  guardAgainstOverwrite('junit', junitPath, [botOptions.bot, engine].flat());
  if (junitPath !== undefined) prepareJunitFile(junitPath, fixtureDirectories);
  if (update) registerSignalHandlers();

  await using engineChecker = engine === undefined ? undefined : new EngineFixtureChecker({ ...botOptions, engine });
  const sink = createStdoutSink({ ignoreClosedPipe: true });
  const results: TestResult[] = [];
  for (const directory of fixtureDirectories) {
    const result = engineChecker
      ? await engineChecker.checkFixture(directory)
      : await checkFixture(directory, { ...botOptions, update, applyBackpressure: sink.applyBackpressure });
    results.push(result);
    if (result.status !== 'passed') sink.write(formatResult(result));
    await sink.applyBackpressure();
  }

  const { passed = [], failed = [], updated = [], skipped = [] } = Object.groupBy(results, ({ status }) => status);
  const updateSummary = update ? `, ${updated.length} updated` : '';
  const skipSummary = engineChecker ? `, ${skipped.length} skipped` : '';
  if (engineChecker) sink.write(engineChecker.renderCheckedCounts());
  await sink.close(`${passed.length} passed, ${failed.length} failed${updateSummary}${skipSummary}\n`);
  if (junitPath !== undefined) writeFileAtomically(junitPath, [renderJunitReport(results)]);
  return failed.length > 0 ? 1 : 0;
}

/** Returns the normalized paths of the fixtures in `rootDirectory`. Throws `no-fixtures` if there are none. */
function listFixtures(rootDirectory: string): string[] {
  const isMissingDefault = rootDirectory === DEFAULT_ROOT_DIRECTORY && !existsSync(rootDirectory);
  const directories = isMissingDefault ? [] : findFixtures(rootDirectory);
  if (directories.length === 0) {
    const hint = 'A fixture is a directory that contains a game.yaml. Run "battleship-sim init" to create one.';
    fail('no-fixtures', `There is no fixture in ${rootDirectory}`, hint);
  }
  return directories.map((directory) => joinPath(directory));
}

/**
 * Throws if `junitPath` is not writable, or may be an input of a fixture. `guardAgainstOverwrite` detects only the files
 * that are read, and an invalid fixture fails before it has read all of its files.
 */
function prepareJunitFile(junitPath: string, fixtureDirectories: readonly string[]): void {
  prepareDestination(junitPath);
  if (!canOverwriteUnreadInput(junitPath)) return;
  if (fixtureDirectories.some((directory) => isInsideDirectory(directory, junitPath))) {
    throw createOverwriteError('junit', junitPath);
  }
}

/** Formats an updated, skipped or failed fixture. Its path and its diff are user text. */
function formatResult({ folder: directory, status, message, details = '' }: TestResult): string {
  const summary = replaceControlCharacters(message ? `${directory}: ${message}` : directory);
  if (status === 'skipped') return `SKIP ${summary}\n`;
  const applyStyle = createTextStyler(process.stdout);
  const styledDetails = replaceControlCharactersInLines(details).replace(CHANGED_LINE_PATTERN, (line) =>
    applyStyle(line.startsWith('-') ? 'red' : 'green', line),
  );
  if (status === 'failed') return `${applyStyle('red', 'FAIL')} ${summary}\n${styledDetails}\n`;
  return details ? `UPDATED ${summary}\n${styledDetails}\n` : `UPDATED ${summary}\n`;
}
