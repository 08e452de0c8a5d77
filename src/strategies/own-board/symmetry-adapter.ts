import { type Board, getCellAt, getCellCount, getCellPoint } from '../../core/board.ts';
import type { Random } from '../../core/random.ts';
import { NO_CELLS, type ShotReport } from '../../games/own-board/board-state.ts';
import * as Outcome from '../../games/own-board/outcome.ts';
import { createOutcomeReport } from '../../games/own-board/shot-events.ts';
import { encodeShot, getShotCell, isTorpedoShot } from './shot-encoding.ts';
import { NO_SHOT, type ShotStrategy } from './shot-strategy.ts';

// A symmetry of the board is a combination of these flags. Only a square board can be transposed.
const FLIP_X = 1;
const FLIP_Y = 2;
const TRANSPOSE = 4;
const RECTANGLE_SYMMETRY_COUNT = 4;
const SQUARE_SYMMETRY_COUNT = 8;

/** One symmetry as a permutation of the cells, and its inverse. */
interface CellMapping {
  readonly toBoardCell: Uint16Array;
  readonly toStrategyCell: Uint16Array;
}

/**
 * Maps the shots of a strategy through a random symmetry of the board, drawn for each game. An opponent who places
 * their own fleet then cannot exploit a deterministic strategy with one fixed layout.
 */
export class SymmetryAdapter implements ShotStrategy {
  /** Callers test for the presence of this method, so the adapter has it only if `strategy` does. */
  readonly recordPendingShot?: (cell: number) => void;
  private readonly strategy: ShotStrategy;
  private readonly board: Board;
  private readonly symmetryCount: number;
  private readonly mappingBySymmetry: CellMapping[] = [];
  private mapping!: CellMapping;
  /** Overwritten for each shot, to avoid allocation. */
  private readonly mappedReport = createOutcomeReport(0, Outcome.MISS);

  constructor(strategy: ShotStrategy, board: Board) {
    this.strategy = strategy;
    this.board = board;
    this.symmetryCount = board.rows === board.columns ? SQUARE_SYMMETRY_COUNT : RECTANGLE_SYMMETRY_COUNT;
    if (strategy.recordPendingShot) {
      this.recordPendingShot = (cell) => strategy.recordPendingShot?.(this.mapping.toStrategyCell[cell]);
    }
  }

  reset(openStream: () => Random): void {
    const random = openStream();
    const symmetry = random.nextIntBelow(this.symmetryCount);
    this.mappingBySymmetry[symmetry] ??= createCellMapping(this.board, symmetry);
    this.mapping = this.mappingBySymmetry[symmetry];
    this.strategy.reset(() => random);
  }

  chooseShot(torpedoCount: number): number {
    const shot = this.strategy.chooseShot(torpedoCount);
    return shot === NO_SHOT ? NO_SHOT : encodeShot(this.mapping.toBoardCell[getShotCell(shot)], isTorpedoShot(shot));
  }

  recordShot(report: Readonly<ShotReport>): void {
    const { mappedReport } = this;
    mappedReport.cell = this.mapping.toStrategyCell[report.cell];
    mappedReport.outcome = report.outcome;
    mappedReport.typeIndex = report.typeIndex;
    mappedReport.recoveredCells = this.mapToStrategyCells(report.recoveredCells);
    if (report.outcome === Outcome.SUNK) {
      mappedReport.sunkCells = this.mapToStrategyCells(report.sunkCells);
      mappedReport.borderCells = this.mapToStrategyCells(report.borderCells);
    }
    this.strategy.recordShot(mappedReport);
  }

  private mapToStrategyCells(cells: readonly number[]): readonly number[] {
    if (cells.length === 0) return NO_CELLS;
    return cells.map((cell) => this.mapping.toStrategyCell[cell]).sort((a, b) => a - b);
  }
}

function createCellMapping(board: Board, symmetry: number): CellMapping {
  const toBoardCell = new Uint16Array(getCellCount(board));
  const toStrategyCell = new Uint16Array(getCellCount(board));
  for (let cell = 0; cell < toBoardCell.length; cell++) {
    toBoardCell[cell] = applySymmetry(board, symmetry, cell);
    toStrategyCell[toBoardCell[cell]] = cell;
  }
  return { toBoardCell, toStrategyCell };
}

function applySymmetry(board: Board, symmetry: number, cell: number): number {
  const point = getCellPoint(board, cell);
  const x = symmetry & FLIP_X ? board.columns - 1 - point.x : point.x;
  const y = symmetry & FLIP_Y ? board.rows - 1 - point.y : point.y;
  return getCellAt(board, symmetry & TRANSPOSE ? { x: y, y: x } : { x, y });
}
