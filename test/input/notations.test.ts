// Formats a random game in many notations, without the formatters in src/, and expects each to parse to the same game.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { run } from '../../src/index.ts';
import { filterEvents } from '../support/games.ts';
import { createWorkspace } from '../support/workspace.ts';

const FLEET = [
  { name: 'Barge', size: 3 },
  { name: 'Cutter', size: 3 },
  { name: 'Tug', size: 2 },
  { name: 'Raft', size: 1 },
];
const BASE_CONFIG = { preset: 'classic', fleet: FLEET, rules: { torpedoes: 1 } };

const getLetter = (index) => String.fromCharCode(65 + index);
const createRange = (length) => [...Array(length).keys()];
const isVertical = ([first, second]) => second?.y > first.y;

/** Returns functions that format a zero-based point under the axes of a board. */
function createFormatters({ rows, origin, letters, pairs, upward }) {
  const getRowIndex = (y) => (upward ? rows - 1 - y : y);
  const getColumnLabel = (x) => (letters === 'rows' ? x + origin : getLetter(x));
  const getRowLabel = (y) => (letters === 'rows' ? getLetter(getRowIndex(y)) : getRowIndex(y) + origin);
  const getLetterAndNumber = ({ x, y }) =>
    letters === 'rows' ? [getRowLabel(y), getColumnLabel(x)] : [getColumnLabel(x), getRowLabel(y)];
  const getXY = ({ x, y }) => [x + origin, getRowIndex(y) + origin];
  const getPair = (point) => (pairs === 'x-y' ? getXY(point) : getXY(point).reverse());
  const formatLabel = (point) => getLetterAndNumber(point).join('');
  const cellFormatters = [
    formatLabel,
    (point) => formatLabel(point).toLowerCase(),
    (point) => getLetterAndNumber(point).reverse().join(''),
    (point) => getPair(point).join(' '),
    (point) => `(${getPair(point).join(', ')})`,
    (point) => getLetterAndNumber(point).reverse().join(','),
  ];
  return { getColumnLabel, getRowLabel, getXY, formatLabel, cellFormatters };
}

/**
 * Returns one layout in every notation: as `ships`, as a `grid`, or as the `text` of a file. `definesAxes` marks a grid
 * whose labels replace the axes of the config. `style` selects the cell format, direction words and delimiter.
 */
function listLayoutNotations(board, ships, style) {
  const { getColumnLabel, getRowLabel, getXY, cellFormatters } = createFormatters(board);
  // The last formatter is excluded: its comma is also the separator of a ship's fields.
  const formatCell = cellFormatters[style % 5];
  const getDirection = (points) => (isVertical(points) ? ['down', 'South'] : ['across', 'East'])[style % 2];
  const getReverseDirection = (points) => (isVertical(points) ? 'up' : 'left');
  const getLowestNumberedEnd = (points) => (isVertical(points) && board.upward ? points.at(-1) : points[0]);
  const mapShips = (formatShip) => ships.map(({ name, points }) => formatShip(name, points));
  const findShipAt = (x, y) => ships.find(({ points }) => points.some((point) => point.x === x && point.y === y));
  const createGrid = (waterSymbol) =>
    createRange(board.rows).map((y) => createRange(board.columns).map((x) => findShipAt(x, y)?.name[0] ?? waterSymbol));
  const delimiter = [',', ';', '\t', '|'][style % 4];
  const formatTable = (rows) => rows.map((fields) => fields.join(delimiter)).join('\n');
  const labeledGrid = [
    ['', ...createRange(board.columns).map(getColumnLabel)],
    ...createGrid('~').map((row, y) => [getRowLabel(y), ...row]),
  ];
  return [
    { ships: mapShips((name, points) => `${name} ${formatCell(points.at(-1))}-${formatCell(points[0])}`) },
    { ships: mapShips((name, points) => [name, ...points.map(formatCell)].join(',')) },
    {
      ships: mapShips(
        (name, points) =>
          `${name} ${formatCell(getLowestNumberedEnd(points))} ${isVertical(points) ? 'V' : 'H'} ${points.length}`,
      ),
    },
    {
      ships: Object.fromEntries(
        mapShips((name, points) => [name, `${formatCell(points.at(-1))} ${getReverseDirection(points)}`]),
      ),
    },
    {
      ships: mapShips((type, points) => {
        const [x, y] = getXY(points[0]);
        return { type, x, y, direction: getDirection(points) };
      }),
    },
    { text: mapShips((name, points) => `${name},${formatCell(points[0])},${getDirection(points)}`).join('\n') },
    {
      text: formatTable([
        ['Ship', 'X', 'Y', 'Heading'],
        ...mapShips((name, points) => [name, ...getXY(points[0]), getDirection(points)]),
      ]),
    },
    { grid: createGrid('W').map((row) => row.join(' ')) },
    { text: formatTable(createGrid('')) },
    { text: `Board = ${JSON.stringify(createGrid(0))}` },
    { text: formatTable(labeledGrid), definesAxes: true },
    { text: labeledGrid.map((fields) => fields.join(' ')).join('\r\n'), definesAxes: true },
  ];
}

/** Returns the shot events as the text of a moves file, in every notation. */
function listMoveNotations(board, shots, style) {
  const { getXY, cellFormatters } = createFormatters(board);
  const formatCell = cellFormatters[style % cellFormatters.length];
  const formatTable = (header, getFields) =>
    [header, ...shots.map(getFields)].map((row) => row.join(style % 2 ? ';' : '\t')).join('\n');
  const formatShot = (shot) => `${shot.torpedo ? 'T ' : ''}${formatCell(shot)}`;
  return [
    shots.map((shot) => `${formatShot(shot)}=${shot.result}`).join('; '),
    shots.map((shot) => `${shot.player} ${formatShot(shot)} ${shot.result}`).join('\n'),
    formatTable(['Player', 'Cell', 'Torpedo', 'Result'], (shot) => [
      shot.player,
      formatCell(shot),
      shot.torpedo,
      shot.result,
    ]),
    formatTable(['row', 'column', 'torpedo'], (shot) => [...getXY(shot).reverse(), shot.torpedo]),
  ];
}

/** Returns each player's ships in `transcript`, with their cells as zero-based points. */
function getLayouts(board, transcript) {
  const { formatLabel } = createFormatters(board);
  const points = createRange(board.rows).flatMap((y) => createRange(board.columns).map((x) => ({ x, y })));
  const pointByLabel = new Map(points.map((point) => [formatLabel(point), point]));
  return filterEvents(transcript, 'layout').map(({ ships }) =>
    ships.map(({ name, cells }) => ({ name, points: cells.map((label) => pointByLabel.get(label)) })),
  );
}

const boardArbitrary = fc.record({
  rows: fc.integer({ min: 5, max: 12 }),
  columns: fc.integer({ min: 5, max: 12 }),
  origin: fc.nat(1),
  letters: fc.constantFrom('columns', 'rows'),
  pairs: fc.constantFrom('row-column', 'x-y'),
  upward: fc.boolean(),
});
const shotsArbitrary = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1, maxLength: 12 });

test('every notation of the layouts and moves produces the same game', async () => {
  const { directory, writeFile } = createWorkspace();
  await fc.assert(
    fc.property(boardArbitrary, shotsArbitrary, fc.nat(), fc.nat(59), async (board, shots, seed, style) => {
      const { formatLabel } = createFormatters(board);
      const moves = shots.map(([x, y], index) => {
        const label = formatLabel({ x: x % board.columns, y: y % board.rows });
        return index === 2 ? `T ${label}` : label;
      });
      const original = await run({ config: { ...BASE_CONFIG, board }, seed, moves });
      const notationsBySeat = getLayouts(board, original).map((ships) => listLayoutNotations(board, ships, style));
      const scripts = listMoveNotations(board, filterEvents(original, 'shot'), style);
      const boardWithoutAxes = { rows: board.rows, columns: board.columns, pairs: board.pairs };
      // The first event is the seed, which a game with explicit layouts does not have.
      const expected = { errors: [], events: original.events.slice(1), result: original.result };

      for (const [index, notation] of notationsBySeat[0].entries()) {
        const players = notationsBySeat.map((notations, seat) => {
          const { ships, grid, text } = notations[index];
          if (text) writeFile(`${seat}.txt`, text);
          return { name: `p${seat + 1}`, ships, grid, file: text && `${seat}.txt` };
        });
        const config = { ...BASE_CONFIG, board: notation.definesAxes ? boardWithoutAxes : board, players };
        const movesFiles = [{ name: 'moves', text: scripts[(index + style) % scripts.length] }];
        const actual = await run({ config, folder: directory, movesFiles });
        expect(actual, JSON.stringify([notation, movesFiles])).toMatchObject(expected);
      }
    }),
    { numRuns: Number(process.env.RUNS ?? 25) },
  );
});
