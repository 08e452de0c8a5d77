import { type Board, isOnBoard, type Point } from '../core/board.ts';
import { formatBoardRange, formatPoint } from '../core/coordinates.ts';
import type { ErrorCode } from '../core/error-codes.ts';
import type { Move } from './move.ts';

/** The reason why a move is illegal. It is returned, not thrown: the rule `illegalMoves` decides what happens next. */
export class IllegalMove {
  readonly code: ErrorCode;
  /** A lowercase clause without a final period. Transcripts print it after "Illegal move: ". */
  readonly message: string;
  readonly hint: string;

  constructor(code: ErrorCode, message: string, hint: string) {
    this.code = code;
    this.message = message;
    this.hint = hint;
  }
}

/** Returns an error for the first of `points` that is outside `board`, if any. */
export function findOffBoardError(board: Board, points: readonly Point[]): IllegalMove | undefined {
  for (const point of points) {
    if (isOnBoard(board, point)) continue;
    const message = `${formatPoint(board, point)} is outside the board`;
    return new IllegalMove('off-board', message, `Choose a cell from ${formatBoardRange(board)}.`);
  }
  return undefined;
}

/** Returns an error if `move` names a player other than `currentPlayer`. */
export function findOutOfTurnError(move: Move, currentPlayer: string): IllegalMove | undefined {
  if (move.player === undefined || move.player === currentPlayer) return undefined;
  const hint = `Assign the move to ${currentPlayer}, or check whether an earlier move is missing.`;
  return new IllegalMove('out-of-turn', `it is ${currentPlayer}'s turn, not ${move.player}'s`, hint);
}

export function createMissingPlayerError(): IllegalMove {
  const hint = 'Prefix the move with the name of its player, as in "NAME: MOVE".';
  return new IllegalMove('name-needed', 'this move must say who makes it', hint);
}
