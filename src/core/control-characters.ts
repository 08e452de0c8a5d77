/** C0 and C1 control characters, and the line and paragraph separators U+2028 and U+2029. */
const CONTROL_CHARACTER_PATTERN = /[\p{Cc}\u2028\u2029]/gu;

/**
 * Makes one line of untrusted `text` safe to print: each control character other than tab becomes U+FFFD, line feeds
 * included. The length is preserved, so column widths and caret offsets stay valid.
 */
export function replaceControlCharacters(text: string): string {
  return text.replace(CONTROL_CHARACTER_PATTERN, (character) => (character === '\t' ? character : '\ufffd'));
}

/** Like `replaceControlCharacters`, but for `text` of several lines, whose line feeds are kept. */
export function replaceControlCharactersInLines(text: string): string {
  return text.split('\n').map(replaceControlCharacters).join('\n');
}
