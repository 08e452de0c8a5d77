// Resolves the strategies of a comparison from its options and its config.
import { assertNoIssues, collectIssues, fail, type Issue } from '../../core/issue.ts';
import { LIMITS } from '../../core/limits.ts';
import { quoteText } from '../../core/text-format.ts';
import type { GameSpec } from '../../games/game.ts';
import {
  type BotOptions,
  type BotRegistry,
  createUnreadableBotSpec,
  isPathLike,
  parseBotOptions,
  resolveStrategy,
  type StrategySpec,
} from '../../runner/strategies/resolve-strategy.ts';
import type { StrategyFunction } from '../../strategies/bot-types.ts';
import { getBuiltInNames } from '../../strategies/built-ins.ts';
import type { Plan } from './plan.ts';

type StrategyReference = string | StrategyFunction;

export interface ParticipantOptions extends BotOptions {
  /** Names of built-ins and bots, paths of bots and firing orders, and functions. Every `bot` is included implicitly. */
  strategies?: readonly StrategyReference[] | undefined;
  /** The strategy that all others play head to head, instead of playing each other. */
  against?: string | undefined;
  /** Whether a bot that fails forfeits its games, instead of failing the comparison. */
  keepGoing?: boolean | undefined;
}

interface ResolutionContext {
  readonly spec: GameSpec;
  readonly bots: BotRegistry;
  readonly baseDirectory: string;
  readonly keepGoing: boolean | undefined;
}

/** Excluded from the default strategies, so that a comparison without options finishes quickly. */
const SLOW_BUILT_IN_NAMES = ['expert'];

/**
 * Returns the strategies in order: those of the config's seats, `options.strategies`, the remaining bots, and
 * `options.against` if it is not among them. Throws if one cannot be resolved, or there are too few or too many.
 */
export function resolveParticipants(
  options: ParticipantOptions,
  spec: GameSpec,
  configStrategiesBySeat: readonly (StrategySpec | undefined)[],
): Pick<Plan, 'strategies' | 'against'> {
  const { folder: baseDirectory = '.', keepGoing } = options;
  const context = { spec, bots: parseBotOptions(options), baseDirectory, keepGoing };
  const configStrategies = deduplicateByName(configStrategiesBySeat.filter((strategy) => strategy !== undefined));
  const references = listStrategyReferences(options, configStrategies, context);
  const strategies = [...configStrategies, ...resolveStrategies(references, context)];
  const against =
    options.against === undefined ? undefined : findOrAppendOpponent(strategies, options.against, context);
  if (strategies.length < spec.players.length) {
    const message = `Head-to-head play requires at least two strategies, received ${strategies.length}`;
    fail('usage', message, 'Add one to --strategies.');
  }
  return { strategies, against };
}

function deduplicateByName(strategies: readonly StrategySpec[]): StrategySpec[] {
  const strategiesByName = new Map(strategies.map((strategy) => [strategy.name, strategy]));
  return [...strategiesByName.values()];
}

/** Returns the strategies to add to `configStrategies`. Defaults to the built-ins, unless the config has a full pair. */
function listStrategyReferences(
  { strategies = [] }: ParticipantOptions,
  configStrategies: readonly StrategySpec[],
  { spec, bots }: ResolutionContext,
): StrategyReference[] {
  const listedReferences = [...strategies, ...configStrategies.map(({ name }) => name)];
  const isUnlisted = (name: string): boolean => !listedReferences.includes(name);
  const references = [...strategies, ...bots.botsByName.keys().filter(isUnlisted)];
  if (references.length > 0 || configStrategies.length > 1) return references;
  return getBuiltInNames(spec.kind).filter((name) => isUnlisted(name) && !SLOW_BUILT_IN_NAMES.includes(name));
}

/** Throws the issues of all `references` at once. With `keepGoing`, an unreadable file forfeits its games instead. */
function resolveStrategies(references: readonly StrategyReference[], context: ResolutionContext): StrategySpec[] {
  const { spec, bots, baseDirectory, keepGoing } = context;
  if (references.length > LIMITS.strategyCount) {
    const message = `Too many strategies: expected at most ${LIMITS.strategyCount}, received ${references.length}`;
    fail('usage', message, 'Split them over several comparisons.');
  }
  const strategies: StrategySpec[] = [];
  const issues: Issue[] = [];
  for (const reference of references) {
    const strategyIssues: Issue[] = [];
    const strategy = collectIssues(strategyIssues, () => resolveStrategy(reference, spec, bots, baseDirectory));
    if (strategy) {
      strategies.push(strategy);
    } else if (keepGoing && typeof reference === 'string' && isPathOrBotName(reference, bots)) {
      strategies.push(createUnreadableBotSpec(reference, strategyIssues[0]));
    } else {
      issues.push(...strategyIssues);
    }
  }
  assertNoIssues(issues);
  assertUniqueNames(strategies);
  return strategies;
}

function isPathOrBotName(reference: string, bots: BotRegistry): boolean {
  return isPathLike(reference) || bots.botsByName.has(reference);
}

function assertUniqueNames(strategies: readonly StrategySpec[]): void {
  const names = strategies.map(({ name }) => name);
  const duplicateName = names.find((name, index) => names.indexOf(name) < index);
  if (duplicateName === undefined) return;
  fail('usage', `The strategy ${quoteText(duplicateName)} is listed twice`, 'List each strategy once.');
}

/** Returns the index of the opponent in `strategies`, after appending it if it is missing. */
function findOrAppendOpponent(
  strategies: StrategySpec[],
  reference: string,
  { spec, bots, baseDirectory }: ResolutionContext,
): number {
  // Resolving normalizes a name, so an opponent that is not found by `reference` may still be listed.
  const opponent =
    strategies.find(({ name }) => name === reference) ?? resolveStrategy(reference, spec, bots, baseDirectory);
  const index = strategies.findIndex(({ name }) => name === opponent.name);
  if (index >= 0) return index;
  strategies.push(opponent);
  return strategies.length - 1;
}
