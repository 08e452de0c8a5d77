import { computeSha256 } from '../../core/hash.ts';
import { fail } from '../../core/issue.ts';
import { omitUndefined } from '../../core/omit-undefined.ts';
import { formatCount, quoteText } from '../../core/text-format.ts';
import type { PublicGameConfig } from '../../games/events.ts';
import type { GameSpec } from '../../games/game.ts';
import { createPublicConfig, getGameKind, isGameKind } from '../../games/kinds.ts';
import { isBuiltInExpert } from '../../migrations/expert-play.ts';
import { readPackageVersion } from '../../package.ts';
import { isBot, type StrategySpec } from '../../runner/strategies/resolve-strategy.ts';
import { selectExpertMethod } from '../../strategies/own-board/expert/bounds.ts';
import type { FixedLayouts, GameRange, Participants, Plan } from './plan.ts';
import { formatRepeatCommand, type RepeatOptions } from './repeat-command.ts';

export const OUTPUT_FORMAT_VERSION = 1;
/** In `Manifest.layouts.units`, marks an entry where some seat has a random layout, so its games are independent. */
export const UNCLUSTERED = -1;

const NO_TOUCH_EXPERT_REVISION = 2;
const SHARD_PATTERN = /^(\d+)\/(\d+)$/;

/** Identifies a run of a comparison. This type is public, and run.json stores it as a `SerializedManifest`. */
export interface Manifest extends Participants {
  format: typeof OUTPUT_FORMAT_VERSION;
  /** The version of the package that started the run. */
  version: string;
  seed: number;
  /** The number of games, or with `stopEarly` the maximum number. */
  games: number;
  /** The maximum number of turns in a game. */
  cap: number;
  config: PublicGameConfig & { first: number | 'random' };
  /**
   * Describes the fixed layouts, or is null if all are random. Games on the same layouts are correlated, so standard
   * errors are clustered: `units[i]` is the index of the first entry that equals entry `i`, or -1 if entry `i` leaves a
   * seat's layout random.
   */
  layouts: { hash: string; units: number[] } | null;
  /**
   * `hash` covers a strategy's own files, and `importsHash` the files that they import. A built-in has a `revision` if
   * it plays this game differently than it did in version 0.1.0.
   */
  strategies: {
    name: string;
    type: string;
    command?: string;
    hash?: string;
    importsHash?: string;
    revision?: number;
  }[];
  /** In milliseconds. Set if and only if a strategy is a bot. */
  botTimeout?: number;
  removesLuck?: true;
  stopEarly?: { margin?: number };
  /** The shell command that repeats the run. */
  command: string;
  /** `index` counts from 1. */
  shard?: { index: number; count: number };
}

/** Returns the manifest of `plan`. Throws if `options.shard` is invalid. */
export function createManifest(plan: Plan, options: RepeatOptions): Manifest {
  const { spec, gameCount } = plan;
  return omitUndefined<Manifest>({
    format: OUTPUT_FORMAT_VERSION,
    version: readPackageVersion(),
    seed: plan.seed,
    games: gameCount,
    versus: plan.versus,
    against: plan.against,
    cap: getGameKind(spec).getMaxTurnCount(spec),
    config: { ...createPublicConfig(spec), first: spec.firstSeat },
    layouts: summarizeLayouts(plan),
    strategies: plan.strategies.map((strategy) => summarizeStrategy(strategy, spec)),
    botTimeout: plan.strategies.some(isBot) ? plan.botTimeout : undefined,
    removesLuck: plan.shouldRemoveLuck || undefined,
    stopEarly: options.stopEarly ? omitUndefined({ margin: options.margin }) : undefined,
    command: formatRepeatCommand(plan, options),
    shard: options.shard === undefined ? undefined : parseShard(options.shard, gameCount),
  });
}

function summarizeStrategy(strategy: StrategySpec, spec: GameSpec): Manifest['strategies'][number] {
  return omitUndefined({
    name: strategy.name,
    type: strategy.type,
    command: 'command' in strategy ? strategy.command : undefined,
    hash: strategy.hash,
    importsHash: 'importsHash' in strategy ? strategy.importsHash : undefined,
    revision: getRevision(strategy, spec),
  });
}

function getRevision(strategy: StrategySpec, spec: GameSpec): number | undefined {
  if (!isBuiltInExpert(strategy) || !isGameKind(spec, 'own-board')) return undefined;
  return selectExpertMethod(spec) === 'no-touch' ? NO_TOUCH_EXPERT_REVISION : undefined;
}

function summarizeLayouts({ layouts, spec }: Plan): Manifest['layouts'] {
  if (layouts.length === 0) return null;
  const lines = layouts.map(formatLayoutsLine);
  const firstIndexByLine = new Map<string, number>();
  for (const [index, line] of lines.entries()) firstIndexByLine.getOrInsert(line, index);

  const getClusterIndex = (layoutsBySeat: FixedLayouts, index: number): number => {
    const isFullyFixed = spec.players.every((_, seat) => layoutsBySeat[seat]);
    return isFullyFixed ? (firstIndexByLine.get(lines[index]) as number) : UNCLUSTERED;
  };
  return { hash: computeSha256(lines), units: layouts.map(getClusterIndex) };
}

/** The stored hash covers this text, so its format must not change. */
function formatLayoutsLine(layoutsBySeat: FixedLayouts): string {
  const seatTexts = layoutsBySeat.map((layout) => (layout ? [...layout].join() : 'random'));
  return `${seatTexts.join(' ')}\n`;
}

function parseShard(text: string, gameCount: number): Manifest['shard'] {
  const [, index, count] = SHARD_PATTERN.exec(text.trim())?.map(Number) ?? [];
  const isValid = index >= 1 && index <= count;
  if (!isValid) {
    fail('usage', `Invalid --shard ${quoteText(text)}: expected I/N with I from 1 to N`, 'Write it like --shard 2/8.');
  }
  if (count > gameCount) {
    const message = `Cannot split ${formatCount(gameCount, 'game')} into ${formatCount(count, 'shard')}`;
    fail('usage', message, 'Use fewer shards, or more games.');
  }
  return { index, count };
}

/** Returns the games that the run plays: all of them, or those of its shard. */
export function getGameRange({ games, shard }: Manifest): GameRange {
  if (!shard) return { first: 1, count: games };
  const precedingGameCount = Math.floor((games * (shard.index - 1)) / shard.count);
  const lastGame = Math.floor((games * shard.index) / shard.count);
  return { first: precedingGameCount + 1, count: lastGame - precedingGameCount };
}
