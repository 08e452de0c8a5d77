import { formatCount } from '../../core/text-format.ts';
import type { SpecIssue } from '../spec.ts';
import type { OwnBoardRules, OwnBoardSpec } from './rules.ts';

/** A rule setting that can conflict with another setting, or with the number of players. */
interface Variant {
  readonly rule: keyof OwnBoardRules;
  /** The value of `rule` that disables the variant, as worded in a hint. */
  readonly offValue: string;
  isEnabled(rules: OwnBoardRules): boolean;
}

const SALVO: Variant = { rule: 'salvo', offValue: 'null', isEnabled: ({ salvo }) => salvo !== null };
const SALVO_BY_SHIPS: Variant = { rule: 'salvo', offValue: 'a number', isEnabled: ({ salvo }) => salvo === 'ships' };
const EQUAL_TURNS: Variant = { rule: 'equalTurns', offValue: 'false', isEnabled: (rules) => rules.equalTurns };
const HIDDEN_SINKINGS: Variant = { rule: 'tellSinking', offValue: 'true', isEnabled: (rules) => !rules.tellSinking };
const OWN_PLACING: Variant = { rule: 'placing', offValue: 'random', isEnabled: ({ placing }) => placing === 'own' };
const AGAIN_ON_HIT: Variant = {
  rule: 'turns',
  offValue: 'alternate',
  isEnabled: ({ turns }) => turns === 'again-on-hit',
};
const TORPEDOES: Variant = { rule: 'torpedoes', offValue: '0', isEnabled: ({ torpedoes }) => torpedoes > 0 };
const RECOVERY: Variant = { rule: 'recovery', offValue: 'false', isEnabled: ({ recovery }) => recovery };
const REVEAL_BORDER: Variant = { rule: 'revealBorder', offValue: 'false', isEnabled: (rules) => rules.revealBorder };
const REVEAL_SHIP: Variant = { rule: 'revealShip', offValue: 'false', isEnabled: (rules) => rules.revealShip };

const CONFLICTS: readonly [first: Variant, second: Variant, reason: string][] = [
  [SALVO, AGAIN_ON_HIT, 'the size of a volley is fixed before any of its results is known'],
  [SALVO, TORPEDOES, 'a torpedo would mark cells as fired at before the results of the volley are reported'],
  [SALVO, RECOVERY, 'recovery requires the result of each shot to be reported before the next shot'],
  [SALVO, REVEAL_BORDER, 'a border would be revealed before the results of the volley are reported'],
  [HIDDEN_SINKINGS, TORPEDOES, 'a torpedo hit always sinks the ship, which would reveal the sinking'],
  [HIDDEN_SINKINGS, RECOVERY, 'a sunk ship does not recover, which would reveal the sinking'],
  [HIDDEN_SINKINGS, REVEAL_BORDER, 'the border would reveal the sinking'],
  [HIDDEN_SINKINGS, REVEAL_SHIP, 'the cells of the ship would reveal the sinking'],
  [HIDDEN_SINKINGS, SALVO_BY_SHIPS, 'a smaller volley would reveal the sinking'],
];

interface PlayerCountLimit {
  readonly variant: Variant;
  readonly minCount: number;
  readonly maxCount: number;
  readonly description: string;
}

/** Only the first violated limit is reported, so `SALVO_BY_SHIPS` precedes the more general `SALVO`. */
const PLAYER_COUNT_LIMITS: readonly PlayerCountLimit[] = [
  { variant: SALVO_BY_SHIPS, minCount: 2, maxCount: 2, description: 'two players' },
  { variant: SALVO, minCount: 1, maxCount: 2, description: 'one or two players' },
  { variant: EQUAL_TURNS, minCount: 2, maxCount: 2, description: 'two players' },
  // A solo strategy would fire at a fleet that it placed itself.
  { variant: OWN_PLACING, minCount: 2, maxCount: Number.POSITIVE_INFINITY, description: 'two or more players' },
];

/** Returns whether strategies can be compared only head to head under `rules`. */
export function needsOpponent(rules: OwnBoardRules): boolean {
  // A lost turn costs nothing in a solo game, so a bot could end each volley after one shot to learn its result early.
  const canEndVolleysEarly = rules.salvo !== null && rules.illegalMoves === 'lose-turn';
  if (canEndVolleysEarly) return true;
  return PLAYER_COUNT_LIMITS.some(({ variant, minCount }) => minCount > 1 && variant.isEnabled(rules));
}

/**
 * Returns the issues of rules that conflict with each other or with the number of players. Where possible, the `path`
 * of an issue points at a value that the user wrote rather than at one from the preset.
 */
export function validateRuleCompatibility(spec: OwnBoardSpec): SpecIssue[] {
  return [...validateRulePairs(spec), ...validatePlayerCount(spec)];
}

function validateRulePairs({ rules, presetRuleNames }: OwnBoardSpec): SpecIssue[] {
  const conflicts = CONFLICTS.filter(([first, second]) => first.isEnabled(rules) && second.isEnabled(rules));
  return conflicts.map(([first, second, reason]) => ({
    path: ['rules', presetRuleNames?.includes(first.rule) ? second.rule : first.rule],
    message: `${formatVariant(first, rules)} cannot be combined with ${formatVariant(second, rules)}: ${reason}`,
    hint: `Set "${second.rule}" to ${second.offValue}, or "${first.rule}" to ${first.offValue}.`,
  }));
}

function validatePlayerCount({ rules, players, presetRuleNames }: OwnBoardSpec): SpecIssue[] {
  const playerCount = players.length;
  const violatedLimit = PLAYER_COUNT_LIMITS.find(
    ({ variant, minCount, maxCount }) => variant.isEnabled(rules) && (playerCount < minCount || playerCount > maxCount),
  );
  if (!violatedLimit) return [];

  const { variant, description } = violatedLimit;
  // With more than two players, a numeric `salvo` would be rejected too.
  const offValue = variant === SALVO_BY_SHIPS && playerCount > 2 ? SALVO.offValue : variant.offValue;
  const actual = formatCount(playerCount, 'player');
  return [
    {
      path: presetRuleNames?.includes(variant.rule) ? ['players'] : ['rules', variant.rule],
      message: `${formatVariant(variant, rules)} requires ${description}, but this game has ${actual}`,
      hint: `List ${description}, or set "${variant.rule}" to ${offValue}.`,
    },
  ];
}

function formatVariant({ rule }: Variant, rules: OwnBoardRules): string {
  return `"${rule}: ${rules[rule]}"`;
}
