// Builds the command, the library and the pages' assets into dist/. `tsc` then adds the library's declarations.
import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { type BuildOptions, build } from 'esbuild';
import { renderLicenses } from './tools/build/licenses.ts';
import { precompilePlugin } from './tools/build/precompile.ts';

const NODE_OPTIONS: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node26',
  format: 'esm',
  splitting: true,
  // `packagePath` requires every chunk to be directly in this directory.
  outdir: 'dist',
  sourcemap: true,
  sourcesContent: false,
  plugins: [precompilePlugin],
};

/** Builds the command with its worker thread and the hosts of modules. Dependencies are bundled, to reduce start-up time. */
async function buildCommand(): Promise<void> {
  const { metafile } = await build({
    ...NODE_OPTIONS,
    entryPoints: {
      command: 'src/cli/main.ts',
      worker: 'src/compare/play/worker.ts',
      'bot-host': 'src/bot-host.ts',
      'engine-host': 'src/engine-host.ts',
    },
    minify: true,
    metafile: true,
    alias: {
      // The same parser as ES modules, which can be tree-shaken, and without the LOG_TOKENS and LOG_STREAM output.
      yaml: './node_modules/yaml/browser/index.js',
      'string-width': './tools/build/string-width.cjs',
    },
    // jiti loads its compiler by a path relative to its own package.
    external: ['jiti'],
    // The bundled CommonJS packages load Node's built-in modules with `require`, which ES modules lack.
    banner: { js: 'const require = process.getBuiltinModule;' },
  });
  writeFileSync('dist/THIRD-PARTY-LICENSES.txt', renderLicenses(metafile));
  copyFileSync('tools/build/launcher.cjs', 'dist/cli.cjs');
}

/** Builds the library. Dependencies stay external, so that its users' audits and updates apply to them. */
async function buildLibrary(): Promise<void> {
  await build({
    ...NODE_OPTIONS,
    entryPoints: ['src/index.ts'],
    chunkNames: 'library-[name]-[hash]',
    packages: 'external',
    // Inlines numeric constants into the hot loops.
    minifySyntax: true,
    // The precompiled validators load ajv's runtime helpers with `require`.
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  });
}

/** Builds the script and the style sheets that are inlined into each HTML page. */
async function buildPages(): Promise<void> {
  await build({
    entryPoints: [
      { in: 'src/pages/replay/main.ts', out: 'replay' },
      { in: 'src/pages/styles/replay.css', out: 'replay' },
      { in: 'src/pages/styles/report.css', out: 'report' },
    ],
    outdir: 'dist/pages',
    bundle: true,
    minify: true,
  });
}

rmSync('dist', { recursive: true, force: true });
await Promise.all([buildCommand(), buildLibrary(), buildPages()]);
