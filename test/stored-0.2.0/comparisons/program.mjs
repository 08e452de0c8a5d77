// Fires down the columns, from a cell that the seed chooses.
import { createInterface } from 'node:readline';

let start;
let cell;
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === 'start') [start, cell] = [message, message.seed];
  if (message.type !== 'turn' || message.player !== start.you) continue;
  const { rows, columns } = start.board;
  console.log(JSON.stringify({ y: ++cell % rows, x: Math.floor(cell / rows) % columns }));
}
