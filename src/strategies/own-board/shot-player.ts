import { getCellPoint } from '../../core/board.ts';
import { parseCell } from '../../core/coordinates.ts';
import type { Random } from '../../core/random.ts';
import type { Turn } from '../../games/game.ts';
import type { BoardSetup } from '../../games/own-board/rules.ts';
import { OutOfMovesError, type Player, type Reply } from '../strategy.ts';
import { getShotCell, isTorpedoShot } from './shot-encoding.ts';
import { ShotHistory } from './shot-history.ts';
import { NO_SHOT, type ShotStrategy } from './shot-strategy.ts';
import { recordVolleyOutcome, recordVolleyShot } from './volley-shots.ts';

/** All the built-in players of a game see the same shots, so they share one history. The first player updates it. */
const historyByGame = new WeakMap<object, ShotHistory>();

/**
 * Adapts a `ShotStrategy` to the `Player` interface. A move depends only on the recorded shots at the current target,
 * so after an undo or a change of target the strategy is reset and those shots are replayed. A replay also calls
 * `chooseShot` before every shot, which reproduces the strategy's random draws.
 */
export class ShotPlayer implements Player {
  readonly observe?: Player['observe'];
  private readonly strategy: ShotStrategy;
  private readonly setup: BoardSetup;
  private readonly name: string;
  private readonly openStream: () => Random;
  private readonly history: ShotHistory;
  /** The name of the player whose board `strategy` is tracking. */
  private target: string | undefined;
  private undoCountAtReset = 0;
  /** The number of shots at `target` whose outcomes have been replayed. */
  private resolvedShotCount = 0;
  /** Under `salvo`, the number of shots at `target` that `strategy` has been notified of, including pending ones. */
  private firedShotCount = 0;
  private replayedVolleyCount = 0;
  /** The result of `chooseShot` for the next shot, cached because the strategy allows only one call per shot. */
  private chosenShot: number | undefined;
  private torpedoCountAtChoice = 0;

  /** `gameKey` is the key of the shared history: the same object for every seat of a game, and for no other game. */
  constructor(strategy: ShotStrategy, setup: BoardSetup, name: string, openStream: () => Random, gameKey: object) {
    this.strategy = strategy;
    this.setup = setup;
    this.name = name;
    this.openStream = openStream;
    const ownsHistory = !historyByGame.has(gameKey);
    this.history = historyByGame.getOrInsertComputed(gameKey, () => new ShotHistory(setup));
    if (ownsHistory) this.observe = this.history.observe.bind(this.history) as Player['observe'];
    strategy.reset(openStream);
  }

  /** Throws `OutOfMovesError` if the strategy has no shot left. */
  move({ target, torpedoes, pending }: Turn<'own-board'>): Reply {
    const shotIndexes = this.history.getShotIndexesAt(target);
    const needsReset =
      target !== this.target ||
      this.undoCountAtReset !== this.history.undoCount ||
      this.isChosenShotStale(shotIndexes, torpedoes);
    if (needsReset) this.resetForTarget(target);
    if (pending) this.replayVolleys(shotIndexes, pending);
    else this.replayShots(shotIndexes);

    const shot = this.chooseShotOnce(torpedoes);
    if (shot === NO_SHOT) throw new OutOfMovesError();
    const { x, y } = getCellPoint(this.setup.board, getShotCell(shot));
    return { x, y, torpedo: isTorpedoShot(shot) };
  }

  /** Returns whether `chosenShot` assumed a torpedo that a script has since fired at another board. */
  private isChosenShotStale(shotIndexes: readonly number[], torpedoCount: number): boolean {
    if (this.chosenShot === undefined || torpedoCount === this.torpedoCountAtChoice) return false;
    if (this.resolvedShotCount === shotIndexes.length) return true;
    const nextShotIndex = shotIndexes[this.resolvedShotCount];
    return this.history.getTorpedoCountBefore(nextShotIndex, this.name) !== this.torpedoCountAtChoice;
  }

  private resetForTarget(target: string): void {
    this.strategy.reset(this.openStream);
    this.target = target;
    this.undoCountAtReset = this.history.undoCount;
    this.resolvedShotCount = 0;
    this.firedShotCount = 0;
    this.replayedVolleyCount = 0;
    this.chosenShot = undefined;
  }

  private chooseShotOnce(torpedoCount: number): number {
    if (this.chosenShot === undefined) {
      this.torpedoCountAtChoice = torpedoCount;
      this.chosenShot = this.strategy.chooseShot(torpedoCount);
    }
    return this.chosenShot;
  }

  /** Passes the shots that `strategy` has not yet seen to `recordShot`. */
  private replayShots(shotIndexes: readonly number[]): void {
    const { history } = this;
    for (; this.resolvedShotCount < shotIndexes.length; this.resolvedShotCount++) {
      const shotIndex = shotIndexes[this.resolvedShotCount];
      if (this.chosenShot === undefined) this.chooseShotOnce(history.getTorpedoCountBefore(shotIndex, this.name));
      this.strategy.recordShot(history.getReport(shotIndex));
      this.chosenShot = undefined;
    }
  }

  /** The `salvo` form of `replayShots`: replays the complete volleys, then the pending shots of the current one. */
  private replayVolleys(shotIndexes: readonly number[], pendingLabels: readonly string[]): void {
    const { volleyEndIndexes } = this.history;
    for (; this.replayedVolleyCount < volleyEndIndexes.length; this.replayedVolleyCount++) {
      this.replayVolley(shotIndexes, volleyEndIndexes[this.replayedVolleyCount]);
    }
    const unseenLabels = pendingLabels.slice(this.firedShotCount - this.resolvedShotCount);
    for (const label of unseenLabels) this.replayPendingShot(parseCell(this.setup.board, label));
  }

  private replayVolley(shotIndexes: readonly number[], endIndex: number): void {
    const { history, strategy } = this;
    // Past the end of `shotIndexes` each comparison is with `undefined`, which is false.
    while (shotIndexes[this.firedShotCount] < endIndex) {
      this.replayPendingShot(history.getReport(shotIndexes[this.firedShotCount]).cell);
    }
    for (; shotIndexes[this.resolvedShotCount] < endIndex; this.resolvedShotCount++) {
      recordVolleyOutcome(strategy, history.getReport(shotIndexes[this.resolvedShotCount]));
    }
  }

  private replayPendingShot(cell: number): void {
    this.chooseShotOnce(0);
    recordVolleyShot(this.strategy, cell);
    this.firedShotCount++;
    this.chosenShot = undefined;
  }
}
