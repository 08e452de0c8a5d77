// Detects a text that holds the layouts of several players, which would otherwise be reported as surplus ships or rows.
import { getShipCount } from '../../core/fleet.ts';
import { fail, type Issue } from '../../core/issue.ts';
import type { ParsedShip } from '../../core/layout.ts';
import { assignShipTypes } from '../../core/layout-validation.ts';
import { quoteText } from '../../core/text-format.ts';
import type { SourceText } from '../source-text.ts';
import { parseGridShips } from './grid.ts';
import { isBorder } from './grid-decorations.ts';
import { splitGrid } from './grid-rows.ts';
import type { ShipResult } from './ship-results.ts';
import type { LayoutContext } from './ships.ts';

const HINT = 'A file or a block holds the ships of one player. Move each further layout to a file of its own.';
/** The allowance for the titles, labels and separators of one grid. */
const MAX_EXTRA_LINE_COUNT = 5;

/** Returns an issue if the ships among `results` are the whole fleet several times over. */
export function findRepeatedFleetIssue(results: readonly ShipResult[], context: LayoutContext): Issue | undefined {
  const shipCount = getShipCount(context.fleet);
  const shipResults = results.filter((result) => result.ship !== undefined);
  const layoutCount = shipResults.length / shipCount;
  // With a fleet of one ship, or of interchangeable cells, any surplus would be another layout.
  if (shipCount < 2 || context.hasOneCellShips || layoutCount < 2 || !Number.isInteger(layoutCount)) return undefined;
  const ships = shipResults.map(({ ship }) => ship);
  for (let start = 0; start < ships.length; start += shipCount) {
    if (!isWholeFleet(ships.slice(start, start + shipCount), context)) return undefined;
  }
  const { line = '', getLocation } = shipResults[shipCount].fields;
  const message = formatMessage(context.player, layoutCount === 2 ? 'two' : String(layoutCount), line);
  return { code: 'fleet-mismatch', message, hint: HINT, location: getLocation() };
}

/** Throws `grid-shape` if `gridLines` start and end with two grids that each hold the whole fleet. */
export function assertSingleGrid(gridLines: readonly SourceText[], context: LayoutContext): void {
  const { board, player } = context;
  const lines = gridLines.filter((line) => !isBorder(line));
  if (lines.length < 2 * board.rows) return;
  const isLayout = (candidateLines: readonly SourceText[]): boolean => {
    const { ships, issues } = parseGridShips(splitGrid(candidateLines, board).rows, undefined, context);
    return issues.length === 0 && isWholeFleet(ships, context);
  };
  const lineCounts = Array.from({ length: MAX_EXTRA_LINE_COUNT + 1 }, (_, extraCount) => board.rows + extraCount);
  const firstLineCount = lineCounts.find((lineCount) => isLayout(lines.slice(0, lineCount)));
  if (firstLineCount === undefined) return;
  const remainingLines = lines.slice(firstLineCount);
  const lastLineCount = lineCounts.findLast((lineCount) => isLayout(remainingLines.slice(-lineCount)));
  if (lastLineCount === undefined) return;
  const hasThirdGrid = remainingLines.length >= lastLineCount + board.rows;
  const firstLine = hasThirdGrid ? remainingLines[0] : remainingLines.slice(-lastLineCount)[0];
  const message = formatMessage(player, hasThirdGrid ? 'several' : 'two', firstLine.text.trim());
  fail('grid-shape', message, HINT, firstLine.getLocationAt(0));
}

function isWholeFleet(ships: readonly ParsedShip[], { player, fleet }: LayoutContext): boolean {
  return ships.length === getShipCount(fleet) && assignShipTypes(player, ships, fleet).issues.length === 0;
}

function formatMessage(player: string, layoutCount: string, firstLine: string): string {
  return `${player} has ${layoutCount} layouts in one file or block; the second starts at ${quoteText(firstLine)}`;
}
