// Fires in reading order, from a cell that the seed chooses.
export default ({ board: { rows, columns }, seed }) => {
  let cell = seed;
  return { move: () => ({ x: ++cell % columns, y: Math.floor(cell / columns) % rows }) };
};
