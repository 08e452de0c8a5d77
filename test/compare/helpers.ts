import { expect } from 'vitest';
import { compare, generate } from '../../src/index.ts';

/** Options for fast games: ships of size 3 and 2 on 5x5, played on the main thread. */
export const SMALL_GAME_OPTIONS = { size: '5x5', fleet: '0,0,1,1,0', jobs: 1 };

export const computeMean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export const getErrorMessages = ({ errors }) => errors.map(({ message }) => message);

/** Expects `promise` to reject with one diagnostic, which has `code` and a message that contains `messagePart`. */
export function expectError(promise, code, messagePart = '') {
  return expect(promise).rejects.toMatchObject({
    diagnostics: [{ code, message: expect.stringContaining(messagePart) }],
  });
}

/** Starts a comparison, and aborts it once at least `minGameCount` games are played. Returns the last progress status. */
export async function interruptComparison(options, minGameCount) {
  const controller = new AbortController();
  const statuses = [];
  const onProgress = (playedCount, _totalCount, status) => {
    statuses.push(status);
    if (playedCount >= minGameCount) controller.abort();
  };
  await expect(compare({ ...options, signal: controller.signal, onProgress })).rejects.toMatchObject({
    name: 'AbortError',
  });
  return statuses.at(-1);
}

/** Creates a bot that fires in reading order on 10x10. It forfeits its nth game if `shouldForfeit(n)`, counting from 1. */
export function createRowMajorBot(shouldForfeit = () => false) {
  let gameCount = 0;
  return () => {
    if (shouldForfeit(++gameCount)) return { move: () => 'nonsense' };
    let cell = 0;
    return { move: () => ({ x: cell % 10, y: Math.floor(cell++ / 10) }) };
  };
}

/** Creates a bot that regenerates the first `gameCount` layouts of `gameOptions`, and fires only at ships. */
export function createCheatingBot(gameOptions, gameCount) {
  const documents = [...generate({ ...gameOptions, count: gameCount })];
  return () => {
    const shipRanges = documents.shift().match(/[A-J]\d+-[A-J]\d+/g);
    const points = shipRanges.flatMap(listShipPoints);
    return { move: () => points.shift() };
  };
}

/** Returns the zero-based points of a range such as `A1-E1`. */
function listShipPoints(range) {
  const parsePoint = (label) => ({ x: 'ABCDEFGHIJ'.indexOf(label[0]), y: Number(label.slice(1)) - 1 });
  const [start, end] = range.split('-').map(parsePoint);
  const points = [];
  for (let y = start.y; y <= end.y; y++) {
    for (let x = start.x; x <= end.x; x++) points.push({ x, y });
  }
  return points;
}
