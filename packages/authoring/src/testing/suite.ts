import { DrudgeError } from '@drudge/protocol';
import { suggestion } from '@drudge/ruleset';
import type { WorldOptions } from '@drudge/world/world-state';
import { type Coverage, coverageOf } from './coverage.js';
import { testOnlyFunctions } from './program.js';
import { runTest, type TestResult } from './run-test.js';
import { Stage } from './stage.js';

export interface SuiteOptions {
  readonly world: WorldOptions;
  readonly seed: number;
  /** For each test. */
  readonly milliseconds: number;
  /** Only the tests whose names hold this. */
  readonly filter?: string;
}

export interface SuiteResult {
  readonly results: readonly TestResult[];
  readonly coverage: Coverage;
}

export async function runSuite(options: SuiteOptions, report: (result: TestResult) => void): Promise<SuiteResult> {
  const { seed, milliseconds, filter = '' } = options;
  const stage = await Stage.open({ ...options.world, seed });
  const { ruleset } = stage;
  const tests = [...ruleset.tests.values()].filter(({ key }) => key.toLowerCase().includes(filter.toLowerCase()));
  if (tests.length === 0 && ruleset.tests.size > 0)
    throw new DrudgeError('not_found', `no test's name holds "${filter}"${suggestion(filter, ruleset.tests.keys())}`);
  const beside = testOnlyFunctions(ruleset);
  const results: TestResult[] = [];
  for (const test of tests) {
    const result = await runTest(stage, test, { seed, milliseconds, beside });
    results.push(result);
    report(result);
  }
  return { results, coverage: coverageOf(stage, ['action', 'verify', 'set', 'changed', 'method']) };
}
