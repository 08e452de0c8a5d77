// The library's functions. Each validates the types of its options, since JavaScript callers have no compiler to do so.
import { type CompareOptions, compare as compareStrategies } from './compare/compare.ts';
import { type MergeOptions, merge as mergeShards } from './compare/merge.ts';
import type {
  ComparisonResult,
  SoloCompareOptions,
  SoloResult,
  VersusCompareOptions,
  VersusResult,
} from './compare/result-types.ts';
import type { ExitCode } from './core/error-codes.ts';
import { assertNoIssues, BattleshipError, collectIssues, type Issue } from './core/issue.ts';
import { addSuggestions } from './diagnostics/suggestions.ts';
import { withSuggestions } from './diagnostics/with-suggestions.ts';
import * as fixtures from './fixtures/fixture.ts';
import { createFuzzResult, type FuzzOptions, type FuzzResult, runFuzzer } from './fuzz/fuzz.ts';
import type { GameEvent } from './games/events.ts';
import { assertValidOptions } from './options/assert-options.ts';
import { createTranscriptRenderer, type Transcript } from './output/formats/json.ts';
import { createRenderer, type TranscriptFormat } from './output/formats.ts';
import type { Renderer } from './output/renderer.ts';
import { type GenerateOptions, generate as generateConfigs } from './runner/generate.ts';
import { type RunResult, renderOutcome } from './runner/render-outcome.ts';
import { runGame } from './runner/run-game.ts';
import type { RunOptions } from './runner/run-options.ts';

export interface RenderOptions extends RunOptions {
  /** Default: `text`. */
  format?: TranscriptFormat | undefined;
  /** Includes drawings of the boards in a `text` transcript. */
  boards?: boolean | undefined;
}

/** Plays a game and returns its transcript, as `--format json` prints it. Invalid input is returned in `errors`. */
export async function run(options: RunOptions = {}): Promise<Transcript & { exitCode: ExitCode }> {
  const events: GameEvent[] = [];
  let summary!: Omit<Transcript, 'events'>;
  const renderer = createTranscriptRenderer(
    (event) => events.push(event),
    (finalSummary) => {
      summary = finalSummary;
    },
  );
  const { exitCode } = await runWithRenderer(options, async () => renderer);
  return { ...summary, events, exitCode };
}

/** Plays a game and returns the `text` that the command would print. Invalid input is returned in `errors`. */
export async function render(options: RenderOptions = {}): Promise<RunResult & { text: string }> {
  let text = '';
  const appendText = (chunk: string): void => {
    text += chunk;
  };
  const result = await runWithRenderer(options, (validOptions) =>
    createRenderer(validOptions.format ?? 'text', appendText, validOptions),
  );
  return { ...result, text };
}

/** Reports invalid options in the transcript, like any other invalid input, and renders it with the default options. */
async function runWithRenderer(
  uncheckedOptions: RenderOptions,
  createRunRenderer: (options: RenderOptions) => Promise<Renderer>,
): Promise<RunResult> {
  const optionIssues: Issue[] = [];
  collectIssues(optionIssues, () => assertValidOptions(uncheckedOptions));
  const options = optionIssues.length === 0 ? uncheckedOptions : {};
  const { view, explain, onLog } = options;
  const renderer = await createRunRenderer(options);
  return renderOutcome({ renderer, view, explain, onLog }, (transcriptOptions) => {
    assertNoIssues(optionIssues);
    return runGame(options, transcriptOptions);
  });
}

/** Scores strategies on the same games. Rejects with a `BattleshipError` if the input is invalid. */
export function compare(options?: SoloCompareOptions): Promise<SoloResult>;
export function compare(options: VersusCompareOptions): Promise<VersusResult>;
export function compare(options?: CompareOptions): Promise<ComparisonResult>;
export async function compare(options: CompareOptions = {}): Promise<ComparisonResult> {
  assertValidOptions(options);
  return withSuggestions(() => compareStrategies(options));
}

/** Merges the shards of a comparison into `options.out`. Rejects with a `BattleshipError` if they do not match. */
export async function merge(options: MergeOptions): Promise<ComparisonResult> {
  assertValidOptions(options, ['shards', 'out']);
  return mergeShards(options);
}

/** Compares `options.engine` with the rules on generated games. Rejects with a `BattleshipError` if the input is invalid. */
export async function fuzz(options: FuzzOptions): Promise<FuzzResult> {
  assertValidOptions(options, ['engine']);
  return createFuzzResult(await withSuggestions(() => runFuzzer(options)));
}

/**
 * Yields YAML configs with their random layouts filled in. The nth has the layouts of game n of a comparison with the
 * same seed. Throws a `BattleshipError` if the input is invalid.
 */
export function* generate(options: GenerateOptions = {}): Generator<string> {
  assertValidOptions(options);
  try {
    yield* generateConfigs(options);
  } catch (error) {
    throw error instanceof BattleshipError ? addSuggestions(error) : error;
  }
}

/** Returns the path of every fixture in or below `folder`, in an order that is the same on every machine. */
export function findFixtures(folder: string): string[] {
  assertValidOptions({ folder }, ['folder']);
  return fixtures.findFixtures(folder);
}

/** Runs the fixture in `folder`, which may use the given `bots`. With `update`, rewrites its expected output. */
export async function checkFixture(
  folder: string,
  update = false,
  bots: fixtures.FixtureBotOptions = {},
): Promise<fixtures.FixtureResult> {
  assertValidOptions({ folder, update }, ['folder']);
  assertValidOptions(bots);
  return fixtures.checkFixture(folder, { ...bots, update });
}
