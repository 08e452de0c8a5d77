// Detects a column of a move table that has an unknown heading but contains game data. Ignoring such a column would
// silently skip a check or play a different move.
import { quoteText } from '../../core/text-format.ts';
import { isIntegerText, SKIPPED_FIELD_NAME, type TableRow } from '../table.ts';
import type { Notation } from './notation.ts';
import type { MoveColumn, MoveColumns } from './table-header.ts';
import {
  ANSWER_PATTERN,
  DEFAULT_WEAPON_PATTERN,
  EMPTY_PATTERN,
  type FieldIssue,
  TORPEDO_PATTERN,
} from './table-values.ts';

/** A kind of game data. */
interface ValueKind {
  readonly description: string;
  /** The columns that hold such data, in order of preference. */
  readonly columns: readonly MoveColumn[];
  matches(value: string, notation: Notation): boolean;
  /** Values that may appear in a column of this kind, but are safe to ignore if the column has no others. */
  readonly neutralPattern?: RegExp;
}

const VALUE_KINDS: readonly ValueKind[] = [
  {
    description: 'answers',
    columns: ['result'],
    matches: (value) => ANSWER_PATTERN.test(value),
  },
  {
    description: "players' names",
    columns: ['player', 'target'],
    // Integers are excluded, because a turn number may equal the name of a player called "1".
    matches: (value, notation) => !isIntegerText(value) && notation.findPlayerName(value) !== undefined,
  },
  {
    description: 'weapons',
    columns: ['weapon'],
    matches: (value) => TORPEDO_PATTERN.test(value),
    neutralPattern: DEFAULT_WEAPON_PATTERN,
  },
];

/** A column whose values so far are all consistent with `kind`. */
interface Candidate {
  readonly index: number;
  readonly kind: ValueKind;
  hasMatch: boolean;
}

/** A candidate is dropped at its first value of another kind, so an ordinary column costs nothing after one row. */
export class UnreadColumnDetector {
  private readonly notation: Notation;
  private candidates: Candidate[];
  private readonly reportedIndexes = new Set<number>();

  constructor(unreadIndexes: readonly number[], notation: Notation) {
    this.notation = notation;
    this.candidates = unreadIndexes.flatMap((index) => VALUE_KINDS.map((kind) => ({ index, kind, hasMatch: false })));
  }

  addRow({ fields }: TableRow): void {
    for (const candidate of this.candidates) {
      const value = fields[candidate.index];
      if (!value) continue;
      if (candidate.kind.matches(value, this.notation)) {
        candidate.hasMatch = true;
      } else if (!EMPTY_PATTERN.test(value) && !candidate.kind.neutralPattern?.test(value)) {
        this.candidates = this.candidates.filter((otherCandidate) => otherCandidate !== candidate);
      }
    }
  }

  /** Call after the last row. Each call returns the issue of one more column, and undefined once none is left. */
  takeIssue(headings: readonly string[], columns: MoveColumns): FieldIssue | undefined {
    const matchedCandidates = this.candidates.filter(({ hasMatch }) => hasMatch);
    const matchedCandidate = matchedCandidates.find(({ index }) => !this.reportedIndexes.has(index));
    if (!matchedCandidate) return undefined;
    const { index, kind } = matchedCandidate;
    this.reportedIndexes.add(index);
    const message = `The column ${quoteText(headings[index])} is not read, but its values are all ${kind.description}`;
    const fieldNames = suggestFieldNames(columns, matchedCandidates);
    const effect = fieldNames[index] === SKIPPED_FIELD_NAME ? 'skip it' : `read it as "${fieldNames[index]}"`;
    return { index, message, hint: `To ${effect}, add --fields ${fieldNames.join(',')}` };
  }
}

/** Returns the value of `--fields` that keeps `columns`, and reads each of `candidates` whose column is still free. */
function suggestFieldNames(columns: MoveColumns, candidates: readonly Candidate[]): string[] {
  const suggestedColumns = [...columns];
  for (const { index, kind } of candidates) {
    suggestedColumns[index] ??= kind.columns.find((column) => !suggestedColumns.includes(column));
  }
  return suggestedColumns.map((column) => column ?? SKIPPED_FIELD_NAME);
}
