import { fail } from './issue.ts';
import { formatInteger } from './text-format.ts';

export const MEBIBYTE = 2 ** 20;

/** Upper bounds on input, which keep time and memory bounded. Larger input is rejected before it is processed. */
export const LIMITS = {
  boardSide: 200,
  shipCount: 1000,
  playerCount: 64,
  nameLength: 64,
  /** Long enough for a list of every cell of the longest possible ship. */
  shipTextLength: 4000,
  configBytes: 4 * MEBIBYTE,
  configDepth: 32,
  /** The YAML parser allocates over a kilobyte for each value. A block scalar (`|`) counts as one value. */
  configValueCount: 150_000,
  scriptBytes: 32 * MEBIBYTE,
  scriptMoveCount: 1_000_000,
  /** Larger than `scriptBytes`, because a save also contains the moves that strategies made. */
  saveBytes: 256 * MEBIBYTE,
  layoutsFileBytes: 256 * MEBIBYTE,
  shotCount: 10_000_000,
  dayCount: 100_000,
  waitSeconds: 86_400,
  gameCount: 2_000_000_000,
  strategyCount: 500,
  jobCount: 256,
  botTimeoutMs: 3_600_000,
  /** The number of issues reported for one file or layout. Further issues are omitted. */
  issueCount: 200,
} as const;

/** Throws a `usage` error that names `--flag`, unless `value` is undefined or an integer from 1 to `maxCount`. */
export function assertCountInRange(flag: string, value: number | undefined, maxCount: number): void {
  if (value === undefined) return;
  if (Number.isInteger(value) && value >= 1 && value <= maxCount) return;
  const description = Number.isNaN(value) ? 'a value that is not a number' : value;
  const exampleValue = Math.min(maxCount, 100);
  fail(
    'usage',
    `Invalid --${flag}: expected an integer from 1 to ${formatInteger(maxCount)}, received ${description}`,
    `For example: --${flag} ${exampleValue}.`,
  );
}
