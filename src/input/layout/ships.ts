// Resolves the fields of one ship to its two ends.
import type { Board, Point } from '../../core/board.ts';
import { formatPoint } from '../../core/coordinates.ts';
import type { ErrorCode } from '../../core/error-codes.ts';
import { type Fleet, findShipType, getShipTypeIndexes } from '../../core/fleet.ts';
import type { SourceLocation } from '../../core/issue.ts';
import type { ParsedShip } from '../../core/layout.ts';
import { formatParsedShip, getParsedShipSize } from '../../core/layout-validation.ts';
import { normalizeName } from '../../core/name-matching.ts';
import { formatCount, quoteText } from '../../core/text-format.ts';
import { InvalidCoordinates, toCellLabel } from '../table.ts';
import { parseShipText, type ShipInterpretation } from './ship-text.ts';
import { parseDirection } from './ship-tokens.ts';

/** The parts of a game that the layout parsers need. */
export interface LayoutContext {
  readonly board: Board;
  readonly fleet: Fleet;
  readonly player: string;
  /** Every ship has one cell and no type, so adjacent cells are different ships. */
  readonly hasOneCellShips: boolean;
}

/** The unparsed fields of one ship, from a list item, a map entry or a table row. */
export interface ShipValues {
  /** Text for `parseShipText`: the whole ship, or whatever the other fields do not specify. */
  readonly at: string;
  /** Cells whose column and row are separate fields. Undefined for a line whose fields have no names. */
  readonly columnRowPairs?: readonly (readonly [column: string, row: string])[];
  readonly type?: string;
  readonly size?: number;
  readonly direction?: string;
  /** For a ship with a direction but no type or size, the index of its type among the ships in fleet order. */
  readonly fleetIndex?: number;
  /** Why a field is invalid. */
  readonly issue?: ShipIssue;
}

export interface ShipFields extends ShipValues {
  /** The line that the ship was read from, unless it is an item of a list or a map. */
  readonly line?: string;
  getLocation(): SourceLocation | undefined;
}

type ShipEnds = Omit<ParsedShip, 'getLocation'>;

export interface ShipIssue {
  readonly code: ErrorCode;
  /** Completes the message "PLAYER has a ship …". */
  readonly clause: string;
  readonly hint: string;
  /** The interpretations of an ambiguous ship. */
  readonly readings?: readonly ShipReading[];
}

export interface ShipReading {
  /** The ship's ends, such as `A1-A3`. */
  readonly position: string;
  readonly fieldNames: readonly string[];
}

const SYNTAX_HINT = 'Write its ends (Cruiser E2-E4), its cells (E2 E3 E4), or its start, direction and size (E2 V 3).';
/** `.txt` in `ann.txt`. */
export const FILE_EXTENSION_PATTERN = /\.[a-z]{2,4}$/;

/** Whether `points` all lie in one row or in one column. */
export function isStraightLine(points: readonly Point[]): boolean {
  return points.every(({ x }) => x === points[0].x) || points.every(({ y }) => y === points[0].y);
}

export function isShipEnds(result: ShipEnds | ShipIssue): result is ShipEnds {
  return 'from' in result;
}

/** Returns the ends of the ship, or why `fields` are invalid or ambiguous. */
export function parseShip(fields: ShipValues, context: LayoutContext): ShipEnds | ShipIssue {
  if (fields.issue) return fields.issue;
  const { board, fleet } = context;
  const { at, columnRowPairs = [], direction = '' } = fields;
  const labels = columnRowPairs.map(([column, row]) => toCellLabel(board, column, row));
  const invalidLabel = labels.find((label) => label instanceof InvalidCoordinates);
  if (invalidLabel) {
    return { code: 'ship-unreadable', clause: `that cannot be read: ${invalidLabel.reason}`, hint: invalidLabel.hint };
  }

  const positionText = `${labels.join('-')} ${at}`.trim();
  const text = hasRedundantDirection(positionText, direction, context)
    ? positionText
    : `${positionText} ${direction}`.trim();
  const interpretations = parseShipText(text, board, fleet).filter((ship) => isConsistentWithFields(ship, fields));
  if (interpretations.length === 0) {
    return { code: 'ship-unreadable', clause: `that cannot be read: ${quoteText(text)}`, hint: getSyntaxHint(text) };
  }

  const results = interpretations.map((ship) => resolveEnds(mergeFields(ship, fields, fleet), context));
  const readings = results.flatMap((result, index) =>
    isShipEnds(result)
      ? { position: formatParsedShip(board, result), fieldNames: interpretations[index].fieldNames }
      : [],
  );
  if (readings.some(({ position }) => position !== readings[0].position)) {
    const hint = `Write ${readings.map(({ position }) => position).join(' or ')}.`;
    return { code: 'ship-unreadable', clause: `that is ambiguous: ${quoteText(text)}`, hint, readings };
  }
  return results.find(isShipEnds) ?? results[0];
}

/** Whether `positionText` has both ends of a ship, and they lie along `direction`. */
function hasRedundantDirection(positionText: string, direction: string, { board, fleet }: LayoutContext): boolean {
  const step = direction && parseDirection(direction, board);
  if (!step) return false;
  const cells = parseShipText(positionText, board, fleet).at(0)?.cells ?? [];
  const fixedAxis = step.x === 0 ? 'x' : 'y';
  return cells.length > 1 && cells.every((cell) => cell[fixedAxis] === cells[0][fixedAxis]);
}

/** Adds the type and size of `fields` to `ship`. `fleetIndex` wraps around, so a surplus line is a surplus ship. */
function mergeFields(ship: ShipInterpretation, fields: ShipValues, fleet: Fleet): ShipInterpretation {
  const { type = ship.type, size = ship.size, fleetIndex } = fields;
  const isSizeKnown = type !== undefined || size !== undefined || !ship.step;
  if (isSizeKnown || fleetIndex === undefined) return { ...ship, type, size };
  const typeIndexes = getShipTypeIndexes(fleet);
  return { ...ship, type: fleet[typeIndexes[fleetIndex % typeIndexes.length]]?.name };
}

/**
 * A type or size in the text must equal the separate field, if both exist. A misspelled direction is parsed as a type,
 * and would otherwise be silently replaced by `fields.type`.
 */
function isConsistentWithFields({ type, size }: ShipInterpretation, fields: ShipValues): boolean {
  const hasTypeConflict =
    type !== undefined && fields.type !== undefined && normalizeName(type) !== normalizeName(fields.type);
  const hasSizeConflict = size !== undefined && fields.size !== undefined && size !== fields.size;
  return !hasTypeConflict && !hasSizeConflict;
}

function getSyntaxHint(text: string): string {
  if (text.toLowerCase() === 'random') return 'For random ships, leave the layout out.';
  return FILE_EXTENSION_PATTERN.test(text) ? `For a file, write "file: ${text}".` : SYNTAX_HINT;
}

function resolveEnds(ship: ShipInterpretation, context: LayoutContext): ShipEnds | ShipIssue {
  return ship.step ? resolveEndsFromDirection(ship, ship.step, context) : resolveEndsFromCells(ship, context.board);
}

function resolveEndsFromDirection(
  { type, cells: [start], size }: ShipInterpretation,
  step: Point,
  { board, fleet }: LayoutContext,
): ShipEnds | ShipIssue {
  const resolvedSize = size ?? inferSizeFromType(type, fleet);
  if (resolvedSize === undefined || resolvedSize <= 0) {
    const clause = `at ${formatPoint(board, start)} with neither a type nor a size`;
    return { code: 'ship-unreadable', clause, hint: SYNTAX_HINT };
  }
  const to = { x: start.x + step.x * (resolvedSize - 1), y: start.y + step.y * (resolvedSize - 1) };
  return { type, from: start, to, isSizeInferred: size === undefined };
}

/** An unknown `type` gets size 1 as a placeholder. Layout validation then reports the type. */
function inferSizeFromType(type: string | undefined, fleet: Fleet): number | undefined {
  if (type === undefined) return undefined;
  return findShipType(fleet, type)?.size ?? 1;
}

/** One or two cells are the ends themselves. More cells must list the whole ship, in any order. */
function resolveEndsFromCells({ type, cells, size }: ShipInterpretation, board: Board): ShipEnds | ShipIssue {
  const listsEveryCell = cells.length > 2;
  const sortedCells = listsEveryCell ? cells.toSorted((a, b) => a.x - b.x || a.y - b.y) : cells;
  if (listsEveryCell && !isContiguousLine(sortedCells)) {
    const clause = `whose cells are not one straight line: ${cells.map((cell) => formatPoint(board, cell)).join(' ')}`;
    const hint = 'List each cell once, with no gap, and give each ship an item of its own.';
    return { code: 'ship-not-straight', clause, hint };
  }
  const ends = { type, from: sortedCells[0], to: sortedCells[sortedCells.length - 1] };
  if (size !== undefined && size !== getParsedShipSize(ends)) {
    const clause = `of ${formatCount(size, 'cell')} that lies on ${formatParsedShip(board, ends)}`;
    return { code: 'ship-type', clause, hint: SYNTAX_HINT };
  }
  return ends;
}

/** Whether `sortedCells`, which must be in ascending order, form one straight line without a gap. */
export function isContiguousLine(sortedCells: readonly Point[]): boolean {
  const [start] = sortedCells;
  const isHorizontal = sortedCells.every(({ x, y }, index) => x === start.x + index && y === start.y);
  const isVertical = sortedCells.every(({ x, y }, index) => x === start.x && y === start.y + index);
  return isHorizontal || isVertical;
}
