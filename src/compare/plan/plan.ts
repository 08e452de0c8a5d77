import type { BotLimits } from '../../bots/bot.ts';
import type { Layout } from '../../core/layout.ts';
import type { RandomStreamFactory } from '../../core/random-stream-factory.ts';
import type { GameSpec } from '../../games/game.ts';
import { resolveRandomLayouts } from '../../games/kinds.ts';
import { assignLayouts } from '../../input/config/load.ts';
import type { StrategySpec } from '../../runner/strategies/resolve-strategy.ts';

/** The user's layouts for one game, by seat. A seat without one gets a random layout. */
export type FixedLayouts = readonly (Layout | undefined)[];

/** The strategies of a comparison, and how they are paired. */
export interface Participants {
  readonly strategies: readonly { readonly name: string }[];
  /** Whether the strategies play head to head. Otherwise each plays solo. */
  readonly versus: boolean;
  /** The index of the strategy that all others play against. Without it, head-to-head play is a round robin. */
  readonly against?: number;
}

/** Everything needed to play any game of a comparison. Unless a strategy is a function, it can be sent to a worker. */
export interface Plan extends Participants, BotLimits {
  /** Has one player, or two if `versus` is set, and no layouts. */
  readonly spec: GameSpec;
  readonly seed: number;
  readonly gameCount: number;
  readonly strategies: readonly StrategySpec[];
  /** The games cycle through these. If the list is empty, all layouts are random. */
  readonly layouts: readonly FixedLayouts[];
  readonly shouldRemoveLuck: boolean;
  /** Whether batches include a save of each bot's game, from which the kept games are selected. */
  readonly shouldSaveGames: boolean;
}

/** Games `first` to `first + count - 1`. Game numbers start at 1. */
export interface GameRange {
  readonly first: number;
  readonly count: number;
}

/** For each seat, an index into `Participants.strategies`. */
export type Matchup = readonly number[];

/** A large round robin has about 250,000 matchups, so the list is computed only once. */
const matchupCache = new WeakMap<Participants, readonly Matchup[]>();

/** Returns the matchups in which every game number is played. The two seat orders of a pair are adjacent. */
export function getMatchups(participants: Participants): readonly Matchup[] {
  return matchupCache.getOrInsertComputed(participants, listMatchups);
}

function listMatchups(participants: Participants): Matchup[] {
  if (!participants.versus) return participants.strategies.map((_, strategyIndex) => [strategyIndex]);
  return listStrategyPairs(participants).flatMap((pair) => [pair, pair.toReversed()]);
}

/** Returns the pairs of strategy indexes to compare: all pairs, or each strategy with `against`. */
export function listStrategyPairs({ strategies, against }: Participants): [number, number][] {
  if (against !== undefined) {
    return [...strategies.keys()].filter((index) => index !== against).map((index) => [index, against]);
  }
  const pairs: [number, number][] = [];
  for (let a = 0; a < strategies.length; a++) {
    for (let b = a + 1; b < strategies.length; b++) pairs.push([a, b]);
  }
  return pairs;
}

export function getFixedLayouts({ layouts }: Plan, gameNumber: number): FixedLayouts {
  return layouts.length === 0 ? [] : layouts[(gameNumber - 1) % layouts.length];
}

/** Returns the spec of game `streams.gameNumber`, with its fixed and random layouts. */
export function resolveGameSpec(plan: Plan, streams: RandomStreamFactory): GameSpec {
  const specWithFixedLayouts = assignLayouts(plan.spec, getFixedLayouts(plan, streams.gameNumber));
  return resolveRandomLayouts(specWithFixedLayouts, streams);
}
