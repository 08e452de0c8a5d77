import { isRecord, tryParseJson } from '../core/json.ts';
import type { Turn } from '../games/game.ts';
import type { Move } from '../games/move.ts';
import { MoveParser } from '../input/moves/move-parser.ts';
import type { Notation } from '../input/moves/notation.ts';
import { parseJsonPoint } from '../input/moves/payload-parser.ts';
import { SyntaxIssue } from '../input/moves/syntax-issue.ts';
import { describeReply } from './describe-reply.ts';
import { Forfeit } from './forfeit.ts';

/**
 * Parses a strategy's `reply` to `turn`: a move in script syntax, or `{x, y}` as an object or as JSON text.
 * Throws a `Forfeit` unless the reply is exactly one move, by `turn.player`, that strategies may make.
 */
export function parseMoveReply(reply: unknown, turn: Turn, notation: Notation): Move {
  const isScriptSyntax = typeof reply === 'string' && !reply.trimStart().startsWith('{');
  return isScriptSyntax ? parseScriptReply(reply, turn, notation) : parsePointReply(reply, turn);
}

function parsePointReply(reply: unknown, { player, expects }: Turn): Move {
  const fields = typeof reply === 'string' ? tryParseJson(reply) : reply;
  const point = isRecord(fields) && parseJsonPoint(fields.x, fields.y);
  if (point) return { keyword: expects, cells: [point], player, torpedo: fields.torpedo === true };
  const detail = `expected a cell such as "B2", or integer x and y; received ${describeReply(reply)}`;
  throw new Forfeit({ kind: 'unreadable move', detail });
}

function parseScriptReply(reply: string, { player, expects }: Turn, notation: Notation): Move {
  const move = parseSingleMove(reply, notation);
  if (move.player !== undefined && move.player !== player) {
    throw new Forfeit({ kind: 'illegal move', detail: `expected a move by ${player}, received one by ${move.player}` });
  }
  if (!notation.keywords[move.keyword].isAllowedForStrategies) {
    throw new Forfeit({ kind: 'illegal move', detail: `a strategy may not "${move.keyword}"` });
  }
  // A bare cell parses as `shot`, but means whichever move the turn expects.
  return { ...move, keyword: move.keyword === 'shot' ? expects : move.keyword, player };
}

function parseSingleMove(reply: string, notation: Notation): Move {
  const parser = new MoveParser({ text: reply, getLocationAt: () => undefined }, notation);
  const move = parser.next();
  if (move instanceof SyntaxIssue) throw new Forfeit({ kind: 'unreadable move', detail: move.message });
  if (move && !parser.next()) return move;
  const detail = `expected exactly one move, received ${describeReply(reply)}`;
  throw new Forfeit({ kind: 'unreadable move', detail });
}
