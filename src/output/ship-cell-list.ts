/** Collects the cells that ships occupy on each board, for the last lines of an `html` fixture's expected text. */
export class ShipCellList {
  private readonly cellsByBoard = new Map<string, Set<number>>();

  addCell(boardName: string, cell: number): void {
    this.cellsByBoard.getOrInsertComputed(boardName, () => new Set()).add(cell);
  }

  /** Returns one line for each board, such as `Ships at x,y: 0,0 1,0`, with the cells in reading order. */
  formatLines(columnCount: number): string {
    const formatPoint = (cell: number): string => `${cell % columnCount},${Math.floor(cell / columnCount)}`;
    const formatLine = (cells: Set<number>): string => {
      const sortedCells = [...cells].sort((a, b) => a - b);
      return `Ships at x,y: ${sortedCells.map(formatPoint).join(' ')}\n`;
    };
    return Array.from(this.cellsByBoard.values(), formatLine).join('');
  }
}
