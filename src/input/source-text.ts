import type { SourceFile, SourceLocation } from '../core/issue.ts';

/** A piece of user input that can map an index in `text` back to a location in the original source. */
export interface SourceText {
  readonly text: string;
  getLocationAt(index: number): SourceLocation | undefined;
}

/** A line without its surrounding whitespace: `B2 C3` in `  B2 C3 \n`. */
const TRIMMED_LINE_PATTERN = /\S(?:[^\r\n]*\S)?/g;

export function createSourceText(source: SourceFile, start = 0, end = source.text.length): SourceText {
  return { text: source.text.slice(start, end), getLocationAt: (index) => ({ source, offset: start + index }) };
}

/** Returns the part of `sourceText` from index `start` to the end. */
export function sliceSourceText(sourceText: SourceText, start: number): SourceText {
  return { text: sourceText.text.slice(start), getLocationAt: (index) => sourceText.getLocationAt(start + index) };
}

/** Returns the non-blank lines of `sourceText`, trimmed. */
export function splitLines(sourceText: SourceText): SourceText[] {
  return extractMatches(sourceText, TRIMMED_LINE_PATTERN);
}

/** Returns every match of `pattern`, which must have the `g` flag. */
export function extractMatches(sourceText: SourceText, pattern: RegExp): SourceText[] {
  return Array.from(sourceText.text.matchAll(pattern), ({ 0: text, index: start }) => ({
    text,
    getLocationAt: (index) => sourceText.getLocationAt(start + index),
  }));
}

/** Joins `lines` with `\n`. Each character keeps its original location. */
export function joinLines(lines: readonly SourceText[]): SourceText {
  const lineStarts = [0];
  for (const { text } of lines) lineStarts.push(lineStarts[lineStarts.length - 1] + text.length + 1);
  // Parsers request locations in ascending order, so a linear search from the previous result is amortized O(1).
  let lineIndex = 0;
  return {
    text: lines.map(({ text }) => text).join('\n'),
    getLocationAt(index) {
      while (index < lineStarts[lineIndex]) lineIndex--;
      while (index >= lineStarts[lineIndex + 1]) lineIndex++;
      return lines[lineIndex]?.getLocationAt(index - lineStarts[lineIndex]);
    },
  };
}
