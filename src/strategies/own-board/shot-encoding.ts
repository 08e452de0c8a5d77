// An encoded shot is one integer, so that hot loops can return and store shots without allocating. Bits 0 to 15 hold
// the cell (the largest board has 40,000), and bit 16 is set for a torpedo. A shot without a torpedo therefore equals
// its cell, and code that never fires one may use a cell as a shot.
//
// Keep this module free of imports: esbuild inlines its constants only then.

const TORPEDO_FLAG = 0x10000;
const CELL_MASK = 0xffff;

export function encodeShot(cell: number, isTorpedo: boolean): number {
  return isTorpedo ? cell | TORPEDO_FLAG : cell;
}

export function getShotCell(shot: number): number {
  return shot & CELL_MASK;
}

export function isTorpedoShot(shot: number): boolean {
  return (shot & TORPEDO_FLAG) !== 0;
}
