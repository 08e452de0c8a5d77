// The schema types, schemas and checks that the rules of several kinds of game share.

import { LIMITS } from '../core/limits.ts';
import type { FromSchema } from '../core/schema-type.ts';
import type { SpecIssue } from './spec.ts';

/** Maps a table of rule schemas to the values of those rules, all required. */
export type RuleValues<Schemas> = { readonly [Name in keyof Schemas]: Required<FromSchema<Schemas[Name]>> };

/** `RuleValues` as written to output, where a rule whose schema has a `default` is optional. */
export type PublicRuleValues<Schemas> = Partial<RuleValues<Schemas>> & {
  readonly [Name in keyof Schemas as Schemas[Name] extends { default: unknown }
    ? never
    : Name]: RuleValues<Schemas>[Name];
};

export function createIntegerSchema(
  minimum: number,
  maximum: number,
  description: string,
): { type: 'integer'; minimum: number; maximum: number; description: string } {
  return { type: 'integer', minimum, maximum, description };
}

export const ILLEGAL_MOVES_SCHEMA = {
  enum: ['abort', 'skip', 'lose-turn'],
  description: 'Whether an illegal move aborts the game, is skipped, or (in own-board games) ends the turn.',
} as const;

export const SHIP_COUNT_SCHEMA = createIntegerSchema(
  1,
  LIMITS.shipCount,
  'royale and skirmish: the number of one-cell ships per player.',
);

/** Rejects `illegalMoves: lose-turn`, for the kinds whose `Game` does not implement `skipTurn`. */
export function validateNoLoseTurnRule({ illegalMoves }: { readonly illegalMoves: string }): SpecIssue[] {
  if (illegalMoves !== 'lose-turn') return [];
  const message = '"illegalMoves: lose-turn" is supported only in own-board games';
  return [{ path: ['rules', 'illegalMoves'], message, hint: 'Set "illegalMoves" to abort or skip.' }];
}
