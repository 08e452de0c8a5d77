// A bot module for any kind of game. It fires at random, and after a hit at the neighboring cells.
// Try it: battleship-sim compare --strategies random,hunt,./bot.js

// Set this to true to log each move. A single game or a replay prints the log, and --format html shows it by its move.
const IS_LOGGING = false;

/** @type {import('battleship-sim').Strategy<import('battleship-sim').KindName>} */
export default function start({ kind, board, players, you, seed }) {
  // A linear congruential generator. Unlike Math.random it depends only on `seed`, so a game can be replayed.
  let randomState = seed;
  const chooseRandom = (items) => {
    randomState = (Math.imul(randomState, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((randomState / 2 ** 32) * items.length)];
  };

  // The cells that the bot may fire at. In skirmish these are the enemy's half of the board.
  const openCells = [];
  const rowCount = kind === 'skirmish' ? board.rows / 2 : board.rows;
  const firstRow = kind === 'skirmish' && players[0] === you ? rowCount : 0;
  for (let y = firstRow; y < firstRow + rowCount; y++) {
    for (let x = 0; x < board.columns; x++) openCells.push({ x, y });
  }
  // A stack of the cells next to a hit, which the bot tries first.
  let targetCells = [];

  const closeCell = ({ x, y }) => {
    const index = openCells.findIndex((cell) => cell.x === x && cell.y === y);
    if (index >= 0) openCells.splice(index, 1);
  };
  const formatCell = ({ x, y }) => `${y + board.origin},${x + board.origin}`;
  // Converts a label such as "B3" to { x, y }. The letters are a column number: A is 1, Z is 26 and AA is 27.
  const parseCell = (label) => {
    const [, letters, row] = /([A-Z]+)(\d+)/.exec(label);
    let column = 0;
    for (const letter of letters) column = column * 26 + (letter.charCodeAt(0) - 'A'.charCodeAt(0) + 1);
    return { x: column - 1, y: row - board.origin };
  };

  return {
    observe(event) {
      if (event.type === 'reopened') openCells.push(parseCell(event.cell));
      if (event.type === 'recovered' && (event.target !== you || players.length === 1)) {
        openCells.push(...event.cells.map(parseCell));
      }
      if (event.type !== 'shot' || event.player !== you || kind === 'skirmish') return;
      if (event.recorded !== false) closeCell(event);
      for (const label of event.border ?? []) closeCell(parseCell(label));
      if (event.result === 'hit' && kind === 'own-board') {
        targetCells.push(...openCells.filter(({ x, y }) => Math.abs(x - event.x) + Math.abs(y - event.y) === 1));
      }
    },

    move({ expects, cannons }) {
      if (expects === 'aim') {
        const aimedCells = Array.from({ length: cannons }, () => chooseRandom(openCells));
        return `aim ${aimedCells.map(formatCell).join(' ')}`;
      }
      targetCells = targetCells.filter((cell) => openCells.includes(cell));
      const cell = targetCells.pop() ?? chooseRandom(openCells);
      // Under salvo the results arrive only after the whole volley, so the cell is closed now to avoid a repeat.
      if (kind === 'own-board') closeCell(cell);
      if (IS_LOGGING) console.log('firing at', cell, 'with', targetCells.length, 'targets left');
      return cell;
    },
  };
}
