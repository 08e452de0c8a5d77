import { LIMITS } from '../../core/limits.ts';
import { createIntegerSchema, ILLEGAL_MOVES_SCHEMA, type RuleValues, SHIP_COUNT_SCHEMA } from '../rule-schema.ts';
import type { GameSpecWithRules } from '../spec.ts';

const MAX_POINTS = 1_000_000_000;
const COST_SCHEMA = createIntegerSchema(0, MAX_POINTS, 'The price in coins.');

export const ROYALE_RULE_SCHEMAS = {
  ships: SHIP_COUNT_SCHEMA,
  stacking: { type: 'boolean', description: "royale: whether one player's ships may share a cell." },
  prepSeconds: createIntegerSchema(1, LIMITS.waitSeconds, 'royale: the time limit for placing ships, in seconds.'),
  turnSeconds: createIntegerSchema(1, LIMITS.waitSeconds, 'royale: the time limit for a turn, in seconds.'),
  pointsPerShip: createIntegerSchema(0, MAX_POINTS, 'royale: the points and the coins earned per ship destroyed.'),
  startingCoins: createIntegerSchema(0, MAX_POINTS, 'royale: the number of coins that each player starts with.'),
  sweepRadius: createIntegerSchema(0, LIMITS.boardSide, 'royale: the range of a sweep, in rows and columns.'),
  costs: {
    type: 'object',
    description: 'royale: the prices of the power-ups.',
    additionalProperties: false,
    properties: {
      sweep: COST_SCHEMA,
      multishot: COST_SCHEMA,
      shield: COST_SCHEMA,
      move: COST_SCHEMA,
      vessel: COST_SCHEMA,
    },
  },
  rooms: { type: 'boolean', description: 'royale: whether players start in a Lobby and play in rooms.' },
  illegalMoves: ILLEGAL_MOVES_SCHEMA,
} as const;

export type RoyaleRules = RuleValues<typeof ROYALE_RULE_SCHEMAS>;
export type RoyaleSpec = GameSpecWithRules<RoyaleRules>;
export type PowerUp = keyof RoyaleRules['costs'];
