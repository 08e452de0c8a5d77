// Why a strategy forfeits a game. Code passes a typed `BotFailure`; only events and the journal hold it as text.
import { replaceControlCharacters } from '../core/control-characters.ts';

/** The kinds that docs/bots.md lists. They appear in transcripts and stored files, so their spelling is fixed. */
export type ForfeitKind =
  | 'time-out'
  | 'crash'
  | 'unreadable move'
  | 'illegal move'
  | 'illegal fleet'
  | 'flood of output'
  | 'endless repeats'
  | 'not played'
  | 'cannot be read'
  | 'cannot be started';

/** A failure that costs a strategy its game. It is plain data, so it can be sent to another thread or process. */
export interface BotFailure {
  readonly kind: ForfeitKind;
  /** One line. It may quote the bot's output or fleet, so other players are shown only `kind`. */
  readonly detail: string;
  /** The stack trace of a module or function, or the stderr of a program that crashed. */
  readonly stack?: string;
  /** For an `illegal move` that the rules rejected: the move in script syntax. */
  readonly move?: string;
  /** For a `time-out`: the time limit that was exceeded. */
  readonly timeoutMs?: number;
  /** For a failure that is known before its game is played: what the bot printed when it failed. */
  readonly log?: string;
}

/** Thrown to end a strategy's game with `failure`. */
export class Forfeit extends Error {
  readonly failure: BotFailure;

  constructor(failure: BotFailure) {
    super(failure.detail);
    this.failure = failure;
  }
}

/** Returns the one-line reason `KIND: DETAIL`, or `KIND MOVE: DETAIL` if `failure` has a `move`. */
export function formatForfeitReason({ kind, move, detail }: BotFailure): string {
  return move === undefined ? `${kind}: ${detail}` : `${kind} ${move}: ${detail}`;
}

/** Returns the reason as the journal stores it: `formatForfeitReason`, followed by any stack on further lines. */
export function formatStoredReason(failure: BotFailure): string {
  const reason = formatForfeitReason(failure);
  return failure.stack === undefined ? reason : `${reason}\n${failure.stack}`;
}

/** The kind ends at the colon, except that a move may follow `illegal move`. */
const KIND_PATTERN = /^(illegal \w+|[^:\n]*)/;

/** Parses the kind out of a `reason` from an event or the journal, where no `BotFailure` is available. */
export function getForfeitKind(reason: string): string {
  return KIND_PATTERN.exec(reason)?.[0] ?? reason;
}

/** Splits the output of `formatStoredReason` into the reason and the stack, and makes both safe to print. */
export function splitForfeitReason(storedReason: string): { reason: string; trace?: string } {
  const newlineIndex = storedReason.indexOf('\n');
  if (newlineIndex < 0) return { reason: replaceControlCharacters(storedReason) };
  return {
    reason: replaceControlCharacters(storedReason.slice(0, newlineIndex)),
    trace: sanitizeStack(storedReason.slice(newlineIndex + 1)),
  };
}

/** Removes the control characters other than LF and tab from `stack`, so that a bot cannot send terminal escapes. */
export function sanitizeStack(stack: string): string {
  return stack.replace(/(?![\n\t])\p{Cc}/gu, '');
}
