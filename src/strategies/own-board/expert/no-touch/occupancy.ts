/**
 * The probability that a ship covers each cell and each link, by padded index. A link is a pair of adjacent cells, and
 * is covered only if one ship covers both. It is stored at its left or upper cell.
 */
export class Occupancy {
  readonly cells: Float64Array;
  readonly horizontalLinks: Float64Array;
  readonly verticalLinks: Float64Array;

  constructor(paddedLength: number) {
    this.cells = new Float64Array(paddedLength);
    this.horizontalLinks = new Float64Array(paddedLength);
    this.verticalLinks = new Float64Array(paddedLength);
  }

  clear(): void {
    this.cells.fill(0);
    this.horizontalLinks.fill(0);
    this.verticalLinks.fill(0);
  }

  /** Sets the probabilities of a cell and its four links to 0. */
  removeCell(paddedIndex: number, paddedWidth: number): void {
    this.cells[paddedIndex] = 0;
    this.horizontalLinks[paddedIndex - 1] = 0;
    this.horizontalLinks[paddedIndex] = 0;
    this.verticalLinks[paddedIndex - paddedWidth] = 0;
    this.verticalLinks[paddedIndex] = 0;
  }
}
