// Replacements for the functions of `node:path` that remove `name/..` lexically. POSIX follows a symbolic link before
// it applies `..`, so `link/../x` is a sibling of the link's target. Use these for every path that a user supplies.
import { lstatSync, readlinkSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

/** Windows itself removes `name/..` lexically. */
const IS_WINDOWS = process.platform === 'win32';
/** The number of symbolic links that Linux follows in one path. The limit ends the traversal of a cycle. */
const MAX_LINK_COUNT = 40;

/**
 * Like `path.resolve`, but `..` after a symbolic link is the parent of the link's target. A `..` after anything other
 * than a directory is retained, so that opening the result fails as opening the original path does.
 */
export function resolvePath(...paths: string[]): string {
  if (IS_WINDOWS) return resolve(...paths);
  const rootIndex = paths.findLastIndex((path) => isAbsolute(path));
  const segments = splitSegments(rootIndex < 0 ? [process.cwd(), ...paths] : paths.slice(rootIndex));
  let resolvedPath = '/';
  for (const segment of segments) {
    const isParentStep = segment === '..' && tryStat(statSync, resolvedPath)?.isDirectory();
    resolvedPath = isParentStep ? getPhysicalParent(resolvedPath) : appendSegment(resolvedPath, segment);
  }
  return resolvedPath;
}

/** Like `path.join`, but removes `name/..` only if `name` is a directory and not a symbolic link. */
export function joinPath(...paths: string[]): string {
  return joinPathFrom('.', ...paths);
}

/** `joinPath` for `paths` that are relative to `baseDirectory`. The result is relative to it too. */
export function joinPathFrom(baseDirectory: string, ...paths: string[]): string {
  if (IS_WINDOWS) return join(...paths);
  const firstPath = paths.find((path) => path !== '') ?? '';
  let joinedPath = isAbsolute(firstPath) ? '/' : '.';
  for (const segment of splitSegments(paths)) {
    const isRemovable =
      segment === '..' &&
      !['.', '..'].includes(basename(joinedPath)) &&
      tryStat(lstatSync, resolvePath(baseDirectory, joinedPath))?.isDirectory();
    joinedPath = isRemovable ? dirname(joinedPath) : appendSegment(joinedPath, segment);
  }
  return joinedPath;
}

/** Like `path.relative`, but the result also leads to `path` if `directory` contains a symbolic link. */
export function getRelativePath(directory: string, path: string): string {
  const lexicalPath = relative(resolvePath(directory), resolvePath(path));
  if (getCanonicalPath(resolvePath(directory, lexicalPath)) === getCanonicalPath(path)) return lexicalPath;
  return relative(getCanonicalPath(directory), resolvePath(path));
}

/**
 * Like `fs.realpathSync.native`, but `path` need not exist: dangling links are followed, and the result is where a file
 * would be once its missing directories were created.
 */
export function getCanonicalPath(path: string): string {
  let linkCount = 0;
  const canonicalize = (absolutePath: string): string => {
    const parent = dirname(absolutePath);
    if (parent === absolutePath) return absolutePath;
    const entry = join(canonicalize(parent), basename(absolutePath));
    if (!isSymbolicLink(entry) || linkCount === MAX_LINK_COUNT) return entry;
    linkCount++;
    return canonicalize(resolvePath(dirname(entry), readlinkSync(entry)));
  };
  return canonicalize(resolvePath(path));
}

/** Returns whether `path` is below `directory`, either as written or once symbolic links are resolved. */
export function isInsideDirectory(directory: string, path: string): boolean {
  return [resolvePath, getCanonicalPath].some((normalize) => normalize(path).startsWith(normalize(directory) + sep));
}

function getPhysicalParent(directory: string): string {
  return dirname(isSymbolicLink(directory) ? realpathSync.native(directory) : directory);
}

function isSymbolicLink(path: string): boolean {
  return tryStat(lstatSync, path)?.isSymbolicLink() === true;
}

function splitSegments(paths: readonly string[]): string[] {
  return paths.flatMap((path) => path.split('/')).filter((segment) => segment !== '' && segment !== '.');
}

function appendSegment(path: string, segment: string): string {
  if (path === '.') return segment;
  return path === '/' ? `/${segment}` : `${path}/${segment}`;
}

/** Returns undefined on any error. The caller's own read or write of `path` reports it. */
function tryStat(stat: (path: string) => Stats, path: string): Stats | undefined {
  try {
    return stat(path);
  } catch {
    return undefined;
  }
}
