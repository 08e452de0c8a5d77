import { BattleshipError } from '../core/issue.ts';
import type { ScriptRunner } from './script-trials.ts';

/**
 * Returns the result of `operation`. If it throws a `BattleshipError`, rethrows it with suggestions in its hints. The
 * code that computes them is imported only then, so that it adds nothing to the start-up time of a successful run.
 * With `scriptRunner`, the hint for an invalid layout also names the changes that the script needs.
 */
export async function withSuggestions<Result>(
  operation: () => Result | Promise<Result>,
  scriptRunner?: ScriptRunner,
): Promise<Result> {
  try {
    return await operation();
  } catch (error) {
    if (!(error instanceof BattleshipError)) throw error;
    const { addRunSuggestions, addSuggestions } = await import('./suggestions.ts');
    throw scriptRunner ? await addRunSuggestions(error, scriptRunner) : addSuggestions(error);
  }
}
