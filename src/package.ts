// Locates and reads the files that ship with this package.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Returns an absolute path. This relies on the module being one level below the package root, in `src/` or `dist/`. */
export function resolvePackagePath(relativePath: string): string {
  return fileURLToPath(new URL(`../${relativePath}`, import.meta.url));
}

export function readPackageFile(relativePath: string): string {
  return readFileSync(resolvePackagePath(relativePath), 'utf8');
}

export function readPackageVersion(): string {
  return JSON.parse(readPackageFile('package.json')).version;
}
