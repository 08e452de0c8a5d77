import { fail } from '../core/issue.ts';
import { quoteText } from '../core/text-format.ts';

/** Throws a `usage` error for the value `received` of `flag`, which includes its dashes. */
export function rejectFlagValue(flag: string, expected: string, received: string, hint: string): never {
  return fail('usage', `Invalid ${flag}: expected ${expected}, received ${quoteText(received)}`, hint);
}
