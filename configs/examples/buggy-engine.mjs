// An engine module for one player, with a deliberate bug: repeated shots at one cell sink a ship. It checks neither
// layouts nor off-board shots.
// Try it: battleship-sim fuzz --engine buggy-engine.mjs --preset solo --skip invalid-layouts,illegal-shots

/** @type {import('battleship-sim').Engine} */
export default ({ players: [{ ships }], shots }) => {
  const intactCounts = ships.map(({ cells }) => cells.length);
  const firedCells = new Set();
  const results = [];
  for (const { cell, x, y } of shots) {
    if (intactCounts.every((count) => count <= 0)) break;
    const index = ships.findIndex(({ cells }) => cells.some((point) => point.x === x && point.y === y));
    if (index < 0) results.push(firedCells.has(cell) ? 'repeat' : 'miss');
    else if (intactCounts[index] === 0) results.push('repeat');
    else results.push(--intactCounts[index] === 0 ? 'sunk' : 'hit');
    firedCells.add(cell);
  }
  return { shots: results.map((result) => ({ result })) };
};
