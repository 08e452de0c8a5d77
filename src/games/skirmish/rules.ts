import { type Board, getCellCount } from '../../core/board.ts';
import { formatCell } from '../../core/coordinates.ts';
import { LIMITS } from '../../core/limits.ts';
import { createIntegerSchema, ILLEGAL_MOVES_SCHEMA, type RuleValues, SHIP_COUNT_SCHEMA } from '../rule-schema.ts';
import type { GameSpecWithRules } from '../spec.ts';

const PERCENT_SCHEMA = { type: 'number', minimum: 0, maximum: 100, description: 'A percentage.' } as const;

export const SKIRMISH_RULE_SCHEMAS = {
  ships: SHIP_COUNT_SCHEMA,
  days: createIntegerSchema(
    1,
    LIMITS.dayCount,
    'skirmish: the number of days after which the team with more ships wins.',
  ),
  drift: { type: 'boolean', description: 'skirmish: whether ships drift each day.' },
  percent: {
    enum: ['relative', 'points'],
    description: 'skirmish: whether a percentage applies to the current health or is a number of health points.',
  },
  damage: {
    type: 'object',
    description:
      'skirmish: the percentage of health that a shell takes from a ship on, beside, or diagonal to its cell.',
    additionalProperties: false,
    properties: { direct: PERCENT_SCHEMA, side: PERCENT_SCHEMA, corner: PERCENT_SCHEMA },
  },
  illegalMoves: ILLEGAL_MOVES_SCHEMA,
} as const;

export type SkirmishRules = RuleValues<typeof SKIRMISH_RULE_SCHEMAS>;
export type SkirmishSpec = GameSpecWithRules<SkirmishRules>;

export function getHalfCellCount(board: Board): number {
  return getCellCount(board) / 2;
}

/** Seat 0 owns the top half of the rows, and seat 1 the bottom half. */
export function getOwnerSeat(board: Board, cell: number): number {
  return cell < getHalfCellCount(board) ? 0 : 1;
}

export function getFirstCellOfHalf(board: Board, seat: number): number {
  return seat * getHalfCellCount(board);
}

/** Formats the half that `seat` owns, such as "A0 to J4". */
export function formatHalfRange(board: Board, seat: number): string {
  const firstCell = getFirstCellOfHalf(board, seat);
  const lastCell = firstCell + getHalfCellCount(board) - 1;
  return `${formatCell(board, firstCell)} to ${formatCell(board, lastCell)}`;
}
