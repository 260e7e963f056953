import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const project = (name: string, include: string[], exclude: string[] = []) => ({
  extends: true as const,
  test: { name, include, exclude },
});

/** These run on SQLite in `unit`, and again on PostgreSQL in `database`. */
const STORE_SUITE = [
  'test/crash/simulation.test.ts',
  'test/engine/transactions.test.ts',
  'test/history/history.test.ts',
  'test/live/{changes,timers}.test.ts',
  'test/objects/select.test.ts',
  'test/store/*.test.ts',
];

const isLong = ({ moduleId }: TestSpecification): number => Number(/(bundled|install)\.test\.ts$/.test(moduleId));

/** Vitest takes a short file for a quick one, and would leave these to run alone at the end. */
class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort((one, other) => isLong(other) - isLong(one));
  }
}

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    maxWorkers: '100%',
    sequence: { sequencer: LongFirst },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
    projects: [
      project('unit', ['test/**/*.test.ts'], ['test/browser/**', 'test/package/**', 'test/database/**']),
      { extends: true, test: { name: 'browser', include: ['test/browser/**/*.test.ts'], testTimeout: 180_000 } },
      project('package', ['test/package/**/*.test.ts']),
      {
        extends: true,
        test: {
          name: 'database',
          include: ['test/database/**/*.test.ts', ...STORE_SUITE],
          globalSetup: 'test/database/setup.ts',
        },
      },
    ],
  },
});
