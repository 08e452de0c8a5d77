// A recursive descent parser for move scripts (docs/moves.md).
import { isOnBoard, type Point } from '../../core/board.ts';
import { LIMITS } from '../../core/limits.ts';
import { formatCount, formatInteger } from '../../core/text-format.ts';
import type { KeywordSyntax, Move, MoveCell } from '../../games/move.ts';
import type { SourceText } from '../source-text.ts';
import { MoveScanner, type Mutable } from './move-scanner.ts';
import { isRoomName, MOVE_PATTERNS, type Notation, unquoteName } from './notation.ts';
import { createUnknownPlayerIssue, InvalidTokenIssue, SyntaxIssue } from './syntax-issue.ts';

const NO_CELLS: readonly MoveCell[] = [];

export class MoveParser {
  private readonly scanner: MoveScanner;
  private readonly notation: Notation;
  /** The player named by the last prefix on the current line. */
  private currentPlayer: string | undefined;
  /**
   * Where a token such as `p1`, which is both a player's name and a cell off the board, is parsed as the name: before
   * the first move of a line, and anywhere after a prefix without a colon.
   */
  private bareNameScope: 'line-start' | 'rest-of-line' | 'none' = 'line-start';

  constructor(sourceText: SourceText, notation: Notation) {
    this.scanner = new MoveScanner(sourceText, notation);
    this.notation = notation;
  }

  /** Returns the next move, an issue if the next token is invalid, or undefined at the end of the text. */
  next(): Move | SyntaxIssue | undefined {
    const { scanner } = this;
    while (scanner.index < scanner.text.length) {
      if (scanner.skipToNextToken()) {
        this.currentPlayer = undefined;
        this.bareNameScope = 'line-start';
      } else if (scanner.index < scanner.text.length) {
        const item = this.parseItem();
        if (item) return item;
      }
    }
    return undefined;
  }

  /** Consumes one item. Returns undefined for an item that is not a move: a comment, prefix, list number or quote. */
  private parseItem(): Move | SyntaxIssue | undefined {
    const { scanner } = this;
    const start = scanner.index;
    if (scanner.skipSlashComment()) return undefined;
    const prefixMatch = scanner.read(this.notation.playerPrefixPattern);
    if (prefixMatch) return this.setCurrentPlayer(prefixMatch[1], start);

    const move = this.parseShot() ?? this.parseKeywordMove();
    if (move) {
      if (this.bareNameScope === 'line-start') this.bareNameScope = 'none';
      return move;
    }
    if (this.readBarePlayerPrefix()) return undefined;
    if (scanner.skip(MOVE_PATTERNS.listNumber) || scanner.skip(MOVE_PATTERNS.quoteOrBracket)) return undefined;
    return this.rejectToken();
  }

  private setCurrentPlayer(name: string, start: number): SyntaxIssue | undefined {
    this.currentPlayer = this.notation.findPlayerName(name);
    this.bareNameScope = 'none';
    if (this.currentPlayer !== undefined) return undefined;
    return createUnknownPlayerIssue(unquoteName(name), this.notation.playerNames, this.scanner.getLocationAt(start));
  }

  private readBarePlayerPrefix(): boolean {
    const player = this.scanner.readBarePlayerName();
    if (player === undefined) return false;
    this.currentPlayer = player;
    this.bareNameScope = 'rest-of-line';
    return true;
  }

  /** Parses a move such as `B2`, `T B2` or `B2@bob=hit`. Backtracks and returns undefined if there is none. */
  private parseShot(): Move | SyntaxIssue | undefined {
    const { scanner } = this;
    const start = scanner.index;
    const isTorpedo = scanner.skipTorpedoPrefix();
    const cell = scanner.readCell();
    if (!cell || this.isPlayerNameRatherThanCell(cell, start)) {
      scanner.index = start;
      return undefined;
    }
    const move = this.createMove('shot', [cell], start);
    if (isTorpedo) move.torpedo = true;
    const issue = scanner.readShotSuffixes(move, cell);
    if (issue) return issue;
    if (this.notation.keywords.shot) return move;
    return scanner.createIssue(
      'A cell alone is not a move in this game',
      'Write "TEAM: aim CELL", then "fire".',
      start,
    );
  }

  private isPlayerNameRatherThanCell(cell: Point, start: number): boolean {
    if (this.bareNameScope === 'none' || isOnBoard(this.notation.board, cell)) return false;
    return this.scanner.findBarePlayerNameAt(start) !== undefined;
  }

  /** Parses a move such as `undo`, `wait 5` or `aim B2`. Backtracks and returns undefined if there is none. */
  private parseKeywordMove(): Move | SyntaxIssue | undefined {
    const { scanner } = this;
    const { keywords } = this.notation;
    const start = scanner.index;
    const keyword = scanner.read(MOVE_PATTERNS.keyword)?.[0].toLowerCase();
    // `shot` is the internal keyword of a bare cell, and is not valid in a script.
    if (keyword === undefined || keyword === 'shot' || !Object.hasOwn(keywords, keyword)) {
      scanner.index = start;
      return undefined;
    }
    const syntax = keywords[keyword];
    const move = this.createMove(keyword === 'exit' ? 'quit' : keyword, NO_CELLS, start);
    if (syntax.amount) return this.parseAmountOperand(move, syntax.amount, start);
    if (syntax.room) return this.parseRoomOperand(move, start);
    return syntax.cellCount === undefined ? move : this.parseCellOperands(move, syntax, start);
  }

  private parseAmountOperand(
    move: Mutable<Move>,
    { unit, max }: NonNullable<KeywordSyntax['amount']>,
    start: number,
  ): Move | SyntaxIssue {
    move.amount = Number(this.scanner.read(MOVE_PATTERNS.amount)?.[1]);
    if (move.amount >= 1 && move.amount <= max) return move;
    const message = `"${move.keyword}" needs a whole number of ${unit} from 1 to ${formatInteger(max)}`;
    return this.scanner.createIssue(message, `Write it like "${move.keyword} 5".`, start);
  }

  private parseRoomOperand(move: Mutable<Move>, start: number): Move | SyntaxIssue {
    move.room = unquoteName(this.scanner.read(MOVE_PATTERNS.room)?.[1] ?? '').trim();
    if (isRoomName(move.room)) return move;
    const message = `"${move.keyword}" needs a room's name of at most ${LIMITS.nameLength} characters`;
    return this.scanner.createIssue(message, `Write it like "${move.keyword} harbour".`, start);
  }

  private parseCellOperands(
    move: Mutable<Move>,
    { cellCount, isShot }: KeywordSyntax,
    start: number,
  ): Move | SyntaxIssue {
    const cells: MoveCell[] = [];
    while (cells.length !== cellCount && cells.length <= LIMITS.shipCount) {
      const cell = this.readCellOperand();
      if (!cell) break;
      const issue = isShot ? this.scanner.readExpectation(cell) : undefined;
      if (issue) return issue;
      cells.push(cell);
    }
    move.cells = cells;
    if (typeof cellCount !== 'number' || cells.length === cellCount) return move;
    const message = `"${move.keyword}" needs ${formatCount(cellCount, 'cell')} after it, on the same line`;
    const exampleCells = cellCount === 1 ? 'B2' : 'B2 C5';
    return this.scanner.createIssue(message, `Write it like "${move.keyword} ${exampleCells}".`, start);
  }

  /** Reads the next cell on the line, or backtracks. A player prefix such as `p2:` ends the operands. */
  private readCellOperand(): Mutable<MoveCell> | undefined {
    const { scanner } = this;
    const start = scanner.index;
    scanner.skip(MOVE_PATTERNS.gaps);
    const cell = scanner.skip(this.notation.playerPrefixPattern) ? undefined : scanner.readCell();
    if (!cell) scanner.index = start;
    return cell;
  }

  private rejectToken(): SyntaxIssue {
    const start = this.scanner.index;
    const token = this.scanner.read(MOVE_PATTERNS.anyToken)?.[0] ?? '';
    return new InvalidTokenIssue(token, this.notation, this.scanner.getLocationAt(start));
  }

  private createMove(keyword: string, cells: readonly MoveCell[], start: number): Mutable<Move> {
    return { keyword, cells, player: this.currentPlayer, location: this.scanner.getLocationAt(start) };
  }
}

/** Returns the move that `text` starts with, or undefined if it is empty or starts with a syntax issue. */
export function parseFirstMove(text: string, notation: Notation): Move | undefined {
  const item = new MoveParser({ text, getLocationAt: () => undefined }, notation).next();
  return item instanceof SyntaxIssue ? undefined : item;
}
