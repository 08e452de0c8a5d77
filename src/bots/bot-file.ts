// Classifies a file as a bot module, a bot program or neither, from its extension and its first bytes.
import { accessSync, constants, existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { readFilePrefix } from '../fs/read-source.ts';

/** A file that contains a bot. A program's `argv` is its interpreter command, if any, followed by `path`. */
export type BotFile = { readonly path: string } & (
  | { readonly type: 'module' }
  | { readonly type: 'program'; readonly argv: readonly string[] }
);

export const MODULE_EXTENSION_PATTERN = /\.[cm]?[jt]s$/i;
export const PYTHON_EXTENSION_PATTERN = /\.py$/i;
const WINDOWS_EXECUTABLE_PATTERN = /\.exe$/i;
/** The first four bytes of ELF and Mach-O executables, in hexadecimal. */
const EXECUTABLE_MAGIC_PATTERN = /^(7f454c46|c[ef]faedfe|cafebabe)/;
const SHEBANG_PATTERN = /^\uFEFF?#![ \t]*(\/.*)/;
/** A shebang command that requests Python without a minor version or flags. */
const GENERIC_PYTHON_PATTERN = /^(\S*env )?python3?$/;
const DEFAULT_EXPORT_PATTERN = /^export default\b/m;

const PYTHON_COMMAND = process.platform === 'win32' ? 'python' : 'python3';
const HEADER_BYTE_COUNT = 256;

/**
 * Returns the bot at `absolutePath`, or undefined if the file is not a bot. A symlink is classified by its target, and
 * a missing or unreadable file by its extension alone.
 */
export function detectBotFile(absolutePath: string): BotFile | undefined {
  const isReadable = isReadableFile(absolutePath);
  const path = isReadable ? realpathSync.native(absolutePath) : absolutePath;
  const header = isReadable ? readHeader(path) : Buffer.alloc(0);
  const interpreter = parseShebang(header.toString());

  // A JavaScript file with a shebang is a program, unless it has a default export.
  if (MODULE_EXTENSION_PATTERN.test(path) && (!interpreter || hasDefaultExport(path))) return { type: 'module', path };
  if (interpreter) return { type: 'program', path, argv: [...interpreter, path] };
  if (PYTHON_EXTENSION_PATTERN.test(path)) return { type: 'program', path, argv: [PYTHON_COMMAND, path] };
  if (isNativeExecutable(path, header)) return { type: 'program', path, argv: [path] };
  return undefined;
}

/** Whether `path` is a readable regular file. Pipes are excluded, because inspecting one would consume its data. */
export function isReadableFile(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function readHeader(path: string): Buffer {
  return readFilePrefix(path, HEADER_BYTE_COUNT).subarray(0, HEADER_BYTE_COUNT);
}

function hasDefaultExport(path: string): boolean {
  return DEFAULT_EXPORT_PATTERN.test(readFileSync(path, 'utf8'));
}

function isNativeExecutable(path: string, header: Buffer): boolean {
  return WINDOWS_EXECUTABLE_PATTERN.test(path) || EXECUTABLE_MAGIC_PATTERN.test(header.toString('hex', 0, 4));
}

/**
 * Returns the interpreter and its arguments from the `#!` line of `header`, if it has one. Parsing the line here,
 * and not in the kernel, lets a script run without execute permission, after a byte order mark, and on Windows.
 */
function parseShebang(header: string): string[] | undefined {
  const command = SHEBANG_PATTERN.exec(header)?.[1];
  if (!command) return undefined;
  const [interpreterPath, ...args] = command.trim().split(/\s+/);
  // An interpreter that is not at the stated path is looked up on `PATH`.
  const argv = [existsSync(interpreterPath) ? interpreterPath : basename(interpreterPath), ...args];
  return GENERIC_PYTHON_PATTERN.test(argv.join(' ')) ? [PYTHON_COMMAND] : argv;
}
