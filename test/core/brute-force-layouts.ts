// Enumerates placements and layouts without the geometry code of src/, as a reference for tests.

/** For each `touching` rule, whether cells of two ships conflict at the absolute distances `dx` and `dy`. */
const CONFLICT_PREDICATES = {
  allowed: (dx, dy) => dx + dy === 0,
  corners: (dx, dy) => dx + dy <= 1,
  none: (dx, dy) => dx <= 1 && dy <= 1,
};

/** Returns whether two ships, each an array of cell indexes, overlap or violate the `touching` rule. */
export function hasConflict({ columns }, firstCells, secondCells, touching) {
  const isConflict = CONFLICT_PREDICATES[touching];
  return firstCells.some((first) =>
    secondCells.some((second) => {
      const dx = Math.abs((first % columns) - (second % columns));
      const dy = Math.abs(Math.floor(first / columns) - Math.floor(second / columns));
      return isConflict(dx, dy);
    }),
  );
}

/**
 * Returns every position of one ship as `{ placement, cells }`, in the sampler's order: horizontal, then vertical.
 * `placement` is twice the first cell, plus 1 if the ship is vertical. A ship of size 1 is always horizontal.
 */
export function listPlacements({ rows, columns }, size) {
  const listCells = (firstCell, step) => Array.from({ length: size }, (_, offset) => firstCell + offset * step);
  const horizontal = [];
  const vertical = [];
  for (let cell = 0; cell < rows * columns; cell++) {
    const x = cell % columns;
    const y = Math.floor(cell / columns);
    if (x + size <= columns) horizontal.push({ placement: 2 * cell, cells: listCells(cell, 1) });
    if (size > 1 && y + size <= rows) vertical.push({ placement: 2 * cell + 1, cells: listCells(cell, columns) });
  }
  return [...horizontal, ...vertical];
}

/**
 * Yields every legal layout as one `{ placement, cells }` per element of `sizes`. With `areShipsInterchangeable`, layouts
 * that only permute ships of one size are yielded once, which requires equal sizes to be adjacent in `sizes`.
 */
export function enumerateLayouts(board, sizes, touching, { areShipsInterchangeable = false } = {}) {
  const candidatesByShip = sizes.map((size) => listPlacements(board, size));

  function* completeLayout(placedShips, startIndex) {
    const shipIndex = placedShips.length;
    if (shipIndex === sizes.length) {
      yield placedShips;
      return;
    }
    const candidates = candidatesByShip[shipIndex];
    const isNextInterchangeable = areShipsInterchangeable && sizes[shipIndex + 1] === sizes[shipIndex];
    for (let index = startIndex; index < candidates.length; index++) {
      const candidate = candidates[index];
      if (placedShips.some(({ cells }) => hasConflict(board, cells, candidate.cells, touching))) continue;
      yield* completeLayout([...placedShips, candidate], isNextInterchangeable ? index + 1 : 0);
    }
  }

  return completeLayout([], 0);
}
