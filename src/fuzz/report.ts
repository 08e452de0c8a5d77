// The text report: for each failure its message, the boards that matter, and a table of the shots.
import { type Board, getCellAt, isOnBoard, type Point } from '../core/board.ts';
import { replaceControlCharacters } from '../core/control-characters.ts';
import { LIMITS } from '../core/limits.ts';
import { formatAlternatives, formatCount, formatInteger } from '../core/text-format.ts';
import { formatMove } from '../input/moves/format-move.ts';
import { renderBoardText } from '../output/text-boards.ts';
import { type CheckedCounts, formatValue } from './check-game.ts';
import type { FuzzRun } from './fuzz.ts';
import { formatShip } from './layout-defects.ts';
import type { EngineShip, EngineShot, EngineShotReply } from './protocol.ts';
import type { Counterexample } from './shrink/shrink-failure.ts';

/** Earlier shots are listed without a table. */
const MAX_TABLE_ROW_COUNT = 12;
const SHOTS_PER_LINE = 25;
const MAX_STACK_LINE_COUNT = 12;
const SYMBOLS = { water: '.', ship: '#', overlap: '!', firedWater: 'o', firedShip: 'X' };
const CHECKED_NOUNS: Record<keyof CheckedCounts, string> = {
  valid: 'layout verdict',
  result: 'shot result',
  player: 'shooter',
  ship: 'ship name',
  winner: 'winner',
};

/** Returns the report of a run: any explanation, each finding, and a summary. */
export function renderFuzzReport({ spec, seed, games, checked, stopped, explanation, findings }: FuzzRun): string {
  let report = explanation ? `One setting explains every failure: the engine plays as if with ${explanation}.\n\n` : '';
  let failedCount = 0;
  for (const finding of findings) {
    report += `FAIL ${finding.difference.kind} (${formatCount(finding.count, 'game')})\n${renderFailure(finding)}\n`;
    failedCount += finding.count;
  }
  if (stopped) report += `Stopped early: ${stopped}.\n`;
  const counts = `${formatInteger(games - failedCount)} passed, ${formatInteger(failedCount)} failed`;
  return `${report}${renderCheckedCounts(checked)}${formatCount(games, 'game')} of ${spec.preset}, seed ${seed}: ${counts}\n`;
}

/** Returns a line with the number of values compared, and a line with the fields that were never compared, if any. */
export function renderCheckedCounts(checked: CheckedCounts): string {
  const fields = Object.keys(checked) as (keyof CheckedCounts)[];
  const { present = [], absent = [] } = Object.groupBy(fields, (field) => (checked[field] > 0 ? 'present' : 'absent'));
  const counts = present.map((field) => formatCount(checked[field], CHECKED_NOUNS[field]));
  const absentFields = formatAlternatives(absent.map((field) => `"${field}"`));
  const absentLine = absent.length > 0 ? `Not checked: no compared reply had ${absentFields}.\n` : '';
  return `Checked ${counts.join(', ') || 'nothing'}.\n${absentLine}`;
}

/** Returns indented lines that are safe to print on a terminal. */
export function renderFailure(failure: Counterexample): string {
  const { request, expected, reply, difference } = failure;
  const lines = [`${difference.message}.`];
  if (expected.defect && !reply) lines.push(`The game has an illegal layout: ${expected.defect.kind}.`);
  if (expected.defect?.message) lines.push(`${expected.defect.message}.`);
  if (request.shots.length > 0) lines.push(...renderTargets(failure), ...renderShots(failure));
  else lines.push(...renderLayouts(failure));
  lines.push(...(difference.stack?.split('\n').slice(-MAX_STACK_LINE_COUNT) ?? []));
  return lines.map((line) => `  ${replaceControlCharacters(line).trimEnd()}\n`).join('');
}

/** Draws the offending ships if they are known, and otherwise the illegal layout or all layouts. */
function renderLayouts({ request, expected: { defect }, offendingShips = [] }: Counterexample): string[] {
  const isShrunk = offendingShips.length > 0;
  const players = request.players.filter(({ name }) => !defect || name === defect.player);
  return players.flatMap(({ name, ships }) => {
    const shownShips = isShrunk ? ships.filter((ship) => offendingShips.includes(ship)) : ships;
    if (shownShips.length === 0) return [];
    const legend = shownShips.map(
      (ship) => formatShip(request.board, ship) + formatOffBoardPoint(request.board, ship.cells),
    );
    return renderBoard(
      request.board,
      shownShips,
      [],
      [`${name}'s ${isShrunk ? 'offending ships' : 'ships'}:`, ...legend],
    );
  });
}

/** Draws the target of the last shot, and each board that got more than misses. */
function renderTargets({ request: { board, players, shots }, expected }: Counterexample): string[] {
  const relevantShots = expected.shots.filter((shot) => shot.result !== 'miss' || shot === expected.shots.at(-1));
  const targets = players.filter(({ name }) => relevantShots.some(({ target }) => target === name));
  return targets.flatMap(({ name, ships }) => {
    const receivedShots = shots.filter((_, shotIndex) => expected.shots[shotIndex]?.target === name);
    const isFiredAt = (point: Point): boolean => receivedShots.some(({ x, y }) => x === point.x && y === point.y);
    const legend = ships.filter(({ cells }) => cells.some(isFiredAt)).map((ship) => formatShip(board, ship));
    return renderBoard(board, ships, receivedShots, [`${name}'s board`, ...legend]);
  });
}

/** Returns the lines of a grid, with `legend` to its right. */
function renderBoard(board: Board, ships: readonly EngineShip[], shots: readonly Point[], legend: string[]): string[] {
  const symbolsByCell = new Map<number, string>();
  const listCells = (points: readonly Point[]): number[] =>
    points.filter((point) => isOnBoard(board, point)).map((point) => getCellAt(board, point));
  for (const cell of listCells(ships.flatMap(({ cells }) => cells))) {
    symbolsByCell.set(cell, symbolsByCell.has(cell) ? SYMBOLS.overlap : SYMBOLS.ship);
  }
  for (const cell of new Set(listCells(shots))) {
    symbolsByCell.set(cell, symbolsByCell.has(cell) ? SYMBOLS.firedShip : SYMBOLS.firedWater);
  }
  const gridText = renderBoardText(board, (cell) => symbolsByCell.get(cell) ?? SYMBOLS.water);
  const gridLines = gridText.trimEnd().split('\n');
  const length = Math.max(gridLines.length, legend.length);
  return formatTable(Array.from({ length }, (_, index) => [gridLines[index] ?? '', legend[index] ?? '']));
}

/** Returns a table of the last shots up to the first difference, after a list of the earlier ones. */
function renderShots({ request, expected, reply, difference }: Counterexample): string[] {
  const shots = request.shots.slice(0, (difference.shotIndex ?? request.shots.length) + 1);
  const shotTexts = shots.map((shot) => formatShot(request.board, shot));
  const earlierTexts = shotTexts.slice(0, -MAX_TABLE_ROW_COUNT).map((text, index) => {
    const result = expected.shots[index]?.result;
    return result === 'repeat' || result === 'illegal' ? `${text}=${result}` : text;
  });
  const lines: string[] = [];
  for (let start = 0; start < earlierTexts.length; start += SHOTS_PER_LINE) {
    const lineTexts = earlierTexts.slice(start, start + SHOTS_PER_LINE);
    lines.push(`shots ${start + 1}-${start + lineTexts.length}: ${lineTexts.join(' ')}`);
  }
  const rows = [['shot', 'cell', 'rules', reply ? 'engine' : '']];
  for (let index = earlierTexts.length; index < shots.length; index++) {
    const engineText = reply ? formatShotReply(reply.shots?.[index]) : '';
    const marker = index === difference.shotIndex ? '<- differs' : '';
    rows.push([String(index + 1), shotTexts[index], formatShotReply(expected.shots[index]), engineText, marker]);
  }
  return [...lines, ...formatTable(rows)];
}

function formatShot(board: Board, shot: EngineShot): string {
  const moveText = formatMove(board, { keyword: 'shot', cells: [shot], torpedo: shot.torpedo });
  return moveText + formatOffBoardPoint(board, [shot]);
}

/** Names the first of `points` that the grid cannot show, if any. Labels such as `A-1` and `3,-1` are easily misread. */
function formatOffBoardPoint(board: Board, points: readonly Point[]): string {
  const point = points.find((candidate) => !isOnBoard(board, candidate));
  return point ? ` (x=${point.x}, y=${point.y} is off the board)` : '';
}

function formatShotReply(shot: EngineShotReply | undefined): string {
  if (!shot) return 'not played';
  const values = [shot.player, shot.result, shot.ship].filter((value) => value !== undefined && value !== null);
  return values
    .map((value) => (typeof value === 'string' ? value.slice(0, LIMITS.nameLength) : formatValue(value)))
    .join(' ');
}

/** Returns one line for each of `rows`, with the columns aligned to the left. */
function formatTable(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) => row.map((text, column) => text.padEnd(widths[column] ?? 0)).join('   '));
}
