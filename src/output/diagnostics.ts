import { replaceControlCharacters } from '../core/control-characters.ts';
import type { Diagnostic } from '../core/issue.ts';

/** Returns `text` with the ANSI escape sequences of `style`, or unchanged if the output does not support color. */
export type TextStyler = (style: 'red' | 'green' | 'dim', text: string) => string;

const applyNoStyle: TextStyler = (_style, text) => text;

/** Formats each diagnostic as `FILE:LINE:COLUMN: error[CODE]: MESSAGE`, followed by its source excerpt and its hint. */
export function formatDiagnostics(diagnostics: readonly Diagnostic[], applyStyle = applyNoStyle): string {
  return diagnostics.map((diagnostic) => formatDiagnostic(diagnostic, applyStyle)).join('');
}

function formatDiagnostic(diagnostic: Diagnostic, applyStyle: TextStyler): string {
  const { code, message, hint, file, line, column, excerpt } = diagnostic;
  const location = file === undefined ? '' : `${file}:${line}:${column}: `;
  const lines = [`${sanitizeText(location)}${applyStyle('red', `error[${code}]`)}: ${sanitizeText(message)}`];
  if (excerpt) {
    const gutter = applyStyle('dim', '  |');
    const codePointsBeforeCaret = [...excerpt.text.slice(0, excerpt.caret)];
    const caretIndent = ' '.repeat(codePointsBeforeCaret.length);
    lines.push(`${gutter} ${sanitizeText(excerpt.text)}`, `${gutter} ${caretIndent}${applyStyle('red', '^')}`);
  }
  for (const hintLine of hint.split('\n')) lines.push(`  ${sanitizeText(hintLine)}`);
  return `${lines.join('\n')}\n`;
}

/**
 * Replaces control characters, so that user input cannot inject terminal escape sequences. Each replacement is one
 * character long, which keeps the caret aligned with the excerpt.
 */
function sanitizeText(text: string): string {
  return replaceControlCharacters(text).replaceAll('\t', ' ');
}
