// A gate is an assertion on a comparison, such as `--assert-better A:B`. A failed gate makes the command exit 1.
import { createDiagnostic, type Diagnostic, fail } from '../../core/issue.ts';
import { suggestName } from '../../core/name-matching.ts';
import { parseAssignment } from '../../options/assignment.ts';
import { rejectFlagValue } from '../../options/invalid-flag.ts';
import type { Comparison } from '../comparison.ts';
import type { Manifest } from '../plan/manifest.ts';
import { getEquivalenceMargin } from '../score/pairwise-tests.ts';
import {
  createBetterGate,
  createForfeitGate,
  createHiddenLayoutGate,
  createMeanGate,
  createNotWorseGate,
  createSequentialMeanGate,
  type Gate,
  type StrategyPair,
} from './gate-checks.ts';

const DECIMAL_PATTERN = /^\d+(\.\d+)?$/;

export interface GateOptions {
  /** `A:B`: A must be significantly better than B. */
  assertBetter?: readonly string[] | undefined;
  /** `A:B`: the 95% interval must rule out that A is worse than B by `margin`. */
  assertNotWorse?: readonly string[] | undefined;
  /** In shots, or head to head in percentage points of win rate. */
  margin?: number | undefined;
  /** The maximum forfeit count of each strategy that a gate names; with no other gate, of every strategy. */
  maxForfeits?: number | undefined;
  /** `NAME=SHOTS`: the maximum mean score of a strategy. */
  maxMean?: readonly string[] | undefined;
}

/** A comparison with one diagnostic in `errors` for each failed gate. */
export type JudgedComparison = Comparison & { errors: Diagnostic[] };

export function evaluateGates(comparison: Comparison, gates: readonly Gate[]): JudgedComparison {
  const failures = gates.map((gate) => gate.findFailure(comparison)).filter((issue) => issue !== undefined);
  return { ...comparison, errors: failures.map(createDiagnostic) };
}

/**
 * Returns the gates in `options`, followed by the validity gates of the strategies that they name. Throws a `usage`
 * error for an invalid option. Needs only the manifest, so that the error comes before any game is played.
 */
export function parseGates(options: GateOptions, run: Manifest): Gate[] {
  const { maxForfeits } = options;
  assertValidMargin(options, run);
  assertValidMaxForfeits(maxForfeits);
  const scoreGates = parseScoreGates(options, run);
  const gatesAllStrategies = scoreGates.length === 0 && maxForfeits !== undefined;
  const gatedNames = new Set(
    gatesAllStrategies ? listStrategyNames(run) : scoreGates.flatMap(({ strategyNames }) => strategyNames),
  );
  if (run.shard && gatedNames.size > 0) {
    fail(
      'usage',
      'A gate cannot be used with --shard',
      'Pass the gates to "merge", which has the games of all shards.',
    );
  }
  const validityGates = [...gatedNames].flatMap((name) => [
    createForfeitGate(name, maxForfeits),
    createHiddenLayoutGate(name),
  ]);
  return [...scoreGates, ...validityGates];
}

function parseScoreGates(options: GateOptions, run: Manifest): Gate[] {
  const { assertBetter = [], assertNotWorse = [], maxMean = [] } = options;
  const margin = getEquivalenceMargin(run.versus, options.margin ?? run.stopEarly?.margin);
  return [
    ...assertBetter.map((text) => createBetterGate(parseStrategyPair('--assert-better', text, run))),
    ...assertNotWorse.map((text) => createNotWorseGate(parseStrategyPair('--assert-not-worse', text, run), margin)),
    ...maxMean.map((text) => parseMeanGate(text, run)),
  ];
}

function assertValidMargin(options: GateOptions, { stopEarly }: Manifest): void {
  const { margin = stopEarly?.margin, assertNotWorse = [] } = options;
  if (margin === undefined) return;
  if (!Number.isFinite(margin) || margin <= 0) {
    rejectFlagValue('--margin', 'a number above 0', String(margin), 'For example: --margin 0.25.');
  }
  if (!stopEarly && assertNotWorse.length === 0) {
    fail('usage', '--margin requires --stop-early or --assert-not-worse', 'Add one of them, or remove --margin.');
  }
}

function assertValidMaxForfeits(maxForfeits: number | undefined): void {
  if (maxForfeits === undefined || (Number.isInteger(maxForfeits) && maxForfeits >= 0)) return;
  rejectFlagValue('--max-forfeits', 'an integer of 0 or more', String(maxForfeits), 'For example: --max-forfeits 2.');
}

function parseStrategyPair(flag: string, text: string, run: Manifest): StrategyPair {
  const names = listStrategyNames(run);
  const getSecondName = (firstName: string): string => text.slice(`${firstName}:`.length);
  // A name may contain a colon, so `text` is split where both sides are strategy names.
  const candidate = names.find((name) => text.startsWith(`${name}:`) && names.includes(getSecondName(name)));
  if (candidate === undefined || candidate === getSecondName(candidate)) {
    rejectFlagValue(flag, 'A:B with two different strategies', text, `The strategies are ${names.join(', ')}.`);
  }
  const baseline = getSecondName(candidate);
  const opponent = run.against === undefined ? undefined : names[run.against];
  if (opponent !== undefined && opponent !== candidate && opponent !== baseline) {
    const message = `${flag} names ${candidate} and ${baseline}, which do not play each other under --against`;
    fail('usage', message, `Use ${opponent} as A or B, or remove --against.`);
  }
  return [candidate, baseline];
}

function parseMeanGate(text: string, run: Manifest): Gate {
  if (run.versus) fail('usage', '--max-mean does not apply to a head-to-head comparison', 'Use --assert-better A:B.');
  // The name may be a path that contains `=`.
  const assignment = parseAssignment(text, 'last');
  if (!assignment || !DECIMAL_PATTERN.test(assignment.value)) {
    rejectFlagValue('--max-mean', 'NAME=SHOTS', text, 'For example: --max-mean density=45.');
  }
  const { name } = assignment;
  const names = listStrategyNames(run);
  if (!names.includes(name)) rejectFlagValue('--max-mean', 'a strategy of this run', name, suggestName(name, names));
  const maxMean = Number(assignment.value);
  return run.stopEarly ? createSequentialMeanGate(name, maxMean) : createMeanGate(name, maxMean);
}

function listStrategyNames({ strategies }: Manifest): string[] {
  return strategies.map(({ name }) => name);
}
