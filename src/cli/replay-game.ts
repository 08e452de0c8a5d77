// Implements `compare --replay K`.
import { splitShellCommand } from '../bots/shell-command.ts';
import { prepareReplay, type ReplayOptions } from '../compare/replay.ts';
import { OutputDirectory } from '../compare/store/output-directory.ts';
import { fail } from '../core/issue.ts';
import { getFlagName } from '../options/format-flags.ts';
import { playGame } from '../runner/play-game.ts';
import type { CommandOptions } from './flags.ts';
import { parseArguments } from './parser.ts';
import { printGame } from './print-game.ts';
import { assertBotsTrusted, mergeBots } from './replay-bots.ts';
import { printNote } from './terminal.ts';

type CompareFlags = CommandOptions<'compare'>;

const WHOLE_RUN_OPTIONS = ['assertBetter', 'assertNotWorse', 'maxMean', 'maxForfeits', 'resume', 'force'] as const;
/** A stored command starts with `battleship-sim compare`. */
const COMMAND_PREFIX_WORD_COUNT = 2;

/** Prints the transcript of game `gameNumber` of a comparison, and returns the exit code. */
export async function replayGame(flags: CompareFlags, gameNumber: number): Promise<number> {
  assertNoWholeRunOptions(flags);
  const { format = 'text' } = flags;
  if (format === 'markdown') {
    fail('usage', '--format markdown cannot be used with --replay', 'Remove --replay, or use --format text.');
  }
  const replayOptions = createReplayOptions(flags);
  const { exitCode } = await printGame({ ...flags, format }, async (transcriptOptions) =>
    playGame(await prepareReplay(replayOptions, gameNumber), transcriptOptions),
  );
  return exitCode;
}

function assertNoWholeRunOptions(flags: CompareFlags): void {
  const optionName = WHOLE_RUN_OPTIONS.find((name) => flags[name] !== undefined);
  if (optionName === undefined) return;
  const flag = `--${getFlagName(optionName)}`;
  fail('usage', `${flag} applies to a whole comparison, and --replay plays one game`, `Remove ${flag} or --replay.`);
}

/**
 * If `--out` holds a run, the command in its run.json supplies every flag that `flags` lacks. A bot from run.json runs
 * only if the command line names it too.
 */
function createReplayOptions(flags: CompareFlags): ReplayOptions {
  const strategyNames = listStrategyNames(flags);
  const commandLineOptions = { ...flags, seatedStrategyNames: strategyNames, onNote: printNote };
  const outputDirectory = flags.out === undefined ? undefined : new OutputDirectory(flags.out, undefined);
  const manifest = outputDirectory?.readManifest();
  if (!outputDirectory || !manifest) return { ...commandLineOptions, strategies: strategyNames, assertTrusted() {} };

  const storedFlags = parseStoredCommand(manifest.command, `Correct "command" in the run.json of ${flags.out}.`);
  const bots = mergeBots(storedFlags, flags);
  return {
    ...storedFlags,
    ...commandLineOptions,
    bot: Object.fromEntries(bots),
    strategies: listStrategyNames(storedFlags),
    storedRun: { outputDirectory, manifest },
    assertTrusted: (seatedStrategies) => assertBotsTrusted(seatedStrategies, bots, flags),
  };
}

function parseStoredCommand(command: unknown, hint: string): CompareFlags {
  const words = typeof command === 'string' ? splitShellCommand(command) : [];
  if (words.length === 0) fail('run-mismatch', 'Invalid "command" in run.json: expected a shell command line', hint);
  return parseArguments(words.slice(COMMAND_PREFIX_WORD_COUNT), 'compare', hint);
}

function listStrategyNames({ strategies = [], positionalArgs }: CompareFlags): string[] {
  return [...strategies, ...positionalArgs];
}
