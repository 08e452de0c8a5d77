// A save is an ordinary config between a header and a footer, both YAML comments. The footer reveals truncation:
// without it, a truncated save would load as a shorter game.
import { fail, type SourceFile } from '../core/issue.ts';

export const SAVE_HEADER = '# battleship-sim save, format 1';
export const SAVE_FOOTER = '# end of save';
export const SAVE_MOVES_KEY = 'moves: |';

/** The start of an unindented line that is not a comment: `seed: 1`. */
const TOP_LEVEL_KEY_PATTERN = /^[^\s#]/m;
/** `board.txt`. */
const BOARD_FILE_NAME_PATTERN = /\.txt$/i;

export function isSave({ text }: SourceFile): boolean {
  return text.startsWith(SAVE_HEADER);
}

/**
 * Returns the offsets of a save's `moves` block, which can be too long for the YAML parser, or undefined unless `moves`
 * is the last key. Throws `save-cut` if the footer is missing.
 */
export function findSaveMovesBlock(source: SourceFile): { keyOffset: number; bodyOffset: number } | undefined {
  const { text } = source;
  if (!text.includes(`\n${SAVE_FOOTER}`)) {
    const hint = `Restore the whole file. To continue from the part that remains, add the line "${SAVE_FOOTER}".`;
    fail('save-cut', `${source.name} is truncated`, hint, { source, offset: text.trimEnd().length });
  }
  const newlineOffset = text.indexOf(`\n${SAVE_MOVES_KEY}`);
  if (newlineOffset < 0) return undefined;
  const keyOffset = newlineOffset + 1;
  const bodyOffset = text.indexOf('\n', keyOffset) + 1;
  return TOP_LEVEL_KEY_PATTERN.test(text.slice(bodyOffset)) ? undefined : { keyOffset, bodyOffset };
}

/** Whether a save at `path` uses the board file format instead of YAML. */
export function isBoardFile(path: string): boolean {
  return BOARD_FILE_NAME_PATTERN.test(path);
}
