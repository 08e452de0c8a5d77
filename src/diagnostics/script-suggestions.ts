// Suggests the changes that a script needs: after it has failed, or in advance if an invalid layout has stopped the run.
import { collectIssues, type Issue } from '../core/issue.ts';
import type { Result } from '../games/result.ts';
import type { LoadedGame } from '../input/config/load.ts';
import type { Config } from '../input/config/schema.ts';
import type { ScriptError } from '../input/moves/script-error.ts';
import { mergeChanges } from './config-changes.ts';
import { addConfigHint, describeDefaultCause, formatChange, type Remedy } from './config-hints.ts';
import type { LayoutRemedy } from './layout-suggestions.ts';
import { createScriptRepair } from './script-repair.ts';
import {
  findScriptChange,
  hasHit,
  hasRandomLayout,
  playTrial,
  type ScriptRunner,
  type TrialScript,
} from './script-trials.ts';

export interface FailedGame {
  /** Its `seed` is the one that the game used, even if it was generated. */
  readonly loadedGame: LoadedGame;
  readonly issues: readonly Issue[];
  readonly result: Result;
}

/** Returns `issues`, with the first hint naming the default that caused it, and a change under which there are none. */
export async function addScriptSuggestion(game: FailedGame, runner?: ScriptRunner): Promise<readonly Issue[]> {
  const { loadedGame, issues, result } = game;
  const [firstIssue] = issues;
  // Before the first hit, the order of turns does not depend on the rule `turns`.
  const isIndependentOfPreset = firstIssue.code === 'out-of-turn' && !hasHit(result);
  const defaultCause = isIndependentOfPreset ? undefined : describeDefaultCause(firstIssue, loadedGame);

  let remedy: Remedy | undefined;
  if (runner?.canPlay(loadedGame)) {
    const script = { loadedGame, scriptParts: runner.listScriptParts(loadedGame), createMatch: runner.createMatch };
    const change = await findScriptChange(script, firstIssue);
    const outcome = firstIssue.code === 'answer-differs' ? 'Every expected result matches' : 'Every move is legal';
    remedy = change && { change, outcome };
  }
  return issues.with(0, addConfigHint(firstIssue, loadedGame, defaultCause, remedy));
}

/** Returns `remedy` with the further changes that the script needs once the layouts are valid. */
export async function extendRemedyToScript(remedy: LayoutRemedy, runner: ScriptRunner): Promise<Remedy> {
  const { repairedGame } = remedy;
  if (!runner.canPlay(repairedGame)) return remedy;
  const originalParts = collectIssues([], () => runner.listScriptParts(repairedGame));
  if (!originalParts) return remedy;
  const { scriptParts, steps: furtherSteps } = createScriptRepair(originalParts, repairedGame);
  const loadedGame: LoadedGame = {
    ...repairedGame,
    reloadWithChange: (change) => repairedGame.reloadWithChange(mergeChanges([remedy.change, change])),
  };
  const scriptChange = await findChangeByTrial({ loadedGame, scriptParts, createMatch: runner.createMatch });
  if (!scriptChange) return { ...remedy, furtherSteps };
  const outcome = 'Every layout and every move is valid';
  return { change: mergeChanges([remedy.change, scriptChange]), outcome, furtherSteps };
}

/** Returns `issues`, with the first hint also naming the config change that the corrected script needs, if any. */
export async function addRepairedScriptSuggestion(
  issues: readonly Issue[],
  { loadedGame, scriptParts: originalParts }: ScriptError,
  runner: ScriptRunner,
): Promise<readonly Issue[]> {
  const { scriptParts, steps } = createScriptRepair(originalParts, loadedGame);
  if (steps.length === 0 || !runner.canPlay(loadedGame)) return issues;
  const change = await findChangeByTrial({ loadedGame, scriptParts, createMatch: runner.createMatch });
  if (!change) return issues;
  const hint = `${issues[0].hint}\nEvery move is then valid with ${formatChange(change, loadedGame)}.`;
  return issues.with(0, { ...issues[0], hint });
}

/** Plays `script`. If it fails, returns a config change under which it passes, if there is one. */
async function findChangeByTrial(script: TrialScript): Promise<Config | undefined> {
  const { spec, seed } = script.loadedGame;
  const firstIssue = (await playTrial(spec, script))?.firstIssue;
  // Without a seed, the next run draws other layouts, so a mismatch on these is no evidence.
  const isCoincidence = firstIssue?.code === 'answer-differs' && seed === undefined && hasRandomLayout(spec);
  return firstIssue && !isCoincidence ? findScriptChange(script, firstIssue) : undefined;
}
