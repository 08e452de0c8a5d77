// Splits a line of a layout into the fields that `fields` declares.
import { formatCount, quoteText } from '../../core/text-format.ts';
import { DELIMITERS, parseTableRow, SKIPPED_FIELD_NAME } from '../table.ts';
import { parseShipRow, type RowFormat } from './ship-row.ts';
import type { LayoutContext, ShipIssue, ShipValues } from './ships.ts';

const PUNCTUATION = String.raw`\s,;:|=()[\]{}"'`;
/** A minus sign, which unlike a hyphen does not follow a letter or a digit. */
const SIGN = String.raw`(?:(?<![\p{L}\d])-)?`;
/** The syntax of a field in a line that is not CSV, in order of precedence. */
const FIELD_SYNTAXES = [
  `[^${PUNCTUATION}]+`, // Tug: (1, 2) H
  String.raw`\S+`, // Tug (1,2) |
  String.raw`\p{L}*${SIGN}\d+|\p{L}+`, // Tug-A1H
  String.raw`${SIGN}\d+|\p{L}+`, // A1H2
];
/** The bar at each end of a row of a Markdown table. */
const OUTER_BARS_PATTERN = /^\|(.*)\|$/;
/** A letter beside any other character: `Patrol Boat`, `U-boat`, `K2`. */
const COMPOUND_NAME_PATTERN = /\p{L}\P{L}|\P{L}\p{L}/u;

export class DeclaredLineParser {
  private readonly format: RowFormat;
  private readonly context: LayoutContext;
  /** Group 1 of each is the content of a quoted field. */
  private readonly fieldPatterns: readonly RegExp[];

  constructor(format: RowFormat, context: LayoutContext) {
    this.format = format;
    this.context = context;
    // A type such as `Patrol Boat` is one field, although it contains a separator.
    const typeNames = [...context.fleet.map(({ name }) => name), ...(format.codes?.get('type')?.keys() ?? [])];
    const namePatterns = typeNames
      .filter((name) => COMPOUND_NAME_PATTERN.test(name))
      .sort((a, b) => b.length - a.length)
      .map((name) => String.raw`${RegExp.escape(name)}(?![\p{L}\d])`);
    this.fieldPatterns = FIELD_SYNTAXES.map(
      (syntax) => new RegExp(['"([^"]*)"', ...namePatterns, syntax].join('|'), 'giu'),
    );
  }

  /**
   * Returns the first split of `line` whose values are valid for their keys, or else one with an `issue`. A split with
   * the declared number of fields is preferred to one without its last fields, or with more cells.
   */
  parseLine(line: string): ShipValues {
    const { keys } = this.format;
    const splits = this.listSplits(line);
    const exactSplits = splits.filter(({ length }) => length === keys.length);
    // An empty field of a complete CSV row is an issue. Dropping it would shift the later values to other keys.
    const isComplete = splits[0].length === keys.length;
    const inexactSplits = isComplete ? [] : splits.filter(({ length }) => length < keys.length || keys.at(-1) === 'at');
    const ships = [...exactSplits, ...inexactSplits].map((values) => this.parseValues(values));
    const validShip = ships.find(({ issue }) => !issue);
    if (validShip) return validShip;
    const fieldCount = this.countFields(line);
    if (fieldCount === keys.length || isComplete) return ships[0];
    return { at: line, issue: createFieldCountIssue(line, fieldCount, keys.length) };
  }

  /** Parses values that are already separate, such as the items of a YAML list. */
  parseValues(values: readonly string[]): ShipValues {
    const { keys } = this.format;
    if (values.length <= keys.length || keys.at(-1) === 'at') return parseShipRow(values, this.format, this.context);
    const line = values.join(', ');
    return { at: line, issue: createFieldCountIssue(line, values.length, keys.length) };
  }

  /** Returns the number of fields in `line` if spaces and punctuation separate them. */
  countFields(line: string): number {
    return this.listWords(line).length;
  }

  /** Returns the fields of `line`, which by default spaces and punctuation separate. */
  listWords(line: string, pattern = this.fieldPatterns[0]): string[] {
    return Array.from(line.matchAll(pattern), ([text, quotedText]) => quotedText ?? text);
  }

  private listSplits(line: string): (readonly string[])[] {
    const row = line.replace(OUTER_BARS_PATTERN, '$1');
    const delimiters = DELIMITERS.filter((delimiter) => row.includes(delimiter));
    return [
      ...delimiters.map((delimiter) => this.removePadding(parseTableRow(row, delimiter).fields)),
      ...this.fieldPatterns.map((pattern) => this.listWords(row, pattern)),
    ];
  }

  /** Removes the empty fields that a spreadsheet appends to a row. */
  private removePadding(values: readonly string[]): readonly string[] {
    const contentLength = values.findLastIndex((value) => value !== '') + 1;
    return values.slice(0, Math.max(contentLength, this.format.keys.length));
  }
}

function createFieldCountIssue(line: string, fieldCount: number, declaredCount: number): ShipIssue {
  return {
    code: 'ship-unreadable',
    clause: `with ${formatCount(fieldCount, 'field')}, but "fields" names ${declaredCount}: ${quoteText(line)}`,
    hint: `Name each field of a line in "fields", with ${SKIPPED_FIELD_NAME} for one to skip, or start the line with #.`,
  };
}
