import { isRecord } from '../../core/json.ts';
import { SHIP_KEY_PATTERNS } from '../../input/layout/ship-row.ts';
import { correctKeys, type KeyPatterns, stringifyScalars, type YamlMap } from './yaml-values.ts';

export const MOVE_KEY_PATTERNS: KeyPatterns = {
  player: /^(?:player|shooter|by)$/,
  x: SHIP_KEY_PATTERNS.x,
  y: SHIP_KEY_PATTERNS.y,
  cell: /^(?:at|cell|target|pos|position|coord|coordinate)$/,
  result: /^(?:result|expect|expected)$/,
};

/** Returns `moves` with each map such as `{player: ann, row: 1, col: 2}` converted to a line of a script. */
export function correctMoves(moves: unknown, { board }: YamlMap): unknown {
  const isXFirst = isRecord(board) && board.pairs === 'x-y';
  return Array.isArray(moves) ? moves.map((move) => correctMove(move, isXFirst)) : moves;
}

function correctMove(move: unknown, isXFirst: boolean): unknown {
  const { player, x, y, cell, result } = isRecord(move) ? correctKeys(move, MOVE_KEY_PATTERNS) : ({} as YamlMap);
  if (cell === undefined && (x === undefined || y === undefined)) return move;
  if ([player, x, y, cell, result].some((value) => value !== undefined && stringifyScalars(value) === '')) return move;
  const pair = isXFirst ? `${x},${y}` : `${y},${x}`;
  const playerPrefix = player === undefined ? '' : `${player}: `;
  const resultSuffix = result === undefined ? '' : `=${result}`;
  return `${playerPrefix}${cell ?? pair}${resultSuffix}`;
}
