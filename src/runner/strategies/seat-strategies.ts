// Assigns strategies to the seats of a game, from the `strategy` option and the config's players.
import { existsSync } from 'node:fs';
import { dirname, isAbsolute, sep } from 'node:path';
import { resolveBotLimits } from '../../bots/bot.ts';
import { detectBotFile, isReadableFile } from '../../bots/bot-file.ts';
import { fail, type SourceLocation } from '../../core/issue.ts';
import { findNameIndex, suggestName } from '../../core/name-matching.ts';
import { quoteText } from '../../core/text-format.ts';
import { isSameFile } from '../../fs/overwrite-guard.ts';
import { getRelativePath, joinPathFrom, resolvePath } from '../../fs/paths.ts';
import type { GameSpec } from '../../games/game.ts';
import type { LoadedGame } from '../../input/config/load.ts';
import { findLegacyStrategyPath } from '../../migrations/save-paths.ts';
import { parseAssignment } from '../../options/assignment.ts';
import { rejectFlagValue } from '../../options/invalid-flag.ts';
import type { StrategyFunction } from '../../strategies/bot-types.ts';
import type { LoadedStrategy } from '../../strategies/strategy.ts';
import { loadStrategy } from './load-strategy.ts';
import {
  type BotOptions,
  type BotRegistry,
  findBuiltInName,
  isPathLike,
  parseBotOptions,
  resolveStrategy,
  type StrategySpec,
} from './resolve-strategy.ts';

export interface StrategyOptions extends BotOptions {
  /** A list of `PLAYER=STRATEGY` strings, or a map from players to strategies. These override the config. */
  strategy?: readonly string[] | Readonly<Record<string, string | StrategyFunction>> | undefined;
}

interface ResolutionContext {
  readonly spec: GameSpec;
  readonly registry: BotRegistry;
  readonly baseDirectory: string;
}

/**
 * Resolves and loads the strategy of each seat that has one. In the returned `spec`, each player's `strategy` is the
 * name that a save at `options.save` must use. Throws a `BattleshipError` if a strategy cannot be resolved.
 */
export function loadSeatStrategies(
  loadedGame: LoadedGame,
  options: StrategyOptions & { readonly save?: string },
): { spec: GameSpec; strategies: (LoadedStrategy | undefined)[] } {
  const { spec } = loadedGame;
  const { folder: baseDirectory = '.', save: savePath = '' } = options;
  const strategySpecs = resolveSeatStrategies(loadedGame, options);
  const savedNames = strategySpecs.map((strategy) => strategy && formatSavedName(strategy, baseDirectory, savePath));
  const players = spec.players.map((player, seat) => ({ ...player, strategy: savedNames[seat] }));
  const limits = resolveBotLimits(options);
  return {
    spec: { ...spec, players },
    strategies: strategySpecs.map((strategy) => strategy && loadStrategy(strategy, spec, limits)),
  };
}

/** Returns each seat's strategy, or undefined if it has none. Throws a `BattleshipError` if one cannot be resolved. */
export function resolveSeatStrategies(
  { spec, strategyLocations }: LoadedGame,
  options: StrategyOptions,
): (StrategySpec | undefined)[] {
  const { folder: baseDirectory = '.' } = options;
  const registry = parseBotOptions(options);
  const overridesBySeat = parseStrategyOption(options, spec);
  return spec.players.map(({ strategy: configName }, seat) => {
    const override = overridesBySeat.get(seat);
    if (override !== undefined) return resolveStrategy(override, spec, registry, baseDirectory);
    if (configName === undefined) return undefined;
    return resolveConfigStrategy(configName, strategyLocations[seat], { spec, registry, baseDirectory });
  });
}

/** A save is a config, so it must name a firing order relative to its own directory, and with forward slashes. */
function formatSavedName({ name, type }: StrategySpec, baseDirectory: string, savePath: string): string {
  if (type !== 'order' || isAbsolute(name)) return name.replaceAll(sep, '/');
  const saveDirectory = dirname(resolvePath(baseDirectory, savePath));
  return `./${getRelativePath(saveDirectory, resolvePath(baseDirectory, name))}`.replaceAll(sep, '/');
}

/** Returns the entries of the `strategy` option, keyed by seat. */
function parseStrategyOption(
  { strategy = [] }: StrategyOptions,
  spec: GameSpec,
): Map<number, string | StrategyFunction> {
  const playerNames = spec.players.map(({ name }) => name);
  const entries = Array.isArray(strategy)
    ? strategy.map((text) => parseStrategyFlag(text, playerNames[0]))
    : Object.entries(strategy);
  const strategiesBySeat = new Map<number, string | StrategyFunction>();
  for (const [player, reference] of entries) {
    const seat = findNameIndex(playerNames, player);
    if (seat < 0) fail('usage', `Unknown player ${quoteText(player)} in --strategy`, suggestName(player, playerNames));
    strategiesBySeat.set(seat, reference);
  }
  return strategiesBySeat;
}

function parseStrategyFlag(text: string, examplePlayer: string): [player: string, strategy: string] {
  const assignment = parseAssignment(text);
  if (assignment) return [assignment.name, assignment.value];
  return rejectFlagValue('--strategy', 'PLAYER=STRATEGY', text, `For example: --strategy ${examplePlayer}=random.`);
}

/** Resolves a strategy that a config names. A config is untrusted, so it may name a bot only if `--bot` does too. */
function resolveConfigStrategy(
  name: string,
  location: SourceLocation | undefined,
  { spec, registry, baseDirectory }: ResolutionContext,
): StrategySpec {
  const resolveTrusted = (reference: string): StrategySpec =>
    resolveStrategy(reference, spec, registry, baseDirectory, location);
  if (registry.botsByName.has(name)) return resolveTrusted(name);

  const isRelativePath = isPathLike(name) && !isAbsolute(name);
  const path = isRelativePath ? locateStrategyFile(baseDirectory, location?.source.name ?? '', name) : name;
  const absolutePath = resolvePath(baseDirectory, path);
  const isBotFile = findBuiltInName(name, spec) === undefined && detectBotFile(absolutePath) !== undefined;
  if (!isBotFile) return resolveTrusted(path);

  const registeredName = findRegisteredName(registry, absolutePath);
  if (registeredName !== undefined) return resolveTrusted(registeredName);
  // `--bot` is relative to the registry's directory, which differs from `baseDirectory` in the `test` command.
  const flagValue = isReadableFile(absolutePath) ? getRelativePath(registry.baseDirectory, absolutePath) : name;
  const hint = `If you trust it, add --bot ${flagValue} to the command.`;
  return fail('unknown-strategy', `A config cannot load code: ${quoteText(name)}`, hint, location);
}

/** Returns the name of the bot in `registry` whose command is the file at `absolutePath`. */
function findRegisteredName({ botsByName, baseDirectory }: BotRegistry, absolutePath: string): string | undefined {
  for (const [name, definition] of botsByName) {
    if (typeof definition === 'string' && isSameFile(resolvePath(baseDirectory, definition), absolutePath)) return name;
  }
  return undefined;
}

/** Returns the path, relative to `baseDirectory`, of the strategy file that the config at `configPath` calls `name`. */
function locateStrategyFile(baseDirectory: string, configPath: string, name: string): string {
  const path = joinPathFrom(baseDirectory, dirname(configPath), name);
  if (existsSync(resolvePath(baseDirectory, path))) return path;
  return findLegacyStrategyPath(baseDirectory, configPath, name) ?? path;
}
