import { getCellCount } from '../../core/board.ts';
import { TOUCHING_RULES } from '../../core/layout.ts';
import { LIMITS } from '../../core/limits.ts';
import { createIntegerSchema, ILLEGAL_MOVES_SCHEMA, type RuleValues } from '../rule-schema.ts';
import type { GameSpecWithRules } from '../spec.ts';

export const OWN_BOARD_RULE_SCHEMAS = {
  touching: {
    enum: TOUCHING_RULES,
    description: 'Whether ships may touch, may touch only diagonally, or may not touch.',
  },
  turns: { enum: ['alternate', 'again-on-hit'], description: 'Whether a hit earns another shot.' },
  nameShip: { enum: ['on-hit', 'on-sinking', 'never'], description: 'When the type of a ship is disclosed.' },
  repeatShots: {
    enum: ['waste', 'ignore', 'error'],
    description: 'Whether a shot at a cell already fired at counts, is ignored, or is illegal.',
  },
  revealBorder: {
    type: 'boolean',
    description: 'Whether a sinking marks the adjacent cells that must be empty as fired at.',
  },
  shotLimit: {
    ...createIntegerSchema(1, LIMITS.shotCount, 'The maximum number of shots per player, or null for no limit.'),
    type: ['integer', 'null'],
  },
  torpedoes: createIntegerSchema(
    0,
    LIMITS.shipCount,
    'The number of torpedoes per player. A torpedo sinks any ship that it hits.',
  ),
  recovery: { type: 'boolean', description: 'Whether a damaged ship is fully repaired unless the next shot hits it.' },
  illegalMoves: ILLEGAL_MOVES_SCHEMA,
  salvo: {
    anyOf: [{ enum: ['ships'] }, { type: ['integer', 'null'], minimum: 1, maximum: LIMITS.shipCount }],
    default: null,
    description:
      'The number of shots per turn, or "ships" for one per ship afloat. Results are reported when the turn ends.',
  },
  equalTurns: {
    type: 'boolean',
    default: false,
    description: 'Whether the second player still gets a turn in the round in which their last ship sinks.',
  },
  tellSinking: {
    type: 'boolean',
    default: true,
    description: 'Whether a shot that sinks a ship is reported as "sunk" rather than "hit".',
  },
  placing: {
    enum: ['random', 'own'],
    default: 'random',
    description: 'Whether a strategy with no layout gets a random one, or places its own fleet.',
  },
  revealShip: {
    type: 'boolean',
    default: false,
    description: 'Whether a sinking discloses the cells of the ship to every player, even if ships may touch.',
  },
} as const;

export type OwnBoardRules = RuleValues<typeof OWN_BOARD_RULE_SCHEMAS>;
export type OwnBoardSpec = GameSpecWithRules<OwnBoardRules>;
/** The part of a spec that determines the effect of a shot. */
export type BoardSetup = Pick<OwnBoardSpec, 'board' | 'fleet' | 'rules'>;

/**
 * Returns whether every player knows the cells of a ship sunk by a regular shot. Without `revealShip`, they can be
 * inferred in two cases. If ships cannot share an edge, the cells are the contiguous hits around that shot. Under
 * `recovery`, they are the latest consecutive hits.
 */
export function areSunkCellsPublic(rules: OwnBoardRules): boolean {
  return rules.revealShip || rules.touching !== 'allowed' || rules.recovery;
}

/** Under `recovery` a cell may need many shots, so the shot budget is this multiple of the cell count. */
const RECOVERY_SHOTS_PER_CELL = 100;

/** Returns the maximum number of shots that a strategy gets to sink one fleet. */
export function getMaxShotCount({ board, rules }: BoardSetup): number {
  const shotsPerCell = rules.recovery ? RECOVERY_SHOTS_PER_CELL : 1;
  return rules.shotLimit ?? getCellCount(board) * shotsPerCell;
}
