// Formats an unexpected exception for a bug report.
import { existsSync, readFileSync } from 'node:fs';
import { SourceMap, type SourceOrigin } from 'node:module';
import { fileURLToPath } from 'node:url';
import { readPackageVersion, resolvePackagePath } from '../package.ts';

/** Matches `FILE:LINE:COLUMN` at the end of a stack frame, where FILE is an absolute path or a `file:` URL. */
const FRAME_LOCATION_PATTERN = /(?<=^ +at (?:.*? \(|async )?)((?:file:|\/|[A-Z]:).*):(\d+):(\d+)(?=\)?$)/gm;

/** Returns the source-mapped stack trace of `error`, followed by the versions of this package and of Node. */
export function describeInternalError(error: unknown): string {
  const stack = error instanceof Error && error.stack ? error.stack : String(error);
  return (
    `error[internal]: ${stack.replace(FRAME_LOCATION_PATTERN, mapToSourceLocation)}\n` +
    `  This is a bug in battleship-sim ${readPackageVersion()}, on Node ${process.versions.node}. Please report it.\n`
  );
}

/**
 * Converts a location in one of this package's bundles to its source location, and returns any other unchanged.
 * Node's `--enable-source-maps` is not used, because it reads the maps at every start-up.
 */
function mapToSourceLocation(frameLocation: string, file: string, line: string, column: string): string {
  const bundlePath = file.startsWith('file:') ? fileURLToPath(file) : file;
  const mapPath = `${bundlePath}.map`;
  if (!mapPath.startsWith(resolvePackagePath('dist/')) || !existsSync(mapPath)) return frameLocation;
  const sourceMap = new SourceMap(JSON.parse(readFileSync(mapPath, 'utf8')));
  const origin: Partial<SourceOrigin> = sourceMap.findOrigin(Number(line), Number(column));
  if (!origin.fileName) return frameLocation;
  // The map's paths are relative to dist/. Without the leading `../` they are relative to the package root.
  return `${origin.fileName.replace('../', '')}:${origin.lineNumber}:${origin.columnNumber}`;
}
