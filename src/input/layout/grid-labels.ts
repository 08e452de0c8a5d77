// Detects and removes the row and column labels of a grid, and infers the board's axes from them.
import type { Axes, Board } from '../../core/board.ts';
import { formatLetterIndex } from '../../core/coordinates.ts';
import type { SourceLocation } from '../../core/issue.ts';
import { type SourceText, sliceSourceText } from '../source-text.ts';
import { removeNonAlphanumeric } from '../table.ts';

/** The axis settings that a grid's column labels, or its row labels, imply. */
export interface AxisLabels {
  readonly axes: Partial<Axes>;
  readonly location: SourceLocation | undefined;
}

/** Labels are letters, or numbers that count from 0 or from 1. */
const LABEL_SEQUENCES = ['letters', 0, 1] as const;
type LabelSequence = (typeof LABEL_SEQUENCES)[number];

interface RowLabels {
  readonly sequence: LabelSequence;
  readonly upward: boolean;
  readonly unlabeledLines: SourceText[];
}

/** On a board with fewer rows, cells such as `0` and `1` at the edge of the grid are easily mistaken for labels. */
const MIN_UNAMBIGUOUS_ROW_COUNT = 3;
/** The `A` in `| A |`. */
const ALPHANUMERIC_PATTERN = /[\p{L}\d]/u;

/** Removes column labels from the top and the bottom of a grid, and row labels from its left side or both sides. */
export function extractLabels(
  lines: readonly SourceText[],
  board: Board,
): { lines: SourceText[]; labels: AxisLabels[]; hasHeader: boolean; hasRowLabels: boolean } {
  // A line without letters or digits has no label. In a grid with row labels, such a line is a border.
  const candidateLines = lines.filter(({ text }) => ALPHANUMERIC_PATTERN.test(text));
  const edgeLines = lines.length > board.rows ? [...candidateLines.slice(0, 1), ...candidateLines.slice(-1)] : [];
  const headers = edgeLines.filter((line) => isColumnHeader(line, board));
  const isBodyLine = (line: SourceText): boolean => !headers.includes(line);
  const rowLines = candidateLines.filter(isBodyLine);

  const columnSequence = headers.length > 0 ? findColumnSequence(headers[0], board) : undefined;
  const canHaveRowLabels = headers.length > 0 || board.rows >= MIN_UNAMBIGUOUS_ROW_COUNT;
  const rowLabels = canHaveRowLabels ? findRowLabels(rowLines, board.rows) : undefined;

  const labels: AxisLabels[] = [];
  if (columnSequence !== undefined) {
    const axes = inferAxes('columns', columnSequence, rowLabels?.sequence);
    labels.push({ axes, location: getContentLocation(headers[0]) });
  }
  if (rowLabels) {
    const axes = inferAxes('rows', rowLabels.sequence, columnSequence);
    const direction = board.rows > 1 ? { upward: rowLabels.upward } : {};
    labels.push({ axes: { ...axes, ...direction }, location: getContentLocation(rowLines[0]) });
  }
  const unlabeledLines = rowLabels?.unlabeledLines ?? lines.filter(isBodyLine);
  return { lines: unlabeledLines, labels, hasHeader: headers.length > 0, hasRowLabels: rowLabels !== undefined };
}

export function isColumnHeader(line: SourceText, board: Board): boolean {
  return findColumnSequence(line, board) !== undefined;
}

/** Numbers determine `origin`. Letters determine `letters`, unless both axes have them. */
function inferAxes(
  axis: 'rows' | 'columns',
  sequence: LabelSequence,
  otherAxisSequence: LabelSequence | undefined,
): Partial<Axes> {
  if (sequence !== 'letters') return { origin: sequence };
  return otherAxisSequence === 'letters' ? {} : { letters: axis };
}

function getContentLocation(line: SourceText): SourceLocation | undefined {
  const indentLength = line.text.length - line.text.trimStart().length;
  return line.getLocationAt(indentLength);
}

function listLabels(sequence: LabelSequence, count: number): string[] {
  return Array.from({ length: count }, (_, index) =>
    sequence === 'letters' ? formatLetterIndex(index) : String(sequence + index),
  );
}

/** Column labels need no separators, as in `12345678910`, and may follow a corner heading such as `row/col`. */
function findColumnSequence({ text }: SourceText, board: Board): LabelSequence | undefined {
  const packedText = removeNonAlphanumeric(text).toUpperCase();
  return LABEL_SEQUENCES.find((sequence) => packedText.endsWith(listLabels(sequence, board.columns).join('')));
}

/** Finds a sequence, counted downward or upward, whose labels start every one of `lines`. */
function findRowLabels(lines: readonly SourceText[], rowCount: number): RowLabels | undefined {
  if (lines.length !== rowCount) return undefined;
  for (const upward of [false, true]) {
    for (const sequence of LABEL_SEQUENCES) {
      const labels = listLabels(sequence, rowCount);
      if (upward) labels.reverse();
      const remainders = lines.map((line, y) => removeLeftLabel(line, labels[y]));
      if (!remainders.every((line) => line !== undefined)) continue;
      const canHaveRightLabels = rowCount >= MIN_UNAMBIGUOUS_ROW_COUNT;
      const unlabeledLines = canHaveRightLabels ? removeRightLabels(remainders, labels) : remainders;
      return { sequence, upward, unlabeledLines };
    }
  }
  return undefined;
}

/** Removes a prefix such as `A`, `| A |`, `"A",`, `[A]` or `A)`. Returns undefined if `line` has none. */
function removeLeftLabel(line: SourceText, label: string): SourceText | undefined {
  const leftLabelPattern = new RegExp(String.raw`^[\s|"[]*${label}["\]]?(?: *[\t;,|:)])?`, 'i');
  const match = leftLabelPattern.exec(line.text);
  return match ? sliceSourceText(line, match[0].length) : undefined;
}

/** Removes a suffix such as ` A` or `|A`, but only if every line ends with its label. */
function removeRightLabels(lines: SourceText[], labels: readonly string[]): SourceText[] {
  const labelOffsets = lines.map(({ text }, y) => {
    const rightLabelPattern = new RegExp(`[ |]${labels[y]} *$`, 'i');
    return text.search(rightLabelPattern);
  });
  if (labelOffsets.includes(-1)) return lines;
  return lines.map((line, y) => ({ ...line, text: line.text.slice(0, labelOffsets[y]) }));
}
