// Removes the parts of a drawn grid that are neither cells nor labels: borders, titles and the board's size.
import type { Board } from '../../core/board.ts';
import type { ValueText } from '../config/layer.ts';
import { isColumnHeader } from './grid-labels.ts';

const BORDER_PATTERNS = [
  /^```\w*$/, // A Markdown code fence: ```text
  /^\+[-+=]*\+$/, // +---+---+
  /^\|(?: ?:?-{3,}:? ?\|){2,}$/, // | --- | :---: |
  /^[\u2500-\u257f\s]*[\u2500\u2501\u2550][\u2500-\u257f\s]*$/, // Box drawing with a horizontal line: ┌──┬──┐
];

const TITLE_PATTERNS = [
  /^\W*\p{Lu}\p{Ll}{2}/u, // A capitalized word: == Player 1 ==
  /^#.* \p{L}{3}/u, // A comment: # my fleet
  /^sep=/, // Excel's delimiter declaration: sep=;
];

/** The vertical lines of box drawing: `│`, `┃`, `║`. */
const BOX_BAR_PATTERN = /[\u2502\u2503\u2551]/g;
/** The separator in `10x10`, `10, 10` or `10 10`. */
const SIZE_SEPARATOR_PATTERN = /[\s,x]+/;

/** Drops borders anywhere and surplus title lines at the top, and replaces box-drawing bars with `|`. */
export function removeDecorations(lines: readonly ValueText[], board: Board): ValueText[] {
  const contentLines = lines.filter((line) => !isBorder(line));
  while (contentLines.length > board.rows && isPreamble(contentLines[0], board)) contentLines.shift();
  return contentLines.map((line) => ({ ...line, text: line.text.replace(BOX_BAR_PATTERN, '|') }));
}

export function isBorder({ text }: ValueText): boolean {
  return BORDER_PATTERNS.some((pattern) => pattern.test(text.trim()));
}

/** A column header such as `Row A B C` also matches a title pattern, but must be kept. */
function isPreamble(line: ValueText, board: Board): boolean {
  const isTitle = TITLE_PATTERNS.some((pattern) => pattern.test(line.text));
  return (isTitle || isBoardSize(line.text, board)) && !isColumnHeader(line, board);
}

export function isBoardSize(text: string, { rows, columns }: Board): boolean {
  const normalizedText = text.trim().replace(SIZE_SEPARATOR_PATTERN, ' ');
  return [`${rows}`, `${rows} ${columns}`, `${columns} ${rows}`].includes(normalizedText);
}
