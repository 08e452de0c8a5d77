// A mock bot that fires in row-major order. Usage: program.mjs MODE [LOG_PATH], where MODE is a key of one of the two
// tables below, `spy` (logs every message), `repeat` (always fires at the first cell) or `sometimes` (crashes when the
// seed is a multiple of 3). Any other MODE plays correctly.
import { spawn } from 'node:child_process';
import { appendFileSync, writeSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [mode, logPath] = process.argv.slice(2);
const sendLine = (line) => writeSync(1, `${line}\n`);
const THIRD_MOVE_FAILURES = {
  silence: () => {},
  loop: () => {
    for (;;);
  },
  crash: () => {
    writeSync(2, 'out of rum\n');
    process.exit(7);
  },
  nonsense: () => sendLine('ahoy'),
  illegal: () => sendLine('Z99'),
  undo: () => sendLine('undo'),
  quit: () => sendLine('quit'),
  impostor: () => sendLine(`${start.players.find((name) => name !== start.you)}: A5`),
  twice: () => sendLine('A5\nB5'),
  chatty: () => sendLine('A5\nthinking'),
  flood: () => process.stdout.write('A'.repeat(1e6)),
  children: () => {
    const child = spawn('sleep', ['600'], { stdio: 'inherit' });
    appendFileSync(logPath, `${process.pid}\n${child.pid}\n`);
  },
  'children-then-undo': () => {
    THIRD_MOVE_FAILURES.children();
    THIRD_MOVE_FAILURES.undo();
  },
};
const AFTER_RESULT_FAILURES = {
  'then-exit': () => process.exit(0),
  'then-throw': () => {
    throw new Error('no handler for result');
  },
  'then-print': () => sendLine('Game over'),
  'then-move': () => sendLine('J10'),
};

let start;
let moveCount = 0;
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (mode === 'spy') appendFileSync(logPath, `${JSON.stringify({ pid: process.pid, ...message })}\n`);
  if (message.type === 'start') {
    start = message;
    moveCount = 0;
  }
  if (message.type === 'result') AFTER_RESULT_FAILURES[mode]?.();
  if (message.type !== 'turn' || message.player !== start.you) continue;
  const cell = mode === 'repeat' ? 0 : moveCount;
  moveCount++;
  if (moveCount === 3 && THIRD_MOVE_FAILURES[mode]) THIRD_MOVE_FAILURES[mode]();
  else if (mode === 'sometimes' && start.seed % 3 === 0) THIRD_MOVE_FAILURES.crash();
  else sendLine(JSON.stringify({ x: cell % start.board.columns, y: Math.floor(cell / start.board.columns) }));
}
