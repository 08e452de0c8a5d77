// Searches for a config change under which a script plays without issues, by playing it under each candidate.
import type { ErrorCode } from '../core/error-codes.ts';
import { collectIssues, type Issue, type SourceLocation } from '../core/issue.ts';
import { RandomStreamFactory } from '../core/random-stream-factory.ts';
import type { GameSpec } from '../games/game.ts';
import { resolveRandomLayouts } from '../games/kinds.ts';
import type { Result } from '../games/result.ts';
import type { LoadedGame } from '../input/config/load.ts';
import type { Config } from '../input/config/schema.ts';
import { Notation } from '../input/moves/notation.ts';
import { iterateScriptItems, type ScriptItem, type ScriptPart } from '../input/moves/script.ts';
import { SyntaxIssue } from '../input/moves/syntax-issue.ts';
import { listCandidateChanges } from './config-changes.ts';

/** The search stops after this many moves over all candidates. A wrong candidate usually fails within a few moves. */
const MAX_TOTAL_MOVE_COUNT = 100_000;
/** The issues of a script that another preset, other axes or another order of turns can resolve. */
const CONFIG_DEPENDENT_CODES: readonly ErrorCode[] = ['answer-differs', 'off-board', 'out-of-turn'];

interface TrialSetup {
  readonly spec: GameSpec;
  readonly notation: Notation;
  readonly streams: RandomStreamFactory;
  readonly script: Iterable<ScriptItem>;
}

/** The members of the runner's `Match` that a trial uses. */
interface TrialMatch {
  readonly issues: readonly Issue[];
  readonly firstDroppedLocation: SourceLocation | undefined;
  playGame(): Promise<void>;
  getResult(): Result;
}

/** The parts of the runner that trials need. They are injected because `runner/` imports this directory. */
export interface ScriptRunner {
  /** Returns false if a seat has a strategy: a search plays the game many times, which must not run a bot. */
  canPlay(loadedGame: LoadedGame): boolean;
  listScriptParts(loadedGame: LoadedGame): readonly ScriptPart[];
  /** Creates a match with no strategies and no output. */
  createMatch(setup: TrialSetup): TrialMatch;
}

export interface TrialScript extends Pick<ScriptRunner, 'createMatch'> {
  readonly loadedGame: LoadedGame;
  readonly scriptParts: readonly ScriptPart[];
}

interface TrialResult {
  readonly moveCount: number;
  /** Every move was parsed and played, with no issue. */
  readonly hasPassed: boolean;
  readonly firstIssue: Issue | undefined;
  readonly result: Result;
}

/** Returns a config change under which `script`, which fails with `firstIssue`, has no issue, if there is one. */
export async function findScriptChange(script: TrialScript, { code }: Issue): Promise<Config | undefined> {
  if (!CONFIG_DEPENDENT_CODES.includes(code)) return undefined;
  const { loadedGame } = script;
  const isMismatch = code === 'answer-differs';
  let totalMoveCount = 0;
  for (const change of listCandidateChanges(loadedGame, { turnChanges: code === 'out-of-turn' ? 'first' : 'last' })) {
    if (totalMoveCount >= MAX_TOTAL_MOVE_COUNT) break;
    // Another preset draws different random layouts, on which the expected results could match by coincidence.
    if (isMismatch && change.preset && hasRandomLayout(loadedGame.spec)) continue;
    const spec = loadCandidateSpec(loadedGame, change);
    const trial = spec && (await playTrial(spec, script));
    if (!trial) continue;
    totalMoveCount += trial.moveCount;
    // A script that expects only misses passes under almost any axes, so it is no evidence for `change`.
    if (trial.hasPassed && (!isMismatch || hasHit(trial.result))) return change;
  }
  return undefined;
}

export function hasRandomLayout({ players }: GameSpec): boolean {
  return players.some(({ layout }) => !layout);
}

export function hasHit({ players }: Result): boolean {
  return players.some(({ hits }) => hits);
}

/** Plays the script up to its first issue. Returns undefined if the random layouts of `baseSpec` cannot be drawn. */
export async function playTrial(baseSpec: GameSpec, script: TrialScript): Promise<TrialResult | undefined> {
  // A fixed default keeps the hint for a game without a seed reproducible.
  const streams = new RandomStreamFactory(script.loadedGame.seed ?? 0, baseSpec.gameNumber);
  const spec = collectIssues([], () => resolveRandomLayouts(baseSpec, streams));
  if (!spec) return undefined;
  const notation = new Notation(spec);
  let moveCount = 0;
  let hasReachedEnd = false;
  function* iterateUntilFirstIssue(): Generator<ScriptItem> {
    for (const item of iterateScriptItems(script.scriptParts, notation)) {
      if (item instanceof SyntaxIssue || match.issues.length > 0) return;
      moveCount++;
      yield item;
    }
    hasReachedEnd = true;
  }
  const match = script.createMatch({ spec, notation, streams, script: iterateUntilFirstIssue() });
  await match.playGame();
  return {
    moveCount,
    hasPassed: hasReachedEnd && match.issues.length === 0 && !match.firstDroppedLocation,
    firstIssue: match.issues[0],
    result: match.getResult(),
  };
}

/** Returns the game under `change`, or undefined if it is invalid or its ships are not those of `loadedGame`. */
function loadCandidateSpec(loadedGame: LoadedGame, change: Config): GameSpec | undefined {
  const spec = collectIssues([], () => loadedGame.reloadWithChange(change))?.spec;
  return spec && getLayoutMask(spec) === getLayoutMask(loadedGame.spec) ? spec : undefined;
}

/** Returns a string that identifies the seats which have a layout. */
function getLayoutMask({ players }: GameSpec): string {
  return players.map(({ layout }) => Boolean(layout)).join();
}
