import type { Issue, SourceLocation } from '../../core/issue.ts';
import { suggestName } from '../../core/name-matching.ts';
import { formatAlternatives, quoteText } from '../../core/text-format.ts';
import type { Notation } from './notation.ts';

/** The `suggestionContext` of a token that is not a move. */
export interface MoveSuggestionContext {
  readonly type: 'move';
  readonly token: string;
  readonly keywords: readonly string[];
  readonly playerNames: readonly string[];
  readonly pairOrder: 'x and y' | 'row and column';
}

/** Text that is not a valid move. The move parsers return it instead of throwing, and resume after that text. */
export class SyntaxIssue implements Issue {
  readonly message: string;
  readonly hint: string;
  readonly location?: SourceLocation;
  readonly code = 'move-unreadable';

  constructor(message: string, hint: string, location: SourceLocation | undefined) {
    this.message = message;
    this.hint = hint;
    this.location = location;
  }
}

/** A token that no rule of the grammar matches. Its `hint` lists the valid moves. */
export class InvalidTokenIssue extends SyntaxIssue {
  readonly suggestionContext: MoveSuggestionContext;

  constructor(token: string, { board, playerNames, keywords }: Notation, location: SourceLocation | undefined) {
    const keywordNames = Object.keys(keywords).filter((keyword) => keyword !== 'shot');
    const pairOrder = board.pairs === 'x-y' ? 'x and y' : 'row and column';
    const cellSyntax = keywords.shot ? `a cell (B2, or ${pairOrder}: 2 1), ` : '';
    const hint = `A move is ${cellSyntax}${formatAlternatives(keywordNames)}. Start a comment with #.`;
    super(`${quoteText(token)} is not a move`, hint, location);
    this.suggestionContext = { type: 'move', token, keywords: keywordNames, playerNames, pairOrder };
  }
}

export function createUnknownPlayerIssue(
  name: string,
  playerNames: readonly string[],
  location: SourceLocation | undefined,
): SyntaxIssue {
  return new SyntaxIssue(`There is no player ${quoteText(name)}`, suggestName(name, playerNames), location);
}
