import { defineConfig } from 'vitest/config';

const project = (name: string, include: string[], exclude: string[] = []) => ({
  extends: true as const,
  test: { name, include, exclude },
});

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      project('unit', ['test/**/*.test.ts'], ['test/browser/**', 'test/package/**', 'test/database/**']),
      project('browser', ['test/browser/**/*.test.ts']),
      project('package', ['test/package/**/*.test.ts']),
      {
        extends: true,
        test: { name: 'database', include: ['test/database/**/*.test.ts'], globalSetup: 'test/database/setup.ts' },
      },
    ],
  },
});
