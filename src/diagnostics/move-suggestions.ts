// Infers what the user intended by a token of a script that is not a move.
import { findClosestName, suggestName } from '../core/name-matching.ts';
import { quoteText } from '../core/text-format.ts';
import type { MoveSuggestionContext } from '../input/moves/syntax-issue.ts';

/** `7`: half of a pair, or a list number without its dot. */
const NUMBER_PATTERN = /^\d+$/;
/** `-1`, which some programs write after the last move. */
const NEGATIVE_NUMBER_PATTERN = /^-\d+$/;
/** `Б2`. */
const NON_LATIN_CELL_PATTERN = /^\P{ASCII}\d+$/u;
/** `game.yaml`, `moves.txt`. */
const FILE_NAME_PATTERN = /\.(?:ya?ml|txt|csv|json|ndjson|jsonl)$/i;
/** A heading of a table that has no cell column: `Turn`, `moves`. */
const HEADING_PATTERN = /^(?:player|turn|shots?|moves?|target|result|row|x)$/i;

/** The verbs and arrows that other programs write around a move: `fire`, `at` and `->` in `fire at B2 -> hit`. */
const FILLER_PATTERN = /^(?:(?:fire|shoot|attack|bomb|target)s?|shot|guess(?:es)?|at|[-=]+>|\u2192)$/i;
/** An expected result that is separated from its cell. */
const RESULT_PATTERN = /^(?:hit|miss|sunk)$/i;

/** Returns whether `token`, which is not a move, can be removed without changing the meaning of its line. */
export function isFillerToken(token: string): boolean {
  return FILLER_PATTERN.test(token);
}

/** Returns a hint for the most likely mistake, or undefined if `token` matches none. */
export function suggestMoveCorrection(context: MoveSuggestionContext): string | undefined {
  const { token, keywords, playerNames, pairOrder } = context;
  if (NUMBER_PATTERN.test(token)) {
    return `A cell in numbers is its ${pairOrder}, on one line. A list number ends in a dot.`;
  }
  if (NEGATIVE_NUMBER_PATTERN.test(token)) {
    return 'No cell has a negative number. Remove a line that only marks the end.';
  }
  if (NON_LATIN_CELL_PATTERN.test(token)) return 'Write the letter of a cell in the Latin alphabet.';
  if (token.includes('\0')) return 'The file looks like UTF-16 with no byte order mark. Save it as UTF-8.';
  if (FILE_NAME_PATTERN.test(token)) return 'Name a config with --config, and a file of moves with --moves.';
  if (findClosestName(token, keywords)) return suggestName(token, keywords);
  const playerName = findClosestName(token, playerNames);
  if (playerName) return `Name a player before a move, as in "${playerName}: B2".`;
  if (HEADING_PATTERN.test(token)) {
    return 'A table needs a column "cell", or else "x" and "y", or "row" and "column". To name its columns, add --fields, as in --fields player,cell,result.';
  }
  if (isFillerToken(token)) return `Remove ${quoteText(token)}. A shot is its cell and an optional result: B2 hit.`;
  if (RESULT_PATTERN.test(token)) return 'Write an expected result directly after its cell: B2 hit.';
  return undefined;
}
