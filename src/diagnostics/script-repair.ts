// Corrects the common syntax errors of a script, so that a trial can play it. A run never plays the corrected script.
import { collectIssues, type Issue } from '../core/issue.ts';
import { LIMITS } from '../core/limits.ts';
import { quoteText } from '../core/text-format.ts';
import type { LoadedGame } from '../input/config/load.ts';
import { Notation } from '../input/moves/notation.ts';
import { iterateScriptItems, parseScript, type ScriptPart } from '../input/moves/script.ts';
import type { ScriptError } from '../input/moves/script-error.ts';
import { InvalidTokenIssue, SyntaxIssue } from '../input/moves/syntax-issue.ts';
import { convertMoveMaps } from './move-maps.ts';
import { isFillerToken } from './move-suggestions.ts';

const WORD_PATTERN = /\S+/g;
const PREPOSITION_PATTERN = / at /;

export interface ScriptRepair {
  readonly scriptParts: readonly ScriptPart[];
  /** An instruction for each correction, to follow another instruction in a hint. */
  readonly steps: readonly string[];
}

/** Returns `originalParts` with maps converted to tables, and without tokens such as `fire`. */
export function createScriptRepair(originalParts: readonly ScriptPart[], loadedGame: LoadedGame): ScriptRepair {
  const tables = originalParts.map((part) => convertMoveMaps(part, loadedGame));
  const convertedParts = originalParts.map((part, index) => tables[index]?.part ?? part);
  const fillerTokens = listFillerTokens(convertedParts, new Notation(loadedGame.spec));
  const steps = tables.flatMap((table) => (table ? `Also write ${table.instruction}` : []));
  if (fillerTokens.length > 0) steps.push(`Also remove ${fillerTokens.map(quoteText).join(' and ')} from the moves.`);
  return { scriptParts: convertedParts.map((part) => removeTokens(part, fillerTokens)), steps };
}

/** Returns the issues of `error`, with one issue for each part that consists of maps instead of one for each token. */
export function listScriptIssues({ issues, scriptParts, loadedGame }: ScriptError): readonly Issue[] {
  const mapIssues: Issue[] = [];
  const otherParts: ScriptPart[] = [];
  for (const part of scriptParts) {
    const table = convertMoveMaps(part, loadedGame);
    if (!table) {
      otherParts.push(part);
      continue;
    }
    const message = 'Expected each move as text or as a row of a table, received a map of keys and values';
    const issue = new SyntaxIssue(message, `Write ${table.instruction}`, part.sourceText.getLocationAt(0));
    // The hint quotes the moves of every player.
    mapIssues.push({ ...issue, visibleTo: [] });
  }
  if (mapIssues.length === 0) return issues;
  const otherIssues: Issue[] = [];
  collectIssues(otherIssues, () => parseScript(otherParts, loadedGame.spec));
  return [...mapIssues, ...otherIssues];
}

/** Returns the distinct tokens such as `fire` that the parser rejects near the start of the script. */
function listFillerTokens(scriptParts: readonly ScriptPart[], notation: Notation): string[] {
  const invalidTokens = iterateScriptItems(scriptParts, notation)
    .take(LIMITS.issueCount)
    .filter((item) => item instanceof InvalidTokenIssue)
    .map(({ suggestionContext }) => suggestionContext.token);
  const fillerTokens = new Set(invalidTokens.filter(isFillerToken));
  // The parser reads `at 2` as the cell AT2, so it does not always reject the `at` after a verb.
  const hasPreposition = scriptParts.some(({ sourceText }) => PREPOSITION_PATTERN.test(sourceText.text));
  if (fillerTokens.size > 0 && hasPreposition) fillerTokens.add('at');
  return [...fillerTokens];
}

/** Replaces each of `tokens` with as many spaces, which preserves every source location. */
function removeTokens(part: ScriptPart, tokens: readonly string[]): ScriptPart {
  if (tokens.length === 0) return part;
  const text = part.sourceText.text.replace(WORD_PATTERN, (word) =>
    tokens.includes(word) ? ' '.repeat(word.length) : word,
  );
  return { ...part, sourceText: { ...part.sourceText, text } };
}
