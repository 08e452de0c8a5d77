// Writes the games that a run keeps under games/, each as a save and as an HTML replay page.
import { readFileSync } from 'node:fs';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { writeFileAtomically } from '../../fs/atomic-file.ts';
import { wrapWriteErrors } from '../../fs/destination.ts';
import { getReplayPath } from '../comparison.ts';
import type { Manifest } from '../plan/manifest.ts';
import type { SavedGame } from '../score/kept-game-selector.ts';
import type { Directory } from './directory.ts';
import { renderKeptGamePage } from './kept-game-page.ts';
import { assertNoForeignFiles, listKeptGamePaths, SUMMARY_FILE } from './owned-files.ts';

/**
 * Writes `games`, and deletes the other kept games that the previous summary.json lists. Returns the save paths of the
 * games that are too long for a page. Throws before writing anything if a game would overwrite a file that no run owns.
 */
export async function replaceKeptGames(
  directory: Directory,
  games: readonly SavedGame[],
  manifest: Manifest,
  signal?: AbortSignal,
): Promise<Set<string>> {
  const previousPaths = listKeptGamePaths(directory.readJson(SUMMARY_FILE));
  const foreignPaths = wrapWriteErrors(directory.getPath('games'), () =>
    games.flatMap((game) => listForeignPaths(directory, game, previousPaths)),
  );
  const hint = 'Move or rename those files, then repeat the command (compare needs --resume). No game is lost.';
  assertNoForeignFiles(directory, foreignPaths, hint);

  const newPaths = games.flatMap(listGamePaths).filter((path) => !directory.hasFile(path));
  const writtenPaths = new Set<string>();
  const savePathsWithoutPage = new Set<string>();
  try {
    for (const game of games) {
      const { keptGame, recording } = game;
      directory.writeFile(keptGame.file, recording.saveText);
      writtenPaths.add(keptGame.file);
      const pageChunks = await renderKeptGamePage(directory, game, manifest);
      if (pageChunks) {
        writeFileAtomically(directory.getPath(getReplayPath(keptGame)), pageChunks);
        writtenPaths.add(getReplayPath(keptGame));
      } else {
        savePathsWithoutPage.add(keptGame.file);
      }
      await yieldToEventLoop(undefined, { signal });
    }
  } catch (error) {
    // No summary.json lists these files yet, so a later run could not delete them.
    directory.removeFiles(newPaths.filter((path) => directory.hasFile(path)));
    throw error;
  }
  directory.removeFiles(previousPaths.filter((path) => !writtenPaths.has(path)));
  return savePathsWithoutPage;
}

function listGamePaths({ keptGame }: SavedGame): string[] {
  return [keptGame.file, getReplayPath(keptGame)];
}

/**
 * Returns the paths of `game` that exist but belong to no run. A regular file belongs to a run if it is in `ownedPaths`,
 * or if the game's existing save equals the new one, as it does when a run was killed before it wrote summary.json.
 */
function listForeignPaths(directory: Directory, game: SavedGame, ownedPaths: readonly string[]): string[] {
  const { file } = game.keptGame;
  const hasIdenticalSave =
    directory.getStats(file)?.isFile() && readFileSync(directory.getPath(file), 'utf8') === game.recording.saveText;
  return listGamePaths(game).filter((path) => {
    const stats = directory.getStats(path);
    if (!stats) return false;
    const isOwned = stats.isFile() && (hasIdenticalSave || ownedPaths.includes(path));
    return !isOwned;
  });
}
