import { inspect } from 'node:util';
import { collapseWhitespace, quoteText, truncateText } from '../core/text-format.ts';

const MAX_DESCRIPTION_LENGTH = 60;
/** `inspect` prints the stack of an `Error`, whose absolute paths would make a report depend on the machine. */
const STACK_FRAME_PATTERN = /\n\s+at .*/g;

/** Formats a strategy's invalid `reply`, which may be any value, as one short line for a failure's `detail`. */
export function describeReply(reply: unknown): string {
  if (typeof reply === 'string') return quoteText(reply);
  const fullText = inspect(reply, { depth: 0, customInspect: false });
  const description = collapseWhitespace(fullText.replace(STACK_FRAME_PATTERN, ''));
  return truncateText(description, MAX_DESCRIPTION_LENGTH);
}
