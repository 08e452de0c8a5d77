// The registry of game kinds, and the operations on a spec that dispatch through it.

import type { RandomStreamFactory } from '../core/random-stream-factory.ts';
import type { AnyPublicGameConfig } from './events.ts';
import type { GameKind, GameSpec } from './game.ts';
import type { Rules, RulesForKind } from './kind-types.ts';
import { OWN_BOARD_KIND } from './own-board/kind.ts';
import { ROYALE_KIND } from './royale/kind.ts';
import { SKIRMISH_KIND } from './skirmish/kind.ts';
import type { KindName } from './spec.ts';

export type { KindName, Rules, RulesForKind };

export const GAME_KINDS: { readonly [Kind in KindName]: GameKind<RulesForKind<Kind>> } = {
  'own-board': OWN_BOARD_KIND,
  royale: ROYALE_KIND,
  skirmish: SKIRMISH_KIND,
};

export function getGameKind({ kind }: { readonly kind: KindName }): GameKind {
  return GAME_KINDS[kind] as GameKind;
}

/** Narrows the `rules` of a spec to the rules of `kind`. */
export function isGameKind<Kind extends KindName, Spec extends { kind: KindName; rules: Rules }>(
  spec: Spec,
  kind: Kind,
): spec is Spec & { rules: RulesForKind<Kind> } {
  return spec.kind === kind;
}

/** Returns a copy of `spec` with a random layout for each player who has none. */
export function resolveRandomLayouts(spec: GameSpec, streams: RandomStreamFactory): GameSpec {
  const gameKind = getGameKind(spec);
  const players = spec.players.map((player, seat) => {
    if (player.layout) return player;
    return { ...player, layout: gameKind.sampleLayout(spec, seat, streams), hasRandomLayout: true };
  });
  return { ...spec, players };
}

/** Returns the default value of each rule whose schema has one. */
export function getDefaultRules({ ruleSchemas }: GameKind): Record<string, unknown> {
  const defaultRules: Record<string, unknown> = {};
  for (const [name, schema] of Object.entries(ruleSchemas)) {
    if ('default' in schema) defaultRules[name] = schema.default;
  }
  return defaultRules;
}

/**
 * Returns the configuration that is written to output and sent to players. A rule at its default value is omitted, so
 * that adding a rule changes no stored file. A rule that the preset sets is always included, because a missing value
 * would be read back as the preset's value.
 */
export function createPublicConfig(spec: GameSpec): AnyPublicGameConfig {
  const { kind, preset, board, fleet, presetRuleNames } = spec;
  const schemas: Record<string, { default?: unknown }> = getGameKind(spec).ruleSchemas;
  const rules: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(spec.rules)) {
    if (value !== schemas[name]?.default || presetRuleNames?.includes(name)) rules[name] = value;
  }
  const players: readonly string[] = spec.players.map(({ name }) => name);
  return { kind, preset, board, fleet, rules, players } as AnyPublicGameConfig;
}
