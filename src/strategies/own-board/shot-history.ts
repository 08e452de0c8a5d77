import { parseCell } from '../../core/coordinates.ts';
import type { EventForKind } from '../../games/events.ts';
import { type ShotReport, UNKNOWN_TYPE } from '../../games/own-board/board-state.ts';
import type { OwnBoardShotEvent } from '../../games/own-board/events.ts';
import * as Outcome from '../../games/own-board/outcome.ts';
import type { BoardSetup } from '../../games/own-board/rules.ts';
import { convertEventToReport, createOutcomeReport } from '../../games/own-board/shot-events.ts';

// The bit fields of a packed report, from the lowest: the cell, the outcome and the ship type.
const CELL_MASK = 0xffff;
const OUTCOME_SHIFT = 16;
const OUTCOME_MASK = 0b11;
const TYPE_SHIFT = 18;

/** The public record of a game's counted shots, excluding undone ones. A `shotIndex` is a position in this record. */
export class ShotHistory {
  undoCount = 0;
  /** Under `salvo`, the exclusive end `shotIndex` of each complete volley. */
  readonly volleyEndIndexes: number[] = [];
  private readonly setup: BoardSetup;
  /** A report without cell lists is packed into a number, a tenth of an object's size: a game can have millions. */
  private readonly reports: (number | ShotReport)[] = [];
  private readonly shotIndexesByTarget = new Map<string, number[]>();
  private readonly torpedoShotIndexesByPlayer = new Map<string, number[]>();

  constructor(setup: BoardSetup) {
    this.setup = setup;
  }

  observe(event: EventForKind<'own-board'>): void {
    switch (event.type) {
      case 'loaded':
        for (const shotEvent of event.marks) this.addShot(shotEvent);
        this.volleyEndIndexes.push(this.reports.length);
        break;
      case 'shot':
        if (event.counted !== false) this.addShot(event);
        break;
      case 'volley':
        this.volleyEndIndexes.push(this.reports.length);
        break;
      case 'recovered':
        this.addRecoveryToLastShot(event.cells);
        break;
      case 'undo':
        this.undoLastShot(event.shooter, event.target);
        break;
    }
  }

  /** Returns the indexes of the shots at the board of the player named `target`, ascending. */
  getShotIndexesAt(target: string): readonly number[] {
    return getOrCreateList(this.shotIndexesByTarget, target);
  }

  getReport(shotIndex: number): ShotReport {
    const report = this.reports[shotIndex];
    return typeof report === 'number' ? unpackReport(report) : report;
  }

  /** Returns the number of unused torpedoes that `player` had just before the shot at `shotIndex`. */
  getTorpedoCountBefore(shotIndex: number, player: string): number {
    const torpedoShotIndexes = getOrCreateList(this.torpedoShotIndexesByPlayer, player);
    const usedCount = torpedoShotIndexes.findLastIndex((torpedoShotIndex) => torpedoShotIndex < shotIndex) + 1;
    return this.setup.rules.torpedoes - usedCount;
  }

  private addShot(event: OwnBoardShotEvent): void {
    const report = convertEventToReport(this.setup, event);
    const shotIndex = this.reports.length;
    this.reports.push(report.outcome === Outcome.SUNK ? report : packReport(report));
    getOrCreateList(this.shotIndexesByTarget, event.target).push(shotIndex);
    if (event.torpedo) getOrCreateList(this.torpedoShotIndexesByPlayer, event.player).push(shotIndex);
  }

  private addRecoveryToLastShot(cellLabels: readonly string[]): void {
    const shotIndex = this.reports.length - 1;
    const recoveredCells = cellLabels.map((label) => parseCell(this.setup.board, label));
    this.reports[shotIndex] = { ...this.getReport(shotIndex), recoveredCells };
  }

  private undoLastShot(shooter: string, target: string): void {
    const { reports, volleyEndIndexes } = this;
    this.undoCount++;
    reports.pop();
    getOrCreateList(this.shotIndexesByTarget, target).pop();
    const torpedoShotIndexes = getOrCreateList(this.torpedoShotIndexesByPlayer, shooter);
    if (torpedoShotIndexes.at(-1) === reports.length) torpedoShotIndexes.pop();
    volleyEndIndexes.length = volleyEndIndexes.findLastIndex((endIndex) => endIndex <= reports.length) + 1;
  }
}

function packReport({ cell, outcome, typeIndex }: ShotReport): number {
  return ((typeIndex - UNKNOWN_TYPE) << TYPE_SHIFT) | (outcome << OUTCOME_SHIFT) | cell;
}

function unpackReport(packedReport: number): ShotReport {
  const outcome = ((packedReport >> OUTCOME_SHIFT) & OUTCOME_MASK) as Outcome.Code;
  const report = createOutcomeReport(packedReport & CELL_MASK, outcome);
  report.typeIndex = (packedReport >> TYPE_SHIFT) + UNKNOWN_TYPE;
  return report;
}

function getOrCreateList(listsByPlayer: Map<string, number[]>, player: string): number[] {
  return listsByPlayer.getOrInsertComputed(player, () => []);
}
