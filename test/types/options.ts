// Type-checked as a consumer's code by types.test.ts, and never executed.
import { checkFixture, compare, generate, merge, render, run, validate } from 'battleship-sim';

/** Returns an object with every option set to `undefined`, which the library treats as omitted. */
declare function createUndefinedOptions<Options>(): Record<keyof NonNullable<Options>, undefined>;

await run(createUndefinedOptions<Parameters<typeof run>[0]>());
await render(createUndefinedOptions<Parameters<typeof render>[0]>());
await validate(createUndefinedOptions<Parameters<typeof validate>[0]>());
await compare(createUndefinedOptions<Parameters<typeof compare>[0]>());
await merge({ ...createUndefinedOptions<Parameters<typeof merge>[0]>(), shards: ['shard-1'], out: 'merged' });
await checkFixture('fixture', undefined, createUndefinedOptions<Parameters<typeof checkFixture>[2]>());
generate(createUndefinedOptions<Parameters<typeof generate>[0]>());
