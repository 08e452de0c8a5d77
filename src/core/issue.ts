// Expected failures. Validation collects `Issue`s, a `BattleshipError` carries them, and users receive `Diagnostic`s.
import type { ErrorCode } from './error-codes.ts';

/** The maximum number of characters that an excerpt includes on each side of its location. */
const EXCERPT_RADIUS = 60;
const LINE_BREAK_PATTERN = /\r\n?|\n/g;

/** A text that the user supplied. `name` identifies it in diagnostics: a path, or a label such as `arguments`. */
export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

export interface SourceLocation {
  readonly source: SourceFile;
  /** An index into `source.text`. */
  readonly offset: number;
}

/** An expected failure, such as invalid input. */
export interface Issue {
  readonly code: ErrorCode;
  readonly message: string;
  /** Replaces `message` in a transcript, whose wording is a stable format. */
  readonly transcriptLine?: string;
  /** What the user can do to fix the issue. */
  readonly hint: string;
  readonly location?: SourceLocation;
  /** The `shot` event whose result differs from the expected one. It is compared by identity. */
  readonly shot?: object;
  /** The players whose view may show the issue. Defaults to all players. */
  readonly visibleTo?: readonly string[];
  /** `message` and `hint` may quote secrets of `player`, so any other player's view shows `publicMessage` instead. */
  readonly redaction?: { readonly player: string; readonly publicMessage: string };
  /** A view omits the issue entirely, because even its exit code would disclose hidden information. */
  readonly isWithheld?: true;
  /** The data from which `diagnostics/` computes a more specific `hint` after the failure. `type` selects the suggestion. */
  readonly suggestionContext?: { readonly type: string };
}

/** The public form of an `Issue`, with its location resolved to a one-based line and column. */
export interface Diagnostic {
  code: ErrorCode;
  message: string;
  hint: string;
  file?: string;
  line?: number;
  column?: number;
  /** The part of the line around the location, and the index of the location in that `text`. */
  excerpt?: { text: string; caret: number };
}

/** The error for every expected failure. It holds all the issues found before processing stopped. */
export class BattleshipError extends Error {
  readonly issues: readonly Issue[];
  override readonly name: string = 'BattleshipError';

  constructor(issues: readonly Issue[]) {
    super(issues.map(({ message }) => message).join('\n'));
    this.issues = issues;
  }

  get diagnostics(): Diagnostic[] {
    return this.issues.map(createDiagnostic);
  }
}

/** Throws a `BattleshipError` with one issue. */
export function fail(code: ErrorCode, message: string, hint: string, location?: SourceLocation): never {
  throw new BattleshipError([{ code, message, hint, location }]);
}

/** Throws a `BattleshipError` with all of `issues`, unless there are none. */
export function assertNoIssues(issues: readonly Issue[]): void {
  if (issues.length > 0) throw new BattleshipError(issues);
}

/**
 * Returns the result of `action`. If `action` throws a `BattleshipError`, appends its issues to `issues` and returns
 * `undefined`, so that the caller can continue and report all issues together. Other errors propagate.
 */
export function collectIssues<T>(issues: Issue[], action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof BattleshipError)) throw error;
    issues.push(...error.issues);
    return undefined;
  }
}

const lineStartCache = new WeakMap<SourceFile, number[]>();

export function createDiagnostic({ code, message, hint, location }: Issue): Diagnostic {
  if (!location) return { code, message, hint };
  const { source, offset } = location;
  const lineStarts = lineStartCache.getOrInsertComputed(source, computeLineStarts);
  const lineIndex = lineStarts.findLastIndex((start) => start <= offset);
  const lineStart = lineStarts[lineIndex];
  const excerptStart = Math.max(lineStart, offset - EXCERPT_RADIUS);
  const [text] = source.text.slice(excerptStart, offset + EXCERPT_RADIUS).split(LINE_BREAK_PATTERN, 1);
  return {
    code,
    message,
    hint,
    file: source.name,
    line: lineIndex + 1,
    column: offset - lineStart + 1,
    excerpt: { text, caret: offset - excerptStart },
  };
}

function computeLineStarts({ text }: SourceFile): number[] {
  const lineStarts = [0];
  // `test` advances `lastIndex` without allocating a match for each line, and resets it to 0 at the end of `text`.
  while (LINE_BREAK_PATTERN.test(text)) lineStarts.push(LINE_BREAK_PATTERN.lastIndex);
  return lineStarts;
}
