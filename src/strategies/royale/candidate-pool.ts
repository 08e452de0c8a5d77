import { MaxTree } from './max-tree.ts';

/**
 * A list of the cells that had the highest priority at the last `refill`, initially in ascending order. The list is
 * virtual, so the cost of a refill depends on the number of changed priorities and not on the size of the board.
 */
export class CandidatePool {
  size = 0;
  private readonly priorities: Float64Array;
  /** The priorities as of the last `refill`. */
  private readonly snapshot: MaxTree;
  private readonly changedCells: number[] = [];
  /** The cells that `removeAt` has moved, by their new index. */
  private readonly movedCells = new Map<number, number>();

  /** The pool starts empty, and every priority is 0. */
  constructor(cellCount: number) {
    this.priorities = new Float64Array(cellCount);
    this.snapshot = new MaxTree(cellCount);
    this.snapshot.setAllValues(this.priorities);
  }

  /** The priority of the cells of the last `refill`. */
  get maxPriority(): number {
    return this.snapshot.maxValue;
  }

  /** Takes effect at the next `refill`. */
  setPriority(cell: number, priority: number): void {
    if (priority === this.priorities[cell]) return;
    this.priorities[cell] = priority;
    this.changedCells.push(cell);
  }

  /** Sets every priority to `priority`, and empties the pool. */
  reset(priority: number): void {
    this.snapshot.setAllValues(this.priorities.fill(priority));
    this.changedCells.length = 0;
    this.clear();
  }

  clear(): void {
    this.size = 0;
  }

  refill(): void {
    for (const cell of this.changedCells) this.snapshot.setValue(cell, this.priorities[cell]);
    this.changedCells.length = 0;
    this.movedCells.clear();
    this.size = this.snapshot.maxCount;
  }

  getCell(index: number): number {
    return this.movedCells.get(index) ?? this.snapshot.findMaxIndex(index);
  }

  /** Removes the cell at `index` by moving the last cell there. */
  removeAt(index: number): void {
    this.size--;
    this.movedCells.set(index, this.getCell(this.size));
  }
}
