import * as fc from 'fast-check';

// A fixed seed makes property tests deterministic. Set the environment variables SEED and RUNS to test other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 2027), numRuns: Number(process.env.RUNS ?? 100) });
