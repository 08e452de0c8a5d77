// The grammar of one ship (docs/layouts.md): all its cells, its two ends, or its start and a direction. Each form may
// also have a type and a size.
import type { Board, Point } from '../../core/board.ts';
import type { Fleet } from '../../core/fleet.ts';
import { LIMITS } from '../../core/limits.ts';
import { normalizeName } from '../../core/name-matching.ts';
import {
  getCellFieldNames,
  getCellNotationKey,
  isCellToken,
  isDashToken,
  isNumberToken,
  isTypeToken,
  parseCellTokens,
  parseDirection,
  startsWithSeparator,
  tokenizeShipText,
} from './ship-tokens.ts';

/** One parse of a ship's text. */
export interface ShipInterpretation {
  readonly type?: string;
  /** Only the start, if `step` is set. */
  readonly cells: readonly Point[];
  /** The offset from one cell to the next, if the text has a direction. */
  readonly step?: Point;
  readonly size?: number;
  /** The meaning of each field of the text, as a name that `fields` accepts. */
  readonly fieldNames: readonly string[];
}

/** `H`, `v`. */
const ORIENTATION_INITIAL_PATTERN = /^[hv]$/i;

/**
 * Returns every interpretation of `text`: none if it is invalid, and two if it is ambiguous. `A 1 E 3` is either the
 * ship from A1 to E3, or a ship of size 3 that runs east from A1.
 */
export function parseShipText(text: string, board: Board, fleet: Fleet): ShipInterpretation[] {
  if (text.length > LIMITS.shipTextLength) return [];
  const interpretations = parseWithFleetType(text, board, fleet);
  return interpretations.length > 0 ? interpretations : parseWithInferredType(text, board);
}

export function isShipText(text: string, board: Board, fleet: Fleet): boolean {
  return parseShipText(text, board, fleet).length > 0;
}

/** Parses text that starts with a type of `fleet`, longest name first. Such a name may look like a cell, as `K2` does. */
function parseWithFleetType(text: string, board: Board, fleet: Fleet): ShipInterpretation[] {
  const normalizedText = normalizeName(text.trim());
  const candidateTypes = fleet
    .filter(({ name }) => normalizedText.startsWith(normalizeName(name)))
    .sort((a, b) => b.name.length - a.name.length);
  for (const { name } of candidateTypes) {
    const positionText = normalizedText.slice(normalizeName(name).length);
    if (!startsWithSeparator(positionText)) continue;
    const positions = parsePosition(tokenizeShipText(positionText), board);
    if (positions.length > 0) return positions.map((position) => addLeadingType(position, name));
  }
  return [];
}

/** Uses the leading words as the type, or the trailing words if there are none. The type need not be in the fleet. */
function parseWithInferredType(text: string, board: Board): ShipInterpretation[] {
  const tokens = tokenizeShipText(text);
  const isPositionToken = (token: string): boolean => !isTypeToken(token, board);
  const start = tokens.findIndex(isPositionToken);
  if (start < 0) return [];
  if (start > 0) {
    const type = tokens.slice(0, start).join(' ');
    return parsePosition(tokens.slice(start), board).map((position) => addLeadingType(position, type));
  }
  const end = tokens.findLastIndex(isPositionToken) + 1;
  const positions = parsePosition(tokens.slice(0, end), board);
  if (end === tokens.length) return positions;
  const type = tokens.slice(end).join(' ');
  return positions.map((position) => ({ ...position, type, fieldNames: [...position.fieldNames, 'type'] }));
}

function addLeadingType(position: ShipInterpretation, type: string): ShipInterpretation {
  return { ...position, type, fieldNames: ['type', ...position.fieldNames] };
}

/** Parses the tokens of a ship without its type. */
function parsePosition(tokens: readonly string[], board: Board): ShipInterpretation[] {
  const sizedShip = parseCellsWithSize(tokens, board);
  if (sizedShip) return [sizedShip];
  const directedShip = parseStartAndDirection(tokens, board);
  if (directedShip && hasOrientationInitial(tokens)) {
    return [directedShip, parseLeadingOrientation(tokens, board)].filter((ship) => ship !== undefined);
  }
  return [parseCells(tokens, board), directedShip].filter((ship) => ship !== undefined);
}

/** A lone `H` or `V` after the first token is not part of a second cell, so `A 5 H 2` is not the ship from A5 to H2. */
function hasOrientationInitial(tokens: readonly string[]): boolean {
  return tokens.slice(1).some((token) => ORIENTATION_INITIAL_PATTERN.test(token));
}

/** Parses `A1-A3 3` or `3 A1 A3`. Next to cells of one token each, a single number can only be the size. */
function parseCellsWithSize(tokens: readonly string[], board: Board): ShipInterpretation | undefined {
  const numberTokens = tokens.filter(isNumberToken);
  const cellTokens = tokens.filter((token) => !isNumberToken(token));
  if (numberTokens.length !== 1 || cellTokens.length < 2) return undefined;
  if (!cellTokens.every((token) => isCellToken(token) || isDashToken(token))) return undefined;
  const ship = parseCells(cellTokens, board);
  if (!ship) return undefined;
  const sizeIndex = tokens.filter((token) => !isDashToken(token)).findIndex(isNumberToken);
  return { ...ship, size: Number(numberTokens[0]), fieldNames: ship.fieldNames.toSpliced(sizeIndex, 0, 'size') };
}

/** Parses `2 H 5 E` as a size, a direction and the start `5 E`. It is the second reading of such text, beside `2 H`. */
function parseLeadingOrientation(tokens: readonly string[], board: Board): ShipInterpretation | undefined {
  const [size, direction, ...startTokens] = tokens;
  if (tokens.length !== 4 || !isNumberToken(size) || hasOrientationInitial(tokens.slice(1))) return undefined;
  const start = parseCellTokens(startTokens, board);
  const fieldNames = ['size', 'direction', ...getCellFieldNames(startTokens, board)];
  return start && { cells: [start], step: parseDirection(direction, board), size: Number(size), fieldNames };
}

/** Parses cells that are separated by dashes, as in `A1 - 2 1`, or that all use one notation, as in `6 4 7 4`. */
function parseCells(tokens: readonly string[], board: Board): ShipInterpretation | undefined {
  const tokenGroups = tokens.some(isDashToken) ? splitAtDashes(tokens) : splitIntoUniformCells(tokens);
  const cells = tokenGroups?.map((group) => parseCellTokens(group, board));
  if (!tokenGroups || !cells?.every((cell) => cell !== undefined)) return undefined;
  return { cells, fieldNames: tokenGroups.flatMap((group) => getCellFieldNames(group, board)) };
}

function splitAtDashes(tokens: readonly string[]): string[][] {
  const groups: string[][] = [[]];
  for (const token of tokens) {
    if (isDashToken(token)) groups.push([]);
    else groups[groups.length - 1].push(token);
  }
  return groups;
}

/** Groups `tokens` singly or in pairs, like the first cell. Returns undefined unless all groups use one notation. */
function splitIntoUniformCells(tokens: readonly string[]): string[][] | undefined {
  if (tokens.length === 0) return undefined;
  const groupLength = isCellToken(tokens[0]) ? 1 : 2;
  const groups: string[][] = [];
  for (let index = 0; index < tokens.length; index += groupLength) {
    groups.push(tokens.slice(index, index + groupLength));
  }
  return new Set(groups.map(getCellNotationKey)).size === 1 ? groups : undefined;
}

/**
 * Parses a start, a direction and an optional size: `A1 H`, `3 A1 down`, `7 7 2 East`. A start of two tokens must come
 * first; otherwise the order is free.
 */
function parseStartAndDirection(tokens: readonly string[], board: Board): ShipInterpretation | undefined {
  const otherTokens = [...tokens];
  const cellIndex = tokens.findIndex(isCellToken);
  const startTokens = cellIndex >= 0 ? otherTokens.splice(cellIndex, 1) : otherTokens.splice(0, 2);
  const start = parseCellTokens(startTokens, board);
  const sizeToken = otherTokens.find(isNumberToken);
  const step = otherTokens.map((token) => parseDirection(token, board)).find((offset) => offset !== undefined);
  const expectedTokenCount = sizeToken === undefined ? 1 : 2;
  if (!start || !step || otherTokens.length !== expectedTokenCount) return undefined;
  const fieldNames = otherTokens
    .map((token): string => (token === sizeToken ? 'size' : 'direction'))
    .toSpliced(Math.max(0, cellIndex), 0, ...getCellFieldNames(startTokens, board));
  return { cells: [start], step, size: sizeToken === undefined ? undefined : Number(sizeToken), fieldNames };
}
