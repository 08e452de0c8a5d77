// Resolves the name of a strategy to a `StrategySpec`. Files are read and hashed, but none of the user's code is run.
import { existsSync } from 'node:fs';
import type { Bot } from '../../bots/bot.ts';
import { detectBotFile, isReadableFile } from '../../bots/bot-file.ts';
import { findBotAtPath, resolveBotCommand } from '../../bots/resolve-bot.ts';
import { computeSha256 } from '../../core/hash.ts';
import { BattleshipError, fail, type Issue, type SourceLocation } from '../../core/issue.ts';
import { findNameIndex, suggestName } from '../../core/name-matching.ts';
import { collapseWhitespace, quoteText } from '../../core/text-format.ts';
import { resolvePath } from '../../fs/paths.ts';
import { readSource } from '../../fs/read-source.ts';
import type { GameSpec } from '../../games/game.ts';
import { isGameKind } from '../../games/kinds.ts';
import { SCRIPT_SIZE_LIMIT } from '../../input/moves/script.ts';
import { parseAssignment } from '../../options/assignment.ts';
import { rejectFlagValue } from '../../options/invalid-flag.ts';
import type { StrategyFunction } from '../../strategies/bot-types.ts';
import { getBuiltInNames } from '../../strategies/built-ins.ts';
import type { BotFailure } from '../../strategies/forfeit.ts';
import { parseFiringOrder } from '../../strategies/own-board/firing-order.ts';
import type { Strategy } from '../../strategies/strategy.ts';

/** The extensions of move files. A parse error in such a file is reported as it is, without suggesting a bot. */
const MOVES_EXTENSION_PATTERN = /\.(txt|[ct]sv|jsonl?|ndjson)$/i;

/** A resolved strategy. Every type but `function` is plain data, so any thread can pass it to `loadStrategy`. */
export type StrategySpec = { readonly name: string; readonly hash?: string } & (
  | Bot
  /** `command` is the name of the built-in, if `--bot` has given it the alias `name`. */
  | { readonly type: 'built-in'; readonly command?: string }
  | { readonly type: 'order'; readonly encodedShots: readonly number[] }
  | { readonly type: 'function'; readonly strategy: Strategy }
  /** Forfeits without playing: game N with `failures[N - 1]`, and any later game with the last element. */
  | { readonly type: 'broken'; readonly failures: readonly BotFailure[] }
);

export interface BotOptions {
  /** A list of paths and `NAME=COMMAND` strings, or a map from names to commands and functions. */
  bot?: readonly string[] | Readonly<Record<string, string | StrategyFunction>> | undefined;
  /** The time limit for each move of a bot, in milliseconds. */
  botTimeout?: number | undefined;
  /** The directory that the paths and commands in `bot` are relative to. The default is `folder`. */
  botFolder?: string | undefined;
  folder?: string | undefined;
}

/** The bots that the `bot` option defines. */
export interface BotRegistry {
  /** Each bot's command or function. */
  readonly botsByName: ReadonlyMap<string, string | StrategyFunction>;
  /** The absolute path of the directory that the commands are relative to. */
  readonly baseDirectory: string;
}

/**
 * Resolves `reference`, which is a function, or else the first match of: a name in `registry`, a built-in, the path of
 * a bot, or the path of a firing order. Paths are relative to `baseDirectory`.
 * Throws a `BattleshipError` at `location` if nothing matches, or if the file is unreadable or invalid.
 */
export function resolveStrategy(
  reference: string | StrategyFunction,
  spec: GameSpec,
  registry: BotRegistry,
  baseDirectory: string,
  location?: SourceLocation,
): StrategySpec {
  if (typeof reference === 'function') return createFunctionSpec(reference.name || 'function', reference);

  const definition = registry.botsByName.get(reference);
  if (typeof definition === 'function') return createFunctionSpec(reference, definition);
  if (definition !== undefined) {
    const aliasTarget = findBuiltInName(definition, spec);
    if (aliasTarget) return { type: 'built-in', name: reference, command: aliasTarget };
    return resolveBotCommand(reference, definition, registry.baseDirectory);
  }

  const builtInName = findBuiltInName(reference, spec);
  if (builtInName) return { type: 'built-in', name: builtInName };

  if (!isPathLike(reference) && !existsSync(resolvePath(baseDirectory, reference))) {
    const suggestion = suggestName(reference, [...getBuiltInNames(spec.kind), ...registry.botsByName.keys()]);
    const hint = `${suggestion} To run a program, pass --bot NAME=COMMAND.`;
    fail('unknown-strategy', `There is no strategy ${quoteText(reference)} for ${spec.preset}`, hint, location);
  }
  const bot = findBotAtPath(reference, resolvePath(baseDirectory));
  return bot ?? readFiringOrder(reference, spec, baseDirectory, location);
}

/** Parses the `bot` option. Throws a `BattleshipError` if an entry is malformed, or if two have the same name. */
export function parseBotOptions({ bot = [], folder = '.', botFolder = folder }: BotOptions): BotRegistry {
  const baseDirectory = resolvePath(botFolder);
  const entries = Array.isArray(bot) ? bot.map((text) => parseBotFlag(text, baseDirectory)) : Object.entries(bot);
  const botsByName = new Map<string, string | StrategyFunction>();
  for (const [name, definition] of entries) {
    if (botsByName.has(name)) fail('usage', `Duplicate bot name ${quoteText(name)}`, 'Give each --bot a unique name.');
    botsByName.set(name, definition);
  }
  return { botsByName, baseDirectory };
}

/** Creates the spec of a bot that forfeits all its games under `--keep-going`, because resolving it raised `issue`. */
export function createUnreadableBotSpec(name: string, issue: Issue): StrategySpec {
  return { type: 'broken', name, failures: [{ kind: 'cannot be read', detail: collapseWhitespace(issue.message) }] };
}

/** Whether the strategy runs the user's code. */
export function isBot({ type }: StrategySpec): boolean {
  return type === 'module' || type === 'program' || type === 'function';
}

/** Whether `name` contains a dot or a path separator, which no built-in's name does. */
export function isPathLike(name: string): boolean {
  return /[./\\]/.test(name);
}

/** Returns the canonical spelling of `name` if it is a built-in for the kind of `spec`. */
export function findBuiltInName(name: string, spec: GameSpec): string | undefined {
  const builtInNames = getBuiltInNames(spec.kind);
  return builtInNames[findNameIndex(builtInNames, name)];
}

/** Parses `NAME=COMMAND`, or the path of a bot, which then serves as both name and command. */
function parseBotFlag(text: string, baseDirectory: string): [name: string, command: string] {
  const assignment = parseAssignment(text);
  if (assignment) return [assignment.name, assignment.value];
  if (detectBotFile(resolvePath(baseDirectory, text))) return [text, text];
  const hint = 'For example: --bot ./bot.py, or --bot "mine=java Bot".';
  return rejectFlagValue('--bot', 'the path of a bot or NAME=COMMAND', text, hint);
}

function createFunctionSpec(name: string, strategy: StrategyFunction): StrategySpec {
  return { type: 'function', name, hash: computeSha256([String(strategy)]), strategy: strategy as Strategy };
}

function readFiringOrder(path: string, spec: GameSpec, baseDirectory: string, location?: SourceLocation): StrategySpec {
  if (!isGameKind(spec, 'own-board')) {
    const message = `${path} is not a bot, and ${spec.preset} does not support firing orders`;
    fail('unknown-strategy', message, 'Use a built-in strategy or a bot.', location);
  }
  try {
    const source = readSource(path, SCRIPT_SIZE_LIMIT, baseDirectory, location);
    const encodedShots = parseFiringOrder(source, spec);
    return { type: 'order', name: path, hash: computeSha256([source.text]), encodedShots };
  } catch (error) {
    if (!(error instanceof BattleshipError)) throw error;
    const mayBeSourceCode = !MOVES_EXTENSION_PATTERN.test(path) && isReadableFile(resolvePath(baseDirectory, path));
    if (!mayBeSourceCode) throw error;
    const message = `${path} is neither a runnable bot nor a valid firing order (${error.issues[0].message})`;
    const hint = 'Compile it, add a #! line, or pass the command that runs it as --bot NAME=COMMAND.';
    return fail('unknown-strategy', message, hint, location);
  }
}
