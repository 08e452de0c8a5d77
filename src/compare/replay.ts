// `compare --replay`: recreates one game of a comparison from its seed and game number.
import { fail } from '../core/issue.ts';
import { assertCountInRange, LIMITS } from '../core/limits.ts';
import { RandomStreamFactory } from '../core/random-stream-factory.ts';
import { formatCount } from '../core/text-format.ts';
import type { Result } from '../games/result.ts';
import { Notation } from '../input/moves/notation.ts';
import type { GameObserver, PreparedGame } from '../runner/prepared-game.ts';
import { loadStrategy } from '../runner/strategies/load-strategy.ts';
import { isBot, type StrategySpec } from '../runner/strategies/resolve-strategy.ts';
import { createPlan, type PlanOptions } from './plan/create-plan.ts';
import { restoreExpertPlay } from './plan/expert-play.ts';
import { createManifest, type Manifest } from './plan/manifest.ts';
import { findManifestMismatch } from './plan/manifest-mismatch.ts';
import { type Plan, resolveGameSpec } from './plan/plan.ts';
import type { StoredOutcome } from './store/games-csv.ts';
import type { OutputDirectory } from './store/output-directory.ts';

interface StoredRun {
  outputDirectory: OutputDirectory;
  manifest: Manifest;
}

export interface ReplayOptions extends PlanOptions {
  /** The strategies that play, in seat order. Needed if the run has more strategies than the game has seats. */
  seatedStrategyNames: readonly string[];
  /** The run that the replay is checked against. */
  storedRun?: StoredRun;
  /** Throws if one of `seatedStrategies` may not run. Called before any strategy is loaded. */
  assertTrusted(seatedStrategies: readonly StrategySpec[]): void;
  onNote(note: string): void;
}

const NONDETERMINISM_EXPLANATION =
  'a bot is reproducible only if it derives all its randomness from start.seed and keeps no state between games';

/**
 * Prepares game `gameNumber` for `runGame`. Throws if the game is not that of `options.storedRun`. If the game then ends
 * differently from the stored one, `options.onNote` receives a note.
 */
export async function prepareReplay(options: ReplayOptions, gameNumber: number): Promise<PreparedGame> {
  const { storedRun, onNote } = options;
  assertCountInRange('replay', gameNumber, options.games ?? LIMITS.gameCount);
  const currentPlan = await createPlan({ ...options, luck: 'keep' }, throwMissingSeedError);
  const plan = restoreExpertPlay(currentPlan, storedRun?.manifest);
  const seatedStrategies = selectSeatedStrategies(plan, options.seatedStrategyNames);
  options.assertTrusted(seatedStrategies);
  const preparedGame = prepareGame(plan, gameNumber, seatedStrategies);
  if (!storedRun) return preparedGame;

  const manifest = createManifest(plan, options);
  assertSameGame(storedRun, manifest);
  const cause = findStrategyChange(storedRun.manifest, manifest) ?? NONDETERMINISM_EXPLANATION;
  const strategyNames = seatedStrategies.map(({ name }) => name);
  const storedOutcome = await storedRun.outputDirectory.readGameOutcome(gameNumber, strategyNames);
  const outcomeChecker: GameObserver = {
    finishGame(issues, match) {
      if (storedOutcome && !matchesOutcome(match.getResult(), storedOutcome, plan)) {
        onNote(
          `This replay differs from the run, where ${strategyNames[0]} ${describeOutcome(storedOutcome)}: ${cause}.`,
        );
      }
      return issues;
    },
  };
  return { ...preparedGame, observers: [outcomeChecker] };
}

function throwMissingSeedError(): never {
  const hint = "Pass the run's directory as --out, or repeat the run's flags and --seed.";
  return fail('usage', '--replay requires a stored run or a seed', hint);
}

/**
 * Returns the strategy of each seat: those in `names`, or the bots if `names` is empty. A single one plays against
 * `plan.against`, if set. If that selection does not fill the seats, all of the plan's strategies must.
 */
function selectSeatedStrategies(plan: Plan, names: readonly string[]): readonly StrategySpec[] {
  const { strategies, against, spec } = plan;
  const getStrategy = (name: string): StrategySpec =>
    strategies.find((strategy) => [name, name.toLowerCase()].includes(strategy.name)) ?? throwSeatingError(plan);

  const selection = names.length > 0 ? names.map(getStrategy) : strategies.filter(isBot);
  if (against !== undefined && selection.length === 1) selection.push(strategies[against]);
  if (selection.length === spec.players.length) return selection;
  return strategies.length === spec.players.length ? strategies : throwSeatingError(plan);
}

function throwSeatingError({ strategies, versus }: Plan): never {
  const names = strategies.map(({ name }) => name).join(', ');
  const message = `--replay requires exactly ${versus ? 'two' : 'one'} of the run's strategies`;
  return fail(
    'usage',
    message,
    `Name ${versus ? 'two in --strategies, in seat order' : 'one in --strategies'}: ${names}.`,
  );
}

function prepareGame(plan: Plan, gameNumber: number, seatedStrategies: readonly StrategySpec[]): PreparedGame {
  const streams = new RandomStreamFactory(plan.seed, gameNumber);
  const specWithLayouts = resolveGameSpec(plan, streams);
  const players = specWithLayouts.players.map((player, seat) => ({ ...player, strategy: seatedStrategies[seat].name }));
  const spec = { ...specWithLayouts, gameNumber, players };
  const strategies = seatedStrategies.map((strategy) => loadStrategy(strategy, spec, plan));
  return { spec, notation: new Notation(spec), streams, script: [], strategies, hasExplicitSeed: true };
}

/** Throws if the seed, config or layouts of `manifest` differ from the stored run's. The code of a bot may differ. */
function assertSameGame(storedRun: StoredRun, { seed, config, layouts }: Manifest): void {
  const mismatch = findManifestMismatch(storedRun.manifest, { ...storedRun.manifest, seed, config, layouts });
  if (!mismatch) return;
  const message = `The game to replay does not match the run in ${storedRun.outputDirectory.path}: ${mismatch}`;
  fail('run-mismatch', message, "Restore the run's config and layout files, or remove --out.");
}

function findStrategyChange(storedManifest: Manifest, { strategies }: Manifest): string | undefined {
  return findManifestMismatch(storedManifest, { ...storedManifest, strategies });
}

/** Compares the first seat of `result` with its row in games.csv. */
function matchesOutcome({ winner, players }: Result, outcome: StoredOutcome, { versus }: Plan): boolean {
  const [firstPlayer] = players;
  const isStoredWin = outcome.status === 'won';
  if ((winner === firstPlayer.name) !== isStoredWin) return false;
  // For a solo game that was not won, games.csv stores a penalty score. A forfeit's shot count is not compared either.
  const isShotCountComparable = isStoredWin || (versus && outcome.status !== 'forfeit');
  return !isShotCountComparable || firstPlayer.shots === outcome.shotCount;
}

function describeOutcome({ status, shotCount }: StoredOutcome): string {
  return status === 'won' ? `won in ${formatCount(shotCount, 'shot')}` : `had the status ${status}`;
}
