import { defineConfig } from 'vitest/config';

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

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    maxWorkers: '100%',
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
