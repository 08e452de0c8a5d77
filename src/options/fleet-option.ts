// Parses the value of `--fleet`: a list of COUNTxSIZE entries, or five counts for the sizes 5 down to 1.
import type { ShipType } from '../core/fleet.ts';
import { DEFAULT_SHIP_NAMES, getDefaultShipName } from '../core/fleet-names.ts';
import { fail } from '../core/issue.ts';
import { quoteText } from '../core/text-format.ts';
import { rejectFlagValue } from './invalid-flag.ts';

const COUNT_BY_SIZE_PATTERN = /^(\d+)\s*[x\u00d7]\s*(\d+)$/i;
/** The sizes of the classic fleet, which are also a valid list of five counts. */
const AMBIGUOUS_COUNTS = '5,4,3,3,2';

/** Returns the ship types from the largest size to the smallest. The config's schema checks their limits. */
export function parseFleetOption(text: string): ShipType[] {
  const entries = text.split(',').map((entry) => entry.trim());
  if (entries.every((entry) => COUNT_BY_SIZE_PATTERN.test(entry))) return parseCountBySizeList(entries, text);
  if (entries.length === DEFAULT_SHIP_NAMES.length && entries.every((entry) => /^\d+$/.test(entry))) {
    return parseCountList(entries, text);
  }
  const hint = [
    'For example: --fleet 1x5,1x4,2x3,1x2, or --fleet 0,1,2,3,4 for the counts of the sizes 5 down to 1.',
    'Only the "fleet" key of a config takes a list of sizes.',
  ].join('\n');
  return rejectFlagValue('--fleet', 'a list of COUNTxSIZE or five counts', text, hint);
}

function parseCountList(entries: readonly string[], text: string): ShipType[] {
  const counts = entries.map(Number);
  if (counts.join() === AMBIGUOUS_COUNTS) {
    const hint =
      'For 5 ships of these sizes, write --fleet 1x5,1x4,2x3,1x2. For these counts (17 ships), write --fleet 5x5,4x4,3x3,3x2,2x1.';
    fail('usage', `--fleet ${quoteText(text)} is ambiguous: the numbers may be ship sizes or ship counts`, hint);
  }
  return counts.map((count, index) => createShipType(counts.length - index, count));
}

function parseCountBySizeList(entries: readonly string[], text: string): ShipType[] {
  const shipTypes = entries.map((entry) => {
    const [, count, size] = COUNT_BY_SIZE_PATTERN.exec(entry) as RegExpExecArray;
    return createShipType(Number(size), Number(count));
  });
  const countBySize = new Map<number, number>();
  for (const { size, count } of shipTypes) {
    const previousCount = countBySize.get(size);
    // `1x3,1x3` lists ships singly, whereas `5x1,4x1` is almost certainly SIZExCOUNT.
    if (previousCount !== undefined && count !== 1) {
      const hint = 'Write the count first and each size once, as in --fleet 1x5,1x4,2x3,1x2.';
      fail('usage', `--fleet ${quoteText(text)} has several counts for size ${size}`, hint);
    }
    countBySize.set(size, (previousCount ?? 0) + count);
  }
  return Array.from(countBySize, ([size, count]) => createShipType(size, count)).sort((a, b) => b.size - a.size);
}

function createShipType(size: number, count: number): ShipType {
  return { name: getDefaultShipName(size), size, count };
}
