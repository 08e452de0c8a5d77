// Converts text with one ship on each line to one `ShipFields` for each ship. The names of a line's fields come from
// `fields` or from a header. Without either, `parseShipText` infers them.
import { LIMITS } from '../../core/limits.ts';
import type { SourceText } from '../source-text.ts';
import { parseTableRow, splitHeader } from '../table.ts';
import { DeclaredLineParser } from './declared-lines.ts';
import type { FieldDeclaration } from './field-declaration.ts';
import { isBoardSize } from './grid-decorations.ts';
import { hasPositionKeys, matchShipKeys, parseShipRow, type RowFormat } from './ship-row.ts';
import type { LayoutContext, ShipFields, ShipValues } from './ships.ts';

/** This many lines are enough to report that a layout has too many ships. */
const MAX_LINE_COUNT = 2 * LIMITS.shipCount;
const MAX_HEADER_SEARCH_LINE_COUNT = 5;

/** A line with a letter or a digit before any comment or code fence. `#` may be a heading: `A1-A3`, `#,type,at`. */
const CONTENT_LINE_PATTERN = /^(?:#[\t,;])?[^#`]*[\p{L}\d]/u;
/** `// note`, but not the slashes of `http://`. */
const SLASH_COMMENT_PATTERN = /(?<!:)\/\/.*/;
/** `# note` at the end of a line, but not the `#1` of a name. */
const HASH_COMMENT_PATTERN = /(?<=.)#(?!\d).*/;
/** `1. ` or `- ` at the start of a line, or `# note` at its end. */
const LIST_MARKER_OR_COMMENT_PATTERN = /#.*|^(?:\d+[.)]|[-*])\s/g;
/** The heading for a coordinate of one end of a ship: `x1`, `row2`. */
const NUMBERED_HEADING_PATTERN = /^(?:[xy]|row|col)\d$/i;
const DIGIT_PATTERN = /\d/;
/** A line that is only a number, or has a word of three letters or more: `5`, `My fleet`. */
const COUNT_OR_WORD_PATTERN = /^\d+$|\p{L}{3}/u;
/** A cell anywhere in a line: `B2`, `B-2`, `2B`, `2, 1`. */
const EMBEDDED_CELL_PATTERN = /\b[a-z]{1,2}\W?\d|\d\W?[a-z]{1,2}\b|\b\d{1,3}[\s,;]+\d/i;

/** Skips comments, leading titles and a header. Throws a `BattleshipError` if `declaration` has unusable `codes`. */
export function parseShipLines(
  lines: readonly SourceText[],
  declaration: FieldDeclaration,
  context: LayoutContext,
): ShipFields[] {
  const contentLines = listContentLines(lines);
  const { codes } = declaration;
  if (declaration.keys) {
    declaration.assertCodesApplyTo(declaration.keys);
    return parseDeclaredLines(contentLines, { keys: declaration.keys, codes }, context);
  }
  const headerIndex = contentLines.slice(0, MAX_HEADER_SEARCH_LINE_COUNT).findIndex(isHeader);
  if (headerIndex >= 0 && contentLines.slice(0, headerIndex).every(isTitle)) {
    const { delimiter, fields } = splitHeader(contentLines[headerIndex].text);
    const format = { keys: matchShipKeys(fields), codes };
    declaration.assertCodesApplyTo(format.keys);
    return contentLines.slice(headerIndex + 1).map((line, fleetIndex) => {
      const values = parseShipRow(parseTableRow(line.text, delimiter).fields, format, context);
      return locateShip({ ...values, fleetIndex }, line);
    });
  }
  declaration.assertCodesApplyTo([]);
  // If every line looks like a title, all are kept, so that they are reported as invalid ships.
  const firstShipIndex = contentLines.findIndex((line) => !isTitle(line));
  return contentLines
    .slice(Math.max(0, firstShipIndex))
    .map((line) => locateShip({ at: line.text.replace(LIST_MARKER_OR_COMMENT_PATTERN, '').trim() }, line));
}

function listContentLines(lines: readonly SourceText[]): SourceText[] {
  return lines
    .values()
    .map((line) => ({ ...line, text: line.text.replace(SLASH_COMMENT_PATTERN, '').trimEnd() }))
    .filter(({ text }) => CONTENT_LINE_PATTERN.test(text))
    .take(MAX_LINE_COUNT)
    .toArray();
}

function parseDeclaredLines(lines: readonly SourceText[], format: RowFormat, context: LayoutContext): ShipFields[] {
  const parser = new DeclaredLineParser(format, context);
  const ships = lines.map((line) => {
    const text = line.text.slice(0, LIMITS.shipTextLength).replace(HASH_COMMENT_PATTERN, '').trimEnd();
    return locateShip(parser.parseLine(text), line);
  });
  const isPreamble = (line: SourceText, index: number): boolean => {
    if (isHeader(line)) return true;
    const isShort = parser.countFields(line.text) < format.keys.length;
    if (isShort && isBoardSize(line.text, context.board)) return true;
    return ships[index].issue !== undefined && (!DIGIT_PATTERN.test(line.text) || (isShort && isTitle(line)));
  };
  const shipLineIndexes = [...lines.keys()].filter((index) => !isPreamble(lines[index], index));
  for (const [fleetIndex, index] of shipLineIndexes.entries()) ships[index] = { ...ships[index], fleetIndex };
  // Only the leading preamble is skipped. If there is no other line, all are kept, so that they are reported.
  return ships.slice(shipLineIndexes[0] ?? 0);
}

function locateShip(values: ShipValues, line: SourceText): ShipFields {
  return { ...values, line: line.text, getLocation: () => line.getLocationAt(0) };
}

/** A header names the columns of a position, and has no digits except in headings such as `x1`. */
function isHeader({ text }: SourceText): boolean {
  const { fields } = splitHeader(text);
  if (!hasPositionKeys(matchShipKeys(fields))) return false;
  const fieldsWithDigits = fields.filter((field) => DIGIT_PATTERN.test(field));
  // `X1 Y1` alone is also a ship on a wide board, so numbered headings need a third column.
  if (fields.length <= 2) return fieldsWithDigits.length === 0;
  return fieldsWithDigits.every((field) => NUMBERED_HEADING_PATTERN.test(field));
}

/** A title is a ship count, or words without a cell. */
function isTitle({ text }: SourceText): boolean {
  return COUNT_OR_WORD_PATTERN.test(text) && !EMBEDDED_CELL_PATTERN.test(text);
}
