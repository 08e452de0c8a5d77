import { BattleshipError, collectIssues, fail, type Issue } from '../core/issue.ts';
import { writeFileAtomically } from '../fs/atomic-file.ts';
import { prepareDestination } from '../fs/destination.ts';
import { createOverwriteError, isSameFile, watchFileReads } from '../fs/overwrite-guard.ts';
import { resolvePath } from '../fs/paths.ts';
import { getGameKind } from '../games/kinds.ts';
import { BOARD_FILE_REQUIREMENT, fitsBoardFile } from '../input/config/load.ts';
import type { GameOptions } from '../input/config/option-layers.ts';
import { isBoardFile } from '../input/save-format.ts';
import { createBoardFileRecorder, createConfigRecorder, type SaveRecorder } from '../output/saves.ts';
import type { Match } from './match.ts';
import { addObserver, type GamePlugin, getRecordedSeed, type PreparedRun } from './prepared-game.ts';

/**
 * Implements `--save`. Construct it before reading any input: until it is disposed, it watches for reads of the save's
 * path, so that it can refuse to overwrite an input file.
 */
export class GameSaver implements Disposable {
  /** The `save` option as the user wrote it. */
  private readonly saveName: string;
  private readonly path: string;
  /** The `load` option, if it names the same file. That is the only input which a save may replace. */
  private readonly replacedSaveName: string | undefined;
  private readonly readWatcher: Disposable;
  private isInputFile = false;

  constructor(saveName: string, { load, folder }: GameOptions) {
    this.saveName = saveName;
    this.path = folder === undefined ? saveName : resolvePath(folder, saveName);
    const isLoadedSave = load !== undefined && isSameFile(this.path, resolvePath(folder ?? '.', load));
    this.replacedSaveName = isLoadedSave ? load : undefined;
    this.readWatcher = watchFileReads(this.path, () => {
      this.isInputFile = true;
    });
  }

  /** Records the game and writes the save when it ends. Throws a `BattleshipError` if the save cannot be written. */
  readonly plugin: GamePlugin = (game) => {
    if (this.isInputFile && this.replacedSaveName === undefined) throw createOverwriteError('save', this.saveName);
    const recorder = this.createRecorder(game);
    prepareDestination(this.path);
    return addObserver(game, {
      recordMove: recorder.recordMove,
      recordEvent: recorder.recordEvent,
      finishGame: (gameIssues, match) => {
        const issues = [...gameIssues];
        collectIssues(issues, () => {
          this.assertNoSavedMoveDropped(match);
          writeFileAtomically(this.path, recorder.renderSave(match.getResult(), getRecordedSeed(game), match.spec));
        });
        return issues;
      },
    });
  };

  [Symbol.dispose](): void {
    this.readWatcher[Symbol.dispose]();
  }

  private createRecorder({ spec, loadedGame }: PreparedRun): SaveRecorder {
    if (!isBoardFile(this.path)) return createConfigRecorder(spec, loadedGame.boardFile);
    if (!fitsBoardFile(spec)) fail('usage', BOARD_FILE_REQUIREMENT, 'Save this game to a .yaml file.');
    return createBoardFileRecorder(spec);
  }

  /** Throws if a move of the save that is being replaced was not played, because the new save would omit it. */
  private assertNoSavedMoveDropped({ firstDroppedLocation: location, spec }: Match): void {
    if (!location || location.source.name !== this.replacedSaveName) return;
    const issue: Issue = {
      code: 'save-invalid',
      message: `${this.replacedSaveName} was not overwritten, because the new save would lose its moves from here on`,
      hint: 'Correct this move, remove the flag that changed the game, or save to another file.',
      location,
    };
    throw new BattleshipError([getGameKind(spec).hasSecretMoves ? { ...issue, visibleTo: [] } : issue]);
  }
}
