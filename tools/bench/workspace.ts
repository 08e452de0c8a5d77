import { spawnSync } from 'node:child_process';
import {
  closeSync,
  existsSync,
  mkdirSync,
  mkdtempDisposableSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const CLI_PATH = join(import.meta.dirname, '../../dist/cli.cjs');
const STDOUT_FILE = 'stdout';
/** Preloaded to print the peak resident set size in KiB. Worker threads print it too, before the main thread. */
const MEMORY_REPORTER_URL =
  "data:text/javascript,process.on('exit',()=>console.error('rss',process.resourceUsage().maxRSS))";
const MEMORY_REPORT_PATTERN = /rss (\d+)/g;

/** The command's arguments. A string is split at spaces. */
export type CliArguments = string | readonly string[];

export interface ResourceUsage {
  readonly seconds: number;
  readonly peakMebibytes: number;
}

/** A temporary directory in which processes are run and timed. Each method throws if its process fails. */
export class Workspace implements Disposable {
  private readonly directory = mkdtempDisposableSync(join(tmpdir(), 'battleship-bench-'));

  writeFile(relativePath: string, text: string): void {
    const path = join(this.directory.path, relativePath);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }

  hasFile(relativePath: string): boolean {
    return existsSync(join(this.directory.path, relativePath));
  }

  removeFile(relativePath: string): void {
    rmSync(join(this.directory.path, relativePath));
  }

  readFile(relativePath: string): string {
    return readFileSync(join(this.directory.path, relativePath), 'utf8');
  }

  /** Returns the output of the most recent process. */
  readStdout(): string {
    return this.readFile(STDOUT_FILE);
  }

  runCli(args: CliArguments): void {
    this.runNode([CLI_PATH, ...splitArguments(args)]);
  }

  /** Runs the command, and stores its output in the file at `relativePath`. */
  saveCliOutput(args: CliArguments, relativePath: string): void {
    this.runCli(args);
    this.writeFile(relativePath, this.readStdout());
  }

  /** Like `timeNode`, for the built command. */
  timeCli(args: CliArguments, runCount = 1): number {
    return this.timeNode([CLI_PATH, ...splitArguments(args)], runCount);
  }

  /** Returns the seconds taken by the fastest of `runCount` runs, since noise only adds time. */
  timeNode(args: readonly string[], runCount: number): number {
    return Math.min(...Array.from({ length: runCount }, () => this.runNode(args).seconds));
  }

  measureCliUsage(args: CliArguments): ResourceUsage {
    const { seconds, stderr } = this.runNode(['--import', MEMORY_REPORTER_URL, CLI_PATH, ...splitArguments(args)]);
    const lastReport = [...stderr.matchAll(MEMORY_REPORT_PATTERN)].at(-1);
    return { seconds, peakMebibytes: Number(lastReport?.[1]) / 1024 };
  }

  [Symbol.dispose](): void {
    this.directory.remove();
  }

  private runNode(args: readonly string[]): { seconds: number; stderr: string } {
    // With NODE_EXTRA_CA_CERTS, Node reads a certificate bundle at start-up, which lowers the ratio to `node -e 0`.
    const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
    const stdoutDescriptor = openSync(join(this.directory.path, STDOUT_FILE), 'w');
    const startTimeMs = performance.now();
    const { stderr, status } = spawnSync(process.execPath, args, {
      cwd: this.directory.path,
      env,
      stdio: ['ignore', stdoutDescriptor, 'pipe'],
      encoding: 'utf8',
    });
    const seconds = (performance.now() - startTimeMs) / 1000;
    closeSync(stdoutDescriptor);
    if (status !== 0) throw new Error(`"node ${args.join(' ')}" exited with status ${status}:\n${stderr}`);
    return { seconds, stderr };
  }
}

function splitArguments(args: CliArguments): readonly string[] {
  return typeof args === 'string' ? args.split(' ') : args;
}
