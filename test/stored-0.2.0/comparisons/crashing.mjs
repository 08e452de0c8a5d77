// Fires in reading order, and throws on its fifth move when its seed is even.
export default ({ board: { columns }, seed }) => {
  let cell = 0;
  return {
    move() {
      if (cell === 4 && seed % 2 === 0) throw new Error('even seed');
      return { x: cell % columns, y: Math.floor(cell++ / columns) };
    },
  };
};
