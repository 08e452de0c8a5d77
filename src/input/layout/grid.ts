// Finds the ships in a grid that has been split into cells.
import { findConnectedComponents, getCellAt, getCellCount, getCellPoint, type Point } from '../../core/board.ts';
import { formatCell, formatRow } from '../../core/coordinates.ts';
import { type Fleet, getFleetCellCount, type ShipType } from '../../core/fleet.ts';
import type { Issue, SourceLocation } from '../../core/issue.ts';
import type { ParsedShip } from '../../core/layout.ts';
import { getParsedShipSize } from '../../core/layout-validation.ts';
import { normalizeName } from '../../core/name-matching.ts';
import { formatCount, quoteText } from '../../core/text-format.ts';
import { QUOTING_HINT } from '../config/yaml-validation.ts';
import type { GridRow } from './grid-rows.ts';
import type { ShipParseResult } from './ship-results.ts';
import { isStraightLine, type LayoutContext } from './ships.ts';

export const STANDARD_WATER_SYMBOLS = new Set(['.', '0', '_', '~', '']);
/** The space in the CSV field `S S`. */
const WHITESPACE_PATTERN = /\s/;

export interface GridParseResult extends ShipParseResult {
  /** The symbol of each cell, or undefined for water. */
  readonly symbols?: readonly (string | undefined)[];
  /** The symbol inferred to be water, if the grid has none of the standard ones. */
  readonly waterSymbol?: string;
}

/** A ship is a connected component of one symbol. `location` is reported for issues with the grid as a whole. */
export function parseGridShips(
  rows: readonly GridRow[],
  location: SourceLocation | undefined,
  context: LayoutContext,
): GridParseResult {
  const issues = validateGridShape(rows, location, context);
  if (issues.length > 0) return { ships: [], issues };

  const { board, fleet, player, hasOneCellShips } = context;
  const cells = rows.flatMap((row) => row.cells);
  const rawSymbols = cells.map(({ symbol }) => symbol);
  const hasRoomForWater = getFleetCellCount(fleet) < getCellCount(board);
  const waterSymbol = hasRoomForWater ? inferWaterSymbol(rawSymbols) : undefined;
  const isWater = (symbol: string): boolean => STANDARD_WATER_SYMBOLS.has(symbol) || symbol === waterSymbol;
  const symbols = rawSymbols.map((symbol) => (isWater(symbol) ? undefined : symbol));

  // A unique key for each cell keeps adjacent one-cell ships in separate components.
  const getComponentKey = (cell: number): string | undefined =>
    hasOneCellShips && symbols[cell] !== undefined ? String(cell) : symbols[cell];
  const getLocation = (point: Point): SourceLocation | undefined => cells[getCellAt(board, point)].location;
  const ships: ParsedShip[] = [];
  for (const component of findConnectedComponents(board, getComponentKey)) {
    const points = component.map((cell) => getCellPoint(board, cell));
    if (isStraightLine(points)) {
      ships.push({ from: points[0], to: points[points.length - 1], getLocation });
    } else {
      const message = `${player} has a ship that is not straight at ${formatCell(board, component[0])}`;
      const hint = 'Draw each ship in one row or column, and ships that touch with different characters.';
      issues.push({ code: 'ship-not-straight', message, hint, location: getLocation(points[0]) });
    }
  }

  const getSymbol = ({ from }: ParsedShip): string => rawSymbols[getCellAt(board, from)];
  return { ships: hasOneCellShips ? ships : inferShipTypes(ships, getSymbol, fleet), issues, symbols, waterSymbol };
}

/** In a grid without any of `STANDARD_WATER_SYMBOLS`, water is the symbol of more than half of the cells. */
function inferWaterSymbol(symbols: readonly string[]): string | undefined {
  if (symbols.some((symbol) => STANDARD_WATER_SYMBOLS.has(symbol))) return undefined;
  // A majority element, if there is one, is the median.
  const median = symbols.toSorted()[Math.floor(symbols.length / 2)];
  return symbols.filter((symbol) => symbol === median).length > symbols.length / 2 ? median : undefined;
}

/** Sets the `type` that each ship's symbol abbreviates, unless more ships would get that type than `fleet` has. */
function inferShipTypes(
  ships: readonly ParsedShip[],
  getSymbol: (ship: ParsedShip) => string,
  fleet: Fleet,
): ParsedShip[] {
  const typesBySymbol = new Map<string, ShipType | undefined>();
  for (const [symbol, symbolShips] of Map.groupBy(ships, getSymbol)) {
    typesBySymbol.set(symbol, findAbbreviatedType(symbol, symbolShips, fleet));
  }
  const shipsByType = Map.groupBy(ships, (ship) => typesBySymbol.get(getSymbol(ship)));
  return ships.map((ship) => {
    const type = typesBySymbol.get(getSymbol(ship));
    const isWithinCount = type && (shipsByType.get(type)?.length ?? 0) <= type.count;
    return isWithinCount ? { ...ship, type: type.name } : ship;
  });
}

/** `symbol` abbreviates a type if its `ships` all have one size, and it starts the name of just one type of that size. */
function findAbbreviatedType(symbol: string, ships: readonly ParsedShip[], fleet: Fleet): ShipType | undefined {
  const size = getParsedShipSize(ships[0]);
  if (ships.some((ship) => getParsedShipSize(ship) !== size)) return undefined;
  const candidates = fleet.filter(
    (type) => type.count > 0 && type.size === size && normalizeName(type.name).startsWith(normalizeName(symbol)),
  );
  return candidates.length === 1 ? candidates[0] : undefined;
}

function validateGridShape(
  rows: readonly GridRow[],
  gridLocation: SourceLocation | undefined,
  context: LayoutContext,
): Issue[] {
  const { board, player } = context;
  const hint = formatShapeHint(rows, context);
  const issues: Issue[] = [];
  const addShapeIssue = (clause: string, location: SourceLocation | undefined): void => {
    issues.push({ code: 'grid-shape', message: `${player} has a grid ${clause}`, hint, location });
  };

  if (rows.length < board.rows) {
    addShapeIssue(`with only ${formatCount(rows.length, 'row')}`, gridLocation);
  } else if (rows.length > board.rows) {
    addShapeIssue(`with more than ${formatCount(board.rows, 'row')}`, rows[board.rows].location);
  }
  for (const [y, { cells, location, hasTrailingComment }] of rows.slice(0, board.rows).entries()) {
    const rowName = `row ${formatRow(board, y)}`;
    if (cells.length < board.columns && hasTrailingComment) {
      const message = `${player} has a grid whose ${rowName} is truncated, because YAML reads # as the start of a comment`;
      issues.push({ code: 'yaml-misread', message, hint: QUOTING_HINT, location });
    } else if (cells.length < board.columns) {
      addShapeIssue(`whose ${rowName} has only ${formatCount(cells.length, 'cell')}`, location);
    } else if (cells.length > board.columns) {
      const surplusCell = cells[board.columns];
      addShapeIssue(`whose ${rowName} has more than ${formatCount(board.columns, 'cell')}`, surplusCell.location);
    }
    for (const cell of cells.filter(({ symbol }) => WHITESPACE_PATTERN.test(symbol))) {
      addShapeIssue(`with ${quoteText(cell.symbol)} in ${rowName}, where a cell is one symbol`, cell.location);
    }
  }
  return issues;
}

/** A rectangular grid with a different number of rows was probably drawn for a board of that size. */
function formatShapeHint(rows: readonly GridRow[], { board }: LayoutContext): string {
  const expectedShape = `The board has ${formatCount(board.rows, 'row')} of ${formatCount(board.columns, 'cell')}`;
  const isRectangular = rows.length > 1 && rows.every(({ cells }) => cells.length === rows[0].cells.length);
  if (!isRectangular || rows.length === board.rows) return `${expectedShape}; water is a dot.`;
  return `${expectedShape}. For a board like this grid, write "board: ${rows.length}x${rows[0].cells.length}".`;
}
