// The JSON Schemas of a config, a layout file and a fixture's options, and the types that derive from them.
import { LETTERED_AXES, PAIR_ORDERS } from '../../core/board.ts';
import { LIMITS } from '../../core/limits.ts';
import type { FromSchema } from '../../core/schema-type.ts';
import { GAME_KINDS, type RulesForKind } from '../../games/kinds.ts';
import { createIntegerSchema } from '../../games/rule-schema.ts';
import { TRANSCRIPT_FORMATS } from '../../options/definitions.ts';

const NAME_SCHEMA = {
  type: 'string',
  maxLength: LIMITS.nameLength,
  // No control characters or line separators, and no whitespace at either end.
  pattern: '^[^\\s\\x00-\\x1f\\x7f-\\x9f]([^\\x00-\\x1f\\x7f-\\x9f\\u2028\\u2029]*[^\\s\\x00-\\x1f\\x7f-\\x9f])?$',
} as const;

const SHIP_POSITION_SCHEMA = {
  type: ['string', 'integer', 'array'],
  maxLength: LIMITS.shipTextLength,
  items: { type: ['string', 'integer', 'array'], items: { type: ['string', 'integer'] } },
} as const;

const SHIP_SCHEMA = {
  type: ['string', 'array', 'object'],
  description: 'A ship: its ends (Cruiser E2-E4), its cells (E2 E3 E4), or its start, direction and size (E2 V 3).',
  maxLength: LIMITS.shipTextLength,
  items: SHIP_POSITION_SCHEMA,
  additionalProperties: false,
  properties: {
    type: { type: 'string', description: 'The name of a type in the fleet.' },
    size: createIntegerSchema(1, LIMITS.boardSide, 'Its length in cells; that of its type if not given.'),
    at: { ...SHIP_POSITION_SCHEMA, type: ['string', 'array'], description: 'Its start, its ends or its cells.' },
    x: { type: ['integer', 'string'], description: 'The column of its start, counted from the origin.' },
    y: { type: ['integer', 'string'], description: 'The row of its start, counted from the origin.' },
    direction: { type: 'string', description: 'H, V, across, down, left, right, up, or a point of the compass.' },
  },
} as const;

const FIELDS_SCHEMA = { type: ['array', 'string'], minItems: 1, maxItems: 1000, items: { type: 'string' } } as const;

const LAYOUT_PROPERTIES = {
  ships: {
    type: ['array', 'object', 'string'],
    description: 'A list of ships, a map from types to ships, or a | block with a ship on each line.',
    maxItems: LIMITS.shipCount,
    items: SHIP_SCHEMA,
    additionalProperties: { ...SHIP_SCHEMA, items: { ...SHIP_SCHEMA, type: [...SHIP_SCHEMA.type, 'integer'] } },
  },
  grid: {
    type: ['string', 'array'],
    description: 'The board as a | block or a list of rows. . 0 _ and ~ are water; any other character is ship.',
    maxItems: LIMITS.boardSide,
    items: { type: ['string', 'array'], maxItems: LIMITS.boardSide, items: { type: ['string', 'number', 'null'] } },
  },
  fields: {
    ...FIELDS_SCHEMA,
    description:
      'The fields of each ship, in order: type, size, direction, row, column, cell, start, end, or _ to skip one.',
  },
  codes: {
    type: 'object',
    description:
      'For each field, a map from its values to their meanings, as in { direction: { 1: across, 2: down } }.',
    additionalProperties: { type: 'object', additionalProperties: { type: ['string', 'integer'] } },
  },
} as const;

const PLAYER_SCHEMA = {
  type: ['object', 'string'],
  additionalProperties: false,
  required: ['name'],
  maxLength: NAME_SCHEMA.maxLength,
  pattern: NAME_SCHEMA.pattern,
  properties: {
    name: NAME_SCHEMA,
    ...LAYOUT_PROPERTIES,
    file: { type: 'string', description: 'A file that holds ships or a grid, relative to this file.' },
    strategy: { type: 'string', description: 'A strategy that makes this player’s moves.' },
  },
} as const;

const SHIP_TYPE_SCHEMA = {
  ...createIntegerSchema(
    1,
    LIMITS.boardSide,
    'A number is the size of one ship. A map has a name, a size and a count.',
  ),
  type: ['integer', 'object'],
  additionalProperties: false,
  required: ['name', 'size'],
  properties: {
    name: NAME_SCHEMA,
    size: createIntegerSchema(1, LIMITS.boardSide, 'Its length in cells.'),
    count: createIntegerSchema(0, LIMITS.shipCount, 'How many each player has; 1 if not given.'),
  },
} as const;

/** Omits `rules`, whose schema is assembled at run time and so has no literal type for `FromSchema`. */
const BASE_CONFIG_SCHEMA = {
  type: 'object',
  additionalProperties: false,
  properties: {
    preset: { type: 'string', description: 'The game whose defaults this config overrides; duel if not given.' },
    kind: { enum: Object.keys(GAME_KINDS), description: 'The kind of game. The preset decides it.' },
    board: {
      type: 'object',
      description: 'The size and axes of the board, or only its size, as ROWSxCOLUMNS.',
      additionalProperties: false,
      properties: {
        rows: createIntegerSchema(1, LIMITS.boardSide, 'The height of the board.'),
        columns: createIntegerSchema(1, LIMITS.boardSide, 'The width of the board.'),
        origin: createIntegerSchema(0, 1, 'The number of the first row or column.'),
        letters: {
          enum: LETTERED_AXES,
          description: 'What the letter of a cell such as B3 names; columns if not given.',
        },
        pairs: {
          enum: PAIR_ORDERS,
          description: 'The order of a cell written as two numbers; row-column if not given.',
        },
        upward: { type: 'boolean', description: 'Whether the first row is at the bottom.' },
      },
    },
    fleet: {
      type: 'array',
      description: 'The ships of each player: their sizes, such as [5, 4, 3, 3, 2], or named types.',
      maxItems: LIMITS.shipCount,
      items: SHIP_TYPE_SCHEMA,
    },
    seed: createIntegerSchema(0, Number.MAX_SAFE_INTEGER, 'The seed of all random choices; generated if not given.'),
    game: createIntegerSchema(
      1,
      LIMITS.gameCount,
      'A game number. The game uses the random streams of that game of a comparison.',
    ),
    first: { type: 'string', description: 'The name of the player who starts, or random.' },
    players: {
      type: 'array',
      description: 'The players, in seat order.',
      minItems: 1,
      maxItems: LIMITS.playerCount,
      items: PLAYER_SCHEMA,
    },
    position: { type: 'string', description: 'A board file to continue, as a | block.' },
    moves: {
      type: ['string', 'array'],
      description: 'A script, as a | block or a list of lines.',
      items: { type: ['string', 'object', 'array'] },
    },
  },
} as const;

/** Every key is optional, because each config is validated separately and then merged over its preset. */
export const CONFIG_SCHEMA = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'battleship-sim config',
  ...BASE_CONFIG_SCHEMA,
  properties: {
    ...BASE_CONFIG_SCHEMA.properties,
    rules: {
      type: 'object',
      additionalProperties: false,
      properties: Object.assign({}, ...Object.values(GAME_KINDS).map(({ ruleSchemas }) => ruleSchemas)) as object,
    },
  },
} as const;

/**
 * Subschemas registered as `$ref` targets, so that ajv emits one validator for each instead of inlining it. That
 * reduces the generated code that every run must compile.
 */
export const REF_SUBSCHEMAS = {
  ...LAYOUT_PROPERTIES,
  ship: SHIP_SCHEMA,
  shipParts: SHIP_POSITION_SCHEMA,
  shipType: SHIP_TYPE_SCHEMA,
  rules: CONFIG_SCHEMA.properties.rules,
};

export const LAYOUT_FILE_SCHEMA = {
  type: 'object',
  additionalProperties: false,
  properties: LAYOUT_PROPERTIES,
} as const;

export const FIXTURE_OPTIONS_SCHEMA = {
  type: 'object',
  additionalProperties: false,
  properties: {
    format: { enum: TRANSCRIPT_FORMATS },
    view: { type: 'string' },
    boards: { type: 'boolean' },
    explain: { type: 'boolean' },
    strict: { type: 'boolean' },
    moves: { type: 'array', items: { type: 'string' } },
    fields: FIELDS_SCHEMA,
    arguments: { type: 'string' },
  },
} as const;

type AllRules = RulesForKind<'own-board'> & RulesForKind<'royale'> & RulesForKind<'skirmish'>;
export type RuleOverrides = {
  [Name in keyof AllRules]?: AllRules[Name] extends object ? Partial<AllRules[Name]> : AllRules[Name];
};
export type Config = FromSchema<typeof BASE_CONFIG_SCHEMA> & { rules?: RuleOverrides };
export type ShipObject = FromSchema<{ type: 'object'; properties: (typeof SHIP_SCHEMA)['properties'] }>;
export type LayoutFile = FromSchema<typeof LAYOUT_FILE_SCHEMA>;
export type FixtureOptions = FromSchema<typeof FIXTURE_OPTIONS_SCHEMA>;
