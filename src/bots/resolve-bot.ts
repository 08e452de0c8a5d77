// Resolves a path or a command to a `Bot`, without running it.
import { dirname } from 'node:path';
import { computeSha256 } from '../core/hash.ts';
import { resolvePath } from '../fs/paths.ts';
import { readSource } from '../fs/read-source.ts';
import { SCRIPT_SIZE_LIMIT } from '../input/moves/script.ts';
import type { Bot, ModuleBot, ProgramBot } from './bot.ts';
import { detectBotFile, isReadableFile } from './bot-file.ts';
import { computeCodeHashes, computeCommandHashes } from './code-hashes.ts';
import { needsShell, splitShellCommand } from './shell-command.ts';

/** A command that runs one file without a shell. */
interface FileInvocation {
  readonly name: string;
  /** `path` and `args` as the user wrote them. */
  readonly command: string;
  /** Relative to `baseDirectory`. */
  readonly path: string;
  readonly args: readonly string[];
  readonly baseDirectory: string;
}

/**
 * Resolves `--bot NAME=COMMAND`, where `command` is a bot file with optional arguments, or else a shell command.
 * Throws a `BattleshipError` if it is a bot file that cannot be read.
 */
export function resolveBotCommand(name: string, command: string, baseDirectory: string): Bot {
  const [path, ...args] = splitDirectCommand(name, command, baseDirectory);
  const bot = path === undefined ? undefined : findInvokedBot({ name, command, path, args, baseDirectory });
  if (bot) return bot;
  const hashes = computeCommandHashes(command, baseDirectory);
  return { type: 'program', name, command, workingDirectory: baseDirectory, ...hashes };
}

/**
 * Returns the bot in the file at `path`, named by that path, or undefined if the file is not a bot.
 * Throws a `BattleshipError` if it is a bot file that cannot be read.
 */
export function findBotAtPath(path: string, baseDirectory: string): Bot | undefined {
  return findInvokedBot({ name: path, command: path, path, args: [], baseDirectory });
}

/** Splits `command` into a path and its arguments. Returns no words if only a shell can run it. */
function splitDirectCommand(name: string, command: string, baseDirectory: string): string[] {
  // A bare path may contain spaces and metacharacters. `--bot PATH` uses the path as both name and command.
  const isBarePath = name === command || isReadableFile(resolvePath(baseDirectory, command));
  if (isBarePath) return [command];
  return needsShell(command) ? [] : splitShellCommand(command);
}

function findInvokedBot(invocation: FileInvocation): Bot | undefined {
  const file = detectBotFile(resolvePath(invocation.baseDirectory, invocation.path));
  if (!file) return undefined;
  if (file.type === 'module') return createModuleBot(invocation, file.path);
  // Reading an unreadable file throws an issue that states the cause.
  if (!isReadableFile(file.path)) readBotSource(invocation);
  return createProgramBot(invocation, file.path, file.argv);
}

function createModuleBot(invocation: FileInvocation, realPath: string): ModuleBot {
  const { name, command, args, baseDirectory } = invocation;
  // Stored runs hold the hash of a module's decoded text, which can differ from the hash of its bytes.
  const hash = computeSha256([readBotSource(invocation)]);
  const { importsHash } = computeCodeHashes([realPath]);
  const bot: ModuleBot = {
    type: 'module',
    name,
    path: realPath,
    args,
    workingDirectory: baseDirectory,
    hash,
    importsHash,
  };
  return args.length > 0 ? { ...bot, command } : bot;
}

function createProgramBot(invocation: FileInvocation, realPath: string, argv: readonly string[]): ProgramBot {
  const { name, command, path, args, baseDirectory } = invocation;
  const program = { type: 'program', name, command, argv: [...argv, ...args] } as const;
  // Arguments may be paths relative to `baseDirectory`, so only a program without any runs in its own directory.
  if (args.length > 0) {
    return { ...program, workingDirectory: baseDirectory, ...computeCommandHashes(command, baseDirectory) };
  }
  return { ...program, workingDirectory: dirname(resolvePath(baseDirectory, path)), ...computeCodeHashes([realPath]) };
}

function readBotSource({ path, baseDirectory }: FileInvocation): string {
  return readSource(path, { ...SCRIPT_SIZE_LIMIT, code: 'file-unreadable' }, baseDirectory).text;
}
