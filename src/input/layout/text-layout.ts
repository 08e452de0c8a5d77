// Parses a layout file of plain text, CSV or source code. Unless it has `fields`, nothing identifies such a file as a
// grid or a list of ships, so it is parsed as both, and its syntax selects one.
import { getShipCount } from '../../core/fleet.ts';
import { fail } from '../../core/issue.ts';
import { LIMITS } from '../../core/limits.ts';
import { formatInteger } from '../../core/text-format.ts';
import { extractMatches, type SourceText, sliceSourceText, splitLines } from '../source-text.ts';
import type { FieldDeclaration } from './field-declaration.ts';
import { STANDARD_WATER_SYMBOLS } from './grid.ts';
import { hasBoardShape, type SymbolGrid, splitGrid } from './grid-rows.ts';
import { splitGridText } from './grid-text.ts';
import { parseShips } from './ship-results.ts';
import { parseShipLines } from './ship-table.ts';
import { isShipText } from './ship-text.ts';
import type { LayoutContext, ShipFields } from './ships.ts';

export type GridOrShips =
  { readonly grid: SymbolGrid } | { readonly grid?: undefined; getShipFields(context: LayoutContext): ShipFields[] };

/** A line break, or the `[` or `{` that starts a row of a matrix. */
const ROW_BOUNDARY_PATTERN = /\r\n?|[\n[{]/;
/** A cell with a letter, or a word and later a number: `B2`, `Tug 7 7`. */
const LETTERED_SHIP_PATTERN = /\b[a-z]\d\d?\b|\p{L}\p{Ll}{2}\W.*\d/iu;
/** Three cells of water in a row: `...`, `~~~`. */
const DRAWN_WATER_PATTERN = /[.~_]{3}/;
/** A string literal, with its content in group 1 or 2, or a line comment: `"S"`, `'S'`, `# note`, `// note`. */
const STRING_OR_COMMENT_PATTERN = /"([^"\n]*)"|'([^'\n]*)'|(?:#|\/\/).*/g;
/** Nested brackets, as in `board = [[` and `int[][] {{`, or a first line that is one bracketed row: `[0, 1],`. */
const MATRIX_START_PATTERN = /(?<=^|[=(\]])\s*[[{]\s*[[{]|^\s*\[.*\],?\s*?[\r\n]/;
/** The content of innermost brackets: `0, 1` in `[[0, 1]]`. */
const MATRIX_ROW_PATTERN = /(?<=[[{])[^[\]{}]+(?=[\]}])/g;
/** The line break in a matrix row that spans several lines. */
const WHITESPACE_PATTERN = /\s/g;

/** Throws a `BattleshipError` if `file` has too many lines or two grids, or if `declaration` has unusable `codes`. */
export function parseTextLayout(file: SourceText, declaration: FieldDeclaration, context: LayoutContext): GridOrShips {
  assertLineCountWithinLimit(file);
  const matrixRows = findMatrixRows(file);
  const lines = matrixRows ?? splitLines(file);
  const getShipFields = (resolvedContext: LayoutContext): ShipFields[] =>
    parseShipLines(lines, declaration, resolvedContext);
  if (declaration.keys || declaration.codes) return { getShipFields };
  const grid = matrixRows ? splitGrid(matrixRows, context.board) : splitGridText(file, context);
  return isShipList(getShipFields(context), grid, context) ? { getShipFields } : { grid };
}

function assertLineCountWithinLimit(file: SourceText): void {
  const maxLineCount = LIMITS.configValueCount;
  if (file.text.split(ROW_BOUNDARY_PATTERN, maxLineCount + 1).length <= maxLineCount) return;
  const message = `This layout has more than ${formatInteger(maxLineCount)} lines`;
  fail('config-too-large', message, "Use a file that has only one player's ships.", file.getLocationAt(0));
}

/** Chooses between `ships` and `grid`, which are two parses of the same file. */
function isShipList(ships: readonly ShipFields[], grid: SymbolGrid, context: LayoutContext): boolean {
  const { board, fleet } = context;
  const hasLineForEachShip = ships.length === getShipCount(fleet);
  // A grid with shots or a second grid below it is still a grid. Its surplus rows are reported later.
  const leadingRows = hasLineForEachShip ? grid.rows : grid.rows.slice(0, board.rows);
  if (!grid.isPadded && hasBoardShape({ ...grid, rows: leadingRows }, board)) {
    // Five lines such as `A1-E1` also have the shape of a 5x5 grid.
    return ships.length > 0 && ships.every((ship) => isUnmistakableShip(ship, context));
  }
  if (ships.some((ship) => isUnmistakableShip(ship, context))) return true;
  if (hasLineForEachShip && parseShips(ships, context).issues.length === 0) return true;
  return ships.length > 0 && !grid.isPadded && !hasWater(grid);
}

/** A grid of the wrong shape is recognized by its water, so that no other text is reported as a grid. */
function hasWater({ rows }: SymbolGrid): boolean {
  const cells = rows.flatMap((row) => row.cells);
  const cellsBySymbol = Map.groupBy(cells, ({ symbol }) => (STANDARD_WATER_SYMBOLS.has(symbol) ? '' : symbol));
  const hasMajoritySymbol = cellsBySymbol.values().some(({ length }) => length > cells.length / 2);
  // The labels of a small grid can outnumber its water, but no ship is written with a run of these symbols.
  const hasDrawnWater = rows.some((row) => DRAWN_WATER_PATTERN.test(row.cells.map(({ symbol }) => symbol).join('')));
  return rows.length > 1 && (hasMajoritySymbol || hasDrawnWater);
}

/** A row under a header, or valid ship text with letters. A row of a numeric grid, `0 0 1 0`, is valid ship text too. */
function isUnmistakableShip({ at, columnRowPairs }: ShipFields, { board, fleet }: LayoutContext): boolean {
  const isTableRow = columnRowPairs !== undefined;
  return isTableRow || (isShipText(at, board, fleet) && LETTERED_SHIP_PATTERN.test(at));
}

/**
 * Returns the rows of a matrix literal in Python, JSON, C or Java, or undefined if `file` has none. Every replacement
 * preserves the length of the text, so that source locations stay correct.
 */
function findMatrixRows(file: SourceText): SourceText[] | undefined {
  const code = maskQuotesAndComments(file.text);
  const start = code.search(MATRIX_START_PATTERN);
  if (start < 0) return undefined;
  // Some programs print each cell in brackets of its own: `[0][1][0]`.
  const matrix = { ...sliceSourceText(file, start), text: code.slice(start).replaceAll('][', ', ') };
  const rows = extractMatches(matrix, MATRIX_ROW_PATTERN);
  return rows.map((row) => ({ ...row, text: row.text.replace(WHITESPACE_PATTERN, ' ') }));
}

/** Replaces comments, and the quotes around string literals, with spaces. */
function maskQuotesAndComments(code: string): string {
  return code.replace(STRING_OR_COMMENT_PATTERN, (match, doubleQuoted?: string, singleQuoted?: string) => {
    const content = doubleQuoted ?? singleQuoted;
    return content === undefined ? ' '.repeat(match.length) : ` ${content} `;
  });
}
