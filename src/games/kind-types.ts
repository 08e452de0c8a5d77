import type { OwnBoardEvent, OwnBoardTurn } from './own-board/events.ts';
import type { OWN_BOARD_RULE_SCHEMAS } from './own-board/rules.ts';
import type { RoyaleEvent, RoyaleTurn } from './royale/events.ts';
import type { ROYALE_RULE_SCHEMAS } from './royale/rules.ts';
import type { PublicRuleValues, RuleValues } from './rule-schema.ts';
import type { SkirmishEvent, SkirmishTurn } from './skirmish/events.ts';
import type { SKIRMISH_RULE_SCHEMAS } from './skirmish/rules.ts';
import type { KindName } from './spec.ts';

/** The rule schemas, the event type and the turn type of each kind of game. */
export interface KindTypes {
  'own-board': { schemas: typeof OWN_BOARD_RULE_SCHEMAS; event: OwnBoardEvent; turn: OwnBoardTurn };
  royale: { schemas: typeof ROYALE_RULE_SCHEMAS; event: RoyaleEvent; turn: RoyaleTurn };
  skirmish: { schemas: typeof SKIRMISH_RULE_SCHEMAS; event: SkirmishEvent; turn: SkirmishTurn };
}

// A condition `T extends unknown` is always true. It makes the type distribute over the members of a union `T`.
export type RulesForKind<Kind extends KindName> = Kind extends unknown ? RuleValues<KindTypes[Kind]['schemas']> : never;
export type PublicRulesForKind<Kind extends KindName> = Kind extends unknown
  ? PublicRuleValues<KindTypes[Kind]['schemas']>
  : never;
export type Rules = RulesForKind<KindName>;

type UnionKeys<Union> = Union extends unknown ? keyof Union : never;

/** Makes every field of a union readable without narrowing, by declaring it undefined in the members that lack it. */
export type NormalizedUnion<Union, Keys extends PropertyKey = UnionKeys<Union>> = Union extends unknown
  ? Union & { [Key in Exclude<Keys, keyof Union>]?: undefined }
  : never;
