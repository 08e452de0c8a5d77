import { join as joinShellWords } from 'shlex';
import { assertDirectoryEmpty, type RecordOptions, recordFixture } from '../fixtures/record.ts';
import type { GamePlugin, PreparedRun } from '../runner/prepared-game.ts';
import { runGame } from '../runner/run-game.ts';
import { printGame, type TranscriptFlags } from './print-game.ts';
import { printToStderr } from './terminal.ts';

/** Plays and prints a game, and then writes it as a fixture in `directory`. Returns the game's exit code. */
export async function recordGame(directory: string, options: RecordOptions & TranscriptFlags): Promise<number> {
  assertDirectoryEmpty(directory);
  let game: PreparedRun | undefined;
  const captureGame: GamePlugin = (preparedGame) => {
    game = preparedGame;
    return preparedGame;
  };
  const result = await printGame(options, (transcriptOptions) => runGame(options, transcriptOptions, captureGame));

  const botArguments = await recordFixture(directory, options, { game, result });
  const botFlags = botArguments.flatMap((argument) => ['--bot', argument]);
  const testCommand = joinShellWords(['battleship-sim', 'test', directory, ...botFlags]);
  printToStderr(`Recorded ${result.errors.length > 0 ? 'the error' : 'the game'}. Check it with: ${testCommand}\n`);
  return result.exitCode;
}
