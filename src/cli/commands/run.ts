import { fail, type SourceFile } from '../../core/issue.ts';
import { decodeSource, readSource } from '../../fs/read-source.ts';
import { SCRIPT_SIZE_LIMIT } from '../../input/moves/script.ts';
import { runGame } from '../../runner/run-game.ts';
import type { CommandOptions } from '../flags.ts';
import { assertNotNamedInput, guardAgainstOverwrite } from '../output-guard.ts';
import { printGame } from '../print-game.ts';
import { printNote } from '../terminal.ts';

export default async function run(options: CommandOptions<'run'>): Promise<number> {
  guardOutputFiles(options);
  // The transcript is buffered, so a note that is printed at once would precede it on a terminal.
  const notes: string[] = [];
  const exitCode = await playOrRecord(options, (note) => notes.push(note));
  for (const note of notes) printNote(note);
  return exitCode;
}

/** Returns the exit code of the game. */
async function playOrRecord(options: CommandOptions<'run'>, onNote: (note: string) => void): Promise<number> {
  const { movesFiles: scriptPaths = [], positionalArgs: moves, ...flags } = options;
  if (flags.record !== undefined) {
    const { recordGame } = await import('../record-game.ts');
    return recordGame(flags.record, { ...flags, moves, onNote, movesFiles: await readScripts(scriptPaths) });
  }
  // The scripts are read inside the task, so that an unreadable one is reported in the transcript.
  const { exitCode } = await printGame(flags, async (transcriptOptions) =>
    runGame({ ...flags, moves, onNote, movesFiles: await readScripts(scriptPaths) }, transcriptOptions),
  );
  return exitCode;
}

/** Throws a `BattleshipError` if `--save` or `--output` is a file that another flag names. */
function guardOutputFiles(options: CommandOptions<'run'>): void {
  const { movesFiles = [], strategy, bot, config, load, save, output } = options;
  if (save === '-') fail('usage', '--save cannot write to stdout', 'Name a file, as in --save game.yaml.');
  const scriptPaths = movesFiles.map((path) => (path === '-' ? '/dev/stdin' : path));
  const moveSources = [scriptPaths, strategy, bot].flat();
  // `GameSaver` guards the config files, because `--save` may replace the one that `--load` names.
  if (save !== undefined) assertNotNamedInput('save', save, moveSources);
  guardAgainstOverwrite('output', output, [moveSources, config, load, save].flat());
}

/** Reads the file at each of `paths`, where `-` is stdin. */
async function readScripts(paths: readonly string[]): Promise<SourceFile[]> {
  const stdin = paths.includes('-') ? await readStdin() : undefined;
  return paths.map((path) => (stdin && path === '-' ? stdin : readSource(path, SCRIPT_SIZE_LIMIT)));
}

/** Stops reading at the size limit, which `decodeSource` then reports, since a pipe may never end. */
async function readStdin(): Promise<SourceFile> {
  const chunks: Buffer[] = [];
  let byteCount = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    byteCount += chunk.length;
    if (byteCount > SCRIPT_SIZE_LIMIT.maxBytes) break;
  }
  return decodeSource('stdin', Buffer.concat(chunks), SCRIPT_SIZE_LIMIT);
}
