// A firing order is a moves file used as a strategy: a fixed list of shots.
import { getCellAt, getCellCount } from '../../core/board.ts';
import { assertNoIssues, type Issue, type SourceFile } from '../../core/issue.ts';
import { LIMITS } from '../../core/limits.ts';
import { findOffBoardError } from '../../games/illegal-move.ts';
import type { ShotReport } from '../../games/own-board/board-state.ts';
import * as Outcome from '../../games/own-board/outcome.ts';
import type { BoardSetup, OwnBoardSpec } from '../../games/own-board/rules.ts';
import { ResponsePayload } from '../../input/moves/payload-parser.ts';
import { createScriptPart, parseScript } from '../../input/moves/script.ts';
import * as FiringState from './firing-state.ts';
import { encodeShot, getShotCell, isTorpedoShot } from './shot-encoding.ts';
import { NO_SHOT, type ShotStrategy } from './shot-strategy.ts';

/**
 * Returns the encoded shots of a moves file. Throws if a move is not a shot, names a target, is off the board, or
 * uses more torpedoes than the rules allow.
 */
export function parseFiringOrder(source: SourceFile, spec: OwnBoardSpec): number[] {
  const encodedShots: number[] = [];
  const issues: Issue[] = [];
  let torpedoCount = 0;
  for (const move of parseScript([createScriptPart(source)], spec)) {
    if (move instanceof ResponsePayload || issues.length === LIMITS.issueCount) continue;
    const { keyword, cells, torpedo, target, location } = move;
    const offBoardError = findOffBoardError(spec.board, cells);
    if (keyword !== 'shot' || target !== undefined) {
      const received = keyword === 'shot' ? 'a shot with a target player' : `the move "${keyword}"`;
      const message = `Invalid firing order: expected a cell, received ${received}`;
      const hint = 'List only cells, with T before each torpedo shot.';
      issues.push({ code: 'move-unreadable', message, hint, location });
    } else if (offBoardError) {
      issues.push({ ...offBoardError, location });
    } else if (torpedo && torpedoCount === spec.rules.torpedoes) {
      const message = `no torpedoes available: the rule "torpedoes" allows ${spec.rules.torpedoes}`;
      issues.push({ code: 'no-torpedoes', message, hint: 'Remove the T, or increase the rule "torpedoes".', location });
    } else {
      if (torpedo) torpedoCount++;
      encodedShots.push(encodeShot(getCellAt(spec.board, cells[0]), Boolean(torpedo)));
    }
  }
  assertNoIssues(issues);
  return encodedShots;
}

/**
 * Fires `encodedShots` in order. Skips cells that a sinking disclosed, and skips repeats unless the rules count them
 * (`repeatShots: waste`) or the repeat is a torpedo at a damaged ship.
 */
export class FiringOrderStrategy implements ShotStrategy {
  private readonly encodedShots: readonly number[];
  /** The `FiringState` of each cell. */
  private readonly firingStates: Uint8Array;
  private readonly countsRepeats: boolean;
  /** The cells hit since the last sinking. Their ships are certainly afloat. */
  private recentHitCells: number[] = [];
  private nextShotIndex = 0;

  constructor(encodedShots: readonly number[], { board, rules }: BoardSetup) {
    this.encodedShots = encodedShots;
    this.firingStates = new Uint8Array(getCellCount(board));
    this.countsRepeats = rules.repeatShots === 'waste';
  }

  reset(): void {
    this.firingStates.fill(FiringState.OPEN);
    this.recentHitCells = [];
    this.nextShotIndex = 0;
  }

  chooseShot(torpedoCount: number): number {
    for (; this.nextShotIndex < this.encodedShots.length; this.nextShotIndex++) {
      const listedShot = this.encodedShots[this.nextShotIndex];
      const shot = torpedoCount > 0 ? listedShot : getShotCell(listedShot);
      if (this.shouldFire(shot)) return shot;
    }
    return NO_SHOT;
  }

  recordShot({ cell, outcome, sunkCells, borderCells, recoveredCells }: Readonly<ShotReport>): void {
    const { firingStates, encodedShots, nextShotIndex } = this;
    const isListedShot = nextShotIndex < encodedShots.length && cell === getShotCell(encodedShots[nextShotIndex]);
    if (isListedShot) this.nextShotIndex++;
    firingStates[cell] = FiringState.FIRED;
    if (outcome === Outcome.HIT) this.recentHitCells.push(cell);
    if (outcome === Outcome.SUNK) {
      this.recentHitCells = [];
      for (const disclosedCell of [...sunkCells, ...borderCells]) {
        if (firingStates[disclosedCell] === FiringState.OPEN) firingStates[disclosedCell] = FiringState.DISCLOSED;
      }
    }
    for (const recoveredCell of recoveredCells) firingStates[recoveredCell] = FiringState.OPEN;
  }

  private shouldFire(shot: number): boolean {
    const cell = getShotCell(shot);
    const firingState = this.firingStates[cell];
    if (firingState === FiringState.OPEN) return true;
    if (firingState === FiringState.FIRED && this.countsRepeats) return true;
    return isTorpedoShot(shot) && this.recentHitCells.includes(cell);
  }
}
