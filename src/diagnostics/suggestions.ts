// Replaces the general hints of a failure with specific suggestions. A loader only attaches the data that a suggestion
// needs, as `Issue.suggestionContext`, and never imports this directory.
import { BattleshipError, type Issue } from '../core/issue.ts';
import { type GridSuggestionContext, LayoutError } from '../input/config/layouts.ts';
import type { YamlSuggestionContext } from '../input/config/schema-validation.ts';
import type { FieldsSuggestionContext } from '../input/layout/unknown-form.ts';
import { ScriptError } from '../input/moves/script-error.ts';
import type { MoveSuggestionContext } from '../input/moves/syntax-issue.ts';
import type { Remedy } from './config-hints.ts';
import { suggestFields } from './fields-suggestions.ts';
import { addLayoutHint, findLayoutRemedy } from './layout-suggestions.ts';
import { suggestMoveCorrection } from './move-suggestions.ts';
import { listScriptIssues } from './script-repair.ts';
import { addRepairedScriptSuggestion, extendRemedyToScript } from './script-suggestions.ts';
import type { ScriptRunner } from './script-trials.ts';
import { suggestDistinctLetters } from './touching-ships.ts';
import { suggestRandomLayoutRemoval, suggestYamlCorrection } from './yaml-suggestions.ts';

type SuggestionContext =
  FieldsSuggestionContext | GridSuggestionContext | MoveSuggestionContext | YamlSuggestionContext;

/** Returns `error` with every suggestion that applies. The result of a `LayoutError` is a `LayoutError` too. */
export function addSuggestions(error: BattleshipError): BattleshipError {
  if (error instanceof LayoutError) return addLayoutSuggestions(error, findLayoutRemedy(error));
  if (error instanceof ScriptError) return new BattleshipError(listScriptIssues(error).map(addIssueSuggestion));
  const lastIndex = error.issues.findLastIndex(({ suggestionContext }) => suggestionContext);
  if (lastIndex < 0) return error;
  const issues = error.issues.map(addIssueSuggestion);
  const context = error.issues[lastIndex].suggestionContext as SuggestionContext;
  const furtherStep = context.type === 'yaml' ? suggestRandomLayoutRemoval(context) : undefined;
  if (furtherStep) issues[lastIndex] = { ...issues[lastIndex], hint: `${issues[lastIndex].hint}\n${furtherStep}` };
  return new BattleshipError(issues);
}

/** Like `addSuggestions`, but the hint for an invalid layout or script also names the changes that the moves need. */
export async function addRunSuggestions(error: BattleshipError, scriptRunner: ScriptRunner): Promise<BattleshipError> {
  if (error instanceof ScriptError) {
    return new BattleshipError(await addRepairedScriptSuggestion(addSuggestions(error).issues, error, scriptRunner));
  }
  if (!(error instanceof LayoutError)) return addSuggestions(error);
  const remedy = findLayoutRemedy(error);
  return addLayoutSuggestions(error, remedy && (await extendRemedyToScript(remedy, scriptRunner)));
}

function addLayoutSuggestions(error: LayoutError, remedy: Remedy | undefined): LayoutError {
  const seats = error.seats.map(({ player, issues }) => ({ player, issues: issues.map(addIssueSuggestion) }));
  return addLayoutHint(new LayoutError(seats, error.parsedLayouts, error.config), remedy);
}

function addIssueSuggestion({ suggestionContext, ...issue }: Issue): Issue {
  const context = suggestionContext as SuggestionContext | undefined;
  switch (context?.type) {
    case 'fields':
      return { ...issue, hint: suggestFields(context) ?? issue.hint };
    case 'grid':
      return { ...issue, hint: suggestDistinctLetters(context) ?? issue.hint };
    case 'move':
      return { ...issue, hint: suggestMoveCorrection(context) ?? issue.hint };
    case 'yaml': {
      const hint = suggestYamlCorrection(context);
      // The correction repeats the user's values, which may include a layout or the seed.
      return hint === undefined ? issue : { ...issue, hint, visibleTo: issue.visibleTo ?? [] };
    }
    case undefined:
      return issue;
  }
}
