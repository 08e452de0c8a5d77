// In versions up to 0.2.0, the expected.txt of a `csv` fixture lacks the row that marks omitted moves. The row cannot
// be derived from the stored text, so this migration runs in reverse, on the actual output.
import { OMISSION_MARKERS } from '../input/moves/exported-csv.ts';

/** Matches a row whose only value is a marker in the seventh column, `result`. */
const MARKER_ROW_PATTERN = new RegExp(`^,{6}(?:${Object.keys(OMISSION_MARKERS).join('|')}),+\\n`, 'm');

/** Returns `actualText` as version 0.2.0 would have recorded it. */
export function removeCsvMarkerRow(actualText: string): string {
  return actualText.replace(MARKER_ROW_PATTERN, '');
}
