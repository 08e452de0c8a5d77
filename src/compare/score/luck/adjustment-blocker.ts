import type { GameSpec } from '../../../games/game.ts';
import { createPublicConfig, isGameKind } from '../../../games/kinds.ts';
import { getLayoutSampler } from '../../../games/own-board/kind.ts';

/**
 * The rules that disclose no more than `LuckMeter` conditions on: which ship each shot hit, and all the cells of a ship
 * hit by a torpedo. Under any other rule, luck might not have a mean of zero.
 */
const COVERED_RULES = new Set([
  'touching',
  'turns',
  'nameShip',
  'repeatShots',
  'revealBorder',
  'shotLimit',
  'torpedoes',
  'recovery',
  'illegalMoves',
  'salvo',
  'tellSinking',
  'revealShip',
]);

/** Returns why adjusted scores would be biased in these games, as a clause to follow "because", or `undefined`. */
export function getAdjustmentBlocker(spec: GameSpec, hasFixedLayouts: boolean): string | undefined {
  if (spec.players.length > 1 || !isGameKind(spec, 'own-board')) return 'the strategies play head to head';
  if (hasFixedLayouts) return 'the layouts are given instead of random';
  const unsupportedRule = Object.keys(createPublicConfig(spec).rules).find((name) => !COVERED_RULES.has(name));
  if (unsupportedRule !== undefined) return `the adjustment does not support the rule "${unsupportedRule}"`;
  if (!getLayoutSampler(spec).isUniform) return 'the fleet is packed too tightly for its layouts to be uniform';
  return undefined;
}
