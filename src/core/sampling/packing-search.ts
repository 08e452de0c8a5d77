// Finds one layout of a fleet that is too dense for rejection sampling, by depth-first backtracking over the boxes
// that placement-problem.ts defines. The search visits the cells of the extended board in row-major order. Each
// uncovered cell either becomes the top left corner of a box or stays empty, and a branch is pruned when its empty
// cells exceed the spare area.
//
// The budget is counted in steps and not in time, so results are the same on every machine. The layout that a seed
// produces depends on exactly where `remainingStepCount` is decremented.
import { encodePlacement } from '../layout.ts';
import type { Random } from '../random.ts';
import { getBoxMargin, getSpareArea, type PlacementProblem } from './placement-problem.ts';

/** The box of a ship of one size in one orientation. */
interface Box {
  readonly size: number;
  readonly isVertical: boolean;
  readonly width: number;
  readonly height: number;
}

type Orientation = 'horizontal' | 'vertical';

/** `infeasible` means that the search was exhaustive, which proves that no layout exists. */
export type PackingResult = 'found' | 'infeasible' | 'budget-exhausted';

export class PackingSearch {
  private readonly problem: PlacementProblem;
  private readonly margin: number;
  /** The dimensions of the extended board. */
  private readonly gridWidth: number;
  private readonly gridHeight: number;
  private readonly boxes: Box[];

  // The state of the current search.
  /** For each cell of the extended board, 1 if a box covers it. */
  private readonly coveredMask: Uint8Array;
  private readonly nextShipBySize: Int32Array;
  private readonly unplacedCountBySize: Int32Array;
  private placements: Int32Array = new Int32Array();
  /** The order in which boxes are tried at each cell. If `random` is set, each cell rotates it by a random amount. */
  private boxOrder: readonly Box[] = [];
  private random: Random | undefined;
  private remainingStepCount = 0;

  constructor(problem: PlacementProblem) {
    const { board, sizes, touching } = problem;
    this.problem = problem;
    this.margin = getBoxMargin(touching);
    this.gridWidth = board.columns + this.margin;
    this.gridHeight = board.rows + this.margin;
    this.boxes = [...new Set(sizes)].flatMap((size) => createBoxes(size, this.margin));
    this.coveredMask = new Uint8Array(this.gridWidth * this.gridHeight);
    this.nextShipBySize = new Int32Array(sizes[0] + 1);
    this.unplacedCountBySize = new Int32Array(sizes[0] + 1);
  }

  /**
   * Searches with the largest ships first, in `preferredOrientation` first, which packs regular fleets without
   * backtracking. If the result is `found`, `placements` holds the layout in the order of `problem.sizes`.
   */
  searchInOrder(placements: Int32Array, maxStepCount: number, preferredOrientation: Orientation): PackingResult {
    const prefersVertical = preferredOrientation === 'vertical';
    const getPriority = ({ size, isVertical }: Box): number => size * 2 + Number(isVertical === prefersVertical);
    this.boxOrder = this.boxes.toSorted((a, b) => getPriority(b) - getPriority(a));
    this.random = undefined;
    return this.runSearch(placements, maxStepCount);
  }

  /** Like `searchInOrder`, but starts with a random box at each cell. */
  searchRandomized(placements: Int32Array, maxStepCount: number, random: Random): PackingResult {
    this.boxOrder = this.boxes;
    this.random = random;
    return this.runSearch(placements, maxStepCount);
  }

  private runSearch(placements: Int32Array, maxStepCount: number): PackingResult {
    const { sizes } = this.problem;
    this.coveredMask.fill(0);
    this.unplacedCountBySize.fill(0);
    for (let ship = sizes.length - 1; ship >= 0; ship--) {
      this.nextShipBySize[sizes[ship]] = ship;
      this.unplacedCountBySize[sizes[ship]]++;
    }
    this.placements = placements;
    this.remainingStepCount = maxStepCount;
    if (this.placeRemainingShips(0, sizes.length, getSpareArea(this.problem, sizes))) return 'found';
    return this.remainingStepCount > 0 ? 'infeasible' : 'budget-exhausted';
  }

  /** Returns whether `shipCount` more ships were placed from `startIndex` on, skipping at most `spareArea` cells. */
  private placeRemainingShips(startIndex: number, shipCount: number, spareArea: number): boolean {
    if (shipCount === 0) return true;
    const { boxOrder, coveredMask } = this;
    let remainingSpareArea = spareArea;
    for (let gridIndex = startIndex; gridIndex < coveredMask.length; gridIndex++) {
      if (remainingSpareArea < 0 || this.remainingStepCount <= 0) return false;
      this.remainingStepCount--;
      if (coveredMask[gridIndex]) continue;
      const rotation = this.random?.nextIntBelow(boxOrder.length) ?? 0;
      for (let index = 0; index < boxOrder.length; index++) {
        const box = boxOrder[(index + rotation) % boxOrder.length];
        if (this.unplacedCountBySize[box.size] === 0 || !this.canPlaceBox(gridIndex, box)) continue;
        this.placeBox(gridIndex, box);
        if (this.placeRemainingShips(gridIndex + 1, shipCount - 1, remainingSpareArea)) return true;
        this.removeBox(gridIndex, box);
      }
      remainingSpareArea--;
    }
    return false;
  }

  private canPlaceBox(gridIndex: number, box: Box): boolean {
    const { gridWidth, gridHeight } = this;
    const minX = gridIndex % gridWidth;
    const minY = (gridIndex - minX) / gridWidth;
    const endX = minX + box.width;
    const endY = minY + box.height;
    this.remainingStepCount--;
    if (endX > gridWidth || endY > gridHeight) return false;
    if (this.problem.touching !== 'corners') return this.isRectangleUncovered(minX, minY, endX, endY);
    // Boxes have no margin under `corners`, so the orthogonal neighbors need a separate test on each axis.
    return (
      this.isRectangleUncovered(Math.max(0, minX - 1), minY, Math.min(gridWidth, endX + 1), endY) &&
      this.isRectangleUncovered(minX, Math.max(0, minY - 1), endX, Math.min(gridHeight, endY + 1))
    );
  }

  /** `endX` and `endY` are exclusive. */
  private isRectangleUncovered(minX: number, minY: number, endX: number, endY: number): boolean {
    for (let y = minY; y < endY; y++) {
      for (let x = minX; x < endX; x++) {
        this.remainingStepCount--;
        if (this.coveredMask[y * this.gridWidth + x]) return false;
      }
    }
    return true;
  }

  private placeBox(gridIndex: number, box: Box): void {
    const firstCell = gridIndex - Math.floor(gridIndex / this.gridWidth) * this.margin;
    const ship = this.nextShipBySize[box.size]++;
    this.placements[ship] = encodePlacement(firstCell, box.isVertical);
    this.unplacedCountBySize[box.size]--;
    this.fillBox(gridIndex, box, 1);
  }

  private removeBox(gridIndex: number, box: Box): void {
    this.nextShipBySize[box.size]--;
    this.unplacedCountBySize[box.size]++;
    this.fillBox(gridIndex, box, 0);
  }

  private fillBox(gridIndex: number, { width, height }: Box, value: 0 | 1): void {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) this.coveredMask[gridIndex + y * this.gridWidth + x] = value;
    }
  }
}

/** Returns the horizontal and the vertical box of a ship, or a single box for a one-cell ship. */
function createBoxes(size: number, margin: number): Box[] {
  const horizontalBox = { size, isVertical: false, width: size + margin, height: 1 + margin };
  const verticalBox = { size, isVertical: true, width: 1 + margin, height: size + margin };
  return size === 1 ? [horizontalBox] : [horizontalBox, verticalBox];
}
