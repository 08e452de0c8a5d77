// Samples layouts from the exactly uniform distribution by rejection sampling. In each attempt every ship draws a
// placement uniformly from its table, and any conflict rejects the whole attempt. Redrawing only the conflicting ship
// would be faster, but biased.
//
// One-cell ships come last and use a tighter envelope. A uniform draw of one would be accepted with probability
// `openCellCount / cellCount`. Here it is accepted with probability `openCellCount / maxOpenCellCount`, and then takes
// a uniformly random open cell. `maxOpenCellCount` does not depend on the placements drawn, so the probability of
// every layout grows by the same factor: the distribution stays uniform, and dense boards need far fewer attempts.
import { getPaddedLength } from '../padded-grid.ts';
import type { Random } from '../random.ts';
import { BOTH_AXES, getOverlappingAxes, UNIT_MARGIN } from './packed-point.ts';
import { getMaxOpenCellCount, type PlacementProblem } from './placement-problem.ts';
import { getBlockedOffsets, type PlacementTable } from './placement-table.ts';
import * as ShipRecord from './ship-record.ts';

/** `generation` restarts here, before it could overflow an `Int32Array` entry. */
const MAX_GENERATION = 2 ** 30;

export class RejectionSampler {
  /** The table of each ship with more than one cell. These ships precede the one-cell ships in `problem.sizes`. */
  private readonly multiCellTables: PlacementTable[];
  private readonly oneCellTable: PlacementTable | undefined;
  /** For each ship, an upper bound on the number of open cells after the preceding ships are placed. */
  private readonly maxOpenCellCounts: number[];
  /** The distance, as a packed point, within which two ships are in contact. */
  private readonly contactMargin: number;
  private readonly isDiagonalContactAllowed: boolean;
  /** The packed start point and end point of every placement in each distinct table of `multiCellTables`. */
  private readonly endpoints: Int32Array;
  /** One `ShipRecord` for each multi-cell ship. */
  private readonly shipRecords: Int32Array;
  /** By padded index. A cell is blocked if its entry equals `generation`, so a new attempt need not clear the array. */
  private readonly blockedGenerations: Int32Array;
  /** By padded index: 1 for a cell of the board, 0 for padding. Filled only if the fleet has one-cell ships. */
  private readonly boardMask: Int32Array;
  private generation = 0;

  /** `tables` is the result of `buildPlacementTables(problem)`. */
  constructor(problem: PlacementProblem, tables: readonly PlacementTable[]) {
    const { board, sizes, touching } = problem;
    this.multiCellTables = tables.filter(({ size }) => size > 1);
    this.oneCellTable = tables.find(({ size }) => size === 1);
    this.maxOpenCellCounts = sizes.map((_, ship) => getMaxOpenCellCount(problem, sizes.slice(0, ship)));
    this.contactMargin = touching === 'allowed' ? 0 : UNIT_MARGIN;
    this.isDiagonalContactAllowed = touching === 'corners';
    const { endpoints, shipRecords } = flattenTables(this.multiCellTables);
    this.endpoints = endpoints;
    this.shipRecords = shipRecords;
    this.blockedGenerations = new Int32Array(getPaddedLength(board));
    this.boardMask = new Int32Array(getPaddedLength(board));
    for (const paddedIndex of this.oneCellTable?.firstPaddedIndexes ?? []) this.boardMask[paddedIndex] = 1;
  }

  /**
   * Writes a legal layout to `placements`, in the order of `problem.sizes`. Returns the number of attempts used, or 0
   * if all `maxAttemptCount` attempts were rejected.
   */
  readonly samplePlacements = (placements: Int32Array, random: Random, maxAttemptCount: number): number => {
    const { multiCellTables } = this;
    for (let attempt = 1; attempt <= maxAttemptCount; attempt++) {
      if (!this.drawMultiCellShips(random)) continue;
      if (this.oneCellTable && !this.drawOneCellShips(this.oneCellTable, placements, random)) continue;
      for (let ship = 0; ship < multiCellTables.length; ship++) {
        placements[ship] = multiCellTables[ship].placements[this.getPlacementIndex(ship)];
      }
      return attempt;
    }
    return 0;
  };

  /** Draws a placement into each record of `shipRecords`. Returns false at the first conflict. */
  private drawMultiCellShips(random: Random): boolean {
    const { endpoints, shipRecords, contactMargin } = this;
    for (let record = 0; record < shipRecords.length; record += ShipRecord.FIELD_COUNT) {
      const placementIndex = random.nextIntBelow(shipRecords[record + ShipRecord.PLACEMENT_COUNT]);
      const endpointIndex = shipRecords[record + ShipRecord.ENDPOINTS_OFFSET] + 2 * placementIndex;
      const start = endpoints[endpointIndex];
      const end = endpoints[endpointIndex + 1];
      for (let earlierRecord = 0; earlierRecord < record; earlierRecord += ShipRecord.FIELD_COUNT) {
        const earlierStart = shipRecords[earlierRecord + ShipRecord.START_POINT];
        const earlierEnd = shipRecords[earlierRecord + ShipRecord.END_POINT];
        if (getOverlappingAxes(start, end, earlierStart, earlierEnd, contactMargin) !== BOTH_AXES) continue;
        if (!this.isDiagonalContactAllowed) return false;
        // The contact is only diagonal if the ships share neither a row nor a column.
        if (getOverlappingAxes(start, end, earlierStart, earlierEnd, 0) !== 0) return false;
      }
      shipRecords[record + ShipRecord.START_POINT] = start;
      shipRecords[record + ShipRecord.END_POINT] = end;
      shipRecords[record + ShipRecord.PLACEMENT_INDEX] = placementIndex;
    }
    return true;
  }

  /** Draws the one-cell ships into `placements`, around the multi-cell ships. Returns false to reject the attempt. */
  private drawOneCellShips(table: PlacementTable, placements: Int32Array, random: Random): boolean {
    const { multiCellTables, blockedGenerations } = this;
    const generation = this.startGeneration();
    const cellCount = table.placements.length;
    let openCellCount = cellCount;
    for (let ship = 0; ship < multiCellTables.length; ship++) {
      openCellCount -= this.blockCells(multiCellTables[ship], this.getPlacementIndex(ship));
    }
    for (let ship = multiCellTables.length; ship < placements.length; ship++) {
      if (openCellCount === 0 || random.nextIntBelow(this.maxOpenCellCounts[ship]) >= openCellCount) return false;
      let placementIndex: number;
      do {
        placementIndex = random.nextIntBelow(cellCount);
      } while (blockedGenerations[table.firstPaddedIndexes[placementIndex]] === generation);
      openCellCount -= this.blockCells(table, placementIndex);
      placements[ship] = table.placements[placementIndex];
    }
    return true;
  }

  private getPlacementIndex(ship: number): number {
    return this.shipRecords[ship * ShipRecord.FIELD_COUNT + ShipRecord.PLACEMENT_INDEX];
  }

  /** Unblocks all cells, and returns the new `generation`. */
  private startGeneration(): number {
    if (this.generation === MAX_GENERATION) {
      this.blockedGenerations.fill(0);
      this.generation = 0;
    }
    return ++this.generation;
  }

  /** Blocks the cells of a placement and its clearance. Returns how many cells of the board were newly blocked. */
  private blockCells(table: PlacementTable, placementIndex: number): number {
    const { blockedGenerations, generation, boardMask } = this;
    const offsets = getBlockedOffsets(table, table.placements[placementIndex]);
    let blockedCount = 0;
    for (let index = 0; index < offsets.length; index++) {
      const paddedIndex = table.firstPaddedIndexes[placementIndex] + offsets[index];
      blockedCount += boardMask[paddedIndex] & Number(blockedGenerations[paddedIndex] !== generation);
      blockedGenerations[paddedIndex] = generation;
    }
    return blockedCount;
  }
}

/** Copies what the inner loop needs from `tables` into two flat arrays. */
function flattenTables(tables: readonly PlacementTable[]): { endpoints: Int32Array; shipRecords: Int32Array } {
  const endpoints: number[] = [];
  const appendEndpoints = ({ packedStartPoints, packedEndPoints }: PlacementTable): number => {
    const offset = endpoints.length;
    for (const [index, start] of packedStartPoints.entries()) endpoints.push(start, packedEndPoints[index]);
    return offset;
  };
  const offsetByTable = new Map<PlacementTable, number>();
  const shipRecords = new Int32Array(tables.length * ShipRecord.FIELD_COUNT);
  for (const [ship, table] of tables.entries()) {
    const record = ship * ShipRecord.FIELD_COUNT;
    shipRecords[record + ShipRecord.PLACEMENT_COUNT] = table.placements.length;
    shipRecords[record + ShipRecord.ENDPOINTS_OFFSET] = offsetByTable.getOrInsertComputed(table, appendEndpoints);
  }
  return { endpoints: Int32Array.from(endpoints), shipRecords };
}
