// Searches for a value of `fields` under which the lines of a layout are valid. It only selects a hint: the user decides
// whether that order is the file's.

import { findShipType } from '../core/fleet.ts';
import { collectIssues } from '../core/issue.ts';
import { buildLayout } from '../core/layout-validation.ts';
import { DeclaredLineParser } from '../input/layout/declared-lines.ts';
import { parseShips } from '../input/layout/ship-results.ts';
import { matchShipKeys } from '../input/layout/ship-row.ts';
import { isCellToken, isNumberToken, parseDirection } from '../input/layout/ship-tokens.ts';
import type { LayoutContext } from '../input/layout/ships.ts';
import type { FieldsSuggestionContext } from '../input/layout/unknown-form.ts';
import { AXIS_LETTERS_PATTERN, SKIPPED_FIELD_NAME } from '../input/table.ts';

const MAX_LINE_COUNT = 100;
const MAX_FIELD_COUNT = 7;
const MAX_TRIAL_COUNT = 300;
/** The sorted names of the fields that locate a ship, for each form of a ship. */
const POSITION_FORMS = ['cell direction', 'column direction row', 'cell cell', 'column column row row'];
const OPTIONAL_NAMES = ['type', 'size', SKIPPED_FIELD_NAME];

/** Returns a hint with the first valid order of fields that skips at most one, or undefined if there is none. */
export function suggestFields({ lines, context }: FieldsSuggestionContext): string | undefined {
  if (lines.length > MAX_LINE_COUNT) return undefined;
  const splitter = new DeclaredLineParser({ keys: [], codes: undefined }, context);
  const rows = lines.map((line) => splitter.listWords(line));
  const fieldCount = Math.max(...rows.map(({ length }) => length));
  if (fieldCount > MAX_FIELD_COUNT) return undefined;

  const valuesByField = Array.from({ length: fieldCount }, (_, index) => rows.flatMap((row) => row[index] ?? []));
  const namesByField = valuesByField.map((values) => listPossibleNames(values, context));
  const candidates = listNameAssignments(namesByField).filter(hasOnePositionForm).filter(isPlausibleOrder);
  const fieldNames = candidates
    .toSorted((a, b) => Number(a.includes(SKIPPED_FIELD_NAME)) - Number(b.includes(SKIPPED_FIELD_NAME)))
    .slice(0, MAX_TRIAL_COUNT)
    .find((names) => isValidLayout(lines, names, context));
  if (!fieldNames) return undefined;
  const declaration = `fields: [${fieldNames.join(', ')}]`;
  return `The lines fit the fleet with ${declaration} beside "file:" or "ships:". Other orders may fit too, so check it with validate --boards.`;
}

/** Returns the names that fit all `values` of one field. Rows and columns are in the order of the board's `pairs`. */
function listPossibleNames(values: readonly string[], { board, fleet }: LayoutContext): string[] {
  const isCoordinate = (value: string): boolean => isNumberToken(value) || AXIS_LETTERS_PATTERN.test(value);
  const [firstAxis, secondAxis] = board.pairs === 'x-y' ? ['column', 'row'] : ['row', 'column'];
  const predicatesByName: Record<string, (value: string) => boolean> = {
    type: (value) => findShipType(fleet, value) !== undefined,
    size: (value) => fleet.some(({ size }) => String(size) === value),
    cell: isCellToken,
    [firstAxis]: isCoordinate,
    [secondAxis]: isCoordinate,
    direction: (value) => parseDirection(value, board) !== undefined,
    [SKIPPED_FIELD_NAME]: () => true,
  };
  return Object.keys(predicatesByName).filter((name) => values.every(predicatesByName[name]));
}

/** Returns each way to choose one name for every field, with each of `OPTIONAL_NAMES` at most once. */
function listNameAssignments(namesByField: readonly string[][]): string[][] {
  let combinations: string[][] = [[]];
  for (const names of namesByField) {
    combinations = combinations.flatMap((chosenNames) =>
      names
        .filter((name) => !OPTIONAL_NAMES.includes(name) || !chosenNames.includes(name))
        .map((name) => [...chosenNames, name]),
    );
  }
  return combinations;
}

function hasOnePositionForm(names: readonly string[]): boolean {
  const positionNames = names.filter((name) => !OPTIONAL_NAMES.includes(name));
  return POSITION_FORMS.includes(positionNames.sort().join(' '));
}

/** A row is next to its column, and a skipped field is first or last. Other orders would fit only by coincidence. */
function isPlausibleOrder(names: readonly string[]): boolean {
  const hasAdjacentAxes = Math.abs(names.indexOf('row') - names.indexOf('column')) <= 1;
  return hasAdjacentAxes && !names.slice(1, -1).includes(SKIPPED_FIELD_NAME);
}

function isValidLayout(lines: readonly string[], names: readonly string[], context: LayoutContext): boolean {
  const { board, fleet, player } = context;
  const parser = new DeclaredLineParser({ keys: matchShipKeys(names), codes: undefined }, context);
  const shipFields = lines.map((line, fleetIndex) => ({
    ...parser.parseLine(line),
    fleetIndex,
    getLocation: () => undefined,
  }));
  const { ships, issues } = parseShips(shipFields, context);
  if (issues.length > 0) return false;
  const layout = collectIssues([], () => buildLayout({ player, ships, isIncomplete: false }, board, fleet, 'allowed'));
  return layout !== undefined;
}
