// Finds the source files of a bot by scanning its code for imports. The code is never run.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { detectBotFile, isReadableFile, MODULE_EXTENSION_PATTERN, PYTHON_EXTENSION_PATTERN } from './bot-file.ts';
import { listExpandedFiles } from './shell-command.ts';

/** Captures the specifier of an `import`, `export ... from` or `require`. */
const JS_IMPORT_PATTERN = /\b(?:from|import|require)\s*\(?\s*['"`]([^'"`\n]+)['"`]/g;
const JS_SPECIFIER_SUFFIXES = ['', '.js', '.ts', '/index.js', '/index.ts'];
/** Captures the leading dots and the package of an optional `from` clause, and then the imported names. */
const PYTHON_IMPORT_PATTERN = /^[ \t]*(?:from[ \t]+(\.*)([\w.]*)[ \t]+)?import[ \t]*(\([^)]*\)|.*)/gm;
const SCRIPT_EXTENSION_PATTERN = /\.(py|sh)$/i;

/** Returns `entryPath` and the files that it imports, directly or indirectly, in breadth-first order. */
export function listSourceFiles(entryPath: string): string[] {
  const paths = new Set([entryPath]);
  // Iteration over a `Set` also visits the elements that are added during the loop.
  for (const path of paths) {
    for (const importedPath of listDirectImports(path, dirname(entryPath))) paths.add(importedPath);
  }
  return [...paths];
}

function listDirectImports(filePath: string, entryDirectory: string): string[] {
  const file = detectBotFile(filePath);
  if (!file) return [];
  const interpreter = file.type === 'program' ? file.argv.slice(0, -1).join(' ') : '';
  const isNativeExecutable = file.type === 'program' && interpreter === '';
  if (isNativeExecutable) return [];

  const { path } = file;
  const source = readFileSync(path, 'utf8');
  if (MODULE_EXTENSION_PATTERN.test(path) || /\bnode\b/.test(interpreter)) return listJsImports(source, path);
  if (PYTHON_EXTENSION_PATTERN.test(path) || interpreter.includes('python')) {
    return listPythonImports(source, path, entryDirectory);
  }
  return listInvokedScripts(source, path);
}

function listJsImports(source: string, importerPath: string): string[] {
  return Array.from(source.matchAll(JS_IMPORT_PATTERN))
    .flatMap(([, specifier]) => listJsCandidates(specifier, importerPath))
    .filter(isReadableFile);
}

/** Returns the paths that `specifier` may resolve to. Built-in modules and installed packages are excluded. */
function listJsCandidates(specifier: string, importerPath: string): string[] {
  if (specifier.startsWith('.') || isAbsolute(specifier)) {
    const path = resolve(dirname(importerPath), specifier);
    return [...JS_SPECIFIER_SUFFIXES.map((suffix) => path + suffix), path.replace(/js$/, 'ts')];
  }
  try {
    const path = createRequire(importerPath).resolve(specifier);
    return isAbsolute(path) && !path.includes('node_modules') ? [path] : [];
  } catch {
    return [];
  }
}

function listPythonImports(source: string, importerPath: string, entryDirectory: string): string[] {
  const candidates: string[] = [];
  for (const [, dots = '', packageName = '', nameList] of source.matchAll(PYTHON_IMPORT_PATTERN)) {
    const roots = dots ? [join(importerPath, '../'.repeat(dots.length))] : [entryDirectory, dirname(importerPath)];
    for (const name of nameList.match(/[\w.]+/g) ?? ['*']) {
      candidates.push(...roots.flatMap((root) => listPythonCandidates(root, `${packageName}.${name}`)));
    }
  }
  return candidates.filter(isReadableFile);
}

/** Returns the files under `root` that importing `a.b.c` may run: `a`, `a/b` and `a/b/c`, as modules or packages. */
function listPythonCandidates(root: string, dottedName: string): string[] {
  const segments = dottedName.split('.');
  return segments.flatMap((_, index) => {
    const path = join(root, ...segments.slice(0, index + 1));
    return [`${path}.py`, join(path, '__init__.py')];
  });
}

/** Reads each line of `source`, such as a shell wrapper, as a command, and returns the scripts that it names. */
function listInvokedScripts(source: string, scriptPath: string): string[] {
  return source
    .split('\n')
    .flatMap((line) => listExpandedFiles(line, dirname(scriptPath)))
    .filter((path) => SCRIPT_EXTENSION_PATTERN.test(path) || MODULE_EXTENSION_PATTERN.test(path));
}
