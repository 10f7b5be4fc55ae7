import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Left to the end, one of these would run on while the other cores idle. */
const SLOWEST_FIRST = ['operating/crashes', 'operating/', 'cli/', 'scenes/', ''];

class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) =>
      SLOWEST_FIRST.findIndex((start) => moduleId.includes(`/tests/${start}`));
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

/** Set by `npm test`, which has just built. Otherwise the build may be older than the sources. */
const BUILT_POOLS = process.env.TEST_BUILD_IS_FRESH && {
  find: /^(\.\.\/)+base\/process-pool$/,
  replacement: `${import.meta.dirname}/tests/support/built-pools.ts`,
};

export default defineConfig({
  resolve: { alias: BUILT_POOLS ? [BUILT_POOLS] : [] },
  test: {
    include: ['tests/**/*.test.ts'],
    // Many tests wait for a server, and would leave a core idle.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: SlowestFirst },
    // Loading the server anew would take longer than most files' tests do.
    isolate: false,
    setupFiles: ['tests/support/between-files.ts'],
    // The collector then runs less often.
    execArgv: ['--max-semi-space-size=64'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
