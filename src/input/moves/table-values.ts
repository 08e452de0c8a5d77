// The spellings of values in the fields of a move table.

/** `true`, `Y`, `1`, or an `x` in a checkbox column. */
export const TRUE_PATTERN = /^(?:true|yes|y|1|t|x)$/i;
/** `false`, `N`, `0`. */
export const FALSE_PATTERN = /^(?:false|no|n|0|f)$/i;
/** A missing value: `-`, `None`, `N/A`, or an empty field. */
export const EMPTY_PATTERN = /^(?:-|none|null|nan|n\/?a|)$/i;
/** `Torpedo`. */
export const TORPEDO_PATTERN = /^torpedo$/i;
/** A `weapon` that means an ordinary shot: `shot`, `Cannon`. */
export const DEFAULT_WEAPON_PATTERN =
  /^(?:shot|shoot|fire|shell|cannon|gun|missile|bomb|normal|regular|standard|default)$/i;

const ANSWER_WORD = '(?:hit|miss(?:ed)?|s[aiu]nk|destroyed|repeat|blocked|water)';
/** A field that is only an answer: `Hit!`, `sunk:Cruiser`, `M`. */
export const ANSWER_PATTERN = new RegExp(`^(?:${ANSWER_WORD}(?:[.!]*|:.*)|[hm])$`, 'i');
/** A field that contains an answer: `You sank my Cruiser`, `M`. */
export const EMBEDDED_ANSWER_PATTERN = new RegExp(String.raw`\b${ANSWER_WORD}\b|^[hm]$`, 'i');

/** Why a field is invalid. */
export interface FieldIssue {
  /** The index of the field in its row. */
  readonly index: number;
  readonly message: string;
  readonly hint: string;
}

/** Removes the apostrophe that `--format csv` puts before a name that a spreadsheet would evaluate as a formula. */
export function removeFormulaEscape(value: string): string {
  return value.startsWith("'") ? value.slice(1) : value;
}
