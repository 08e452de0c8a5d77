import { convertPairToPoint, parseLetterNumberPoint } from '../../core/coordinates.ts';
import type { SourceLocation } from '../../core/issue.ts';
import { findNameIndex, suggestName } from '../../core/name-matching.ts';
import { quoteText } from '../../core/text-format.ts';
import { type Move, type MoveCell, SHOT_RESULTS } from '../../games/move.ts';
import type { SourceText } from '../source-text.ts';
import { MOVE_PATTERNS, type Notation, unquoteName } from './notation.ts';
import { createUnknownPlayerIssue, SyntaxIssue } from './syntax-issue.ts';

/** The parsers fill a move in place, because copying it for each suffix would slow down long scripts. */
export type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

/** A cursor over a script that reads the parts of a move. A method that matches nothing leaves `index` unchanged. */
export class MoveScanner {
  readonly text: string;
  index = 0;
  private readonly sourceText: SourceText;
  private readonly notation: Notation;

  constructor(sourceText: SourceText, notation: Notation) {
    this.text = sourceText.text;
    this.sourceText = sourceText;
    this.notation = notation;
  }

  /** Advances past a match of the sticky `pattern`. Unlike `read`, it allocates no match array. */
  skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.index;
    if (!pattern.test(this.text)) return false;
    this.index = pattern.lastIndex;
    return true;
  }

  /** Advances past a match of the sticky `pattern`, and returns the match. */
  read(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.index;
    const match = pattern.exec(this.text);
    if (match) this.index = pattern.lastIndex;
    return match;
  }

  /** Skips separators, and then a comment or a line break. Returns whether it skipped one of those two. */
  skipToNextToken(): boolean {
    // Fast path for the usual script, which has one move on each line.
    if (this.text[this.index] === '\n') {
      this.index++;
      return true;
    }
    this.skip(MOVE_PATTERNS.separators);
    return this.skip(MOVE_PATTERNS.lineEnd);
  }

  skipSlashComment(): boolean {
    return this.notation.isSlashCommentAt(this.text, this.index) && this.skip(MOVE_PATTERNS.slashComment);
  }

  skipTorpedoPrefix(): boolean {
    // Comparing the first character avoids running the pattern for most shots.
    const character = this.text[this.index];
    return (character === 'T' || character === 't') && this.skip(MOVE_PATTERNS.torpedo);
  }

  /** Returns the player whose name, without a colon, starts at `index`. Does not move the cursor. */
  findBarePlayerNameAt(index: number): string | undefined {
    const { barePlayerPrefixPattern } = this.notation;
    barePlayerPrefixPattern.lastIndex = index;
    const match = barePlayerPrefixPattern.exec(this.text);
    return match ? this.notation.findPlayerName(match[1]) : undefined;
  }

  /** Reads a player prefix without a colon, `ann ` or `ann-`, and returns the player. */
  readBarePlayerName(): string | undefined {
    const { notation, index: start } = this;
    const spacedName = this.findBarePlayerNameAt(start);
    const hyphenatedName = this.read(notation.hyphenatedPlayerPrefixPattern)?.[1];
    // With the players `ann` and `ann-lee`, both patterns match `ann-lee B2`, so the longer name is preferred.
    if (hyphenatedName && hyphenatedName.length >= (spacedName?.length ?? 0)) {
      return notation.findPlayerName(hyphenatedName);
    }
    this.index = start;
    if (spacedName !== undefined) this.skip(notation.barePlayerPrefixPattern);
    return spacedName;
  }

  /** The cell may be off the board. */
  readCell(): Mutable<MoveCell> | undefined {
    const match = this.read(MOVE_PATTERNS.cell) ?? this.read(MOVE_PATTERNS.bracketedCell);
    if (!match) return undefined;
    const { board } = this.notation;
    // Groups 1 and 2 are the parts of `B2`, 3 and 4 of `2 1`, and 5 and 6 of `2B`. Named groups would allocate.
    if (match[1] !== undefined) return parseLetterNumberPoint(board, match[1], match[2]);
    if (match[3] !== undefined) return convertPairToPoint(board, Number(match[3]), Number(match[4]));
    return parseLetterNumberPoint(board, match[6], match[5]);
  }

  /** Reads a shot's optional expectation into `cell` and its optional target into `move`, in either order. */
  readShotSuffixes(move: Mutable<Move>, cell: Mutable<MoveCell>): SyntaxIssue | undefined {
    if (!this.hasSuffix()) return undefined;
    return this.readExpectation(cell) ?? this.readTarget(move) ?? this.readExpectation(cell);
  }

  /** Reads an optional `=hit` or `=sunk:Cruiser` into `cell`, unless `cell` already has an expected result. */
  readExpectation(cell: Mutable<MoveCell>): SyntaxIssue | undefined {
    if (cell.expectedResult) return undefined;
    const start = this.index;
    const resultText = this.read(MOVE_PATTERNS.expectedResult)?.[1];
    if (resultText === undefined) return undefined;
    const lowerCaseText = resultText.toLowerCase();
    cell.expectedResult = SHOT_RESULTS.find((result) => result === lowerCaseText);
    cell.location = this.getLocationAt(this.index - resultText.length);
    if (cell.expectedResult) return this.readExpectedShip(cell);
    const message = `${quoteText(resultText)} is not an answer to a shot`;
    return this.createIssue(message, suggestName(resultText, SHOT_RESULTS), start);
  }

  getLocationAt(index: number): SourceLocation | undefined {
    return this.sourceText.getLocationAt(index);
  }

  createIssue(message: string, hint: string, index: number): SyntaxIssue {
    return new SyntaxIssue(message, hint, this.getLocationAt(index));
  }

  /** Most shots have no suffix. For those, this one test replaces the three pattern matches of `readShotSuffixes`. */
  private hasSuffix(): boolean {
    const character = this.text[this.index];
    if (character === '\n') return false;
    return character === '=' || this.skip(MOVE_PATTERNS.suffixLookahead);
  }

  private readExpectedShip(cell: Mutable<MoveCell>): SyntaxIssue | undefined {
    if (this.text[this.index] !== ':') return undefined;
    const nameStart = this.index + 1;
    const { shipTypeNames, shipTypePattern } = this.notation;
    const name = unquoteName(this.read(shipTypePattern)?.[1] ?? '');
    cell.expectedShip = shipTypeNames[findNameIndex(shipTypeNames, name)];
    if (cell.expectedShip !== undefined) return undefined;
    return this.createIssue(`The fleet has no type ${quoteText(name)}`, suggestName(name, shipTypeNames), nameStart);
  }

  private readTarget(move: Mutable<Move>): SyntaxIssue | undefined {
    if (!this.skip(MOVE_PATTERNS.targetPrefix)) return undefined;
    const nameStart = this.index;
    const name = this.read(this.notation.targetPattern)?.[1] ?? '';
    move.target = this.notation.findPlayerName(name);
    if (move.target !== undefined) return undefined;
    return createUnknownPlayerIssue(unquoteName(name), this.notation.playerNames, this.getLocationAt(nameStart));
  }
}
