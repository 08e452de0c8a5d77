// Without `fields` or a header, the meaning of each number in a line is inferred from its position. If the result is
// not a ship of the fleet, that inference may be wrong, and so may every issue that validation would derive from it.
import { isOnBoard } from '../../core/board.ts';
import type { ErrorCode } from '../../core/error-codes.ts';
import { findShipType } from '../../core/fleet.ts';
import type { Issue } from '../../core/issue.ts';
import type { ParsedShip } from '../../core/layout.ts';
import { assignShipTypes, describeFleet, getParsedShipSize } from '../../core/layout-validation.ts';
import { formatCount, quoteText } from '../../core/text-format.ts';
import type { ShipResult } from './ship-results.ts';
import { parseShipText } from './ship-text.ts';
import { isNumberToken, tokenizeShipText } from './ship-tokens.ts';
import {
  FILE_EXTENSION_PATTERN,
  isStraightLine,
  type LayoutContext,
  type ShipFields,
  type ShipIssue,
  type ShipReading,
} from './ships.ts';

/** The `suggestionContext` of a layout whose lines are in no known form. */
export interface FieldsSuggestionContext {
  readonly type: 'fields';
  readonly lines: readonly string[];
  readonly context: LayoutContext;
}

/** Why a line, as it was interpreted, is not a ship of the fleet. */
interface Cause {
  readonly code: ErrorCode;
  /** Completes the sentence "Taken as FIELDS, …". */
  readonly reason: string;
}

type Mismatch = ShipResult & Cause;

const DIGIT_PATTERN = /\d/;
const MAX_LISTED_FIELD_COUNT = 8;
const FIELDS_HINT =
  'name the fields of a line beside "file:" or "ships:", in their order, as in fields: [type, row, column, direction]. ' +
  '_ skips a field, and "codes" translates its values.';

/**
 * Returns the one issue to report if most of `results` cannot be parsed, or if a line with inferred numbers does not give
 * a ship of the fleet. Returns undefined if the issues of the layout, if any, do not depend on an inference.
 */
export function findUnknownFormIssue(results: readonly ShipResult[], context: LayoutContext): Issue | undefined {
  const mismatches = listMismatches(results, context);
  const isMajority = ({ length }: readonly ShipResult[]): boolean => length > results.length / 2;
  const unparsedLines = mismatches.filter(({ fields, issue }) => issue && canHavePosition(fields));
  const mismatch =
    mismatches.find(({ fields }) => hasBareNumber(fields)) ??
    (isMajority(unparsedLines) ? unparsedLines[0] : undefined);
  if (!mismatch) return undefined;

  const { fields, issue, code, reason } = mismatch;
  if (issue?.readings) return createAmbiguityIssue(fields, issue.readings, context);
  const [interpretation] = parseShipText(fields.at, context.board, context.fleet);
  const explanation = interpretation ? `. Taken as ${formatFieldNames(interpretation.fieldNames)}, ${reason}` : '';
  const line = `${quoteText(fields.at)}${explanation}`;
  const location = fields.getLocation();
  const mismatchedFields = new Set(mismatches.map((result) => result.fields));
  const failedResults = results.filter((result) => mismatchedFields.has(result.fields) || isOffBoard(result, context));
  if (!isMajority(failedResults)) {
    const message = `${context.player} has a line that cannot be read as a ship of the fleet: ${line}`;
    const hint = `The fleet is ${describeFleet(context.fleet)}. Correct the line, or ${FIELDS_HINT}`;
    return { code, message, hint, location };
  }
  const message = `${context.player} has a line in no known form: ${line}`;
  const lines = results.map((result) => result.fields.line ?? '');
  const suggestionContext: FieldsSuggestionContext = { type: 'fields', lines, context };
  return { code: 'ship-unreadable', message, hint: `To read it, ${FIELDS_HINT}`, location, suggestionContext };
}

function isOffBoard({ ship }: ShipResult, { board }: LayoutContext): boolean {
  return ship !== undefined && !isOnBoard(board, ship.from);
}

function createAmbiguityIssue(fields: ShipFields, readings: readonly ShipReading[], { player }: LayoutContext): Issue {
  const descriptions = readings.map(({ position, fieldNames }) => `${position} as ${fieldNames.join(', ')}`);
  const declarations = readings.map(({ position, fieldNames }) => `fields: [${fieldNames.join(', ')}] for ${position}`);
  return {
    code: 'ship-unreadable',
    message: `${player} has a line that is ambiguous: ${quoteText(fields.at)} is ${descriptions.join(', or ')}`,
    hint: `Beside "file:" or "ships:", add ${declarations.join(', or ')}.`,
    location: fields.getLocation(),
  };
}

function listMismatches(results: readonly ShipResult[], context: LayoutContext): Mismatch[] {
  const straightShips = results.flatMap(({ ship }) => (ship && isStraightLine([ship.from, ship.to]) ? ship : []));
  const { typeIndexByShip } = assignShipTypes(context.player, straightShips, context.fleet);
  return results.flatMap((result) => {
    const { ship, issue } = result;
    const cause = ship ? findShipCause(ship, typeIndexByShip.has(ship), context) : getIssueCause(issue);
    return cause ? { ...result, ...cause } : [];
  });
}

/** These are the only two issues of text that has exactly one interpretation. */
function getIssueCause({ code }: ShipIssue): Cause {
  const reason =
    code === 'ship-not-straight' ? 'its cells are not one straight line' : 'it has neither a type nor a size';
  return { code, reason };
}

/** Returns undefined for an unknown or surplus named type, which is an issue whatever the numbers of the line mean. */
function findShipCause(ship: ParsedShip, isAssigned: boolean, context: LayoutContext): Cause | undefined {
  const { fleet, hasOneCellShips } = context;
  if (!isStraightLine([ship.from, ship.to])) {
    return { code: 'ship-not-straight', reason: 'its ends are not in one row or column' };
  }
  const size = getParsedShipSize(ship);
  const sizeText = formatCount(size, 'cell');
  if (hasOneCellShips) return size === 1 ? undefined : { code: 'ship-type', reason: `it has ${sizeText}, not 1` };
  if (ship.type === undefined) {
    return isAssigned ? undefined : { code: 'fleet-mismatch', reason: `it is one ship of ${sizeText} too many` };
  }
  const type = findShipType(fleet, ship.type);
  if (!type || type.size === size) return undefined;
  return { code: 'ship-type', reason: `it has ${sizeText}, but a ${type.name} has ${type.size}` };
}

/** Unlike the `1` of `A1`, a number that stands alone may be a row, a column, a size or a code. */
function hasBareNumber({ at }: ShipFields): boolean {
  return tokenizeShipText(at).some(isNumberToken);
}

/** False for text that no `fields` can read, such as `random` or the name of a file, and that has a hint of its own. */
function canHavePosition({ at }: ShipFields): boolean {
  return DIGIT_PATTERN.test(at) && !FILE_EXTENSION_PATTERN.test(at);
}

function formatFieldNames(fieldNames: readonly string[]): string {
  const listedNames = fieldNames.slice(0, MAX_LISTED_FIELD_COUNT).join(', ');
  return fieldNames.length > MAX_LISTED_FIELD_COUNT ? `${listedNames} and so on` : listedNames;
}
