// Detects players' names that would be silently parsed as cells, since a name such as `p1` is also a cell label.
import { isOnBoard } from '../../core/board.ts';
import { parseLetterNumberPoint } from '../../core/coordinates.ts';
import { fail } from '../../core/issue.ts';
import { quoteText } from '../../core/text-format.ts';
import type { SourceText } from '../source-text.ts';
import { parseFirstMove } from './move-parser.ts';
import { MoveScanner } from './move-scanner.ts';
import type { Notation } from './notation.ts';
import { SyntaxIssue } from './syntax-issue.ts';

/** `p1`, `P2`. */
const DEFAULT_PLAYER_NAME_PATTERN = /^p\d$/i;
/** A word of three characters or more: `ann`, `team-2`. */
const PLAYER_NAME_PATTERN = /^\p{L}[\p{L}\d_-]{2,}$/u;
/** The start of a line that is not blank or a comment. Group 1 is its indent and list number: `  1. ` in `  1. p1 B2`. */
const LINE_START_PATTERN = /^([ \t]*(?:\d+[.)] +)?)(?!\/\/)[^\s#]/gm;

/** Throws `usage` if the arguments start with `NAME NAME FIRST`, as in `p1 p2 p1`, a convention of other simulators. */
export function assertNoLeadingNames(words: readonly string[], notation: Notation): void {
  if (words.length < 3) return;
  const names = words.slice(0, 2);
  const firstPlayer = words[2];
  const isFirstOneOfTwoNames = names[0] !== names[1] && names.includes(firstPlayer);
  if (!isFirstOneOfTwoNames || !names.every((word) => isLikelyPlayerName(word, notation))) return;
  const hint = `Write --players ${names.join(',')} --first ${firstPlayer} before the moves.`;
  fail('usage', `"${names.join(' ')} ${firstPlayer}" looks like the players' names, not moves`, hint);
}

function isLikelyPlayerName(word: string, notation: Notation): boolean {
  const { board, keywords } = notation;
  if (DEFAULT_PLAYER_NAME_PATTERN.test(word)) {
    const hasLetterP = isOnBoard(board, parseLetterNumberPoint(board, 'P', String(board.origin)));
    return !hasLetterP;
  }
  const isKeyword = Object.hasOwn(keywords, word.toLowerCase());
  return PLAYER_NAME_PATTERN.test(word) && !isKeyword && !parseFirstMove(word, notation);
}

/**
 * Returns an issue if a script has several lines that all start with a player's name and no colon, and one of those
 * names is also a cell on the board, as `p1` is on a wide board.
 */
export function findNameCellAmbiguity(script: SourceText, notation: Notation): SyntaxIssue | undefined {
  const scanner = new MoveScanner(script, notation);
  const firstOffsetsByName = new Map<string, number>();
  let lineCount = 0;
  for (const { 1: linePrefix, index } of script.text.matchAll(LINE_START_PATTERN)) {
    const offset = index + linePrefix.length;
    const name = scanner.findBarePlayerNameAt(offset);
    if (name === undefined) return undefined;
    firstOffsetsByName.getOrInsert(name, offset);
    lineCount++;
  }
  if (lineCount < 2) return undefined;
  for (const [name, offset] of firstOffsetsByName) {
    if (!isCellOnBoard(name, notation)) continue;
    const message = `${quoteText(name)} is ambiguous: it is either the player who makes the moves on its line, or a shot at that cell`;
    const hint = `For the player, write "${name}:". For the cell, give it a line of its own.`;
    return new SyntaxIssue(message, hint, script.getLocationAt(offset));
  }
  return undefined;
}

function isCellOnBoard(text: string, notation: Notation): boolean {
  const cells = parseFirstMove(text, notation)?.cells ?? [];
  return cells.some((cell) => isOnBoard(notation.board, cell));
}
