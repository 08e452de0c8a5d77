// Parses the board file of a one-player game: a line of tokens for each row, then optional counters (docs/saves.md).
import { type Board, findConnectedComponents, getCellAt, getCellPoint } from '../core/board.ts';
import { formatCell, formatRow } from '../core/coordinates.ts';
import { assertNoIssues, fail, type Issue, type SourceLocation } from '../core/issue.ts';
import { getBorderCells, type Layout, type ParsedShip } from '../core/layout.ts';
import { buildLayout } from '../core/layout-validation.ts';
import { formatCount, quoteText } from '../core/text-format.ts';
import type { OwnBoardSpec } from '../games/own-board/rules.ts';
import type { SavedPosition } from '../games/own-board/saved-position.ts';
import { createInvalidSaveIssue, type MarkCounts, parseCounters } from './board-file-counters.ts';
import { isStraightLine } from './layout/ships.ts';
import { extractMatches, type SourceText, splitLines } from './source-text.ts';

interface Token {
  readonly text: string;
  readonly location?: SourceLocation;
}

/** The cells of one ship, in reading order. */
type ShipCells = readonly number[];

const HIT_TOKEN = 'X';
const BORDER_TOKEN = 'x';
/** `O`, `o`. */
const MISS_TOKEN_PATTERN = /^[Oo]$/;
/** The first character of a ship's token: `1`, `X`, `H3`, `v2`. */
const SHIP_TOKEN_PATTERN = /^[1XHhVv]/;
/** `_`, `.`, `1`, `X`, `x`, `O`, `H3`, `v2`. */
const VALID_TOKEN_PATTERN = /^(?:[_.1XxOo]|[HhVv]\d+)$/;
/** `H3` and `X` in `H3 X`. */
const WORD_PATTERN = /\S+/g;

/** Throws if the file is truncated, or contradicts itself or `spec`. */
export function parseBoardFile(file: SourceText, spec: OwnBoardSpec): { layout: Layout; position: SavedPosition } {
  const { board, fleet, players, rules } = spec;
  const contentLines = splitLines(file).filter(({ text }) => !text.startsWith('#'));
  const tokens = parseTokens(contentLines.slice(0, board.rows), file, board);

  const ships = findConnectedComponents(board, (cell) =>
    SHIP_TOKEN_PATTERN.test(tokens[cell].text) ? 'ship' : undefined,
  );
  assertNoIssues(ships.flatMap((cells) => validateShipTokens(cells, tokens, board)));
  const parsedLayout = {
    player: players[0].name,
    ships: ships.map((cells) => createParsedShip(cells, tokens, board)),
    location: file.getLocationAt(0),
    isIncomplete: false,
  };
  const layout = buildLayout(parsedLayout, board, fleet, 'none');

  const { firedCells, markCounts } = parseShotMarks(ships, tokens, spec);
  const counters = parseCounters(file, contentLines.slice(board.rows), markCounts, rules);
  return { layout, position: { firedCells, ...counters } };
}

/** Returns the token for an unhit cell of the ship on `cells`: `1`, `H3` or `V2`. */
export function formatShipToken(cells: ShipCells, columnCount: number): string {
  if (cells.length === 1) return '1';
  const isVertical = cells[1] - cells[0] === columnCount;
  return `${isVertical ? 'V' : 'H'}${cells.length}`;
}

/** Returns one token for each cell of `board`. */
function parseTokens(rows: readonly SourceText[], file: SourceText, board: Board): Token[] {
  const sizeHint = `The board is ${board.rows}x${board.columns}. Restore the file, or give its size with --size.`;
  const tokens: Token[] = [];
  for (const [y, row] of rows.entries()) {
    const words = extractMatches(row, WORD_PATTERN);
    if (words.length !== board.columns) {
      const message = `Row ${formatRow(board, y)} has ${formatCount(words.length, 'token')}, not ${board.columns}`;
      fail(words.length < board.columns ? 'save-cut' : 'save-invalid', message, sizeHint, row.getLocationAt(0));
    }
    tokens.push(...words.map((word) => ({ text: word.text, location: word.getLocationAt(0) })));
  }
  if (rows.length < board.rows) {
    const message = `The board file ends after ${formatCount(rows.length, 'row')}, not ${board.rows}`;
    fail('save-cut', message, sizeHint, file.getLocationAt(file.text.trimEnd().length));
  }
  assertNoIssues(tokens.filter(({ text }) => !VALID_TOKEN_PATTERN.test(text)).map(createUnknownTokenIssue));
  return tokens;
}

function createUnknownTokenIssue({ text, location }: Token): Issue {
  const hint = 'Tokens are _ and . (water), 1, H2, V2 and so on (ships), X (hit), O (miss) and x (border).';
  return { code: 'save-invalid', message: `${quoteText(text)} is not a token`, hint, location };
}

/** A ship must be straight, and each of its unhit cells must have the token for its orientation and size. */
function validateShipTokens(cells: ShipCells, tokens: readonly Token[], board: Board): Issue[] {
  if (!isStraightLine(cells.map((cell) => getCellPoint(board, cell)))) {
    const message = `The ship at ${formatCell(board, cells[0])} is bent, or touches another`;
    return [createInvalidSaveIssue(message, tokens[cells[0]].location)];
  }
  const expectedToken = formatShipToken(cells, board.columns);
  return cells
    .filter((cell) => tokens[cell].text !== HIT_TOKEN && tokens[cell].text.toUpperCase() !== expectedToken)
    .map((cell) => {
      const { text, location } = tokens[cell];
      const message = `${formatCell(board, cell)} has the token ${text}, but the shape of its ship requires ${expectedToken}`;
      return createInvalidSaveIssue(message, location);
    });
}

function createParsedShip(cells: ShipCells, tokens: readonly Token[], board: Board): ParsedShip {
  return {
    from: getCellPoint(board, cells[0]),
    to: getCellPoint(board, cells[cells.length - 1]),
    getLocation: (point) => tokens[getCellAt(board, point)].location,
  };
}

/** Collects the hit, miss and border marks. Throws if no game under `rules` could have produced them. */
function parseShotMarks(
  ships: readonly ShipCells[],
  tokens: readonly Token[],
  { board, rules }: OwnBoardSpec,
): { firedCells: number[]; markCounts: MarkCounts } {
  const isHit = (cell: number): boolean => tokens[cell].text === HIT_TOKEN;
  const sunkShips = ships.filter((cells) => cells.every(isHit));
  const damagedShips = ships.filter((cells) => cells.some(isHit) && !cells.every(isHit));
  const boardCells = [...tokens.keys()];
  const hitCells = [...sunkShips, ...damagedShips].flat().filter(isHit);
  const missCells = boardCells.filter((cell) => MISS_TOKEN_PATTERN.test(tokens[cell].text));
  const borderCells = boardCells.filter((cell) => tokens[cell].text === BORDER_TOKEN);

  const sunkShipBorders = new Set(sunkShips.flatMap((cells) => getBorderCells(board, cells, 'none')));
  const borderIssues = borderCells
    .filter((cell) => !sunkShipBorders.has(cell))
    .map((cell) =>
      createInvalidSaveIssue(`The x at ${formatCell(board, cell)} borders no sunk ship`, tokens[cell].location),
    );
  assertNoIssues(borderIssues);
  if (rules.recovery && damagedShips.length > 1) {
    const { location } = tokens[damagedShips[1][0]];
    assertNoIssues([createInvalidSaveIssue('Two ships are damaged, which "recovery" does not allow', location)]);
  }

  const markCounts = {
    sunkShipCount: sunkShips.length,
    hitCount: hitCells.length,
    missCount: missCells.length,
    borderCount: borderCells.length,
  };
  return { firedCells: [...missCells, ...hitCells], markCounts };
}
