import { pathToFileURL } from 'node:url';

/** The errors that Node throws when it loads CommonJS code as an ES module, or the reverse. */
const MODULE_FORMAT_ERROR_PATTERNS = [
  /^ReferenceError: (require|module|exports|__dirname|__filename) is not defined/,
  /^SyntaxError: Cannot use (import statement|'import\.meta') outside a module/,
  /^SyntaxError: Unexpected token 'export'$/,
  /^SyntaxError: await is only valid in async functions and the top level bodies of modules/,
];
/** The codes with which `require` rejects a file that jiti can compile. */
const UNSUPPORTED_SYNTAX_CODES = ['ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX', 'ERR_UNSUPPORTED_NODE_MODULES_TYPE_STRIPPING'];

interface LoadError extends NodeJS.ErrnoException {
  readonly requireStack?: readonly string[];
}

/**
 * Returns the default export of the module at `path`. CommonJS may set `module.exports` or `exports.default`. Throws if
 * the module fails to load, or if that export is not a function.
 */
export async function importDefaultFunction<DefaultFunction>(path: string): Promise<DefaultFunction> {
  const { default: defaultExport } = await importModule(path);
  if (typeof defaultExport === 'function') return defaultExport as DefaultFunction;
  const nestedExport = (defaultExport as { default?: unknown } | undefined)?.default;
  if (typeof nestedExport === 'function') return nestedExport as DefaultFunction;
  throw new TypeError('the default export is not a function (a program needs a #! line)');
}

/**
 * Imports `path` with Node, or with jiti if Node cannot load it: for a TypeScript enum, an import without an extension,
 * or a package of the other module type. jiti is the fallback because it takes 0.1 s to start. An error that the
 * module's own code throws is not retried, since that would repeat its side effects.
 */
async function importModule(path: string): Promise<{ default?: unknown }> {
  const url = pathToFileURL(path).href;
  if (await canLinkModule(url)) {
    try {
      return await import(url);
    } catch (error) {
      const canRetry = error instanceof Error && (await isLoaderLimitation(error));
      if (!canRetry) throw error;
    }
  }
  return (await createJitiLoader(path)).import(path);
}

/**
 * Whether Node can resolve, parse and link the static imports of `url`. None of its code runs: Node links the whole
 * graph before it evaluates the first import, and that import throws.
 */
async function canLinkModule(url: string): Promise<boolean> {
  // The sentinel throws an object, because Node prints a source line to stderr when a module throws a primitive.
  const sentinelUrl = toDataUrl('throw Object.assign(new Error(), { isLinked: true });');
  const probeUrl = toDataUrl(`import ${JSON.stringify(sentinelUrl)}; import ${JSON.stringify(url)};`);
  const error: { isLinked?: boolean } | undefined = await import(probeUrl).catch((rejection: unknown) => rejection);
  return error?.isLinked === true;
}

function toDataUrl(source: string): string {
  return `data:text/javascript,${encodeURIComponent(source)}`;
}

/** Whether `error`, thrown during evaluation, is one that loading with jiti avoids. */
async function isLoaderLimitation(error: LoadError): Promise<boolean> {
  if (UNSUPPORTED_SYNTAX_CODES.includes(error.code ?? '')) return true;
  if (MODULE_FORMAT_ERROR_PATTERNS.some((pattern) => pattern.test(String(error)))) return true;
  // Unlike `require`, jiti resolves `./helper` to `./helper.ts`.
  const specifier = /^Cannot find module '(.+)'/.exec(error.message)?.[1];
  const parentPath = error.requireStack?.[0];
  if (specifier === undefined || parentPath === undefined) return false;
  return (await createJitiLoader(parentPath)).esmResolve(specifier, { try: true }) !== undefined;
}

async function createJitiLoader(parentPath: string): Promise<import('jiti').Jiti> {
  const { createJiti } = await import('jiti');
  return createJiti(parentPath, { fsCache: false });
}
