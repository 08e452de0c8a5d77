import { existsSync, lstatSync, readdirSync, readFileSync, rmSync, type Stats } from 'node:fs';
import { tryParseJson } from '../../core/json.ts';
import { writeFileAtomically } from '../../fs/atomic-file.ts';
import { wrapWriteErrors } from '../../fs/destination.ts';
import { joinPath } from '../../fs/paths.ts';

/** File operations on paths that are relative to one directory. */
export class Directory {
  readonly path: string;

  constructor(path: string) {
    this.path = path;
  }

  getPath(relativePath: string): string {
    return joinPath(this.path, relativePath);
  }

  hasFile(relativePath: string): boolean {
    return existsSync(this.getPath(relativePath));
  }

  /** Returns undefined if the file does not exist. Does not follow a symbolic link. */
  getStats(relativePath: string): Stats | undefined {
    return lstatSync(this.getPath(relativePath), { throwIfNoEntry: false });
  }

  isSymbolicLink(relativePath: string): boolean {
    return this.getStats(relativePath)?.isSymbolicLink() === true;
  }

  listFileNames(): string[] {
    return wrapWriteErrors(this.path, () => readdirSync(this.path));
  }

  /** Returns undefined if the file does not exist or is not valid JSON. */
  readJson(relativePath: string): unknown {
    if (!this.hasFile(relativePath)) return undefined;
    return tryParseJson(wrapWriteErrors(this.path, () => readFileSync(this.getPath(relativePath), 'utf8')));
  }

  /** Creates or replaces the file atomically. `content` is its text, whole or in chunks. */
  writeFile(relativePath: string, content: string | Iterable<string>): void {
    writeFileAtomically(this.getPath(relativePath), typeof content === 'string' ? [content] : content);
  }

  /** Deletes the files in order, and ignores those that do not exist. */
  removeFiles(relativePaths: readonly string[]): void {
    for (const relativePath of relativePaths) {
      wrapWriteErrors(this.path, () => rmSync(this.getPath(relativePath), { force: true }));
    }
  }
}
