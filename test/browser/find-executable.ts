import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * Returns the path in the environment variable `variableName`, or else the path of one of `commands` on `PATH`. Throws
 * if there is neither.
 */
export function findExecutable(variableName, commands) {
  const candidatePaths = process.env.PATH.split(delimiter).flatMap((directory) =>
    commands.map((command) => join(directory, command)),
  );
  const executablePath = process.env[variableName] ?? candidatePaths.find((path) => existsSync(path));
  if (!executablePath) {
    throw new Error(
      `${commands.join(' or ')} not found: add it to PATH, or set ${variableName} to its executable path`,
    );
  }
  return executablePath;
}
