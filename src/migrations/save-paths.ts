// A save of version 0.1.0 or 0.2.0 refers to a firing order by a path in which `..` is meant lexically, even if the
// save's directory is a symbolic link. Current paths apply `..` to the link's target.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { resolvePath } from '../fs/paths.ts';

/**
 * Resolves `strategyPath` lexically from the directory of `savePath`. Returns the result, which like `savePath` is
 * relative to `baseDirectory`, or undefined if no save would contain `strategyPath` or the file does not exist.
 */
export function findLegacyStrategyPath(
  baseDirectory: string,
  savePath: string,
  strategyPath: string,
): string | undefined {
  if (!strategyPath.startsWith('./../')) return undefined;
  const lexicalPath = join(dirname(savePath), strategyPath);
  return existsSync(resolvePath(baseDirectory, lexicalPath)) ? lexicalPath : undefined;
}
