// A bot module for the own-board games. It fires at random, and after a hit at the neighboring cells.
// Try it: battleship-sim compare --strategies random,hunt,./bot.ts
import type { Player, Point, Start } from 'battleship-sim';

// Set this to true to log each move. A single game or a replay prints the log, and --format html shows it by its move.
const IS_LOGGING = false;
// With @types/node installed, this declaration can be removed.
declare const console: { log(...values: unknown[]): void };

export default function start({ board, you, seed }: Start): Player {
  // A linear congruential generator. Unlike Math.random it depends only on `seed`, so a game can be replayed.
  let randomState = seed;
  const chooseRandomIndex = (length: number): number => {
    randomState = (Math.imul(randomState, 1664525) + 1013904223) >>> 0;
    return Math.floor((randomState / 2 ** 32) * length);
  };

  // The cells that the bot has not fired at.
  let openCells: Point[] = [];
  for (let y = 0; y < board.rows; y++) {
    for (let x = 0; x < board.columns; x++) openCells.push({ x, y });
  }
  // A stack of the cells next to a hit, which the bot tries first.
  let targetCells: Point[] = [];

  return {
    observe(event) {
      if (event.type !== 'shot' || event.player !== you) return;
      const getDistance = ({ x, y }: Point): number => Math.abs(x - event.x) + Math.abs(y - event.y);
      openCells = openCells.filter((cell) => getDistance(cell) > 0);
      if (event.result === 'hit') targetCells.push(...openCells.filter((cell) => getDistance(cell) === 1));
    },

    move() {
      targetCells = targetCells.filter((cell) => openCells.includes(cell));
      const chosenCell = targetCells.pop() ?? openCells[chooseRandomIndex(openCells.length)];
      if (!chosenCell) throw new Error('No open cell is left to fire at');
      // Under salvo the results arrive only after the whole volley, so the cell is removed now to avoid a repeat.
      openCells = openCells.filter((cell) => cell !== chosenCell);
      if (IS_LOGGING) console.log('firing at', chosenCell, 'with', targetCells.length, 'targets left');
      return chosenCell;
    },
  };
}
