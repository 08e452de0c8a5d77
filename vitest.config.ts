import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** These need more than Node (browsers; git, the registry, Python and GNU parallel), so they run only when named. */
const SLOW_SUITES = ['test/browser', 'test/system'];

/** Test files that call `vi.mock`. Each needs its own module cache, or it would share mocks and originals with others. */
const MODULE_MOCKING_FILES = ['test/explain/probabilities.test.ts'];

/** Without durations from an earlier run, vitest starts the largest files first. These are small, but slow. */
const SLOW_FILES = ['test/docs.test.ts', 'test/strategies/own-board-scores.test.ts'];

const isSlowFile = ({ moduleId }: TestSpecification): boolean => SLOW_FILES.some((path) => moduleId.endsWith(path));

/** Starts `SLOW_FILES` first, so that no worker is idle while another runs one of them last. */
class SlowFirstSequencer extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sortedFiles = await super.sort(files);
    return [...sortedFiles.filter(isSlowFile), ...sortedFiles.filter((file) => !isSlowFile(file))];
  }
}

const excludedSuites = SLOW_SUITES.filter((suite) => !process.argv.some((word) => word.includes(suite))).map(
  (suite) => `${suite}/**`,
);

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'isolated', include: MODULE_MOCKING_FILES } },
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['test/**/*.test.ts'],
          exclude: [...excludedSuites, ...MODULE_MOCKING_FILES],
          // Each worker imports and JIT-compiles src/ once, not once per test file.
          isolate: false,
          // Node runs the source itself. Vite's runner transforms each file, and reads every import through a getter,
          // which makes the hot loops several times slower.
          experimental: { viteModuleRunner: false, nodeLoader: false },
        },
      },
    ],
    sequence: { sequencer: SlowFirstSequencer },
    setupFiles: ['test/support/setup.ts'],
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
