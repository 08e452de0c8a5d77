import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuzz, validate } from '../../src/index.ts';
import { createManualWorkspace, readCodeBlocks } from '../support/manual.ts';
import { PROJECT_ROOT, runCli } from '../support/workspace.ts';

const ENGINE_OPTIONS = { engine: join(PROJECT_ROOT, 'configs/examples/engine.py'), botTimeout: 30_000 };

test.for(['classic', 'salvo', 'duel', 'solo', 'challenge'])('the example engine passes under %s', async (preset) => {
  expect(await fuzz({ ...ENGINE_OPTIONS, preset, seed: 1 })).toMatchObject({ games: 500, failures: [] });
});

test('the example engine passes under any combination of rules', async () => {
  const rules = fc.record(
    {
      touching: fc.constantFrom('allowed', 'corners', 'none'),
      turns: fc.constant('again-on-hit'),
      nameShip: fc.constantFrom('on-hit', 'never'),
      repeatShots: fc.constantFrom('ignore', 'error'),
      illegalMoves: fc.constantFrom('skip', 'lose-turn'),
      shotLimit: fc.integer({ min: 1, max: 25 }),
      salvo: fc.constantFrom('ships', 1, 4),
      torpedoes: fc.integer({ min: 1, max: 3 }),
      revealBorder: fc.constant(true),
      recovery: fc.constant(true),
      equalTurns: fc.constant(true),
      tellSinking: fc.constant(false),
    },
    { noNullPrototype: true },
  );
  const someRules = rules.chain((values) => fc.subarray(Object.entries(values), { maxLength: 7 }));
  await fc.assert(
    fc.asyncProperty(someRules, fc.subarray(['a', 'b', 'c'], { minLength: 1 }), async (entries, players) => {
      const config = { preset: 'classic', rules: Object.fromEntries(entries), first: 'random' };
      const options = { config, players, size: '4x5', fleet: '1x3,1x2,1x1', seed: 1 };
      fc.pre((await validate(options)).errors.length === 0);
      expect((await fuzz({ ...ENGINE_OPTIONS, ...options, games: 100 })).failures).toEqual([]);
    }),
    { numRuns: Number(process.env.RUNS ?? 30) },
  );
});

test("the example engine agrees with the repository's fixtures", async () => {
  const { exitCode, stdout } = await runCli(['test', '--engine', ENGINE_OPTIONS.engine], { cwd: PROJECT_ROOT });
  expect(stdout).toMatch(/\n[1-9]\d+ passed, 0 failed, \d+ skipped\n$/);
  expect(exitCode).toBe(0);
});

test('the Python example of the manual passes', async () => {
  const { body } = readCodeBlocks('docs/fuzz.md').find(({ info }) => info === 'sh python');
  const { stdout } = await createManualWorkspace().runShell(body, { reject: true });
  expect(stdout).toContain('500 passed, 0 failed');
});
