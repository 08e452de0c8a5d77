// Type-checked as a consumer's code by types.test.ts, and never executed.
import {
  type CompareOptions,
  type Comparison,
  type ComparisonResult,
  compare,
  type JudgedComparison,
  merge,
  type SoloSummary,
  type VersusSummary,
} from 'battleship-sim';
import { expectType } from './expect-type.ts';

declare const options: CompareOptions;
declare const isVersus: boolean;

// The options guarantee solo play.
const solo = await compare({ strategies: ['hunt', 'density'], games: 10, seed: 1 });
for (const result of [solo, await compare(), await compare({ preset: 'solo', versus: false })]) {
  expectType(result.summary.map((row) => row.mean_shots)).toBe<number[]>(true);
  expectType(result.pairs.map((pair) => pair.mean_diff)).toBe<number[]>(true);
}

// The options guarantee head-to-head play.
const versus = await compare({ versus: true });
for (const result of [versus, await compare({ against: 'hunt' }), await compare({ preset: 'royale' })]) {
  expectType(result.summary.map((row) => row.win_rate)).toBe<number[]>(true);
  expectType(result.pairs.map((pair) => pair.a_wins)).toBe<number[]>(true);
}

// The mode is known only at run time.
const configured = await compare({ config: 'game.yaml', versus: false });
const withRule = await compare({ rule: ['placing=own'] });
const withLayouts = await compare({ layouts: 'layouts.yaml' });
const withFlag = await compare({ versus: isVersus });
const withOptions = await compare(options);
const merged = await merge({ shards: ['shard-1', 'shard-2'], out: 'merged', maxForfeits: 0 });
expectType(configured).toBe<ComparisonResult>(true);
expectType(withRule).toBe<ComparisonResult>(true);
expectType(withLayouts).toBe<ComparisonResult>(true);
expectType(withFlag).toBe<ComparisonResult>(true);
expectType(withOptions).toBe<ComparisonResult>(true);
expectType(merged.summary.map((row) => row.mean_shots)).toBe<(number | undefined)[]>(true);
expectType(merged.summary.map((row) => row.win_rate)).toBe<(number | undefined)[]>(true);
expectType(merged.summary.map((row) => row.games)).toBe<number[]>(true);

// Every result narrows on `versus`, and is assignable to the general types.
export const soloScores: number[] = solo.versus
  ? solo.summary.map((row) => row.win_rate)
  : solo.summary.map((row) => row.mean_shots);
export const versusScores: number[] = versus.versus
  ? versus.summary.map((row) => row.win_rate)
  : versus.summary.map((row) => row.mean_shots);
export const versusRows: VersusSummary[] = merged.versus ? merged.summary : [];
export const soloRows: SoloSummary[] = merged.versus ? [] : merged.summary;
export const results: Awaited<ReturnType<typeof compare>>[] = [solo, versus, merged];
export const judgedComparisons: JudgedComparison[] = [solo, versus, merged];
export const comparisons: Comparison[] = [solo, versus, merged];

await compare({
  onProgress: (played, games, standing) =>
    expectType([played + games, standing] as const).toBe<readonly [number, string | undefined]>(true),
  onNote: (note) => expectType(note).toBe<string>(true),
});

// @ts-expect-error The option is named `strategies`.
await compare({ stratgies: ['hunt'] });
// @ts-expect-error `luck` is `remove` or `keep`.
await compare({ luck: 'drop' });
// @ts-expect-error `out` is required.
await merge({ shards: ['shard-1'] });
