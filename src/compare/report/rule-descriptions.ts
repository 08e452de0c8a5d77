import { formatCount } from '../../core/text-format.ts';
import type { PublicGameConfig } from '../../games/events.ts';
import type { RulesForKind } from '../../games/kind-types.ts';
import type { KindName } from '../../games/spec.ts';

/** Returns a clause that describes a rule's `value`, or `false` if the report does not mention that value. */
type RuleFormatter<Value> = (value: Value) => string | false;
type RuleFormatters<Rules> = { [Name in keyof Rules]: RuleFormatter<Rules[Name]> };

const OWN_BOARD_FORMATTERS: RuleFormatters<RulesForKind<'own-board'>> = {
  touching: createEnumFormatter({
    allowed: 'ships may touch',
    corners: 'ships may touch only at corners',
    none: 'ships may not touch',
  }),
  turns: createEnumFormatter({ alternate: false, 'again-on-hit': 'a hit earns another shot' }),
  nameShip: createEnumFormatter({
    'on-hit': 'a ship is named when hit',
    'on-sinking': 'a ship is named when it sinks',
    never: 'no ship is named',
  }),
  repeatShots: createEnumFormatter({
    waste: 'a repeated shot counts',
    ignore: 'a repeated shot is free',
    error: 'a repeated shot is illegal',
  }),
  revealBorder: (isEnabled) => isEnabled && 'sinking a ship reveals the water around it',
  shotLimit: (shotCount) => shotCount !== null && `at most ${formatCount(shotCount, 'shot')}`,
  torpedoes: (count) => count > 0 && `${count} ${count === 1 ? 'torpedo' : 'torpedoes'}`,
  recovery: (isEnabled) => isEnabled && 'a damaged ship recovers unless the next shot hits it',
  illegalMoves: (policy) => policy === 'lose-turn' && 'an illegal move loses the turn',
  salvo: (size) => {
    if (size === null) return false;
    return size === 'ships' ? 'one shot per turn for each ship afloat' : `${formatCount(size, 'shot')} per turn`;
  },
  equalTurns: (isEnabled) => isEnabled && 'both players get the same number of turns',
  tellSinking: (isEnabled) => !isEnabled && 'a sinking is reported only as a hit',
  placing: createEnumFormatter({ random: false, own: 'strategies place their own fleets' }),
  revealShip: (isEnabled) => isEnabled && 'sinking a ship reveals its cells',
};

const ROYALE_FORMATTERS: RuleFormatters<Omit<RulesForKind<'royale'>, 'illegalMoves'>> = {
  ships: (count) => `${formatCount(count, 'ship')} each`,
  stacking: (isEnabled) => `a player's ships ${isEnabled ? 'may' : 'may not'} share a cell`,
  prepSeconds: (seconds) => `${seconds} s to place ships`,
  turnSeconds: (seconds) => `${seconds} s per turn`,
  pointsPerShip: (points) => `${formatCount(points, 'point')} for each ship destroyed`,
  startingCoins: (coinCount) => formatCount(coinCount, 'starting coin'),
  sweepRadius: (radius) => `a sweep has a radius of ${formatCount(radius, 'cell')}`,
  costs: (costs) =>
    Object.entries(costs)
      .map(([item, cost]) => `a ${item} costs ${cost}`)
      .join(', '),
  rooms: (isEnabled) => isEnabled && 'games are played in rooms',
};

const SKIRMISH_FORMATTERS: RuleFormatters<Omit<RulesForKind<'skirmish'>, 'illegalMoves'>> = {
  ships: ROYALE_FORMATTERS.ships,
  days: (dayCount) => formatCount(dayCount, 'day'),
  drift: (isEnabled) => (isEnabled ? 'ships drift' : 'ships do not drift'),
  percent: createEnumFormatter({
    relative: 'percentages are of the remaining health',
    points: 'percentages are of full health',
  }),
  damage: ({ direct, side, corner }) =>
    `shell damage is ${direct}% on the target cell, ${side}% on adjacent cells and ${corner}% on diagonal cells`,
};

const FORMATTERS_BY_KIND: Record<KindName, object> = {
  'own-board': OWN_BOARD_FORMATTERS,
  royale: ROYALE_FORMATTERS,
  skirmish: SKIRMISH_FORMATTERS,
};

/** Describes the rules that affect a comparison, as clauses separated by semicolons. */
export function describeRules({ kind, rules }: PublicGameConfig): string {
  const valueByRule: Record<string, unknown> = { ...rules };
  // `nameShip: on-sinking` has no effect if sinkings are not reported.
  if (valueByRule.tellSinking === false && valueByRule.nameShip === 'on-sinking') valueByRule.nameShip = undefined;
  return Object.entries(FORMATTERS_BY_KIND[kind])
    .filter(([ruleName]) => valueByRule[ruleName] !== undefined)
    .map(([ruleName, formatRule]) => formatRule(valueByRule[ruleName]))
    .filter(Boolean)
    .join('; ');
}

function createEnumFormatter<Value extends string>(clauseByValue: Record<Value, string | false>): RuleFormatter<Value> {
  return (value) => clauseByValue[value];
}
